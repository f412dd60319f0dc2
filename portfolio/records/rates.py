"""The won's price of a dollar on a past day, from the market's own record."""

from bisect import bisect_right
from datetime import date, timedelta
from decimal import Decimal
from functools import cached_property

from market.errors import NoData
from market.store import USD_KRW, MarketView

# Covers the longest holiday. Beyond it the record has a gap, and an older rate would be a guess.
OLDEST_USABLE = timedelta(days=10)
PLAUSIBLE_RATES = (Decimal(500), Decimal(3000))


class Rates:
    def __init__(self, view: MarketView) -> None:
        self._view = view

    def on(self, day: date) -> tuple[date, Decimal] | None:
        """The last rate recorded by that day, with its own date."""
        days, rates = self._history
        index = bisect_right(days, day) - 1
        if index < 0 or day - days[index] > OLDEST_USABLE:
            return None
        return days[index], Decimal(f"{rates[index]:.2f}")

    @cached_property
    def _history(self) -> tuple[list[date], list[float]]:
        try:
            bars = self._view.bars(USD_KRW, running=True)
        except NoData:
            return [], []
        return bars.dates.astype("datetime64[D]").tolist(), bars.close.tolist()


def is_plausible(rate: Decimal) -> bool:
    return PLAUSIBLE_RATES[0] <= rate <= PLAUSIBLE_RATES[1]
