"""A snapshot and some candidates, priced for planning in whole shares."""

from collections.abc import Iterable
from dataclasses import replace
from decimal import Decimal

from market.models import Instrument
from market.store import USD_KRW, MarketView
from portfolio import costs
from portfolio.costs import BUY, SELL
from portfolio.limits import Limits
from portfolio.rebalance.shares import Book, Line
from portfolio.valuation import Snapshot

# Costs are read off an order so large that cutting its fee to the won does not show.
_LOT = 1_000_000


def book_of(
    snapshot: Snapshot, listed: Iterable[Instrument], limits: Limits, view: MarketView, stale_will_do: bool
) -> Book:
    portfolio = snapshot.portfolio
    free_cash = {"KRW": portfolio.free_cash}
    if portfolio.at_kis and view.quotes([USD_KRW]):
        free_cash["USD"] = portfolio.free_dollars * view.usd_krw().price
    lines = {
        each.symbol: _line(snapshot, each, limits, view, stale_will_do or _is_fresh(each, view))
        for each in listed
    }
    return Book(lines, snapshot.total_value, free_cash)


def _is_fresh(instrument: Instrument, view: MarketView) -> bool:
    """No order is prepared on a stale price, so a holding that has one stays as it is."""
    return not view.quote(instrument.symbol).stale and (
        instrument.currency == "KRW" or not view.usd_krw().stale
    )


def _line(snapshot: Snapshot, instrument: Instrument, limits: Limits, view: MarketView, fresh: bool) -> Line:
    holding, purchase = snapshot.holding(instrument.symbol), costs.at_quote(instrument, BUY, _LOT, view)
    sale = replace(purchase, side=SELL)
    cheap_sale = replace(sale, price=costs.default_limit(instrument, SELL, view))
    most = costs.most_it_can_cost(
        instrument, _LOT, costs.default_limit(instrument, BUY, view), purchase.fx_rate
    )
    may_sell = fresh and instrument.symbol not in limits.never_sell
    return Line(
        price=purchase.price * purchase.fx_rate,
        held=holding.quantity if holding else Decimal(0),
        sellable=int(holding.quantity - holding.reserved) if holding and may_sell else 0,
        buyable=fresh and instrument.symbol not in limits.never_buy,
        buy_cost=float(purchase.fee / purchase.value),
        sell_cost=float((sale.fee + sale.tax) / sale.value),
        # A won to spare on each side covers the rounding of a real order's amounts.
        most_paid=most / _LOT + 1,
        least_received=max(cheap_sale.cash_change / _LOT - 1, Decimal(0)),
        purse="USD" if snapshot.portfolio.pays_in_dollars(instrument.currency) else "KRW",
    )
