"""Talking about an order that is already proposed: change it, take it back, or see it again."""

from django.urls import reverse
from django.utils.translation import gettext as _

from accounts.errors import Refusal
from agents import outcomes, recall
from agents.answers import Answer
from agents.context import RunContext
from agents.requests import Cancel, EditOrder, ShowApprovals
from market.words import say
from trading import decisions, execution
from trading.models import Proposal
from trading.states import LIVE, ProposalStatus


def edit(request: EditOrder, run: RunContext) -> Answer:
    proposal = recall.pending_proposal(recall.earlier_runs(run))
    if proposal is None or proposal.kind != Proposal.Kind.TRADE:
        raise Refusal("nothing_to_edit", _("No order in this conversation is waiting for your decision."))
    leg = proposal.legs.get()
    quantity = leg.quantity if request.quantity is None else request.quantity
    edited = decisions.edit(proposal, [decisions.Change(leg.symbol, quantity, request.limit_price)])
    text = _("Changed. Nothing is ordered until you approve the new card.")
    return {"text": text, "approval_id": str(edited.pk), "symbol": leg.symbol}


def cancel(request: Cancel, run: RunContext) -> Answer:
    targets = _undoable(run, request.symbol)
    if not targets:
        return {"text": _("There is no pending proposal or open order to cancel.")}
    if not request.everything:
        talked_about = {earlier.pk for earlier in recall.earlier_runs(run)}
        targets = [proposal for proposal in targets if proposal.run_id in talked_about][:1] or targets
        if len(targets) > 1:
            return _ask_which(request, len(targets))
    return {"text": "\n".join(line for proposal in targets for line in _take_back(proposal, request.symbol))}


def _undoable(run: RunContext, symbol: str | None) -> list[Proposal]:
    """Newest first."""
    pending = run.user.proposals.filter(
        status=ProposalStatus.PENDING, **({"legs__symbol": symbol} if symbol else {})
    )
    under_way = run.user.proposals.filter(
        orders__status__in=LIVE, **({"orders__leg__symbol": symbol} if symbol else {})
    )
    return sorted({*pending, *under_way}, key=lambda proposal: proposal.recorded_at, reverse=True)


def _ask_which(request: Cancel, count: int) -> Answer:
    label = _("Cancel them all")
    everything = Cancel(symbol=request.symbol, everything=True).model_dump(mode="json")
    return {
        "text": say("{count} proposals or orders are open. Which one should be cancelled?", count=count),
        "choices": [{"label": label, "message": label, "request": everything}],
        "links": [
            {"label": _("See the approvals"), "url": reverse("approvals")},
            {"label": _("See the orders"), "url": reverse("orders")},
        ],
    }


def _take_back(proposal: Proposal, symbol: str | None) -> list[str]:
    if proposal.pending:
        decisions.reject(proposal)
        return [_("The proposal is dropped. Nothing was ordered.")]
    # Purchases first: one that waits for a sale would otherwise be denied along with it.
    live = proposal.orders.filter(status__in=LIVE, **({"leg__symbol": symbol} if symbol else {})).order_by(
        "-pk"
    )
    cancelled = [execution.cancel(order) for order in live]
    still_live = [_("The broker has yet to confirm the cancel.")] if any(o.live for o in cancelled) else []
    return [*map(outcomes.describe, cancelled), *still_live]


def show_approvals(request: ShowApprovals, run: RunContext) -> Answer:
    pending = run.user.proposals.filter(status=ProposalStatus.PENDING).order_by("recorded_at")
    proposal = recall.pending_proposal(recall.earlier_runs(run)) or pending.last()
    if proposal is None:
        return {"text": _("Nothing is waiting for your approval.")}
    return {
        "text": _("To approve, press the button on the card. Typed words never place an order."),
        "approval_id": str(proposal.pk),
        "links": [{"label": _("See the approvals"), "url": reverse("approvals")}],
    }
