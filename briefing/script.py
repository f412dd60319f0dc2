"""A script: its turns, what makes a caller's one well formed, and how long it takes to say."""

import re
from collections.abc import Iterable, Mapping
from typing import Any, NotRequired, TypedDict

from django.utils.translation import gettext as _

from foundation.errors import Refusal
from foundation.words import say

HOST = "진행자"
ANALYST = "해설자"
SECTIONS = ("opening", "theme", "stock", "closing", "ending", "citation")

MAX_TURNS = 200
MAX_CHARACTERS = 40_000

KOREAN_SYLLABLES_A_MINUTE = 340
ENGLISH_WORDS_A_MINUTE = 150


class Citation(TypedDict):
    pk: str
    title: str


class Turn(TypedDict):
    speaker: str
    text: str
    sources: list[Citation]
    section: NotRequired[str]


class Section(TypedDict):
    """Checked turns, with the evidence that they were checked against."""

    turns: list[Turn]
    # By pk, as `Source.to_json` gives them.
    evidence: dict[str, dict[str, Any]]
    written_by: str
    # The places of the turns that a model worded, whose figures code printed from the evidence.
    printed: NotRequired[list[int]]


def split(section: Section, place: int) -> tuple[Section, Section]:
    """The turns before `place`, and the rest."""
    turns, printed = section["turns"], section.get("printed", [])
    first, rest = section.copy(), section.copy()
    first["turns"], first["printed"] = turns[:place], [each for each in printed if each < place]
    rest["turns"], rest["printed"] = turns[place:], [each - place for each in printed if each >= place]
    return first, rest


def validate(scripts: Any) -> None:
    """Refuse a script that a closing cannot be written for, naming the first fault."""
    if not isinstance(scripts, list) or not scripts:
        raise _malformed("scripts", _("must be a list of at least one turn"))
    if len(scripts) > MAX_TURNS:
        raise _malformed("scripts", say("may hold at most {limit} turns", limit=MAX_TURNS))
    for index, turn in enumerate(scripts):
        _validate_turn(turn, f"scripts[{index}]")
    if sum(len(turn["text"]) for turn in scripts) > MAX_CHARACTERS:
        raise _malformed("scripts", say("may hold at most {limit:,} characters", limit=MAX_CHARACTERS))


def _validate_turn(turn: Any, place: str) -> None:
    if not isinstance(turn, dict):
        raise _malformed(place, _("must be an object with a speaker and a text"))
    if turn.get("speaker") not in (HOST, ANALYST):
        raise _malformed(f"{place}.speaker", _("must be 진행자 or 해설자"))
    if not isinstance(turn.get("text"), str) or not turn["text"].strip():
        raise _malformed(f"{place}.text", _("must be text that is not empty"))
    sources = turn.get("sources", [])
    if not isinstance(sources, list) or not all(isinstance(source, dict) for source in sources):
        raise _malformed(f"{place}.sources", _("must be a list of objects, each with a pk and a title"))


def _malformed(place: str, fault: str) -> Refusal:
    return Refusal("malformed_script", f"{place}: {fault}.", fields={place: [fault]})


def citations(turns: Iterable[Mapping[str, Any]]) -> dict[str, Citation]:
    """Each source that the turns cite, by pk, in order of first mention."""
    cited = (source for turn in turns for source in turn.get("sources", []))
    return {source["pk"]: source for source in cited if isinstance(source.get("pk"), str)}


def sentences(text: str) -> list[str]:
    return [part for part in re.split(r"(?<=[.!?])(?<!\.[A-Za-z]\.)\s+(?![^“]*”)|\n+", text.strip()) if part]


def minutes(turns: Iterable[Turn], language: str) -> float:
    """Speaking time at a newsreader's pace, with figures counted as they are read out."""
    text = " ".join(turn["text"] for turn in turns)
    if language != "ko":
        return (len(text.split()) + len(re.findall(r"\d[.,:]\d|[%$]", text))) / ENGLISH_WORDS_A_MINUTE
    syllables = len(re.findall(r"[가-힣\dA-Z]|\.\d", text)) + 3 * text.count("%")
    return (syllables + len(re.findall("[a-z]", text)) / 3) / KOREAN_SYLLABLES_A_MINUTE
