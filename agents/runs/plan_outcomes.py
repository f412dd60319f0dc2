"""The parts of a rebalance's or a strategy's state that follow its proposal through edits and fills."""

from typing import Any

from agents.runs.outcomes import Outcome
from foundation.rest import jsonable
from market import instruments, store
from portfolio import overview
from portfolio.models import Portfolio
from trading import orders
from trading.models import Proposal

STRATEGY_FIELDS = ("strategy_type", "recommended_stocks", "target_allocation", "investment_thesis")


def fields(outcome: Outcome) -> dict[str, Any]:
    proposal = outcome.proposal
    if proposal.kind == Proposal.Kind.STRATEGY:
        return {field: proposal.advice.get(field) for field in STRATEGY_FIELDS}
    # Read afresh, since fills have changed its cash.
    portfolio = Portfolio.objects.get(pk=proposal.portfolio_id)
    risk = proposal.preview["risk"]
    return jsonable(
        {
            "proposed_allocation": _allocation(proposal.preview),
            "optimization_metrics": _metrics(risk["before"]["estimates"], risk["estimates"]),
            "rebalancing_plan": _plan(outcome),
            "final_portfolio": overview.of(portfolio, store.view()) if outcome.approved else None,
        }
    )


def _metrics(before: dict[str, Any], after: dict[str, Any]) -> dict[str, Any]:
    """Estimates for a year. Those at the top level are the plan's."""
    return after | {"before": before, "after": after}


def _allocation(preview: dict[str, Any]) -> list[dict[str, Any]]:
    total = int(preview["total_value"]) - int(preview["fee"]) - int(preview["tax"])
    return [
        {
            "symbol": row["symbol"],
            "stock_code": instruments.get(row["symbol"]).code,
            "stock_name": row["name"],
            "weight": row["after"],
            "value": str(round(total * row["after"])),
        }
        for row in sorted(preview["weights"], key=lambda row: -(row["after"] or 0))
        if row["after"]
    ]


def _plan(outcome: Outcome) -> dict[str, Any]:
    proposal = outcome.proposal
    terms = ("symbol", "side", "quantity", "price", "limit_price", "fee", "tax")
    return {
        "orders": list(proposal.legs.values(*terms)),
        "fee": proposal.preview["fee"],
        "tax": proposal.preview["tax"],
        "cash_after": proposal.preview["cash_after"],
        "violations_after": proposal.preview["violations"],
        "conflicts": proposal.advice.get("warnings", []),
        "execution": [orders.summary(order) for order in outcome.orders],
    }
