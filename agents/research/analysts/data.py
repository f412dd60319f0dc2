"""Collects the price, the company and its figures. Its score is the verdict's fundamental part."""

from typing import Any

from django.utils.translation import gettext as _

from agents.research.analysts import fundamentals
from agents.research.findings import Finding, Notes, Subject

RECENT_CLOSES = 20


def study(subject: Subject) -> Finding:
    notes = Notes()
    figures, gap = fundamentals.judge(subject, notes)
    view, instrument, quote = subject.view, subject.instrument, subject.quote
    flow = next(iter(view.flows(subject.symbol, 1)), None)
    indices = view.quotes(["^KS11", "^KQ11", subject.home_index])
    daily = subject.daily_indicators
    return notes.finding(
        gap=gap or ("" if notes.score is not None else _("There is no valuation or statement to judge by.")),
        price_data=_prices(subject),
        company_data={
            **_fields(instrument, "symbol", "code", "market", "type", "sector", "industry"),
            "name": instrument.label,
            **_fields(view.company(subject.symbol), "ceo", "founded", "listed", "business", "website"),
        },
        fundamental_data=figures or None,
        technical_indicators={
            **{name: daily[name] for name in ("rsi", "rsi_wilder", "macd", "bollinger_band")},
            **{name: values[-1] if values else None for name, values in daily["ma_av"].items()},
        },
        investor_trading_data=_fields(
            flow, "date", "unit", "foreign_net", "institution_net", "individual_net"
        )
        or None,
        market_index_data={
            symbol: {"level": float(index.price), "change_rate": index.change_rate, "at": index.at}
            for symbol, index in indices.items()
        },
        market_cap_data={
            "market_cap": figures.get("market_cap"),
            "as_of": figures.get("as_of"),
            "currency": quote.currency,
            "shares_outstanding": instrument.shares_outstanding,
            # No source of ours publishes it.
            "free_float": None,
        },
    )


def _prices(subject: Subject) -> dict[str, Any]:
    bars = subject.view.bars(subject.symbol)
    weeks = (bars.dates.astype(int) + 3) // 7
    weekly = bars[(weeks != [*weeks[1:], 0])]
    return {
        "current_price": subject.quote.price,
        **_fields(subject.quote, "previous_close", "change_rate", "currency", "at", "source", "stale"),
        "volume": bars.volume[-1],
        **{
            name: {str(day): close for day, close in zip(recent.dates, recent.close, strict=True)}
            for name, recent in (("daily", bars[-RECENT_CLOSES:]), ("weekly", weekly[-RECENT_CLOSES:]))
        },
    }


def _fields(row: object, *names: str) -> dict[str, Any]:
    return {name: getattr(row, name) for name in names} if row else {}
