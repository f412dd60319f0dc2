"""The risk of a portfolio, or of a change to it. NumPy only: this runs before every order."""

from collections.abc import Iterable
from typing import Any

from foundation.rest import jsonable
from foundation.words import percent, say
from market.store import MarketView
from portfolio import constraints
from portfolio.limits import Cap, Rule, broken
from portfolio.restrictions.checks import share_changes
from portfolio.risk import alternatives
from portfolio.risk.exposure import Exposure
from portfolio.risk.returns import LEAST_DAYS, History
from portfolio.risk.rules import risk_rules
from portfolio.valuation import Snapshot

MOST_NAMED = 5


class Assessor:
    """Holds the rules and the history that some snapshots of one portfolio are all judged by."""

    def __init__(self, view: MarketView, *snapshots: Snapshot, caps: Iterable[Cap] = ()) -> None:
        listed = {held.symbol: held.instrument for snapshot in snapshots for held in snapshot.holdings}
        profile = constraints.profile_of(snapshots[0])
        self.view = view
        self.limits = constraints.narrowed(constraints.limits_for(profile, view), caps)
        self.history = History.of(view, list(listed))
        self.rules = risk_rules(list(listed.values()), self.limits, profile.risk_tolerance, self.history)

    def exposure(self, snapshot: Snapshot) -> Exposure:
        return Exposure(snapshot, self.history)

    def broken(self, snapshot: Snapshot) -> list[Rule]:
        return broken(self.rules, constraints.weights_of(snapshot))

    def violations(self, snapshot: Snapshot) -> list[dict[str, Any]]:
        return constraints.violations(snapshot, self.view, self.limits)

    def verdict(self, exposure: Exposure) -> dict[str, Any]:
        summary, weights = exposure.summary(), exposure.weights
        warnings = [constraints.describe(rule, rule.value(weights)) for rule in broken(self.rules, weights)]
        return summary | {
            "warnings": [*warnings, *blind_spots(exposure)],
            "requires_approval": summary["risk_level"] in ("high", "critical") or bool(exposure.unmeasured),
        }

    def fixes(self, snapshot: Snapshot) -> list[dict[str, Any]]:
        return alternatives.sales(snapshot, self.broken(snapshot), self.limits.never_sell, self.view)


def assess_change(
    before: Snapshot, after: Snapshot, view: MarketView, caps: Iterable[Cap] = ()
) -> dict[str, Any]:
    """The risk of what the orders would leave, with `before` beside it. `caps` are a plan's own."""
    assessor = Assessor(view, before, after, caps=caps)
    return jsonable(
        assessor.verdict(assessor.exposure(after))
        | {
            "alternatives": _in_its_place(assessor, before, after),
            "before": assessor.exposure(before).summary(),
            "violations_before": assessor.violations(before),
            "violations": assessor.violations(after),
        }
    )


def _in_its_place(assessor: Assessor, before: Snapshot, after: Snapshot) -> list[dict[str, Any]]:
    """For one order that leaves a rule on its stock broken: a smaller purchase, or a large enough sale."""
    changes = share_changes(before, after)
    if len(changes) != 1:
        return []
    [(symbol, change)] = changes.items()
    rules = [rule for rule in assessor.broken(after) if symbol in rule.members]
    holding = after.holding(symbol)
    if not rules or holding is None:
        return []
    view, never_sell = assessor.view, assessor.limits.never_sell
    if change > 0 and (
        fewer := alternatives.smaller_purchase(before, holding.instrument, int(change), rules, view)
    ):
        return fewer
    return alternatives.sales(before, broken(rules, constraints.weights_of(before)), never_sell, view)


def blind_spots(exposure: Exposure) -> list[str]:
    unpriced = exposure.snapshot.unpriced
    too_new = [holding for holding in exposure.unmeasured if holding.value is not None]
    notes = []
    if unpriced:
        names = _some(holding.instrument.label for holding in unpriced)
        notes.append(say("No price for {names}, so the risk may be higher than shown.", names=names))
    if too_new:
        names = _some(holding.instrument.label for holding in too_new)
        notes.append(
            say(
                "Too little history: {names} has under {days} trading days, "
                "so the risk may be higher than shown.",
                names=names,
                days=LEAST_DAYS,
            )
        )
    if unknown := exposure.sectors["unknown_weight"]:
        notes.append(say("The sector of {weight} of the portfolio is unknown.", weight=percent(unknown)))
    return notes


def _some(names: Iterable[str]) -> str:
    named = list(names)
    first = ", ".join(named[:MOST_NAMED])
    more = len(named) - MOST_NAMED
    return say("{names} and {count} more", names=first, count=more) if more > 0 else first
