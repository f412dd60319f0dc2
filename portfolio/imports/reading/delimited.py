"""CSV, TSV and text pasted from a screen."""

import csv
import io
import re
from collections import Counter
from collections.abc import Iterator
from itertools import islice

from foundation.words import say
from portfolio.imports.reading.columns import field_named
from portfolio.imports.reading.grid import Sheet, clean, collect, unreadable

# Two spaces stand for columns lined up with any number of them.
SEPARATORS = ("\t", ";", "|", ",", "  ", " ")
_DECLARED_SEPARATOR = re.compile(r'"?sep=(.)"?\r?\n', re.IGNORECASE)
_SAMPLE_LINES = 60
_SAMPLE_CHARACTERS = 30_000


def read(text: str) -> Sheet:
    declared = _DECLARED_SEPARATOR.match(text)
    if declared and declared[1] in SEPARATORS:
        separator = declared[1]
    else:
        sample = text.lstrip()[:_SAMPLE_CHARACTERS]
        separator = max(SEPARATORS, key=lambda candidate: _fit(sample, candidate))
    return Sheet("", collect(_split(text, separator)), separator)


def _fit(sample: str, separator: str) -> tuple[int, int]:
    """The right separator uncovers a header; failing that, it gives lines of one width."""
    rows = [cells for _, cells in islice(_split(sample, separator, strict=False), _SAMPLE_LINES)]
    named = max((len({field_named(clean(cell)) for cell in cells} - {None}) for cells in rows), default=0)
    if separator == " " and any(mark in sample for mark in "\t;|"):
        return 0, 0
    if separator == "," and not re.search(r"(?<!\d),|,(?!\d{3}(?!\d))", sample) and " " in sample:
        return 0, 0  # Every comma marks thousands.
    widths = Counter(len(cells) for cells in rows if len(cells) > 1)
    return (named if named > 1 else 0), max(widths.values(), default=0)


def _split(text: str, separator: str, *, strict: bool = True) -> Iterator[tuple[int, list[str]]]:
    stream = io.StringIO(text, newline=None)
    if separator == "  ":
        yield from ((line, re.split(r"\s{2,}", row.strip())) for line, row in enumerate(stream, 1))
        return
    rows = (row.strip() for row in stream) if separator == " " else stream
    reader = csv.reader(rows, delimiter=separator, skipinitialspace=True)
    line = 1
    try:
        for cells in reader:
            # A quotation mark that never closes swallows the rows after it.
            if strict and reader.line_num > line and any(_holds_rows(cell, separator) for cell in cells):
                raise csv.Error
            yield line, cells
            line = reader.line_num + 1
    except csv.Error as error:
        if strict:
            raise unreadable(
                say("Line {line} is too long, or opens a quotation mark that never closes.", line=line)
            ) from error


def _holds_rows(cell: str, separator: str) -> bool:
    return any(row.count(separator) >= 2 and re.search(r"\d", row) for row in cell.split("\n")[1:])
