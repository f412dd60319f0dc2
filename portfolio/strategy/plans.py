"""A strategy's plan: the JSON that its card shows and that a version keeps."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from foundation.words import percent, say
from market import instruments
from market.models import Instrument
from market.store import MarketView
from portfolio.constraints import round_percent
from portfolio.risk import measures
from portfolio.risk.returns import History
from portfolio.strategy.allocation import ASSET_CLASSES

Plan = dict[str, Any]

TYPE_LABELS = {
    "growth": pgettext_lazy("strategy", "Growth"),
    "stable": pgettext_lazy("strategy", "Stable"),
    "dividend": pgettext_lazy("strategy", "Dividend"),
    "balanced": pgettext_lazy("strategy", "Balanced"),
}
PROMISES = {
    "growth": _("This strategy seeks growth, in stocks whose prices and sales have risen most."),
    "stable": _("This strategy seeks to lose little, with bonds and the calmest stocks."),
    "dividend": _("This strategy seeks income, from stocks with a high dividend yield."),
    "balanced": _("This strategy mixes bonds with stocks that rank well on calm, trend, price and yield."),
}
CLASS_LABELS = {
    "kr_stocks": pgettext_lazy("asset class", "Korean stocks"),
    "us_stocks": pgettext_lazy("asset class", "US stocks"),
    "bonds": pgettext_lazy("asset class", "Bonds"),
    "cash": pgettext_lazy("asset class", "Cash"),
}


def asset_class(instrument: Instrument) -> str:
    """Stock funds go by where they are listed."""
    if instrument.type == Instrument.Type.BOND_ETF:
        return "bonds"
    return "kr_stocks" if instrument.currency == "KRW" else "us_stocks"


def allocation_of(weights: Mapping[str, float]) -> dict[str, float]:
    shares = dict.fromkeys(ASSET_CLASSES, 0.0)
    for symbol, instrument in instruments.get_many(weights).items():
        shares[asset_class(instrument)] += weights[symbol]
    shares["cash"] = 1 - sum(weights.values())
    return {name: round(share, 6) + 0.0 for name, share in shares.items()}


def pick(instrument: Instrument, weight: float, reason: str, figures: Mapping[str, float]) -> dict[str, Any]:
    return {
        "symbol": instrument.symbol,
        "stock_code": instrument.code,
        "stock_name": instrument.label,
        "asset_class": asset_class(instrument),
        "sector": instrument.sector,
        "weight": weight,
        "reason": reason,
        "figures": dict(figures),
    }


def compose(basis: Plan, picks: Sequence[dict[str, Any]], view: MarketView) -> Plan:
    """Add to `basis` (the type, and what it was drawn up for) everything that follows from the picks."""
    weights = {each["symbol"]: each["weight"] for each in picks}
    plan = basis | {
        "recommended_stocks": sorted(picks, key=lambda each: ASSET_CLASSES.index(each["asset_class"])),
        "target_allocation": allocation_of(weights),
        "past_year": _past_year(weights, view),
        "as_of": view.at.isoformat(),
    }
    return plan | {"investment_thesis": " ".join(_thesis(plan)), "written_by": "template"}


def _past_year(weights: Mapping[str, float], view: MarketView) -> dict[str, float] | None:
    """No return among them: the stocks were chosen on this same year, so it would only flatter."""
    history = History.of(view, list(weights))
    if not weights or len(history.symbols) < len(weights):
        return None
    daily = history.daily(weights)
    return {"volatility": measures.volatility(daily), "max_drawdown": measures.max_drawdown(daily)}


def _thesis(plan: Plan) -> Iterable[str]:
    yield str(PROMISES[plan["strategy_type"]])
    yield plan["market"]
    mix = ", ".join(
        f"{CLASS_LABELS[name]} {round_percent(plan['target_allocation'][name])}"
        for name in ASSET_CLASSES
        if plan["target_allocation"][name]
    )
    if plan["edited"]:
        yield say("With your weights it holds {mix}.", mix=mix)
    else:
        yield say("For that market and your risk tolerance it holds {mix}.", mix=mix)
    if past := plan["past_year"]:
        yield say(
            "Over the past year this mix had a volatility of {volatility} and fell {drawdown} at worst, "
            "which promises nothing about the next.",
            volatility=percent(past["volatility"]),
            drawdown=percent(past["max_drawdown"]),
        )
