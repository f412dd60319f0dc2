"""Savings that grow at one yearly rate, with a deposit at the end of each month."""

import math

LONGEST_MONTHS = 100 * 12


def value_after(months: int, start: float, monthly: float, yearly_rate: float) -> float:
    return start * (1 + yearly_rate) ** (months / 12) + monthly * _deposits_grow_to(months, yearly_rate)


def months_to(goal: float, start: float, monthly: float, yearly_rate: float) -> int | None:
    """None if a hundred years are not enough."""
    months = range(LONGEST_MONTHS + 1)
    return next((month for month in months if value_after(month, start, monthly, yearly_rate) >= goal), None)


def monthly_for(goal: float, months: int, start: float, yearly_rate: float) -> int:
    short = goal - value_after(months, start, 0, yearly_rate)
    return max(math.ceil(short / _deposits_grow_to(months, yearly_rate)), 0)


def _deposits_grow_to(months: int, yearly_rate: float) -> float:
    """What one won a month comes to."""
    monthly_rate = (1 + yearly_rate) ** (1 / 12) - 1
    return ((1 + monthly_rate) ** months - 1) / monthly_rate if abs(monthly_rate) > 1e-12 else months
