"""The proposal that a standing order makes. It stays within what the order's card showed."""

from decimal import Decimal
from typing import NamedTuple

from django.db import transaction
from django.db.models import Sum
from django.utils.translation import gettext as _

from accounts.models import Level, Profile
from foundation.errors import Refusal
from foundation.words import money, say, shares
from market import instruments, rules, sessions
from market.store import MarketView
from portfolio import costs
from portfolio.models import Mode
from trading import policy, proposals
from trading.models import Leg, Proposal
from trading.states import ProposalStatus
from trading.tickets import NotNow, Ticket
from watches import runs
from watches.models import StandingOrder, Watch
from watches.standing import orders, sizes
from watches.standing.terms import Step, Terms


class Placed(NamedTuple):
    proposal: Proposal
    # In the shares of the order's card.
    quantity: Decimal
    notes: list[str]

    @property
    def next_step(self) -> str:
        leg = self.proposal.legs.get()
        order = Ticket(leg.symbol, leg.side, leg.quantity, leg.limit_price).wording
        if self.proposal.pending:
            return say("A card waits for you: {order}.", order=order)
        if self.proposal.portfolio.mode == Mode.TRACKED:
            return say("Place this ticket at your broker: {order}.", order=order)
        return say("I placed the order: {order}.", order=order)


@transaction.atomic
def place(
    order: StandingOrder,
    watch: Watch,
    terms: Terms,
    part: Step,
    reason: str,
    view: MarketView,
    *,
    must_ask: bool = False,
    at_most: int | None = None,
) -> Placed:
    """`terms` are in today's shares. A Refusal leaves nothing. Needs the portfolio's lock."""
    instrument, side = instruments.get(terms.symbol or ""), terms.action.upper()
    ratio = orders.ratio(
        orders.splits_since([instrument.symbol], order.priced_at, view), terms.symbol, order.priced_at
    )
    limit, notes = _limit(terms, part, view)
    must_ask = must_ask or bool(notes)
    price = view.quote(instrument.symbol).price
    quantity = sizes.shares_for(terms, part, (limit or price) if side == costs.BUY else price, view)
    if not quantity:
        raise Refusal("under_one_share", _("That is under one share at today's price."))
    if side == costs.SELL:
        wanted = min(_left_to_sell(order, watch, terms, quantity, ratio), at_most or quantity)
        quantity = min(wanted, _free(order, instrument.symbol))
        if quantity <= 0:
            raise NotNow("shares_taken", _("Other cards or orders hold those shares, so it waits for them."))
        if quantity < wanted:
            notes.append(say("Only {shares} were free to sell.", shares=shares(quantity)))

    def decide(proposal: Proposal) -> str | None:
        if must_ask:
            return None
        return policy.STANDING if authorised(order, terms, view) else policy.rule_for(proposal)

    ticket = Ticket(instrument.symbol, side, quantity, limit)
    advice = {
        "reason": " ".join([reason, *notes]),
        "standing_order": order.pk,
        "authority": order.approval_id,
        "cuts_a_loss": terms.cuts_a_loss(part),
    }
    run_id = runs.start(order.portfolio, "follow_approval", title=ticket.wording)
    proposal = proposals.propose(
        order.portfolio,
        Proposal.Kind.TRADE,
        [ticket],
        run_id=run_id,
        origin="watch",
        advice=advice,
        decide=decide,
    )
    return Placed(proposal, quantity / ratio, notes)


def authorised(order: StandingOrder, terms: Terms, view: MarketView) -> bool:
    """Whether the investor's approval of the order stands for an order placed now."""
    exchange = costs.exchange_of(instruments.get(terms.symbol or ""))
    return (
        terms.without_asking
        and order.status == StandingOrder.Status.ACTIVE
        and order.approval is not None
        and order.approval.status == ProposalStatus.APPROVED
        and terms.ends_on is not None
        and sessions.upcoming(exchange, view.at).day <= terms.ends_on
        and Profile.objects.get(pk=order.user_id).intervention_level != Level.ADVISOR
    )


def _limit(terms: Terms, part: Step, view: MarketView) -> tuple[Decimal | None, list[str]]:
    """None leaves HAMA's own limit, which follows a fall. With a note, the investor must be asked."""
    instrument, bound = instruments.get(terms.symbol or ""), terms.limit_of(part)
    price, usual = view.quote(instrument.symbol).price, sizes.usual_limit(terms, view)
    past_the_worst = say(
        "The price of {price} is past your worst price of {worst}.",
        price=money(price, instrument.currency),
        worst=money(bound or 0, instrument.currency),
    )
    if terms.action == "buy":
        if bound and price > bound:
            raise Refusal("past_the_worst_price", past_the_worst)
        return min(usual, rules.floor_to_tick(instrument, bound or usual)), []
    if bound and price < bound:
        if terms.own_limit(part):
            raise Refusal("past_the_worst_price", past_the_worst)
        return None, [past_the_worst]
    if terms.cuts_a_loss(part) and usual >= (bound or 0):
        return None, []
    return max(usual, rules.ceil_to_tick(instrument, bound or usual)), []


def _left_to_sell(order: StandingOrder, watch: Watch, terms: Terms, quantity: int, ratio: Decimal) -> int:
    """Less what this step, and the order as a whole, have sold or are selling."""
    firings = order.firings.filter(approval=order.approval)

    def used(**which: object) -> int:
        return int(round(firings.filter(**which).aggregate(sum=Sum("quantity", default=0))["sum"] * ratio, 2))

    if terms.kind != "schedule":
        quantity -= used(watch=watch)
    return min(quantity, terms.most_shares - used()) if terms.most_shares else quantity


def _free(order: StandingOrder, symbol: str) -> int:
    """A waiting card reserves nothing, so the shares on other watches' cards are taken off here."""
    position = order.portfolio.positions.filter(symbol=symbol).first()
    waiting = Leg.objects.filter(
        proposal__portfolio=order.portfolio,
        proposal__status=ProposalStatus.PENDING,
        proposal__origin=Proposal.Origin.WATCH,
        proposal__kind=Proposal.Kind.TRADE,
        symbol=symbol,
        side=costs.SELL,
    )
    return int(position.free) - waiting.aggregate(sum=Sum("quantity", default=0))["sum"] if position else 0
