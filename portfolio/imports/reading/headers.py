"""Finding a table's header: one row, a row under group headings, or a row for each line of a record."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import takewhile, zip_longest

from portfolio.imports.reading.cells import could_be_headings, filled, is_total, sort_of
from portfolio.imports.reading.columns import (
    QUANTITY_FIELDS,
    STOCK_FIELDS,
    Field,
    field_named,
    fields_named,
    is_not_a_record,
)
from portfolio.imports.reading.grid import Line, padded
from portfolio.imports.reading.numbers import is_blank

MOST_LINES_A_RECORD = 3
# 종목명 over 종목코드 heads two cells, though 종목명(종목코드) heads one.
_NOT_ONE_CELL = (None, Field.NAME)
_UNIT = re.compile(
    r"[(\[]?(?:단위 ?:? ?)?(?:[천백만]*원|천?주|달러|krw|usd|shares?|[%$₩])[)\]]?|[(\[].*[)\]]", re.I
)


@dataclass(frozen=True)
class Header:
    rows: list[list[str]]
    # Where a record takes several lines, the headings of each line in turn.
    headings: list[str]
    lines_a_record: int = 1


def header_at(lines: list[Line], index: int) -> Header | None:
    if not could_be_headings(top := lines[index][1]):
        return None
    rows = list(
        takewhile(could_be_headings, (cells for _, cells in lines[index : index + MOST_LINES_A_RECORD]))
    )
    candidates = [Header([top], top)]
    if stacked := _stacked(rows, lines[index + 2 : index + 6]):
        candidates.insert(0, stacked)
    # A title that stands right above a header of several rows is no heading of a group.
    elif len(rows) > 1 and not _stacked(rows[1:], lines[index + 3 : index + 7]):
        bottom = rows[1]
        merged = Header([top, bottom], list(_merged(top, bottom)))
        known, known_above, known_below = (len(fields_named(row)) for row in (merged.headings, top, bottom))
        is_units = all(_UNIT.fullmatch(cell) for cell in bottom if not is_blank(cell))
        if is_units or known > max(known_above, known_below):
            candidates.insert(0, merged)
        elif known_below and filled(top) > 1 and known > known_above:
            candidates.append(merged)
    return next((header for header in candidates if _is_complete(header.headings)), None)


def _stacked(rows: list[list[str]], following: list[Line]) -> Header | None:
    rows = list(takewhile(lambda row: filled(row) > 1 and fields_named(row), rows))
    if len(rows) < 2 or rows[0] == rows[1]:
        return None
    body = [cells for _, cells in following[len(rows) - 2 :]]
    if not (_name_two_things(*rows[:2]) or _alternate(body) or _dated_every_other_line(rows, body)):
        return None
    width = max(map(len, rows))
    return Header(rows, [heading for row in rows for heading in padded(row, width)], len(rows))


def _name_two_things(top: list[str], bottom: list[str]) -> bool:
    """수량 over 단가 cannot head one cell, as 잔고 over 수량 can. A title may clash once by chance."""
    pairs = [(a, b) for a, b in zip(top, bottom, strict=False) if field_named(a) and field_named(b)]
    clashes = sum(
        field_named(a) != field_named(b) and field_named(f"{a} {b}") in _NOT_ONE_CELL for a, b in pairs
    )
    return clashes > 1 or (clashes == 1 and _is_complete(top))


def _alternate(body: list[list[str]]) -> bool:
    """Whether two rows hold different sorts of thing in the same columns."""
    if len(body) < 2 or is_total(body[1]):
        return False
    pairs = zip(body[0], body[1], strict=False)
    sorts = [{sort_of(a), sort_of(b)} for a, b in pairs if not (is_blank(a) or is_blank(b))]
    return {"date", "text"} in sorts or {"date", "number"} in sorts or sorts.count({"number", "text"}) > 1


def _dated_every_other_line(rows: list[list[str]], body: list[list[str]]) -> bool:
    column = next((i for i, heading in enumerate(rows[0]) if field_named(heading) == Field.DAY), None)
    if column is None or len(body) < 2 or is_total(body[1]) or not _is_complete(rows[0] + rows[1]):
        return False
    first, second = (padded(cells, column + 1)[column] for cells in body[:2])
    # Under group headings, a blank date only repeats the one above, and the stock has one row of headings.
    stands_alone = any(field_named(a) and b and a != b for a, b in zip(*rows[:2], strict=False))
    return stands_alone and sort_of(first) == "date" and not second


def _merged(top: list[str], bottom: list[str]) -> Iterator[str]:
    """A heading over a group of columns reaches rightwards until the next one."""
    group = ""
    for upper, lower in zip_longest(top, bottom, fillvalue=""):
        group = upper or group
        if is_blank(lower) or lower == upper:
            yield upper
        elif _UNIT.fullmatch(lower):
            yield f"{upper or group} ({lower.strip('()[]')})"
        elif field_named(f"{group} {lower}") or (is_not_a_record(group) and len(lower) <= 2):
            yield f"{group} {lower}"
        else:
            yield upper if field_named(upper) and not field_named(lower) else lower


def _is_complete(headings: list[str]) -> bool:
    """Names a stock and a quantity, or else is a dated list of cash movements."""
    fields = fields_named(headings)
    names_stock = fields & {*STOCK_FIELDS, Field.DESCRIPTION}
    return bool(names_stock and fields & QUANTITY_FIELDS) or is_cash_list(fields)


def is_cash_list(fields: set[Field]) -> bool:
    has_all = (
        fields & {Field.DAY, Field.SETTLED} and fields & {Field.AMOUNT, Field.NET} and Field.ACTION in fields
    )
    # With a price, it is a history whose quantity has an unknown heading.
    return bool(has_all) and not fields & {Field.PRICE, *QUANTITY_FIELDS}
