"""What a price did over a period: from the last close before it to the last price in it."""

from dataclasses import dataclass
from datetime import date

import numpy as np

from market.bars import Bars, Floats
from market.prices import Prices
from market.timetables import UtcDays
from queries.periods import DAY, Period

MOST_POINTS = 90


@dataclass(frozen=True)
class Change:
    """`bars` starts with the close that the change runs from."""

    bars: Bars

    @property
    def rate(self) -> float:
        return float(self.bars.close[-1] / self.bars.close[0] - 1)

    @property
    def base_day(self) -> date:
        return self.bars.day(0)

    @property
    def period(self) -> Period:
        """The first and last day on which it traded."""
        return Period(self.bars.day(1), self.bars.last_day)


def so_far(prices: Prices) -> Bars:
    """Finished days and the day so far. Where trading never stops, a day's bare open says nothing new."""
    if isinstance(prices.timetable, UtcDays) and not prices.latest:
        return prices.finished
    return prices.finished + prices.running if prices.running else prices.finished


def over(bars: Bars, period: Period | None) -> Change | None:
    """Without a period, the latest day. None if the bars start too late or have no day in it."""
    if period is None:
        return Change(bars[-2:]) if len(bars) > 1 else None
    before, through = len(bars.through(period.start - DAY)), len(bars.through(period.end))
    return Change(bars[before - 1 : through]) if 0 < before < through else None


def nearest(bars: Bars, period: Period | None) -> Change | None:
    """`over`, or for a period with no trading in it, the last day before it that had some."""
    if period is None or (bars and not bars.after(period.start - DAY).through(period.end)):
        return over(bars.through(period.end) if period else bars, None)
    return over(bars, period)


def daily_returns(closes: Floats) -> Floats:
    return closes[1:] / closes[:-1] - 1


def shared_returns(one: Bars, other: Bars) -> tuple[Floats, Floats]:
    """Each one's returns between the days on which both closed."""
    _, first, second = np.intersect1d(one.dates, other.dates, assume_unique=True, return_indices=True)
    return daily_returns(one.close[first]), daily_returns(other.close[second])


def thinned(count: int) -> list[int]:
    """At most `MOST_POINTS` evenly spread places out of `count`, with both ends, for a chart."""
    return [int(place) for place in np.unique(np.linspace(0, count - 1, min(count, MOST_POINTS)).round())]
