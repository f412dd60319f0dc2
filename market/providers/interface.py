"""What the store asks of live sources. For other facts they give unsaved rows of `market.models`."""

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


@dataclass(frozen=True)
class Multiples:
    """What the market pays for a stock just now."""

    price: float
    per: float | None
    pbr: float | None
    market_cap: float | None
    source: str
    dividend_yield_pct: float | None = None


@dataclass(frozen=True)
class Article:
    title: str
    publisher: str
    url: str
    published_at: datetime
    lang: str
    source: str
