"""The year's overseas sales, lot by lot, as a workbook that an accountant can file from."""

import io
from collections.abc import Iterable, Iterator
from datetime import date
from decimal import Decimal

import xlsxwriter
from django.utils.translation import gettext as _

from market import instruments
from portfolio.models import CostMethod
from portfolio.records.replay import Lot
from portfolio.tax.gains import Estimate
from portfolio.tax.sales import TaxedSale
from portfolio.tax.settlement import settles_on

Cell = str | Decimal | date | None


def of(estimate: Estimate) -> bytes:
    file = io.BytesIO()
    options = {"strings_to_formulas": False, "strings_to_urls": False, "default_date_format": "yyyy-mm-dd"}
    with xlsxwriter.Workbook(file, options | {"in_memory": True}) as book:
        lots = [row for sale in estimate.sales for row in _rows(sale)]
        _add_sheet(book, _("Sales by lot"), [_headings(), *lots], width=16)
        _add_sheet(book, _("Tax for the year"), _summary(estimate), width=30)
    return file.getvalue()


def _add_sheet(book: xlsxwriter.Workbook, name: str, rows: Iterable[list[Cell]], width: int) -> None:
    sheet, bold, whole = (
        book.add_worksheet(name),
        book.add_format({"bold": True}),
        book.add_format({"num_format": "#,##0"}),
    )
    sheet.set_column(0, len(_headings()), width)
    sheet.freeze_panes(1, 0)
    for line, row in enumerate(rows):
        for column, cell in enumerate(row):
            is_whole = isinstance(cell, Decimal) and not cell % 1
            sheet.write(line, column, cell, bold if line == 0 else whole if is_whole else None)


def _headings() -> list[Cell]:
    return [
        *(_("Account"), _("Stock"), _("Ticker"), "ISIN", _("Cost method"), _("Shares sold")),
        *(_("Sold on"), _("Sale settled on"), _("Proceeds in dollars"), _("Base rate of the sale")),
        *(_("Proceeds in won"), _("Bought on"), _("Purchase settled on"), _("Cost in dollars")),
        *(_("Base rate of the purchase"), _("Cost in won"), _("Expenses in won"), _("Gain in won")),
        _("Remarks"),
    ]


def _rows(sale: TaxedSale) -> Iterator[list[Cell]]:
    record, account, stock = sale.record, sale.account, instruments.get(sale.record.symbol)
    about: list[Cell] = [account.name, stock.label, stock.code, stock.isin, account.get_cost_method_display()]
    sold_on: list[Cell] = [record.day, settles_on(record.day)]
    if not sale.lots:
        proceeds: list[Cell] = [record.quantity, *sold_on, record.amount, record.rate, record.value]
        yield [*about, *proceeds, *[None] * 7, _("The records lack what these shares cost.")]
    # The proceeds are shared out as a lot's cost is, so that the rows add up to the won.
    rest = Lot(record.day, record.quantity, record.value, record.amount, record.fee + record.tax)
    for lot in filter(lambda lot: lot.quantity, sale.lots):
        part, rest = rest.divided(lot.quantity)
        is_dated = account.cost_method == CostMethod.FIFO and not lot.stated
        bought_on: list[Cell] = [lot.day, settles_on(lot.day)] if is_dated else [None, None]
        rate = (lot.cost / lot.native_cost).quantize(Decimal("0.01")) if lot.native_cost else None
        yield [
            *(*about, lot.quantity, *sold_on, part.native_cost, record.rate, part.cost),
            *(*bought_on, lot.native_cost, rate, lot.cost),
            *(part.fee + lot.fee, part.cost - lot.cost - part.fee - lot.fee),
            _("Check the rate: it is not the base rate.")
            if lot.rate_assumed or record.rate_assumed
            else None,
        ]


def _summary(estimate: Estimate) -> list[list[Cell]]:
    return [
        [_("Overseas gains tax"), str(estimate.year)],
        [_("Gains on what was sold"), estimate.realised],
        [_("Yearly deduction"), estimate.deduction],
        [_("Taxable gain"), estimate.taxable],
        [_("Estimated tax"), estimate.tax],
        [],
        *(list[Cell]([line]) for line in (*estimate.warnings, *estimate.assumptions)),
    ]
