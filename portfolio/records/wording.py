"""Records, and what is wrong with them, in the investor's words."""

from foundation.words import money, number, say, shares
from portfolio.models import Entry
from portfolio.records import unlisted
from portfolio.records.record import TRADES, Kind, Record
from portfolio.records.replay import Problem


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


def problem(found: Problem) -> str:
    record = found.record
    return say(
        "The records show only {held} of {name} on {day}, too few for this: {record}. "
        "Record the earlier purchase, or import a balance.",
        held=shares(found.held),
        name=name_of(record),
        day=record.day,
        record=f"{Entry.Kind(record.kind.value).label} {terms(record)}",
    )
