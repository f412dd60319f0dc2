"""Orders that were asked for and have no card yet: still being prepared, or queued behind another card."""

from dataclasses import dataclass

from django.db.models import Q

from agents.chat import dialogue
from agents.runs import lifecycle
from agents.runs.context import RunContext
from agents.runs.models import UNFINISHED, Run, RunStatus
from agents.runs.requests import Cancel, Order, Rebalance, Request, Strategy
from portfolio import ledger
from trading.models import Proposal


@dataclass(frozen=True)
class Upcoming:
    run: Run
    # By their place in the run.
    requests: dict[int, Request]


def covered_by(cancel: Cancel, context: RunContext) -> list[Upcoming]:
    """Newest first. Cancelling everything also wakes the runs that wait in other conversations."""
    near = Q(conversation_id=context.conversation_id)
    unfinished = context.user.runs.filter(
        near | Q(status=RunStatus.WAITING) if cancel.everything else near,
        status__in=UNFINISHED,
        created_at__lt=Run.objects.filter(pk=context.run_id).values("created_at"),
    )
    found = (Upcoming(run, _covered(cancel, run)) for run in unfinished.order_by("-created_at"))
    return [each for each in found if each.requests]


def drop(upcoming: Upcoming) -> list[Request]:
    """Those that were caught in time. The gate takes the same locks before it proposes."""
    with ledger.locked(upcoming.run.portfolio_id):
        return _drop(upcoming)


def _drop(upcoming: Upcoming) -> list[Request]:
    run = Run.objects.select_for_update(no_key=True).get(pk=upcoming.run.pk)
    if not upcoming.run.requests:
        # It had not been read, so its requests had no places, and it stops as a whole.
        stopped = not _proposed_steps(run) and lifecycle.move(run, RunStatus.CANCELLED)
        return list(upcoming.requests.values()) if stopped else []
    steps = sorted(upcoming.requests.keys() - _proposed_steps(run))
    run.dropped += steps
    run.save(update_fields=["dropped"])
    return [upcoming.requests[step] for step in steps]


def _covered(cancel: Cancel, run: Run) -> dict[int, Request]:
    asked = dialogue.asked_in(run)
    over = {*range(len(run.answers)), *run.dropped, *_proposed_steps(run)}
    return {step: each for step, each in enumerate(asked) if step not in over and _covers(cancel, each)}


def _covers(cancel: Cancel, request: Request) -> bool:
    if isinstance(request, Order):
        return cancel.covers(request.symbol, request.side)
    if cancel.symbol or cancel.side:
        return False
    return isinstance(request, Rebalance) or (isinstance(request, Strategy) and not cancel.only_orders)


def _proposed_steps(run: Run) -> set[int | None]:
    return set(Proposal.objects.filter(run_id=run.pk).values_list("run_step", flat=True))
