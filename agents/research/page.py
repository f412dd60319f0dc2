"""A filed report, arranged for its page. It shows the market as it stood then."""

from typing import Any

from django.core.cache import cache
from django.utils.translation import get_language
from django.utils.translation import gettext as _

from agents.research import changes, chart, consensus, rewording, turning
from agents.research.analysts.cases import reasons_for
from agents.research.findings import Finding, Statement, Subject, facts_of, spans
from agents.research.labels import WORKERS
from agents.research.models import Report
from agents.research.sections import company, events, valuation
from agents.research.sections.section import Section
from llm.facts import Fact
from market.models import Instrument
from market.provenance import source_name

EVIDENCE = ("technical", "data", "trading_flow", "information", "macro")
SECTIONS_KEPT_SECONDS = 600


def content(report: Report, *, as_written: bool = False) -> dict[str, Any]:
    findings, is_mixed = rewording.Worded(report.findings) if as_written else rewording.findings_of(report)
    facts, subject = facts_of(findings.values()), rewording.subject_of(report)

    def listed(statements: list[Statement]) -> list[list[dict[str, Any]]]:
        return [spans([each], facts) for each in statements]

    def case(side: str, sign: int) -> list[Statement]:
        return findings[side]["summary"] if side in findings else reasons_for(findings, sign)

    explanation = findings.get("explanation") or consensus.explanation(findings, report.recommendation)
    news = facts_of([findings["information"]]) if "information" in findings else []
    headlines = list({fact.label: fact for fact in news if fact.value is None}.values())
    sections, since = _kept_sections(report, subject), changes.since_the_last(report)
    stories = changes.stories_between(since.earlier, report) if since else []
    sources = {fact.source for fact in facts if fact.value is not None} | {
        source_name(source["source"])
        for each in sections
        for part in each.results
        for source in part["sources"]
    }
    return {
        "report": report,
        "instrument": subject.instrument,
        "consensus": report.consensus,
        "implied_range": consensus.implied_range(report.symbol, report.consensus),
        "explanation": spans(explanation["summary"], facts),
        "latest_results": spans(consensus.latest_results(findings, explanation["summary"]), facts),
        "chart": chart.draw(subject.view, report),
        "since": since,
        "new_stories": events.stories(subject, stories, _("New since then")),
        "sections": sections,
        "sides": {"bull": listed(case("bull", 1)), "bear": listed(case("bear", -1))},
        "thresholds": turning.thresholds(report),
        "conditions": turning.conditions(report),
        "insight": spans(findings["insight"]["summary"], facts) if "insight" in findings else [],
        "evidence": [
            {
                "title": WORKERS[worker],
                "gap": findings[worker]["gap"],
                "sentences": listed(_everything_in(findings[worker], news)),
                "quoted": headlines if worker == "information" else [],
            }
            for worker in EVIDENCE
            if worker in findings
        ],
        "gaps": consensus.gaps_in(findings),
        "warning": findings["opening"]["gap"],
        "is_reworded": findings is not report.findings,
        "is_mixed": is_mixed,
        "by_model": any(finding["written_by"] == "model" for finding in findings.values()),
        "sources": sorted(sources),
    }


def _kept_sections(report: Report, subject: Subject) -> list[Section]:
    """They take a dozen queries, and change only when the store learns more of that past moment."""
    key = f"report-sections:{report.pk}:{get_language()}"
    return cache.get_or_set(key, lambda: _sections(subject), SECTIONS_KEPT_SECONDS) or []


def _sections(subject: Subject) -> list[Section]:
    if not subject.view.quotes([subject.symbol]):
        return []
    is_company = subject.instrument.type == Instrument.Type.STOCK
    of_a_company = [company.results, valuation.valuation] if is_company else []
    return [write(subject) for write in (company.business, *of_a_company, events.moves, events.coming)]


def _everything_in(finding: Finding, news: list[Fact]) -> list[Statement]:
    """Each sentence once, less those that only repeat a headline."""
    quoted = {fact.id for fact in news if fact.value is None}
    points = [point for point in finding["points"] if quoted.isdisjoint(point["facts"])]
    statements = [*finding["summary"], *points, *finding.get("unscored", []), *finding.get("factors", [])]
    return list({each["text"]: each for each in statements}.values())
