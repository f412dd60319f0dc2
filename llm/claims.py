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


class Claim(BaseModel):
    text: str = Field(min_length=1, max_length=600, description="One or two sentences, with no fact ids.")
    facts: list[str] = Field(description="The id of every fact that the text uses.")


def check_claim(claim: Claim, facts: Sequence[Fact]) -> Checked:
    """`check`, and also: it rests on real facts, in the reader's language, as plain prose."""
    checked = check(claim.text, facts, cited=claim.facts)
    cited = [fact for fact in facts if fact.id in claim.facts]
    problems = [*checked.problems, *prose_problems(checked.text)]
    if unknown := set(claim.facts) - {fact.id for fact in cited}:
        problems.append(f"There is no fact {', '.join(sorted(unknown))}.")
    if not cited:
        problems.append("Every sentence must cite a fact.")
    elif not checked.facts and _contradicts(checked.text, cited):
        problems.append(f'"{checked.text}" reverses the direction of its facts.')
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
