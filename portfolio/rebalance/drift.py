"""How far a portfolio has moved from its strategy."""

from dataclasses import dataclass

from market import instruments
from market.models import Instrument
from portfolio.limits import Weights
from portfolio.valuation import Snapshot


@dataclass(frozen=True)
class Drift:
    instrument: Instrument
    weight: float
    target: float

    @property
    def gap(self) -> float:
        return self.weight - self.target


def drifts(snapshot: Snapshot, target: Weights) -> list[Drift]:
    """Every stock that is held or aimed at, the furthest off first. One with no price has no known drift."""
    listed = instruments.get_many(target) | {held.symbol: held.instrument for held in snapshot.holdings}
    found = [
        Drift(instrument, weight, target.get(symbol, 0.0))
        for symbol, instrument in listed.items()
        if (weight := snapshot.weight(symbol)) is not None
    ]
    return sorted(found, key=lambda drift: (-abs(drift.gap), drift.instrument.symbol))
