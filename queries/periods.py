"""A period is two dates, both included. A change over it runs from the last close before the first."""

import calendar
from dataclasses import dataclass
from datetime import date, timedelta
from typing import Any

from foundation.words import day, in_korean

EARLIEST, LATEST = date(1970, 1, 1), date(2100, 12, 31)
DAY = timedelta(days=1)

_DAYS = {"yesterday": -1, "today": 0, "tomorrow": 1}
_STEPS = {"last": -1, "this": 0, "next": 1}
_MONTHS_IN = {"month": 1, "quarter": 3, "year": 12}
PATTERN = (
    r"^(today|yesterday|tomorrow|ytd|(last|this|next)_(week|month|quarter|year)"
    r"|[1-9][0-9]{0,2}[dwm]|[1-4]?[0-9]y)$"
)
HELP = (
    "In place of start and end: today, yesterday, tomorrow, ytd; last_, this_ or next_ with week, month, "
    "quarter or year; or a length up to today, such as 5d, 2w, 3m, 1y"
)


@dataclass(frozen=True)
class Period:
    start: date
    end: date

    def until(self, last: date) -> "Period":
        """Without the days after `last`. A period that starts later is left as it is."""
        return Period(self.start, min(self.end, last)) if self.start <= last else self

    def __contains__(self, moment: date) -> bool:
        return self.start <= moment <= self.end

    @property
    def arguments(self) -> dict[str, Any]:
        """For a result's resolved arguments."""
        return {"start": self.start, "end": self.end, "period": None}

    def label(self, today: date) -> str:
        """Years are named unless both days are in this one."""
        if self.start == self.end:
            return dated(self.start, today)
        with_year = {self.start.year, self.end.year} != {today.year}
        first = short_day(self.start, with_year)
        last = short_day(self.end, with_year and (self.start.year != self.end.year or not in_korean()))
        return f"{first}~{last}" if in_korean() else f"{first} to {last}"


def named(name: str, today: date) -> Period:
    """`this_week` and its like are whole, so they can end after today; see `Period.until`."""
    if name in _DAYS:
        return Period(today + _DAYS[name] * DAY, today + _DAYS[name] * DAY)
    if name == "ytd":
        return Period(date(today.year, 1, 1), today)
    if name[0].isdigit():
        count, unit = int(name[:-1]), name[-1]
        if unit in "dw":
            before = today - timedelta(days=count * (7 if unit == "w" else 1))
        else:
            before = add_months(today, -count * (12 if unit == "y" else 1))
        return Period(min(before + DAY, today), today)
    which, unit = name.split("_")
    if unit == "week":
        monday = today + timedelta(days=-today.weekday(), weeks=_STEPS[which])
        return Period(monday, monday + 6 * DAY)
    months = _MONTHS_IN[unit]
    first = add_months(date(today.year, today.month - (today.month - 1) % months, 1), _STEPS[which] * months)
    return Period(first, add_months(first, months) - DAY)


def add_months(start: date, months: int) -> date:
    year, month = divmod(start.year * 12 + start.month - 1 + months, 12)
    return date(year, month + 1, min(start.day, calendar.monthrange(year, month + 1)[1]))


def short_day(value: date, with_year: bool = False) -> str:
    if in_korean():
        return f"{f'{value.year}년 ' if with_year else ''}{value.month}월 {value.day}일"
    return f"{value:%b} {value.day}{f', {value.year}' if with_year else ''}"


def dated(value: date, today: date) -> str:
    """A day with its weekday, and with its year unless that is this one."""
    if value.year == today.year:
        return day(value)
    return f"{value.year}년 {day(value)}" if in_korean() else f"{day(value)}, {value.year}"
