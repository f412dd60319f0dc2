"""Daily, weekly and monthly bars, all from one series of days."""

import calendar
from datetime import date
from typing import Literal

import numpy as np
from numpy.typing import NDArray

from market.bars import Bars, Days

Timeframe = Literal["daily", "weekly", "monthly"]
TIMEFRAMES: tuple[Timeframe, ...] = ("daily", "weekly", "monthly")
HISTORY_MONTHS = 15 * 12
MONDAY = np.datetime64("1970-01-05")


def usable(bars: Bars) -> Bars:
    """The last fifteen years, without the days that lack a high or a low."""
    incomplete = np.isnan(bars.high + bars.low)
    complete = bars[~incomplete] if incomplete.any() else bars
    return last_months(complete, HISTORY_MONTHS) if complete else complete


def last_months(bars: Bars, months: int) -> Bars:
    """The bars after the day `months` before the last one."""
    last = bars.last_day
    year, month = divmod(last.year * 12 + last.month - 1 - months, 12)
    return bars.after(date(year, month + 1, min(last.day, calendar.monthrange(year, month + 1)[1])))


def last_days(dates: Days, timeframe: Timeframe) -> NDArray[np.intp] | slice:
    """Where each period ends in `dates`. The running week and month count."""
    if timeframe == "daily":
        return slice(None)
    if timeframe == "weekly":
        weeks = (dates - MONDAY).view(np.int64) // 7
        return np.append(np.flatnonzero(weeks[1:] != weeks[:-1]), len(dates) - 1)
    first, last = dates[[0, -1]].astype("datetime64[M]")
    next_months = (np.arange(first, last + 1) + 1).astype("datetime64[D]")
    return np.unique(dates.searchsorted(next_months)) - 1


def resample(bars: Bars, timeframe: Timeframe) -> Bars:
    """One bar for each period, dated by its last day."""
    ends = last_days(bars.dates, timeframe)
    if isinstance(ends, slice):
        return bars
    starts = np.append(0, ends[:-1] + 1)
    volume = np.add.reduceat(np.nan_to_num(bars.volume), starts)
    return Bars(
        dates=bars.dates[ends],
        open=bars.open[starts],
        high=np.maximum.reduceat(bars.high, starts),
        low=np.minimum.reduceat(bars.low, starts),
        close=bars.close[ends],
        volume=np.where(np.logical_and.reduceat(np.isnan(bars.volume), starts), np.nan, volume),
    )
