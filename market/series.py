"""Stored bars. A version names their content, so a process can keep what it has read."""

import hashlib
import json
import threading
from collections import OrderedDict
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from datetime import date

import psycopg
from django.db import connection
from django.utils import timezone

from foundation import database
from market.bars import Bars
from market.models import PriceSeries

# Fifteen years of one symbol take 180 kB.
KEPT_IN_MEMORY = 512

Split = tuple[date, float]


@dataclass(frozen=True, slots=True)
class Series:
    bars: Bars
    splits: tuple[Split, ...]
    source: str
    version: str


_kept: OrderedDict[str, Series] = OrderedDict()
_lock = threading.Lock()


def save(symbol: str, bars: Bars, source: str, splits: Sequence[Split] = ()) -> None:
    """Replace a symbol's finished days. `splits` are those that the prices are adjusted for."""
    packed = bars.pack()
    written_splits = [[day.isoformat(), ratio] for day, ratio in sorted(splits)]
    digest = hashlib.blake2b(packed + repr((written_splits, source)).encode(), digest_size=16)
    row = PriceSeries(
        symbol=symbol,
        packed=packed,
        splits=written_splits,
        version=digest.hexdigest(),
        first_day=bars.day(0),
        last_day=bars.last_day,
        source=source,
        stored_at=timezone.now(),
    )
    if versions([symbol]).get(symbol) != row.version:
        row.save()


def versions(symbols: Collection[str]) -> dict[str, str]:
    query = "SELECT symbol, version FROM market_priceseries WHERE symbol = ANY(%s)"
    return dict(database.rows(query, list(symbols))) if symbols else {}


def symbols() -> set[str]:
    return set(PriceSeries.objects.values_list("symbol", flat=True))


def load(symbols: Collection[str]) -> dict[str, Series]:
    """The series of those symbols that have one, in at most two queries."""
    current = versions(symbols)
    with _lock:
        found = {symbol: _kept[version] for symbol, version in current.items() if version in _kept}
    if missing := [symbol for symbol in current if symbol not in found]:
        found |= _read(missing)
    with _lock:
        for series in found.values():
            _kept[series.version] = series
            _kept.move_to_end(series.version)
        while len(_kept) > KEPT_IN_MEMORY:
            _kept.popitem(last=False)
    return found


def _read(symbols: list[str]) -> dict[str, Series]:
    # Django's cursors speak text, which would send every byte as two hex digits.
    query = (
        "SELECT symbol, packed, splits::text, source, version FROM market_priceseries WHERE symbol = ANY(%s)"
    )
    with connection.wrap_database_errors, psycopg.Cursor(connection.connection) as cursor:
        rows = cursor.execute(query, [symbols], binary=True, prepare=False).fetchall()
    return {
        symbol: Series(Bars.unpack(packed), _splits(splits), source, version)
        for symbol, packed, splits, source, version in rows
    }


def _splits(written: str) -> tuple[Split, ...]:
    return tuple((date.fromisoformat(day), ratio) for day, ratio in json.loads(written))
