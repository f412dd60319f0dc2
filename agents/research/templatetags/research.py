from typing import Any

from django import template

from agents.research import specialists, valuation_range, verdict
from agents.research.labels import GRADES, PARTS, PERIODS
from agents.research.models import Recommendation, Report

register = template.Library()
register.filter("in_our_language", specialists.in_our_language)
register.filter(valuation_range.basis)

_COLOURS = {"BUY": "up", "HOLD": "flat", "SELL": "down"}


@register.filter
def worded(consensus: dict[str, Any]) -> dict[str, Any]:
    """A consensus's codes in the reader's language."""
    grade = verdict.grade(consensus["buy_score"])
    return {
        "verdict": Recommendation(consensus["recommendation"]).label,
        "colour": _COLOURS[consensus["recommendation"]],
        "grade": GRADES[grade],
        "is_unsuitable": grade == "unsuitable",
        "period": PERIODS[consensus["investment_period"]],
        "downside": float(consensus["stop_loss"]) / float(consensus["current_price"]) - 1,
        "parts": [{"label": label, "score": consensus["parts"][part]} for part, label in PARTS.items()],
    }


@register.simple_tag
def filed_report(id: str) -> Report | None:
    return Report.objects.defer("consensus", "findings").filter(pk=id).first() if id else None
