"""The one approval gate. The row decides, and the graph only waits for it."""

from collections.abc import Sequence
from typing import Any
from uuid import UUID

from django.utils.translation import gettext as _
from langgraph.types import interrupt

from agents.runs import context
from agents.runs.models import Run, RunStatus
from agents.runs.outcomes import Outcome, report
from foundation.database import rows
from foundation.errors import Refusal
from portfolio import ledger
from trading import proposals
from trading.models import Proposal
from trading.tickets import Ticket

__all__ = ["Outcome", "RunStopped", "propose", "report", "wait"]


class RunStopped(Exception):
    """The run was cancelled while its graph was working."""


def propose(
    kind: str, tickets: Sequence[Ticket] = (), *, advice: dict[str, Any] | None = None, origin: str = "user"
) -> Proposal:
    """A node that is replayed after a crash gets the proposal that it made the first time."""
    run = context.current()
    with ledger.locked(run.portfolio.pk):
        # The lock makes a cancel come either before the proposal, or after it and so withdraw it.
        row = Run.objects.select_for_update(no_key=True).only("status", "dropped").get(pk=run.run_id)
        if row.status != RunStatus.RUNNING:
            raise RunStopped
        if run.request_index in row.dropped:
            raise _dropped()
        return made_already() or proposals.propose(
            run.portfolio,
            kind,
            tickets,
            run_id=run.run_id,
            run_step=run.request_index,
            origin=origin,
            advice=advice,
        )


def refuse_if_dropped() -> None:
    run = context.current()
    if rows(
        "SELECT 1 FROM agents_run WHERE id = %s AND dropped @> to_jsonb(%s)", run.run_id, run.request_index
    ):
        raise _dropped()


def _dropped() -> Refusal:
    return Refusal("dropped", _("You cancelled this request before its turn. Nothing was ordered."))


def made_already() -> Proposal | None:
    run = context.current()
    return Proposal.objects.filter(run_id=run.run_id, run_step=run.request_index, replaces=None).first()


def wait(proposal_id: UUID | str) -> Outcome:
    """Pause until the rows are settled. What a resume carries is ignored, so it cannot approve anything."""
    while not (outcome := Outcome.of(proposal_id)).settled:
        interrupt({"approval_id": str(proposal_id)})
    return outcome
