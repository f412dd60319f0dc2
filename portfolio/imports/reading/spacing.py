"""Placing pasted words in their columns. Spaces split a name, and an empty cell leaves no trace."""

import re
from collections.abc import Iterator
from decimal import Decimal
from itertools import islice

from portfolio.imports.reading.cells import sort_of
from portfolio.imports.reading.columns import DATE_FIELDS, FIGURE_FIELDS, MONEY_FIELDS, Field, field_named
from portfolio.imports.reading.grid import Line
from portfolio.imports.reading.numbers import (
    IN_DOLLARS_TOO,
    Unreadable,
    in_both_currencies,
    is_blank,
    parse_number,
    unglued,
)

# How many words each column takes.
Placing = tuple[int, ...]

_OFTEN_EMPTY = {Field.NAME, Field.CODE, Field.RATE, Field.CURRENCY, Field.STATUS, Field.ORIGINAL_NUMBER}
_MOST_WORDS = {Field.NAME: 8, Field.DESCRIPTION: 8, Field.ACTION: 2}
_MOST_EMPTY = 4
# Won to the dollar. The 200 of KODEX 200 is not one.
_RATES = (700, 3000)
# The search is cut off here, and a line that it has not placed is left as it was.
_MOST_PLACINGS = 300
_MOST_STEPS = 300_000
_DOLLARS_BESIDE = re.compile(r"(\d)\t\((\$)\t?([\d,.]+)\)")
_TIME = re.compile(r"\d{1,2}:\d\d(?::\d\d)?")


class Placer:
    """Places one table's lines, by the sort of each word and by quantity × price = amount."""

    def __init__(self, headings: list[str], *, split_names: bool) -> None:
        self._fields = [field_named(heading) for heading in headings]
        self._split_names = split_names
        self._placings: dict[tuple[str, ...], list[tuple[int, Placing]]] = {}
        self._steps_left = _MOST_STEPS
        # Lines that fit in more than one way.
        self.unsure: set[int] = set()

    def placed(self, lines: list[Line]) -> list[Line]:
        return [(line, self._dollars(words) or self._place(line, words)) for line, words in lines]

    def _dollars(self, words: list[str]) -> list[str] | None:
        """A line of bracketed dollars has one for each column of money, after any end of a long name."""
        text = " ".join(words)
        figures = [f"({figure})" for figure in IN_DOLLARS_TOO.findall(text)]
        if len(figures) < 2 or sort_of(words[0]) == "date":
            return None
        start = next((i for i, field in enumerate(self._fields) if field in MONEY_FIELDS), 0)
        places = [i for i, field in enumerate(self._fields) if i >= start and field in (*MONEY_FIELDS, None)]
        cells = dict(zip(places, figures, strict=False))
        if Field.NAME in self._fields:
            cells[self._fields.index(Field.NAME)] = IN_DOLLARS_TOO.sub("", text).strip()
        return [cells.get(index, "") for index in range(len(self._fields))]

    def _place(self, line: int, words: list[str]) -> list[str]:
        if any("$" in word for word in words):
            words = _DOLLARS_BESIDE.sub(r"\1(\2\3)", "\t".join(words)).split("\t")
        words = [part for word in words for part in unglued(word)]
        sorts = tuple(map(_sort_of_word, words))
        if sorts not in self._placings:
            self._placings[sorts] = sorted(islice(self._search(sorts, 0, 0, _MOST_EMPTY), _MOST_PLACINGS))
        placings = self._placings[sorts]
        if not placings or (len(placings) > 1 and self._steps_left <= 0):
            if len(words) < len(self._fields) and "number" in sorts:
                self.unsure.add(line)
            return words
        fitting: list[tuple[int, list[str]]] = []
        for cost, placing in placings:
            if fitting and cost > fitting[0][0]:
                break
            self._steps_left -= cost > placings[0][0]
            if self._adds_up(cells := _cells(words, placing)):
                fitting.append((cost, cells))
        if len({self._used(cells) for _, cells in fitting}) > 1 or (not fitting and placings[0][0]):
            self.unsure.add(line)
        return fitting[0][1] if fitting else _cells(words, placings[0][1])

    def _search(
        self, sorts: tuple[str, ...], at: int, column: int, empties: int
    ) -> Iterator[tuple[int, Placing]]:
        """Each way to fill the remaining columns, with how unusual it is."""
        self._steps_left -= 1
        if column == len(self._fields):
            if at == len(sorts):
                yield 0, ()
            return
        if self._steps_left <= 0 or len(self._fields) - column - empties > len(sorts) - at:
            return
        field = self._fields[column]
        for count in self._word_counts(field, sorts[at:]):
            if count or empties:
                cost = 0 if count else 1 if field in _OFTEN_EMPTY else 3
                cost += 2 * (field == Field.ACTION and count > 1)
                for more, rest in self._search(sorts, at + count, column + 1, empties - (not count)):
                    yield cost + more, (count, *rest)

    def _word_counts(self, field: Field | None, sorts: tuple[str, ...]) -> list[int]:
        first = sorts[0] if sorts else None
        if first in (None, "blank"):
            return [1, 0] if first else [0]
        if field in DATE_FIELDS:
            return [0] if first == "text" else [1, 2] if sorts[1:2] == ("time",) else [1]
        if field in FIGURE_FIELDS:
            # A figure that cannot be read keeps its place, so that the row's problem names it.
            return [1, 0] if first != "text" or len(sorts) == 1 else [0]
        if field not in _MOST_WORDS:
            return [1, 0]
        if first != "text":
            return [1, 0] if field == Field.NAME and len(sorts) >= len(self._fields) else [0]
        most = _MOST_WORDS[field] if self._split_names else 1
        # Beside a code, a name that swallowed half of a split number would go unnoticed.
        takes_figures = field == Field.NAME and Field.CODE not in self._fields
        counts = range(1, min(most, len(sorts)) + 1)
        return [count for count in counts if takes_figures or sorts[count - 1] == "text"]

    def _adds_up(self, cells: list[str]) -> bool:
        quantity, price, amount, rate = (
            self._figure(cells, field) for field in (Field.QUANTITY, Field.PRICE, Field.AMOUNT, Field.RATE)
        )
        if rate and rate != 1 and not _RATES[0] < rate < _RATES[1]:
            return False
        if not (quantity and price and amount):
            return not (quantity and price and Field.AMOUNT in self._fields and amount is None)
        products = (quantity * price, quantity * price * (rate or 1))
        return any(abs(product - amount) <= amount / 50 for product in products)

    def _figure(self, cells: list[str], field: Field) -> Decimal | None:
        cell = cells[self._fields.index(field)] if field in self._fields else ""
        try:
            figure = parse_number((in_both_currencies(cell) or [cell])[0], ".")
        except Unreadable:
            return None
        return figure and abs(figure)

    def _used(self, cells: list[str]) -> tuple[str, ...]:
        return tuple(cell.strip("0") for cell, field in zip(cells, self._fields, strict=True) if field)


def _sort_of_word(word: str) -> str:
    if is_blank(word):
        return "blank"
    if in_both_currencies(word):
        return "number"
    return "time" if _TIME.fullmatch(word) else sort_of(word)


def _cells(words: list[str], placing: Placing) -> list[str]:
    remaining = iter(words)
    return [" ".join(islice(remaining, count)) for count in placing]
