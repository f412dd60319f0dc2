"""Taking a portfolio's orders as far as they can go now. Brokers are called between transactions."""

import logging
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from datetime import date, timedelta
from decimal import Decimal

from django.db.models import Q, QuerySet
from django.utils import translation
from django.utils.translation import gettext as _

from foundation.database import Lock, exclusively, unless_locked
from foundation.errors import Conflict, Refusal
from foundation.words import say
from market import clock, sessions, store
from market.errors import MarketError, NoData
from market.store import MarketView
from portfolio import actions, costs, ledger, valuation
from portfolio.models import Mode, Portfolio
from portfolio.records import booking
from portfolio.restrictions.checks import OverCap
from trading import brokers, checks, commitments, confirming, halt, jobs, orders, stopping, tickets
from trading.brokers.base import Broker, BrokerUnavailable, OutcomeUnknown, Report
from trading.models import Order, Proposal
from trading.states import AT_BROKER, LIVE, UNSENT, OrderStatus
from trading.tickets import Ticket

logger = logging.getLogger(__name__)

# How long a broker is still asked about an order that it said was over, in case a fill crossed that word.
LATE_FILL_WINDOW = timedelta(minutes=10)
# Refusals at the moment of sending whose cause passes without the investor doing anything.
PASSING_REFUSALS = ("stale_price", "kis_not_read")


def unsettled() -> QuerySet[Order]:
    lately_ended = Q(
        status__in=(OrderStatus.CANCELLED, OrderStatus.EXPIRED), closed_at__gt=clock.now() - LATE_FILL_WINDOW
    )
    return Order.objects.filter(Q(status__in=LIVE) | (lately_ended & ~Q(reference={})))


def settle_all() -> None:
    for portfolio_id in sorted(set(unsettled().values_list("portfolio_id", flat=True))):
        with unless_locked(portfolio_id):
            settle(portfolio_id)


def settle(portfolio_id: int) -> None:
    """Safe to call at any time, from any process, and again after a crash."""
    portfolio = Portfolio.objects.select_related("user__profile").get(pk=portfolio_id)
    broker = brokers.for_portfolio(portfolio)
    with exclusively(Lock.SETTLING, portfolio_id), translation.override(portfolio.user.profile.language):
        _recover_and_halt(portfolio)
        tried: set[int] = set()
        # Each round's sales may pay for the next round's purchases.
        while pending := list(unsettled().filter(portfolio=portfolio).select_related("leg", "portfolio")):
            if sent := [order for order in pending if order.status not in UNSENT]:
                _follow(sent, broker)
            ready = _release(portfolio, broker) if len(sent) < len(pending) else []
            # One that a fault has just held back waits for the next call.
            ready = [order for order in ready if not (order.held_by_fault and order.pk in tried)]
            if not ready:
                return
            for order in ready:
                tried.add(order.pk)
                _send(order, broker)


def cancel(order: Order) -> Order:
    """An order at a broker stays live until the broker confirms; it may turn out to have filled."""
    with _locked(order) as (order, view):
        if not order.live and order.status != OrderStatus.CANCELLED:
            detail = say("This order is already over: {status}.", status=order.get_status_display())
            raise Conflict("order_closed", detail)
        if order.live:
            orders.stop(order, view.at)
            jobs.settle(order.portfolio_id, then_wake=order.proposal.run_id)
    settle(order.portfolio_id)
    order.refresh_from_db()
    return order


def cancel_together(proposal: Proposal, symbol: str | None = None, side: str | None = None) -> list[Order]:
    """Stop its live orders at once, since one by one the cash that each frees could send another."""
    with ledger.locked(proposal.portfolio_id) as portfolio:
        view = store.view()
        live = [o for o in _live(portfolio) if o.proposal_id == proposal.pk and symbol in (None, o.symbol)]
        live = [order for order in live if side in (None, order.side)]
        for order in live:
            orders.stop(order, view.at)
        jobs.settle(portfolio.pk, then_wake=proposal.run_id)
    settle(portfolio.pk)
    return list(proposal.orders.filter(pk__in=[order.pk for order in live]).select_related("leg"))


def confirm(
    order: Order, quantity: int, price: Decimal, day: date | None = None, price_is_right: bool = False
) -> Order:
    """Book what the investor says a ticket did at their own broker. Any rest of it is dropped."""
    with booking.locked_for_booking(order.portfolio), _locked(order) as (order, view):
        if order.portfolio.mode != Mode.TRACKED or order.status != OrderStatus.OPEN:
            raise Conflict("not_a_ticket", _("Only an open ticket of a tracked portfolio can be confirmed."))
        if not 0 < quantity <= order.quantity or not 0 < price <= tickets.MAX_PRICE:
            detail = say("Give a price above 0, and from 1 to {most} shares.", most=order.quantity)
            raise Refusal("bad_fill", detail)
        orders.apply(order, confirming.report(order, quantity, price, day, price_is_right, view), view)
        # A first purchase, confirmed late, may have split since.
        actions.apply_splits(order.portfolio, order.symbol, view)
    return order


def apply(order: Order, report: Report) -> None:
    with _locked(order) as (order, view):
        orders.apply(order, report, view)


@contextmanager
def _locked(order: Order) -> Iterator[tuple[Order, MarketView]]:
    with ledger.locked(order.portfolio_id) as portfolio:
        yield portfolio.orders.select_related("leg").get(pk=order.pk), store.view()


def _live(portfolio: Portfolio) -> list[Order]:
    return list(portfolio.orders.filter(status__in=LIVE).select_related("leg"))


def _recover_and_halt(portfolio: Portfolio) -> None:
    halted = halt.reason(portfolio.user_id)
    if not halted and not portfolio.orders.filter(status=OrderStatus.SENDING).exists():
        return
    with ledger.locked(portfolio.pk) as portfolio:
        view = store.view()
        for order in _live(portfolio):
            # Nobody else is settling, so whoever was sending this one has died.
            if order.status == OrderStatus.SENDING:
                orders.move(order, OrderStatus.UNKNOWN, view.at, _("HAMA stopped while sending this order."))
            # A ticket may already be at the investor's broker, where the switch cannot reach it.
            if halted and portfolio.mode != Mode.TRACKED:
                orders.stop(order, view.at, stopping.cancelled_by_switch())


def _follow(sent: list[Order], broker: Broker) -> None:
    """One exchange at a time, since a broker's service for one can fail while the other's works."""
    for exchange in sorted({costs.exchange_of(order.instrument) for order in sent}):
        try:
            for order, report in broker.poll(_on(exchange, sent)):
                _apply_or_wait(order, report)
            unwanted = broker.portfolio.orders.filter(cancel_requested=True, status__in=AT_BROKER)
            for order in _on(exchange, unwanted):
                if answer := broker.cancel(order):
                    _apply_or_wait(order, answer)
        except (BrokerUnavailable, OutcomeUnknown) as trouble:
            logger.warning("Portfolio %s will ask its broker again: %s", broker.portfolio.pk, trouble)


def _on(exchange: str, among: Iterable[Order]) -> list[Order]:
    return [order for order in among if costs.exchange_of(order.instrument) == exchange]


def _apply_or_wait(order: Order, report: Report) -> None:
    try:
        apply(order, report)
    except Refusal as refusal:
        # A sale that is already sent holds the shares of a late fill, until the broker ends it.
        logger.warning("A fill of order %s waits to be booked: %s", order.pk, refusal.detail)


def _release(portfolio: Portfolio, broker: Broker) -> list[Order]:
    """Move on the unsent orders whose time has come, and return those that are ready to send."""
    with ledger.locked(portfolio.pk) as portfolio:
        view, live = store.view(), _live(portfolio)
        for order in (order for order in live if order.status in UNSENT):
            if order.session_day is None and not orders.waits_for_sales(order, live):
                _fund_or_deny(order, view)
            if order.session_day is None:
                continue
            session = sessions.on(costs.exchange_of(order.instrument), order.session_day)
            if portfolio.mode != Mode.TRACKED and (session is None or session.closes <= view.at):
                reason = f"{_('Its session ended before it could be sent.')} {order.reason}".strip()
                orders.move(order, OrderStatus.EXPIRED, view.at, reason)
            elif order.status == OrderStatus.WAITING and not order.reason and broker.takes_now(order, view):
                orders.move(order, OrderStatus.QUEUED, view.at)
        # A held order stays waiting while it is tried again, so that a long outage writes no events.
        return [
            order
            for order in live
            if order.status == OrderStatus.QUEUED or (order.held_by_fault and broker.takes_now(order, view))
        ]


def _fund_or_deny(order: Order, view: MarketView) -> None:
    orders.fund(order, view)
    if order.session_day:
        order.save()
    else:
        orders.move(order, OrderStatus.DENIED, view.at, _("The plan's sales did not bring in enough for it."))


def _send(order: Order, broker: Broker) -> None:
    try:
        reference = broker.prepare(order)
        with _locked(order) as (order, view):
            if order.status not in UNSENT:
                return
            _check_once_more(order, view)
            if order.held_by_fault:
                orders.move(order, OrderStatus.QUEUED, view.at)
            order.reference = reference
            # Committed before the call, so that a crash leaves an order that is never sent again.
            orders.move(order, OrderStatus.SENDING, view.at)
    except (Refusal, MarketError, BrokerUnavailable) as refusal:
        _hold_or_deny(order, refusal)
        return
    try:
        report = broker.place(order)
    except OutcomeUnknown as doubt:
        report = Report(OrderStatus.UNKNOWN, reason=str(doubt))
    apply(order, report)


def _hold_or_deny(order: Order, refusal: Exception) -> None:
    with _locked(order) as (order, view):
        if order.status not in UNSENT:
            return
        if _will_pass(refusal):
            if not order.held_by_fault:
                orders.move(order, OrderStatus.WAITING, view.at, str(refusal) or _("No answer came."))
        elif isinstance(refusal, OverCap) and orders.plan_is_selling(order, _live(order.portfolio)):
            orders.hold_for_sales(order, view.at)
        else:
            orders.move(order, OrderStatus.DENIED, view.at, str(refusal))


def _will_pass(fault: Exception) -> bool:
    if isinstance(fault, Refusal):
        return fault.code in PASSING_REFUSALS
    return isinstance(fault, BrokerUnavailable | NoData)


def _check_once_more(order: Order, view: MarketView) -> None:
    checks.check_no_split(order.leg, view)
    priced = tickets.price(Ticket(order.symbol, order.side, order.quantity, order.limit_price), view)
    ahead = commitments.sent_before(order, view) if priced.is_purchase else []
    checks.verify_terms(valuation.snapshot(order.portfolio, view), [priced], ahead, view)
