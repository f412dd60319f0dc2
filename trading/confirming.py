"""What the investor says that a ticket did at their own broker, checked against the day that it traded."""

from datetime import date, datetime
from decimal import Decimal

from django.utils.translation import gettext as _

from foundation.errors import Refusal
from foundation.words import SEOUL, say
from market import sessions
from market.store import MarketView
from portfolio import costs
from portfolio.records import prices, stored
from trading.brokers.base import Report
from trading.models import Order
from trading.states import OrderStatus


def usual_day(order: Order, now: datetime) -> date:
    """The session that the ticket was made for, or today if that has yet to come."""
    today = now.astimezone(SEOUL).date()
    return min(order.session_day or today, today)


def report(
    order: Order, quantity: int, price: Decimal, day: date | None, price_is_right: bool, view: MarketView
) -> Report:
    exchange, usual = costs.exchange_of(order.instrument), usual_day(order, view.at)
    day, today = day or usual, view.at.astimezone(SEOUL).date()
    first, session = sessions.local_day(exchange, order.created_at), None
    if first <= day <= today:
        session = sessions.on(exchange, day)
    if day != usual and session is None:
        detail = say("Give a trading day from {first} to {last}.", first=first, last=today)
        raise Refusal("bad_day", detail, fields={"day": [detail]})
    if not price_is_right and (doubt := prices.doubt(order.instrument, day, price, view)):
        detail = f"{doubt} {_('Correct the price or the day, or say that the price is right.')}"
        raise Refusal("price_in_doubt", detail, fields={"price": [detail]})

    at = min(max(session.closes, order.created_at), view.at) if session else view.at
    # New York is still on yesterday after Seoul's midnight. What was recorded since then came before this.
    if at == view.at and stored.live(order.portfolio).filter(symbol=order.symbol, day=today).exists():
        day = today
    return Report(OrderStatus.CANCELLED, quantity, price * quantity, at=at, day=day)
