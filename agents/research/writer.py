"""The model's share of research: reading the question, weighing news, arguing each side and explaining.

It sees only facts, and nothing that it writes reaches a score or the verdict.
"""

import re
from collections.abc import Callable, Sequence
from functools import lru_cache
from pathlib import Path
from typing import Any

from django.conf import settings
from pydantic import BaseModel, Field

from agents.research import cache
from agents.research.findings import Finding, Findings, Statement, facts_of, joined
from agents.research.planner import Area
from agents.runs.context import RunContext
from agents.runs.requests import Depth
from llm.claims import Claim, check_claim
from llm.errors import BadReply
from llm.facts import Fact, listing
from llm.grounding import Checked
from llm.prompts import render
from llm.replies import Shape
from llm.writing import write
from market.listing import well_known
from market.models import Instrument
from market.updates.mentions import pattern_for

PROMPTS = Path(__file__).with_name("prompts")
_TELLING_WORD = re.compile(r"[가-힣]{2}|[a-z]{4,}|\b(?:rsi|per|pbr)\b")


class Reading(BaseModel):
    analysis_depth: Depth
    focus_areas: list[Area] = Field(max_length=3)


class Paragraph(BaseModel):
    sentences: list[Claim] = Field(min_length=1, max_length=5)


class NewsReview(BaseModel):
    summary: Claim
    positive_factors: list[Claim] = Field(max_length=4)
    negative_factors: list[Claim] = Field(max_length=4)


def read_question(run: RunContext) -> dict[str, Any]:
    """Only codes come back, so there is no text to check."""
    return _ask(run, "planner", Reading, lambda reading: reading.model_dump(), question=[run.message])


def weigh_news(run: RunContext, name: str, finding: Finding) -> Finding:
    facts = facts_of([finding])

    def accept(review: NewsReview) -> dict[str, Any]:
        return {
            field: _checked(claims if field != "summary" else [claims], facts, name)
            for field, claims in review
        }

    if not (
        facts and (review := _ask(run, "information", NewsReview, accept, name=name, facts=listing(facts)))
    ):
        return finding
    details = {
        field: [each["text"] for each in review[field]] for field in ("positive_factors", "negative_factors")
    }
    return {
        **finding,
        "summary": finding["summary"] + review["summary"],
        "factors": review["positive_factors"] + review["negative_factors"],
        "details": finding["details"] | details | {"news_summary": joined(review["summary"])},
        "written_by": "model",
    }


def argue(run: RunContext, name: str, side: str, case: Finding, findings: Findings) -> Finding:
    cited = {id for point in case["summary"] for id in point["facts"]}
    facts = [fact for fact in facts_of(findings.values()) if fact.id in cited]
    stance = "bull, who argues for" if side == "bull" else "bear, who argues against"
    case = _rewrite(run, "case", case, facts, name=name, stance=stance)
    return {**case, "details": case["details"] | {"arguments": [point["text"] for point in case["summary"]]}}


def explain(run: RunContext, name: str, draft: Finding, findings: Findings, recommendation: str) -> Finding:
    facts = facts_of(finding for worker, finding in findings.items() if worker != "insight")
    return _rewrite(run, "answer", draft, facts, name=name, verdict=recommendation, question=[run.message])


def _rewrite(run: RunContext, prompt: str, draft: Finding, facts: list[Fact], **values: Any) -> Finding:
    def accept(paragraph: Paragraph) -> dict[str, Any]:
        return {"summary": _checked(paragraph.sentences, facts, values["name"])}

    values |= {"facts": listing(facts), "draft": [point["text"] for point in draft["summary"]]}
    written = _ask(run, prompt, Paragraph, accept, **values) if facts else {}
    return {**draft, "summary": written["summary"], "written_by": "model"} if written else draft


def _ask(
    run: RunContext, prompt: str, shape: type[Shape], accept: Callable[[Shape], dict[str, Any]], **values: Any
) -> dict[str, Any]:
    """What the model wrote for this very prompt, now or before. Empty where the template must serve."""
    if run.model is None:
        return {}
    profile = run.user.profile
    reader = f"{profile.expertise_level} investor whose grasp of charts is {profile.technical_level}"
    messages = render(PROMPTS / f"{prompt}.yaml", reader=reader, **values)
    key = cache.key_of(settings.MODEL_BASE_URL, settings.MODEL_NAME, messages)
    if stored := cache.take([key]):
        return dict(stored[key])
    written: dict[str, Any] = write(run.model, messages, shape, accept=accept, template=lambda: {}).value
    if written:
        cache.put(key, prompt, written)
    return written


def _checked(claims: Sequence[Claim], facts: list[Fact], name: str) -> list[Statement]:
    statements: list[Statement] = []
    problems = []
    for claim in claims:
        checked = check_claim(claim, facts)
        problems += checked.problems
        if stranger := _other_company(checked, name):
            problems.append(f'"{checked.text}" names {stranger}, of which its facts say nothing.')
        if not any(_bears_on(checked.text, checked.spans, fact) for fact in checked.facts):
            problems.append(f'"{checked.text}" states nothing from the facts that it cites.')
        statements.append({"text": checked.text, "facts": [fact.id for fact in checked.facts]})
    if problems:
        raise BadReply(" ".join(problems))
    return list({each["text"]: each for each in statements}.values())


def _other_company(checked: Checked, name: str) -> str | None:
    own = " | ".join([name, *(fact.label for fact in checked.facts)])
    for company in _well_known_companies():
        if (found := company.search(checked.text)) and not company.search(own):
            return found[0]
    return None


@lru_cache
def _well_known_companies() -> list[re.Pattern[str]]:
    return [pattern_for(each) for each in well_known() if each.type == Instrument.Type.STOCK]


def _bears_on(text: str, spans: list[dict[str, Any]], fact: Fact) -> bool:
    """Bare opinion cannot be checked, so a sentence must give the fact's figure or echo its quotation."""
    if fact.value is not None:
        return any(span["fact"]["id"] == fact.id for span in spans if "fact" in span)
    return sum(word in text.lower() for word in set(_TELLING_WORD.findall(fact.label.lower()))) >= 2
