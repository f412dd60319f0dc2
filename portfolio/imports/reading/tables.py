"""Finding a sheet's tables: under titles, between totals, and with each record on one line."""

import re
from dataclasses import dataclass, field
from datetime import date

from portfolio.imports.reading import sections
from portfolio.imports.reading.cells import could_be_headings, filled, is_total
from portfolio.imports.reading.dates import readings
from portfolio.imports.reading.grid import Line, Sheet, padded
from portfolio.imports.reading.headers import Header, header_at
from portfolio.imports.reading.joining import dollar_lines_joined, stacked_lines_joined
from portfolio.imports.reading.spacing import Placer

_STATED_DAY = re.compile(r"\d{4} ?[-/.년] ?\d{1,2} ?[-/.월] ?\d{1,2}|\b20\d{6}\b")
_AS_OF = re.compile(r"기준|조회 ?일|현재|as of", re.IGNORECASE)


@dataclass
class Table:
    headings: list[str]
    lines: list[Line] = field(default_factory=list)
    # The date that a title gives for a balance.
    as_of: date | None = None
    # Lines of pasted text whose words fit the columns in more than one way.
    unsure: set[int] = field(default_factory=set)


def find_tables(sheet: Sheet) -> list[Table]:
    """The tables whose headings are known. A later section with other headings is a table of its own."""
    lines = [line for line in sheet.lines if any(map(_has_content, line[1]))]
    if sections.has_sections(lines):
        as_of = readings(sections.last_day(lines)).get("ymd")
        return [Table(headings, body, as_of) for headings, body in sections.split(lines)[0]]
    found: list[tuple[Header, list[Line]]] = []
    titles: list[Line] = []
    index = 0
    while index < len(lines):
        if header := header_at(lines, index):
            if not found or found[-1][0].rows[0] != header.rows[0]:
                found.append((header, []))
            index += len(header.rows)
            continue
        if not is_total(lines[index][1]):
            (found[-1][1] if found else titles).append(lines[index])
        index += 1
    as_of = _stated_day(titles)
    return [_table(header, body, sheet.separator, as_of) for header, body in found]


def unread_sections(sheet: Sheet) -> list[str]:
    return sections.split(sheet.lines)[1] if sections.has_sections(sheet.lines) else []


def bare_table(sheet: Sheet) -> Table:
    """The whole sheet, for the investor to name its columns."""
    lines = [line for line in sheet.lines if filled(line[1]) > 1 and not is_total(line[1])]
    first_record = next((i for i, (_, cells) in enumerate(lines) if not could_be_headings(cells)), len(lines))
    width = max((len(cells) for _, cells in lines), default=0)
    headings = lines[first_record - 1][1] if first_record else []
    return Table(padded(headings, width), lines[first_record:])


def _table(header: Header, body: list[Line], separator: str, as_of: date | None) -> Table:
    if header.lines_a_record > 1:
        # Nothing shows which cells of such a record were empty, once spaces have run them together.
        widths = {len(row) for row in header.rows}
        unsure = {line for line, cells in body if separator in (" ", "  ") and len(cells) not in widths}
        joined = list(stacked_lines_joined(body, header))
        starts = {line for line, _ in joined if unsure & set(range(line, line + header.lines_a_record))}
        return Table(header.headings, joined, as_of, starts)
    placer = Placer(header.headings, split_names=separator == " ")
    if separator in (" ", "  "):
        body = placer.placed(body)
    return Table(header.headings, dollar_lines_joined(body), as_of, placer.unsure)


def _stated_day(titles: list[Line]) -> date | None:
    for _, cells in titles:
        title = " ".join(cells)
        if _AS_OF.search(title) and len(days := _STATED_DAY.findall(title)) == 1:
            return readings(days[0]).get("ymd")
    return None


def _has_content(cell: str) -> bool:
    return bool(cell.strip("-=_:+|*`~ "))
