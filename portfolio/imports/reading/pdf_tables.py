"""A PDF's words as rows of cells. Few statements rule every cell, so headings give the columns."""

from bisect import bisect
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise
from statistics import fmean
from typing import Any, NamedTuple

from portfolio.imports.reading.cells import could_be_headings, is_total, sort_of
from portfolio.imports.reading.columns import DATE_FIELDS, QUANTITY_FIELDS, field_named, fields_named
from portfolio.imports.reading.grid import clean
from portfolio.imports.reading.numbers import unglued

# As parts of the text's height: the widest space within a cell, and between the lines of a wrapped one.
_WORD_GAP = 0.55
_LINE_GAP = 0.7
_HEADINGS_NEEDED = 2


class Word(NamedTuple):
    left: float
    right: float
    top: float
    bottom: float
    text: str

    @property
    def height(self) -> float:
        return self.bottom - self.top


TextLine = list[Word]
Span = tuple[float, float]


@dataclass(frozen=True)
class Page:
    words: list[Word]
    # Vertical rules as (x, top, bottom), and the heights of horizontal ones.
    uprights: list[tuple[float, float, float]]
    levels: list[float]

    @classmethod
    def of(cls, words: list[Any], uprights: list[Any], levels: list[float]) -> "Page":
        return cls([part for word in words for part in _parts(Word(*word))], uprights, levels)


class Columns:
    """One table's columns, which hold until the next header, on this page or a later one."""

    def __init__(self, header: list[TextLine], page: Page) -> None:
        self._spans = _merged_spans([word for line in header for word in line], max(header, key=len))
        middle = (header[-1][0].top + header[-1][0].bottom) / 2
        rules = sorted({x for x, top, bottom in page.uprights if top <= middle <= bottom})
        borders = [
            next((x for x in rules if before[1] <= x <= after[0]), None)
            for before, after in pairwise(self._spans)
        ]
        self._borders = [] if None in borders else [x for x in borders if x is not None]
        self.header = [self.cells([line]) for line in header]
        self.is_stacked = sum(len(fields_named(row)) >= _HEADINGS_NEEDED for row in self.header) > 1
        wrapped = self.cells(header, joiner="")
        if not self.is_stacked or len(fields_named(wrapped)) >= len(
            fields_named([c for r in self.header for c in r])
        ):
            self.header, self.is_stacked = [wrapped], False
        fields = [field_named(heading) for heading in self.header[0]]
        dates = [index for index, field in enumerate(fields) if field in DATE_FIELDS]
        self._key = (dates or [index for index, field in enumerate(fields) if field in QUANTITY_FIELDS])[:1]

    def cells(self, lines: list[TextLine], joiner: str = " ") -> list[str]:
        parts: list[list[str]] = [[] for _ in self._spans]
        for line in lines:
            for word in line:
                parts[self._column_of(word)].append(word.text)
        return [joiner.join(part) for part in parts]

    def starts_a_row(self, line: TextLine) -> bool:
        """It has the row's date, or in a balance its quantity."""
        cells = self.cells([line])
        return self.is_stacked or is_total(cells) or not self._key or sort_of(cells[self._key[0]]) != "text"

    def _column_of(self, word: Word) -> int:
        if self._borders:
            return bisect(self._borders, (word.left + word.right) / 2)
        shared = [min(word.right, right) - max(word.left, left) for left, right in self._spans]
        overlapping = [index for index, width in enumerate(shared) if width > 0]
        # A long name runs on to the right of its heading, and a long figure to the left.
        if len(overlapping) > 1 and sort_of(word.text) == "text":
            return next(
                (i for i in overlapping if abs(self._spans[i][0] - word.left) < 1), shared.index(max(shared))
            )
        return shared.index(max(shared))


def _parts(word: Word) -> Iterator[Word]:
    text, left = clean(word.text), word.left
    for part in unglued(text) if text else ():
        right = left + (word.right - word.left) * len(part) / len(text)
        yield word._replace(left=left, right=right, text=part)
        left = right


def rows_of(pages: list[Page]) -> Iterator[list[str]]:
    columns = None
    for page in pages:
        for band in _bands(_lines(page), page.levels):
            while band:
                if header := _header_opening(band):
                    columns = Columns(header, page)
                    yield from columns.header
                    band = band[len(header) :]
                    continue
                end = next((i for i in range(1, len(band)) if _is_headings(band[i])), len(band))
                body, band = band[:end], band[end:]
                yield from _body_rows(body, columns) if columns else ([w.text for w in line] for line in body)


def _body_rows(band: list[TextLine], columns: Columns) -> Iterator[list[str]]:
    """The lines of a wrapped cell join the row that they stand closest to."""
    starts = [index for index, line in enumerate(band) if columns.starts_a_row(line)]
    if not starts:
        for line in band:
            # A title or a page number is in no column.
            yield columns.cells([line]) if len(line) > 1 else [line[0].text]
        return
    # Where cells are centred on their row, as many lines stand above its date as below.
    above = starts[0]
    cuts = [0, *(max(start - above, before + 1) for before, start in pairwise(starts)), len(band)]
    for start, end in pairwise(cuts):
        yield columns.cells(band[start:end])


def _lines(page: Page) -> list[TextLine]:
    """Each line's words from left to right, joined where only a space parts them."""
    lines: list[TextLine] = []
    for word in sorted(page.words, key=lambda word: word.top + word.bottom):
        if lines and word.top + word.bottom - lines[-1][0].top - lines[-1][0].bottom < 0.6 * word.height:
            lines[-1].append(word)
        else:
            lines.append([word])
    return [_phrases(sorted(line), page) for line in lines]


def _phrases(words: TextLine, page: Page) -> TextLine:
    middle = (words[0].top + words[0].bottom) / 2
    rules = sorted(x for x, top, bottom in page.uprights if top <= middle <= bottom)
    phrases = words[:1]
    for word in words[1:]:
        last = phrases[-1]
        is_apart = word.left - last.right > _WORD_GAP * word.height
        is_ruled_off = bisect(rules, last.right) != bisect(rules, word.left)
        if is_apart or is_ruled_off or (sort_of(last.text) != "text" and sort_of(word.text) == "number"):
            phrases.append(word)
        else:
            phrases[-1] = last._replace(right=word.right, text=f"{last.text} {word.text}")
    return phrases


def _bands(lines: list[TextLine], levels: list[float]) -> list[list[TextLine]]:
    """Runs of lines with no rule or wide gap between them. The lines of one header stay together."""
    bands: list[list[TextLine]] = [lines[:1]] if lines else []
    for above, line in pairwise(lines):
        upper, lower = (fmean((each[0].top, each[0].bottom)) for each in (above, line))
        is_close = line[0].top - above[0].bottom < _LINE_GAP * line[0].height
        is_ruled_off = bisect(levels, upper) != bisect(levels, lower)
        if (is_close and not is_ruled_off) or (_is_headings(above) and _is_headings(line)):
            bands[-1].append(line)
        else:
            bands.append([line])
    return bands


def _header_opening(band: list[TextLine]) -> list[TextLine]:
    """The band's first lines, if they are a header. A wrapped heading has lines above and below the rest."""
    texts = next(
        (i for i, line in enumerate(band) if not could_be_headings([w.text for w in line])), len(band)
    )
    known = [index for index in range(texts) if _is_headings(band[index])]
    if not known or known[0] > 1 or (known[0] == 1 and band[1][0].top > band[0][0].bottom):
        return []
    return band[:texts]


def _is_headings(line: TextLine) -> bool:
    texts = [word.text for word in line]
    return len(texts) > 2 and len(fields_named(texts)) >= _HEADINGS_NEEDED and could_be_headings(texts)


def _merged_spans(words: list[Word], fullest: TextLine) -> list[Span]:
    """A heading over a group of columns must not make one column of them."""
    spans: list[Span] = []
    for word in sorted(words):
        if sum(word.left < other.right and other.left < word.right for other in fullest) > 1:
            continue
        if spans and word.left < spans[-1][1]:
            spans[-1] = (spans[-1][0], max(spans[-1][1], word.right))
        else:
            spans.append((word.left, word.right))
    return spans
