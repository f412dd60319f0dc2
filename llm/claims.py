"""A sentence that cites its facts: the usual shape of a model's prose."""

from collections.abc import Sequence
from dataclasses import replace

from pydantic import BaseModel, Field

from llm.checks import conduct
from llm.direction import signs_in
from llm.facts import Fact
from llm.grounding import Checked, check


class Claim(BaseModel):
    text: str = Field(
        min_length=1, max_length=600, description="One sentence, with each figure as a {reference}."
    )
    facts: list[str] = Field(description="The ids of the headlines, terms and other facts that it rests on.")


def check_claim(claim: Claim, facts: Sequence[Fact]) -> Checked:
    """For a claim whose figures are typed out. HAMA's own writers use `llm.publishing` instead."""
    checked = check(claim.text, facts, cited=claim.facts)
    cited = [fact for fact in facts if fact.id in claim.facts]
    problems = [*checked.problems, *filter(None, [conduct.fault(checked.text)])]
    if len(cited) < len(set(claim.facts)) or not cited:
        problems.append("Every sentence must cite facts that were given.")
    actual = {1 if fact.value > 0 else -1 for fact in cited if fact.change and fact.value}
    said = signs_in(checked.text)
    if actual and said and not checked.facts and actual.isdisjoint(said):
        problems.append(f'"{checked.text}" reverses the direction of its facts.')
    return replace(checked, facts=cited, problems=problems)
