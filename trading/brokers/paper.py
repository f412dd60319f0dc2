"""The paper broker. It keeps nothing: an order's fate follows from the order and the market."""

from collections.abc import Iterator
from decimal import Decimal

from django.conf import settings
from django.utils.translation import gettext as _

from market import sessions, store
from market.store import MarketView
from portfolio import costs
from portfolio.costs import BUY
from portfolio.rounding import to_won
from trading.brokers.base import Broker, Report
from trading.models import Order
from trading.states import OrderStatus


class PaperBroker(Broker):
    def takes_now(self, order: Order, view: MarketView) -> bool:
        """Just after the open a delayed quote is still yesterday's, and nobody could trade at that."""
        session = sessions.current(costs.exchange_of(order.instrument), view.at)
        quote = view.quotes([order.symbol]).get(order.symbol)
        return bool(
            session
            and session.day == order.session_day
            and quote
            and not quote.stale
            and quote.at >= session.opens
        )

    def place(self, order: Order) -> Report:
        return on_arrival(order, store.view())

    def poll(self, orders: list[Order]) -> Iterator[tuple[Order, Report]]:
        view = store.view()
        for order in orders:
            if order.status == OrderStatus.UNKNOWN and self.takes_now(order, view):
                yield order, self.place(order)
            else:
                yield order, while_resting(order, view)

    def cancel(self, order: Order) -> Report:
        return Report(OrderStatus.CANCELLED)


def on_arrival(order: Order, view: MarketView) -> Report:
    price = view.quote(order.symbol).price
    return _filled(order, price, view) if _within_limit(order, price) else Report(OrderStatus.OPEN)


def while_resting(order: Order, view: MarketView) -> Report:
    assert order.session_day and order.placed_at, "only an order that was sent can rest"
    session = sessions.on(costs.exchange_of(order.instrument), order.session_day)
    over = session is None or session.closes <= view.at
    if session and over:
        view = view.as_of(session.closes)
    reached = view.range_since(order.symbol, order.placed_at)
    if reached and any(_within_limit(order, price) for price in reached):
        guess = _("Judged by the day's range, which is all that this market records.")
        return _filled(order, order.limit_price, view, "" if settings.MARKET_MODE == "live" else guess)
    if over:
        return Report(OrderStatus.EXPIRED, reason=_("The price did not reach the limit before the close."))
    return Report(OrderStatus.OPEN)


def _within_limit(order: Order, price: Decimal) -> bool:
    return price <= order.limit_price if order.side == BUY else price >= order.limit_price


def _filled(order: Order, price: Decimal, view: MarketView, note: str = "") -> Report:
    amount, rate = price * order.quantity, costs.fx_rate(order.instrument, view)
    value = to_won(amount * rate)
    if order.side == BUY and value + costs.fee(order.instrument, value) > order.leg.max_cost:
        reason = _("The dollar rose so far that it would have cost more than the card showed.")
        return Report(OrderStatus.REJECTED, reason=reason)
    return Report(OrderStatus.FILLED, order.quantity, amount, rate, view.at, note)
