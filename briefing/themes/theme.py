"""What every kind of theme has, and the turns that they all share."""

from collections.abc import Iterable
from typing import NamedTuple, TypedDict

from briefing.evidence.moves import Move
from briefing.evidence.news import Newsdesk, Story
from briefing.prose.draft import Draft, Line
from briefing.prose.voice import Voice
from briefing.script import Citation


class Theme(TypedDict):
    kind: str
    # A calendar id, a sector, an industry or a symbol, as suits the kind.
    subject: str
    title: str
    # Clauses: one for the nutshell, and one with its figure for the closing's recap.
    gist: str
    recap: str
    source: Citation


class Candidate(NamedTuple):
    # About 1 for an ordinary day's event, and 3 or more for one that leads the news.
    weight: float
    theme: Theme
    # Two themes on the same ground would tell one story twice.
    ground: str


def add_why_and_risk(draft: Draft, voice: Voice, story: Story | None, risk: Line) -> None:
    if story:
        draft.host(voice.line("theme.ask_why"))
        draft.analyst(voice.report(story))
    draft.host(voice.line("theme.ask_risk"))
    draft.analyst(risk)


def unexplained(voice: Voice, story: Story | None) -> Line | None:
    return None if story else voice.line("news.none")


def first_explained(news: Newsdesk, members: Iterable[Move]) -> Story | None:
    """A group has no headlines of its own, so its story is that of a stock that moved it."""
    return next((story for each in members if (story := news.on_move(each)) and story.explains), None)
