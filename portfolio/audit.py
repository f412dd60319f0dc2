"""Recomputing every balance from its entries, and again from its records."""

from collections.abc import Iterator
from decimal import Decimal

from django.db.models import Sum

from foundation.rest import plain
from portfolio.ledger import POSITION_BALANCES
from portfolio.models import Portfolio
from portfolio.records import stored
from portfolio.records.record import ZERO
from portfolio.records.replay import Holding


def differences(portfolio: Portfolio) -> Iterator[str]:
    """Where the ledger disagrees with the stored balances, or with the replay. Call it under the lock."""
    result = stored.replayed_with(portfolio)
    sums = portfolio.entries.aggregate(cash_sum=Sum("cash", default=0), dollars_sum=Sum("dollars", default=0))
    for balance in ("cash", "dollars"):
        yield from _compare(
            balance, getattr(portfolio, balance), sums[f"{balance}_sum"], getattr(result, balance)
        )

    totals = {f"{balance}_sum": Sum(balance) for balance in POSITION_BALANCES}
    by_symbol = portfolio.entries.exclude(symbol="").values("symbol").annotate(**totals)
    entered = {row["symbol"]: row for row in by_symbol}
    positions = {position.symbol: position for position in portfolio.positions.all()}
    for symbol in sorted(entered.keys() | positions.keys() | result.holdings.keys()):
        for balance in POSITION_BALANCES:
            yield from _compare(
                f"{symbol} {balance}",
                getattr(positions.get(symbol) or Holding(), balance),
                entered[symbol][f"{balance}_sum"] if symbol in entered else ZERO,
                getattr(result.holdings.get(symbol) or Holding(), balance),
            )


def _compare(name: str, kept: Decimal, summed: Decimal, replayed: Decimal) -> Iterator[str]:
    if kept != summed:
        yield f"{name} is {plain(kept)}, but its entries sum to {plain(summed)}"
    if summed != replayed:
        yield f"{name} is {plain(summed)} in the ledger, but its records come to {plain(replayed)}"
