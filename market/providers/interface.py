"""What the store asks of a live source of prices."""

from dataclasses import dataclass
from datetime import date, datetime
from typing import Protocol

from market.bars import Bars
from market.models import Instrument


@dataclass(frozen=True)
class Trade:
    price: float
    at: datetime
    day: date


@dataclass(frozen=True)
class History:
    """Bars and dividends are adjusted for splits. The last bar may still be running."""

    bars: Bars
    last_trade: Trade | None
    splits: dict[date, float]
    dividends: dict[date, float]


class PriceProvider(Protocol):
    SOURCE: str

    def history(self, instrument: Instrument, since: date) -> History:
        """Raises SourceFailure. It runs in a thread of its own, and so must not use the database."""
