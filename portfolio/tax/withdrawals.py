"""What it costs to take money out of an ISA or a pension early."""

from datetime import date
from decimal import Decimal

from portfolio.models import AccountType
from portfolio.records.record import ZERO, Kind
from portfolio.records.replay import Replay
from portfolio.rounding import to_won
from portfolio.tax import income, rules


def principal(replay: Replay, today: date) -> Decimal:
    """What was paid in and has not been taken out."""
    return sum(income.deposits(replay, today).values(), ZERO) - _taken_out(replay, today)


def uncredited(replay: Replay, account_type: str, today: date) -> Decimal:
    """A pension's deposits that earned no credit: this year's, and earlier ones above their year's limit."""
    free = ZERO
    for year, paid in income.deposits(replay, today).items():
        law = rules.for_year(year)
        limit = law.pension_credit_on_with_irp if account_type == AccountType.IRP else law.pension_credit_on
        free += paid if year == today.year else max(paid - limit, ZERO)
    return max(free - _taken_out(replay, today), ZERO)


def pension_tax(amount: Decimal, replay: Replay, account_type: str, today: date) -> Decimal:
    """Deposits that earned no credit come out first, untaxed."""
    taxed = max(amount - uncredited(replay, account_type, today), ZERO)
    return to_won(taxed * rules.for_year(today.year).pension_early_rate)


def _taken_out(replay: Replay, today: date) -> Decimal:
    return sum((r.value for r in replay.records if r.kind == Kind.WITHDRAWAL and r.day <= today), ZERO)
