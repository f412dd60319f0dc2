"""Turns a model's claims into text that may be shown. A bad sentence costs only itself."""

import logging
import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import Any

from django.utils.translation import gettext as _

from llm import references
from llm.checks import conduct, directions, figures, naming, news
from llm.checks.sentence import Sentence
from llm.claims import Claim
from llm.errors import BadReply, BadSentence
from llm.facts import Fact
from llm.grounding import visible
from llm.sheet import Sheet

logger = logging.getLogger(__name__)

HEADLINES_SHOWN = 2
_SENTENCE_END = re.compile(r"(?<=[.!?])(?<!\.[A-Za-z]\.)(?<!\bvs\.)\s+(?![a-z]|[^“]*”|[^{]*\})|\n+")

Span = dict[str, Any]


@dataclass
class Passage:
    # Runs of {text}. A figure has its `fact` too, and a cited headline its `headline`.
    spans: list[Span] = field(default_factory=list)
    facts: list[Fact] = field(default_factory=list)
    kept: int = 0
    # Each dropped sentence, with the reason.
    dropped: list[str] = field(default_factory=list)

    @property
    def text(self) -> str:
        return "".join(span["text"] for span in self.spans)

    @property
    def spoken(self) -> str:
        """Without the headlines beside it."""
        return "".join(span["text"] for span in self.spans if "headline" not in span)

    @property
    def is_grounded(self) -> bool:
        """It prints a fact or cites a quotation, and so is more than opinion."""
        return any("fact" in span for span in self.spans) or any(map(_is_evidence, self.facts))


def publish(claim: Claim, sheet: Sheet, *, grounded: bool = False) -> Passage:
    """A claim up to its first bad sentence, since what follows that leans on it.

    With `grounded`, a claim that neither prints a fact nor lists a quotation is dropped as bare opinion.
    """
    passage = Passage()
    listed = [sheet.facts[id] for id in (each.strip("{} ") for each in claim.facts) if id in sheet.facts]
    sentences = [each for each in _SENTENCE_END.split(visible(claim.text)) if each]
    is_opinion = not references.REFERENCE.search(claim.text) and not any(map(_is_evidence, listed))
    for place, sentence in enumerate(sentences):
        try:
            if grounded and is_opinion:
                raise BadSentence("It neither prints a fact nor lists a headline.")
            spans, facts = _sentence(sentence, listed, sheet, is_first=place == 0)
        except BadSentence as problem:
            passage.dropped = drop(" ".join(sentences[place:]), str(problem))
            break
        logger.debug("Kept a sentence", extra={"sentence": sentence, "problem": None})
        passage.spans += [{"text": " "}, *spans] if passage.spans else spans
        passage.facts = list(dict.fromkeys([*passage.facts, *facts]))
        passage.kept += 1
    headlines = [fact for fact in passage.facts if fact.kind == "headline" and fact.label not in passage.text]
    passage.spans += [_beside(fact) for fact in headlines[:HEADLINES_SHOWN]]
    return passage


def drop(text: str, problem: str) -> list[str]:
    """Note that these sentences are not shown. The log holds them only at its debug level."""
    sentences = [each for each in _SENTENCE_END.split(visible(text)) if each]
    for sentence in sentences:
        logger.debug("Dropped a sentence", extra={"sentence": sentence, "problem": problem})
    return [f'"{sentence}": {problem}' for sentence in sentences]


def joined(passages: Iterable[Passage]) -> Passage:
    whole = Passage()
    for passage in passages:
        whole.spans += [{"text": " "}, *passage.spans] if whole.spans and passage.spans else passage.spans
        whole.facts = list(dict.fromkeys([*whole.facts, *passage.facts]))
        whole.kept += passage.kept
        whole.dropped += passage.dropped
    return whole


def require_most(passages: Sequence[Passage]) -> None:
    """Raises BadReply where too little stands to make sense, so that the model tries once more."""
    whole = joined(passages)
    if whole.kept < max(1, len(whole.dropped)):
        raise BadReply(" ".join(whole.dropped) or "No sentence rests on a fact.")


def _sentence(
    text: str, listed: list[Fact], sheet: Sheet, *, is_first: bool
) -> tuple[list[Span], list[Fact]]:
    pointed = references.read(text, sheet)
    cited = list(dict.fromkeys([*(fact for each in pointed for fact in each.facts), *listed]))
    own = references.REFERENCE.sub(references.MARK, text.replace(references.MARK, ""))
    if fault := conduct.fault(_without_subjects(own, sheet)):
        raise BadSentence(fault)
    sentence = Sentence(own, pointed, cited, sheet)
    for rule in (figures, naming, directions, news):
        rule.check(sentence)
    spans = references.printed(text, pointed, sheet)
    if is_first and sentence.headlines and not pointed and not news.ATTRIBUTION.search(own):
        spans.insert(0, {"text": _("Going by the news:") + " "})
    return spans, cited


def _is_evidence(fact: Fact) -> bool:
    return fact.is_quotation and fact.kind != "term"


def _without_subjects(own: str, sheet: Sheet) -> str:
    """A foreign name must not decide what language a short sentence is in."""
    for name in sheet.subjects_in(own):
        own = own.replace(name, references.MARK)
    return own


def _beside(headline: Fact) -> Span:
    return {"text": f" [“{headline.label}”]", "headline": headline.to_json()}
