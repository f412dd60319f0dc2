"""Finished research as an answer: plain text for a program, and its parts for the chat to draw."""

from collections.abc import Iterable
from itertools import chain
from typing import Any

from django.urls import reverse
from django.utils.translation import gettext as _

from agents.research import changes, consensus
from agents.research.analyst_pool import ANALYSTS
from agents.research.findings import Findings, Statement, facts_of, joined, spans
from agents.research.labels import WORKERS
from agents.research.models import Report
from agents.runs.answers import Answer
from foundation.words import say
from llm.facts import Fact


def answer(state: dict[str, Any]) -> Answer:
    findings: Findings = state["task_results"]
    facts = facts_of([*findings.values(), state["opening"]])
    verdict, *levels = state["opening"]["summary"]
    explanation = state["explanation"]["summary"]
    asked_about = [area for area in state["focus_areas"] if area in ANALYSTS]
    paragraphs = [
        [sentence for sentence in findings[worker]["summary"] if sentence not in explanation]
        for worker in (*asked_about, "insight")
        if worker in findings
    ]
    paragraphs.insert(0, consensus.latest_results(findings, [*explanation, *chain(*paragraphs)]))
    since = changes.since_the_last(Report.objects.get(pk=state["report_id"]))
    sides = {side: findings[side]["summary"] for side in ("bull", "bear") if side in findings}
    text = [
        joined([verdict, *explanation]),
        joined(levels),
        since.sentence if since else "",
        *map(joined, paragraphs),
        *(f"{WORKERS[side]}: {joined(points)}" for side, points in sides.items() if points),
        "\n".join(f"{gap['label']}: {gap['reason']}" for gap in state["gaps"]),
        state["opening"]["gap"],
    ]
    return {
        "text": "\n\n".join(filter(None, text)),
        "written_by": state["explanation"]["written_by"],
        "sources": _sources(chain([verdict], explanation, *paragraphs, *sides.values()), facts),
        "links": [
            {"label": _("Open the report"), "url": reverse("research_report", args=[state["report_id"]])}
        ],
        "choices": [] if sides else [_go_deeper(state["stock_name"])],
        "template": "agents/research/answer.html",
        "data": {
            "name": state["stock_name"],
            "report_id": state["report_id"],
            "implied_range": joined(levels[1:]),
            "since_the_last": since.sentence if since else "",
            "consensus": state["consensus"],
            "explanation": spans(explanation, facts),
            "paragraphs": [spans(paragraph, facts) for paragraph in paragraphs if paragraph],
            "sides": {side: [spans([point], facts) for point in points] for side, points in sides.items()},
            "gaps": state["gaps"],
            "warning": state["opening"]["gap"],
        },
    }


def _sources(statements: Iterable[Statement], facts: list[Fact]) -> list[dict[str, Any]]:
    cited = {id for each in statements for id in each["facts"]}
    return [
        {"pk": f"fact#{fact.id}", "title": f"{fact.label} ({fact.source}, {fact.as_of[:10]})"}
        | ({"url": fact.url} if fact.url else {})
        for fact in facts
        if fact.id in cited
    ]


def _go_deeper(name: str) -> dict[str, str]:
    return {
        "label": _("Hear both sides"),
        "message": say("Analyse {name} in depth, with the case against", name=name),
    }
