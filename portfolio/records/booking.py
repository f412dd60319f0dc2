"""Changing an account's history: the effect worked out first, then written whole or not at all."""

import uuid
from collections.abc import Collection, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from datetime import datetime
from decimal import Decimal
from itertools import pairwise
from typing import NamedTuple

from django.db import transaction
from django.db.models import Q

from foundation.errors import Refusal
from foundation.words import SEOUL
from market import clock, store
from portfolio.models import Entry, Mode, Portfolio, Position
from portfolio.records import entries, ordering, splits, stored, unlisted, wording
from portfolio.records.record import BALANCES, DEPARTURES, PUBLISHED, TRADES, TRANSFERS, ZERO, Kind, Record
from portfolio.records.replay import Holding, Problem, Replay, replay
from portfolio.rounding import to_shares, to_stored, to_won

_APPENDABLE = (*TRADES, Kind.DEPOSIT, Kind.WITHDRAWAL, Kind.DIVIDEND)


class Change(NamedTuple):
    portfolio_id: int
    symbol: str
    before: Holding
    after: Holding


@dataclass
class Effect:
    """What a change does to its account, and to any other that a transfer links to it."""

    portfolio_id: int
    accounts: dict[int, Portfolio]
    results: dict[int, Replay]
    # The records that are new, with the published splits that they call for.
    added: list[Record]
    changes: list[Change]
    cash: tuple[Decimal, Decimal]
    dollars: tuple[Decimal, Decimal]
    # Only those that the change brings about.
    problems: list[Problem]
    entries: list[Entry] = field(default_factory=list)

    @property
    def after(self) -> Replay:
        return self.results[self.portfolio_id]

    def entries_of(self, key: str) -> list[Entry]:
        return [entry for entry in self.entries if entry.key == key]


@contextmanager
def locked(user_id: int) -> Iterator[None]:
    """A transaction that holds every tracked account of the investor, since a transfer links them."""
    with transaction.atomic():
        tracked = Portfolio.objects.filter(user_id=user_id, mode=Mode.TRACKED).order_by("id")
        list(tracked.select_for_update(no_key=True).values_list("id"))
        yield


def preview(
    portfolio: Portfolio | None,
    add: Sequence[Record] = (),
    void: Collection[int] = (),
    correct: Sequence[Record] = (),
) -> Effect:
    """Saves nothing. With no portfolio, the effect on an empty tracked one. `correct` go by their ids."""
    current = Portfolio.objects.get(pk=portfolio.pk) if portfolio else Portfolio(pk=0, mode=Mode.TRACKED)
    return _effect(current, _unbooked(current, add, clock.now()), void, correct, with_splits=True)


def book(
    portfolio: Portfolio,
    add: Sequence[Record] = (),
    void: Collection[int] = (),
    correct: Sequence[Record] = (),
) -> Effect:
    """A key that is already booked is skipped. `portfolio` is kept current."""
    with locked_for_booking(portfolio) as current:
        now = clock.now()
        effect = _effect(current, _unbooked(current, add, now), void, correct, with_splits=True)
        refuse(effect.problems)
        current.records.filter(pk__in=list(void)).update(voided_at=now)
        for record in correct:
            stored.update(record)
        _write(effect, correct, now)
    return effect


def realign(portfolio: Portfolio) -> None:
    """Bring the ledger to the replay of the records as they are, faults and all."""
    with locked_for_booking(portfolio) as current:
        _write(_effect(current, [], (), (), with_splits=True), (), clock.now())


def append(portfolio: Portfolio, records: Sequence[Record]) -> list[Entry]:
    """Book fills and the like, and give their entries. At the history's end this needs no replay."""
    with locked_for_booking(portfolio) as current:
        now = clock.now()
        new = _unbooked(current, records, now)
        if _are_latest(current, new):
            return _extend(current, new, now)
        effect = _effect(current, new, (), (), with_splits=False)
        # A report stands even if it dates a sale before its shares were first seen, so long as they exist.
        if any(holding.owed for holding in effect.after.holdings.values()):
            refuse(effect.problems)
        _write(effect, (), now)
        return [entry for entry in effect.entries if entry.kind != Entry.Kind.CORRECTION]


@contextmanager
def locked_for_booking(portfolio: Portfolio) -> Iterator[Portfolio]:
    """The account's lock, and for a tracked one those of the others that it may change."""
    with locked(portfolio.user_id) if portfolio.mode == Mode.TRACKED else transaction.atomic():
        current = Portfolio.objects.select_for_update(no_key=True).get(pk=portfolio.pk)
        yield current
    portfolio.cash, portfolio.dollars, portfolio.revision = current.cash, current.dollars, current.revision


def _unbooked(portfolio: Portfolio, records: Sequence[Record], now: datetime) -> list[Record]:
    keys, today = [record.key for record in records if record.key], now.astimezone(SEOUL).date()
    booked = set(portfolio.records.filter(key__in=keys).values_list("key", flat=True)) if keys else set()
    new = []
    for record in records:
        if record.key and record.key in booked:
            continue
        booked.add(record.key)
        record.portfolio_id, record.id = portfolio.pk, 0
        if record.kind in BALANCES and record.day >= today:
            # Today's balance cannot count what happens later today.
            record.at = record.at or now
        new.append(as_stored(record))
    return new


def as_stored(record: Record) -> Record:
    """Cut its figures to the places that the database keeps, so that every replay sees the same."""
    record.quantity, record.amount = to_shares(record.quantity), to_stored(record.amount)
    record.rate, record.fee, record.tax = to_stored(record.rate), to_won(record.fee), to_won(record.tax)
    record.earlier_price = record.earlier_price and to_stored(record.earlier_price)
    record.earlier_rate = record.earlier_rate and to_stored(record.earlier_rate)
    record.ratio = record.ratio and to_shares(record.ratio)
    return record


def _are_latest(portfolio: Portfolio, records: Sequence[Record]) -> bool:
    tracked = portfolio.mode == Mode.TRACKED
    kinds = _APPENDABLE if tracked else (*_APPENDABLE, *TRANSFERS)
    if not all(record.at and record.kind in kinds for record in records):
        return False
    if any(ordering.place(one) > ordering.place(other) for one, other in pairwise(records)):
        return False
    if not records:
        return True
    day, at = records[0].day, records[0].at
    later = stored.live(portfolio).filter(day__gte=day)
    # Only in a tracked account does the order of cash matter, and with it that of different stocks.
    if not tracked:
        later = later.filter(symbol__in={record.symbol for record in records} - {""})
    return not later.filter(Q(day__gt=day) | Q(at__gt=at) | Q(at=None, kind__in=BALANCES)).exists()


def _extend(portfolio: Portfolio, records: list[Record], now: datetime) -> list[Entry]:
    symbols = {record.symbol for record in records}
    positions = {symbol: Position(portfolio=portfolio, symbol=symbol) for symbol in symbols}
    positions |= {held.symbol: held for held in portfolio.positions.filter(symbol__in=symbols - {""})}
    booked = [entries.next_entry(record, portfolio, positions[record.symbol], now) for record in records]
    stored.insert(records)
    entries.save(portfolio, booked, positions.values())
    return booked


def _effect(
    portfolio: Portfolio,
    add: list[Record],
    void: Collection[int],
    correct: Sequence[Record],
    *,
    with_splits: bool,
) -> Effect:
    tracked, booked = portfolio.mode == Mode.TRACKED, stored.load(portfolio)
    voided, corrected = set(void), {record.id: as_stored(record) for record in correct}
    records = [*(corrected.get(each.id, each) for each in booked if each.id not in voided), *add]
    due = splits_due(portfolio, records) if tracked and with_splits else []
    others = stored.sharing_transfers(portfolio, [*booked, *add, *correct])
    theirs = {other.pk: stored.load(other) for other in others}
    results = replay({portfolio.pk: [*records, *due], **theirs}, tracked=tracked)

    after = results[portfolio.pk]
    splits.keep_ratios(after)
    # A split of no shares needs no record. It is looked at again with each change.
    felt = {id(step.record) for step in after.steps if step.quantity} if due else set()
    added = [*add, *(split for split in due if id(split) in felt or after.holdings[split.symbol].owed)]
    problems = [problem for result in results.values() for problem in result.problems]
    if any(problem.record.id for problem in problems):
        earlier = replay({portfolio.pk: booked, **theirs}, tracked=tracked).values()
        known = {problem.record.id for result in earlier for problem in result.problems}
        problems = [_blamed(problem, add) for problem in problems if problem.record.id not in known]
    accounts = {each.pk: each for each in (portfolio, *others)}
    changes = list(_changes(results))
    cash, dollars = (portfolio.cash, after.cash), (portfolio.dollars, after.dollars)
    return Effect(portfolio.pk, accounts, results, added, changes, cash, dollars, problems)


def _blamed(problem: Problem, added: list[Record]) -> Problem:
    """Where a new sale takes the shares of an older one on the same day, the fault is the new one's."""
    record = problem.record
    if record.id and record.kind in DEPARTURES:
        for new in added:
            if new.kind in DEPARTURES and (new.symbol, new.day) == (record.symbol, record.day):
                return Problem(new, max(new.quantity - record.quantity + problem.held, ZERO))
    return problem


def splits_due(portfolio: Portfolio | None, records: list[Record]) -> list[Record]:
    if not (actions := splits.published(records, store.view())):
        return []
    # A published split that the investor voided keeps its key, and so stays away.
    booked = portfolio.records.filter(source=PUBLISHED).values_list("key", flat=True) if portfolio else ()
    return splits.missing(
        portfolio.pk if portfolio else 0, records, actions, {*booked, *(r.key for r in records)}
    )


def _changes(results: dict[int, Replay]) -> Iterator[Change]:
    positions = Position.objects.filter(portfolio__in=list(results))
    before = {(held.portfolio_id, held.symbol): entries.holding_of(held) for held in positions}
    after = {(pk, symbol): held for pk, result in results.items() for symbol, held in result.holdings.items()}
    for key in sorted(before.keys() | after.keys()):
        change = Change(*key, before.get(key) or Holding(), after.get(key) or Holding())
        if change.before.balances != change.after.balances:
            yield change


def refuse(problems: Sequence[Problem]) -> None:
    if problems:
        detail = wording.problem(min(problems, key=lambda problem: problem.record.day))
        raise Refusal("not_enough_shares", detail, fields={"quantity": [detail]})


def _write(effect: Effect, corrected: Sequence[Record], now: datetime) -> None:
    currencies, batch_key = {}, uuid.uuid4()
    for number, record in enumerate((*effect.added, *corrected)):
        record.key = record.key or f"{record.source}:{batch_key}:{number}"
        currencies[record.symbol] = currencies[record.new_symbol] = record.currency
    currencies.pop("", None)
    unlisted.register(currencies)
    stored.insert(effect.added)
    for portfolio_id, result in effect.results.items():
        effect.entries += entries.follow(effect.accounts[portfolio_id], result, effect.added, now)
