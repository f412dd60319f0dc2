"""Turns a draft into a checked section. A model may reword a turn; where it strays, the draft's stands."""

import re
from pathlib import Path

from pydantic import BaseModel, Field

from briefing.prose.draft import Draft
from briefing.prose.phrasebook import phrase
from briefing.script import Section, Turn, sentences
from briefing.sections import citation
from llm import prompts
from llm.claims import prose_problems
from llm.client import Model
from llm.direction import signs_in
from llm.errors import ModelError
from llm.facts import listing
from llm.grounding import Checked

PROMPT = Path(__file__).with_name("prompts") / "section.yaml"
LENGTH_RATIOS = (0.5, 2.0)
# Figures can be checked, and the rest cannot, so a rewording has to stay recognisably close.
LEAST_WORDS_KEPT = 0.3

CAUSE = re.compile(
    r"때문|덕분|덕에|탓|영향으로|여파|힘입|인해|(?:우려|기대감?|소식|부담)[에으]|"
    r"\b(?:because|due to|thanks to|driven by|fuell?ed by|amid|"
    r"on (?:hopes|fears|worries|news)|after(?! \d)|as investors)\b",
    re.I,
)
ATTRIBUTION = re.compile(r"보도|기사|따르면|전했|짚었|제목|report|according|headline|press|coverage", re.I)


class Rewording(BaseModel):
    turns: list[str] = Field(description="The new text of each turn of the draft, in order.")


def finish(draft: Draft, model: Model | None, brief: str = "") -> Section:
    turns, reworded = [], False
    texts = _rewordings(draft, model, brief) if model else None
    for index, turn in enumerate(draft.turns):
        if texts and index not in draft.verbatim and (better := _accepted(turn, texts[index], draft)):
            reworded = reworded or better != turn
            turns.append(better)
        elif sound := citation.repaired(turn, draft.evidence):
            turns.append(sound)
    evidence = {pk: source.to_json() for pk, source in draft.evidence.items()}
    return Section(turns=turns, evidence=evidence, written_by="model" if reworded else "template")


def _rewordings(draft: Draft, model: Model, brief: str) -> list[str] | None:
    """One call and no retry: the draft is a good answer already, and the listener is waiting."""
    turns = [{"speaker": turn["speaker"], "text": turn["text"]} for turn in draft.turns]
    facts = listing(fact for source in draft.evidence.values() for fact in source.facts)
    prompt = prompts.render(PROMPT, language=phrase("register"), brief=brief, draft=turns, facts=facts)
    try:
        reply = model.ask(prompt, Rewording)
    except ModelError:
        return None
    return reply.turns if len(reply.turns) == len(turns) else None


def _accepted(turn: Turn, text: str, draft: Draft) -> Turn | None:
    shortest, longest = (len(turn["text"]) * ratio for ratio in LENGTH_RATIOS)
    if not shortest <= len(text) <= longest:
        return None
    before = citation.examine(turn, draft.evidence)
    after = citation.examine({**turn, "text": text}, draft.evidence)
    is_sound = not after.problems and not prose_problems(after.text)
    quotes_a_headline = any(source["pk"].startswith("news#") for source in turn["sources"])
    if is_sound and _says_the_same(before, after) and _adds_no_claim(before, after, quotes_a_headline):
        return {**turn, "text": after.text}
    return None


def _says_the_same(before: Checked, after: Checked) -> bool:
    figures = {fact.id for fact in before.facts if fact.value is not None}
    words = _stems(re.sub("“.*?”", "", before.text))
    keeps_the_figures = figures <= {fact.id for fact in after.facts}
    return keeps_the_figures and len(words & _stems(after.text)) >= LEAST_WORDS_KEPT * len(words)


def _adds_no_claim(before: Checked, after: Checked, quotes_a_headline: bool) -> bool:
    """A headline may be translated or put another way, in a sentence that says it is a report."""
    own = " ".join(
        each for each in sentences(after.text) if not (quotes_a_headline and ATTRIBUTION.search(each))
    )
    return signs_in(own) <= signs_in(before.text) and len(CAUSE.findall(own)) <= len(
        CAUSE.findall(before.text)
    )


def _stems(text: str) -> set[str]:
    return set(re.findall(r"\b(?:[가-힣]{2}|[a-z]{4})", text.lower()))
