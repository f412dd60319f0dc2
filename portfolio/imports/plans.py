"""What confirming would do: the new events, placed among the old, and the holdings that result."""

from collections import defaultdict
from dataclasses import dataclass
from datetime import date

from django.utils.translation import gettext as _

from foundation.words import say, shares
from market import instruments
from market.models import Instrument
from portfolio.imports import overlaps
from portfolio.imports.overlaps import Pair
from portfolio.imports.reading.actions import Action
from portfolio.imports.rows import Row, Status
from portfolio.models import Portfolio
from portfolio.records import booking, stored
from portfolio.records.holding import Holding
from portfolio.records.record import ONE, Kind, Record, rate_between


@dataclass(frozen=True)
class Change:
    instrument: Instrument
    before: Holding
    after: Holding


@dataclass(frozen=True)
class Plan:
    events: list[Record]
    changes: list[Change]
    # Held, though a balance file leaves them out.
    absent: list[Instrument]
    # Balances seen before, from which the holding has moved on since.
    outdated: list[Row]


def plan(rows: list[Row], portfolio: Portfolio | None, *, dated: bool, whole_account: bool) -> Plan:
    """Also settles each row's status. `dated` says that the file or investor gave the balance's date."""
    booked = stored.load(portfolio) if portfolio else []
    held = dict(portfolio.positions.values_list("symbol", "quantity")) if portfolio else {}

    pairs = _oldest_first([(row, row.event) for row in rows if row.event and row.status == Status.NEW])
    balances = [pair for pair in pairs if pair[1].action == Action.BALANCE]
    only_balances = bool(balances) and len(balances) == len(pairs)
    balance_day = max((event.day for _row, event in balances), default=date.min)
    if only_balances:
        pairs = balances = _sum_lots(balances)
    overlaps.mark_repeated_balances(balances, booked, dated)
    overlaps.mark_repeated_trades((pair for pair in pairs if pair[1].action != Action.BALANCE), booked)

    pairs = [pair for pair in pairs if pair[0].status == Status.NEW]
    for sequence, (_row, event) in enumerate(pairs, 1):
        event.sequence = sequence
    mentioned = {row.symbol for row in rows}
    absent = [symbol for symbol, count in held.items() if only_balances and count and symbol not in mentioned]
    listed = instruments.get_many({*absent, *held, *(event.symbol for _row, event in pairs)})
    gone = [
        Record(Kind.BALANCE, balance_day, symbol, currency=listed[symbol].currency, source="import")
        for symbol in (absent if whole_account else [])
    ]
    effect = _settle(portfolio, pairs, gone)
    for row in rows:
        if row.added_to:
            row.status = row.added_to.status
    events = [*gone, *(event for row, event in pairs if row.status != Status.PROBLEM)]
    changes = [
        Change(listed[change.symbol], change.before, change.after)
        for change in effect.changes
        if change.portfolio_id == effect.portfolio_id
    ]
    outdated = [
        row
        for row, event in balances
        if only_balances and row.status == Status.DUPLICATE and event.quantity != held.get(event.symbol, 0)
    ]
    return Plan(events, changes, [listed[symbol] for symbol in absent], outdated)


def _settle(portfolio: Portfolio | None, pairs: list[Pair], gone: list[Record]) -> booking.Effect:
    rows = {id(event): row for row, event in pairs}
    while True:
        effect = booking.preview(portfolio, [*gone, *(e for row, e in pairs if row.status != Status.PROBLEM)])
        lacking = [problem for problem in effect.problems if id(problem.record) in rows]
        if not lacking:
            break
        for record, held in lacking:
            reason = say(
                "The records show only {held} by then. Import the earlier trades or your balance first, "
                "or enter what the missing shares cost.",
                held=shares(held),
            )
            if record.kind == Kind.SPLIT:
                rows[id(record)].fault("quantity", _("There are too few shares for this split."))
            else:
                rows[id(record)].fault("earlier_price", reason)
    for row, event in pairs:
        if balance := effect.after.covered_by(event):
            row.mark(Status.COVERED, say("The balance of {day} already counts this.", day=balance.day))
    return effect


def _oldest_first(pairs: list[Pair]) -> list[Pair]:
    """A file that runs newest first does so within each day too."""
    newest_first = pairs and pairs[0][1].day > pairs[-1][1].day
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
            total.rate = ONE if total.currency == "KRW" else rate_between(cost, total.amount)
    return [group[0] for group in groups.values()]
