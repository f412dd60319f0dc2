"""The show. Each section is written, checked and checkpointed, and only then goes on air."""

import operator
from contextlib import closing
from typing import Annotated, Any, TypedDict

from django.db import connection
from django.utils import translation
from django.utils.translation import gettext as _
from langgraph.graph import END, START, StateGraph
from langgraph.runtime import Runtime
from langgraph.types import Send

from briefing import broadcast, editor, sharing
from briefing.closing.graph import graph as closing_graph
from briefing.context import ShowContext
from briefing.days import ShowDay
from briefing.evidence.events import agenda
from briefing.evidence.news import Newsdesk
from briefing.pace import pace
from briefing.presentation import SECTION_NAMES
from briefing.prose.phrasebook import language
from briefing.script import SECTIONS, Section, Turn, citations
from briefing.sections import citation, ending, opening, stock, theme
from briefing.themes.theme import Theme


class BriefingState(TypedDict, total=False):
    # The row that the show is kept in. Without one, nothing is stored or pushed.
    briefing_id: int
    date: str
    as_of: str
    user_tickers: list[str]
    # The caller named the tickers, so none is left out to save time.
    tickers_named: bool
    korean_holdings: list[str]

    nutshell: str
    themes: list[Theme]
    takeaways: list[dict[str, Any]]
    theme_sections: Annotated[list[tuple[int, Section]], operator.add]
    scripts: list[Turn]
    closing_turns: list[Turn]
    current_section: str
    written_by: dict[str, str]
    sections: list[Section]
    sources: list[dict[str, str]]


class Assignment(TypedDict):
    date: str
    as_of: str
    theme: Theme
    position: int
    language: str


def write_opening(state: BriefingState, runtime: Runtime[ShowContext]) -> BriefingState:
    day, model = _day(state), runtime.context.model

    def write() -> dict[str, Any]:
        drafted = opening.draft(day)
        section = editor.finish(drafted.draft, model, "This is the opening.")
        return {
            "section": section,
            "nutshell": drafted.nutshell,
            "themes": drafted.themes,
            "takeaways": drafted.takeaways,
        }

    shared = sharing.once(day, f"opening to {pace().themes} themes", write, costly=model is not None)
    found: BriefingState = {
        "nutshell": shared["nutshell"],
        "themes": shared["themes"],
        "takeaways": shared["takeaways"],
    }
    return found | _appended(state, "opening", shared["section"])


def write_theme(state: Assignment, runtime: Runtime[ShowContext]) -> BriefingState:
    day, model = _day(state), runtime.context.model
    subject, position = state["theme"], state["position"]

    def write() -> Section:
        brief = f"This is a theme, {subject['title']}: what happened, how prices answered, why, and the risk."
        return editor.finish(theme.draft(day, subject, position, Newsdesk(day)), model, brief)

    # A parallel node's thread has no language of its own, and would never give its connection back.
    with translation.override(state["language"]), closing(connection):
        section = sharing.once(day, f"theme {position} {subject['subject']}", write, costly=model is not None)
    return {"theme_sections": [(position, section)]}


def join_themes(state: BriefingState) -> BriefingState:
    in_order = sorted(state["theme_sections"], key=operator.itemgetter(0))
    return _appended(state, "theme", *(section for _, section in in_order))


def write_stock(state: BriefingState, runtime: Runtime[ShowContext]) -> BriefingState:
    told = set(citations(state["scripts"]))
    draft = stock.draft(
        _day(state),
        state["user_tickers"],
        state["korean_holdings"],
        told=told,
        every_one=state["tickers_named"],
    )
    return _appended(
        state, "stock", editor.finish(draft, runtime.context.model, "These are the listener's stocks.")
    )


def write_closing(state: BriefingState, runtime: Runtime[ShowContext]) -> BriefingState:
    closed = closing_graph.invoke(state, context=runtime.context)
    section = Section(
        turns=closed["closing_turns"], evidence=closed["evidence"], written_by=closed["written_by"]
    )
    if section["written_by"] == "model":
        section["printed"] = list(range(len(section["turns"])))
    return {**_appended(state, "closing", section), "closing_turns": closed["closing_turns"]}


def write_ending(state: BriefingState) -> BriefingState:
    return _appended(state, "ending", editor.finish(ending.draft(_day(state)), model=None))


def air(state: BriefingState, runtime: Runtime[ShowContext]) -> BriefingState:
    section = state["current_section"]
    so_far: dict[str, Any] = {
        "scripts": state["scripts"],
        "sources": citation.listing(state["scripts"], state["sections"]),
    }
    if section == "opening":
        calendar = [event.to_json() for event in agenda(_day(state))]
        so_far |= {
            "nutshell": state["nutshell"],
            "themes": state["themes"],
            "user_tickers": state["user_tickers"],
            "calendar": calendar,
        }
    if "briefing_id" in state:
        broadcast.air(state["briefing_id"], section, state["written_by"][section], **so_far)
    runtime.context.progress(section, str(SECTION_NAMES[section]))
    # This thread may now wait for the theme writers. If it kept its connection, enough shows at once
    # would hold the whole pool while their writers waited for it.
    connection.close()
    return {}


def after_airing(state: BriefingState) -> str | list[Send]:
    following = SECTIONS[SECTIONS.index(state["current_section"]) + 1]
    if following != "theme":
        return following
    day = {"date": state["date"], "as_of": state["as_of"], "language": language()}
    writers = [
        Send("theme", {**day, "theme": each, "position": index}) for index, each in enumerate(state["themes"])
    ]
    return writers or "stock"


def confirm_citations(state: BriefingState, runtime: Runtime[ShowContext]) -> BriefingState:
    citation.confirm(state["scripts"], state["sections"])
    if "briefing_id" in state:
        broadcast.finish(state["briefing_id"])
    runtime.context.progress("citation", _("Every figure checked against its source"))
    return {"current_section": "citation", "sources": citation.listing(state["scripts"], state["sections"])}


def published(state: dict[str, Any]) -> dict[str, Any]:
    """A finished show's state, without the writers' working notes."""
    notes = {"tickers_named", "takeaways", "theme_sections", "sections"}
    return {field: value for field, value in state.items() if field not in notes}


def _day(state: BriefingState | Assignment) -> ShowDay:
    return ShowDay.restore(state["date"], state["as_of"])


def _appended(state: BriefingState, name: str, *sections: Section) -> BriefingState:
    by_model = any(section["written_by"] == "model" for section in sections)
    return {
        "scripts": [*state.get("scripts", []), *(turn for section in sections for turn in section["turns"])],
        "sections": [*state.get("sections", []), *sections],
        "written_by": state.get("written_by", {}) | {name: "model" if by_model else "template"},
        "current_section": name,
    }


builder = StateGraph(BriefingState, ShowContext)
builder.add_node("opening", write_opening)
builder.add_node("theme", write_theme, input_schema=Assignment)
builder.add_node("join_themes", join_themes)
builder.add_node("stock", write_stock)
builder.add_node("closing", write_closing)
builder.add_node("ending", write_ending)
builder.add_node("citation", confirm_citations)
builder.add_node("air", air)
builder.add_edge(START, "opening")
builder.add_edge("theme", "join_themes")
for finished in ("opening", "join_themes", "stock", "closing", "ending"):
    builder.add_edge(finished, "air")
builder.add_conditional_edges("air", after_airing, list(SECTIONS[1:]))
builder.add_edge("citation", END)
graph = builder.compile(name="briefing")
