"""An upload as it would be booked now. It is worked out afresh each time, so it never goes stale."""

import zlib
from collections import Counter
from dataclasses import dataclass
from datetime import date
from functools import cached_property

import orjson
from django.conf import settings
from django.utils.translation import gettext as _

from market import store
from portfolio.imports import notices, own_history, plans, questions, remembered, split_rows
from portfolio.imports.corrections import Corrections
from portfolio.imports.interpreting import Interpreter
from portfolio.imports.models import Import
from portfolio.imports.naming import Namer
from portfolio.imports.reading.columns import Field
from portfolio.imports.reading.grid import Sheet, too_many_rows, unreadable
from portfolio.imports.reading.layouts import Layout, layout_of
from portfolio.imports.reading.records import unused_columns
from portfolio.imports.reading.tables import Table, bare_table, find_tables, unread_sections
from portfolio.imports.rows import Row, Status
from portfolio.records import history_file, stored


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
    unused_columns: list[str]
    columns_remembered: bool

    @cached_property
    def counts(self) -> dict[str, int]:
        found = Counter(row.status for row in self.rows)
        return {status.value: found[status] for status in Status}

    @property
    def problems(self) -> list[Row]:
        return [row for row in self.rows if row.status == Status.PROBLEM]

    @property
    def questions(self) -> list[Row]:
        """The problems, less those that another row's answer settles."""
        return [row for row in self.problems if not row.waits_for]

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
    # A statement with both is a history, and its closing positions check it.
    if len(tables) > 1:
        tables.sort(key=lambda table: layout_of(table).shape == "holdings")
    if sum(len(table.lines) for table in tables) > settings.IMPORT_MAX_ROWS:
        raise too_many_rows()

    first = tables[0]
    recalled = {} if corrections.columns else remembered.columns(upload.user, first.headings)
    booked = stored.load(upload.portfolio) if upload.portfolio else []
    namer, recorded = Namer(remembered.names(upload.user)), {record.symbol for record in booked}
    readers = [
        Interpreter(
            table,
            layout_of(table, corrections.columns or recalled if table.headings == first.headings else None),
            sheets[chosen].separator,
            corrections,
            view,
            namer,
            recorded,
        )
        for table in tables
    ]
    if is_own := history_file.recognises(first.headings):
        rows, said = own_history.rows_of(first, corrections), []
    else:
        rows = [row for reader in readers for row in reader.rows()]
        said = [*questions.settle_unlisted(rows), *split_rows.undo_adjustments(rows, view)]
        questions.doubt_unlikely_prices(rows, view)
    reader = readers[0]
    dated = bool(corrections.day or first.as_of) or Field.AS_OF in reader.layout.columns
    dated |= reader.layout.shape != "holdings"
    plan = plans.plan(rows, upload.portfolio, booked, dated=dated, whole_account=corrections.whole_account)
    questions.ask_once_for_each_name(rows)

    other_sheets = [sheets[index].name for index in with_tables if index != chosen]
    said += notices.about_the_result(plan, rows)
    said += notices.about_the_reading(readers, other_sheets, unread_sections(sheets[chosen]))
    return Preview(
        upload,
        corrections,
        [sheet.name for sheet in sheets],
        chosen,
        first,
        reader.layout,
        reader.balance_day,
        any(each.spelling.dates_read_two_ways for each in readers),
        rows,
        plan,
        said,
        [] if is_own else _unused(readers),
        bool(recalled),
    )


def _unused(readers: list[Interpreter]) -> list[str]:
    names = (
        reader.table.headings[index] or _("Column %d") % (index + 1)
        for reader in readers
        for index in unused_columns(reader.table, reader.layout)
    )
    return list(dict.fromkeys(names))


def _unrecognised(sheet: Sheet) -> Table:
    table = bare_table(sheet)
    if not table.lines:
        raise unreadable(
            _("No rows of holdings or trades were found. Each needs a stock, a quantity and a price.")
        )
    return table
