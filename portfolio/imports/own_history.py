"""HAMA's own export of a whole history, whose rows are records already and need no interpreting."""

from foundation.errors import Refusal
from portfolio.imports.corrections import Corrections, Fix
from portfolio.imports.reading.actions import Action
from portfolio.imports.reading.tables import Table
from portfolio.imports.rows import Row, Status
from portfolio.records import history_file, unlisted
from portfolio.records.record import Record


def rows_of(table: Table, corrections: Corrections) -> list[Row]:
    rows = []
    for line, cells in table.lines:
        row = Row(str(line), line, cells, corrections.rows.get(str(line), Fix()), is_exact=True)
        try:
            _show(row, history_file.read(table.headings, cells))
        except Refusal as refusal:
            row.fault("columns", refusal.detail)
        if row.fix.include is False:
            row.status, row.record = Status.LEFT_OUT, None
        rows.append(row)
    return rows


def _show(row: Row, record: Record) -> None:
    row.record, row.day, row.action = record, record.day, Action(record.kind.value)
    row.rate = None if record.currency == "KRW" else record.rate
    if record.symbol:
        row.instrument = unlisted.instrument_of(record.symbol, record.currency)
        row.name = row.instrument.label
    if record.quantity:
        row.quantity, row.price = record.quantity, record.price or None
    elif record.amount:
        row.amount = record.amount
