"""What every format is read into: sheets of text cells, within the limits."""

import unicodedata
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from django.conf import settings

from foundation.errors import Refusal
from foundation.words import number, say

# A line's number as the investor's editor or spreadsheet shows it, and its cells.
Line = tuple[int, list[str]]

# Room for titles, headers and totals, which do not count as rows.
SPARE_LINES = 200
MAX_CELL_LENGTH = 200
# Normalising turns one ﷺ into 18 characters. No statement grows by this many in all.
MAX_GROWTH = 500_000
_INVISIBLE = dict.fromkeys([0, 0xAD, *range(0x200B, 0x2010), *range(0x202A, 0x202F), 0x2060, 0xFEFF])


@dataclass(frozen=True)
class Sheet:
    name: str
    lines: list[Line]
    # What split the cells of a text file; empty for other formats.
    separator: str = ""


def clean(cell: str) -> str:
    """One spelling for full-width, decomposed and oddly spaced text."""
    if len(cell) > MAX_CELL_LENGTH:
        cell = cell.strip()[:MAX_CELL_LENGTH]
    if cell.isalnum() and unicodedata.is_normalized("NFKC", cell):
        return cell
    normal = unicodedata.normalize("NFKC", cell)[: 2 * MAX_CELL_LENGTH]
    return " ".join(normal.translate(_INVISIBLE).split())


def collect(lines: Iterable[tuple[int, Sequence[str]]]) -> list[Line]:
    """Clean the lines that hold anything, stopping as soon as there are too many."""
    kept, growth = [], 0
    for line, cells in lines:
        if not any(cells):
            continue
        if any(cells[settings.IMPORT_MAX_COLUMNS :]):
            raise too_many_columns()
        cleaned = [cell and clean(cell) for cell in cells[: settings.IMPORT_MAX_COLUMNS]]
        growth += max(sum(map(len, cleaned)) - sum(map(len, cells)), 0)
        if growth > MAX_GROWTH:
            raise unreadable(
                say("The file is full of symbols that no statement has, by line {line}.", line=line)
            )
        if any(cleaned):
            kept.append((line, cleaned))
        if len(kept) > settings.IMPORT_MAX_ROWS + SPARE_LINES:
            raise too_many_rows()
    return kept


def padded(cells: list[str], width: int) -> list[str]:
    return (cells + [""] * width)[:width]


def too_large() -> Refusal:
    return Refusal(
        "file_too_large",
        say(
            "The file is larger than {size} MB. Save a shorter period and import it in parts.",
            size=settings.IMPORT_MAX_BYTES // 2**20,
        ),
    )


def too_many_rows() -> Refusal:
    return Refusal(
        "too_many_rows",
        say(
            "The file has more than {count} rows. Save a shorter period and import it in parts.",
            count=number(settings.IMPORT_MAX_ROWS),
        ),
    )


def too_many_columns() -> Refusal:
    return Refusal(
        "too_many_columns", say("The file has more than {count} columns.", count=settings.IMPORT_MAX_COLUMNS)
    )


def unreadable(detail: str) -> Refusal:
    return Refusal("unreadable_file", detail)
