"""Recomputing every balance from its entries, and again from its records."""

from collections.abc import Iterator

from django.db.models import Sum

from portfolio.ledger import POSITION_BALANCES
from portfolio.models import Portfolio
from portfolio.records import stored as records
from portfolio.records.replay import Holding


def differences(portfolio: Portfolio) -> Iterator[str]:
    """Where the stored balances, the ledger and the replay disagree. Call it under the portfolio's lock."""
    yield from _from_the_ledger(portfolio)
    yield from _from_the_replay(portfolio)


def _from_the_replay(portfolio: Portfolio) -> Iterator[str]:
    result = records.replayed_with(portfolio)
    for balance in ("cash", "dollars"):
        stored, replayed = getattr(portfolio, balance), getattr(result, balance)
        if stored != replayed:
            yield f"{balance} is {stored}, but its records come to {replayed}"
    positions = {position.symbol: position for position in portfolio.positions.all()}
    for symbol in sorted(result.holdings.keys() | positions.keys()):
        for balance in POSITION_BALANCES:
            stored = getattr(positions.get(symbol) or Holding(), balance)
            replayed = getattr(result.holdings.get(symbol) or Holding(), balance)
            if stored != replayed:
                yield f"{symbol} {balance} is {stored}, but its records come to {replayed}"


def _from_the_ledger(portfolio: Portfolio) -> Iterator[str]:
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
