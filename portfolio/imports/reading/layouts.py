"""Which column holds what, and so whether a table is a balance or a history."""

import re
from collections import defaultdict
from dataclasses import dataclass
from typing import Literal

from portfolio.imports.reading.actions import Action, action_named
from portfolio.imports.reading.columns import Field, meaning
from portfolio.imports.reading.tables import QUANTITY_FIELDS, STOCK_FIELDS, Table

Columns = dict[Field, list[int]]
# "daily" has a day's purchases and sales of a stock in one row.
Shape = Literal["holdings", "trades", "daily"]

# Brokers spread these over several columns, which add up.
_SUMMED = {Field.TAX}
_TRADE_HEADING = re.compile(r"체결|거래|매매|주문|trade|transaction|fill", re.IGNORECASE)
_PURCHASE_HEADING = re.compile("매수|매입")
_SAMPLE_LINES = 2000


@dataclass(frozen=True)
class Layout:
    columns: Columns
    shape: Shape

    @property
    def is_usable(self) -> bool:
        return bool(self.columns.keys() & STOCK_FIELDS and self.columns.keys() & QUANTITY_FIELDS)


def layout_of(table: Table, by_hand: Columns | None = None) -> Layout:
    columns = by_hand or _columns_by_heading(table) or _columns_by_unit(table)
    return Layout(columns, _shape(table, columns))


def _columns_by_heading(table: Table) -> Columns:
    ranked: dict[Field, list[tuple[int, int]]] = defaultdict(list)
    for index, heading in enumerate(table.headings):
        if found := meaning(heading):
            ranked[found[0]].append((found[1], index))
    sides = [index for _, index in sorted(ranked.pop(Field.ACTION, []))]

    columns: Columns = {}
    for field, candidates in ranked.items():
        filled = [pair for pair in candidates if any(_sample(table, pair[1]))] or candidates
        best = [index for rank, index in filled if rank == min(filled)[0]]
        if field in _SUMMED:
            columns[field] = _tax_columns(table, [index for _, index in filled])
        # Two different columns under one heading are left for the investor to choose between.
        elif field in STOCK_FIELDS or all(_sample(table, index) == _sample(table, best[0]) for index in best):
            columns[field] = best[:1]

    taken = {index for indexes in columns.values() for index in indexes}
    unnamed = [index for index in range(len(table.headings)) if index not in taken and index not in sides]
    if (side := _side_column(table, sides, unnamed if Field.DAY in columns else [])) is not None:
        columns[Field.ACTION] = [side]
    return columns


def _columns_by_unit(table: Table) -> Columns:
    """“삼성전자 10주 71,000원” needs no header."""
    figures = range(1, len(table.headings))
    counts = [
        i for i in figures if all(cell.endswith(("주", "share", "shares")) for cell in _sample(table, i))
    ]
    if len(figures) != 2 or len(counts) != 1:
        return {}
    return {Field.NAME: [0], Field.QUANTITY: counts, Field.PRICE: [i for i in figures if i not in counts]}


def _tax_columns(table: Table, indexes: list[int]) -> list[int]:
    """A column that repeats another is the same tax under a second name."""
    return list({tuple(_sample(table, index)): index for index in reversed(indexes)}.values())[::-1]


def _side_column(table: Table, named: list[int], unnamed: list[int]) -> int | None:
    """Found by its cells: 구분 may only say 현금 or 신용, and some brokers' heading says nothing useful."""

    def share_of_actions(index: int) -> float:
        cells = [cell for cell in _sample(table, index) if cell]
        return sum(isinstance(action_named(cell), Action) for cell in cells) / len(cells) if cells else 0

    for candidates, needed in ((named, 0.0), (unnamed, 0.7)):
        best = max(candidates, key=share_of_actions, default=None)
        if best is not None and share_of_actions(best) > needed:
            return best
    return next((index for index in named if any(map(action_named, _sample(table, index)))), None)


def _shape(table: Table, columns: Columns) -> Shape:
    has_sides = Field.SELL_QUANTITY in columns or (Field.BUY_QUANTITY in columns and Field.DAY in columns)
    if has_sides and Field.QUANTITY not in columns and (Field.DAY in columns or Field.HELD not in columns):
        return "daily"
    if Field.QUANTITY not in columns and not {Field.ACTION, Field.DAY} <= columns.keys():
        return "holdings"
    headings = " ".join(table.headings[columns[f][0]] for f in (Field.DAY, Field.QUANTITY) if f in columns)
    if Field.ACTION in columns or _TRADE_HEADING.search(headings):
        return "trades"
    # Rows of many dates are a history that has lost its sides, unless those are dates of purchase.
    days = set(_sample(table, columns[Field.DAY][0])) - {""} if Field.DAY in columns else set()
    return "trades" if len(days) > 1 and not _PURCHASE_HEADING.search(headings) else "holdings"


def _sample(table: Table, index: int) -> list[str]:
    return [cells[index] if index < len(cells) else "" for _, cells in table.lines[:_SAMPLE_LINES]]
