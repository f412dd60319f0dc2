"""Which column holds what, and so whether a table is a balance or a history."""

import re
from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Literal

from portfolio.imports.reading.actions import Action, action_named, share_of_actions
from portfolio.imports.reading.cells import sort_of
from portfolio.imports.reading.columns import (
    MONEY_FIELDS,
    QUANTITY_FIELDS,
    STOCK_FIELDS,
    Field,
    currency_named,
    meaning,
)
from portfolio.imports.reading.headers import is_cash_list
from portfolio.imports.reading.numbers import is_blank, is_negative
from portfolio.imports.reading.tables import Table

Columns = dict[Field, list[int]]
# "daily" has a day's purchases and sales of a stock in one row.
Shape = Literal["holdings", "trades", "daily"]

# Brokers spread these over several columns, which add up.
SUMMED = {Field.FEE, Field.TAX}
_IS_A_SUM = re.compile(r"합계?$|total", re.IGNORECASE)
_TRADE_HEADING = re.compile(r"체결|거래|매매|주문|약정|trade|transaction|activity|execut|fill", re.IGNORECASE)
_PURCHASE_HEADING = re.compile("매수|매입|취득|purchase|acquired|buy", re.IGNORECASE)
_TIME = re.compile(r"\d{1,2}:\d\d")
_OF_A_BALANCE = {Field.AVERAGE_COST, Field.COST, Field.WON_COST, Field.AS_OF}
_SAMPLE_LINES = 2000


@dataclass(frozen=True)
class Layout:
    columns: Columns
    shape: Shape
    # Every row is a purchase, since its price is headed as one and no column gives a side.
    only_purchases: bool = False

    @property
    def is_usable(self) -> bool:
        fields = set(self.columns)
        return bool(fields & {*STOCK_FIELDS, Field.DESCRIPTION} and fields & QUANTITY_FIELDS) or is_cash_list(
            fields
        )


def layout_of(table: Table, by_hand: Mapping[Field, int | list[int]] | None = None) -> Layout:
    columns = _columns_by_heading(table) or _columns_by_unit(table)
    if by_hand:
        columns = _matched_by_hand(columns, by_hand)
    elif _lists_orders(table, columns):
        columns[Field.PRICE] = columns.pop(Field.AVERAGE_COST)
    prices = [
        columns[field][0] for field in (Field.PRICE, Field.AVERAGE_COST, Field.BUY_PRICE) if field in columns
    ]
    only_purchases = bool(prices and _PURCHASE_HEADING.search(table.headings[prices[0]]))
    return Layout(columns, _shape(table, columns), only_purchases and Field.ACTION not in columns)


def _lists_orders(table: Table, columns: Columns) -> bool:
    """Beside a filled quantity, the price is the order's limit, and the average price is the fill's."""
    quantity, average = (
        " ".join(table.headings[index] for index in columns.get(field, ()))
        for field in (Field.QUANTITY, Field.AVERAGE_COST)
    )
    return "filled" in quantity.lower() and "price" in average.lower()


def _matched_by_hand(found: Columns, by_hand: Mapping[Field, int | list[int]]) -> Columns:
    """One index that agrees with the headings keeps its companions, such as a second column of tax."""
    taken = {i for chosen in by_hand.values() for i in (chosen if isinstance(chosen, list) else [chosen])}
    columns = {}
    for field, chosen in by_hand.items():
        if isinstance(chosen, list):
            columns[field] = chosen
        else:
            first, *others = found.get(field, [chosen])
            columns[field] = [chosen, *(i for i in others if first == chosen and i not in taken)]
    return columns


def _columns_by_heading(table: Table) -> Columns:
    ranked: dict[Field, list[tuple[int, int]]] = defaultdict(list)
    for index, heading in enumerate(table.headings):
        if found := meaning(heading):
            ranked[found[0]].append((found[1], index))
    sides = [index for _, index in sorted(ranked.pop(Field.ACTION, []))]
    columns = {
        field: chosen for field, candidates in ranked.items() if (chosen := _choose(table, field, candidates))
    }
    named = {index for candidates in ranked.values() for _, index in candidates}
    unnamed = [index for index in range(len(table.headings)) if index not in named and index not in sides]
    is_dated = bool(columns.keys() & {Field.DAY, Field.SETTLED})
    may_be_history = is_dated or not columns.keys() & {Field.HELD, *_OF_A_BALANCE}
    if columns and (found_sides := _side_columns(table, sides, unnamed if may_be_history else [])):
        columns[Field.ACTION] = found_sides
    if Field.ACTION not in columns and Field.DAY in columns:
        # In a list of lots, a second date is the quote's.
        del columns[Field.DAY][1:]
    if columns and Field.DAY not in columns and may_be_history:
        dates = [index for index in unnamed if _holds_dates(table, index)]
        # Of two columns of dates, nothing says which is the trade's.
        if len(dates) == 1 and (Field.ACTION in columns or not is_dated):
            columns[Field.DAY] = dates
    return columns


def _choose(table: Table, field: Field, candidates: list[tuple[int, int]]) -> list[int]:
    """The best column for a field; for money, the best in each currency."""
    in_use = [pair for pair in candidates if any(_sample(table, pair[1]))] or candidates
    if field == Field.DAY:
        # "Time" may be a date, or only a time of day.
        in_use = [pair for pair in in_use if not all(_TIME.match(c) for c in _sample(table, pair[1]) or [""])]
    groups: dict[str, list[tuple[int, int]]] = defaultdict(list)
    for rank, index in sorted(in_use):
        groups[currency_named(table.headings[index]) if field in MONEY_FIELDS else ""].append((rank, index))
    chosen = []
    for group in groups.values():
        best = [index for rank, index in group if rank == group[0][0]]
        if field in SUMMED:
            chosen += _charge_columns(table, [index for _, index in group])
        # Two different columns under one heading are left for the investor to choose between.
        elif field in STOCK_FIELDS or all(_sample(table, i) == _sample(table, best[0]) for i in best):
            chosen.append(best[0])
    if field == Field.DAY and chosen:
        # Cash rows may leave the trade's own date empty, and give only the day of posting.
        chosen += [
            index for _, index in sorted(in_use) if index != chosen[0] and "" in _sample(table, chosen[0])
        ]
    return chosen


def _charge_columns(table: Table, indexes: list[int]) -> list[int]:
    """A total stands for its parts, and a column that repeats another is the same charge by a second name."""
    totals = [index for index in indexes if _IS_A_SUM.search(table.headings[index])]
    distinct = {tuple(_sample(table, index)): index for index in reversed(indexes)}
    return totals[:1] or sorted(distinct.values())


def _columns_by_unit(table: Table) -> Columns:
    """“삼성전자 10주 71,000원” needs no header."""
    figures = range(1, len(table.headings))
    counts = [
        i for i in figures if all(cell.endswith(("주", "share", "shares")) for cell in _sample(table, i))
    ]
    if len(figures) != 2 or len(counts) != 1:
        return {}
    return {Field.NAME: [0], Field.QUANTITY: counts, Field.PRICE: [i for i in figures if i not in counts]}


def _side_columns(table: Table, named: list[int], unnamed: list[int]) -> list[int]:
    """Found by their cells: 구분 may only say 현금 or 신용, and some brokers' heading says nothing useful."""
    shares = {index: share_of_actions(_sample(table, index)) for index in named}
    if telling := sorted((index for index in named if shares[index]), key=lambda index: -shares[index]):
        return telling
    for index in unnamed:
        cells = _sample(table, index)
        trades = any(len(cell) > 1 and action_named(cell) in (Action.BUY, Action.SELL) for cell in set(cells))
        if (trades or {"B", "S"} <= set(cells)) and share_of_actions(cells) > 0.5:
            return [index]
    return [index for index in named if any(map(action_named, _sample(table, index)))][:1]


def _holds_dates(table: Table, index: int) -> bool:
    cells = {cell for cell in _sample(table, index) if not is_blank(cell)}
    return bool(cells) and sum(sort_of(cell) == "date" for cell in cells) > 0.8 * len(cells)


def _shape(table: Table, columns: Columns) -> Shape:
    dates = columns.get(Field.DAY) or columns.get(Field.SETTLED, [])
    has_sides = Field.SELL_QUANTITY in columns or (Field.BUY_QUANTITY in columns and dates)
    if has_sides and Field.QUANTITY not in columns and (dates or Field.HELD not in columns):
        return "daily"
    if Field.ACTION in columns and (dates or Field.QUANTITY in columns):
        return "trades"
    quantities = columns.get(Field.QUANTITY, [])
    headings = " ".join(table.headings[index] for index in dates[:1] + quantities)
    if quantities and _TRADE_HEADING.search(headings):
        return "trades"
    if _PURCHASE_HEADING.search(headings):
        return "holdings"
    # Anything that only a history has makes it one that has lost its sides, and each row then asks.
    days = {cell for index in dates[:1] for cell in _sample(table, index) if sort_of(cell) == "date"}
    if columns.keys() & _OF_A_BALANCE and not quantities:
        return "holdings"
    sells = dates and any(is_negative(cell) for index in quantities for cell in _sample(table, index))
    has_trade_figures = not columns.keys() & _OF_A_BALANCE and (
        columns.keys() & {Field.NET, Field.SETTLED, Field.ORIGINAL_NUMBER}
        or (dates and columns.keys() & {*SUMMED, Field.AMOUNT})
        or any(_TRADE_HEADING.search(table.headings[i]) for i in columns.get(Field.PRICE, []))
    )
    return "trades" if len(days) > 1 or sells or has_trade_figures else "holdings"


def _sample(table: Table, index: int) -> list[str]:
    return [cells[index] if index < len(cells) else "" for _, cells in table.lines[:_SAMPLE_LINES]]
