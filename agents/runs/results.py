"""A run as programs read it. Whatever concerns a proposal is read from the rows as they stand now."""

from typing import Any

from agents.routing import INTENTS
from agents.runs import plan_outcomes
from agents.runs.answers import final_response
from agents.runs.models import Run
from agents.runs.outcomes import Outcome
from foundation.rest import jsonable
from trading.models import Proposal

RESULT_FIELDS = [f"{agent}_result" for agent in INTENTS if agent != "general"]
_RESULT_OF = {
    "trade": "trading_result",
    "standing": "trading_result",
    "rebalance": "portfolio_result",
    "strategy": "strategy_result",
}


def from_rows(outcome: Outcome) -> dict[str, Any]:
    """The fields of an agent's state that an edit, a decision or a later fill can change."""
    kind = outcome.proposal.kind
    fields: dict[str, Any] = {
        f"{kind}_prepared": True,
        f"{kind}_approved": outcome.approved,
        f"{kind}_executed": outcome.executed,
    }
    if kind == Proposal.Kind.TRADE:
        leg = outcome.proposal.legs.get()
        fields |= {
            "quantity": leg.quantity,
            "order_price": leg.limit_price,
            "target_price": leg.target_price,
            "stop_loss": leg.stop_loss,
            "risk_reward_ratio": leg.risk_reward_ratio,
            "execution_result": outcome.execution_result(),
        }
    elif kind == Proposal.Kind.STANDING:
        fields |= {"terms": outcome.proposal.advice["terms"], "standing_executed": False}
    else:
        fields |= plan_outcomes.fields(outcome)
    return jsonable(fields)


def of(run: Run) -> dict[str, Any]:
    results = {field: run.results.get(field) for field in RESULT_FIELDS}
    proposal = None
    for approval_id in (answer["approval_id"] for answer in run.answers if "approval_id" in answer):
        outcome = Outcome.of(approval_id)
        proposal, field = outcome.proposal, _RESULT_OF[outcome.proposal.kind]
        if results[field] and proposal.run_id == run.pk:
            results[field] = results[field] | from_rows(outcome) | {"approval_id": str(proposal.pk)}
    return {
        "id": run.pk,
        "conversation_id": run.conversation_id,
        "portfolio_id": run.portfolio_id,
        "message": run.message,
        "status": run.status,
        "intent": run.intent or None,
        "agents_to_call": run.agents_to_call,
        "requires_approval": bool(proposal and proposal.decided_by != Proposal.Decider.POLICY),
        "approval_type": proposal.kind if proposal else None,
        "approval_id": proposal.pk if proposal else None,
        **results,
        "queries": [result for answer in run.answers for result in answer.get("queries", [])],
        "final_response": final_response(run.answers, run.pk) if run.answers else None,
        "steps": run.steps,
        "usage": {"model_calls": run.model_calls, "tokens": run.tokens},
    }
