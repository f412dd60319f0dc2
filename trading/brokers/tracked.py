"""A portfolio held at any broker: an order is a ticket, which the investor places there and confirms here."""

from collections.abc import Iterable

from market.store import MarketView
from trading.brokers.base import Broker, Report
from trading.models import Order
from trading.states import OrderStatus


class TicketBroker(Broker):
    def takes_now(self, order: Order, view: MarketView) -> bool:
        return True

    def place(self, order: Order) -> Report:
        return Report(OrderStatus.OPEN)

    def poll(self, orders: list[Order]) -> Iterable[tuple[Order, Report]]:
        return [(order, self.place(order)) for order in orders if order.status == OrderStatus.UNKNOWN]

    def cancel(self, order: Order) -> Report:
        return Report(OrderStatus.CANCELLED)
