"""The day on which a US trade is paid for, which decides its tax year and its exchange rate."""

from bisect import bisect_right
from datetime import date
from decimal import Decimal
from functools import cached_property

from market import refresh, sessions
from market.providers import ecos
from market.store import MarketView
from portfolio.records.rates import OLDEST_USABLE, Rates

# From each day on, a trade settles so many sessions later.
_CYCLES = ((date.min, 3), (date(2017, 9, 5), 2), (date(2024, 5, 28), 1))
_PUBLISHED_KEPT = 4000


def settles_on(traded: date) -> date:
    return sessions.shift("US", traded, next(count for since, count in _CYCLES[::-1] if since <= traded))


def last_day(year: int) -> date:
    """The last trading day in New York that settles within the year."""
    day = sessions.shift("US", date(year + 1, 1, 1), -1)
    while settles_on(day).year > year:
        day = sessions.shift("US", day, -1)
    return day


def last_safe_day(year: int) -> date:
    """A session earlier, since some brokers count one more day until the money is in Korea."""
    return sessions.shift("US", last_day(year), -1)


class BaseRates:
    """The base exchange rate (매매기준율). A recorded market's rate is it; live, only ECOS gives it."""

    def __init__(self, view: MarketView) -> None:
        self._view, self._market = view, Rates(view)

    def on(self, day: date) -> Decimal | None:
        """For a day still to come, the latest."""
        days, values = self._published
        index = bisect_right(days, day) - 1
        if index >= 0 and day - days[index] <= OLDEST_USABLE:
            return Decimal(f"{values[index]:.2f}")
        found = self._market.on(day)
        return found[1] if found else None

    def is_official_on(self, day: date) -> bool:
        days = self._published[0]
        return not refresh.is_live() or bool(days and days[0] <= day)

    @cached_property
    def _published(self) -> tuple[list[date], list[float]]:
        points = self._view.macro(ecos.WON, _PUBLISHED_KEPT) if refresh.is_live() else []
        return [point.date for point in points], [point.value for point in points]
