"""The portfolio graph: take stock and, if asked, plan a rebalance and wait for the investor."""

from collections.abc import Sequence
from dataclasses import asdict
from typing import Annotated, Any, TypedDict

from django.conf import settings
from django.utils.translation import gettext as _
from langchain_core.messages import BaseMessage
from langgraph.graph import END, START, StateGraph
from langgraph.graph.message import add_messages
from langgraph.runtime import Runtime

from agents.chat.answers import query
from agents.planning import portfolio_answers, prices, request_limits
from agents.runs import gate, results
from agents.runs.answers import Answer
from agents.runs.context import RunContext
from agents.runs.requests import Query, Rebalance
from foundation.errors import Refusal
from foundation.rest import jsonable
from foundation.words import day, say
from market import store
from portfolio import constraints, overview
from portfolio.rebalance import planner
from portfolio.strategy import versions
from portfolio.tax import year_end
from trading import proposals
from trading.models import Proposal
from trading.tickets import Ticket


class PortfolioHolding(TypedDict):
    symbol: str
    stock_code: str
    stock_name: str
    weight: float
    # Won, as a decimal string.
    value: str


class PortfolioState(TypedDict, total=False):
    messages: Annotated[Sequence[BaseMessage], add_messages]
    portfolio_id: str
    user_id: str

    portfolio_snapshot: dict[str, Any] | None
    market_condition: str | None
    max_slots: int | None

    proposed_allocation: list[PortfolioHolding] | None
    optimization_metrics: dict[str, Any] | None

    max_sector_concentration: float | None
    max_same_industry_count: int | None
    constraint_violations: list[dict[str, Any]] | None

    rebalancing_plan: dict[str, Any] | None
    rebalance_prepared: bool
    rebalance_approved: bool
    rebalance_executed: bool
    final_portfolio: dict[str, Any] | None

    # The request as it was understood, and the proposal that came of it.
    request: dict[str, Any]
    approval_id: str


def take_stock(state: PortfolioState, runtime: Runtime[RunContext]) -> PortfolioState:
    prices.fetch()
    snapshot, view = prices.as_of_now()
    described, profile = overview.describe(snapshot, view), constraints.profile_of(snapshot)
    runtime.context.step("snapshot", _("Valued the portfolio and checked its limits"))
    return {
        "portfolio_snapshot": described,
        "market_condition": described["market_condition"],
        "max_slots": described["max_slots"],
        "max_sector_concentration": profile.max_sector_concentration,
        "max_same_industry_count": profile.max_same_industry_count,
        "constraint_violations": described["constraint_violations"],
    }


def optimise(state: PortfolioState, runtime: Runtime[RunContext]) -> PortfolioState:
    request, run = Rebalance(**state["request"]), runtime.context
    proposals.require_no_plan_under_way(run.portfolio)
    caps, keep = request_limits.caps(request), request_limits.kept(request)
    strategy = versions.current(run.portfolio)
    target = strategy.weights if strategy else None
    if settings.MARKET_MODE == "live":
        # Fetching every candidate would take minutes, so a trial plan tells which are worth it.
        prices.fetch(target or ())
        trial = planner.plan(*prices.as_of_now(), target, caps, keep, trial=True)
        prices.fetch(trade.instrument.symbol for trade in trial.trades)
    plan = planner.plan(*prices.as_of_now(), target, caps, keep)
    run.step("optimise", _("Worked out the orders"))
    orders = [{"symbol": t.instrument.symbol, "side": t.side, "quantity": t.quantity} for t in plan.trades]
    return {
        "rebalancing_plan": jsonable(
            {
                "orders": orders,
                "conflicts": plan.conflicts,
                "remarks": plan.remarks,
                "caps": [asdict(cap) for cap in caps],
                "keep": keep,
                "strategy_version": strategy.number if strategy else None,
            }
        )
    }


def plan_for_tax(state: PortfolioState, runtime: Runtime[RunContext]) -> PortfolioState:
    account = runtime.context.portfolio
    proposals.require_no_plan_under_way(account)
    plan = year_end.plan(account, store.view())
    sales = [step.sale for step in plan.steps if step.account == account]
    if not sales:
        raise Refusal("nothing_to_plan", _("No sale in this account would lower your tax just now."))
    purpose = say(
        "These sales are your tax plan for {year}. Sell by {day} in New York.",
        year=plan.year,
        day=day(plan.last_safe_day),
    )
    orders = [
        {"symbol": sale.instrument.symbol, "side": sale.side, "quantity": sale.quantity} for sale in sales
    ]
    unused: dict[str, Any] = {"conflicts": [], "caps": [], "keep": [], "strategy_version": None}
    return {"rebalancing_plan": {"orders": orders, "purpose": purpose, **unused}}


def prepare_rebalance(state: PortfolioState) -> dict[str, Any]:
    plan = state["rebalancing_plan"] or {}
    advice = {
        "purpose": plan.get("purpose") or portfolio_answers.purpose(plan),
        "warnings": [*plan["conflicts"], *plan.get("remarks", [])],
        "caps": plan["caps"],
        "strategy_version": plan["strategy_version"],
    }
    tickets = [Ticket(**order) for order in plan["orders"]]
    proposal = gate.propose(
        Proposal.Kind.REBALANCE, tickets, advice=advice, origin=state["request"]["origin"]
    )
    return {"approval_id": str(proposal.pk), **results.from_rows(gate.Outcome.of(proposal.pk))}


def await_approval(state: PortfolioState) -> dict[str, Any]:
    return results.from_rows(gate.wait(state["approval_id"]))


def after_taking_stock(state: PortfolioState) -> str:
    if state["request"].get("for_tax"):
        return "plan_for_tax"
    return "optimise" if state["request"]["kind"] == "rebalance" else END


def after_optimising(state: PortfolioState) -> str:
    return "prepare_rebalance" if (state["rebalancing_plan"] or {})["orders"] else END


builder = StateGraph(PortfolioState, context_schema=RunContext)
builder.add_node(take_stock)
builder.add_node(optimise)
builder.add_node(plan_for_tax)
builder.add_sequence([prepare_rebalance, await_approval])
builder.add_edge(START, "take_stock")
builder.add_conditional_edges("take_stock", after_taking_stock, ["optimise", "plan_for_tax", END])
builder.add_edge("plan_for_tax", "prepare_rebalance")
builder.add_conditional_edges("optimise", after_optimising, ["prepare_rebalance", END])
graph = builder.compile()


def handle(request: Query | Rebalance, run: RunContext) -> tuple[dict[str, Any], Answer]:
    opening: PortfolioState = {
        "request": request.model_dump(mode="json"),
        "portfolio_id": str(run.portfolio.pk),
        "user_id": str(run.user.pk),
        "proposed_allocation": None,
        "optimization_metrics": None,
        "rebalancing_plan": None,
        "rebalance_prepared": False,
        "rebalance_approved": False,
        "rebalance_executed": False,
        "final_portfolio": None,
    }
    state = graph.invoke(opening)
    if isinstance(request, Query):
        return state, portfolio_answers.with_next_step(query.answer(request, run), request, state)
    if "approval_id" in state:
        return state, gate.report(gate.Outcome.of(state["approval_id"]))
    return state, portfolio_answers.no_orders(state)
