"""A ledger as NumPy columns. Entries never change, so a process reads each from Postgres only once."""

from dataclasses import dataclass, field
from functools import lru_cache
from typing import Any

import numpy as np
from django.db import connection
from django.db.models import Case, F, FloatField, Func, Q, When
from django.db.models.functions import Cast

from portfolio.models import Entry, Portfolio

# A ledger of 100,000 entries takes 5 MB.
LEDGERS_KEPT = 64
ROW = np.dtype(
    [
        ("symbol", "i4"),
        ("at", "f8"),
        ("split", "?"),
        ("quantity", "f8"),
        ("cash", "f8"),
        ("dollars", "f8"),
        ("paid_in", "f8"),
    ]
)
_PAID_IN_OR_OUT = Q(kind__in=(Entry.Kind.DEPOSIT, Entry.Kind.WITHDRAWAL))
_FIGURES: tuple[Any, ...] = (
    Func("at", template="date_part('epoch', %(expressions)s)", output_field=FloatField()),
    Q(kind=Entry.Kind.SPLIT),
    *(Cast(name, FloatField()) for name in ("quantity", "cash", "dollars")),
    Cast(Case(When(_PAID_IN_OR_OUT, F("cash") + F("dollars") * F("fx_rate"))), FloatField()),
)


@dataclass(frozen=True)
class Columns:
    """`rows` run oldest first. `at` is a timestamp, `symbol` indexes `symbols`, and `paid_in` is in won."""

    rows: np.ndarray = field(default_factory=lambda: np.empty(0, ROW))
    symbols: tuple[str, ...] = ()
    last_id: int = 0


@dataclass
class _Cached:
    columns: Columns = field(default_factory=Columns)


def of(portfolio: Portfolio) -> Columns:
    cached = _cached(connection.settings_dict["NAME"], portfolio.pk)
    columns = _brought_up_to_date(cached.columns, portfolio)
    # What a transaction has booked may yet be rolled back.
    if not connection.in_atomic_block:
        cached.columns = columns
    return columns


@lru_cache(LEDGERS_KEPT)
def _cached(database: str, portfolio_id: int) -> _Cached:
    return _Cached()


def _brought_up_to_date(known: Columns, portfolio: Portfolio) -> Columns:
    # Entries are booked under their portfolio's lock, so none commits later with a lower id.
    unread = portfolio.entries.filter(pk__gt=known.last_id).order_by("pk")
    new = list(unread.values_list("pk", "symbol", *_FIGURES))
    if not new:
        return known
    index = {symbol: number for number, symbol in enumerate(known.symbols)}
    added = np.array([(index.setdefault(row[1], len(index)), *row[2:-1], row[-1] or 0) for row in new], ROW)
    rows = np.concatenate([known.rows, added])
    return Columns(rows[rows["at"].argsort(kind="stable")], tuple(index), new[-1][0])
