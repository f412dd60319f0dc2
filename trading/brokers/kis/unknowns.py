"""The investor's word on an order that HAMA could not find for certain."""

from django.utils.translation import gettext as _

from foundation.database import Lock, exclusively
from foundation.errors import Conflict
from market import clock
from trading import execution
from trading.brokers.base import BrokerUnavailable, Report
from trading.brokers.kis import matching
from trading.brokers.kis.broker import KisBroker
from trading.brokers.kis.service import Listed
from trading.models import Order
from trading.states import OrderStatus


def candidates(order: Order) -> list[Listed]:
    """The broker's rows that the order could be."""
    if order.status != OrderStatus.UNKNOWN or not order.portfolio.at_kis:
        raise Conflict("not_unknown", _("This order's outcome is already known."))
    broker = KisBroker(order.portfolio)
    try:
        return matching.candidates(order, broker.service_for(order), broker.days_orders(order))
    except BrokerUnavailable as trouble:
        raise Conflict("kis_unavailable", str(trouble)) from trouble


def resolve(order: Order, number: int | None) -> Order:
    """Adopt the broker's order of that number, or with none take it that the order never arrived.

    If it turns up after all, reconciliation books it like any trade made in the broker's app.
    """
    with exclusively(Lock.SETTLING, order.portfolio_id):
        order.refresh_from_db()
        rows = {row.number: row for row in candidates(order)}
        if number is None:
            report = Report(OrderStatus.REJECTED, reason=_("You confirmed that it never reached the broker."))
        elif number in rows:
            report = matching.report(order, rows[number], clock.now())
        else:
            raise Conflict("no_such_order", _("The broker has no order of that number with these terms."))
        execution.apply(order, report)
    order.refresh_from_db()
    return order
