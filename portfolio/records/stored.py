"""Records in Postgres, and each account's replay, which a process keeps and extends."""

import threading
from collections import OrderedDict
from collections.abc import Callable, Iterable, Sequence
from dataclasses import fields
from enum import Enum
from operator import attrgetter
from typing import Any, NamedTuple

from django.db import connection
from django.db.models import QuerySet

from portfolio.models import Mode, Portfolio
from portfolio.records.models import StoredRecord
from portfolio.records.record import TRANSFERS, Cash, Kind, Record
from portfolio.records.replay import Replay, replay

FIELDS = tuple(field.name for field in fields(Record))
# A replayed record takes about 2.7 kB.
RECORDS_KEPT = 150_000
_CASH = FIELDS.index("cash")
_KINDS, _PURSES = {kind.value: kind for kind in Kind}, {purse.value: purse for purse in Cash}
_COLUMNS = ", ".join(f'"{name}"' for name in FIELDS)
# One statement, so that the revision and the records are of the same moment.
_UNREAD = f"""
    SELECT account.id, account.revision::text, record.*
    FROM unnest(%s::bigint[], %s::text[], %s::bigint[]) AS known (id, revision, last_id)
    JOIN portfolio_portfolio account ON account.id = known.id
    LEFT JOIN LATERAL (
        SELECT {_COLUMNS} FROM records_storedrecord
        WHERE portfolio_id = known.id AND voided_at IS NULL
            AND id > CASE WHEN account.revision::text = known.revision THEN known.last_id ELSE 0 END
        ORDER BY id
    ) record ON true
"""


class _Kept(NamedTuple):
    revision: str
    last_id: int
    replay: Replay


_kept: OrderedDict[tuple[str, int], _Kept] = OrderedDict()
_kept_lock = threading.Lock()


def live(portfolio: Portfolio) -> QuerySet[StoredRecord]:
    return portfolio.records.filter(voided_at=None)


def read(rows: QuerySet[StoredRecord]) -> list[Record]:
    return [_record(row) for row in rows.values_list(*FIELDS)]


def from_row(row: StoredRecord) -> Record:
    return _record(attrgetter(*FIELDS)(row))


def load(portfolio: Portfolio) -> list[Record]:
    """The records that count, in the order of their entry. They are the caller's own to change."""
    return read(live(portfolio).order_by("id"))


def insert(records: Sequence[Record]) -> None:
    copy_into(StoredRecord._meta.db_table, FIELDS, records)


def copy_into(table: str, columns: Sequence[str], rows: Sequence[Any]) -> None:
    """Insert objects and set the `id` of each. COPY is several times quicker than the ORM for many rows."""
    if not rows:
        return
    values, names = attrgetter(*columns), ", ".join(f'"{name}"' for name in columns)
    with connection.cursor() as cursor:
        cursor.execute("SELECT nextval(%s) FROM generate_series(1, %s)", [f"{table}_id_seq", len(rows)])
        for row, (row_id,) in zip(rows, cursor.fetchall(), strict=True):
            row.id = row_id
        with cursor.copy(f"COPY {table} ({names}) FROM STDIN") as copy:
            for row in rows:
                copy.write_row([value.value if isinstance(value, Enum) else value for value in values(row)])


def update(record: Record) -> None:
    StoredRecord.objects.filter(pk=record.id).update(**{name: getattr(record, name) for name in FIELDS[:-1]})


def sharing_transfers(portfolio: Portfolio, records: Iterable[Record]) -> list[Portfolio]:
    """The owner's other accounts that must be replayed with this one, whose `records` these are."""
    if portfolio.mode != Mode.TRACKED or not any(record.kind in TRANSFERS for record in records):
        return []
    others = Portfolio.objects.filter(user_id=portfolio.user_id, mode=Mode.TRACKED).exclude(pk=portfolio.pk)
    return list(others.filter(records__kind__in=TRANSFERS, records__voided_at=None).distinct().order_by("id"))


def replayed_with(portfolio: Portfolio, change: Callable[[Record], Record] | None = None) -> Replay:
    """A fresh replay, with `change` made to each record first, such as another exchange rate."""
    return _replay_of(portfolio, load(portfolio), change)


def replayed(portfolio: Portfolio) -> Replay:
    return replayed_many([portfolio])[portfolio.pk]


def replayed_many(portfolios: Sequence[Portfolio]) -> dict[int, Replay]:
    """By portfolio id. One query, unless an account with transfers has been rewritten since."""
    database = connection.settings_dict["NAME"]
    known = {each.pk: _kept.get((database, each.pk)) or _Kept("", 0, Replay()) for each in portfolios}
    revisions, unread = {}, {portfolio_id: list[Record]() for portfolio_id in known}
    with connection.cursor() as cursor:
        cursor.execute(
            _UNREAD, [list(known), [k.revision for k in known.values()], [k.last_id for k in known.values()]]
        )
        for row in cursor.fetchall():
            revisions[row[0]] = row[1]
            if row[-1]:
                unread[row[0]].append(_record(row[2:]))

    results = {}
    for portfolio in portfolios:
        (revision, last_id, result), new = known[portfolio.pk], unread[portfolio.pk]
        if revision != revisions[portfolio.pk]:
            result, last_id = _replay_of(portfolio, new), 0
        elif new:
            # While the revision stands, records are only added at the history's end.
            result = result.copy()
            for record in new:
                result.apply(record)
            _sort_by_day(result, len(new))
        results[portfolio.pk] = result
        # What a transaction has booked may yet be rolled back.
        if not connection.in_atomic_block:
            _keep(
                (database, portfolio.pk),
                _Kept(revisions[portfolio.pk], new[-1].id if new else last_id, result),
            )
    return results


def _sort_by_day(result: Replay, added: int) -> None:
    """A record is at the end of its own stock's history, while another stock's may reach a later day."""
    days = [record.day for record in result.records[-added - 1 :]]
    if days != sorted(days):
        result.records.sort(key=attrgetter("day"))
        result.dividends.sort(key=attrgetter("day"))
        result.steps.sort(key=attrgetter("record.day"))
        result.sales.sort(key=attrgetter("record.day"))


def _replay_of(
    portfolio: Portfolio, records: list[Record], change: Callable[[Record], Record] | None = None
) -> Replay:
    histories = {portfolio.pk: records} | {
        each.pk: load(each) for each in sharing_transfers(portfolio, records)
    }
    if change:
        histories = {portfolio_id: [*map(change, history)] for portfolio_id, history in histories.items()}
    return replay(histories, tracked=portfolio.mode == Mode.TRACKED)[portfolio.pk]


def _keep(key: tuple[str, int], kept: _Kept) -> None:
    with _kept_lock:
        unchanged = key in _kept and _kept[key].replay is kept.replay
        _kept[key] = kept
        _kept.move_to_end(key)
        excess = (
            0 if unchanged else sum(len(each.replay.records) + 1 for each in _kept.values()) - RECORDS_KEPT
        )
        while excess > 0 and len(_kept) > 1:
            excess -= len(_kept.popitem(last=False)[1].replay.records) + 1


def _record(row: Sequence[Any]) -> Record:
    record = Record(*row)
    record.kind, record.cash = _KINDS[row[0]], _PURSES[row[_CASH]]
    return record
