"""An order's row: its state, what it reserves, and its fills. Everything here needs the portfolio's lock."""

from collections.abc import Iterable
from datetime import datetime
from decimal import Decimal

from django.db.models import F

from accounts import events
from foundation.rest import jsonable
from foundation.words import say
from market import sessions
from market.store import MarketView
from portfolio import costs, ledger
from portfolio.costs import BUY, SELL
from portfolio.models import Mode, Portfolio
from portfolio.rounding import to_stored, to_won
from trading import brokers, jobs
from trading.brokers.base import Report
from trading.models import Fill, Order, Proposal
from trading.states import LIVE, ORDER_MOVES, UNSENT, IllegalMove, OrderStatus


def create(proposal: Proposal, portfolio: Portfolio, view: MarketView) -> None:
    """One order for each leg, and the job that sends them, in the transaction that approves them."""
    for leg in proposal.legs.all():
        order = Order(proposal=proposal, leg=leg, portfolio=portfolio, created_at=view.at)
        fund(order, view)
        if order.session_day and brokers.for_portfolio(portfolio).takes_now(order, view):
            order.status = OrderStatus.QUEUED
        _save(order)
    jobs.settle(portfolio.pk, then_wake=proposal.run_id)


def fund(order: Order, view: MarketView) -> None:
    """Reserve what the order needs and give it a session, unless it must wait for a sale's proceeds."""
    if _affordable(order):
        order.session_day = sessions.upcoming(costs.exchange_of(order.instrument), view.at).day
        order.held_by_cap = False
        _reserve(order, *_needs(order))


def plan_is_selling(order: Order, others: Iterable[Order]) -> bool:
    return any(o.live and o.side == SELL and o.proposal_id == order.proposal_id for o in others)


def waits_for_sales(order: Order, others: Iterable[Order]) -> bool:
    """Whether a purchase with no session has still to wait. If not, it is next funded or denied."""
    return plan_is_selling(order, others) and (order.held_by_cap or not _affordable(order))


def hold_for_sales(order: Order, at: datetime) -> None:
    """Give back its session and its money. It gets both anew when its plan's sales are over."""
    order.session_day, order.held_by_cap = None, True
    _reserve(order, Decimal(0), Decimal(0), Decimal(0))
    if order.held_by_fault:
        move(order, OrderStatus.QUEUED, at)
    move(order, OrderStatus.WAITING, at)


def _affordable(order: Order) -> bool:
    portfolio = order.portfolio
    cash, dollars, _shares = _needs(order)
    return portfolio.mode == Mode.TRACKED or (
        (not cash or cash <= portfolio.free_cash) and (not dollars or dollars <= portfolio.free_dollars)
    )


def move(order: Order, status: OrderStatus, at: datetime, reason: str = "") -> None:
    _set_status(order, status, at, reason)
    _save(order)


def stop(order: Order, at: datetime, reason: str = "") -> None:
    """Cancel it if it is unsent, or else mark it for cancelling at its broker."""
    if order.status in UNSENT:
        move(order, OrderStatus.CANCELLED, at, reason)
    elif not order.cancel_requested:
        order.cancel_requested, order.reason = True, reason or order.reason
        _save(order)


def apply(order: Order, report: Report, view: MarketView) -> None:
    """Bring the order in line with the broker's word. The same report again changes nothing."""
    before = (order.status, order.filled_quantity, order.reference)
    order.reference = order.reference | report.reference
    if report.filled_quantity > order.filled_quantity:
        _book_fill(order, report, view)
    status = report.status
    if order.filled_quantity == order.quantity:
        status = OrderStatus.FILLED
    elif order.filled_quantity and status == OrderStatus.OPEN:
        status = OrderStatus.PARTIAL
    elif order.filled_quantity and status == OrderStatus.REJECTED:
        status = OrderStatus.CANCELLED
    # A report that lags behind a cancel does not reopen the order.
    if status != order.status and (order.live or status == OrderStatus.FILLED):
        # Why HAMA asked for the cancel outlasts the broker's plain confirmation of it.
        asked = (
            order.cancel_requested and order.status != OrderStatus.UNKNOWN and status != OrderStatus.FILLED
        )
        _set_status(order, status, view.at, (order.reason if asked else "") or report.reason)
    if before != (order.status, order.filled_quantity, order.reference):
        _save(order)
        if report.needs_investor:
            text = say(
                "HAMA cannot tell whether your order for {name} reached the broker.",
                name=order.instrument.label,
            )
            events.record(
                order.portfolio.user_id,
                "alert",
                kind="unknown_order",
                text=text,
                page="broker_keys",
                at=view.at,
            )


def _book_fill(order: Order, report: Report, view: MarketView) -> None:
    posting = count_fill(order, report, view)
    if order.live:
        _reserve(order, *_needs(order))
    elif order.side == SELL:
        # It gave its shares back when it ended, and a newer sale may have reserved them.
        free_up(order.portfolio, order.symbol, posting.quantity, view.at)
    [entry] = ledger.book(order.portfolio, [posting])
    Fill.objects.create(order=order, cumulative_quantity=order.filled_quantity, entry=entry)


def free_up(portfolio: Portfolio, symbol: str, gone: Decimal, at: datetime) -> Decimal:
    """Drop the unsent sales that count on shares which are gone, and say how many of those were held."""
    position = portfolio.positions.filter(symbol=symbol).first()
    if position is None:
        return Decimal(0)
    unsent = portfolio.orders.filter(status__in=UNSENT, leg__symbol=symbol, leg__side=SELL)
    for order in unsent.order_by("-pk"):
        if position.free < gone:
            move(order, OrderStatus.DENIED, at, say("Its shares have since left the account at the broker."))
            position.refresh_from_db()
    return min(gone, position.quantity)


def count_fill(order: Order, report: Report, view: MarketView) -> ledger.Posting:
    """Raise the order's totals to the report's, and return the difference for the ledger."""
    if report.filled_quantity > order.quantity:
        raise IllegalMove(f"{order} cannot fill {report.filled_quantity} shares")
    instrument = order.instrument
    rate = to_stored(
        report.fx_rate or costs.fx_rate(instrument, view.as_of(report.at) if report.at else view)
    )
    quantity, amount = (
        report.filled_quantity - order.filled_quantity,
        report.filled_amount - order.filled_amount,
    )
    order.filled_quantity, order.filled_amount = report.filled_quantity, report.filled_amount
    order.filled_value += to_won(amount * rate)
    # Charges are on the whole order, so that many small fills round no differently from one.
    fee = costs.fee(instrument, order.filled_value) - order.fee
    tax = (
        costs.tax(
            instrument, order.side, order.filled_value, report.day or order.session_day or view.at.date()
        )
        - order.tax
    )
    order.fee += fee
    order.tax += tax
    return ledger.Posting(
        kind=ledger.Kind.BUY if order.side == BUY else ledger.Kind.SELL,
        key=f"order:{order.pk}:{order.filled_quantity}",
        symbol=order.symbol,
        quantity=Decimal(quantity),
        amount=amount,
        currency=instrument.currency,
        fx_rate=rate,
        fee=fee,
        tax=tax,
        at=report.at or view.at,
        source="order",
        day=report.day,
        note=report.reason[:200],
    )


def _set_status(order: Order, status: OrderStatus, at: datetime, reason: str) -> None:
    if status not in ORDER_MOVES[order.status]:
        raise IllegalMove(f"{order} cannot go from {order.status} to {status}")
    order.status, order.reason = status, reason
    if status == OrderStatus.SENDING:
        order.placed_at = at
    if status not in LIVE:
        order.closed_at = at
        _reserve(order, Decimal(0), Decimal(0), Decimal(0))


def _needs(order: Order) -> tuple[Decimal, Decimal, Decimal]:
    """The won, dollars and shares that the unfilled part may take."""
    left, nothing = order.quantity - order.filled_quantity, Decimal(0)
    if order.side != BUY:
        return nothing, nothing, Decimal(left)
    if order.portfolio.pays_in_dollars(order.instrument.currency):
        return nothing, costs.most_in_dollars(left, order.limit_price), nothing
    return to_won(order.leg.max_cost * left / order.quantity), nothing, nothing


def _reserve(order: Order, cash: Decimal, dollars: Decimal, shares: Decimal) -> None:
    portfolio = order.portfolio
    if (cash, dollars) != (order.reserved_cash, order.reserved_dollars):
        portfolio.reserved_cash += cash - order.reserved_cash
        portfolio.reserved_dollars += dollars - order.reserved_dollars
        portfolio.save(update_fields=["reserved_cash", "reserved_dollars"])
    if shares != order.reserved_shares:
        position = portfolio.positions.filter(symbol=order.symbol)
        position.update(reserved=F("reserved") + shares - order.reserved_shares)
    order.reserved_cash, order.reserved_dollars, order.reserved_shares = cash, dollars, shares


def summary(order: Order) -> dict[str, object]:
    return jsonable(
        {
            "id": order.pk,
            "approval_id": order.proposal_id,
            "symbol": order.symbol,
            "side": order.side,
            "quantity": order.quantity,
            "limit_price": order.limit_price,
            "status": order.status,
            "filled_quantity": order.filled_quantity,
            "average_price": order.average_price,
            "fee": order.fee,
            "tax": order.tax,
            "reason": order.reason,
        }
    )


def _save(order: Order) -> None:
    order.save()
    events.record(
        order.portfolio.user_id,
        "order.updated",
        order_id=order.pk,
        portfolio=order.portfolio.name,
        **summary(order),
    )
