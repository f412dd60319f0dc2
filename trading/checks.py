"""The hard limits, which bind every level. A refusal names the nearest order that would work."""

from bisect import bisect_right
from collections.abc import Iterable, Sequence
from dataclasses import replace
from decimal import Decimal

from foundation.errors import Refusal
from foundation.words import money, say, shares
from market import rules, sessions
from market.store import MarketView
from portfolio import costs
from portfolio.costs import Trade
from portfolio.models import Mode, Portfolio
from portfolio.restrictions import checks as restrictions
from portfolio.tax import account_types
from portfolio.valuation import Snapshot
from trading import brokers, commitments, halt
from trading.models import Leg
from trading.tickets import MAX_QUANTITY, PricedTicket, Ticket


def verify(before: Snapshot, orders: Sequence[PricedTicket], view: MarketView) -> None:
    """Everything, for orders that have reserved nothing yet."""
    verify_terms(before, orders, commitments.open_purchases(before.portfolio, view), view)
    for order in orders:
        if not order.is_purchase:
            _check_shares(before, order)
    # A tracked portfolio's cash is only what the investor said, so there a shortfall is a warning.
    if before.portfolio.mode != Mode.TRACKED and (short := shortfall(before.portfolio, orders)):
        raise short


def verify_terms(
    before: Snapshot, orders: Sequence[PricedTicket], open_purchases: Sequence[Trade], view: MarketView
) -> None:
    """All but cash and shares, which an approved order already holds."""
    halt.require_running(before.portfolio.user_id)
    exchanges = {costs.exchange_of(order.instrument) for order in orders}
    brokers.for_portfolio(before.portfolio).require_allowed(exchanges)
    for order in orders:
        check_limit(order, view)
    check_restrictions(before, orders, open_purchases)


def check_restrictions(
    before: Snapshot, orders: Sequence[PricedTicket], open_purchases: Sequence[Trade]
) -> None:
    committed, on_order = before.counting(open_purchases), {t.instrument.symbol for t in open_purchases}
    after = committed.after(order.trade for order in orders)
    account_types.enforce(committed, after)
    restrictions.enforce(committed, after, on_order)


def shortfall(portfolio: Portfolio, orders: Sequence[PricedTicket]) -> Refusal | None:
    """Purchases count at the most they can cost, and the sales that fund them at today's price."""
    for currency in ("KRW", "USD"):
        drawing = [order for order in orders if _purse(portfolio, order) == currency]
        missing = sum(_draw(portfolio, order) for order in drawing) - _free(portfolio, currency)
        if missing > 0 and any(order.is_purchase for order in drawing):
            detail = say("You are {amount} short.", amount=money(missing, currency))
            if len(orders) > 1:
                return _refusal("not_enough_cash", detail, [])
            most = most_affordable(portfolio, orders[0])
            if not most:
                return _refusal("not_enough_cash", f"{detail} {say('That is too little for one share.')}", [])
            advice = say("You can buy up to {shares}.", shares=shares(most))
            return _refusal("not_enough_cash", f"{detail} {advice}", [orders[0].resized(most).ticket])
    return None


def most_affordable(portfolio: Portfolio, order: PricedTicket, share_of_cash: Decimal = Decimal(1)) -> int:
    budget = _free(portfolio, _purse(portfolio, order)) * share_of_cash
    return bisect_right(range(1, MAX_QUANTITY + 1), budget, key=lambda n: _draw(portfolio, order.resized(n)))


def _purse(portfolio: Portfolio, order: PricedTicket) -> str:
    return "USD" if portfolio.pays_in_dollars(order.instrument.currency) else "KRW"


def _free(portfolio: Portfolio, currency: str) -> Decimal:
    return portfolio.free_dollars if currency == "USD" else portfolio.free_cash


def _draw(portfolio: Portfolio, order: PricedTicket) -> Decimal:
    if _purse(portfolio, order) == "KRW":
        return order.max_cost if order.is_purchase else -order.trade.cash_change
    if order.is_purchase:
        return costs.most_in_dollars(order.ticket.quantity, order.limit_price)
    return -order.trade.cash_change / order.trade.fx_rate


def check_limit(order: PricedTicket, view: MarketView) -> None:
    instrument, limit = order.instrument, order.limit_price

    def shown(price: Decimal) -> str:
        return money(price, instrument.currency)

    band = costs.price_band(instrument, view)
    if band and not band[0] <= limit <= band[1]:
        detail = say(
            "{price} is outside the day's price band for {name}, {low} to {high}.",
            price=shown(limit),
            name=instrument.label,
            low=shown(band[0]),
            high=shown(band[1]),
        )
        nearest = min(max(limit, band[0]), band[1])
        raise _refusal("outside_band", detail, [replace(order.ticket, limit_price=nearest)])
    below, above = rules.floor_to_tick(instrument, limit), rules.ceil_to_tick(instrument, limit)
    if below != above:
        prices = [price for price in (below, above) if price > 0]
        detail = say(
            "At this price {name} trades in steps of {tick}. The nearest prices are {prices}.",
            name=instrument.label,
            tick=shown(rules.tick(instrument, limit)),
            prices=", ".join(map(shown, prices)),
        )
        raise _refusal("off_tick", detail, [replace(order.ticket, limit_price=price) for price in prices])


def check_no_split(leg: Leg, view: MarketView) -> None:
    """After a split, the card's quantity and limit would mean another order altogether."""
    series, exchange = view.prices([leg.symbol])[leg.symbol].series, costs.exchange_of(leg.instrument)
    priced_on, trades_on = (
        sessions.local_day(exchange, leg.priced_at),
        sessions.upcoming(exchange, view.at).day,
    )
    if series and any(priced_on < day <= trades_on for day, _ratio in series.splits):
        raise Refusal("split", say("{name} has split since this card was priced.", name=leg.instrument.label))


def free_shares(before: Snapshot, symbol: str) -> int:
    holding = before.holding(symbol)
    return int(holding.quantity - holding.reserved) if holding else 0


def _check_shares(before: Snapshot, order: PricedTicket) -> None:
    free, name = free_shares(before, order.ticket.symbol), order.instrument.label
    if order.ticket.quantity <= free:
        return
    holding = before.holding(order.ticket.symbol)
    if holding is None:
        detail = say("You hold no {name} in {portfolio}.", name=name, portfolio=before.portfolio.name)
    elif holding.reserved:
        detail = say(
            "{reserved} of {name} are in open orders, which leaves {shares} to sell.",
            reserved=shares(holding.reserved),
            name=name,
            shares=shares(free),
        )
    else:
        detail = say("You can sell up to {shares} of {name}.", shares=shares(free), name=name)
    raise _refusal("not_enough_shares", detail, [order.resized(free).ticket] if free else [])


def _refusal(code: str, detail: str, nearest: Iterable[Ticket]) -> Refusal:
    return Refusal(code, detail, suggestions=[ticket.as_suggestion() for ticket in nearest])
