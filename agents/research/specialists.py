"""The buy and sell specialists, whose advice goes on an order's card. They never wait for a model."""

from typing import Any

from django.conf import settings
from django.utils.translation import get_language
from django.utils.translation import gettext as _

from agents.research import analyst_pool, consensus, position, reports, rewording, verdict
from agents.research.analysts.cases import reasons_for
from agents.research.findings import Findings, Notes, Subject, joined
from agents.research.labels import GRADES
from agents.research.models import Depth, Report
from agents.research.planner import STANDARD
from agents.runs.context import RunContext
from foundation.words import say
from market import store
from market.models import Instrument


def advise(instrument: Instrument, side: str, run: RunContext, period: str | None = None) -> dict[str, Any]:
    """TradingState's specialist fields, and what the card shows beside them."""
    analyst_pool.fetch(Subject(store.view(), instrument), STANDARD, settings.SOURCE_PATIENCE_SECONDS)
    subject, profile = Subject(store.view(), instrument), run.user.profile
    findings = analyst_pool.findings_on(subject, STANDARD)
    agreed = consensus.reach(subject, findings, profile, period)
    holding = None if side == "BUY" else position.measure(subject, run.portfolio, profile)
    advice: dict[str, Any] = {
        "research_result": agreed,
        "buy_score": agreed["buy_score"] if agreed and side == "BUY" else None,
        "investment_period": agreed["investment_period"] if agreed else period or "medium",
        **({} if side == "BUY" else {"holding": holding}),
    }
    if agreed:
        filed = {**findings, "opening": consensus.opening(subject, agreed)}
        advice["report_id"] = reports.file(run, subject, agreed, filed, Depth.STANDARD, Report.Occasion.ORDER)
    return advice | _words(advice, subject, findings)


def in_our_language(advice: dict[str, Any]) -> dict[str, Any]:
    """A card's advice, worded again if the investor has changed language since it was given."""
    if advice.get("language", get_language()) == get_language():
        return advice
    report = Report.objects.filter(pk=advice["report_id"]).first() if "report_id" in advice else None
    if report is None:
        return advice
    return advice | _words(advice, rewording.subject_of(report), rewording.findings_of(report).findings)


def _words(advice: dict[str, Any], subject: Subject, findings: Findings) -> dict[str, Any]:
    agreed, is_sale = advice["research_result"], "holding" in advice
    return {
        "language": get_language(),
        "buy_rationale": None if is_sale else _on_buying(agreed, findings),
        "sell_rationale": _on_selling(subject, advice["holding"], agreed) if is_sale else None,
        "best_for": joined(reasons_for(findings, 1)[:1]),
        "best_against": joined(reasons_for(findings, -1)[:1]),
        "gaps": consensus.gaps_in(findings),
    }


def _on_buying(agreed: dict[str, Any] | None, findings: Findings) -> str:
    if agreed is None:
        return _("There is too little data to score this stock.")
    score, grade = agreed["buy_score"], verdict.grade(agreed["buy_score"])
    lead = say("Buy score {score}/10: {grade}.", score=score, grade=GRADES[grade])
    return f"{lead} {joined(consensus.reasons(findings, agreed['recommendation']))}".strip()


def _on_selling(subject: Subject, holding: position.Holding | None, agreed: dict[str, Any] | None) -> str:
    notes = Notes()
    position.describe(notes, subject, holding)
    if holding and agreed:
        notes.state(position.conclusion(holding, agreed["recommendation"]))
    return joined(notes.finding()["summary"])
