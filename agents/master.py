"""The master graph: understand the message, hand each request in it to its agent, compose the answer."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Annotated, Any, TypedDict

from langchain_core.messages import AIMessage, BaseMessage
from langgraph.graph import END, START, StateGraph
from langgraph.graph.message import add_messages
from langgraph.runtime import Runtime

from agents.analyst import graph as analyst
from agents.chat import dialogue
from agents.chat.answers import (
    entries,
    export,
    help,
    orders,
    query,
    watches,
    watchlist,
)
from agents.planning import risk_graph, settings
from agents.research import graph as research_graph
from agents.routing import INTENTS, agent_of
from agents.runs import gate, released, requests
from agents.runs.answers import Answer, final_response, from_reply
from agents.runs.context import RunContext
from agents.runs.requests import Request, parse_request
from agents.score import chat as track_record
from agents.trade import cancelling, estimate, follow_ups, revising, standing, stopping
from agents.trade import graph as trade_graph
from agents.trade.suggestions import as_choices
from foundation.errors import Refusal
from foundation.rest import jsonable
from market.errors import MarketError
from trading.models import Proposal


class Misrouted(Exception):
    """`agents.routing` sent a request to an agent that has no case for it."""


class GraphState(TypedDict, total=False):
    messages: Annotated[Sequence[BaseMessage], add_messages]
    user_id: str
    conversation_id: str
    intervention_required: int
    user_profile: dict[str, Any] | None
    intent: str | None
    agents_to_call: list[str] | None
    research_result: dict[str, Any] | None
    strategy_result: dict[str, Any] | None
    portfolio_result: dict[str, Any] | None
    risk_result: dict[str, Any] | None
    trading_result: dict[str, Any] | None
    briefing_result: dict[str, Any] | None
    requires_approval: bool
    approval_type: str | None
    final_response: dict[str, Any] | None
    # What was asked, and an answer for each that has been served.
    requests: list[dict[str, Any]]
    answers: list[Answer]


# An agent with a graph of its own gives that graph's state as well as its answer.
Served = Answer | tuple[dict[str, Any], Answer]


def understand(state: GraphState, runtime: Runtime[RunContext]) -> dict[str, Any]:
    # The runner has usually read the message already, to choose its queue and its checkpoints.
    asked = state.get("requests") or [
        each.model_dump(mode="json") for each in dialogue.settle(runtime.context)
    ]
    agents = list(dict.fromkeys(map(agent_of, asked)))
    return {
        "requests": asked,
        "answers": [],
        "agents_to_call": agents,
        "intent": INTENTS[agents[-1]],
    }


def research(request: Request, run: RunContext) -> Served:
    match request:
        case requests.Research():
            return research_graph.handle(request, run)
        case requests.Query():
            return query.answer(request, run)
        case requests.Ask():
            return analyst.handle(request, run, partial(_by_rule, request, run))
    raise Misrouted(request.kind)


def trading(request: Request, run: RunContext) -> Served:
    match request:
        case requests.Order():
            return trade_graph.handle(request, run)
        case requests.Standing() | requests.FollowApproval():
            return standing.handle(request, run)
        case requests.EditStanding():
            return standing.edit(request, run)
        case requests.EditOrder():
            return follow_ups.edit(request, run)
        case requests.Cancel():
            return cancelling.cancel(request, run)
        case requests.Revise():
            return revising.answer(request, run)
        case requests.StopTrading():
            return stopping.answer(request, run)
        case requests.Estimate():
            return estimate.answer(request, run)
        case requests.ShowApprovals():
            return follow_ups.show_approvals(request, run)
        case requests.ShowOrders():
            return orders.answer(request, run)
    raise Misrouted(request.kind)


def portfolio(request: Request, run: RunContext) -> Served:
    match request:
        case requests.Query(name="holdings") | requests.Rebalance():
            # Imported on first use, since its optimiser would slow every worker's start.
            from agents.planning import portfolio_graph

            return portfolio_graph.handle(request, run)
        case requests.Query():
            return query.answer(request, run)
        case requests.ChangeSettings():
            return settings.change(request, run)
        case requests.ShowSettings():
            return settings.show(request, run)
        case requests.RecordEntry():
            return entries.answer(request, run)
        case requests.Export():
            return export.answer(request, run)
        case requests.TrackRecord():
            return track_record.answer(request, run)
    raise Misrouted(request.kind)


def risk(request: requests.Risk | requests.Query, run: RunContext) -> Served:
    if isinstance(request, requests.Query):
        return query.answer(request, run)
    return risk_graph.handle(request, run)


def strategy(request: requests.Strategy, run: RunContext) -> Served:
    from agents.planning import strategy_graph

    return strategy_graph.handle(request, run)


def briefing(request: requests.Briefing, run: RunContext) -> Served:
    from agents.briefings import handler

    return handler.handle(request, run)


def general(request: Request, run: RunContext) -> Served:
    match request:
        case requests.Watch():
            return watches.answer(request, run)
        case requests.ShowWatches():
            return watches.show(request, run)
        case requests.EndAlerts():
            return watches.end_alerts(request, run)
        case requests.ManageStanding():
            return watches.manage(request, run)
        case requests.Star():
            return watchlist.star(request, run)
        case requests.AddNote():
            return watchlist.add_note(request, run)
        case requests.SetExit():
            return watches.set_exit(request, run)
        case requests.Query():
            return query.answer(request, run)
        case requests.Help():
            return help.answer(request, run)
        case requests.Reply():
            return from_reply(request, run)
    raise Misrouted(request.kind)


AGENTS: dict[str, Callable[[Any, RunContext], Served]] = {
    agent.__name__: agent for agent in (research, trading, portfolio, risk, strategy, briefing, general)
}


def _by_rule(request: requests.Ask, run: RunContext) -> Answer:
    """What the rules make of a question, for when the model gave nothing."""
    served = [AGENTS[agent_of(each)](released.current(parse_request(each)), run) for each in request.fallback]
    answers = [each[1] if isinstance(each, tuple) else each for each in served]
    if len(answers) == 1:
        return answers[0]
    queries = [result for answer in answers for result in answer.get("queries", [])]
    return {"text": "\n\n".join(answer["text"] for answer in answers), "queries": queries}


def compose(state: GraphState, runtime: Runtime[RunContext]) -> GraphState:
    run_id = runtime.context.run_id
    response = final_response(state["answers"], run_id)
    has_card = any("approval_id" in answer for answer in state["answers"])
    proposal = Proposal.objects.filter(run_id=run_id).order_by("recorded_at").last() if has_card else None
    return {
        "final_response": response,
        "messages": [AIMessage(response["text"])],
        "requires_approval": bool(proposal and proposal.decided_by != Proposal.Decider.POLICY),
        "approval_type": proposal.kind if proposal else None,
    }


def next_agent(state: GraphState) -> str:
    unserved = state["requests"][len(state["answers"]) :]
    return agent_of(unserved[0]) if unserved else "compose"


def serve(
    agent: Callable[[Any, RunContext], Served], state: GraphState, runtime: Runtime[RunContext]
) -> dict[str, Any]:
    """Give an agent the next request. A refusal is that request's answer, and the rest go on."""
    run, update = runtime.context, {}
    run.request_index = len(state["answers"])
    request = released.current(parse_request(state["requests"][run.request_index]))
    try:
        gate.refuse_if_dropped()
        answer = agent(request, run)
        if isinstance(answer, tuple):
            result, answer = answer
            update[f"{agent.__name__}_result"] = public_state(result)
    except Refusal as refusal:
        answer = {"text": refusal.detail, "choices": as_choices(refusal, request), "outcome": "declined"}
    except MarketError as error:
        answer = {"text": error.detail, "outcome": "declined"}
    if symbol := getattr(request, "symbol", None):
        answer = {"symbol": symbol, **answer}
    return {**update, "answers": [*state["answers"], jsonable(answer)]}


def public_state(state: dict[str, Any]) -> dict[str, Any]:
    """An agent's state without its messages or LangGraph's own channels."""
    return jsonable(
        {k: v for k, v in state.items() if k != "messages" and not k.startswith("_") and ":" not in k}
    )


builder = StateGraph(GraphState, context_schema=RunContext)
builder.add_node(understand)
builder.add_node(compose)
for name, agent in AGENTS.items():
    builder.add_node(name, partial(serve, agent))
for node in ("understand", *INTENTS):
    builder.add_conditional_edges(node, next_agent, [*INTENTS, "compose"])
builder.add_edge(START, "understand")
builder.add_edge("compose", END)
graph = builder.compile()
