"""Talking about an order that is already proposed: change it, or see it again."""

from django.urls import reverse
from django.utils.translation import gettext as _

from agents.chat import recall
from agents.planning.choices import confirmation
from agents.runs.answers import Answer
from agents.runs.context import RunContext
from agents.runs.requests import EditOrder, Order, ShowApprovals
from agents.trade import sizing
from agents.trade.suggestions import as_choices
from foundation.errors import Refusal
from foundation.words import say
from market import refresh, store
from portfolio import costs
from trading import decisions, proposals
from trading.models import Leg, Proposal
from trading.states import ProposalStatus
from trading.tickets import Ticket


def edit(request: EditOrder, run: RunContext) -> Answer:
    proposal = _card(request, run)
    if proposal is None or not proposal.pending or proposal.kind != Proposal.Kind.TRADE:
        raise Refusal("nothing_to_edit", _("No order in this conversation is waiting for your decision."))
    leg = proposal.legs.get()
    refresh.ensure([leg.symbol, store.USD_KRW])
    limit = request.limit_price
    if request.at_market:
        limit = costs.default_limit(leg.instrument, leg.side, store.view())
    of_this_card = request.model_copy(update={"approval_id": str(proposal.pk), "origin": "user"})
    try:
        quantity = _quantity(request, leg)
        if request.origin == "model":
            wanted = Ticket(leg.symbol, leg.side, quantity, limit or leg.limit_price).wording
            return confirmation(say("Shall I change the card to this? {order}", order=wanted), of_this_card)
        edited = decisions.edit(proposal, [decisions.Change(leg.symbol, quantity, limit)])
    except Refusal as refusal:
        text = f"{refusal.detail} {_('The card is unchanged, and still waits for you.')}"
        return {"text": text, "choices": as_choices(refusal, of_this_card)}
    text = _("Changed. Nothing is ordered until you approve the new card.")
    return {"text": text, "approval_id": str(edited.pk), "symbol": leg.symbol}


def _card(request: EditOrder, run: RunContext) -> Proposal | None:
    if request.approval_id:
        return proposals.latest_version(run.user.proposals.get(pk=request.approval_id))
    terms = {"legs__symbol": request.symbol, "legs__side": request.side}
    return recall.pending_proposal(
        recall.earlier_runs(run), **{field: value for field, value in terms.items() if value}
    )


def _quantity(request: EditOrder, leg: Leg) -> int:
    if request.fraction is not None and leg.side == costs.BUY:
        return int(leg.quantity * request.fraction)
    if request.quantity is None and request.amount is None and request.fraction is None:
        return leg.quantity
    size = request.model_dump(include={"quantity", "amount", "amount_currency", "fraction", "limit_price"})
    order = Order.model_validate(size | {"symbol": leg.symbol, "side": leg.side})
    return sizing.quantity_for(order, leg.proposal.portfolio, store.view())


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
