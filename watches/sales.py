"""The sale that a stop or target prepares. A stop stands until its shares are gone."""

from collections import defaultdict
from datetime import datetime
from decimal import Decimal
from typing import NamedTuple
from uuid import UUID

from django.db import transaction
from django.db.models import Exists, OuterRef, Q
from django.utils.translation import gettext as _

from foundation.errors import Refusal
from foundation.words import money, say, shares
from market import clock, rules, sessions, store
from market.store import MarketView, Quote
from portfolio import costs, ledger
from portfolio.models import Mode
from portfolio.restrictions.models import Kind, Restriction
from trading import execution, halt, policy, proposals
from trading.models import Order, Proposal
from trading.states import LIVE, OrderStatus, ProposalStatus
from watches import alerts, rounds, runs, watches
from watches.models import Firing, Obstacle, StandingOrder, Watch
from watches.standing import following, placing
from watches.standing import orders as standing_orders


class Sale(NamedTuple):
    run_id: UUID | None
    # What the investor must know besides: shares that it leaves unsold, and why.
    notes: list[str]


def start(fired: list[Watch], quote: Quote, reason: str) -> Sale:
    """Prepare a sale of the covered shares that are free. Needs the portfolio's lock."""
    first, run_id, notes = fired[0], None, []
    portfolio = first.protects
    assert portfolio
    earlier = _overtake(fired)
    position = portfolio.positions.get(symbol=first.symbol)
    covered, part = divmod(watches.shares_covered(fired, position.quantity), 1)
    open_sales = portfolio.orders.filter(status__in=LIVE, leg__symbol=first.symbol, reserved_shares__gt=0)
    on_their_way = [
        order
        for order in open_sales.select_related("leg", "proposal")
        if order.proposal.run_id in earlier
        or (order.proposal.origin != Proposal.Origin.WATCH and order.limit_price <= quote.price)
    ]
    # Those take the watched shares first, so selling as many again would sell others.
    unclaimed = covered - sum((order.reserved_shares for order in on_their_way), Decimal(0))
    quantity = max(int(min(position.free, unclaimed)), 0)
    if quantity < covered:
        notes.append(
            say(
                "An open sale already holds {shares}, so I prepared no sale of those. "
                "If its limit is out of reach, cancel it and sell again.",
                shares=shares(covered - quantity),
            )
        )
        for watch in fired:
            watch.awaits.set(open_sales if quantity == int(position.free) else on_their_way)
    if part:
        notes.append(
            say(
                "Only whole shares sell here, so sell the remaining {shares} at your broker.",
                shares=shares(part),
            )
        )
    if quantity:
        ending = [_("If you reject this sale, the stop ends.")] if first.below else []
        reason = " ".join([reason, *notes, *ending])
        run_id = _place_as_authorised(fired, quantity, reason, notes) or runs.start(
            portfolio,
            "order",
            symbol=first.symbol,
            side=costs.SELL,
            quantity=quantity,
            limit_price=_floor(fired, quote),
            origin="watch",
            reason=reason,
        )
    if covered:
        Watch.objects.filter(pk__in=[watch.pk for watch in fired]).update(
            status=Watch.Status.SELLING, run=run_id
        )
    return Sale(run_id, notes)


def authority(fired: list[Watch]) -> StandingOrder | None:
    """The standing order that lets one of these stops sell without asking."""
    stops = [watch for watch in fired if watch.below]
    return StandingOrder.objects.filter(stop__in=stops, status=StandingOrder.Status.ACTIVE).first()


def _place_as_authorised(fired: list[Watch], quantity: int, reason: str, notes: list[str]) -> UUID | None:
    """None where there is no authority, or it does not reach, so that the sale goes the usual way."""
    if (order := authority(fired)) is None or order.stop is None:
        return None
    view = store.view()
    terms = standing_orders.as_of_now([order], view)[order.pk]
    try:
        placed = placing.place(order, order.stop, terms, terms, reason, view, at_most=quantity)
    except Refusal:
        return None
    notes += [*placed.notes, placed.next_step]
    order.firings.create(
        watch=order.stop,
        approval=order.approval,
        occasion=str(placed.proposal.pk),
        at=view.at,
        outcome=Firing.Outcome.PREPARED,
        text=placed.next_step,
        run_id=placed.proposal.run_id,
        quantity=placed.quantity,
        open=True,
    )
    return placed.proposal.run_id


def _floor(fired: list[Watch], quote: Quote) -> Decimal | None:
    """A target that holds is sold at that target or better."""
    target, instrument = max(watch.above or Decimal(0) for watch in fired), fired[0].instrument
    if not target or quote.price < target:
        return None
    return max(
        rules.ceil_to_tick(instrument, target), costs.default_limit(instrument, costs.SELL, store.view())
    )


def _overtake(fired: list[Watch]) -> set[UUID | None]:
    """Withdraw older cards for the same shares. Gives the runs that were to sell them."""
    first, lots = fired[0], {watch.purchase_id for watch in fired}
    selling = Watch.objects.filter(protects=first.protects, symbol=first.symbol, status=Watch.Status.SELLING)
    others = [watch for watch in selling.exclude(run=None) if watch.purchase_id in lots]
    for other in others:
        assert other.run_id
        if not Order.objects.filter(proposal__run_id=other.run_id).exists():
            runs.cancel(other.run_id)
            _settle([other], stands=bool(other.below))
    return {other.run_id for other in others}


def follow() -> None:
    """See each prepared sale to its end."""
    _take_back_those_out_of_reach(store.view())
    following.follow()
    under_way = Order.objects.filter(status__in=LIVE, proposal__run_id=OuterRef("run_id"))
    over = (
        Watch.objects.filter(Q(run=None) | Q(run__finished_at__isnull=False), status=Watch.Status.SELLING)
        .exclude(Exists(under_way))
        .exclude(awaits__status__in=LIVE)
    )
    together = defaultdict(list)
    for watch in over:
        together[watch.user_id, watch.protects_id, watch.symbol, watch.reached_at, watch.run_id].append(
            watch.pk
        )
    for (user_id, portfolio_id, *_rest), ids in together.items():
        assert portfolio_id
        with rounds.isolated(user_id):
            watches.follow_holdings(Watch.objects.get(pk=ids[0]).user)
            with ledger.locked(portfolio_id) as portfolio, alerts.in_language_of(portfolio.user):
                if fired := list(over.filter(pk__in=ids)):
                    _conclude(fired)


def _take_back_those_out_of_reach(view: MarketView) -> None:
    """A stop's order that rests over the price, at a limit of HAMA's, protects nothing."""
    stops = Watch.objects.filter(status=Watch.Status.SELLING, below__isnull=False)
    of_a_stop = Q(proposal__run_id__in=stops.values("run")) | Q(proposal__advice__cuts_a_loss=True)
    # A limit that the investor typed is theirs to keep. A worst price only bounds what HAMA may do unasked.
    ours = Q(leg__limit_was_named=False) | Q(proposal__rule=policy.STANDING)
    resting = Order.objects.filter(
        of_a_stop, ours, status__in=(OrderStatus.OPEN, OrderStatus.PARTIAL), cancel_requested=False
    ).exclude(portfolio__mode=Mode.TRACKED)
    orders = list(resting.select_related("leg", "proposal"))
    quotes = view.quotes({order.symbol for order in orders})
    for order in orders:
        quote = quotes.get(order.symbol)
        if quote and not quote.stale and quote.price < order.limit_price:
            with rounds.isolated(order.proposal.user_id):
                behind = Q(run=order.proposal.run_id) | Q(firings__run=order.proposal.run_id)
                Watch.objects.filter(behind).update(obstacle=Obstacle.OUT_OF_REACH)
                execution.cancel_together(order.proposal)


def _conclude(fired: list[Watch]) -> None:
    watch = fired[0]
    assert watch.protects
    first = watch.user.proposals.filter(run_id=watch.run_id, replaces=None).first() if watch.run_id else None
    proposal = first and proposals.latest_version(first)
    orders = [*(proposal.orders.all() if proposal else ()), *watch.awaits.all()]
    rejected = proposal and proposal.status == ProposalStatus.REJECTED
    approved = not watch.run_id or (proposal and proposal.status == ProposalStatus.APPROVED)
    sold = approved and all(order.status == OrderStatus.FILLED for order in orders)
    left = int(watches.shares_covered(fired, watch.protects.positions.get(symbol=watch.symbol).quantity))
    # An investor who has just rejected the sale knows already.
    if rejected or not left or (sold and not watch.below):
        _settle(fired, stands=False)
        return
    lapsed = (proposal and proposal.status == ProposalStatus.EXPIRED) or any(
        order.status == OrderStatus.EXPIRED for order in orders
    )
    at_once = lapsed or sold or watch.obstacle == Obstacle.OUT_OF_REACH or halt.reason(watch.user_id)
    # After a refusal or a cancel, another try in the same session would only meet the same.
    exchange, now = costs.exchange_of(watch.instrument), clock.now()
    again = sessions.upcoming(exchange, now).opens if at_once else sessions.next_open(exchange, now)
    why = watch.run.answers[-1]["text"] if watch.run and watch.run.answers and not proposal else ""
    _settle(fired, stands=bool(watch.below), rests_until=again)
    _tell_unsold(fired, why)


def _settle(fired: list[Watch], stands: bool, rests_until: datetime | None = None) -> None:
    rows = Watch.objects.filter(pk__in=[watch.pk for watch in fired])
    Watch.awaits.through.objects.filter(watch__in=rows).delete()
    if stands:
        rows.update(status=Watch.Status.ACTIVE, since=clock.now(), rests_until=rests_until, obstacle="")
    else:
        rows.update(status=Watch.Status.FIRED)


def _tell_unsold(fired: list[Watch], why: str) -> None:
    watch = fired[0]
    stop, instrument = _stop_over(fired), watch.instrument
    if stop:
        text = say(
            "Not all of {name} was sold. Your stop of {price} is still watched.",
            name=instrument.label,
            price=money(stop, instrument.currency),
        )
    else:
        text = say(
            "The sale of {name} did not go through, so nothing protects that holding now.",
            name=instrument.label,
        )
    kind = "unsold" if stop else "unprotected"
    alerts.tell(watch.user, kind, f"{text} {why}".strip(), watch_id=watch.pk, symbol=watch.symbol)


def _stop_over(fired: list[Watch]) -> Decimal | None:
    """The highest stop that still stands, if all of their shares have one."""
    active = Watch.objects.filter(
        protects=fired[0].protects, symbol=fired[0].symbol, status=Watch.Status.ACTIVE
    )
    stops: dict[int | None, Decimal | None] = dict(
        active.exclude(below=None).values_list("purchase", "below")
    )
    over_each = [stops.get(watch.purchase_id) or stops.get(None) for watch in fired]
    return max(filter(None, over_each)) if all(over_each) else None


def tell_of_bans() -> None:
    """A stop on a stock that has since been set as never to sell cannot act. Its investor hears so once."""
    ban = Restriction.objects.filter(user=OuterRef("user"), kind=Kind.NEVER_SELL, target=OuterRef("symbol"))
    active = Watch.objects.filter(status=Watch.Status.ACTIVE, protects__isnull=False)
    active.filter(~Exists(ban), obstacle=Obstacle.NEVER_SELL).update(obstacle="")
    untold = active.filter(Exists(ban), obstacle="")
    for watch in untold.distinct("user", "symbol"):
        with rounds.isolated(watch.user_id), transaction.atomic(), alerts.in_language_of(watch.user):
            if untold.filter(user=watch.user, symbol=watch.symbol).update(obstacle=Obstacle.NEVER_SELL):
                text = say(
                    "You set {name} as never to sell, so its stop and target cannot act.",
                    name=watch.instrument.label,
                )
                alerts.tell(watch.user, "unprotected", text, watch_id=watch.pk, symbol=watch.symbol)
