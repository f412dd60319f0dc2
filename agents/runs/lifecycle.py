"""Starting, watching and ending runs. The worker's side of it is `agents.runner`."""

import time
from typing import Any
from uuid import NAMESPACE_OID, uuid5

from django.db import connection, transaction
from django.db.models import Exists, OuterRef, Q, QuerySet
from django.utils import timezone
from django.utils.text import Truncator
from django.utils.translation import gettext as _
from procrastinate.contrib.django import app

from accounts import events
from accounts.models import User
from agents.routing import INTENTS, ROUTES
from agents.runs import buttons, stop_switch, titles
from agents.runs.models import BUSY, RUN_MOVES, Conversation, Run, RunStatus
from agents.runs.requests import Request, StopTrading
from foundation.errors import Conflict, Refusal
from foundation.words import say
from market import clock
from portfolio import ledger, portfolios
from portfolio.models import Portfolio
from trading import jobs, proposals
from trading.models import Proposal
from trading.states import ProposalStatus

MAX_MESSAGE_LENGTH = 2000
MAX_BUSY_RUNS = 100
# A user's quick runs beyond these wait with the long ones, of which each user runs so many at once.
QUICK_RUNS_AT_ONCE = 8
LONG_RUNS_AT_ONCE = 2
STOPPED = (RunStatus.CANCELLED, RunStatus.FAILED)


class TooBusy(Refusal):
    status = 429


def start(
    user: User,
    *,
    message: str = "",
    request: Request | None = None,
    choice_id: str = "",
    conversation: Conversation | None = None,
    portfolio: Portfolio | None = None,
    listed: bool = True,
) -> Run:
    """Queue a run for a message to understand, a button of an earlier answer, or a ready-made request."""
    # A stop is obeyed here and now: before the limits on runs, and outside the transaction that they undo.
    if not (request or choice_id):
        request = stop_switch.obey(user, message[:MAX_MESSAGE_LENGTH])
    return _queue(user, message, request, choice_id, conversation, portfolio, listed)


@transaction.atomic
def _queue(
    user: User,
    message: str,
    request: Request | None,
    choice_id: str,
    conversation: Conversation | None,
    portfolio: Portfolio | None,
    listed: bool,
) -> Run:
    if choice_id:
        button = buttons.find(user, choice_id)
        message, conversation = button.choice["message"], button.under.run.conversation
    message = titles.of(request) if request and not message else _checked(message)
    is_stop = isinstance(request, StopTrading)
    busy = list(user.runs.filter(status__in=BUSY).values_list("is_long", flat=True))
    if listed and not is_stop and len(busy) >= MAX_BUSY_RUNS:
        raise TooBusy(
            "too_many_runs", say("{count} of your requests are still being worked on.", count=MAX_BUSY_RUNS)
        )
    conversation = conversation or Conversation(
        user=user, title=Truncator(message).chars(80)[:80], listed=listed
    )
    conversation.save(force_insert=conversation._state.adding)
    is_crowding = listed and not is_stop and busy.count(False) >= QUICK_RUNS_AT_ONCE
    agents = [ROUTES[request.kind].agent] if request else []
    run = Run.objects.create(
        user=user,
        conversation=conversation,
        portfolio=portfolio or portfolios.active(user),
        message=message,
        request=request.model_dump(mode="json") if request else None,
        choice_id=choice_id,
        language=user.profile.language,
        intent=INTENTS[agents[0]] if agents else "",
        agents_to_call=agents,
        asked_at=clock.now(),
        is_long=is_crowding or bool(request and ROUTES[request.kind].is_long),
    )
    if run.is_long:
        queue_long(run)
    else:
        jobs.wake(run.pk)
    return run


def queue_long(run: Run) -> None:
    """A run's jobs all get the same lock, which keeps it to one worker, and its user to a few slots."""
    lock = f"long_runs:{run.user_id}:{run.pk.int % LONG_RUNS_AT_ONCE}"
    # What HAMA starts unasked, such as everybody's briefing, comes after what somebody asked for.
    priority = 0 if run.conversation.listed else -1
    app.configure_task("agents.advance_long", queue="long_runs", lock=lock, priority=priority).defer(
        run_id=str(run.pk)
    )


@transaction.atomic
def start_once(user: User, button: str, request: Request, portfolio: Portfolio | None = None) -> Run:
    """Pressing the same button again, for the same request, leads to the run that it started."""
    if not button:
        return start(user, request=request, portfolio=portfolio)
    # The second of two presses waits here for the first to commit, on the conversation's key.
    conversation, is_new = Conversation.objects.get_or_create(
        pk=uuid5(NAMESPACE_OID, f"{user.pk} {button} {request.model_dump_json()}"),
        defaults={"user": user, "title": titles.of(request)[:80]},
    )
    if not is_new:
        return conversation.runs.earliest("created_at")
    return start(user, request=request, conversation=conversation, portfolio=portfolio)


def _checked(message: str) -> str:
    message = message.strip()
    if not message:
        fault = _("The message is empty.")
    elif len(message) > MAX_MESSAGE_LENGTH:
        fault = say("A message can have up to {count:,} characters.", count=MAX_MESSAGE_LENGTH)
    elif "\0" in message:
        fault = _("Text cannot contain a NUL character.")
    else:
        return message
    raise Refusal("invalid", fault, fields={"message": [fault]})


def move(run: Run, status: RunStatus, **fields: Any) -> bool:
    """Change the run's state, unless its row has meanwhile gone somewhere that rules the move out."""
    # Stopping withdraws its proposals, and a portfolio's lock comes before a run's.
    with ledger.locked(run.portfolio_id) if status in STOPPED else transaction.atomic():
        return _move(run, status, fields)


def _move(run: Run, status: RunStatus, fields: dict[str, Any]) -> bool:
    fields["status"] = status
    if not RUN_MOVES[status]:
        fields["finished_at"] = timezone.now()
    sources = [source for source, targets in RUN_MOVES.items() if status in targets]
    if not Run.objects.filter(pk=run.pk, status__in=sources).update(**fields):
        return False
    for field, value in fields.items():
        setattr(run, field, value)
    if status in STOPPED:
        for proposal in Proposal.objects.filter(run_id=run.pk, replaces=None):
            proposals.withdraw(proposal, _("The request behind it was stopped."))
    if status != RunStatus.RUNNING:
        event = "run.finished" if run.finished else "run.progress"
        events.record(run.user_id, event, run_id=run.pk, conversation_id=run.conversation_id, status=status)
    return True


def cancel(run: Run) -> Run:
    """Withdraws a pending proposal. Orders that are already approved are cancelled as orders."""
    move(run, RunStatus.CANCELLED)
    run.refresh_from_db()
    if run.status != RunStatus.CANCELLED:
        raise Conflict("run_finished", _("This request has already finished."))
    return run


def needing_the_worker() -> QuerySet[Run]:
    """Unfinished runs, other than those that wait for their investor."""
    asking = Proposal.objects.filter(run_id=OuterRef("pk"), status=ProposalStatus.PENDING)
    return Run.objects.filter(Q(status__in=BUSY) | Q(~Exists(asking), status=RunStatus.WAITING))


def wait(run: Run, seconds: float) -> Run:
    """Hold until the run has ended or needs the investor."""
    deadline, pause = time.monotonic() + seconds, 0.01
    while needing_the_worker().filter(pk=run.pk).exists() and (left := deadline - time.monotonic()) > 0:
        # A waiting request must not keep one of the pool's connections from those that work.
        connection.close()
        time.sleep(min(pause, left))
        pause = min(pause * 1.2, 0.5)
    run.refresh_from_db()
    return run
