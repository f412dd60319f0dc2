"""Writing a plan: its facts, and the ledger entries that bring each holding to what the facts come to."""

from collections.abc import Iterator
from dataclasses import replace
from datetime import date, datetime, time
from itertools import count

from django.db import connection

from foundation.words import SEOUL
from market import clock
from portfolio import ledger
from portfolio.imports.models import Fact, Import
from portfolio.imports.plans import Change, Plan
from portfolio.imports.reading.actions import Action
from portfolio.imports.timeline import EVENT_FIELDS, IMPORTED, ONE, OUTGOING, ZERO, Event, Lot, rate_between
from portfolio.models import Portfolio


def book(upload: Import, portfolio: Portfolio, plan: Plan) -> None:
    _store_facts(upload, portfolio, plan.events)
    now, numbers = clock.now(), count(1)
    postings = [
        ledger.Posting(
            event.action.value,
            f"import:{upload.pk}:{next(numbers)}",
            event.symbol,
            event.quantity,
            event.amount,
            event.currency,
            event.rate,
            event.fee,
            event.tax,
            moves_cash=False,
            at=moment_on(event.day, now),
            source=IMPORTED,
        )
        for event in _steps(plan, now.astimezone(SEOUL).date())
    ]
    ledger.book(portfolio, postings)


def moment_on(day: date, now: datetime) -> datetime:
    """Records give no time of day, so a past trade is put at noon in Seoul."""
    return now if day >= now.astimezone(SEOUL).date() else datetime.combine(day, time(12), SEOUL)


def _steps(plan: Plan, today: date) -> Iterator[Event]:
    """Each trade as it was, where the ledger can follow it, then a restatement of whatever still differs."""
    changes = {change.instrument.symbol: change for change in plan.changes}
    lots = {symbol: replace(change.before) for symbol, change in changes.items()}
    for event in plan.counted:
        lot = lots[event.symbol]
        if event.action == Action.BALANCE:
            stated = Lot(event.quantity, event.value, event.amount)
            yield from _restated(changes[event.symbol], lot, stated, today)
            lots[event.symbol] = stated
            continue
        if event.action in OUTGOING and (opening := lot.opening_for(event)):
            lot.apply(opening)
            yield opening
        if lot.quantity + (-event.quantity if event.action in OUTGOING else event.quantity) >= 0:
            lot.apply(event)
            yield event
    for symbol, change in changes.items():
        yield from _restated(change, lots[symbol], change.after, today)


def _restated(change: Change, lot: Lot, target: Lot, today: date) -> Iterator[Event]:
    """Entries never change, so a holding is corrected by taking it out and bringing it in again."""
    symbol, currency = change.instrument.symbol, change.instrument.currency
    if lot == target:
        return
    if lot.quantity > 0:
        yield Event(Action.TRANSFER_OUT, symbol, today, lot.quantity, ZERO, currency)
    if target.quantity > 0:
        rate = ONE if currency == "KRW" else rate_between(target.cost, target.native_cost)
        yield Event(Action.TRANSFER_IN, symbol, today, target.quantity, target.native_cost, currency, rate)


def _store_facts(upload: Import, portfolio: Portfolio, events: list[Event]) -> None:
    """By COPY, which is several times quicker than model instances for a long history."""
    columns = ", ".join(("portfolio_id", "source_id", "counts_from", "after_entry", *EVENT_FIELDS))
    with (
        connection.cursor() as cursor,
        cursor.copy(f"COPY {Fact._meta.db_table} ({columns}) FROM STDIN") as copy,
    ):
        for event in events:
            copy.write_row(
                (portfolio.pk, upload.pk, *event.place[:2], *(getattr(event, f) for f in EVENT_FIELDS))
            )
