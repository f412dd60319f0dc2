"""What sort of thing a cell or a line holds, before any column is known."""

import re
from typing import Literal

from portfolio.imports.reading.dates import readings
from portfolio.imports.reading.numbers import is_blank, looks_numeric

_TOTAL = re.compile(
    r"[\W_]*(?:.{0,12}(?:합 ?계|소 ?계|총 ?계|누 ?계)|총 ?합|[일월]? ?계|전체"
    r"|(?:grand |sub-? ?|account |transactions )?totals?|sum)"
    r"[\W_]*(?:\(.*\)|\d+ ?(?:건|종목))?",
    re.IGNORECASE,
)


def sort_of(cell: str) -> Literal["date", "number", "text"]:
    if cell.isdigit() and len(cell) != 8:
        return "number"
    if readings(cell) and not re.fullmatch(r"\d{1,3}(?:,\d{3})+(?:\.\d*)?|\d+\.\d+", cell):
        return "date"
    return "number" if looks_numeric(cell) else "text"


def could_be_headings(cells: list[str]) -> bool:
    return not any(cell and sort_of(cell) != "text" for cell in cells)


def is_total(cells: list[str]) -> bool:
    is_numbered = len(cells[0]) < 4 and cells[0].isdigit()
    cells = cells[1:] if is_numbered else cells
    label = next((cell for cell in cells if not is_blank(cell) and not readings(cell)), "")
    return bool(_TOTAL.fullmatch(label))


def filled(cells: list[str]) -> int:
    return len(cells) - cells.count("")
