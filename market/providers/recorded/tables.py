"""Reading a recorded market's CSV files, also after a spreadsheet has saved them."""

import csv
import gzip
import io
import math
import re
import unicodedata
import zlib
from collections.abc import Callable, Iterator
from datetime import UTC, date, datetime
from itertools import islice
from pathlib import Path
from typing import TypeVar

from foundation.text import NotText, decode
from market.errors import BadRecording

LARGEST_FILE = 256 * 2**20
HEADER_WITHIN_LINES = 20
NOT_KNOWN = ("n/a", "#n/a", "na", "null", "-")
_DAY = re.compile(r"(\d{4})[-./] ?(\d{1,2})[-./] ?(\d{1,2})\.?( 0?0:00(:00)?)?")
Parsed = TypeVar("Parsed")


class Row(dict[str, str]):
    """A line's cells. An empty cell, or a column that the file lacks, is a value that is not known."""

    def __missing__(self, column: str) -> str:
        return ""

    def text(self, column: str) -> str:
        if not self[column]:
            raise ValueError(f"{column} is missing")
        return self[column]

    def number(self, column: str) -> float | None:
        cell = self[column]
        if not cell:
            return None
        try:
            value = float(cell)
        except ValueError:
            plain = unicodedata.normalize("NFKC", cell).replace("−", "-").lower()
            if plain in NOT_KNOWN:
                return None
            if not re.fullmatch(r"[-+]?(\d{1,3}(,\d{3})+|\d+)(\.\d*)?", plain):
                raise ValueError(f"{column} is not a number like 1234.5: {cell[:40]!r}") from None
            value = float(plain.replace(",", ""))
        return value if math.isfinite(value) else None

    def whole(self, column: str) -> int | None:
        value = self.number(column)
        return None if value is None else round(value)

    def day(self, column: str) -> date:
        cell = self.text(column)
        try:
            if (len(cell) == 10 and cell[4] == "-") or not (parts := _DAY.fullmatch(cell)):
                return date.fromisoformat(cell)
            return date(*map(int, parts.groups()[:3]))
        except ValueError:
            raise ValueError(f"{column} is not a date like 2025-12-24: {cell[:40]!r}") from None

    def moment(self, column: str) -> datetime | None:
        if not self[column]:
            return None
        try:
            moment = datetime.fromisoformat(self[column])
        except ValueError:
            raise ValueError(f"{column} is not a time like 2025-12-24T00:30:00Z") from None
        return moment if moment.tzinfo else moment.replace(tzinfo=UTC)


def find(folder: Path, name: str) -> Path | None:
    return next((path for end in (".csv", ".csv.gz") if (path := folder / f"{name}{end}").is_file()), None)


def read(path: Path, required: tuple[str, ...], parse: Callable[[Row], Parsed]) -> Iterator[Parsed]:
    """Each line as `parse` reads it. A ValueError becomes an error that names the file and the line."""
    text = _text_of(path)
    header_line = re.search(rf"[^\r\n]*\b{required[-1]}\b[^\r\n]*", text[:10_000], re.IGNORECASE)
    delimiter = max(",\t;", key=header_line[0].count) if header_line else ","
    lines = csv.reader(io.StringIO(text, newline=""), delimiter=delimiter, strict=True)
    try:
        header = _header(lines, required, path)
        for line in lines:
            cells = [cell.strip() for cell in line]
            if any(cells[len(header) :]):
                raise ValueError("there are more cells than the header has columns")
            if any(cells):
                yield parse(Row(zip(header, cells, strict=False)))
    except (ValueError, csv.Error) as error:
        raise BadRecording(f"{path.name}, line {lines.line_num}: {error}") from None


def _header(lines: Iterator[list[str]], required: tuple[str, ...], path: Path) -> list[str]:
    """The first line that names the required columns. Titles and notes may stand above it."""
    for line in islice(lines, HEADER_WITHIN_LINES):
        header = [name.strip().lower() for name in line]
        if set(required) <= set(header):
            return header
    raise BadRecording(f"{path.name} has no header with the columns {', '.join(required)}")


def _text_of(path: Path) -> str:
    try:
        with gzip.open(path) if path.suffix == ".gz" else path.open("rb") as file:
            raw = file.read(LARGEST_FILE + 1)
    except (OSError, EOFError, zlib.error) as error:
        raise BadRecording(f"{path.name} cannot be read: {error}") from None
    if len(raw) > LARGEST_FILE:
        raise BadRecording(f"{path.name} is larger than {LARGEST_FILE // 2**20} MB")
    try:
        return unicodedata.normalize("NFC", decode(raw)).replace("\0", "")
    except NotText as error:
        raise BadRecording(f"{path.name} is {error}") from None
