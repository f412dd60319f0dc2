"""Which rows the portfolio already has. Identical trades are counted, so two in one file stay two."""

from collections import defaultdict
from collections.abc import Iterable
from datetime import date, timedelta
from decimal import Decimal

from django.utils.translation import gettext as _

from foundation.words import say, shares
from portfolio.imports.rows import Row, Status
from portfolio.records import history_file, wording
from portfolio.records.record import PUBLISHED, TRADES, ZERO, Kind, Record

# Opens the layout of a file that sums each day's trades.
DAILY = "daily:"
# A statement may date a trade by its settlement: two sessions later, and more over a holiday.
SETTLEMENT_DAYS = 7
# Files round an average price differently.
SAME_AMOUNT = Decimal("0.0005")

Pair = tuple[Row, Record]
Group = tuple[str, Kind, date]


def mark_repeated_trades(pairs: Iterable[Pair], booked: Iterable[Record]) -> None:
    unmatched: dict[Group, dict[tuple[Decimal, Decimal], list[Record]]] = defaultdict(dict)
    pairs = list(pairs)
    # A broker's split replaces the published one, while HAMA's own export only repeats it.
    is_export = any(record.layout == history_file.LAYOUT for _row, record in pairs[:1])
    for record in (each for each in booked if is_export or each.source != PUBLISHED):
        unmatched[_group(record)].setdefault(_terms(record), []).append(record)

    fresh: dict[Group, list[Pair]] = defaultdict(list)
    repeated = _("Already in the portfolio.")
    for row, record in pairs:
        twins = unmatched.get(_group(record), {}).get(_terms(record))
        if twins and twins.pop() and not row.fix.force:
            row.mark(Status.DUPLICATE, repeated)
        elif not row.fix.force:
            fresh[_group(record)].append((row, record))

    leftovers = {
        group: [record for twins in found.values() for record in twins] for group, found in unmatched.items()
    }
    for group, new in fresh.items():
        old = _told_another_way(leftovers.get(group, []), new[0][1])
        if old and _same_totals(old, [record for _row, record in new]):
            leftovers[group] = []
            for row, _record in new:
                row.mark(Status.DUPLICATE, repeated)
    for group, new in fresh.items():
        if leftovers and new[0][0].status == Status.NEW:
            _doubt_near_misses(group, new, leftovers)


def mark_repeated_balances(pairs: Iterable[Pair], booked: Iterable[Record], dated: bool) -> None:
    """An undated balance that was seen before is the old file again, and must not undo later trades."""
    seen = {
        (record.symbol, record.quantity, record.amount, dated and record.day)
        for record in booked
        if record.kind == Kind.BALANCE
    }
    for row, record in pairs:
        if (
            record.symbol,
            record.quantity,
            record.amount,
            dated and record.day,
        ) in seen and not row.fix.force:
            row.mark(Status.DUPLICATE, _("This balance was imported before."))


def _doubt_near_misses(group: Group, new: list[Pair], leftovers: dict[Group, list[Record]]) -> None:
    symbol, kind, day = group
    for offset in sorted(range(-SETTLEMENT_DAYS, SETTLEMENT_DAYS + 1), key=abs):
        old = _told_another_way(leftovers.get((symbol, kind, day + timedelta(offset)), []), new[0][1], offset)
        if old and ((offset == 0 and symbol) or _same_totals(old, [record for _row, record in new])):
            reason = say(
                "This may be the {quantity} already booked on {day}. Keep it only if it is another trade.",
                quantity=shares(count)
                if (count := sum(each.quantity for each in old))
                else wording.terms(old[0]),
                day=old[0].day,
            )
            for row, _record in new:
                row.doubt(reason)
            return


def _told_another_way(booked: list[Record], record: Record, days_apart: int = 0) -> list[Record]:
    """Another layout may split, sum or date the same trade differently, and a day's total may have grown."""
    is_days_total = record.layout.startswith(DAILY) and days_apart == 0
    return [other for other in booked if is_days_total or other.layout != record.layout]


def _same_totals(old: list[Record], new: list[Record]) -> bool:
    old_amount, new_amount = (sum((record.amount for record in records), ZERO) for records in (old, new))
    same_shares = sum(record.quantity for record in old) == sum(record.quantity for record in new)
    return same_shares and abs(old_amount - new_amount) <= old_amount * SAME_AMOUNT


def _group(record: Record) -> Group:
    # A trade that was put on top of a later balance keeps its own day there.
    return record.symbol, record.kind, (record.kind in TRADES and record.acquired_on) or record.day


def _terms(record: Record) -> tuple[Decimal, Decimal]:
    if record.kind == Kind.SPLIT:
        # One day has one split, whether it is told as a ratio or in shares.
        return ZERO, ZERO
    if record.kind == Kind.TRANSFER_IN:
        # A file may give its cost, or its worth that day.
        return record.quantity, ZERO
    return record.quantity, record.price if record.quantity else record.amount
