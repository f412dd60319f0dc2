"""Decides how much of a model's closing may go on air."""

from collections.abc import Sequence
from typing import Any

from pydantic import BaseModel

from briefing.closing import recap
from briefing.editor import can_be_spoken
from briefing.evidence.events import Event
from briefing.script import ANALYST, HOST, Citation, Turn, citations, sentences
from briefing.sections import citation
from llm import publishing
from llm.checks import conduct
from llm.checks.news import ATTRIBUTION
from llm.claims import Claim
from llm.references import REFERENCE
from llm.sheet import Sheet

TURNS = range(4, 9)
LONGEST_TURN = 900


class ClosingTurn(BaseModel):
    speaker: str
    text: str
    sources: list[dict[str, Any]] = []


class Closing(BaseModel):
    closing_turns: list[ClosingTurn]


def accepted(
    closing: Closing,
    scripts: Sequence[Turn],
    evidence: citation.Evidence,
    expected: Sequence[Event],
    *,
    of_a_caller: bool = True,
) -> list[Turn] | None:
    """Its sound turns, if they still make a closing that names one of the `expected` events."""
    sound = (_sound(written, scripts, evidence, of_a_caller) for written in closing.closing_turns)
    turns = [turn for turn in sound if turn]
    cited = citations(turns)
    is_complete = (
        len(turns) in TURNS
        and len(turns) >= len(closing.closing_turns) - 1
        and {turn["speaker"] for turn in turns} == {HOST, ANALYST}
        and any(event.source.pk in cited for event in expected)
    )
    return turns if is_complete else None


def _sound(
    written: ClosingTurn, scripts: Sequence[Turn], evidence: citation.Evidence, of_a_caller: bool
) -> Turn | None:
    if written.speaker not in (HOST, ANALYST) or not 0 < len(written.text.strip()) <= LONGEST_TURN:
        return None
    turn = Turn(
        speaker=written.speaker, text="", sources=_sources(written, scripts, evidence), section="closing"
    )
    is_recap = set(citations([turn])) <= set(citations(scripts))
    kept = []
    for sentence in sentences(written.text):
        has_references = bool(REFERENCE.search(sentence))
        if of_a_caller and is_recap and not has_references:
            kept.append(_recapped({**turn, "text": sentence}, scripts, evidence))
        elif has_references or not is_recap or recap.tells_of_no_other_move(sentence, scripts):
            kept.append(_printed({**turn, "text": sentence}, scripts, evidence, is_recap))
        else:
            publishing.drop(sentence, "It tells of a move that the script does not.")
    turn["text"] = " ".join(filter(None, kept))
    return turn if turn["text"] else None


def _sources(written: ClosingTurn, scripts: Sequence[Turn], evidence: citation.Evidence) -> list[Citation]:
    """The model chooses among the sources, and code writes them, so that none can be made up."""
    events = {pk: source.citation for pk, source in evidence.items() if pk.startswith("calendar#")}
    known = events | citations(scripts)
    pointed_at = [inside.rpartition("/")[0].strip() for inside in REFERENCE.findall(written.text)]
    return [
        known[pk] for pk in dict.fromkeys([*citations([written.model_dump()]), *pointed_at]) if pk in known
    ]


def _recapped(turn: Turn, scripts: Sequence[Turn], evidence: citation.Evidence) -> str:
    """A caller's script has no facts to point at, so here alone typed figures are checked against it."""
    checked = citation.examine(turn, evidence, scripts)
    is_sound = not checked.problems and not conduct.fault(checked.text) and recap.is_faithful(turn, scripts)
    return checked.text if is_sound else ""


def _printed(turn: Turn, scripts: Sequence[Turn], evidence: citation.Evidence, is_recap: bool) -> str:
    cited = [fact for pk in citations([turn]) if pk in evidence for fact in evidence[pk].facts]
    speakable = [fact for source in evidence.values() for fact in source.facts if can_be_spoken(fact)]
    setting = [said["text"] for said in scripts] if is_recap else [fact.label for fact in cited]
    is_a_report = bool(ATTRIBUTION.search(turn["text"]))
    listed = [fact.id for fact in cited if is_a_report or fact.kind != "headline"]
    claim = Claim.model_construct(text=turn["text"], facts=listed)
    return publishing.publish(claim, Sheet(speakable, setting=" ".join(setting))).spoken
