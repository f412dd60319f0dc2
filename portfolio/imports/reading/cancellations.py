"""Rows that were cancelled, and rows that cancel another. Neither books anything."""

import re
from bisect import bisect
from collections import Counter, defaultdict

from foundation.words import say
from portfolio.imports.reading.actions import says_cancelled
from portfolio.imports.reading.columns import Field
from portfolio.imports.reading.records import RawRecord

_YES = {"y", "yes", "true", "예", "o", "1"}
_NEVER_HAPPENED = re.compile(r"거부|실패|만료|reject|fail|expired|void", re.IGNORECASE)
_FILLED = re.compile(r"체결|filled", re.IGNORECASE)
# How many identical rows on each side may be the one that is cancelled.
_NEAREST = 100


def mark_cancelled(records: list[RawRecord]) -> None:
    cancelling = [record for record in records if _is_flagged(record) or _reverses(record)]
    if not cancelling:
        return
    refs = {record.ref for record in cancelling}
    standing: dict[tuple[object, ...], list[RawRecord]] = defaultdict(list)
    for record in records:
        if record.ref not in refs:
            standing[_terms(record)].append(record)
    alike = Counter(map(_terms, cancelling))
    for record in cancelling:
        original = _number(record, Field.ORIGINAL_NUMBER)
        same = standing[_terms(record)]
        at = bisect(same, record.line, key=lambda each: each.line)
        twins = [
            twin
            for twin in same[max(at - _NEAREST, 0) : at + _NEAREST]
            if not twin.skipped
            and (
                _number(twin, Field.NUMBER) in (original, "")
                if original
                else record.said in (twin.said, None)
            )
        ]
        # Numbers start again each day, so the same day's row comes first, and then the nearest.
        twin = min(twins, key=lambda t: (not _same_day(t, record), abs(t.line - record.line)), default=None)
        record.skipped, record.is_cancelled = say("The row was cancelled."), True
        if twin and (original or _reverses(record)):
            twin.skipped = say("Cancelled by line {line}.", line=record.line)
            record.skipped = say("Cancels line {line}.", line=twin.line)
        elif twin and _same_day(twin, record) and record.text(Field.STATUS).lower() in _YES:
            twin.doubt = say(
                "Line {line} is the same, and is marked as cancelled. Keep this one only if it stands.",
                line=record.line,
            )
        elif (
            (_reverses(record) or original)
            and alike[_terms(record)] == 1
            and record.has_figure(Field.QUANTITY)
        ):
            record.skipped = say("Cancels a row that is not in this file. If you imported that row, void it.")


def _is_flagged(record: RawRecord) -> bool:
    status = record.text(Field.STATUS)
    if not status:
        return False
    status_heading, quantity_heading = (
        " ".join(record.spelling.headings[i] for i in record.columns.get(field, ()))
        for field in (Field.STATUS, Field.QUANTITY)
    )
    if status.lower() in _YES:
        return says_cancelled(status_heading)
    # Cancelling the rest of an order leaves what was filled.
    return bool(says_cancelled(status) or _NEVER_HAPPENED.search(status)) and not _FILLED.search(
        quantity_heading
    )


def _reverses(record: RawRecord) -> bool:
    return any(map(says_cancelled, record.texts(Field.ACTION)))


def _terms(record: RawRecord) -> tuple[object, ...]:
    """What a cancellation repeats of its original, perhaps with the sign turned."""
    figures = (
        (Field.QUANTITY, Field.PRICE) if record.has_figure(Field.QUANTITY) else (Field.AMOUNT, Field.NET)
    )
    return (record.stock, *(record.text(field).strip("-+()") for field in figures))


def _number(record: RawRecord, field: Field) -> str:
    return record.text(field).lstrip("0")


def _same_day(one: RawRecord, other: RawRecord) -> bool:
    return one.text(Field.DAY) == other.text(Field.DAY)
