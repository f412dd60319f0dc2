"""Multiples. They are the source's own figures, as research shows them, wherever the source has them."""

from datetime import timedelta
from functools import partial

from django.utils.translation import gettext_lazy as _

from market.updates.issuers import common_share
from queries.measures.definition import Measure, Reading
from queries.measures.of_statements import sums
from queries.measures.stocks import Stock

YEAR = timedelta(days=365)
# Below this, the rounding of earnings per share spoils the number of shares that it implies.
SMALLEST_EPS = 0.05


def _stored(field: str, stock: Stock, scale: float = 1) -> Reading | None:
    row = stock.valuation
    if row is None or (value := getattr(row, field)) is None:
        return None
    return Reading(value / scale, row.date, row.source)


def _positive(field: str, stock: Stock) -> Reading | None:
    found = _stored(field, stock)
    return found if found and found.value > 0 else None


def _roe(stock: Stock) -> Reading | None:
    per, pbr = _positive("per", stock), _positive("pbr", stock)
    derived = pbr._replace(value=pbr.value / per.value, derived=True) if per and pbr else None
    return _stored("roe_pct", stock, 100) or derived


def _dividend_yield(stock: Stock) -> Reading | None:
    if stored := _stored("dividend_yield_pct", stock, 100):
        return stored
    paid = [each for each in stock.dividends if each.ex_date > stock.today - YEAR]
    if not (paid and stock.bars):
        return None
    rate = float(sum(each.per_share for each in paid)) / float(stock.bars.close[-1])
    return Reading(rate, stock.bars.last_day, paid[-1].source, derived=True)


def _market_cap(stock: Stock) -> Reading | None:
    if stored := _positive("market_cap", stock):
        return stored
    if not ((shares := stock.instrument.shares_outstanding) and stock.bars):
        return None
    return Reading(
        shares * float(stock.bars.close[-1]), stock.bars.last_day, stock.prices.source, derived=True
    )


def _trailing_eps(stock: Stock) -> Reading | None:
    """Four quarters' income over the shares, since sources often lack a fourth quarter's EPS."""
    quarters = stock.quarters[-4:]
    implied = [
        each.net_income / each.eps
        for each in quarters
        if each.net_income and each.eps and abs(each.eps) >= SMALLEST_EPS
    ]
    listed = common_share(stock.instrument).shares_outstanding
    shares, income = implied[-1] if implied else listed, sums(quarters, ["net_income"])
    if not (income and shares and shares > 0):
        return None
    return Reading(income[0] / shares, quarters[-1].period_end, quarters[-1].source)


def _trailing_per(stock: Stock) -> Reading | None:
    eps = _trailing_eps(stock)
    if not (eps and eps.value > 0 and stock.bars):
        return None
    return Reading(float(stock.bars.close[-1]) / eps.value, stock.bars.last_day, eps.source)


_VALUED = ("valuation",)
_TRAILING = _("Trailing figures divide the last four quarters' net income by the number of shares.")

MEASURES = [
    Measure(
        "per",
        "PER",
        "multiple",
        "p/e|pe|pe ratio|p/e ratio|price to earnings|주가수익비율|피이알|퍼",
        partial(_positive, "per"),
        _VALUED,
        lowest_first=True,
        method=_(
            "PER is on the last fiscal year's earnings in Korea, and the last twelve months' in the US."
        ),
    ),
    Measure(
        "per_ttm",
        _("Trailing PER"),
        "multiple",
        "ttm per|trailing per|trailing p/e|최근 4분기 PER",
        _trailing_per,
        ("bars", "quarters"),
        lowest_first=True,
        method=_TRAILING,
    ),
    Measure(
        "pbr",
        "PBR",
        "multiple",
        "p/b|pb|price to book|주가순자산비율|피비알",
        partial(_positive, "pbr"),
        _VALUED,
        lowest_first=True,
    ),
    Measure(
        "roe",
        "ROE",
        "percent",
        "자기자본이익률|return on equity",
        _roe,
        _VALUED,
        method_if_derived=_("Where the source has no ROE, it is approximated as PBR divided by PER."),
    ),
    Measure(
        "eps",
        _("Trailing EPS"),
        "money",
        "주당순이익|earnings per share",
        _trailing_eps,
        ("quarters",),
        method=_TRAILING,
    ),
    Measure(
        "dividend_yield",
        _("Dividend yield"),
        "percent",
        "배당수익률|배당률|배당율|시가배당률|배당|yield|dividend",
        _dividend_yield,
        ("valuation", "bars"),
        places=2,
        method_if_derived=_("Where the source has no yield, it is twelve months' dividends over the price."),
    ),
    Measure(
        "market_cap",
        _("Market cap"),
        "amount",
        "시가총액|시총|market capitalisation|market capitalization|market value",
        _market_cap,
        ("valuation", "bars"),
        method_if_derived=_("Where the source has no market cap, it is the price times the listed shares."),
    ),
]
