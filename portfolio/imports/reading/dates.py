"""Dates in their usual spellings. Whether 01/02/2025 is in January is settled by its whole column."""

import re
from collections.abc import Iterable
from datetime import UTC, date, datetime, timedelta
from functools import lru_cache

from foundation.words import SEOUL, say
from portfolio.imports.reading.numbers import Unreadable

ORDERS = ("ymd", "mdy", "dmy")
EARLIEST = date(1970, 1, 1)

_MONTHS = ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec")
_MONTH_NAME = re.compile(rf"({'|'.join(_MONTHS)})[a-z]*", re.IGNORECASE)
_TIME_ONWARDS = re.compile(r"(?:T|[,;]|\s)\s*(?:오[전후]\s*)?\d{1,2}[:시].*|(?<=\d{8})[;, ]+\d{6}$")
# "06/10/2024 as of 06/07/2024" was posted on the first day and took effect on the second.
_POSTED_ON = re.compile(r"^.* as of ", re.IGNORECASE)
_THREE_PARTS = re.compile(r"(\d{1,4}) ?[-/.년 ] ?(\d{1,2}) ?[-/.월 ] ?(\d{1,4})[.일]? ?(?:\(?[^\W\d]+\)?)?")
_EXCEL_EPOCH = date(1899, 12, 30)
_EXCEL_SERIALS = range(30_000, 60_000)


@lru_cache(maxsize=8192)
def readings(text: str) -> dict[str, date]:
    """Each order of year, month and day in which the text is a date."""
    text = _TIME_ONWARDS.sub("", _POSTED_ON.sub("", text)).strip("'=\" ")
    if re.fullmatch(r"(?:\d+|\d{1,3}(?:,\d{3})+)(?:\.\d+)?", text):
        return _from_digits(text.replace(",", "").partition(".")[0])
    if name := _MONTH_NAME.search(text):
        figures = sorted(re.findall(r"\d+", text), key=lambda figure: len(figure) == 4)
        month = str(_MONTHS.index(name[1].lower()) + 1)
        return _certain(_valid(figures[1], month, figures[0])) if len(figures) == 2 else {}
    if not (parts := _THREE_PARTS.fullmatch(text)):
        return {}
    first, second, third = parts.groups()
    if len(first) == 4 or "년" in text:
        return _certain(_valid(first, second, third))
    days = (_valid(first, second, third), _valid(third, first, second), _valid(third, second, first))
    return {order: day for order, day in zip(ORDERS, days, strict=True) if day}


def possible_orders(cells: Iterable[str], today: date) -> list[str]:
    """The orders that make a past date of the most cells."""
    found = [readings(cell) for cell in set(cells)]
    fits = {order: sum(order in days and days[order] <= today for days in found) for order in ORDERS}
    return [order for order in ORDERS if fits[order] == max(fits.values())]


def parse_date(text: str, orders: list[str]) -> date:
    """A two-digit year comes first where it can, as Koreans write it."""
    days = readings(text)
    if "ymd" in orders and "ymd" in days:
        return days["ymd"]
    candidates = sorted({days[order] for order in orders if order in days})
    if not candidates:
        raise Unreadable(say("“{text}” is not a date.", text=text))
    if len(candidates) > 1:
        raise Unreadable(
            say("“{text}” could be {large} or {small}.", text=text, large=candidates[1], small=candidates[0])
        )
    return candidates[0]


def _from_digits(digits: str) -> dict[str, date]:
    if len(digits) in (8, 12, 14):
        return _certain(_valid(digits[:4], digits[4:6], digits[6:8]))
    if len(digits) == 6:
        return _certain(_valid(digits[:2], digits[2:4], digits[4:]))
    if len(digits) == 5 and int(digits) in _EXCEL_SERIALS:
        return _certain(_EXCEL_EPOCH + timedelta(int(digits)))
    if len(digits) in (10, 13) and digits[0] == "1":
        return _certain(datetime.fromtimestamp(int(digits[:10]), UTC).astimezone(SEOUL).date())
    return {}


def _certain(day: date | None) -> dict[str, date]:
    return dict.fromkeys(ORDERS, day) if day else {}


def _valid(year: str, month: str, day: str) -> date | None:
    if len(year) not in (2, 4) or len(day) > 2:
        return None
    century = 0 if len(year) == 4 else 2000 if int(year) < 70 else 1900
    try:
        found = date(century + int(year), int(month), int(day))
    except ValueError:
        return None
    return found if found >= EARLIEST else None
