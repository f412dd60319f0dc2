"""Purchases that are approved and not yet filled. Caps and risk count them as if they had."""

from collections.abc import Iterable
from decimal import Decimal

from django.db.models import QuerySet

from market.store import MarketView
from portfolio.costs import BUY, Trade
from portfolio.models import Portfolio
from trading.models import Leg, Order
from trading.states import LIVE, UNSENT, ProposalStatus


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


def in_flight(user_id: int) -> QuerySet[Leg]:
    """The investor's orders that wait on a card or are live, oldest first."""
    waiting = Leg.objects.filter(proposal__user_id=user_id, proposal__status=ProposalStatus.PENDING)
    live = Order.objects.filter(portfolio__user_id=user_id, status__in=LIVE)
    # Two lists, since each has a partial index, and one query with an OR would read the whole history.
    ids = [*waiting.values_list("pk", flat=True), *live.values_list("leg_id", flat=True)]
    return Leg.objects.filter(pk__in=ids).select_related("proposal")
