"""One symbol's prices as they stood at one moment."""

import math
from dataclasses import dataclass
from datetime import date, datetime, timedelta
from decimal import Decimal
from functools import cached_property

from django.conf import settings

from market.bars import NO_BARS, Bars
from market.models import Instrument, LivePrice
from market.series import Series
from market.timetables import UtcDays, timetable

# Currencies do not trade at weekends, so their last price may rightly be this old.
LONG_WEEKEND = timedelta(days=4)


@dataclass(frozen=True, slots=True)
class Quote:
    symbol: str
    price: Decimal
    previous_close: Decimal | None
    change_rate: float | None
    currency: str
    at: datetime
    source: str
    stale: bool


def exact(price: float) -> Decimal:
    """A stored price as the decimal that was published."""
    return Decimal(f"{price:.4f}".rstrip("0").rstrip("."))


class Prices:
    def __init__(
        self, instrument: Instrument, series: Series | None, latest: LivePrice | None, at: datetime
    ) -> None:
        self.instrument, self.series, self.at = instrument, series, at
        self._stored = series.bars if series else NO_BARS
        close_only = len(self._stored) > 0 and math.isnan(self._stored.open[-1])
        self.timetable = timetable(instrument, close_only=close_only and not _live())
        self.session = self.timetable.running(at)
        self._last_finished = self.timetable.last_finished(at)
        self._latest = latest

    @cached_property
    def finished(self) -> Bars:
        return self._as_traded(self._stored.through(self._last_finished))

    @cached_property
    def latest(self) -> LivePrice | None:
        """The last live price, unless a finished bar has overtaken it."""
        latest = self._latest
        return latest if latest and not (self.finished and self.finished.last_day >= latest.day) else None

    @cached_property
    def running(self) -> Bars:
        """The day that has no final bar yet. A recorded market knows only its open."""
        if seen := self.latest:
            high, low = seen.high or seen.price, seen.low or seen.price
            return Bars.of([seen.day], [seen.open], [high], [low], [seen.price], [seen.volume])
        if self.session is None:
            return NO_BARS
        today = self._as_traded(self._stored.after(self.session.day - timedelta(days=1))[:1])
        if not today or today.last_day != self.session.day or math.isnan(today.open[0]):
            return NO_BARS
        return Bars.of(today.dates, today.open, today.open, today.open, today.open, [math.nan])

    @cached_property
    def quote(self) -> Quote | None:
        newest = self.running or self.finished
        if not newest:
            return None
        earlier = self.finished if self.running else self.finished[:-1]
        price, previous = exact(newest.close[-1]), exact(earlier.close[-1]) if earlier else None
        session = self.timetable.session(newest.last_day)
        at = self.latest.at if self.latest else session.opens if self.running else session.closes
        return Quote(
            symbol=self.instrument.symbol,
            price=price,
            previous_close=previous,
            change_rate=float(price / previous - 1) if previous else None,
            currency=self.instrument.currency,
            at=at,
            source=self.source,
            stale=self._is_stale(newest.last_day, at),
        )

    @property
    def source(self) -> str:
        origin = self.latest or self.series
        return origin.source if origin else ""

    @property
    def version(self) -> tuple[object, ...]:
        """Equal for two moments only if they show the same bars."""
        return (
            self.series and self.series.version,
            len(self.finished),
            self._split_to_come,
            self.running.pack(),
        )

    @property
    def base_price(self) -> Decimal | None:
        if self.latest and self.latest.day <= self._last_finished:  # closed, and its bar is still to come
            return exact(self.latest.price)
        return exact(self.finished.close[-1]) if self.finished else None

    def traded_since(self, since: datetime) -> list[float]:
        """What the daily bars tell of prices from `since` on."""
        days = self.finished.after(self.timetable.last_finished(since))
        prices = [*days.close]
        # Live, the day that `since` falls in may have made its high or low before it.
        partly_before = _live() and days and self.timetable.session(days.day(0)).opens < since
        whole_days = days[1:] if partly_before else days
        prices += [*whole_days.low, *whole_days.high]
        if self.running and (not _live() or since <= self.timetable.session(self.running.last_day).opens):
            prices += [*self.running.low, *self.running.high]
        return [price for price in prices if not math.isnan(price)]

    @cached_property
    def _split_to_come(self) -> float:
        today = self.session.day if self.session else self._last_finished
        return math.prod(ratio for day, ratio in self.series.splits if day > today) if self.series else 1

    def _as_traded(self, bars: Bars) -> Bars:
        """Undo the adjustment for splits that have not happened yet."""
        return bars if self._split_to_come == 1 else bars.before_split(self._split_to_come)

    def _is_stale(self, day: date, traded_at: datetime) -> bool:
        if not _live():
            return day < self.timetable.oldest_fresh_day(self.at)
        checked_at = self._latest.fetched_at if self._latest else traded_at
        if isinstance(self.timetable, UtcDays):
            return self.at - checked_at > settings.MARKET_RATE_MAX_AGE or self.at - traded_at > LONG_WEEKEND
        if self.session and self.at - checked_at > settings.MARKET_QUOTE_MAX_AGE:
            return True
        # A delayed feed shows the market as it was a while ago: trading, or shut since its last close.
        then = self.at - settings.MARKET_QUOTE_MAX_DELAY
        if self.timetable.running(then):
            return traded_at < then
        return traded_at < self.timetable.session(self.timetable.last_finished(then)).closes


def _live() -> bool:
    return bool(settings.MARKET_MODE == "live")
