"""An upload as it would be booked now. It is worked out afresh each time, so it never goes stale."""

import zlib
from collections import Counter
from dataclasses import dataclass
from datetime import date
from decimal import Decimal
from functools import cached_property

import orjson
from django.conf import settings
from django.utils.translation import gettext as _

from foundation.words import money, say
from market import store
from market.store import MarketView
from portfolio.imports import plans
from portfolio.imports.corrections import Corrections
from portfolio.imports.interpreting import Interpreter
from portfolio.imports.models import Import
from portfolio.imports.reading.columns import Field
from portfolio.imports.reading.grid import Sheet, too_many_rows, unreadable
from portfolio.imports.reading.layouts import Layout, layout_of
from portfolio.imports.reading.tables import Table, bare_table, find_tables
from portfolio.imports.rows import Row, Status

# Few splits or run-ups explain a cost this many times today's price, or this small a part of it.
UNLIKELY_MULTIPLE = 300


@dataclass(frozen=True)
class Preview:
    upload: Import
    corrections: Corrections
    sheet_names: list[str]
    sheet: int
    table: Table
    layout: Layout
    balance_day: date
    dates_read_two_ways: bool
    rows: list[Row]
    plan: plans.Plan
    notices: list[str]

    @cached_property
    def counts(self) -> dict[str, int]:
        found = Counter(row.status for row in self.rows)
        return {status.value: found[status] for status in Status}

    @property
    def problems(self) -> list[Row]:
        return [row for row in self.rows if row.status == Status.PROBLEM]

    @property
    def share_rows(self) -> list[Row]:
        return [row for row in self.rows if row.status != Status.IGNORED]

    @property
    def ignored_rows(self) -> list[Row]:
        return [row for row in self.rows if row.status == Status.IGNORED]

    @property
    def columns(self) -> dict[str, int]:
        return {field.value: indexes[0] for field, indexes in self.layout.columns.items()}


def pack(sheets: list[Sheet]) -> bytes:
    return zlib.compress(orjson.dumps(sheets), 1)


def preview(upload: Import) -> Preview:
    sheets = [Sheet(**fields) for fields in orjson.loads(zlib.decompress(upload.packed_sheets))]
    corrections, view = Corrections.model_validate(upload.corrections), store.view()
    found = [[table for table in find_tables(sheet) if table.lines] for sheet in sheets]
    with_tables = [index for index, tables in enumerate(found) if tables]
    chosen = min(
        next(iter(with_tables), 0) if corrections.sheet is None else corrections.sheet, len(sheets) - 1
    )
    tables = found[chosen] or [_unrecognised(sheets[chosen])]
    if sum(len(table.lines) for table in tables) > settings.IMPORT_MAX_ROWS:
        raise too_many_rows()

    first = tables[0]
    by_hand = {field: [index] for field, index in corrections.columns.items() if index < len(first.headings)}
    readers = [
        Interpreter(
            table,
            layout_of(table, by_hand if table.headings == first.headings else None),
            sheets[chosen].separator,
            corrections,
            view,
        )
        for table in tables
    ]
    rows = [row for reader in readers for row in reader.rows()]
    _doubt_unlikely_prices(rows, view)
    reader = readers[0]
    dated = bool(corrections.day or first.as_of) or Field.AS_OF in reader.layout.columns
    dated |= reader.layout.shape != "holdings"
    plan = plans.plan(rows, upload.portfolio, dated=dated, whole_account=corrections.whole_account)

    notices = _notices(rows, reader)
    if plan.outdated:
        names = ", ".join(row.name for row in plan.outdated)
        notices.append(
            say(
                "These changed after this balance was first imported, and are not set back: {names}.",
                names=names,
            )
        )
    if others := [sheets[index].name for index in with_tables if index != chosen]:
        notices.append(say("Only one sheet is read at a time. Not read: {names}.", names=", ".join(others)))
    return Preview(
        upload,
        corrections,
        [sheet.name for sheet in sheets],
        chosen,
        first,
        reader.layout,
        reader.balance_day,
        reader.spelling.dates_read_two_ways,
        rows,
        plan,
        notices,
    )


def _unrecognised(sheet: Sheet) -> Table:
    table = bare_table(sheet)
    if not table.lines:
        raise unreadable(
            _("No rows of holdings or trades were found. Each needs a stock, a quantity and a price.")
        )
    return table


def _doubt_unlikely_prices(rows: list[Row], view: MarketView) -> None:
    """Catches won taken for dollars, thousands left off, and a quantity in the price's column."""
    quotes = view.quotes({row.event.symbol for row in rows if row.event})
    for row in rows:
        event = row.event
        if not (event and row.price and event.symbol in quotes) or row.fix.price:
            continue
        today = quotes[event.symbol].price
        if not Decimal(1) / UNLIKELY_MULTIPLE < row.price / today < UNLIKELY_MULTIPLE:
            reason = say(
                "{price} is far from today's {today}. Check the unit and the currency.",
                price=money(row.price, event.currency),
                today=money(today, event.currency),
            )
            row.doubt(reason)


def _notices(rows: list[Row], reader: Interpreter) -> list[str]:
    events = [row.event for row in rows if row.event and row.status == Status.NEW]
    notices = []
    if reader.spelling.dates_read_two_ways and reader.spelling.date_orders[0] == "ymd":
        notices.append(_("Dates with a two-digit year were read as year, month, day."))
    if any(event.rate_assumed for event in events):
        notices.append(
            _("Some dollar rows give no exchange rate, so their cost in won may differ from your broker's.")
        )
    if any(row.status == Status.COVERED for row in rows):
        notices.append(_("Rows older than a balance are kept for tax and exports, and change no holding."))
    return notices
