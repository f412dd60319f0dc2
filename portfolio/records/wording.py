"""Records, and what is wrong with them, in the investor's words."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import date
from decimal import Decimal
from typing import TYPE_CHECKING, Any, NamedTuple

from django.utils.translation import gettext as _

from foundation.words import money, number, say, shares, won
from market import instruments
from portfolio.models import Entry
from portfolio.records import unlisted
from portfolio.records.record import TRADES, Kind, Record
from portfolio.records.replay import Holding, Problem

if TYPE_CHECKING:
    from portfolio.records.booking import Effect

_PROBLEMS_NAMED = 3


def name_of(record: Record) -> str:
    return unlisted.instrument_of(record.symbol, record.currency).label if record.symbol else ""


def title(record: Record) -> str:
    return f"{name_of(record)} {Entry.Kind(record.kind.value).label}".strip()


def terms(record: Record) -> str:
    """Its figures on one line, such as "10 shares × ₩71,000"."""
    if record.kind == Kind.SPLIT:
        if record.ratio:
            return f"1 → {number(record.ratio, 4).rstrip('0').rstrip('.')}"
        return f"{'+' if record.quantity > 0 else ''}{shares(record.quantity)}"
    if record.kind == Kind.RENAME:
        return f"{record.symbol} → {record.new_symbol}"
    if record.quantity and record.amount and record.kind in (*TRADES, Kind.BALANCE, Kind.TRANSFER_IN):
        return f"{shares(record.quantity)} × {money(record.price, record.currency)}"
    if record.quantity or record.kind == Kind.BALANCE:
        return shares(record.quantity)
    return money(record.amount, record.currency)


def audited(data: dict[str, Any]) -> str:
    """A record as an audit row keeps it."""
    amounts = {name: Decimal(data[name] or 0) for name in ("quantity", "amount", "ratio")}
    record = Record(
        Kind(data["kind"]), date.fromisoformat(data["day"]), data["symbol"], currency=data["currency"]
    )
    record = replace(record, new_symbol=data["new_symbol"], **amounts)  # type: ignore[arg-type]
    return f"{record.day} {title(record)} {terms(record)}"


def problem(found: Problem) -> str:
    record = found.record
    return say(
        "The records show only {held} of {name} on {day}, too few for this: {record}. "
        "Correct that record, record the earlier purchase, or import a balance.",
        held=shares(found.held),
        name=name_of(record),
        day=record.day,
        record=f"{Entry.Kind(record.kind.value).label} {terms(record)}",
    )


def problems(found: Sequence[Problem]) -> list[str]:
    """The first few, since one missing purchase can leave a thousand sales short."""
    return [problem(each) for each in found[:_PROBLEMS_NAMED]]


class Shown(NamedTuple):
    """An effect as a page shows it: for each stock or purse, the figures that change, before and after."""

    groups: list[tuple[str, list[tuple[str, str, str]]]]
    problems: list[str]


def figures(before: Holding, after: Holding) -> list[tuple[str, str, str]]:
    pairs = (
        (_("Quantity"), shares, before.quantity, after.quantity),
        (_("Cost in all"), won, before.cost, after.cost),
        (_("Gain or loss realised"), won, before.realised, after.realised),
    )
    return [(label, show(old), show(new)) for label, show, old, new in pairs if old != new]


def effect(found: "Effect") -> Shown:
    listed = instruments.get_many({change.symbol for change in found.changes})
    groups = []
    for portfolio_id, symbol, before, after in found.changes:
        name = listed[symbol].label if symbol in listed else symbol
        if portfolio_id != found.portfolio_id:
            name = f"{name} · {found.accounts[portfolio_id].name}"
        groups.append((name, figures(before, after)))
    purses = (("KRW", *found.cash), ("USD", *found.dollars))
    groups.append(
        (_("Cash"), [(unit, money(old, unit), money(new, unit)) for unit, old, new in purses if old != new])
    )
    return Shown([group for group in groups if group[1]], problems(found.problems))
