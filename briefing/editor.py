"""Turns a draft into a section. A model may reword a turn; where it loses a figure, the draft's stands."""

from pathlib import Path

from pydantic import BaseModel, Field

from briefing.prose.draft import Draft
from briefing.prose.phrasebook import phrase
from briefing.script import Section, Turn
from briefing.sections import citation
from llm import prompts, publishing
from llm.claims import Claim
from llm.client import Model
from llm.direction import moves_in
from llm.errors import ModelError
from llm.facts import Fact
from llm.listing import listing
from llm.sheet import Sheet

PROMPT = Path(__file__).with_name("prompts") / "section.yaml"
# A turn may grow by this many characters, and then to twice its length.
ROOM_TO_GROW = 60


class Rewording(BaseModel):
    turns: list[list[Claim]] = Field(description="For each turn of the draft, in order, its new sentences.")


def finish(draft: Draft, model: Model | None, brief: str = "") -> Section:
    turns: list[Turn] = []
    printed = []
    rewordings = _rewordings(draft, model, brief) if model else None
    for index, turn in enumerate(draft.turns):
        text = rewordings and _may_be_reworded(draft, index) and _accepted(turn, rewordings[index], draft)
        if text and text != turn["text"]:
            printed.append(len(turns))
            turns.append({**turn, "text": text})
        elif sound := citation.repaired(turn, draft.evidence):
            turns.append(sound)
    evidence = {pk: source.to_json() for pk, source in draft.evidence.items()}
    return Section(
        turns=turns, evidence=evidence, written_by="model" if printed else "template", printed=printed
    )


def can_be_spoken(fact: Fact) -> bool:
    """A fact that has no words for the ear is told only by the draft."""
    return bool(fact.measure) or fact.kind in ("move", "headline")


def _may_be_reworded(draft: Draft, index: int) -> bool:
    return index not in draft.verbatim and all(map(can_be_spoken, _figures(draft.turns[index], draft)))


def _figures(turn: Turn, draft: Draft) -> list[Fact]:
    return [fact for fact in citation.examine(turn, draft.evidence).facts if fact.value is not None]


def _facts(turn: Turn, draft: Draft) -> list[Fact]:
    return [fact for source in turn["sources"] for fact in draft.evidence[source["pk"]].facts]


def _rewordings(draft: Draft, model: Model, brief: str) -> list[list[Claim]] | None:
    """One call and no retry: the draft is a good answer already, and the listener is waiting."""
    turns = [
        {"speaker": turn["speaker"], "text": turn["text"]}
        | (
            {"print": [fact.id for fact in _figures(turn, draft)]}
            if _may_be_reworded(draft, n)
            else {"fixed": True}
        )
        for n, turn in enumerate(draft.turns)
    ]
    facts = dict.fromkeys(fact for turn in draft.turns for fact in _facts(turn, draft) if can_be_spoken(fact))
    prompt = prompts.render(
        PROMPT, language=phrase("register"), brief=brief, draft=turns, facts=listing(facts)
    )
    try:
        reply = model.ask(prompt, Rewording)
    except ModelError:
        return None
    return reply.turns if len(reply.turns) == len(turns) else None


def _accepted(turn: Turn, claims: list[Claim], draft: Draft) -> str:
    own = _facts(turn, draft)
    names = [
        name
        for source in draft.evidence.values()
        for fact in source.facts
        for name in (fact.subject, *fact.about)
    ]
    sheet = Sheet(filter(can_be_spoken, own), setting=turn["text"], other_names=names)
    told = moves_in(turn["text"]) | {1 if f.value > 0 else -1 for f in own if f.change and f.value}
    passages = []
    for claim in claims:
        passage = publishing.publish(claim, sheet)
        if passage.is_grounded or moves_in(passage.text) <= told:
            passages.append(passage)
        else:
            publishing.drop(claim.text, "It tells of a move that the draft does not.")
    whole = publishing.joined(passages)
    printed = {span["fact"]["value"] for span in whole.spans if "fact" in span}
    keeps_the_figures = all(fact.to_json()["value"] in printed for fact in _figures(turn, draft))
    if keeps_the_figures and len(whole.spoken) <= 2 * (len(turn["text"]) + ROOM_TO_GROW):
        return whole.spoken
    if not whole.dropped:
        publishing.drop(" ".join(claim.text for claim in claims), "Its turn lost a figure, or grew too long.")
    return ""
