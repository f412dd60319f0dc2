"""How many shares an amount comes to, and the most that a standing order can ever spend or sell."""

from bisect import bisect_right
from decimal import Decimal
from typing import NamedTuple

from market import instruments
from market.models import Instrument
from market.store import MarketView
from portfolio import costs
from trading.tickets import MAX_QUANTITY
from watches.standing import schedule
from watches.standing.terms import Step, Terms


class Most(NamedTuple):
    orders: int
    amount: Decimal | None = None
    currency: str | None = None
    shares: int | None = None


def most(terms: Terms) -> Most:
    if terms.kind == "schedule":
        parts = [terms.on_occasion(index) for index in range(len(schedule.occasions(terms)))]
    else:
        parts = terms.parts
    if not terms.trades or not terms.symbol:
        return Most(len(parts))
    if parts[0].amount:
        return Most(
            len(parts), sum((part.amount or Decimal(0) for part in parts), Decimal(0)), terms.amount_currency
        )
    if terms.action == "sell":
        return Most(len(parts), shares=terms.most_shares or sum(part.quantity or 0 for part in parts))
    instrument = instruments.get(terms.symbol)
    each = (
        _in_own_currency(instrument, part.quantity or 0, terms.limit_of(part) or Decimal(0)) for part in parts
    )
    return Most(
        len(parts), sum(each, Decimal(0)), instrument.currency, sum(part.quantity or 0 for part in parts)
    )


def cost(terms: Terms, quantity: int, limit: Decimal, view: MarketView) -> Decimal:
    """The most that a purchase can cost, with its fee, in the currency of the terms' amount."""
    instrument = instruments.get(terms.symbol or "")
    if terms.amount_currency == instrument.currency:
        return _in_own_currency(instrument, quantity, limit)
    return costs.most_it_can_cost(instrument, quantity, limit, costs.fx_rate(instrument, view))


def usual_limit(terms: Terms, view: MarketView) -> Decimal:
    return costs.default_limit(instruments.get(terms.symbol or ""), terms.action.upper(), view)


def shares_for(terms: Terms, part: Step, price: Decimal, view: MarketView) -> int:
    """Rounded down, so that an amount is never exceeded."""
    if not part.amount:
        return part.quantity or 0
    if terms.action == "buy":
        return bisect_right(
            range(1, MAX_QUANTITY + 1), part.amount, key=lambda n: cost(terms, n, price, view)
        )
    instrument = instruments.get(terms.symbol or "")
    rate = 1 if terms.amount_currency == instrument.currency else costs.fx_rate(instrument, view)
    return int(part.amount / (price * rate))


def _in_own_currency(instrument: Instrument, quantity: int, limit: Decimal) -> Decimal:
    if instrument.currency == "KRW":
        return costs.most_it_can_cost(instrument, quantity, limit, Decimal(1))
    return costs.most_in_dollars(quantity, limit)
