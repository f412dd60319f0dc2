"""The closing agent. It runs as the show's fourth section, or alone on a caller's script."""

import json
import operator
from pathlib import Path
from typing import Annotated, Any, Literal, TypedDict

from langgraph.graph import END, START, StateGraph
from langgraph.runtime import Runtime

from briefing.closing import draft, review, tools
from briefing.context import ShowContext
from briefing.days import ShowDay
from briefing.editor import can_be_spoken
from briefing.evidence import hours
from briefing.evidence.events import Event, agenda
from briefing.evidence.sources import Source
from briefing.presentation import SECTION_NAMES
from briefing.prose.phrasebook import phrase
from briefing.script import Section, Turn, citations
from briefing.sections import citation
from llm import prompts
from llm.client import MAX_TOOL_ROUNDS
from llm.errors import BadReply, ModelError
from llm.facts import Fact
from llm.listing import listing
from llm.prompts import Message
from llm.replies import parse
from llm.tools import Tool, run_tools

PROMPT = Path(__file__).parent.with_name("prompts") / "closing.yaml"
SHOWS = {
    "new_york": "a morning radio show on New York's close",
    "seoul": "an evening radio show on Seoul's close, which looks ahead to New York's session",
    "week": "a Saturday radio show on the week in both markets, which looks ahead to the next",
}


class ClosingInput(TypedDict, total=False):
    date: str
    as_of: str
    market: str
    kind: str
    scripts: list[Turn]
    # The show's own sentences for a recap. Without them, sentences are chosen from the script.
    takeaways: list[dict[str, Any]]
    # The show's own sections, whose facts a recap points at. A caller's script has none.
    sections: list[Section]


class ClosingOutput(TypedDict, total=False):
    scripts: list[Turn]
    closing_turns: list[Turn]
    current_section: str
    evidence: dict[str, dict[str, Any]]
    written_by: str


class ClosingState(ClosingInput, ClosingOutput, total=False):
    # The run's own cache of event details, so that no two runs can collide.
    calendar: list[dict[str, Any]]
    calendar_context: str
    messages: Annotated[list[Message], operator.add]


def prefetch_calendar(state: ClosingState) -> ClosingState:
    return {"calendar": [event.to_json() for event in agenda(ShowDay.of_state(state))]}


def load_calendar_context(state: ClosingState) -> ClosingState:
    columns = ("id", "est_date", "title")
    rows = [columns, *([event[column] for column in columns] for event in state["calendar"])]
    return {"calendar_context": "\n".join("\t".join(row) for row in rows)}


def prepare_messages(state: ClosingState) -> ClosingState:
    turns = (json.dumps(turn, ensure_ascii=False).replace("<", "\\u003c") for turn in state["scripts"])
    given = {
        "show": SHOWS[ShowDay.of_state(state).show],
        "date": state["date"],
        "scripts": "\n".join(turns),
        "calendar_context": state["calendar_context"],
        "facts": listing(
            filter(can_be_spoken, (fact for source in _told(state).values() for fact in source.facts))
        ),
    }
    return {"messages": prompts.render(PROMPT, language=phrase("register"), **given)}


def agent(state: ClosingState, runtime: Runtime[ShowContext]) -> ClosingState:
    if runtime.context.model is None:
        return {}
    may_call = sum("tool_calls" in message for message in state["messages"]) < MAX_TOOL_ROUNDS
    try:
        reply = runtime.context.model.step(
            state["messages"], review.Closing, tools=_tools(state) if may_call else ()
        )
    except ModelError:
        return {}
    return {"messages": [reply]}


def after_agent(state: ClosingState) -> Literal["tools", "extract_closing_turns"]:
    return "tools" if "tool_calls" in state["messages"][-1] else "extract_closing_turns"


def call_tools(state: ClosingState) -> ClosingState:
    return {"messages": run_tools(state["messages"][-1], _tools(state))}


def extract_closing_turns(state: ClosingState) -> ClosingState:
    day, scripts = ShowDay.of_state(state), state["scripts"]
    calendar = [Event(**event) for event in state["calendar"]]
    evidence = _told(state) | _looked_up(day, state["messages"])
    turns, written_by = _from_the_model(state, evidence, draft.highlights(day, calendar)), "model"
    if turns is None:
        plain, written_by = draft.draft(day, scripts, calendar, state.get("takeaways", [])), "template"
        evidence = {pk: source for pk, source in plain.evidence.items() if source.facts}
        turns = [sound for turn in plain.turns if (sound := citation.repaired(turn, evidence, scripts))]
    return {
        "closing_turns": turns,
        "written_by": written_by,
        "evidence": {pk: each.to_json() for pk, each in evidence.items()},
    }


def append_scripts(state: ClosingState) -> ClosingState:
    scripts = [*state["scripts"], *state["closing_turns"]]
    return {"scripts": scripts, "current_section": "closing", "calendar": [], "calendar_context": ""}


def _tools(state: ClosingState) -> list[Tool]:
    return tools.for_run(ShowDay.of_state(state), state["calendar"])


def _told(state: ClosingState) -> dict[str, Source]:
    known = {
        pk: source for section in state.get("sections", []) for pk, source in section["evidence"].items()
    }
    return {pk: Source.from_json(known[pk]) for pk in citations(state["scripts"]) if pk in known}


def _looked_up(day: ShowDay, messages: list[Message]) -> dict[str, Source]:
    """What the tools really told the model, which is all that it may add to the script."""
    replies = [json.loads(message["content"]) for message in messages if message["role"] == "tool"]
    events = [
        Event(**event) for reply in replies for event in reply.get("events", [reply.get("event")]) if event
    ]
    prices = [
        Fact.from_reply(f"get_ohlcv {index}", reply) for index, reply in enumerate(replies) if "rows" in reply
    ]
    prices += [fact for reply in replies if "rows" in reply for fact in tools.closes(reply)]
    sources = [hours.source(day.market, day.session), Source(citation.PRICE_LOOKUPS, "", tuple(prices))]
    return {source.pk: source for source in [*sources, *(event.source for event in events)]}


def _from_the_model(
    state: ClosingState, evidence: citation.Evidence, expected: list[Event]
) -> list[Turn] | None:
    reply = state["messages"][-1]
    if reply["role"] != "assistant":
        return None
    try:
        closing = parse(reply["content"], review.Closing)
    except BadReply:
        return None
    return review.accepted(closing, state["scripts"], evidence, expected, of_a_caller="sections" not in state)


builder = StateGraph(ClosingState, ShowContext, input_schema=ClosingInput, output_schema=ClosingOutput)
builder.add_sequence([prefetch_calendar, load_calendar_context, prepare_messages])
builder.add_node(agent)
builder.add_node("tools", call_tools)
builder.add_sequence([extract_closing_turns, append_scripts])
builder.add_edge(START, "prefetch_calendar")
builder.add_edge("prepare_messages", "agent")
builder.add_conditional_edges("agent", after_agent)
builder.add_edge("tools", "agent")
builder.add_edge("append_scripts", END)
graph = builder.compile(name="closing")


def close(day: ShowDay, scripts: list[Any], context: ShowContext) -> dict[str, Any]:
    """Run the agent alone, on a script that `briefing.script.validate` has passed."""
    closed = graph.invoke({**day.to_state(), "scripts": scripts}, context=context)
    context.progress("closing", str(SECTION_NAMES["closing"]))
    return {"date": day.stamp} | {field: value for field, value in closed.items() if field != "evidence"}
