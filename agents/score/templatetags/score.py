from typing import Any

from django import template

from agents.research.models import Report
from agents.score import marking, record, wording

register = template.Library()
register.filter(wording.average)

EARLIER_CALLS_SHOWN = 5


@register.inclusion_tag("agents/score/earlier_calls.html")
def earlier_calls(report: Report) -> dict[str, Any]:
    """The investor's earlier verdicts on the report's stock, with how each turned out."""
    earlier = Report.objects.filter(user=report.user_id, symbol=report.symbol, at__lt=report.at)
    latest = earlier.defer("consensus", "findings").order_by("-at", "-created_at").distinct("at")
    calls = list(latest[:EARLIER_CALLS_SHOWN])
    if calls:
        marking.catch_up(report.user)
    return {"calls": [(call, record.by_horizon(call.marks.all())) for call in calls]}
