"""The strategy graph: screen the candidates, explain the result, and wait for the investor to adopt it."""

from collections.abc import Sequence
from typing import Annotated, Any, TypedDict

from django.utils.translation import gettext as _
from langchain_core.messages import BaseMessage
from langgraph.graph import START, StateGraph
from langgraph.graph.message import add_messages
from langgraph.runtime import Runtime

from accounts import profiles
from agents.planning import prices, request_limits, thesis
from agents.planning.choices import button
from agents.runs import gate, results
from agents.runs.answers import Answer
from agents.runs.context import RunContext
from agents.runs.requests import Rebalance, Strategy
from foundation.errors import Refusal
from foundation.rest import jsonable
from foundation.words import say
from portfolio.strategy import builder as strategies
from portfolio.strategy import candidates, versions
from trading.models import Proposal


class StrategyState(TypedDict, total=False):
    messages: Annotated[Sequence[BaseMessage], add_messages]
    user_profile: dict[str, Any] | None

    strategy_type: str | None
    recommended_stocks: list[dict[str, Any]] | None
    target_allocation: dict[str, float] | None
    investment_thesis: str | None

    strategy_prepared: bool
    strategy_approved: bool
    strategy_executed: bool

    # The request as it was understood, the plan until it is a proposal, and then that proposal.
    request: dict[str, Any]
    draft: dict[str, Any]
    approval_id: str


def fetch_candidates(state: StrategyState, runtime: Runtime[RunContext]) -> StrategyState:
    prices.fetch()
    for done, total in candidates.fetch():
        runtime.context.step(
            "candidates", say("Fetched prices for {done} of {total} stocks", done=done, total=total)
        )
    return {}


def screen(state: StrategyState, runtime: Runtime[RunContext]) -> StrategyState:
    request = Strategy(**state["request"])
    plan = strategies.build(*prices.as_of_now(), request.strategy_type, request_limits.exclusions(request))
    runtime.context.step("screen", say("Screened {count} stocks and funds", count=plan["screened"]))
    return {"draft": jsonable(plan)}


def write_thesis(state: StrategyState, runtime: Runtime[RunContext]) -> StrategyState:
    run = runtime.context
    written = thesis.write(state["draft"], run.model, run.user.profile.expertise_level)
    run.step("thesis", _("Wrote the reasoning"))
    return {"draft": state["draft"] | written}


def take_adopted(state: StrategyState, runtime: Runtime[RunContext]) -> StrategyState:
    if (adopted := versions.current(runtime.context.portfolio)) is None:
        raise Refusal("no_strategy", _("This account has no strategy yet."))
    return {"draft": adopted.plan}


def first_step(state: StrategyState) -> str:
    return "take_adopted" if state["request"].get("revise") else "fetch_candidates"


def prepare_strategy(state: StrategyState) -> dict[str, Any]:
    proposal = gate.propose(Proposal.Kind.STRATEGY, advice=state["draft"])
    return {"approval_id": str(proposal.pk), "draft": {}, **results.from_rows(gate.Outcome.of(proposal.pk))}


def await_approval(state: StrategyState) -> dict[str, Any]:
    return results.from_rows(gate.wait(state["approval_id"]))


steps: list[Any] = [fetch_candidates, screen, write_thesis, prepare_strategy, await_approval]
builder = StateGraph(StrategyState, context_schema=RunContext).add_sequence(steps)
builder.add_node(take_adopted).add_edge("take_adopted", "prepare_strategy")
graph = builder.add_conditional_edges(START, first_step, ["fetch_candidates", "take_adopted"]).compile()


def handle(request: Strategy, run: RunContext) -> tuple[dict[str, Any], Answer]:
    opening: StrategyState = {
        "request": request.model_dump(mode="json"),
        "user_profile": profiles.preferences(run.user.profile),
    }
    state = graph.invoke(opening)
    outcome = gate.Outcome.of(state["approval_id"])
    answer = gate.report(outcome)
    if outcome.approved:
        answer["choices"] = [button(Rebalance(), _("Rebalance to this strategy"))]
    return state, answer
