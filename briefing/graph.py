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

from accounts.models import User
from briefing import broadcast, editor, sharing
from briefing.closing.graph import graph as closing_graph
from briefing.context import ShowContext
from briefing.days import WEEKLY, ShowDay
from briefing.evidence.accounts import Outcome, outcome
from briefing.evidence.events import agenda
from briefing.evidence.news import Newsdesk
from briefing.pace import pace
from briefing.presentation import section_name
from briefing.prose.draft import Draft
from briefing.prose.phrasebook import language
from briefing.prose.voice import Voice
from briefing.script import SECTIONS, Section, Turn, citations, split
from briefing.sections import accounts, citation, decisions, earnings, ending, opening, stock, theme, week
from briefing.themes.theme import Theme


class BriefingState(TypedDict, total=False):
    # The row that the show is kept in. Without one, nothing is stored or pushed.
    briefing_id: int
    date: str
    as_of: str
    market: str
    kind: str
    # Whose accounts the show tells of. Without one, it tells of none.
    user_id: int
    user_tickers: list[str]
    # The caller named the tickers, so none is left out to save time.
    tickers_named: bool
    korean_holdings: list[str]
    us_holdings: list[str]
    declined: list[decisions.Declined]

    nutshell: str
    # One sentence on what the accounts did.
    my_result: str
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
    market: str
    kind: str
    theme: Theme
    position: int
    language: str


def write_opening(state: BriefingState, runtime: Runtime[ShowContext]) -> BriefingState:
    day, model = _day(state), runtime.context.model

    def write() -> dict[str, Any]:
        drafted = week.draft_opening(day) if day.kind == WEEKLY else opening.draft(day)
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
    if (mine := _outcome(state)) is None:
        return found | _appended(state, "opening", shared["section"])
    # The listener's own turns join the opening only here, after the shared ones have been stored.
    first, rest = split(shared["section"], opening.TURNS_BEFORE_ACCOUNTS)
    recap = accounts.takeaways(mine)
    found["takeaways"] = [*shared["takeaways"], *recap]
    found["my_result"] = " ".join(point["text"] for point in recap)
    return found | _appended(state, "opening", first, editor.finish(accounts.draft(mine), model=None), rest)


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
    day, named = _day(state), state["tickers_named"]
    if day.kind == WEEKLY:
        draft, model = _my_week(state), None
    else:
        told, model = set(citations(state["scripts"])), runtime.context.model
        draft = stock.draft(day, state["user_tickers"], state["korean_holdings"], told=told, every_one=named)
    held = [] if named else [*state["korean_holdings"], *state.get("us_holdings", [])]
    own = [*state["user_tickers"], *held]
    if day.kind != WEEKLY:
        earnings.write_published(draft, Voice(day), day, own, told)
    earnings.write(draft, Voice(day), day, own)
    brief = "These are stocks that the listener asked about." if named else "These are the listener's stocks."
    return _appended(state, "stock", editor.finish(draft, model, brief))


def _my_week(state: BriefingState) -> Draft:
    day = _day(state)
    draft, voice = Draft("stock"), Voice(day, seat=3)
    if state["tickers_named"]:
        week.add_named(draft, voice, day, state["user_tickers"])
    if mine := _outcome(state):
        week.add_causes(draft, voice, mine)
    if "user_id" in state:
        decisions.write(draft, voice, day, User.objects.get(pk=state["user_id"]), state.get("declined", []))
    return draft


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
    runtime.context.progress(section, section_name(_day(state).show, section))
    # This thread may now wait for the theme writers. If it kept its connection, enough shows at once
    # would hold the whole pool while their writers waited for it.
    connection.close()
    return {}


def after_airing(state: BriefingState) -> str | list[Send]:
    following = SECTIONS[SECTIONS.index(state["current_section"]) + 1]
    if following != "theme":
        return following
    day = {**_day(state).to_state(), "language": language()}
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
    notes = {"user_id", "declined", "tickers_named", "takeaways", "theme_sections", "sections"}
    return {field: value for field, value in state.items() if field not in notes}


def _day(state: BriefingState | Assignment) -> ShowDay:
    return ShowDay.of_state(state)


def _outcome(state: BriefingState) -> Outcome | None:
    return outcome(_day(state), User.objects.get(pk=state["user_id"])) if "user_id" in state else None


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
