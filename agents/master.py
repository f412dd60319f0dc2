"""The master graph: understand the message, hand each request in it to its agent, compose the answer."""

from collections.abc import Sequence
from typing import Annotated, Any, TypedDict

from django.utils.module_loading import import_string
from langchain_core.messages import AIMessage, BaseMessage
from langgraph.graph import END, START, StateGraph
from langgraph.graph.message import add_messages

from accounts.errors import Refusal
from accounts.rest import jsonable
from agents import context, dialogue, gate
from agents.answers import Answer, final_response
from agents.requests import parse_request
from agents.routing import INTENTS, ROUTES
from agents.trade.suggestions import as_choices
from market.errors import MarketError
from trading.models import Proposal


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


def understand(state: GraphState) -> dict[str, Any]:
    asked = dialogue.settle(context.current())
    agents = list(dict.fromkeys(ROUTES[request.kind].agent for request in asked))
    return {
        "requests": [request.model_dump(mode="json") for request in asked],
        "answers": [],
        "agents_to_call": agents,
        "intent": INTENTS[agents[-1]],
    }


def next_agent(state: GraphState) -> str:
    unserved = state["requests"][len(state["answers"]) :]
    return ROUTES[unserved[0]["kind"]].agent if unserved else "compose"


def serve(state: GraphState) -> dict[str, Any]:
    run = context.current()
    run.request_index = len(state["answers"])
    request = parse_request(state["requests"][run.request_index])
    route, update = ROUTES[request.kind], {}
    try:
        gate.refuse_if_dropped()
        answer = import_string(route.handler)(request, run)
        if route.is_graph:
            result, answer = answer
            update[f"{route.agent}_result"] = public_state(result)
    except Refusal as refusal:
        answer = {"text": refusal.detail, "choices": as_choices(refusal, request)}
    except MarketError as error:
        answer = {"text": error.detail}
    if symbol := getattr(request, "symbol", None):
        answer = {"symbol": symbol, **answer}
    return {**update, "answers": [*state["answers"], jsonable(answer)]}


def compose(state: GraphState) -> GraphState:
    response = final_response(state["answers"], context.current().run_id)
    proposal = Proposal.objects.filter(run_id=context.current().run_id).order_by("recorded_at").last()
    return {
        "final_response": response,
        "messages": [AIMessage(response["text"])],
        "requires_approval": bool(proposal and proposal.decided_by != Proposal.Decider.POLICY),
        "approval_type": proposal.kind if proposal else None,
    }


def public_state(state: dict[str, Any]) -> dict[str, Any]:
    """An agent's state without its messages or LangGraph's own channels."""
    return jsonable(
        {k: v for k, v in state.items() if k != "messages" and not k.startswith("_") and ":" not in k}
    )


builder = StateGraph(GraphState)
builder.add_node(understand)
builder.add_node(compose)
for agent in INTENTS:
    builder.add_node(agent, serve)
for node in ("understand", *INTENTS):
    builder.add_conditional_edges(node, next_agent, [*INTENTS, "compose"])
builder.add_edge(START, "understand")
builder.add_edge("compose", END)
graph = builder.compile()
