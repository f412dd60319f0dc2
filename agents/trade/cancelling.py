"""Taking back a proposal or its orders in chat. Where it is not plain which is meant, the investor picks."""

from typing import Any

from django.urls import reverse
from django.utils.translation import gettext as _

from agents import outcomes, recall, runs
from agents.answers import Answer
from agents.context import RunContext
from agents.models import Run, RunStatus
from agents.requests import Cancel
from market.words import say
from trading import decisions, execution
from trading.models import Proposal
from trading.states import LIVE, ProposalStatus
from trading.tickets import Ticket

MOST_CHOICES = 5


def cancel(request: Cancel, run: RunContext) -> Answer:
    earlier = recall.earlier_runs(run)
    if _overtook(earlier) and not request.everything:
        return {"text": _("I stopped your last request. Nothing was ordered.")}
    undoable = _undoable(run, request.symbol)
    talked_about = recall.proposals(earlier)
    latest = (talked_about.filter(legs__symbol=request.symbol) if request.symbol else talked_about).last()

    if meant := _meant(request, undoable, latest, earlier):
        return {"text": "\n".join(line for each in meant for line in _take_back(each, request.symbol))}
    over = latest.orders.exclude(status__in=LIVE) if latest else []
    lines = [outcomes.describe(order) for order in over]
    if not undoable:
        return {"text": "\n".join([*lines, _("There is no pending proposal or open order to cancel.")])}
    return {
        "text": "\n".join([*lines, _("I have cancelled nothing yet. Which of these do you mean?")]),
        "choices": _choices(undoable, request.symbol),
        "links": [
            {"label": _("See the approvals"), "url": reverse("approvals")},
            {"label": _("See the orders"), "url": reverse("orders")},
        ],
    }


def _overtook(earlier: list[Run]) -> bool:
    """Stop the message before, if it is still at work and has proposed nothing."""
    made = recall.proposals(earlier[:1])
    if not earlier or not earlier[0].busy or made.exists():
        return False
    # It may have proposed in the meantime, and Pilot approved.
    return runs.move(earlier[0], RunStatus.CANCELLED) and not made.filter(orders__isnull=False).exists()


def _undoable(run: RunContext, symbol: str | None) -> list[Proposal]:
    """Newest first."""
    pending = run.user.proposals.filter(
        status=ProposalStatus.PENDING, **({"legs__symbol": symbol} if symbol else {})
    )
    under_way = run.user.proposals.filter(
        orders__status__in=LIVE, **({"orders__leg__symbol": symbol} if symbol else {})
    )
    return sorted({*pending, *under_way}, key=lambda proposal: proposal.recorded_at, reverse=True)


def _meant(
    request: Cancel, undoable: list[Proposal], latest: Proposal | None, earlier: list[Run]
) -> list[Proposal]:
    if request.approval_id:
        return [proposal for proposal in undoable if str(proposal.pk) == request.approval_id]
    if request.everything:
        return undoable
    if latest is None:
        return undoable if len(undoable) == 1 and (request.symbol or not earlier) else []
    subject = request.symbol or recall.memory(earlier).symbol
    moved_on = latest.kind == Proposal.Kind.TRADE and subject not in (None, latest.legs.get().symbol)
    return [latest] if latest in undoable and not moved_on else []


def _choices(undoable: list[Proposal], symbol: str | None) -> list[dict[str, Any]]:
    buttons = {
        say("Cancel: {what}", what=_wording(proposal)): Cancel(symbol=symbol, approval_id=str(proposal.pk))
        for proposal in undoable[:MOST_CHOICES]
    }
    if len(undoable) > 1:
        buttons[_("Cancel them all")] = Cancel(symbol=symbol, everything=True)
    return [
        {"label": label, "message": label, "request": request.model_dump(mode="json")}
        for label, request in buttons.items()
    ]


def _wording(proposal: Proposal) -> str:
    what = proposal.get_kind_display()
    if proposal.kind == Proposal.Kind.TRADE:
        leg = proposal.legs.get()
        what = Ticket(leg.symbol, leg.side, leg.quantity, leg.limit_price).wording
    return f"{what} · {proposal.portfolio.name}"


def _take_back(proposal: Proposal, symbol: str | None) -> list[str]:
    if proposal.pending:
        decisions.reject(proposal)
        return [f"{_('The proposal is dropped. Nothing was ordered.')} ({_wording(proposal)})"]
    cancelled = execution.cancel_together(proposal, symbol)
    if not cancelled:
        return [outcomes.describe(order) for order in proposal.orders.all()]
    still_live = [_("The broker has yet to confirm the cancel.")] if any(o.live for o in cancelled) else []
    return [*map(outcomes.describe, cancelled), *still_live]
