"""A replay's steps as NumPy columns. A process converts each step only once."""

from dataclasses import dataclass, field
from functools import lru_cache

import numpy as np

from portfolio.models import Portfolio
from portfolio.records import stored
from portfolio.records.record import TRADES
from portfolio.records.replay import Replay, Step

# 100,000 steps take 7 MB.
ACCOUNTS_KEPT = 64
ROW = np.dtype(
    [
        ("symbol", "i4"),
        ("at", "f8"),
        ("timed", "?"),
        ("day", "i4"),
        ("trade", "?"),
        ("ratio", "f8"),
        ("quantity", "f8"),
        ("cash", "f8"),
        ("dollars", "f8"),
        ("rate", "f8"),
        ("paid_in", "f8"),
    ]
)


@dataclass(frozen=True)
class Columns:
    """`rows` are in the replay's order. `at` is a timestamp, `day` an ordinal; `symbol` indexes `symbols`."""

    rows: np.ndarray = field(default_factory=lambda: np.empty(0, ROW))
    symbols: tuple[str, ...] = ()
    last_step: Step | None = None


@dataclass
class _Cached:
    columns: Columns = field(default_factory=Columns)


def of(portfolio: Portfolio, result: Replay | None = None) -> Columns:
    steps, cached = (result or stored.replayed(portfolio)).steps, _cached(portfolio.pk)
    known = cached.columns
    # A replay that was only extended shares its earlier steps with the one before.
    if not 0 < len(known.rows) <= len(steps) or steps[len(known.rows) - 1] is not known.last_step:
        known = Columns()
    if new := steps[len(known.rows) :]:
        index = {symbol: number for number, symbol in enumerate(known.symbols)}
        added = np.array([(index.setdefault(step.symbol, len(index)), *_figures(step)) for step in new], ROW)
        known = cached.columns = Columns(np.concatenate([known.rows, added]), tuple(index), new[-1])
    return known


@lru_cache(ACCOUNTS_KEPT)
def _cached(portfolio_id: int) -> _Cached:
    return _Cached()


def _figures(step: Step) -> tuple[float, ...]:
    record = step.record
    when = (record.moment.timestamp(), record.at is not None, record.day.toordinal())
    amounts = (step.ratio, step.quantity, step.cash, step.dollars, record.rate, step.paid_in)
    return (*when, record.kind in TRADES, *map(float, amounts))
