"""Joining the lines of a record that takes more than one."""

from collections.abc import Iterator

from portfolio.imports.reading.columns import DATE_FIELDS, Field, field_named
from portfolio.imports.reading.dates import readings
from portfolio.imports.reading.grid import Line, padded
from portfolio.imports.reading.headers import Header
from portfolio.imports.reading.numbers import IN_DOLLARS_TOO, is_blank


def stacked_lines_joined(lines: list[Line], header: Header) -> Iterator[Line]:
    """The date shows where each record stands, so a lost or empty line never shifts the rest."""
    depth = header.lines_a_record
    width = len(header.headings) // depth
    dated_row, column = _date_place(header.headings, width)
    start, last_row, record = 0, depth, list[str]()
    spelled_as = ""
    for line, cells in lines:
        cells = padded(cells, width)
        row = (last_row + 1) % depth if record else 0
        if dated_row is not None:
            cell = cells[column]
            if readings(cell) and _alike(cell, spelled_as := spelled_as or cell):
                row = dated_row
            elif row == dated_row:
                row = (row + 1) % depth
        if row <= last_row:
            if record:
                yield start, record
            start, record = line, [""] * len(header.headings)
        record[row * width : (row + 1) * width] = cells
        last_row = row
    if record:
        yield start, record


def dollar_lines_joined(lines: list[Line]) -> list[Line]:
    """A line of bracketed dollars repeats the won above it, cell for cell."""
    joined: list[Line] = []
    for line, cells in lines:
        if joined and is_dollar_line(cells):
            start, above = joined[-1]
            width = max(len(above), len(cells))
            pairs = zip(padded(above, width), padded(cells, width), strict=True)
            joined[-1] = (start, [f"{upper or '0'} {lower}" if lower else upper for upper, lower in pairs])
        else:
            joined.append((line, cells))
    return joined


def is_dollar_line(cells: list[str]) -> bool:
    """It may also carry the end of a long name, but no date and no other figure."""
    if cells[0][:1].isdigit() or not any("$" in cell for cell in cells):
        return False
    others = [cell for cell in cells if not is_blank(cell) and not IN_DOLLARS_TOO.fullmatch(cell)]
    in_dollars = sum(bool(IN_DOLLARS_TOO.fullmatch(cell)) for cell in cells)
    return in_dollars > 1 and len(others) <= 1 and not any(map(readings, others))


def _date_place(headings: list[str], width: int) -> tuple[int | None, int]:
    """The row and column of a date that has no other date above or below it."""
    fields = [field_named(heading) for heading in headings]
    for index, field in enumerate(fields):
        alone = sum(other in DATE_FIELDS for other in fields[index % width :: width]) == 1
        if field in (Field.DAY, Field.SETTLED) and alone:
            return divmod(index, width)
    return None, 0


def _alike(cell: str, date: str) -> bool:
    """A serial number such as 41207 would pass for one of Excel's dates."""
    return not cell.isdigit() or (date.isdigit() and len(cell) == len(date))
