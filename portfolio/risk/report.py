"""A whole portfolio's risk in full: the verdict, each rule with its value, and where the risk comes from."""

from collections.abc import Iterator, Sequence
from typing import Any

from django.utils.translation import gettext_lazy as _

from foundation.rest import jsonable
from market import instruments
from market.store import MarketView
from portfolio import mine
from portfolio.constraints import target_label
from portfolio.limits import Rule
from portfolio.risk import measures
from portfolio.risk.assessment import Assessor, blind_spots
from portfolio.risk.exposure import Exposure
from portfolio.valuation import Snapshot

MOST_LISTED = 3
RULE_LABELS = {
    "max_slots": _("Stocks held"),
    "stock_concentration": _("Largest single stock"),
    "stock_cap": _("Cap on a stock"),
    "sector_concentration": _("Largest sector"),
    "sector_cap": _("Cap on a sector"),
    "industry_count": _("Stocks in one industry"),
    "industry_cap": _("Cap on an industry"),
    "volatility": _("Volatility, a year"),
    "currency": _("Held in dollars"),
}


def assess(snapshot: Snapshot, view: MarketView) -> dict[str, Any]:
    assessor = Assessor(view, snapshot)
    exposure = assessor.exposure(snapshot)
    verdict = assessor.verdict(exposure)
    verdict["volatility_risk"] = verdict["volatility_risk"] | _sources(exposure)
    return jsonable(
        verdict
        | {
            "alternatives": assessor.fixes(snapshot),
            "violations": assessor.violations(snapshot),
            "blind_spots": blind_spots(exposure),
            "rules": list(_readings(assessor.rules, exposure)),
        }
    )


def assess_accounts(parts: Sequence[Snapshot], view: MarketView) -> dict[str, Any]:
    """Several accounts as one. A suggested sale names an account that can make it, if one can."""
    risk = assess(mine.together(parts), view)
    for fix in risk["alternatives"]:
        seller = mine.able_to_sell(parts, fix["symbol"], fix["quantity"])
        fix["portfolio_id"] = seller.pk if seller else None
    return risk | {"accounts": [{"id": part.portfolio.pk, "name": part.portfolio.name} for part in parts]}


def _readings(rules: list[Rule], exposure: Exposure) -> Iterator[dict[str, Any]]:
    """Of each type of rule, the one that is furthest over its limit, or nearest to it."""
    weights = exposure.weights
    for rule_type, label in RULE_LABELS.items():
        if of_type := [rule for rule in rules if rule.type == rule_type]:
            rule = max(of_type, key=lambda each: each.value(weights) - each.limit)
            yield {
                "rule": rule_type,
                "label": label,
                "name": target_label(rule.scope, rule.target),
                "counts": rule.counts,
                "value": rule.value(weights),
                "limit": rule.limit,
                "broken": rule.broken_by(weights),
            }


def _sources(exposure: Exposure) -> dict[str, Any]:
    history = exposure.history
    if not exposure.volatility["volatility"]:
        return {"contributors": [], "correlations": []}
    names = [instruments.get(symbol).label for symbol in history.symbols]
    shares = measures.risk_shares(history.returns, history.vector(exposure.weights))
    return {
        "contributors": [
            {"symbol": history.symbols[at], "name": names[at], "share": shares[at]}
            for at in (-shares).argsort()[:MOST_LISTED]
        ],
        "correlations": [
            {"names": [names[first], names[second]], "correlation": correlation}
            for first, second, correlation in measures.closest_pairs(history.returns, MOST_LISTED)
        ],
    }
