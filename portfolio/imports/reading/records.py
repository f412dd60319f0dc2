"""A table's lines as raw records: the cells of one holding, trade or payment, whatever the layout."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date
from decimal import Decimal

from portfolio.imports.reading.actions import Action, Hint, Said, action_named, action_of
from portfolio.imports.reading.columns import FIGURE_FIELDS, Field, currency_named, field_named, scale_of
from portfolio.imports.reading.dates import parse_date, possible_orders, readings
from portfolio.imports.reading.grid import padded
from portfolio.imports.reading.layouts import Columns, Layout
from portfolio.imports.reading.numbers import (
    currency_in,
    decimal_mark,
    in_both_currencies,
    is_blank,
    is_negative,
    parse_number,
)
from portfolio.imports.reading.tables import Table

# For each figure of a record, the columns that may give it, best first.
Sources = dict[Field, tuple[Field, ...]]


def _own(*fields: Field) -> Sources:
    return {field: (field,) for field in fields}


_COMMON = _own(Field.CODE, Field.NAME, Field.DESCRIPTION, Field.ASSET_CLASS, Field.CURRENCY, Field.WON_COST)
_HISTORY: Sources = {
    **_COMMON,
    **_own(Field.DAY, Field.SETTLED, Field.COUNTS_FROM, Field.FEE, Field.TAX, Field.RATE),
    **_own(Field.AVERAGE_COST, Field.PURCHASE_RATE, Field.HELD),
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
    **_own(Field.ACTION, Field.PRICE, Field.AMOUNT, Field.NET, Field.COST, Field.CASH_BALANCE),
    **_own(Field.STATUS, Field.NUMBER, Field.ORIGINAL_NUMBER),
    Field.QUANTITY: (Field.QUANTITY, Field.HELD),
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
# In HAMA's own list of trades, a transfer's price is its cost, and a split's quantity is the change.
_OWN_EXPORT = [
    *(Field.DAY, Field.ACTION, Field.CODE, Field.NAME, Field.CURRENCY, Field.QUANTITY, Field.PRICE),
    *(Field.AMOUNT, Field.RATE, Field.FEE, Field.TAX, Field.AVERAGE_COST),
]
_REINVESTS = re.compile(r"재투자|reinv|drip", re.IGNORECASE)
_PARKED_CASH = re.compile(
    r"\b(?:CMA|RP|MMF|MMW)(?![A-Z])|발행어음|money market|^forex$|^cash$", re.IGNORECASE
)


class Spelling:
    """How one table writes its figures and dates."""

    def __init__(self, table: Table, layout: Layout, today: date, date_order: str = "") -> None:
        def cells_under(fields: set[Field]) -> set[str]:
            indexes = [index for field in fields for index in layout.columns.get(field, [])]
            return {cells[index] for index in indexes for _, cells in table.lines if index < len(cells)}

        days = cells_under({Field.DAY, Field.SETTLED, Field.AS_OF})
        self.mark = decimal_mark(cells_under(FIGURE_FIELDS))
        self.date_orders = [date_order] if date_order else possible_orders(days, today)
        self.dates_read_two_ways = any(
            len({day for order, day in readings(text).items() if order in self.date_orders}) > 1
            for text in days
        )
        self.headings = table.headings
        self.is_own_export = [
            field_named(heading) for heading in table.headings[: len(_OWN_EXPORT)]
        ] == _OWN_EXPORT
        self.scales = [scale_of(heading) for heading in table.headings]
        self.currencies = [currency_named(heading) for heading in table.headings]
        # Beside 수수료(외), a plain 수수료 is in won.
        for field in (Field.FEE, Field.TAX, Field.CASH_BALANCE):
            indexes = layout.columns.get(field, [])
            if any(self.currencies[index] == "USD" and "$" not in self.headings[index] for index in indexes):
                for index in indexes:
                    self.currencies[index] = self.currencies[index] or "KRW"


@dataclass(slots=True)
class RawRecord:
    # Names the row in a correction: its line, with the side where a line holds two trades.
    ref: str
    line: int
    cells: list[str]
    columns: Columns
    spelling: Spelling
    said: Said | None = None
    # Why the row books nothing, or why it may be wrong, where other rows show that.
    skipped: str = ""
    doubt: str = ""
    is_cancelled: bool = False
    # For the arriving half of a split or a change of name, the half that left.
    leaving: "RawRecord | None" = None

    def texts(self, field: Field) -> tuple[str, ...]:
        return tuple(self.cells[index] for index in self.columns.get(field, ()))

    def text(self, field: Field) -> str:
        for index in self.columns.get(field, ()):
            text = self.cells[index]
            # NA and NAN are tickers, and a dash is still nothing.
            if not is_blank(text) or (field == Field.CODE and text.isalpha()):
                return text
        return ""

    def has_figure(self, field: Field) -> bool:
        return any(digit in text for text in self.texts(field) for digit in "123456789")

    def number(self, field: Field, *, usually_whole: bool = False) -> Decimal | None:
        indexes = self.columns.get(field)
        if not indexes:
            return None
        value = parse_number(self.cells[indexes[0]], self.spelling.mark, usually_whole=usually_whole)
        return value and value * self.spelling.scales[indexes[0]]

    def money(self, field: Field, *, usually_whole: bool = False) -> dict[str, Decimal]:
        """The field's figures by the currency that the cell or its heading names, or "" if neither does."""
        found: dict[str, Decimal] = {}
        for index in self.columns.get(field, ()):
            cell = self.cells[index]
            if both := in_both_currencies(cell):
                parts = [("KRW", both[0]), ("USD", both[1])]
            else:
                parts = [
                    ((not cell.isdigit() and currency_in(cell)) or self.spelling.currencies[index], cell)
                ]
            for currency, text in parts:
                whole = currency == "KRW" or (usually_whole and not currency)
                if (value := parse_number(text, self.spelling.mark, usually_whole=whole)) is not None:
                    found[currency] = found.get(currency, 0) + value * self.spelling.scales[index]
            if both:
                # One charge told twice, not two charges.
                found.pop("KRW" if found.get("USD") else "USD", None)
        return found

    def day(self, field: Field = Field.DAY) -> date | None:
        text = self.text(field)
        return parse_date(text, self.spelling.date_orders) if text else None

    @property
    def stock(self) -> tuple[str, str]:
        """The code and the name. A description stands for the name only where there is no other."""
        code, name = self.text(Field.CODE), self.text(Field.NAME)
        has_column = Field.CODE in self.columns or Field.NAME in self.columns
        return code, name if has_column else self.text(Field.DESCRIPTION)


def records_of(table: Table, layout: Layout, spelling: Spelling) -> list[RawRecord]:
    width = len(table.headings)
    lines = ((line, cells if len(cells) >= width else padded(cells, width)) for line, cells in table.lines)
    if layout.shape == "daily":
        sides = {side: _columns(layout, _HISTORY | sources) for side, sources in _SIDES.items()}
        return [record for line, cells in lines for record in _both_sides(line, cells, sides, spelling)]
    columns = _columns(layout, _sources(layout)[0])
    records = [RawRecord(str(line), line, cells, columns, spelling) for line, cells in lines]
    if layout.shape == "holdings":
        for record in records:
            record.said = Action.BALANCE
    elif Field.ACTION in columns:
        for record in records:
            record.said = _said(record)
    else:
        _take_sides_from_signs(records, layout)
    for record in records:
        if record.said in (Action.BUY, Action.SELL, Action.BALANCE, None) and _parks_cash(record):
            record.said = Hint.INTERNAL_CASH
    return records


def unused_columns(table: Table, layout: Layout) -> Iterator[int]:
    used = {
        index
        for sources in _sources(layout)
        for found in _columns(layout, sources).values()
        for index in found
    }
    for index, heading in enumerate(table.headings):
        if index not in used and (
            heading or any(cells[index : index + 1] > [""] for _, cells in table.lines)
        ):
            yield index


def _sources(layout: Layout) -> list[Sources]:
    if layout.shape == "daily":
        return [_HISTORY | sources for sources in _SIDES.values()]
    if layout.shape == "holdings":
        return [_HOLDING]
    sources = dict(_TRADE)
    if Field.QUANTITY not in layout.columns:
        sources[Field.HELD] = ()
    if not layout.columns.keys() & {Field.PRICE, Field.AMOUNT}:
        # With no other price, 평균단가 or 매입단가 beside a side is that trade's own.
        sources |= {Field.PRICE: (Field.AVERAGE_COST, Field.BUY_PRICE), Field.AVERAGE_COST: ()}
    return [sources]


def _said(record: RawRecord) -> Said | None:
    said = action_of(record.texts(Field.ACTION))
    if said in (Action.DIVIDEND, None) and record.has_figure(Field.QUANTITY) and _reinvests(record):
        return Action.BUY
    if said is None and not record.has_figure(Field.QUANTITY):
        # A code such as GOLD or XENT means nothing alone, and no company's name can pass for a trade here.
        described = action_named(record.text(Field.DESCRIPTION))
        return None if described in (Action.BUY, Action.SELL) else described
    return said


def _reinvests(record: RawRecord) -> bool:
    """Some brokers call the purchase a dividend too, and only its description or its sign differs."""
    words = " ".join(record.texts(Field.ACTION))
    if _REINVESTS.search(words):
        return record.has_figure(Field.PRICE) or is_negative(record.text(Field.AMOUNT))
    return is_negative(record.text(Field.AMOUNT)) and bool(_REINVESTS.search(record.text(Field.DESCRIPTION)))


def _parks_cash(record: RawRecord) -> bool:
    if _PARKED_CASH.search(record.text(Field.ASSET_CLASS)):
        return True
    # A fund with MMF in its name may be a listed ETF, whose price is not the 1 of a cash balance.
    at_par = not record.text(Field.PRICE).strip("$0.,1")
    return at_par and bool(_PARKED_CASH.search(record.text(Field.NAME) or record.text(Field.DESCRIPTION)))


def _take_sides_from_signs(records: list[RawRecord], layout: Layout) -> None:
    """A history with no column of sides may write a sale's quantity, or a purchase's cash, as negative."""
    sold = [is_negative(record.text(Field.QUANTITY)) for record in records]
    paid = [any(is_negative(record.text(field)) for field in (Field.AMOUNT, Field.NET)) for record in records]
    if not any(sold) and any(paid):
        sold = [not is_purchase for is_purchase in paid]
    elif not (any(sold) or layout.only_purchases):
        return
    for record, is_sale in zip(records, sold, strict=True):
        record.said = Action.SELL if is_sale else Action.BUY


def _both_sides(
    line: int, cells: list[str], sides: dict[Action, Columns], spelling: Spelling
) -> list[RawRecord]:
    records = [RawRecord(f"{line}-{side}", line, cells, sides[side], spelling, side) for side in sides]
    traded = [
        r for r in records if r.text(Field.QUANTITY).strip("0.,주 ") or r.text(Field.AMOUNT).strip("0.,원$₩ ")
    ]
    if len(traded) == 2:
        # The row's charges are one figure for both sides, so they are counted once, with the sale.
        traded[0].columns = {f: c for f, c in traded[0].columns.items() if f not in (Field.FEE, Field.TAX)}
    return traded or records[:1]


def _columns(layout: Layout, sources: Sources) -> Columns:
    found = {
        field: [layout.columns[s] for s in options if s in layout.columns]
        for field, options in sources.items()
    }
    return {field: columns[0] for field, columns in found.items() if columns}
