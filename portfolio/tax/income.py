"""Dividends, interest and what else counts as financial income, and the money paid into an account."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import date
from decimal import Decimal

from market import instruments
from portfolio.records.record import ZERO, Kind, Record
from portfolio.records.replay import Replay
from portfolio.tax.account_types import is_taxed_as_dividend


@dataclass(frozen=True)
class Income:
    """In won, before tax."""

    payments: list[Record]
    withheld: Decimal
    # A ceiling: the law takes the lesser of the gain and the rise in the fund's tax base (과표기준가).
    fund_gains: Decimal
    fund_losses: Decimal

    @property
    def paid(self) -> Decimal:
        return _total(record.value for record in self.payments)


def between(result: Replay, first: date, last: date) -> Income:
    records = [record for record in result.records if first <= record.day <= last]
    payments = [record for record in records if record.kind in (Kind.DIVIDEND, Kind.INTEREST)]
    withheld = [record.value for record in records if record.kind == Kind.WITHHOLDING]
    funds = [
        sale.gain or ZERO
        for sale in result.sales
        if first <= sale.record.day <= last and is_taxed_as_dividend(instruments.get(sale.record.symbol))
    ]
    return Income(
        payments,
        _total([*withheld, *(record.tax for record in payments)]),
        _total(gain for gain in funds if gain > 0),
        _total(-gain for gain in funds if gain < 0),
    )


def deposits(result: Replay, through: date) -> dict[int, Decimal]:
    """By year. A withdrawal frees no room. Where cash is not on record, net purchases stand for deposits."""
    stated: dict[int, Decimal] = defaultdict(Decimal)
    implied: dict[int, Decimal] = defaultdict(Decimal)
    for step in result.steps:
        record = step.record
        if record.day > through:
            break
        if record.kind == Kind.DEPOSIT:
            stated[record.day.year] += record.value
        elif record.kind in (Kind.BUY, Kind.SELL):
            implied[record.day.year] += step.paid_in
    return {year: stated[year] + max(implied[year], ZERO) for year in {*stated, *implied}}


def _total(amounts: Iterable[Decimal]) -> Decimal:
    return sum(amounts, ZERO)
