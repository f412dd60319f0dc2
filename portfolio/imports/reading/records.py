"""A table's lines as records: the cells of one holding or trade, whatever the layout."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date
from decimal import Decimal

from portfolio.imports.reading.actions import Action
from portfolio.imports.reading.columns import Field, scale_of
from portfolio.imports.reading.dates import parse_date, possible_orders, readings
from portfolio.imports.reading.layouts import Layout
from portfolio.imports.reading.numbers import currency_in, decimal_mark, is_blank, is_negative, parse_number
from portfolio.imports.reading.tables import Table

# For each figure of a record, the columns that may give it, best first.
Sources = dict[Field, tuple[Field, ...]]

_COMMON: Sources = {field: (field,) for field in (Field.CODE, Field.NAME, Field.CURRENCY, Field.WON_COST)}
_HISTORY: Sources = {
    **_COMMON,
    **{field: (field,) for field in (Field.DAY, Field.FEE, Field.TAX, Field.AVERAGE_COST, Field.RATE)},
    Field.COUNTS_FROM: (Field.COUNTS_FROM,),
}
_HOLDING: Sources = {
    **_COMMON,
    Field.DAY: (Field.AS_OF,),
    Field.QUANTITY: (Field.HELD, Field.QUANTITY, Field.BUY_QUANTITY),
    Field.PRICE: (Field.AVERAGE_COST, Field.BUY_PRICE, Field.PRICE),
    Field.AMOUNT: (Field.COST, Field.BUY_AMOUNT),
    Field.RATE: (Field.PURCHASE_RATE, Field.RATE),
}
_TRADE: Sources = {
    **_HISTORY,
    Field.ACTION: (Field.ACTION,),
    Field.QUANTITY: (Field.QUANTITY, Field.HELD),
    Field.PRICE: (Field.PRICE,),
    Field.AMOUNT: (Field.AMOUNT,),
}
_SIDES: dict[Action, Sources] = {
    Action.BUY: {
        Field.QUANTITY: (Field.BUY_QUANTITY,),
        Field.PRICE: (Field.BUY_PRICE,),
        Field.AMOUNT: (Field.BUY_AMOUNT,),
    },
    Action.SELL: {
        Field.QUANTITY: (Field.SELL_QUANTITY,),
        Field.PRICE: (Field.SELL_PRICE,),
        Field.AMOUNT: (Field.SELL_AMOUNT,),
    },
}
_NOT_FIGURES = {
    Field.CODE,
    Field.NAME,
    Field.DAY,
    Field.AS_OF,
    Field.COUNTS_FROM,
    Field.ACTION,
    Field.CURRENCY,
}


class Spelling:
    """How one table writes its figures and dates."""

    def __init__(self, table: Table, layout: Layout, today: date, date_order: str = "") -> None:
        def cells_under(fields: set[Field]) -> set[str]:
            indexes = [index for field in fields for index in layout.columns.get(field, [])]
            return {cells[index] for index in indexes for _, cells in table.lines if index < len(cells)}

        days = cells_under({Field.DAY, Field.AS_OF})
        self.mark = decimal_mark(cells_under(set(Field) - _NOT_FIGURES))
        self.date_orders = [date_order] if date_order else possible_orders(days, today)
        self.dates_read_two_ways = any(
            len({day for order, day in readings(text).items() if order in self.date_orders}) > 1
            for text in days
        )
        self.scales = [scale_of(heading) for heading in table.headings]
        self.currencies = [currency_in(heading) for heading in table.headings]


@dataclass(slots=True)
class Record:
    # Names the row in a correction: its line, with the side where a line holds two trades.
    ref: str
    line: int
    cells: list[str]
    columns: dict[Field, list[int]]
    spelling: Spelling
    # Given where the layout, not a cell, says what happened.
    action: Action | None = None

    def text(self, field: Field) -> str:
        indexes = self.columns.get(field)
        text = self.cells[indexes[0]] if indexes else ""
        # NA and NAN are tickers, and a dash is still nothing.
        return "" if is_blank(text) and not (field == Field.CODE and text.isalpha()) else text

    def number(self, field: Field, *, usually_whole: bool = False) -> Decimal | None:
        total = None
        for index in self.columns.get(field, ()):
            value = parse_number(self.cells[index], self.spelling.mark, usually_whole=usually_whole)
            if value is not None:
                total = (total or 0) + value * self.spelling.scales[index]
        return total

    def day(self, field: Field = Field.DAY) -> date | None:
        text = self.text(field)
        return parse_date(text, self.spelling.date_orders) if text else None

    def currency_of(self, field: Field) -> str:
        """The currency that the cell or its heading names, if either does."""
        indexes = self.columns.get(field)
        return (
            (currency_in(self.cells[indexes[0]]) or self.spelling.currencies[indexes[0]]) if indexes else ""
        )


def records_of(table: Table, layout: Layout, spelling: Spelling) -> Iterator[Record]:
    width = len(table.headings)
    lines = ((line, cells + [""] * (width - len(cells))) for line, cells in table.lines)
    if layout.shape == "daily":
        sides = {side: _columns(layout, _HISTORY | sources) for side, sources in _SIDES.items()}
        for line, cells in lines:
            yield from _both_sides(line, cells, sides, spelling)
        return
    if layout.shape == "holdings":
        columns, action = _columns(layout, _HOLDING), Action.BALANCE
    else:
        columns, action = _columns(layout, _TRADE), None
        if Field.PRICE not in columns and Field.AMOUNT not in columns:
            # With no other price, 평균단가 or 매입단가 beside a side is that trade's own.
            columns = _columns(layout, _TRADE | {Field.PRICE: (Field.AVERAGE_COST,), Field.AVERAGE_COST: ()})
    records = [Record(str(line), line, cells, columns, spelling, action) for line, cells in lines]
    if action is None and Field.ACTION not in columns:
        _take_sides_from_signs(records)
    yield from records


def _take_sides_from_signs(records: list[Record]) -> None:
    """A history with no column of sides may write its sales as negative quantities."""
    sold = [is_negative(record.text(Field.QUANTITY)) for record in records]
    if any(sold):
        for record, is_sale in zip(records, sold, strict=True):
            record.action = Action.SELL if is_sale else Action.BUY


def _both_sides(
    line: int, cells: list[str], sides: dict[Action, dict[Field, list[int]]], spelling: Spelling
) -> list[Record]:
    records = [Record(f"{line}-{side}", line, cells, sides[side], spelling, side) for side in sides]
    traded = [
        r for r in records if r.text(Field.QUANTITY).strip("0.,주 ") or r.text(Field.AMOUNT).strip("0.,원$₩ ")
    ]
    if len(traded) == 2:
        # The row's charges are one figure for both sides, so they are counted once, with the sale.
        traded[0].columns = {f: c for f, c in traded[0].columns.items() if f not in (Field.FEE, Field.TAX)}
    return traded or records[:1]


def _columns(layout: Layout, sources: Sources) -> dict[Field, list[int]]:
    found = {
        field: [layout.columns[s] for s in options if s in layout.columns]
        for field, options in sources.items()
    }
    return {field: columns[0] for field, columns in found.items() if columns}
