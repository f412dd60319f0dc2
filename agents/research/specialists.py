"""The buy and sell specialists, whose advice goes on an order's card. They never wait for a model."""

from typing import Any

from django.conf import settings
from django.utils.translation import gettext as _

from agents.research import analyst_pool, consensus, position, reports, verdict
from agents.research.analysts.cases import best_points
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
    advice: dict[str, Any] = {
        "research_result": agreed,
        "buy_score": None,
        "buy_rationale": None,
        "sell_rationale": None,
        "investment_period": agreed["investment_period"] if agreed else period or "medium",
        "best_for": joined(best_points(findings, 1, count=1)),
        "best_against": joined(best_points(findings, -1, count=1)),
        "gaps": consensus.gaps_in(findings),
    }
    if agreed:
        filed = {**findings, "opening": consensus.opening(subject, agreed)}
        advice["report_id"] = reports.file(run, subject, agreed, filed, Depth.STANDARD, Report.Occasion.ORDER)
    return advice | (_on_buying(agreed, findings) if side == "BUY" else _on_selling(subject, run))


def _on_buying(agreed: dict[str, Any] | None, findings: Findings) -> dict[str, Any]:
    if agreed is None:
        return {"buy_rationale": _("There is too little data to score this stock.")}
    score, grade = agreed["buy_score"], verdict.grade(agreed["buy_score"])
    lead = say("Buy score {score}/10: {grade}.", score=score, grade=GRADES[grade])
    return {
        "buy_score": score,
        "buy_rationale": f"{lead} {joined(consensus.reasons(findings, agreed['recommendation']))}".strip(),
    }


def _on_selling(subject: Subject, run: RunContext) -> dict[str, Any]:
    notes = Notes()
    holding = position.review(notes, subject, run.portfolio, run.user.profile)
    return {"sell_rationale": joined(notes.finding()["summary"]), "holding": holding}
