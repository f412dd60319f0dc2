"""Decides how much of a model's closing may go on air."""

from collections.abc import Sequence
from typing import Any

from pydantic import BaseModel

from briefing.closing import recap
from briefing.evidence.events import Event
from briefing.script import ANALYST, HOST, Turn, citations
from briefing.sections import citation
from llm.claims import prose_problems

TURNS = range(4, 9)
LONGEST_TURN = 700


class ClosingTurn(BaseModel):
    speaker: str
    text: str
    sources: list[dict[str, Any]] = []


class Closing(BaseModel):
    closing_turns: list[ClosingTurn]


def accepted(
    closing: Closing, scripts: Sequence[Turn], evidence: citation.Evidence, expected: Sequence[Event]
) -> list[Turn] | None:
    """Its sound turns, if they still make a closing that names one of the `expected` events."""
    turns = [turn for written in closing.closing_turns if (turn := _sound(written, scripts, evidence))]
    cited = citations(turns)
    is_complete = (
        len(turns) in TURNS
        and len(turns) >= len(closing.closing_turns) - 1
        and {turn["speaker"] for turn in turns} == {HOST, ANALYST}
        and any(event.source.pk in cited for event in expected)
    )
    return turns if is_complete else None


def _sound(written: ClosingTurn, scripts: Sequence[Turn], evidence: citation.Evidence) -> Turn | None:
    if written.speaker not in (HOST, ANALYST) or not 0 < len(written.text.strip()) <= LONGEST_TURN:
        return None
    # The model chooses among the sources, and code writes them, so that none can be made up.
    known = {
        pk: source.citation for pk, source in evidence.items() if pk.startswith("calendar#")
    } | citations(scripts)
    sources = [known[pk] for pk in citations([written.model_dump()]) if pk in known]
    turn = Turn(speaker=written.speaker, text=written.text, sources=sources, section="closing")
    checked = citation.examine(turn, evidence, scripts)
    turn["text"] = checked.text
    is_sound = not checked.problems and not prose_problems(checked.text) and recap.is_faithful(turn, scripts)
    return turn if is_sound else None
