"""What some sales would do to this year's tax on overseas gains."""

from collections.abc import Sequence
from dataclasses import replace
from decimal import Decimal

from market.store import MarketView
from portfolio import tax
from portfolio.costs import Trade
from portfolio.valuation import ZERO, Snapshot


def added_by(sales: Sequence[tuple[Snapshot, Trade]], view: MarketView) -> Decimal:
    """In won, and negative where a loss offsets gains. Each sale comes with the account that makes it."""
    abroad = [(account, sale) for account, sale in sales if sale.instrument.currency != "KRW"]
    if not abroad:
        return ZERO
    before = tax.estimate(abroad[0][0].portfolio, view)
    gain = sum((account.after([sale]).realised - account.realised for account, sale in abroad), ZERO)
    return replace(before, stocks=[*before.stocks, tax.Gain("", "", gain)]).tax - before.tax
