"""Which rows the portfolio already has. Identical trades are counted, so two in one file stay two."""

from collections import defaultdict
from collections.abc import Iterable
from datetime import date, timedelta
from decimal import Decimal

from django.utils.translation import gettext as _

from foundation.words import say, shares
from portfolio.imports.interpreting import DAILY
from portfolio.imports.reading.actions import Action
from portfolio.imports.rows import Row, Status
from portfolio.records.record import ZERO
from portfolio.records.record import Record as Event

# A statement may date a trade by its settlement: two sessions later, and more over a holiday.
SETTLEMENT_DAYS = 7
# Files round an average price differently.
SAME_AMOUNT = Decimal("0.0005")

Pair = tuple[Row, Event]
Group = tuple[str, str, date]


def mark_repeated_trades(pairs: Iterable[Pair], booked: Iterable[Event]) -> None:
    unmatched: dict[Group, dict[tuple[Decimal, Decimal], list[Event]]] = defaultdict(dict)
    for event in booked:
        unmatched[_group(event)].setdefault((event.quantity, event.price), []).append(event)

    fresh: dict[Group, list[Pair]] = defaultdict(list)
    repeated = _("Already in the portfolio.")
    for row, event in pairs:
        twins = unmatched.get(_group(event), {}).get((event.quantity, event.price))
        if twins and twins.pop() and not row.fix.force:
            row.mark(Status.DUPLICATE, repeated)
        elif not row.fix.force:
            fresh[_group(event)].append((row, event))

    leftovers = {
        group: [event for twins in found.values() for event in twins] for group, found in unmatched.items()
    }
    for group, new in fresh.items():
        old = _told_another_way(leftovers.get(group, []), new[0][1])
        if old and _same_totals(old, [event for _row, event in new]):
            leftovers[group] = []
            for row, _event in new:
                row.mark(Status.DUPLICATE, repeated)
    for group, new in fresh.items():
        if leftovers and new[0][0].status == Status.NEW:
            _doubt_near_misses(group, new, leftovers)


def mark_repeated_balances(pairs: Iterable[Pair], booked: Iterable[Event], dated: bool) -> None:
    """An undated balance that was seen before is the old file again, and must not undo later trades."""
    seen = {
        (event.symbol, event.quantity, event.amount, dated and event.day)
        for event in booked
        if event.action == Action.BALANCE
    }
    for row, event in pairs:
        if (event.symbol, event.quantity, event.amount, dated and event.day) in seen and not row.fix.force:
            row.mark(Status.DUPLICATE, _("This balance was imported before."))


def _doubt_near_misses(group: Group, new: list[Pair], leftovers: dict[Group, list[Event]]) -> None:
    symbol, action, day = group
    for offset in sorted(range(-SETTLEMENT_DAYS, SETTLEMENT_DAYS + 1), key=abs):
        old = _told_another_way(
            leftovers.get((symbol, action, day + timedelta(offset)), []), new[0][1], offset
        )
        if old and (offset == 0 or _same_totals(old, [event for _row, event in new])):
            reason = say(
                "This may be the {quantity} already booked on {day}. Keep it only if it is another trade.",
                quantity=shares(sum(event.quantity for event in old)),
                day=old[0].day,
            )
            for row, _event in new:
                row.doubt(reason)
            return


def _told_another_way(booked: list[Event], event: Event, days_apart: int = 0) -> list[Event]:
    """Another layout may split, sum or date the same trade differently, and a day's total may have grown."""
    is_days_total = event.layout.startswith(DAILY) and days_apart == 0
    return [other for other in booked if is_days_total or other.layout != event.layout]


def _same_totals(old: list[Event], new: list[Event]) -> bool:
    old_amount, new_amount = (sum((event.amount for event in events), ZERO) for events in (old, new))
    same_shares = sum(event.quantity for event in old) == sum(event.quantity for event in new)
    return same_shares and abs(old_amount - new_amount) <= old_amount * SAME_AMOUNT


def _group(event: Event) -> Group:
    return event.symbol, event.action, event.day
