"""Splits and changes of name that a broker writes as two rows: old shares leave, and new ones arrive."""

from contextlib import suppress
from datetime import date

from foundation.words import say
from portfolio.imports.reading.actions import Action, Hint
from portfolio.imports.reading.columns import Field
from portfolio.imports.reading.numbers import Unreadable, is_negative
from portfolio.imports.reading.records import RawRecord

# A Korean stock is halted for up to three weeks between the two.
DAYS_APART = 45
_MOST_HALVES = 500
_PAIRS = {Action.SPLIT: (Hint.OLD_SHARES, Hint.NEW_SHARES), Action.RENAME: (Hint.OLD_NAME, Hint.NEW_NAME)}


def join_halves(records: list[RawRecord]) -> None:
    """The arriving row becomes the whole action. A half left alone keeps its hint."""
    for whole, (old, new) in _PAIRS.items():
        halves = [r for r in records if r.said in (whole, old, new) and not r.skipped][:_MOST_HALVES]
        # Where both rows have one word, the sign tells them apart.
        leaving = [r for r in halves if r.said == old or is_negative(r.text(Field.QUANTITY))]
        refs = {record.ref for record in leaving}
        for arriving in (record for record in halves if record.ref not in refs):
            near = [r for r in leaving if not r.skipped and _days_between(r, arriving) <= DAYS_APART]
            matches = [r for r in near if _same_stock(r, arriving)]
            if not matches and whole == Action.RENAME:
                matches = [r for r in near if _count(r) == _count(arriving)]
                matches = matches if len(matches) == 1 else []
            if matches:
                arriving.leaving = min(matches, key=lambda r: _days_between(r, arriving))
                arriving.leaving.skipped = say("Booked together with line {line}.", line=arriving.line)
                arriving.said = whole


def _same_stock(one: RawRecord, other: RawRecord) -> bool:
    """A reverse split may give a new code, and a change of code keeps the name."""
    return any(a and a == b for a, b in zip(one.stock, other.stock, strict=True))


def _count(record: RawRecord) -> str:
    return record.text(Field.QUANTITY).strip("-+()")


def _days_between(one: RawRecord, other: RawRecord) -> int:
    return abs((_day(one) - _day(other)).days)


def _day(record: RawRecord) -> date:
    with suppress(Unreadable):  # The row's own problem will say so.
        return record.day() or record.day(Field.SETTLED) or date.min
    return date.min
