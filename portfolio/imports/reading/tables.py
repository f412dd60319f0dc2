"""Finding a sheet's tables: under titles, between totals, with one or two rows to a heading or a trade."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from datetime import date
from itertools import zip_longest

from portfolio.imports.reading.columns import Field, field_named, is_not_a_record
from portfolio.imports.reading.dates import readings
from portfolio.imports.reading.grid import Line, Sheet
from portfolio.imports.reading.numbers import is_blank, looks_numeric

STOCK_FIELDS = {Field.CODE, Field.NAME}
QUANTITY_FIELDS = {Field.QUANTITY, Field.HELD, Field.BUY_QUANTITY, Field.SELL_QUANTITY}

_TOTAL = re.compile(
    r"[\W_]*(?:.{0,12}(?:합 ?계|소 ?계|총 ?계|누 ?계)|총 ?합|[일월]? ?계|전체|(?:grand |sub-? ?)?totals?|sum)"
    r"[\W_]*(?:\(.*\)|\d+ ?(?:건|종목))?",
    re.IGNORECASE,
)
_UNIT = re.compile(
    r"[(\[]?(?:단위 ?:? ?)?(?:[천백만]*원|천?주|달러|krw|usd|shares?|[%$₩])[)\]]?|[(\[].*[)\]]", re.I
)
_STATED_DAY = re.compile(r"\d{4} ?[-/.년] ?\d{1,2} ?[-/.월] ?\d{1,2}|\b20\d{6}\b")
_AS_OF = re.compile(r"기준|조회 ?일|현재|as of", re.IGNORECASE)


@dataclass
class Table:
    headings: list[str]
    lines: list[Line] = field(default_factory=list)
    # The date that a title gives for a balance.
    as_of: date | None = None


@dataclass(frozen=True)
class _Header:
    rows: list[list[str]]
    headings: list[str]
    two_rows_a_record: bool = False


def find_tables(sheet: Sheet) -> list[Table]:
    """The tables whose headings are known. A later section with other headings is a table of its own."""
    lines = [line for line in sheet.lines if any(map(_has_content, line[1]))]
    sections: list[tuple[_Header, list[Line]]] = []
    titles: list[Line] = []
    index = 0
    while index < len(lines):
        if header := _header_at(lines, index):
            if not sections or sections[-1][0].rows[0] != header.rows[0]:
                sections.append((header, []))
            index += len(header.rows)
            continue
        if not _is_total(lines[index][1]):
            (sections[-1][1] if sections else titles).append(lines[index])
        index += 1
    as_of = _stated_day(titles)
    if sheet.separator == " ":
        sections = [(header, _names_rejoined(body, header.headings)) for header, body in sections]
    return [
        Table(header.headings, list(_paired(body, header)) if header.two_rows_a_record else body, as_of)
        for header, body in sections
    ]


def bare_table(sheet: Sheet) -> Table:
    """The whole sheet, for the investor to name its columns."""
    lines = [line for line in sheet.lines if _filled(line[1]) > 1 and not _is_total(line[1])]
    first_record = next(
        (i for i, (_, cells) in enumerate(lines) if not _could_be_headings(cells)), len(lines)
    )
    width = max((len(cells) for _, cells in lines), default=0)
    headings = lines[first_record - 1][1] if first_record else []
    return Table(_padded(headings, width), lines[first_record:])


def _header_at(lines: list[Line], index: int) -> _Header | None:
    top = lines[index][1]
    if not _could_be_headings(top):
        return None
    candidates = [_Header([top], top)]
    if index + 1 < len(lines) and _could_be_headings(bottom := lines[index + 1][1]):
        width = max(len(top), len(bottom))
        if _fields(top) and _fields(bottom) and _alternate(lines[index + 2 : index + 4]):
            candidates.insert(0, _Header([top, bottom], _padded(top, width) + _padded(bottom, width), True))
        else:
            merged = _Header([top, bottom], list(_merged(top, bottom)))
            is_units = all(_UNIT.fullmatch(cell) for cell in bottom if not is_blank(cell))
            if is_units or len(_fields(merged.headings)) > max(len(_fields(top)), len(_fields(bottom))):
                candidates.insert(0, merged)
            elif _fields(bottom) and _filled(top) > 1 and len(_fields(merged.headings)) > len(_fields(top)):
                candidates.append(merged)
    return next((header for header in candidates if _is_complete(header.headings)), None)


def _merged(top: list[str], bottom: list[str]) -> Iterator[str]:
    """A heading over a group of columns reaches rightwards until the next one."""
    group = ""
    for upper, lower in zip_longest(top, bottom, fillvalue=""):
        group = upper or group
        if is_blank(lower) or lower == upper:
            yield upper
        elif _UNIT.fullmatch(lower):
            yield f"{upper} ({lower.strip('()[]')})"
        elif field_named(f"{group} {lower}") or (is_not_a_record(group) and len(lower) <= 2):
            yield f"{group} {lower}"
        else:
            yield upper if field_named(upper) and not field_named(lower) else lower


def _alternate(lines: list[Line]) -> bool:
    """Whether two rows hold different sorts of thing in the same columns."""
    if len(lines) < 2 or _is_total(lines[1][1]):
        return False
    sorts = [{_sort_of(a), _sort_of(b)} for a, b in zip(lines[0][1], lines[1][1], strict=False) if a and b]
    return {"date", "text"} in sorts or sorts.count({"number", "text"}) > 1


def _paired(lines: list[Line], header: _Header) -> Iterator[Line]:
    """Join each record's two rows. The date tells them apart, so a lost row never shifts the rest."""
    width = len(header.headings) // 2
    dated_half, column = next(
        (divmod(i, width) for i, heading in enumerate(header.headings) if field_named(heading) == Field.DAY),
        (None, 0),
    )
    upper: Line | None = None
    for line, cells in lines:
        cells = _padded(cells, width)
        is_upper = upper is None if dated_half is None else bool(readings(cells[column])) == (dated_half == 0)
        if is_upper:
            if upper:
                yield upper
            upper = (line, cells)
        else:
            start, first_half = upper or (line, [""] * width)
            yield start, first_half + cells
            upper = None
    if upper:
        yield upper


def _names_rejoined(lines: list[Line], headings: list[str]) -> list[Line]:
    """Spaces split KODEX 200 as well. With no code to go by, a wrong join shows as an unknown name."""
    fields = [field_named(heading) for heading in headings]
    if Field.NAME not in fields or Field.CODE in fields:
        return lines
    start, rejoined = fields.index(Field.NAME), []
    for line, cells in lines:
        end = start + 1 + max(len(cells) - len(headings), 0)
        rejoined.append((line, [*cells[:start], " ".join(cells[start:end]), *cells[end:]]))
    return rejoined


def _stated_day(titles: list[Line]) -> date | None:
    for _, cells in titles:
        title = " ".join(cells)
        if _AS_OF.search(title) and len(days := _STATED_DAY.findall(title)) == 1:
            return readings(days[0]).get("ymd")
    return None


def _is_complete(headings: list[str]) -> bool:
    fields = _fields(headings)
    return bool(fields & STOCK_FIELDS and fields & QUANTITY_FIELDS)


def _fields(headings: list[str]) -> set[Field]:
    return {found for found in map(field_named, headings) if found}


def _could_be_headings(cells: list[str]) -> bool:
    return not any(cell and _sort_of(cell) != "text" for cell in cells)


def _sort_of(cell: str) -> str:
    if cell.isdigit() and len(cell) != 8:
        return "number"
    return "date" if readings(cell) and "," not in cell[:4] else "number" if looks_numeric(cell) else "text"


def _is_total(cells: list[str]) -> bool:
    is_numbered = len(cells[0]) < 4 and cells[0].isdigit()
    cells = cells[1:] if is_numbered else cells
    label = next((cell for cell in cells if not is_blank(cell) and not readings(cell)), "")
    return bool(_TOTAL.fullmatch(label))


def _has_content(cell: str) -> bool:
    return bool(cell.strip("-=_:+|*`~ "))


def _filled(cells: list[str]) -> int:
    return len(cells) - cells.count("")


def _padded(cells: list[str], width: int) -> list[str]:
    return (cells + [""] * width)[:width]
