"""An account's whole history as a table that reads back exactly, with the same headings in any language."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from datetime import date, datetime
from decimal import Decimal, InvalidOperation
from typing import Any

from foundation.errors import Refusal
from foundation.words import SEOUL, say
from market import instruments
from portfolio.models import Portfolio
from portfolio.records import checks, stored, unlisted
from portfolio.records.record import LARGEST, ONE, PUBLISHED, ZERO, Cash, Kind, Record, rate_between
from portfolio.records.replay import Replay, Step

Cell = str | Decimal | date | None
LAYOUT = "history_file"


def _figure(text: str) -> Decimal:
    figure = Decimal(text.replace(",", ""))
    if not abs(figure) < LARGEST:
        raise ValueError(text)
    return figure


def _day(text: str) -> date:
    return datetime.fromisoformat(text).date()


def _time(text: str) -> datetime:
    moment = datetime.fromisoformat(text)
    return moment if moment.tzinfo else moment.replace(tzinfo=SEOUL)


def _one_of(**values: Any) -> Callable[[str], Any]:
    return values.__getitem__


# Each heading, the field of `Record` that it holds, and how its text is read.
_COLUMNS: dict[str, tuple[str, Callable[[str], Any]]] = {
    "date": ("day", _day),
    "kind": ("kind", Kind),
    "symbol": ("symbol", str),
    "currency": ("currency", _one_of(KRW="KRW", USD="USD")),
    "quantity": ("quantity", _figure),
    "amount": ("amount", _figure),
    "rate": ("rate", _figure),
    "fee_krw": ("fee", lambda text: abs(_figure(text))),
    "tax_krw": ("tax", lambda text: abs(_figure(text))),
    "settled_in": ("cash", Cash),
    "rate_assumed": ("rate_assumed", _one_of(yes=True)),
    "earlier_price": ("earlier_price", lambda text: abs(_figure(text))),
    "earlier_rate": ("earlier_rate", _figure),
    "acquired_on": ("acquired_on", _day),
    "ratio": ("ratio", _figure),
    "new_symbol": ("new_symbol", str),
    "time": ("at", _time),
    "sequence": ("sequence", lambda text: min(abs(int(_figure(text))), 10**9)),
    "note": ("note", lambda text: text.removeprefix("'")[:200]),
}
HEADINGS = (*_COLUMNS, "name")
_REQUIRED = ("date", "kind", "currency")


def rows(portfolio: Portfolio) -> Iterator[list[Cell]]:
    result = stored.replayed(portfolio)
    records = [_standing_alone(step, result) for step in result.steps if step.symbol == step.record.symbol]
    # A published split that the investor voided would otherwise come back with the import.
    voided = stored.read(portfolio.records.filter(source=PUBLISHED, kind=Kind.SPLIT).exclude(voided_at=None))
    records += [replace(split, ratio=ONE, quantity=ZERO, at=None) for split in voided]
    listed = instruments.get_many({record.symbol for record in records} - {""})
    yield list(HEADINGS)
    for record in sorted(records, key=lambda record: record.day):
        cells = [_cell(getattr(record, field)) for field, _read in _COLUMNS.values()]
        yield [*cells, listed[record.symbol].label if record.symbol else None]


def recognises(headings: Sequence[str]) -> bool:
    return _COLUMNS.keys() <= {heading.strip().lower() for heading in headings}


def read(headings: Sequence[str], cells: Sequence[str]) -> Record:
    """One row, checked like any record, since the file may have been edited."""
    texts = {heading.strip().lower(): cell.strip() for heading, cell in zip(headings, cells, strict=False)}
    fields = {}
    for heading, (field, parse) in _COLUMNS.items():
        if (text := texts.get(heading, "")) or heading in _REQUIRED:
            try:
                fields[field] = parse(text)
            except (ValueError, KeyError, InvalidOperation) as error:
                detail = say("The column {heading} cannot hold “{text}”.", heading=heading, text=text[:40])
                raise Refusal("invalid", detail) from error
    record = Record(**fields, layout=LAYOUT, source="import")
    record.symbol, record.new_symbol = (
        _symbol(each, record.currency) for each in (record.symbol, record.new_symbol)
    )
    if record.currency == "KRW":
        record.rate = ONE
    checks.require_past(record.day)
    checks.require_sound(record)
    return record


def _standing_alone(step: Step, result: Replay) -> Record:
    """The record with whatever it took from the market or from another account."""
    record = step.record
    if carried := result.carried.get(id(record)):
        return replace(
            record,
            amount=carried.native_cost,
            rate=rate_between(carried.cost, carried.native_cost),
            acquired_on=min(lot.day for lot in carried.lots),
        )
    if record.kind == Kind.SPLIT and record.source == PUBLISHED:
        record = replace(record, at=None)
    if record.kind == Kind.SPLIT and record.ratio is None and step.ratio:
        return replace(record, ratio=round(step.ratio, 12))
    return record


def _cell(value: Any) -> Cell:
    if isinstance(value, bool):
        return "yes" if value else None
    if isinstance(value, datetime):
        return value.astimezone(SEOUL).isoformat()
    if isinstance(value, int):
        return Decimal(value)
    return str(value) if isinstance(value, str) else value


def _symbol(text: str, currency: str) -> str:
    if not text:
        return ""
    stock = instruments.get_many([text]).get(text) or unlisted.instrument(text, currency)
    if not stock.tradable:
        raise Refusal("invalid", say("{name} is not a stock or ETF that HAMA can hold.", name=stock.label))
    return stock.symbol
