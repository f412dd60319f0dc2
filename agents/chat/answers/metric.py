"""One figure about one stock, with its date and basis, or a plain statement that there is none."""

from collections.abc import Callable

from django.utils.translation import gettext as _

from agents.chat.answers import readings
from agents.chat.answers.citations import cite
from agents.runs.answers import Answer
from agents.runs.context import RunContext
from agents.runs.requests import Metric, MetricName
from foundation.words import day, money, number, percent, say, shares, short_won
from market import instruments, refresh, store
from market.models import SIMULATED, Filing, Flow, Headline, Instrument, Valuation
from market.provenance import source_name
from market.store import MarketView

FLOW_WINDOWS = (5, 20)
HEADLINES_SHOWN = 5
FILINGS_SHOWN = 3
# A valuation this old is pointed out as such.
OLD_AFTER_DAYS = 45

_STORED_AS = {
    "flow": ("flows",),
    "news": ("headlines", "filings"),
    "rsi": ("bars",),
    "macd": ("bars",),
    "year_range": ("bars",),
}


def answer(request: Metric, run: RunContext) -> Answer:
    instrument = instruments.get(request.symbol)
    refresh.ensure([instrument.symbol], _STORED_AS.get(request.metric, ("valuation",)))
    view = store.view()
    match request.metric:
        case "flow":
            found = _flows(instrument, view)
        case "news":
            found = _news(instrument, view)
        case "rsi":
            found = readings.rsi(instrument, view)
        case "macd":
            found = readings.macd(instrument, view)
        case "year_range":
            found = readings.year_range(instrument, view)
        case _:
            found = valuation(instrument, view, request.metric)
    return {**found, "symbol": instrument.symbol}


def _flows(instrument: Instrument, view: MarketView) -> Answer:
    rows = view.flows(instrument.symbol, max(FLOW_WINDOWS))
    if not rows:
        return {"text": say("I have no data on who is buying or selling {name}.", name=instrument.label)}
    last = rows[-1]
    groups = {
        "foreign_net": _("Foreigners"),
        "institution_net": _("Institutions"),
        "individual_net": _("Individuals"),
    }
    heading = say(
        "Net buying of {name} over the trading days to {day}:", name=instrument.label, day=day(last.date)
    )
    lines = [heading, *(f"• {label}: {_net_flows(rows, column)}" for column, label in groups.items())]
    if last.foreign_holding_pct is not None:
        lines.append(say("Foreigners hold {share} of it.", share=percent(last.foreign_holding_pct / 100, 2)))
    lines.append(say("Source: {source}.", source=source_name(last.source)))
    title = say("Investor flows of {name}", name=instrument.label)
    return {"text": "\n".join(lines), "sources": [cite("flows", instrument.symbol, title, last.source)]}


def _net_flows(rows: list[Flow], column: str) -> str:
    if all(getattr(row, column) is None for row in rows):
        return _("no data")
    return ", ".join(_net_flow(rows[-days:], column, days) for days in FLOW_WINDOWS)


def _net_flow(rows: list[Flow], column: str, days: int) -> str:
    values = [getattr(row, column) for row in rows]
    if len(values) < days or None in values or len({row.unit for row in rows}) > 1:
        return say("{days} days: not enough data", days=days)
    net = sum(values)
    size = short_won(abs(net)) if rows[-1].unit == "KRW" else shares(abs(net))
    if net < 0:
        return say("sold a net {size} in {days} days", size=size, days=days)
    return say("bought a net {size} in {days} days", size=size, days=days)


def _news(instrument: Instrument, view: MarketView) -> Answer:
    headlines = view.headlines(instrument.symbol, limit=HEADLINES_SHOWN)
    filings = view.filings(instrument.symbol)[:FILINGS_SHOWN]
    if not headlines and not filings:
        return {"text": say("I have no news about {name}.", name=instrument.label)}
    items: list[tuple[str, Headline | Filing, str]] = []
    items += [(f"headline#{each.pk}", each, each.publisher) for each in headlines]
    items += [(f"filing#{each.receipt}", each, _("filing")) for each in filings]
    lines = [say("The latest on {name}:", name=instrument.label)]
    lines += [
        f"• {day(each.date)} {each.title}" + (f" ({origin})" if origin else "") for _pk, each, origin in items
    ]
    origins = dict.fromkeys(source_name(each.source) for _pk, each, _origin in items)
    lines.append(say("Source: {source}.", source=", ".join(origins)))
    sources = [
        {"pk": pk, "title": each.title}
        | ({"url": each.url} if each.url.startswith(("https://", "http://")) else {})
        for pk, each, _origin in items
    ]
    return {"text": "\n".join(lines), "sources": sources}


def valuation(instrument: Instrument, view: MarketView, metric: MetricName) -> Answer:
    row = view.valuation(instrument.symbol)
    label, word = _valuation_figures(instrument)[metric]
    figure = word(row) if row else None
    if row is None or figure is None:
        text = say("I have no {metric} for {name}.", metric=label, name=instrument.label)
        if row and metric == "per":
            text += " " + _("A company that made a loss has none.")
        return {"text": text}
    values = {"name": instrument.label, "metric": label, "figure": figure, "date": row.date.isoformat()}
    lines = [
        say("The {metric} of {name} is {figure}, as of {date}.", **values),
        _basis(instrument, row, metric),
    ]
    if (view.at.date() - row.date).days > OLD_AFTER_DAYS:
        lines.append(_("That is the latest I have, and it is old."))
    lines.append(say("Source: {source}.", source=source_name(row.source)))
    source = cite("valuation", instrument.symbol, f"{instrument.label} {label} {row.date}", row.source)
    return {"text": " ".join(filter(None, lines)), "sources": [source]}


def _valuation_figures(instrument: Instrument) -> dict[str, tuple[str, Callable[[Valuation], str | None]]]:
    def multiple(value: float | None) -> str | None:
        return say("{number}×", number=number(value, 2)) if value else None

    def rate(value: float | None) -> str | None:
        return None if value is None else percent(value / 100, 2)

    def size(value: int | None) -> str | None:
        if not value:
            return None
        return (
            short_won(value)
            if instrument.currency == "KRW"
            else money(value, instrument.currency).replace(".00", "")
        )

    return {
        "per": ("PER", lambda row: multiple(row.per)),
        "pbr": ("PBR", lambda row: multiple(row.pbr)),
        "roe": ("ROE", lambda row: rate(_roe(row))),
        "dividend_yield": (_("dividend yield"), lambda row: rate(row.dividend_yield_pct)),
        "market_cap": (_("market capitalisation"), lambda row: size(row.market_cap)),
    }


def _roe(row: Valuation) -> float | None:
    if row.roe_pct is None and row.per and row.pbr:
        return 100 * row.pbr / row.per
    return row.roe_pct


def _basis(instrument: Instrument, row: Valuation, metric: MetricName) -> str:
    if metric == "roe" and row.roe_pct is None:
        return _("It is an approximation, PBR divided by PER.")
    if metric == "per" and row.source != SIMULATED:
        if instrument.exchange == "KRX":
            return _("It is on the last fiscal year's earnings, not the trailing twelve months (TTM).")
        return _("It is on the trailing twelve months' earnings (TTM).")
    return _("It is the price over net assets per share.") if metric == "pbr" else ""
