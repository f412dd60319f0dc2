"""What has become of a proposal, read from the rows and from nothing else."""

from dataclasses import dataclass
from typing import Any
from uuid import UUID

from django.utils.translation import gettext as _

from agents.runs.answers import Answer
from foundation.words import moment, money, say, shares
from market import sessions
from portfolio import costs
from portfolio.models import Mode
from trading import orders, policy, proposals
from trading.models import Order, Proposal
from trading.states import IN_FLIGHT, OrderStatus, ProposalStatus
from watches.standing import cards


@dataclass(frozen=True)
class Outcome:
    proposal: Proposal
    orders: list[Order]

    @classmethod
    def of(cls, proposal_id: UUID | str) -> "Outcome":
        """Follows any edits to the version that counts."""
        proposal = Proposal.objects.get(pk=proposal_id)
        if proposal.status in (ProposalStatus.SUPERSEDED, ProposalStatus.WITHDRAWN):
            proposal = proposals.latest_version(proposal)
        if proposal.pending:
            return cls(proposal, [])
        # One query, so that the orders and the cash that they wait for are of one moment.
        return cls(proposal, list(proposal.orders.select_related("leg", "portfolio")))

    @property
    def approved(self) -> bool:
        return self.proposal.status == ProposalStatus.APPROVED

    @property
    def executed(self) -> bool:
        return self.approved and all(order.status == OrderStatus.FILLED for order in self.orders)

    @property
    def settled(self) -> bool:
        """Decided, and with no order on its way to the broker."""
        undecided = self.proposal.status in (ProposalStatus.PENDING, ProposalStatus.SUPERSEDED)
        return not undecided and not any(map(self._on_its_way, self.orders))

    def _on_its_way(self, order: Order) -> bool:
        if order.status == OrderStatus.WAITING and order.session_day is None:
            return not orders.waits_for_sales(order, self.orders)
        return order.status in IN_FLIGHT

    def execution_result(self) -> dict[str, Any] | None:
        if self.proposal.pending:
            return None
        return {"approval_status": self.proposal.status, "orders": [orders.summary(o) for o in self.orders]}


def report(outcome: Outcome) -> Answer:
    proposal = outcome.proposal
    if outcome.approved:
        rule = [f"{policy.RULES[proposal.rule]}."] if proposal.rule else []
        text = "\n".join([*rule, *_approved_lines(outcome)])
    else:
        text = _undone(proposal)
    return {"text": text, "approval_id": str(proposal.pk)}


def _undone(proposal: Proposal) -> str:
    if proposal.pending and proposal.kind == Proposal.Kind.STRATEGY:
        return _("Here is a strategy to look over. Adopting it places no order.")
    if proposal.pending and proposal.kind == Proposal.Kind.STANDING:
        return f"{cards.title(proposal)} {_('Nothing is watched or ordered until you approve it.')}"
    if proposal.pending:
        return _("It is ready for you to look over. Nothing is ordered until you approve.")
    if proposal.status == ProposalStatus.REJECTED:
        return _("You rejected it, so nothing was done.")
    if proposal.status == ProposalStatus.EXPIRED:
        return _("It expired before a decision, so nothing was done.")
    return say("It was withdrawn, so nothing was done. {reason}", reason=proposal.reason)


def _approved_lines(outcome: Outcome) -> list[str]:
    if outcome.proposal.kind == Proposal.Kind.STRATEGY:
        return [_("The strategy is adopted. No order was placed.")]
    if outcome.proposal.kind == Proposal.Kind.STANDING:
        return [_("The standing order is set."), cards.title(outcome.proposal)]
    lines = [describe(order) for order in outcome.orders]
    if len(lines) > 1 and not outcome.executed:
        filled = sum(order.status == OrderStatus.FILLED for order in outcome.orders)
        lines.insert(
            0, say("{filled} of the plan's {count} orders have filled.", filled=filled, count=len(lines))
        )
    return lines


def describe(order: Order) -> str:
    instrument = order.instrument
    values = {"name": instrument.label, "shares": shares(order.quantity)}
    if order.status == OrderStatus.FILLED and order.average_price:
        values["price"] = money(order.average_price, instrument.currency)
        if order.side == costs.BUY:
            return say("Bought {shares} of {name} at {price}.", **values)
        return say("Sold {shares} of {name} at {price}.", **values)
    what = (
        say("Buying {shares} of {name}", **values)
        if order.side == costs.BUY
        else say("Selling {shares} of {name}", **values)
    )
    filled = say("{shares} filled.", shares=shares(order.filled_quantity)) if order.filled_quantity else ""
    return f"{what}: {_standing(order)} {filled}".strip()


def _standing(order: Order) -> str:
    if order.live and order.cancel_requested:
        return _("it is being cancelled, and can still fill until the broker confirms.")
    if order.held_by_fault:
        return f"{_('it is not sent yet, and HAMA keeps trying until the session ends.')} {order.reason}"
    if order.status == OrderStatus.WAITING and order.held_by_cap:
        return _("it waits for the sales that make room for it under your cap.")
    if order.status == OrderStatus.WAITING and order.session_day is None:
        return _("it waits for the sales that pay for it.")
    if order.status == OrderStatus.WAITING and order.session_day:
        session = sessions.on(costs.exchange_of(order.instrument), order.session_day)
        if session and session.opens > order.created_at:
            return say("it waits for the next open, {time} in Seoul.", time=moment(session.opens))
        return _("it waits for a current price.")
    if order.status == OrderStatus.OPEN and order.portfolio.mode == Mode.TRACKED:
        return _("place it at your broker, then confirm here how it filled.")
    if order.status in (OrderStatus.OPEN, OrderStatus.PARTIAL):
        limit = money(order.limit_price, order.instrument.currency)
        return say("it is open at a limit of {price}, and fills only if the price gets there.", price=limit)
    return f"{order.get_status_display()}. {order.reason}".strip()
