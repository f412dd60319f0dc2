"""The analyst: the model calls tools, looks at what they found, goes on, and answers."""

import json
import logging
import operator
import time
from collections.abc import Callable
from pathlib import Path
from typing import Annotated, Any, TypedDict, cast

from django.conf import settings
from django.utils.translation import gettext as _
from langgraph.graph import END, START, StateGraph
from langgraph.runtime import Runtime
from langgraph.types import Send

from agents.analyst import background, lookups, reply, tools
from agents.analyst.lookups import Lookup
from agents.chat import recall
from agents.runs import context, gate
from agents.runs.answers import Answer
from agents.runs.context import RunContext
from agents.runs.requests import Ask
from foundation.words import SEOUL
from llm import prompts
from llm.errors import BadReply, ModelError, ToolError
from llm.facts import Fact
from llm.listing import listing
from llm.prompts import Message
from llm.replies import parse
from llm.sheet import Sheet
from llm.tools import MAX_CALLS_A_TURN
from market import clock
from queries import citable

logger = logging.getLogger(__name__)

PROMPT = Path(__file__).with_name("prompt.yaml")


class AnalystState(TypedDict, total=False):
    question: str
    today: str
    # The glossary's entries for the question, and the investor's restrictions.
    terms: list[dict[str, Any]]
    earlier: list[Lookup]
    messages: Annotated[list[Message], operator.add]
    lookups: Annotated[list[Lookup], operator.add]
    # Real time, not the market's.
    deadline: float
    tokens: int
    has_been_corrected: bool
    has_given_up: bool
    answer: Answer


class Call(TypedDict):
    key: str
    call: dict[str, Any]
    is_allowed: bool


def prepare(state: AnalystState, runtime: Runtime[RunContext]) -> AnalystState:
    run, now = runtime.context, clock.now().astimezone(SEOUL)
    runs = recall.earlier_runs(run)
    earlier = background.earlier_results(run, runs)
    terms = [*citable.glossary(state["question"]), *background.restrictions(run)]
    messages = prompts.render(
        PROMPT,
        most_calls=MAX_CALLS_A_TURN,
        now=f"{now:%Y-%m-%d %H:%M, %A}",
        investor=background.investor(run),
        facts=listing(terms),
        conversation=background.conversation(runs),
        earlier=[lookups.for_model(each) for each in earlier],
        question=[state["question"]],
    )
    run.step("analyst", _("Read the question"))
    return {
        "today": now.date().isoformat(),
        "terms": [fact.to_json() for fact in terms],
        "earlier": earlier,
        "messages": messages,
        "deadline": time.time() + settings.ANALYST_SECONDS,
        "tokens": 0,
    }


def think(state: AnalystState, runtime: Runtime[RunContext]) -> AnalystState:
    model, seconds = runtime.context.model, state["deadline"] - time.time()
    gate.refuse_if_dropped()
    if model is None or seconds <= 0 or state["tokens"] >= settings.ANALYST_TOKENS:
        return {"has_given_up": True}
    may_call = sum("tool_calls" in message for message in state["messages"]) < settings.ANALYST_ROUNDS
    spent = model.tokens
    try:
        message = model.step(
            state["messages"],
            reply.Reply,
            tools=tools.offered() if may_call else (),
            seconds=seconds if seconds < settings.MODEL_TIMEOUT_SECONDS else None,
        )
    except ModelError:
        return {"has_given_up": True}
    return {"messages": [message], "tokens": state["tokens"] + model.tokens - spent}


def after_thinking(state: AnalystState) -> str | list[Send]:
    if state.get("has_given_up"):
        return END
    if not (calls := state["messages"][-1].get("tool_calls")):
        return "publish"
    before = sum(message["role"] == "tool" for message in state["messages"])
    return [
        Send("look_up", Call(key=f"q{before + n}", call=call, is_allowed=n <= MAX_CALLS_A_TURN))
        for n, call in enumerate(calls, start=1)
    ]


@context.releases_connection
def look_up(state: Call, runtime: Runtime[RunContext]) -> AnalystState:
    found = []
    try:
        if not state["is_allowed"]:
            raise ToolError(f"At most {MAX_CALLS_A_TURN} calls at once.")
        found = [tools.call(state["key"], state["call"]["function"], runtime.context)]
    except ToolError as error:
        told: dict[str, Any] = {"error": str(error)}
    else:
        told = lookups.for_model(found[0])
        runtime.context.step(state["key"], found[0]["result"]["title"])
    content = json.dumps(told, ensure_ascii=False)
    return {
        "lookups": found,
        "messages": [{"role": "tool", "tool_call_id": state["call"]["id"], "content": content}],
    }


def publish(state: AnalystState) -> AnalystState:
    try:
        written = parse(state["messages"][-1]["content"], reply.Reply)
        return {"answer": reply.answer(written, _sheet(state), state["lookups"], state["earlier"])}
    except BadReply as problem:
        logger.info("Refused the analyst's reply")
        if state.get("has_been_corrected"):
            return {"has_given_up": True}
        correction = {"role": "user", "content": prompts.phrase("mend", problem=str(problem))}
        return {"messages": [correction], "has_been_corrected": True}


def after_publishing(state: AnalystState) -> str:
    return END if state.get("answer") or state.get("has_given_up") else "think"


def _sheet(state: AnalystState) -> Sheet:
    found = [fact for each in (*state["earlier"], *state["lookups"]) for fact in lookups.facts_of(each)]
    glossary = citable.glossary(" ".join(dict.fromkeys(fact.label for fact in found if fact.shown)))
    facts = [*glossary, *map(Fact.from_json, state["terms"]), *found]
    return Sheet(facts, question=state["question"], today=state["today"])


builder = StateGraph(AnalystState, context_schema=RunContext)
builder.add_sequence([prepare, think])
builder.add_node("look_up", look_up, input_schema=Call)
builder.add_node(publish)
builder.add_edge(START, "prepare")
builder.add_conditional_edges("think", after_thinking, ["look_up", "publish", END])
builder.add_edge("look_up", "think")
builder.add_conditional_edges("publish", after_publishing, ["think", END])
graph = builder.compile(name="analyst")


def handle(request: Ask, run: RunContext, without_a_model: Callable[[], Answer]) -> Answer:
    state = graph.invoke({"question": request.question})
    if "answer" in state:
        return cast(Answer, state["answer"])
    return reply.tables_alone(state["lookups"]) if state["lookups"] else without_a_model()
