"""The order in which records count, and which of them belong together."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from datetime import date, timedelta
from decimal import Decimal
from typing import Any

from portfolio.records.record import BALANCES, FROM_BALANCE, PUBLISHED, Kind, Record

# A broker's file may date a split some days off the exchange's date.
SAME_SPLIT = timedelta(days=30)
# Overseas shares can take a week to reach another broker, and more over a holiday.
LONGEST_TRANSFER = timedelta(days=10)

_OPENING, _UNTIMED, _TIMED, _CLOSING = range(4)
_ARRIVALS_FIRST = {Kind.BUY: 1, Kind.TRANSFER_IN: 1, Kind.SELL: 2, Kind.TRANSFER_OUT: 3, Kind.RENAME: 4}
_UNSTORED = 2**63


def place(record: Record) -> tuple[Any, ...]:
    """Within a day: splits, then what has no time, then what has, then balances.

    Records with no time are ordered by what they say, so that the order of entry cannot matter.
    """
    entered = record.id or _UNSTORED
    if record.kind == Kind.SPLIT and (record.at is None or record.source == PUBLISHED):
        return record.day, _OPENING, entered
    if record.at:
        return record.day, _TIMED, record.at, entered
    if record.kind in BALANCES:
        return record.day, _CLOSING, entered
    rank = _ARRIVALS_FIRST.get(record.kind, 0)
    return (
        record.day,
        _UNTIMED,
        record.sequence,
        rank,
        record.amount,
        record.quantity,
        record.rate,
        record.fee,
        entered,
    )


def in_order(records: Iterable[Record]) -> list[Record]:
    return sorted(records, key=place)


def is_same_split(record: Record, symbol: str, day: date) -> bool:
    return record.symbol == symbol and abs(record.day - day) < SAME_SPLIT


def replaced_splits(records: Iterable[Record]) -> set[int]:
    """The `id()` of each published split that the account's own records tell of too."""
    splits = defaultdict(list)
    for record in records:
        if record.kind == Kind.SPLIT:
            splits[record.portfolio_id, record.symbol].append(record)
    replaced = set()
    for same_stock in splits.values():
        published = [split for split in same_stock if split.source == PUBLISHED]
        for own in (split for split in same_stock if split.source not in (PUBLISHED, FROM_BALANCE)):
            near = [split for split in published if is_same_split(split, own.symbol, own.day)]
            if near:
                replaced.add(id(min(near, key=lambda split: abs(split.day - own.day))))
    return replaced


def paired_transfers(ordered: Sequence[Record]) -> dict[int, Record]:
    """For the `id()` of each arrival, the latest departure of the same shares that it can have come from."""
    departures: dict[tuple[str, Decimal], list[Record]] = defaultdict(list)
    for record in ordered:
        if record.kind == Kind.TRANSFER_OUT:
            departures[record.symbol, record.quantity].append(record)
    pairs = {}
    arrivals = [record for record in ordered if record.kind == Kind.TRANSFER_IN]
    # The older account first, so that a copy of its history takes nothing from it.
    for arrival in sorted(arrivals, key=lambda record: (record.day, record.portfolio_id)):
        unpaired = departures[arrival.symbol, arrival.quantity]
        possible = [index for index, departure in enumerate(unpaired) if _can_lead_to(departure, arrival)]
        if possible:
            pairs[id(arrival)] = unpaired.pop(possible[-1])
    return pairs


def _can_lead_to(departure: Record, arrival: Record) -> bool:
    if departure.portfolio_id == arrival.portfolio_id and departure.day == arrival.day:
        # Shares that arrive and leave on one day are passing through, unless they are known to leave first.
        return place(departure) < place(arrival)
    return departure.day <= arrival.day <= departure.day + LONGEST_TRANSFER
