"""Finding HAMA's orders in the broker's list, which carries no id of ours."""

from collections.abc import Iterable
from datetime import date, datetime, time, timedelta

from django.utils.translation import gettext as _

from foundation.words import SEOUL
from market import sessions
from portfolio.models import Portfolio
from trading.brokers.base import Report
from trading.brokers.kis.service import Listed, Service
from trading.models import Order
from trading.states import OrderStatus

# How far the broker's stamp on an order may lie from the moment that HAMA sent it.
CLOCK_SLACK = timedelta(minutes=3)
# An unfilled order lapses at the close, but the closing auction's fills are listed a little later.
LAPSES_AFTER = timedelta(minutes=20)
# KIS keeps a US order through the after-market, until this time in Seoul.
US_AFTER_MARKET_ENDS = time(7)


def claimed(portfolio: Portfolio, since: date) -> dict[str, Order]:
    orders = portfolio.orders.filter(session_day__gte=since, reference__has_key="key").select_related("leg")
    return {order.reference["key"]: order for order in orders}


def candidates(order: Order, service: Service, listed: Iterable[Listed]) -> list[Listed]:
    """Rows that could be an order whose reply was lost: the same terms, new since it was sent, nobody's."""
    assert order.session_day and order.placed_at, "only an order that was sent can be looked for"
    taken = {*claimed(order.portfolio, order.session_day), *order.reference.get("known", [])}
    terms = (order.session_day, service.code_of(order), order.side, order.quantity, order.limit_price)
    return [
        row
        for row in listed
        if (row.day, row.code, row.side, row.quantity, row.price) == terms
        and row.key not in taken
        and _stamped_near(row, order.placed_at)
    ]


def _stamped_near(row: Listed, sent: datetime) -> bool:
    # A US order has New York's date and Seoul's time, so only the time of day is compared.
    sent = sent.astimezone(SEOUL)
    gap = abs(datetime.combine(sent.date(), row.time, SEOUL) - sent)
    return min(gap, timedelta(days=1) - gap) <= CLOCK_SLACK


def has_lapsed(exchange: str, day: date | None, now: datetime) -> bool:
    session = sessions.on(exchange, day) if day else None
    if session is None:
        return True
    ends = session.closes
    if exchange == "US":
        ends = datetime.combine(session.day + timedelta(days=1), US_AFTER_MARKET_ENDS, SEOUL)
    return now >= ends + LAPSES_AFTER


def report(order: Order, row: Listed, now: datetime) -> Report:
    """A cancelled order may carry no flag at all: nothing left, and not all filled, is what shows it."""
    session = sessions.on(row.exchange, row.day)
    closed = session is None or now >= session.closes
    status, reason = OrderStatus.OPEN, ""
    if row.refusal:
        status, reason = OrderStatus.REJECTED, row.refusal
    elif not row.remaining and (order.cancel_requested or not closed):
        status = OrderStatus.CANCELLED
    elif not row.remaining or has_lapsed(row.exchange, row.day, now):
        status, reason = OrderStatus.EXPIRED, _("The price did not reach the limit before the close.")
    return Report(
        status,
        row.filled_quantity,
        row.filled_amount,
        # The list gives no time for a fill, but it was no later than the close.
        at=session.closes if session and closed else None,
        reason="" if row.filled_quantity == row.quantity else reason,
        reference={
            "key": row.key,
            "number": row.number,
            "branch": order.reference.get("branch") or row.branch,
        },
    )
