"""Daily bars as NumPy arrays, oldest first."""

from collections.abc import Collection
from dataclasses import dataclass, replace
from datetime import date
from typing import Any, Self

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float64]
Days = NDArray[np.datetime64]


@dataclass(frozen=True, slots=True, eq=False)
class Bars:
    """A value that the source lacks is NaN. The close is always there."""

    dates: Days
    open: Floats
    high: Floats
    low: Floats
    close: Floats
    volume: Floats

    @classmethod
    def of(cls, dates: Collection[Any], *columns: Collection[Any]) -> Self:
        """From dates, opens, highs, lows, closes and volumes in any array-like form."""
        return cls(np.asarray(dates, "datetime64[D]"), *(np.asarray(column, float) for column in columns))

    @classmethod
    def unpack(cls, packed: bytes) -> Self:
        days, *columns = np.frombuffer(packed, "<f8").reshape(6, -1)
        return cls(days.view("<M8[D]"), *columns)

    def pack(self) -> bytes:
        days, *columns = self.columns
        return b"".join(
            [days.astype("<M8[D]").tobytes(), *(each.astype("<f8").tobytes() for each in columns)]
        )

    @property
    def columns(self) -> tuple[NDArray[Any], ...]:
        return self.dates, self.open, self.high, self.low, self.close, self.volume

    @property
    def last_day(self) -> date:
        return self.day(-1)

    def day(self, index: int) -> date:
        day: date = self.dates[index].item()
        return day

    def __len__(self) -> int:
        return len(self.dates)

    def __getitem__(self, rows: slice | NDArray[Any]) -> Self:
        return type(self)(*(column[rows] for column in self.columns))

    def __add__(self, later: Self) -> Self:
        return type(self)(*map(np.concatenate, zip(self.columns, later.columns, strict=True)))

    def through(self, day: date) -> Self:
        return self[: self._count_through(day)]

    def after(self, day: date) -> Self:
        return self[self._count_through(day) :]

    def before_split(self, ratio: float) -> Self:
        """Adjusted bars as they stood before a split of `ratio` new shares for each old one."""
        open_, high, low, close = (prices * ratio for prices in (self.open, self.high, self.low, self.close))
        return replace(self, open=open_, high=high, low=low, close=close, volume=self.volume / ratio)

    def cleaned(self) -> Self:
        """In date order, the last row of each day, without rows that have no close.

        KRX writes a day without trades as zeros around the old close; those zeros are not prices.
        """
        priced = self[np.isfinite(self.close) & (self.close != 0)][::-1]
        bars = priced[np.unique(priced.dates, return_index=True)[1]]
        open_, high, low = (np.where(each == 0, np.nan, each) for each in (bars.open, bars.high, bars.low))
        return replace(bars, open=open_, high=high, low=low)

    def _count_through(self, day: date) -> int:
        return int(self.dates.searchsorted(np.datetime64(day, "D"), side="right"))


NO_BARS = Bars.of([], [], [], [], [], [])
