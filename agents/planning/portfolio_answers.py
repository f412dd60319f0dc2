"""What the portfolio agent says after holdings, and about a rebalance that has no card."""

from collections.abc import Mapping
from typing import Any

from django.utils.translation import gettext as _

from agents.planning.choices import button, portfolio_page
from agents.runs.answers import Answer
from agents.runs.requests import Query, Rebalance, Strategy
from foundation.words import number, say
from market import instruments
from portfolio.rebalance.shares import MIN_DRIFT
from portfolio.restrictions.models import Restriction
from portfolio.restrictions.rules import wording


def with_next_step(holdings: Answer, request: Query, state: Mapping[str, Any]) -> Answer:
    """Holdings lead on to a rebalance where a limit is broken, and to a strategy where there are none."""
    violations = state["constraint_violations"]
    is_empty = not any(row.get("symbol") for result in holdings["queries"] for row in result["rows"])
    offers = [] if request.given else [Rebalance()] if violations else [Strategy()] if is_empty else []
    return {**holdings, "choices": [*map(button, offers), *holdings["choices"]], "links": [portfolio_page()]}


def purpose(plan: Mapping[str, Any]) -> str:
    """Why the card's orders are what they are."""
    if plan["strategy_version"]:
        aim = say(
            "It moves toward your strategy (version {number}), within your limits.",
            number=plan["strategy_version"],
        )
    else:
        aim = _("It keeps your limits and spreads the risk, in the markets that you already hold.")
    requested = [
        wording(Restriction(kind=f"{c['scope']}_cap", target=c["target"], limit=c["limit"]))
        for c in plan["caps"]
    ]
    requested += [say("{name} stays as it is", name=instruments.get(symbol).label) for symbol in plan["keep"]]
    return f"{aim} {say('For this plan: {wishes}.', wishes=', '.join(requested))}" if requested else aim


def no_orders(state: Mapping[str, Any]) -> Answer:
    plan = state["rebalancing_plan"]
    if plan["conflicts"]:
        return {
            "text": "\n".join([_("No order can bring the portfolio within its limits."), *plan["conflicts"]])
        }
    if plan["strategy_version"]:
        text = say(
            "Nothing to rebalance. No order of {points} points or more would bring you closer "
            "to your strategy within your limits and cash.",
            points=number(MIN_DRIFT * 100),
        )
        return {"text": " ".join([text, *plan.get("remarks", [])]), "links": [portfolio_page()]}
    if state["portfolio_snapshot"]["holdings"]:
        text = _("Nothing to rebalance. You are within your limits, and no trade is worth its cost.")
    else:
        text = _(
            "There is only cash here, and no strategy to follow. Adopt one, and a rebalance will buy it."
        )
    return {"text": text, "choices": [button(Strategy())]}
