"""From an amount of money, a fraction or "all" to whole shares, always rounded down."""

from decimal import Decimal

from django.utils.translation import gettext as _

from agents.runs.requests import Order
from foundation.errors import Refusal
from foundation.words import money, percent, say, shares
from market.store import MarketView
from portfolio.models import Portfolio
from trading import checks, tickets
from trading.tickets import PricedTicket, Ticket

# A third is written 0.333…, and three of them must still make a whole share.
_LAST_DIGIT = Decimal("1e-9")


def quantity_for(order: Order, portfolio: Portfolio, view: MarketView) -> int:
    if order.quantity is not None:
        return order.quantity
    one_share = tickets.price(Ticket(order.symbol, order.side, 1, order.limit_price), view)
    if order.amount is not None:
        return _for_amount(order.amount, order.amount_currency, one_share, view)
    if order.fraction is None or not 0 < order.fraction <= 1:
        raise Refusal("no_size", _("Say how many shares, how much money, or what part of it up to all."))
    if one_share.is_purchase:
        return _part_of_cash(order.fraction, one_share, portfolio)
    return _part_of_holding(order.fraction, one_share, portfolio)


def _for_amount(amount: Decimal, currency: str, one_share: PricedTicket, view: MarketView) -> int:
    price = one_share.trade.price
    if currency != one_share.instrument.currency:
        rate = view.usd_krw().price
        price = price * rate if currency == "KRW" else price / rate
    if amount < price:
        detail = say(
            "One share of {name} is {price}, which is more than {amount}.",
            name=one_share.instrument.label,
            price=money(price, currency),
            amount=money(amount, currency),
        )
        raise Refusal("under_one_share", detail, suggestions=[one_share.ticket.as_suggestion()])
    return int(amount / price)


def _part_of_cash(fraction: Decimal, one_share: PricedTicket, portfolio: Portfolio) -> int:
    if quantity := checks.most_affordable(portfolio, one_share, fraction):
        return quantity
    detail = say("That part of your cash does not buy one share of {name}.", name=one_share.instrument.label)
    raise checks.shortfall(portfolio, [one_share]) or Refusal(
        "under_one_share", detail, suggestions=[one_share.ticket.as_suggestion()]
    )


def _part_of_holding(fraction: Decimal, one_share: PricedTicket, portfolio: Portfolio) -> int:
    name = one_share.instrument.label
    position = portfolio.positions.filter(symbol=one_share.ticket.symbol, quantity__gt=0).first()
    if position is None:
        detail = say("You hold no {name} in {portfolio}.", name=name, portfolio=portfolio.name)
        raise Refusal("not_enough_shares", detail)
    if quantity := int(position.quantity * fraction + _LAST_DIGIT):
        return quantity
    detail = say(
        "You hold {shares} of {name}, and {part} of that is under one share. Only whole shares sell.",
        shares=shares(position.quantity),
        name=name,
        part=percent(fraction, 0),
    )
    raise Refusal(
        "under_one_share",
        detail,
        suggestions=[one_share.ticket.as_suggestion()] if position.free >= 1 else [],
    )
