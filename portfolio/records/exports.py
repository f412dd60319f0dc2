"""Holdings, trades, the whole history and the audit trail as files that Excel opens intact."""

import csv
import io
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from datetime import date
from decimal import Decimal

from django.utils.translation import gettext as _
from django.utils.translation import pgettext, pgettext_lazy

from foundation.rest import plain, to_json
from foundation.words import SEOUL
from market import instruments, store
from portfolio.models import Portfolio
from portfolio.records import history_file, stored
from portfolio.records.record import Kind
from portfolio.valuation import snapshot


class Code(str):
    """A stock's code, which a spreadsheet must not take for a number."""


Cell = str | Decimal | date | None
Rows = Iterator[list[Cell]]

# Each is a word that the importer reads, in both languages.
_SIDES = {
    Kind.BALANCE: pgettext_lazy("import", "Balance"),
    Kind.BUY: pgettext_lazy("import", "Buy"),
    Kind.SELL: pgettext_lazy("import", "Sell"),
    Kind.TRANSFER_IN: pgettext_lazy("import", "Transfer in"),
    Kind.TRANSFER_OUT: pgettext_lazy("import", "Transfer out"),
    Kind.SPLIT: pgettext_lazy("import", "Split"),
    Kind.DIVIDEND: pgettext_lazy("entry", "Dividend"),
}
_EXCEL_DIGITS = 15
_STARTS_A_FORMULA = ("=", "+", "-", "@", "＝", "＋", "－", "＠")


@dataclass(frozen=True)
class File:
    name: str
    content_type: str
    content: bytes


def export(portfolio: Portfolio, table: str, extension: str) -> File:
    content_type, write = FORMATS[extension]
    today = store.view().at.astimezone(SEOUL)
    return File(f"hama-{table}-{today:%Y%m%d}.{extension}", content_type, write(TABLES[table](portfolio)))


def _holdings(portfolio: Portfolio) -> Rows:
    view = store.view()
    yield [
        *_stock_headings(),
        pgettext("export", "Shares held"),
        pgettext("export", "Average cost"),
        pgettext("export", "Total cost"),
        pgettext("export", "Cost in won"),
        pgettext("export", "Current price"),
        pgettext("export", "Market value (KRW)"),
        pgettext("export", "As of"),
    ]
    for held in snapshot(portfolio, view).holdings:
        stock = held.instrument
        yield [
            Code(stock.code),
            stock.label,
            stock.currency,
            held.quantity,
            held.average_cost,
            held.native_cost,
            held.cost,
            held.price,
            held.value,
            view.at.astimezone(SEOUL).date(),
        ]


def _trades(portfolio: Portfolio) -> Rows:
    """Balances, transfers and splits are in it too, since the holdings cannot be rebuilt without them."""
    # A split is given as its change in shares, which only the replay knows.
    steps = [step for step in stored.replayed(portfolio).steps if step.symbol and step.record.kind in _SIDES]
    listed = instruments.get_many({step.symbol for step in steps})
    sides = {kind: str(label) for kind, label in _SIDES.items()}
    yield [
        pgettext("export", "Trade date"),
        pgettext("export", "Side"),
        *_stock_headings(),
        pgettext("export", "Quantity"),
        pgettext("export", "Price"),
        pgettext("export", "Amount"),
        pgettext("export", "Exchange rate"),
        pgettext("export", "Fee (KRW)"),
        pgettext("export", "Tax (KRW)"),
        pgettext("export", "Average cost"),
    ]
    for step in steps:
        event = step.record
        if event.kind == Kind.SPLIT and not step.quantity:
            continue
        stock, quantity = listed[event.symbol], step.quantity if event.kind == Kind.SPLIT else event.quantity
        yield [
            event.day,
            sides[event.kind],
            Code(stock.code),
            stock.label,
            event.currency,
            *((None, None) if event.kind == Kind.DIVIDEND else (quantity, event.price)),
            event.amount,
            None if event.currency == "KRW" else event.rate,
            event.fee,
            event.tax,
            event.earlier_price,
        ]


def _audit(portfolio: Portfolio) -> Rows:
    """The investor's whole trail, which belongs to no one portfolio."""
    yield [
        pgettext("export", "No."),
        pgettext("export", "Time (Seoul)"),
        pgettext("export", "Event"),
        _("Details"),
    ]
    for event in portfolio.user.events.order_by("id").iterator():
        when = f"{event.created_at.astimezone(SEOUL):%Y-%m-%d %H:%M:%S}"
        yield [Decimal(event.pk), when, event.type, to_json(event.data).decode()]


def _stock_headings() -> list[str]:
    return [pgettext("export", "Code"), pgettext("export", "Name"), pgettext("export", "Currency")]


def _csv(rows: Iterable[list[Cell]]) -> bytes:
    """With a byte-order mark, without which Excel reads UTF-8 as CP949."""
    text = io.StringIO()
    csv.writer(text).writerows([_csv_cell(cell) for cell in row] for row in rows)
    return text.getvalue().encode("utf-8-sig")


def _csv_cell(cell: Cell) -> str:
    if isinstance(cell, Decimal):
        figure = plain(cell)
        # 1.234 reads as a thousand in some countries; 1.2340 cannot.
        return figure + "0" if len(figure.partition(".")[2]) == 3 else figure
    if isinstance(cell, Code) and cell[:1].isdigit():
        # As Korean brokers write it. CSV has no other way to keep the zeros short of a formula.
        return f"A{cell}"
    text = "" if cell is None else str(cell)
    return f"'{text}" if text.lstrip().startswith(_STARTS_A_FORMULA) else text


def _xlsx(rows: Iterable[list[Cell]]) -> bytes:
    import xlsxwriter

    content = io.BytesIO()
    with xlsxwriter.Workbook(content, {"constant_memory": True}) as workbook:
        sheet = workbook.add_worksheet("HAMA")
        heading = workbook.add_format({"bold": True, "bottom": 1})
        text, day, whole, fraction = (
            workbook.add_format({"num_format": pattern})
            for pattern in ("@", "yyyy-mm-dd", "#,##0", "#,##0.00##########")
        )
        sheet.freeze_panes(1, 0)
        sheet.set_column(0, 20, 18)
        for line, row in enumerate(rows):
            for column, cell in enumerate(row):
                if isinstance(cell, Decimal) and len(cell.normalize().as_tuple().digits) > _EXCEL_DIGITS:
                    sheet.write_string(line, column, plain(cell), text)
                elif isinstance(cell, Decimal):
                    sheet.write_number(line, column, cell, fraction if cell % 1 else whole)
                elif isinstance(cell, date):
                    sheet.write_datetime(line, column, cell, day)
                elif cell:
                    sheet.write_string(line, column, cell, text if line else heading)
    return content.getvalue()


TABLES: dict[str, Callable[[Portfolio], Rows]] = {
    "holdings": _holdings,
    "trades": _trades,
    "history": history_file.rows,
    "audit": _audit,
}
LABELS = {
    "holdings": pgettext_lazy("export", "Holdings"),
    "trades": pgettext_lazy("export", "Trades"),
    "history": pgettext_lazy("export", "Whole history"),
    "audit": pgettext_lazy("export", "Audit trail"),
}
FORMATS: dict[str, tuple[str, Callable[[Rows], bytes]]] = {
    "xlsx": ("application/vnd.openxmlformats-officedocument.spreadsheetml.sheet", _xlsx),
    "csv": ("text/csv; charset=utf-8", _csv),
}
