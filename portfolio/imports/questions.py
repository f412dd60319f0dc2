"""Doubts that only the whole file can raise or settle, and asking each of them once."""

from collections import defaultdict
from decimal import Decimal

from django.utils.translation import gettext as _

from foundation.words import money, say
from market.store import MarketView
from portfolio.imports.rows import Row, Status
from portfolio.records.record import Kind

# Few splits or run-ups explain a cost this many times today's price, or this small a part of it.
UNLIKELY_MULTIPLE = 300
_SIGNS = {Kind.BUY: 1, Kind.TRANSFER_IN: 1, Kind.SPLIT: 1, Kind.SELL: -1, Kind.TRANSFER_OUT: -1}


def settle_unlisted(rows: list[Row]) -> list[str]:
    """A stock that was bought and sold again needs no price. One that is still held is asked about."""
    stocks = defaultdict(list)
    for row in rows:
        if row.unlisted and row.status != Status.LEFT_OUT:
            stocks[row.symbol].append(row)
    kept = []
    for same in stocks.values():
        match = same[0].unlisted
        assert match
        moves = [
            _SIGNS[r.record.kind] * r.record.quantity for r in same if r.record and r.record.kind in _SIGNS
        ]
        is_closed = bool(moves) and sum(moves) == 0 and not match.has_near_miss
        if is_closed or any(row.fix.include for row in same):
            kept.append(same[0].name)
            continue
        advice = _("If it is delisted or unlisted, keep it: it is recorded without a price.")
        for row in same:
            row.ask("symbol", f"{match.problem} {advice}")
            row.instrument = row.record = None
    notice = say(
        "Not in the listing, so recorded without prices, and counted for tax: {names}.", names=", ".join(kept)
    )
    return [notice] if kept else []


def doubt_unlikely_prices(rows: list[Row], view: MarketView) -> None:
    """Catches won taken for dollars, thousands left off, and a quantity in the price's column."""
    quotes = view.quotes({row.record.symbol for row in rows if row.record and row.price and not row.unlisted})
    for row in rows:
        record = row.record
        if not (record and row.price and record.symbol in quotes) or row.fix.price:
            continue
        today = quotes[record.symbol].price
        if not Decimal(1) / UNLIKELY_MULTIPLE < row.price / today < UNLIKELY_MULTIPLE:
            reason = say(
                "{price} is far from today's {today}. Check the unit and the currency.",
                price=money(row.price, record.currency),
                today=money(today, record.currency),
            )
            row.doubt(reason)


def ask_once_for_each_name(rows: list[Row]) -> None:
    first: dict[str, Row] = {}
    for row in rows:
        if row.status == Status.PROBLEM and row.unknown_as and "symbol" in row.faults:
            asked = first.setdefault(row.unknown_as, row)
            row.waits_for = None if asked is row else asked
