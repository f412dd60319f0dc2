"""The ledger following the replay. Nothing else writes an entry, a position or cash."""

import uuid
from collections.abc import Iterable, Iterator
from datetime import datetime, time
from decimal import Decimal

from foundation.errors import Refusal
from foundation.words import SEOUL, say, shares, won
from portfolio.models import Entry, Mode, Portfolio, Position
from portfolio.records import stored
from portfolio.records.record import BALANCES, DEPARTURES, ZERO, Kind, Record
from portfolio.records.replay import Holding, Replay, Step

POSITION_BALANCES = ("quantity", "cost", "native_cost", "realised")
_FEW = 20
_ENTERED_ONLY_IF_FELT = (*BALANCES, Kind.SPLIT)


def holding_of(position: Position) -> Holding:
    return Holding(position.quantity, position.cost, position.native_cost, position.realised)


def next_entry(record: Record, portfolio: Portfolio, position: Position, now: datetime) -> Entry:
    """Count a record that follows all the others, from the balances alone. Saves nothing."""
    account = Replay(portfolio.mode == Mode.TRACKED, portfolio.cash, portfolio.dollars)
    account.holdings[record.symbol] = holding_of(position)
    if record.kind in DEPARTURES and not 0 < record.quantity <= position.free:
        raise _too_few_shares(position, record.quantity)
    account.apply(record)
    entry = _entry(account.steps[0], portfolio, now)
    if account.problems or position.free + entry.quantity < 0:
        raise _too_few_shares(position, abs(entry.quantity or record.quantity))
    _add(entry, portfolio, position)
    _require_cash(portfolio)
    return entry


def follow(portfolio: Portfolio, result: Replay, added: Iterable[Record], now: datetime) -> list[Entry]:
    """An entry for each added record, then corrections for whatever still differs from the replay."""
    new = set(map(id, added))
    positions = {position.symbol: position for position in portfolio.positions.all()}
    before = {symbol: holding_of(position) for symbol, position in positions.items()}
    for symbol in ("", *result.holdings):
        positions.setdefault(symbol, Position(portfolio=portfolio, symbol=symbol))
    entries = [
        _entry(step, portfolio, now) for step in result.steps if id(step.record) in new and _is_entered(step)
    ]
    for entry in entries:
        _add(entry, portfolio, positions[entry.symbol])
    for entry in list(_corrections(portfolio, positions, result, now)):
        _add(entry, portfolio, positions[entry.symbol])
        entries.append(entry)

    _require_cash(portfolio)
    for symbol, position in positions.items():
        if position.free < 0:
            leaving, position.quantity = before[symbol].quantity - position.quantity, before[symbol].quantity
            raise _too_few_shares(position, leaving)
    portfolio.revision = uuid.uuid4()
    save(portfolio, entries, [positions[symbol] for symbol in {entry.symbol for entry in entries}])
    return entries


def save(portfolio: Portfolio, entries: list[Entry], positions: Iterable[Position]) -> None:
    if len(entries) <= _FEW:
        Entry.objects.bulk_create(entries)
    else:
        stored.copy_into(
            Entry._meta.db_table, [field.attname for field in Entry._meta.concrete_fields], entries
        )
    for position in positions:
        if position.symbol:
            position.save()
    portfolio.save(update_fields=["cash", "dollars", "revision"])


def _is_entered(step: Step) -> bool:
    felt = (step.quantity, step.cost, step.native_cost, step.cash, step.dollars)
    return step.record.kind not in _ENTERED_ONLY_IF_FELT or step.record.source == "manual" or any(felt)


def _entry(step: Step, portfolio: Portfolio, now: datetime) -> Entry:
    record = step.record
    # A trade is entered whole, even if a later balance counts it, since an order's fills must add up.
    traded = {Kind.BUY: record.quantity, Kind.SELL: -record.quantity}
    return Entry(
        portfolio_id=portfolio.pk,
        kind=record.kind.value,
        key=record.key if step.symbol == record.symbol else f"{record.key}:new",
        at=record.at or min(datetime.combine(record.day, time(12), SEOUL), now),
        source=record.source,
        note=record.note,
        symbol=step.symbol,
        currency=record.currency,
        amount=abs(record.amount),
        fx_rate=record.rate,
        fee=record.fee,
        tax=record.tax,
        quantity=traded.get(record.kind, step.quantity),
        cash=step.cash,
        dollars=step.dollars,
        cost=step.cost,
        native_cost=step.native_cost,
        realised=step.realised,
    )


def _corrections(
    portfolio: Portfolio, positions: dict[str, Position], result: Replay, now: datetime
) -> Iterator[Entry]:
    for symbol, position in sorted(positions.items()):
        if symbol:
            target = result.holdings.get(symbol) or Holding()
            changes = {name: getattr(target, name) - getattr(position, name) for name in POSITION_BALANCES}
        else:
            changes = {"cash": result.cash - portfolio.cash, "dollars": result.dollars - portfolio.dollars}
        if any(changes.values()):
            yield Entry(
                portfolio=portfolio,
                kind=Entry.Kind.CORRECTION,
                key=f"correction:{uuid.uuid4()}",
                at=now,
                source="replay",
                symbol=symbol,
                currency="KRW",
                **changes,
            )


def _add(entry: Entry, portfolio: Portfolio, position: Position) -> None:
    portfolio.cash += entry.cash
    portfolio.dollars += entry.dollars
    position.quantity += entry.quantity
    position.cost += entry.cost
    position.native_cost += entry.native_cost
    position.realised += entry.realised


def _require_cash(portfolio: Portfolio) -> None:
    if portfolio.mode == Mode.PAPER and portfolio.free_cash < ZERO:
        raise Refusal("not_enough_cash", say("You are {amount} short.", amount=won(-portfolio.free_cash)))


def _too_few_shares(position: Position, wanted: Decimal) -> Refusal:
    detail = say(
        "{symbol}: {wanted} cannot leave the portfolio, which has {free} outside open orders.",
        symbol=position.symbol,
        wanted=shares(wanted),
        free=shares(position.free),
    )
    return Refusal("not_enough_shares", detail)
