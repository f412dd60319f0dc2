"""Measures of a company's results: over its last four quarters, or without them its last fiscal year."""

from collections.abc import Callable, Sequence
from datetime import date, timedelta
from functools import partial
from itertools import pairwise
from typing import NamedTuple

from django.utils.translation import gettext_lazy as _

from market.models import Financial, Quarter
from queries.measures.definition import Measure, Reading
from queries.measures.stocks import Stock

# Some companies' quarters are twelve or sixteen weeks long.
LONGEST_QUARTER = timedelta(days=120)


class Year(NamedTuple):
    """Twelve months' amounts, in the order asked for, and those of the twelve before if they are known."""

    amounts: list[int]
    before: list[int] | None
    end: date
    source: str


def latest_year(stock: Stock, *names: str) -> Year | None:
    quarters, years = stock.quarters, stock.years
    found = []
    if trailing := sums(quarters[-4:], names):
        before = sums(quarters[-8:-4], names) if _unbroken(quarters[-8:]) else None
        found.append(Year(trailing, before, quarters[-1].period_end, quarters[-1].source))
    if years and (amounts := _amounts(years[-1], names)):
        last = years[-1]
        alike = [
            each for each in years if (each.fiscal_year + 1, each.basis) == (last.fiscal_year, last.basis)
        ]
        before = _amounts(alike[0], names) if alike else None
        end = min(date(last.fiscal_year, 12, 31), stock.today)
        found.append(Year(amounts, before, end, last.source))
    return max(found, key=lambda year: year.end, default=None)


def sums(quarters: Sequence[Quarter], names: Sequence[str]) -> list[int] | None:
    """Of four quarters in a row."""
    each = [amounts for quarter in quarters if (amounts := _amounts(quarter, names))]
    if len(each) != 4 or not _unbroken(quarters):
        return None
    return [sum(column) for column in zip(*each, strict=True)]


def _amounts(row: Financial | Quarter, names: Sequence[str]) -> list[int] | None:
    amounts = [getattr(row, name) for name in names]
    return None if None in amounts else amounts


def _unbroken(quarters: Sequence[Quarter]) -> bool:
    return all(
        later.period_end - earlier.period_end <= LONGEST_QUARTER and later.basis == earlier.basis
        for earlier, later in pairwise(quarters)
    )


def _amount(name: str, stock: Stock) -> Reading | None:
    year = latest_year(stock, name)
    return Reading(year.amounts[0], year.end, year.source) if year else None


def _growth(name: str, stock: Stock) -> Reading | None:
    """Growth from a loss means nothing."""
    year = latest_year(stock, name)
    if not (year and year.before and year.before[0] > 0):
        return None
    return Reading(year.amounts[0] / year.before[0] - 1, year.end, year.source)


def _margin(name: str, stock: Stock) -> Reading | None:
    year = latest_year(stock, name, "revenue")
    if not (year and year.amounts[1] > 0):
        return None
    return Reading(year.amounts[0] / year.amounts[1], year.end, year.source)


def _debt_ratio(stock: Stock) -> Reading | None:
    last = next(reversed(stock.years), None)
    if not (last and last.liabilities is not None and last.equity and last.equity > 0):
        return None
    return Reading(
        last.liabilities / last.equity, min(date(last.fiscal_year, 12, 31), stock.today), last.source
    )


_measure: Callable[..., Measure] = partial(
    Measure,
    parts=("financials", "quarters"),
    method=_("Results are those of the last four quarters, or else of the last fiscal year."),
)

MEASURES = [
    _measure("revenue", _("Revenue"), "amount", "매출|매출액|sales", partial(_amount, "revenue")),
    _measure(
        "operating_income",
        _("Operating income"),
        "amount",
        "영업이익|영업익|영익|operating profit",
        partial(_amount, "operating_income"),
    ),
    _measure(
        "net_income",
        _("Net income"),
        "amount",
        "순이익|당기순이익|net profit",
        partial(_amount, "net_income"),
    ),
    _measure(
        "revenue_growth",
        _("Revenue growth"),
        "percent",
        "매출 성장률|매출 증가율|매출 성장|성장률|sales growth|growth",
        partial(_growth, "revenue"),
        signed=True,
    ),
    _measure(
        "profit_growth",
        _("Operating income growth"),
        "percent",
        "이익 성장률|이익 증가율|영업이익 증가율|영업이익 성장률|earnings growth",
        partial(_growth, "operating_income"),
        signed=True,
    ),
    _measure(
        "operating_margin",
        _("Operating margin"),
        "percent",
        "영업이익률|이익률|마진|수익성|margin|margins",
        partial(_margin, "operating_income"),
    ),
    _measure(
        "net_margin", _("Net margin"), "percent", "순이익률|profit margin", partial(_margin, "net_income")
    ),
    _measure(
        "debt_ratio",
        _("Liabilities to equity"),
        "percent",
        "부채비율|부채|debt|debt to equity|leverage",
        _debt_ratio,
        places=0,
        lowest_first=True,
        method="",
    ),
]
