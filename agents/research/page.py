"""A filed report, arranged for its page. It shows the market as it stood then."""

from typing import Any

from agents.research import chart, consensus
from agents.research.analysts.cases import best_points
from agents.research.findings import Finding, Findings, Statement, facts_of, spans
from agents.research.labels import WORKERS
from agents.research.models import Report
from llm.facts import Fact
from market import instruments, store

EVIDENCE = ("technical", "data", "trading_flow", "information", "macro")


def content(report: Report) -> dict[str, Any]:
    findings: Findings = report.findings
    facts = facts_of(findings.values())

    def listed(statements: list[Statement]) -> list[list[dict[str, Any]]]:
        return [spans([each], facts) for each in statements]

    def case(side: str, sign: int) -> list[Statement]:
        return findings[side]["summary"] if side in findings else best_points(findings, sign)

    explanation = findings["explanation"]["summary"] if "explanation" in findings else []
    news = facts_of([findings["information"]]) if "information" in findings else []
    headlines = [fact for fact in news if fact.value is None]
    return {
        "report": report,
        "instrument": instruments.get(report.symbol),
        "consensus": report.consensus,
        "explanation": spans(explanation, facts),
        "chart": chart.draw(store.view(report.at), report),
        "sides": {"bull": listed(case("bull", 1)), "bear": listed(case("bear", -1))},
        "insight": spans(findings["insight"]["summary"], facts) if "insight" in findings else [],
        "evidence": [
            {
                "title": WORKERS[worker],
                "gap": findings[worker]["gap"],
                "sentences": listed(_everything_in(findings[worker], headlines)),
                "quoted": headlines if worker == "information" else [],
            }
            for worker in EVIDENCE
            if worker in findings
        ],
        "gaps": consensus.gaps_in(findings),
        "warning": findings["opening"]["gap"],
        "by_model": any(finding["written_by"] == "model" for finding in findings.values()),
        "sources": sorted({fact.source for fact in facts if fact.value is not None}),
    }


def _everything_in(finding: Finding, headlines: list[Fact]) -> list[Statement]:
    """Each sentence once, less those that only repeat a headline."""
    quoted = {fact.id for fact in headlines}
    points = [point for point in finding["points"] if quoted.isdisjoint(point["facts"])]
    statements = [*finding["summary"], *points, *finding.get("factors", [])]
    return list({each["text"]: each for each in statements}.values())
