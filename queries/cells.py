"""One figure of a result in words, and every figure as a fact that can be cited by reference."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from datetime import date, datetime
from decimal import Decimal
from typing import Any

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from foundation import words
from foundation.words import MINUS, in_korean, number, say
from market.models import Instrument
from queries.periods import short_day
from queries.results import Column, Row, Stored

YIELD_INDICES = ("^TNX", "^TYX", "^FVX", "^IRX")


@dataclass(frozen=True)
class Fact:
    """`ref` is `totals.KEY` or `rows.N.KEY`."""

    ref: str
    subject: str
    measure: str
    period: str
    value: Any
    unit: str
    shown: str


def about(instrument: Instrument) -> Row:
    """The keys that say whose row it is, and what its prices are in."""
    row = {"symbol": instrument.symbol, "name": instrument.label, "currency": instrument.currency}
    if instrument.symbol in YIELD_INDICES:
        return row | {"quoted_in": "percent"}
    if instrument.type == Instrument.Type.FX:
        return row | {"quoted_in": "won" if instrument.currency == "KRW" else "points"}
    return row | {"quoted_in": "points"} if instrument.type == Instrument.Type.INDEX else row


def show(value: Any, column: Column, row: Mapping[str, Any] | None = None) -> str:
    """A cell, live or from stored JSON. A missing one is unknown, never 0."""
    if value is None:
        return _("Unknown")
    match column.unit:
        case "text":
            return str(value)
        case "flag":
            return _("Yes") if value else _("No")
        case "date":
            return short_day(date.fromisoformat(str(value)[:10]), with_year=True)
        case "moment":
            return words.moment(datetime.fromisoformat(str(value)))
    return _figure(Decimal(str(value)), column, row or {})


def price(value: words.Number, row: Mapping[str, Any], *, signed: bool = False) -> str:
    """An index is in points, a yield in percent, and an exchange rate has fractions of a won."""
    match row.get("quoted_in"):
        case "points":
            return number(value, 2, signed=signed)
        case "percent":
            return number(value, 2, signed=signed) + ("%" if not signed else "%p" if in_korean() else " pp")
        case "won":
            figure = number(value, 2, signed=signed)
            return f"{figure}원" if in_korean() else say("{number} won", number=figure)
    return words.money(value, row.get("currency") or "KRW", signed=signed)


def amount(value: words.Number, currency: str, *, signed: bool = False) -> str:
    """A large sum, rounded: 1조 2,340억 원, 352억 달러, $35.2B."""
    if in_korean() and abs(float(value)) >= 10**10:
        value = round(float(value), -8)
    if currency == "KRW":
        return words.short_won(value, signed=signed)
    if abs(float(value)) < 1_000_000:
        return words.money(value, currency, signed=signed)
    return words.short_won(value, signed=signed).replace("₩", "$").replace(" 원", " 달러")


def compact(value: words.Number, currency: str, *, signed: bool = False) -> str:
    """`amount` for a narrow cell. Korean's two units become one: 86.1조 원."""
    size = abs(float(value))
    if not in_korean() or size < 10**8:
        return amount(value, currency, signed=signed)
    unit, scale = ("조", 10**12) if size >= 10**12 else ("억", 10**8)
    places = 2 if size < 10 * scale else 1 if size < 1000 * scale else 0
    return (
        f"{number(float(value) / scale, places, signed=signed)}{unit} {'원' if currency == 'KRW' else '달러'}"
    )


def aside(text: str, more: str) -> str:
    """Korean has no space before a bracket."""
    return f"{text}({more})" if in_korean() else f"{text} ({more})"


def facts(result: Stored) -> Iterator[Fact]:
    """Every known cell that has a column. A row's `KEY_as_of` dates that one cell."""
    columns = {key: Column(**column) for key, column in result["columns"].items()}
    places = [("totals", result["totals"]), *((f"rows.{n}", row) for n, row in enumerate(result["rows"]))]
    for place, row in places:
        subject = row.get("subject") or row.get("name") or result["subject"]
        for key, column in columns.items():
            if (value := row.get(key)) is not None:
                period = row.get(f"{key}_as_of") or column.period or row.get("period") or result["period"]
                shown = show(value, column, row)
                yield Fact(f"{place}.{key}", subject, column.label, period, value, column.unit, shown)


def _figure(value: Decimal, column: Column, row: Mapping[str, Any]) -> str:
    signed = column.signed

    def places(usual: int) -> int:
        return usual if column.places is None else column.places

    match column.unit:
        case "money":
            return price(value, row, signed=signed)
        case "amount":
            return amount(value, row.get("currency") or "KRW", signed=signed)
        case "won":
            return words.won(value, signed=signed)
        case "short_won":
            return words.short_won(value, signed=signed)
        case "percent":
            return words.percent(value, places(1), signed=signed)
        case "points":
            return number(value * 100, places(1), signed=signed) + ("%p" if in_korean() else " pp")
        case "multiple":
            return say("{number}×", number=number(value, places(2)))
        case "shares":
            return (MINUS if value < 0 else "+" if signed and value else "") + words.shares(abs(value))
        case "days":
            return ngettext("{count} day", "{count} days", round(value)).format(count=number(value))
    return number(value, places(0), signed=signed)
