"""What a trade would come to, for an investor who is only asking."""

from decimal import Decimal

from django.utils.translation import gettext as _

from agents.chat.answers import query
from agents.runs.answers import Answer
from agents.runs.context import RunContext
from agents.runs.requests import Estimate, Order, Query
from agents.trade import sizing
from foundation.words import moment, money, say, shares, won
from market import refresh, store
from portfolio import mine, valuation
from trading import checks, tickets
from trading.tickets import Ticket


def answer(request: Estimate, run: RunContext) -> Answer:
    if mine.accounts(run.user) != [run.portfolio]:
        return query.answer(_over_all_accounts(request), run)
    refresh.ensure([request.symbol, store.USD_KRW])
    view, order = store.view(), Order(**request.model_dump(exclude={"kind"}))
    unsized = order.quantity is None and order.amount is None and order.fraction is None
    if unsized:
        order.fraction = Decimal(1)
    quantity = sizing.quantity_for(order, run.portfolio, view)
    priced = tickets.price(Ticket(order.symbol, order.side, quantity, order.limit_price), view)
    trade, before = priced.trade, valuation.snapshot(run.portfolio, view)
    values = {
        "name": priced.instrument.label,
        "shares": shares(quantity),
        "price": money(trade.price, priced.instrument.currency),
        "total": won(abs(trade.cash_change)),
        "charges": won(trade.fee + trade.tax),
    }
    if priced.is_purchase:
        lines = [say("Your free cash buys up to {shares}.", **values)] if unsized else []
        lines.append(say("{shares} of {name} at {price} cost {total}, with a fee of {charges}.", **values))
        lines += [short.detail] if (short := checks.shortfall(run.portfolio, [priced])) else []
    else:
        lines = [
            say("{shares} of {name} at {price} bring {total}, after {charges} of fee and tax.", **values)
        ]
        if (held := before.holding(order.symbol)) and quantity <= held.quantity:
            result = money(before.after([trade]).realised - before.realised, "KRW", signed=True)
            lines.append(say("Against what you paid, that is {result}.", result=result))
    lines.append(say("The quote is from {time}.", time=moment(priced.quote.at)))
    ticket = priced.ticket.wording
    request_to_trade = Order(
        symbol=order.symbol, side=order.side, quantity=quantity, limit_price=order.limit_price
    )
    return {
        "text": " ".join([*lines, _("This is an estimate, and places no order.")]),
        "choices": [
            {"label": ticket, "message": ticket, "request": request_to_trade.model_dump(mode="json")}
        ],
    }


def _over_all_accounts(request: Estimate) -> Query:
    """The shares may be in any of them, so no one account's order can be offered."""
    terms = request.model_dump(mode="json", exclude={"kind"}, exclude_none=True)
    names = {"amount_currency": "currency", "limit_price": "price"}
    return Query.of("what_if", {names.get(key, key): value for key, value in terms.items()})
