"""What confirming would do: the new events, placed among the old, and the holdings that result."""

from collections import defaultdict
from dataclasses import dataclass
from datetime import date
from itertools import groupby

from django.db.models import Max
from django.utils.translation import gettext as _

from foundation.words import say, shares
from market import instruments
from market.models import Instrument
from portfolio.imports import overlaps, timeline
from portfolio.imports.overlaps import Pair
from portfolio.imports.reading.actions import Action
from portfolio.imports.rows import Row, Status
from portfolio.imports.timeline import ONE, OUTGOING, ZERO, Event, Lot
from portfolio.models import Portfolio

# Sorts a new event after every stored one of the same day and entry.
_NEW = 2**62


@dataclass(frozen=True)
class Change:
    instrument: Instrument
    before: Lot
    after: Lot


@dataclass(frozen=True)
class Plan:
    events: list[Event]
    # Those that no balance covers, which the ledger gets.
    counted: list[Event]
    changes: list[Change]
    # Held, though a balance file leaves them out.
    absent: list[Instrument]
    # Balances seen before, from which the holding has moved on since.
    outdated: list[Row]


def plan(rows: list[Row], portfolio: Portfolio | None, *, dated: bool, whole_account: bool) -> Plan:
    """Also settles each row's status. `dated` says that the file or investor gave the balance's date."""
    booked = timeline.load(portfolio) if portfolio else []
    positions = portfolio.positions.all() if portfolio else []
    held = {each.symbol: Lot(each.quantity, each.cost, each.native_cost) for each in positions}
    last_entry = (portfolio and portfolio.entries.aggregate(last=Max("id"))["last"]) or 0

    pairs = _oldest_first([(row, row.event) for row in rows if row.event and row.status == Status.NEW])
    balances = [pair for pair in pairs if pair[1].action == Action.BALANCE]
    only_balances = bool(balances) and len(balances) == len(pairs)
    balance_day = max((event.day for _row, event in balances), default=date.min)
    if only_balances:
        pairs = balances = _sum_lots(balances)
        _keep_known_rates(balances, held)
    overlaps.mark_repeated_balances(balances, booked, dated)
    overlaps.mark_repeated_trades((pair for pair in pairs if pair[1].action != Action.BALANCE), booked)

    pairs = [pair for pair in pairs if pair[0].status == Status.NEW]
    _place(pairs, booked, last_entry)
    mentioned = {row.symbol for row in rows}
    absent = [
        symbol for symbol, lot in held.items() if only_balances and lot.quantity and symbol not in mentioned
    ]
    listed = instruments.get_many({*absent, *(event.symbol for _row, event in pairs)})
    gone = [
        Event(
            Action.BALANCE,
            symbol,
            balance_day,
            ZERO,
            ZERO,
            listed[symbol].currency,
            place=(balance_day, last_entry, _NEW),
        )
        for symbol in (absent if whole_account else [])
    ]

    lots = _replay(booked + gone, pairs)
    for row in rows:
        if row.added_to:
            row.status = row.added_to.status
    events = timeline.in_order([*gone, *(event for row, event in pairs if row.status != Status.PROBLEM)])
    counted = timeline.in_order(event for row, event in pairs if row.status == Status.NEW)
    changes = [
        Change(listed[symbol], held.get(symbol, Lot()), lots[symbol])
        for symbol in sorted({event.symbol for event in events})
    ]
    outdated = [
        row
        for row, event in balances
        if only_balances
        and row.status == Status.DUPLICATE
        and event.quantity != held.get(event.symbol, Lot()).quantity
    ]
    return Plan(events, counted, changes, [listed[symbol] for symbol in absent], outdated)


def _oldest_first(pairs: list[Pair]) -> list[Pair]:
    """A file that runs newest first does so within each day too."""
    newest_first = pairs and pairs[0][1].place > pairs[-1][1].place
    return sorted(pairs, key=lambda pair: -pair[0].line) if newest_first else pairs


def _sum_lots(balances: list[Pair]) -> list[Pair]:
    """Rows of one stock (two accounts, or cash and credit) are one balance."""
    groups: dict[tuple[str, date], list[Pair]] = defaultdict(list)
    for row, event in balances:
        groups[event.symbol, event.day].append((row, event))
    for (first, total), *others in groups.values():
        cost = total.value + sum(event.value for _row, event in others)
        for row, event in others:
            total.quantity += event.quantity
            total.amount += event.amount
            total.rate_assumed |= event.rate_assumed
            row.added_to, row.note = first, say("Added to the same stock on line {line}.", line=first.line)
        if others:
            total.rate = ONE if total.currency == "KRW" else timeline.rate_between(cost, total.amount)
    return [group[0] for group in groups.values()]


def _keep_known_rates(balances: list[Pair], held: dict[str, Lot]) -> None:
    """A balance with no rate must not revalue, at today's, dollars whose cost in won is on record."""
    for row, event in balances:
        lot = held.get(event.symbol)
        if event.rate_assumed and lot and lot.native_cost and event.amount:
            known = min(lot.native_cost, event.amount)
            won = lot.cost * known / lot.native_cost + (event.amount - known) * event.rate
            row.rate = event.rate = timeline.rate_between(won, event.amount)
            if event.quantity <= lot.quantity:
                event.rate_assumed, row.note = False, _("No rate in the file: the one on record is kept.")


def _place(pairs: list[Pair], booked: list[Event], last_entry: int) -> None:
    balance_days = {event.symbol: event.place[0] for event in booked if event.action == Action.BALANCE}
    for order, (row, event) in enumerate(pairs, _NEW):
        day, balance_day = event.place[0], balance_days.get(event.symbol, date.min)
        if row.fix.force:
            event.place = (max(day, balance_day), last_entry, order)
        elif day == balance_day and event.action != Action.BALANCE:
            # A balance is taken to include the trades of its own day.
            event.place = (day, -1, order)
        else:
            event.place = (day, last_entry, order)


def _replay(booked: list[Event], pairs: list[Pair]) -> dict[str, Lot]:
    rows = {id(event): row for row, event in pairs}
    histories: dict[str, list[Event]] = defaultdict(list)
    for event in timeline.in_order([*booked, *(event for _row, event in pairs)]):
        histories[event.symbol].append(event)

    lots: dict[str, Lot] = {}
    for symbol, history in histories.items():
        lot = lots[symbol] = Lot()
        balance = next((event for event in reversed(history) if event.action == Action.BALANCE), None)
        for _day, events in groupby(history, lambda event: event.place[:2]):
            for event in _sellable_order(list(events), lot):
                row = rows.get(id(event))
                if row and balance and event.place < balance.place:
                    row.mark(
                        Status.COVERED, say("The balance of {day} already counts this.", day=balance.day)
                    )
                elif row and not _shares_exist(row, event, lot):
                    continue
                lot.apply(event)
    return lots


def _sellable_order(events: list[Event], lot: Lot) -> list[Event]:
    """Files give no time of day, so where a sale comes before its shares, the day's purchases go first."""
    if len(events) == 1 or any(event.action == Action.BALANCE for event in events):
        return events
    running = lot.quantity
    for event in events:
        running += -event.quantity if event.action in OUTGOING else event.quantity
        if running < 0:
            places = [each.place for each in events]
            events = sorted(events, key=lambda each: each.action in OUTGOING)
            for each, place in zip(events, places, strict=True):
                each.place = place
            break
    return events


def _shares_exist(row: Row, event: Event, lot: Lot) -> bool:
    if event.action == Action.SPLIT and (lot.quantity <= 0 or lot.quantity + event.quantity < 0):
        row.fault("quantity", _("There are too few shares for this split."))
    elif event.action in OUTGOING and event.quantity > lot.quantity:
        if event.earlier_price is None:
            reason = say(
                "The records show only {held} by then. Import the earlier trades or your balance first, "
                "or enter what the missing shares cost.",
                held=shares(max(lot.quantity, ZERO)),
            )
            row.fault("earlier_price", reason)
        else:
            row.note = _(
                "Sells shares bought before these records. Import a balance for any that you still hold."
            )
    return row.status != Status.PROBLEM
