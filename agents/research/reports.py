"""Files each verdict, and words it as a chat answer."""

from collections.abc import Iterable
from typing import Any
from uuid import uuid5

from django.urls import reverse
from django.utils.translation import gettext as _

from agents.answers import Answer
from agents.context import RunContext
from agents.research.consensus import gaps_in
from agents.research.desk import ANALYSTS
from agents.research.findings import Findings, Statement, Subject, facts_of, joined
from agents.research.labels import WORKERS
from agents.research.models import Report
from llm.facts import Fact
from llm.grounding import check
from market.words import say


def file(
    run: RunContext,
    subject: Subject,
    consensus: dict[str, Any],
    findings: Findings,
    depth: str,
    occasion: str,
) -> str:
    """The report's id, which is the same if the node is replayed."""
    report = Report(
        id=uuid5(run.run_id, f"{run.request_index} {subject.symbol}"),
        user=run.user,
        run_id=run.run_id,
        occasion=occasion,
        symbol=subject.symbol,
        at=subject.view.at,
        price=subject.quote.price,
        depth=depth,
        consensus=consensus,
        findings=findings,
        **{field: consensus[field] for field in ("recommendation", "confidence", "buy_score")},
    )
    replayable = ["at", "price", "consensus", "findings", "recommendation", "confidence", "buy_score"]
    Report.objects.bulk_create(
        [report], update_conflicts=True, unique_fields=["id"], update_fields=replayable
    )
    return str(report.pk)


def spans(statements: Iterable[Statement], facts: list[Fact]) -> list[dict[str, Any]]:
    """The sentences as one paragraph whose figures can be tapped."""
    runs: list[dict[str, Any]] = []
    for each in statements:
        cited = [fact for fact in facts if fact.id in each["facts"]]
        runs += [{"text": " "}, *check(each["text"], cited).spans]
    return runs[1:]


def sources(statements: Iterable[Statement], facts: list[Fact]) -> list[dict[str, Any]]:
    cited = {id for each in statements for id in each["facts"]}
    return [
        {"pk": f"fact#{fact.id}", "title": f"{fact.label} ({fact.source}, {fact.as_of[:10]})"}
        | ({"url": fact.url} if fact.url else {})
        for fact in facts
        if fact.id in cited
    ]


def answer(state: dict[str, Any]) -> Answer:
    findings: Findings = state["task_results"]
    facts = facts_of([*findings.values(), state["opening"]])
    verdict, exits = state["opening"]["summary"]
    body, own = (
        state["explanation"]["summary"],
        findings["insight"]["summary"] if "insight" in findings else [],
    )
    sides = {side: findings[side]["summary"] for side in ("bull", "bear") if side in findings}
    gaps = gaps_in(findings)
    paragraphs = [
        joined([verdict, *body]),
        *(f"{WORKERS[side]}: {joined(points)}" for side, points in sides.items() if points),
        joined(own),
        exits["text"],
        " ".join([*(f"{gap['label']}: {gap['reason']}" for gap in gaps), state["opening"]["gap"]]).strip(),
    ]
    report_url = reverse("research_report", args=[state["report_id"]])
    asked_about = [area for area in state["focus_areas"] if area in ANALYSTS and findings[area]["summary"]]
    paragraphs[1:1] = [joined(findings[area]["summary"]) for area in asked_about]
    return {
        "text": "\n\n".join(filter(None, paragraphs)),
        "written_by": state["explanation"]["written_by"],
        "sources": sources(
            [verdict, *body, *own, *(point for side in sides.values() for point in side)], facts
        ),
        "links": [{"label": _("Open the report"), "url": report_url}],
        "choices": [] if sides else [_go_deeper(state["stock_name"])],
        "template": "agents/research/answer.html",
        "data": {
            "name": state["stock_name"],
            "consensus": state["consensus"],
            "paragraphs": [
                spans(statements, facts)
                for statements in (body, *(findings[area]["summary"] for area in asked_about), own)
                if statements
            ],
            "sides": {side: [spans([point], facts) for point in points] for side, points in sides.items()},
            "gaps": gaps,
            "warning": state["opening"]["gap"],
        },
    }


def _go_deeper(name: str) -> dict[str, str]:
    return {
        "label": _("Hear both sides"),
        "message": say("Analyse {name} in depth, with the case against", name=name),
    }
