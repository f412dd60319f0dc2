"""Files each verdict, for its page and for scoring later."""

from typing import Any
from uuid import uuid5

from agents.research.findings import Findings, Subject
from agents.research.models import Report
from agents.runs.context import RunContext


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
