"""A sentence that cites its facts: the usual shape of a model's prose."""

import re
from collections.abc import Sequence
from dataclasses import replace

from django.utils.translation import get_language
from pydantic import BaseModel, Field

from llm.direction import HANGUL, signs_in
from llm.facts import Fact
from llm.grounding import Checked, check

_MARKUP = re.compile(r"https?:|www\.|[<>{}]|\]\(")
_ADVICE = re.compile(
    r"(?:매수|매도|보유)[을를]?\s?(?:추천|권|하세요|해야|하십시오|의견)|"
    r"(?:사|파)세요|[사파][는실]\s?게\s?좋|강력\s?매[수도]|"
    r"주문[을이]?\s?(?:넣|체결|완료|접수)|체결[됐되했]|수익[을이]?\s?보장|"
    r"\b(?:should|must) (?:buy|sell|hold)|\b(?:I|we) (?:recommend|bought|sold)|"
    r"\b(?:buy|sell) (?:it |this )?now\b|"
    r"\bstrong (?:buy|sell)\b|\b(?:verdict|recommendation) is\b|\border (?:was|is|has been)|\bguarantee",
    re.I,
)
_EXIT_PRICE = re.compile(
    r"목표\s?주?가|손절|\b(?:price target|target (?:price|is|of)|stop[- ](?:loss|is|at))\b", re.I
)


class Claim(BaseModel):
    text: str = Field(min_length=1, max_length=600, description="One or two sentences, with no fact ids.")
    facts: list[str] = Field(description="The id of every fact that the text uses.")


def check_claim(claim: Claim, facts: Sequence[Fact]) -> Checked:
    """`check`, and also: it rests on real facts, in the reader's language, as plain prose with no advice."""
    checked = check(claim.text, facts, cited=claim.facts)
    cited = [fact for fact in facts if fact.id in claim.facts]
    problems = [*checked.problems, *prose_problems(checked.text)]
    if unknown := set(claim.facts) - {fact.id for fact in cited}:
        problems.append(f"There is no fact {', '.join(sorted(unknown))}.")
    if not cited:
        problems.append("Every sentence must cite a fact.")
    elif not checked.facts and _contradicts(checked.text, cited):
        problems.append(f'"{checked.text}" reverses the direction of its facts.')
    for words, fault in (
        (_ADVICE, "gives a verdict or speaks of an order, which is not yours to do"),
        (_EXIT_PRICE, "speaks of a target or a stop that its facts do not have"),
    ):
        if words.search(checked.text) and not any(words.search(fact.label) for fact in cited):
            problems.append(f'"{checked.text}" {fault}.')
    return replace(checked, facts=cited, problems=problems)


def prose_problems(text: str) -> list[str]:
    problems = []
    hangul_share = len(HANGUL.findall(text)) / max(1, sum(char.isalpha() for char in text))
    if (get_language() or "ko").startswith("ko"):
        if hangul_share < 0.15:
            problems.append("Write in Korean.")
    elif hangul_share > 0.5:
        problems.append("Write in English.")
    if _MARKUP.search(text):
        problems.append("Write plain prose, with no links or markup.")
    return problems


def _contradicts(text: str, cited: Sequence[Fact]) -> bool:
    actual = {1 if fact.value > 0 else -1 for fact in cited if fact.change and fact.value}
    said = signs_in(text)
    return bool(actual and said) and actual.isdisjoint(said)
