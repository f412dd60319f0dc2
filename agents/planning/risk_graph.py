"""The risk graph: measure the portfolio, replay bad stretches on it, and weigh any order that is waiting."""

from collections.abc import Sequence
from typing import Annotated, Any, TypedDict

from django.utils.translation import gettext as _
from langchain_core.messages import BaseMessage
from langgraph.graph import START, StateGraph
from langgraph.graph.message import add_messages
from langgraph.runtime import Runtime

from agents.planning import prices, risk_answer
from agents.runs.answers import Answer
from agents.runs.context import RunContext
from agents.runs.requests import Risk
from foundation.rest import jsonable
from market import store
from portfolio import mine, overview
from portfolio.models import Portfolio
from portfolio.risk import report, stress
from trading.models import Proposal
from trading.states import ProposalStatus


class RiskState(TypedDict, total=False):
    messages: Annotated[Sequence[BaseMessage], add_messages]
    portfolio: dict[str, Any] | None
    proposed_trade: dict[str, Any] | None

    risk_level: str | None
    risk_score: float | None
    concentration_risk: dict[str, Any] | None
    volatility_risk: dict[str, Any] | None
    sector_risk: dict[str, Any] | None
    warnings: list[str] | None
    alternatives: list[dict[str, Any]] | None
    requires_approval: bool

    one_account: bool
    # The accounts that were measured, each with its id and name.
    accounts: list[dict[str, Any]]
    # Each measure's own score, each rule with its value and limit, and the losses in past stretches.
    score_parts: dict[str, float]
    rules: list[dict[str, Any]]
    violations: list[dict[str, Any]]
    estimates: dict[str, float | None]
    stress_tests: list[dict[str, Any]]


def _accounts(state: RiskState, run: RunContext) -> list[Portfolio]:
    run.portfolio.refresh_from_db()
    # A run is in an account that is not the active one only if it was asked to be.
    alone = state.get("one_account") or not run.portfolio.active
    return [run.portfolio] if alone else mine.around(run.portfolio)


def measure(state: RiskState, runtime: Runtime[RunContext]) -> dict[str, Any]:
    accounts = _accounts(state, runtime.context)
    prices.fetch(mine.held_symbols(accounts))
    view = store.view()
    parts = mine.snapshots(accounts, view)
    snapshot = mine.together(parts)
    measured = report.assess_accounts(parts, view)
    runtime.context.step("measure", _("Measured concentration and volatility"))
    return {"portfolio": overview.describe(snapshot, view), **measured}


def replay_bad_stretches(state: RiskState, runtime: Runtime[RunContext]) -> RiskState:
    view = store.view()
    snapshot = mine.snapshot(_accounts(state, runtime.context), view)
    tests = jsonable(list(stress.stress_tests(snapshot, view)))
    runtime.context.step("stress", _("Replayed past crashes"))
    return {"stress_tests": tests}


def weigh_waiting_orders(state: RiskState, runtime: Runtime[RunContext]) -> RiskState:
    waiting = runtime.context.portfolio.proposals.filter(status=ProposalStatus.PENDING)
    proposal = (
        waiting.exclude(kind__in=(Proposal.Kind.STRATEGY, Proposal.Kind.STANDING))
        .order_by("recorded_at")
        .last()
    )
    if proposal is None:
        return {"proposed_trade": None}
    orders = list(proposal.legs.values("symbol", "side", "quantity"))
    return {"proposed_trade": {"approval_id": str(proposal.pk), "orders": orders, **proposal.preview["risk"]}}


builder = StateGraph(RiskState, context_schema=RunContext).add_sequence(
    [measure, replay_bad_stretches, weigh_waiting_orders]
)
graph = builder.add_edge(START, "measure").compile()


def handle(request: Risk, run: RunContext) -> tuple[dict[str, Any], Answer]:
    state = graph.invoke({"proposed_trade": None, "one_account": request.one_account})
    return state, risk_answer.of(state, run.portfolio.pk)
