"""The model's share of research: reading the question, weighing news, arguing each side and explaining.

It sees only facts, and nothing that it writes reaches a score or the verdict.
"""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import lru_cache
from pathlib import Path
from typing import Any

from django.conf import settings
from pydantic import BaseModel, Field

from agents.research import background, cache
from agents.research.analysts.cases import reasons_for
from agents.research.findings import Finding, Findings, Statement, Subject, facts_of, joined, nothing
from agents.research.planner import Area
from agents.runs.context import RunContext
from agents.runs.requests import Depth
from llm import publishing
from llm.claims import Claim
from llm.errors import BadReply
from llm.facts import Fact
from llm.listing import listing
from llm.prompts import render
from llm.publishing import Passage
from llm.replies import Shape
from llm.sheet import Sheet
from llm.writing import write
from market.listing import well_known
from market.models import Instrument
from queries import citable

PROMPTS = Path(__file__).with_name("prompts")


class Reading(BaseModel):
    analysis_depth: Depth
    focus_areas: list[Area] = Field(max_length=3)


class Paragraph(BaseModel):
    sentences: list[Claim] = Field(min_length=1, max_length=6)


class NewsReview(BaseModel):
    summary: Claim
    positive_factors: list[Claim] = Field(max_length=4)
    negative_factors: list[Claim] = Field(max_length=4)


def read_question(run: RunContext) -> dict[str, Any]:
    """Only codes come back, so there is no text to check."""
    return _ask(run, "planner", Reading, lambda reading: reading.model_dump(), question=[run.message])


def weigh_news(run: RunContext, subject: Subject, finding: Finding) -> Finding:
    if run.model is None:
        return finding
    name, quoted = subject.instrument.label, [fact for fact in facts_of([finding]) if fact.kind == "headline"]
    facts = background.stories(subject) or quoted
    sheet = _sheet(name, facts)

    def accept(review: NewsReview) -> dict[str, Any]:
        parts = {field: _published(each if field != "summary" else [each], sheet) for field, each in review}
        publishing.require_most([passage for passages in parts.values() for passage in passages])
        if not parts["summary"][0].kept:
            raise BadReply(" ".join(parts["summary"][0].dropped))
        return {field: _statements(passages) for field, passages in parts.items()}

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
        "facts": _with_cited(finding, facts, [each for part in review.values() for each in part]),
        "details": finding["details"] | details | {"news_summary": joined(review["summary"])},
        "written_by": "model",
    }


def argue(run: RunContext, subject: Subject, side: str, case: Finding, findings: Findings) -> Finding:
    is_bull, news = side == "bull", findings.get("information") or nothing("")
    ours, theirs = _reviewed(news, good=is_bull), _reviewed(news, good=not is_bull)
    # The sides write at the same time, so each answers the best point that the other was given.
    rival = _best_point(reasons_for(findings, -1 if is_bull else 1), theirs, findings)
    if case["summary"] or ours:
        case = _rewrite(
            run,
            "case",
            subject,
            case,
            findings,
            stance="bull, who argues for" if is_bull else "bear, who argues against",
            news=[{"reading": each["text"], "headlines": each["facts"]} for each in ours],
            rival=rival["facts"] if rival else [],
            rival_words=[rival["text"]] if rival else [],
        )
    return {**case, "details": case["details"] | {"arguments": [point["text"] for point in case["summary"]]}}


def _reviewed(news: Finding, *, good: bool) -> list[Statement]:
    texts = news["details"].get("positive_factors" if good else "negative_factors", [])
    return [each for each in news.get("factors", []) if each["text"] in texts]


def _best_point(reasons: list[Statement], reviewed: list[Statement], findings: Findings) -> Statement | None:
    """A headline that the review threw out is nobody's best point."""
    kept = {fact.id for fact in _as_reviewed(findings)}
    standing = [each for each in reasons if kept.issuperset(each["facts"])]
    return next(iter(standing or reviewed), None)


def explain(
    run: RunContext, subject: Subject, draft: Finding, findings: Findings, recommendation: str
) -> Finding:
    return _rewrite(run, "answer", subject, draft, findings, verdict=recommendation, question=[run.message])


def _rewrite(
    run: RunContext, prompt: str, subject: Subject, draft: Finding, findings: Findings, **values: Any
) -> Finding:
    if run.model is None:
        return draft
    name, more = subject.instrument.label, background.figures(subject)
    facts = [*_as_reviewed(findings), *more]
    glossary = citable.glossary(" ".join(fact.label for fact in facts if fact.shown))
    sheet = _sheet(name, [*facts, *glossary], " ".join(values.get("question", [])))

    def accept(paragraph: Paragraph) -> dict[str, Any]:
        passages = _published(paragraph.sentences, sheet)
        publishing.require_most(passages)
        return {"summary": _statements(passages)}

    points = list(dict.fromkeys(id for each in draft["summary"] for id in each["facts"] if id in sheet.facts))
    values |= {"name": name, "facts": listing(sheet.facts.values()), "points": points}
    if not (facts and (written := _ask(run, prompt, Paragraph, accept, **values))):
        return draft
    cited = _with_cited(draft, more, written["summary"])
    return {**draft, "summary": written["summary"], "facts": cited, "written_by": "model"}


def _as_reviewed(findings: Findings) -> list[Fact]:
    """Once a model has reviewed the news, only the headlines that it kept are argued from."""
    news = findings.get("information")
    if not news or "factors" not in news:
        return facts_of(findings.values())
    kept = {id for each in (news["summary"][-1], *news["factors"]) for id in each["facts"]}
    others = facts_of(finding for finding in findings.values() if finding is not news)
    return [*others, *(fact for fact in facts_of([news]) if fact.id in kept)]


def _with_cited(
    finding: Finding, facts: Sequence[Fact], statements: Sequence[Statement]
) -> list[dict[str, Any]]:
    """A finding keeps the facts that its sentences rest on, for the report's sources."""
    cited = {id for each in statements for id in each["facts"]} - {fact["id"] for fact in finding["facts"]}
    return [*finding["facts"], *(fact.to_json() for fact in facts if fact.id in cited)]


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


def _sheet(name: str, facts: Sequence[Fact], question: str = "") -> Sheet:
    """A figure is the stock's own unless it says otherwise."""
    named = (fact if fact.is_quotation else replace(fact, subject=fact.subject or name) for fact in facts)
    return Sheet(named, question=question, home=name, other_names=_well_known_companies())


def _published(claims: Sequence[Claim], sheet: Sheet) -> list[Passage]:
    return [publishing.publish(claim, sheet, grounded=True) for claim in claims]


def _statements(passages: Sequence[Passage]) -> list[Statement]:
    distinct = {passage.text: passage for passage in passages if passage.kept}
    return [
        Statement(text=text, facts=[fact.id for fact in passage.facts], spans=passage.spans)
        for text, passage in distinct.items()
    ]


@lru_cache
def _well_known_companies() -> list[str]:
    stocks = [each for each in well_known() if each.type == Instrument.Type.STOCK]
    return [name for each in stocks for name in (each.name, each.name_en) if name]
