"""Portfolios of a given shape."""

from decimal import Decimal

from market import instruments, store
from portfolio import ledger, universe, valuation
from portfolio.models import Portfolio
from tests.support.investors import give

# Twelve stocks with half of the value in chips, in percent. The rest is cash.
CHIP_HEAVY = {
    **{"005930": 20, "000660": 18, "042700": 7, "005935": 5},
    **dict.fromkeys(["005380", "035420", "035720", "105560", "068270", "005490", "015760", "033780"], 5.5),
}


def hold(portfolio, percentages):
    """Turn that much of the portfolio's cash into each stock, at today's price and no cost."""
    view, total = store.view(), portfolio.cash
    for name, percentage in percentages.items():
        instrument = instruments.resolve(name)
        price = universe.won_price(instrument, view)
        quantity = int(total * Decimal(str(percentage)) / 100 / price)
        give(portfolio, instrument.symbol, quantity)
        ledger.deposit(portfolio, -Decimal(int(quantity * price)), key=f"paid for {name}")


def hold_chips(username):
    """For a browser test, which runs it inside the product."""
    hold(Portfolio.objects.get(user__username=username), CHIP_HEAVY)


def now(portfolio):
    portfolio.refresh_from_db()
    view = store.view()
    return valuation.snapshot(portfolio, view), view
