"""Purchases that are approved and not yet filled. Caps and risk count them as if they had."""

from collections.abc import Iterable
from decimal import Decimal

from market.store import MarketView
from portfolio.costs import BUY, Trade
from portfolio.models import Portfolio
from trading.models import Order
from trading.states import LIVE, UNSENT


def open_purchases(portfolio: Portfolio, view: MarketView) -> list[Trade]:
    return unfilled(_funded(portfolio, Decimal(0), Decimal(0)), view)


def sent_before(order: Order, view: MarketView) -> list[Trade]:
    """Those still unsent are left out: each meets the caps in its own turn, with this one counted."""
    others = _funded(order.portfolio, order.reserved_cash, order.reserved_dollars)
    return unfilled((other for other in others if other.status not in UNSENT), view)


def unfilled(orders: Iterable[Order], view: MarketView) -> list[Trade]:
    """At today's price, as holdings are valued, or without one at the card's."""
    purchases = [order for order in orders if order.side == BUY]
    quotes = view.quotes([order.symbol for order in purchases]) if purchases else {}
    return [
        Trade(
            order.instrument,
            BUY,
            order.quantity - order.filled_quantity,
            quotes[order.symbol].price if order.symbol in quotes else order.leg.price,
            order.leg.fx_rate,
            order.session_day,
        )
        for order in purchases
        if order.session_day
    ]


def _funded(portfolio: Portfolio, own_cash: Decimal, own_dollars: Decimal) -> list[Order]:
    # Each of them reserves money, so with nothing else reserved there is no need for a query.
    if (portfolio.reserved_cash, portfolio.reserved_dollars) == (own_cash, own_dollars):
        return []
    return list(portfolio.orders.filter(status__in=LIVE, leg__side=BUY).select_related("leg"))
