"""Recomputing every balance from its entries."""

from collections.abc import Iterator

from django.db.models import Sum

from portfolio.ledger import POSITION_BALANCES
from portfolio.models import Portfolio


def differences(portfolio: Portfolio) -> Iterator[str]:
    """Where the stored balances and the ledger disagree. Call it under the portfolio's lock."""
    sums = portfolio.entries.aggregate(cash_sum=Sum("cash", default=0), dollars_sum=Sum("dollars", default=0))
    for balance in ("cash", "dollars"):
        stored, summed = getattr(portfolio, balance), sums[f"{balance}_sum"]
        if stored != summed:
            yield f"{balance} is {stored}, but its entries sum to {summed}"

    totals = {f"{balance}_sum": Sum(balance) for balance in POSITION_BALANCES}
    by_symbol = portfolio.entries.exclude(symbol="").values("symbol").annotate(**totals)
    entered = {row["symbol"]: row for row in by_symbol}
    positions = {position.symbol: position for position in portfolio.positions.all()}
    for symbol in sorted(entered.keys() | positions.keys()):
        for balance in POSITION_BALANCES:
            stored = getattr(positions[symbol], balance) if symbol in positions else 0
            summed = entered[symbol][f"{balance}_sum"] if symbol in entered else 0
            if stored != summed:
                yield f"{symbol} {balance} is {stored}, but its entries sum to {summed}"
