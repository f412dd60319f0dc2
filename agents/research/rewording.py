"""A filed report in the reader's present language.

The analysts read the market again as of the report's moment. The verdict stays as it was given, and so do
the words of any finding that no longer comes out the same.
"""

from typing import NamedTuple

from agents.research import analyst_pool, consensus
from agents.research.analysts import bear, bull, insight
from agents.research.findings import Finding, Findings, Subject, facts_of
from agents.research.models import Report
from agents.research.verdict import out_of_ten
from foundation.words import in_korean
from llm.direction import HANGUL
from market import instruments, store


class Worded(NamedTuple):
    findings: Findings
    # Some of it is still in the language that it was written in.
    is_mixed: bool = False


def subject_of(report: Report) -> Subject:
    return Subject(store.view(report.at), instruments.get(report.symbol))


def is_in_our_language(report: Report) -> bool:
    """Told by a label of HAMA's own, since a name or a headline can be in either language."""
    label = next(fact.label for fact in facts_of([report.findings["opening"]]) if fact.id == "buy_score")
    return bool(HANGUL.search(label)) == in_korean()


def findings_of(report: Report) -> Worded:
    filed: dict[str, Finding] = report.findings
    if is_in_our_language(report):
        return Worded(filed)
    subject = subject_of(report)
    if not subject.view.quotes([report.symbol]):
        return Worded(filed, is_mixed=True)
    workers = [worker for worker in analyst_pool.ANALYSTS if worker in filed]
    again = analyst_pool.findings_for_a_page(subject, workers)
    same = {worker: each for worker, each in again.items() if _agree(each, filed[worker])}
    findings = filed | same
    if "insight" in filed and filed["insight"]["details"]:
        described = insight.describe(subject, filed["insight"]["details"])
        findings["insight"] = insight.concluded(described, report.recommendation)
    for side, argue in (("bull", bull.argue), ("bear", bear.argue)):
        if side in filed:
            findings[side] = argue(findings)
    findings["explanation"] = consensus.explanation(findings, report.recommendation)
    findings["opening"] = consensus.opening(subject, report.consensus)
    return Worded(findings, is_mixed=len(same) < len(workers))


def _agree(again: Finding, filed: Finding) -> bool:
    """To the mark out of ten: on the live market, a past moment's price is known only roughly."""
    marks = (None if each["score"] is None else out_of_ten(each["score"]) for each in (again, filed))
    return len(set(marks)) == 1
