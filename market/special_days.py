"""Holidays and unusual hours, from exchange-calendars with KRX's later announcements added."""

from collections.abc import Iterator
from datetime import date, time, timedelta

import exchange_calendars

from market.sessions import ZONES, Hours, regular_hours

CALENDARS = {"KRX": "XKRX", "US": "XNYS"}
FIRST_DAY, LAST_DAY = date(2010, 1, 1), date(2035, 12, 31)

CONSTITUTION_DAY_RESTORED = 2026
ELECTION_DAYS = (date(2028, 4, 12),)
# KRX trades an hour later on the day of the college entrance exam.
EXAM_DAYS = (date(2026, 11, 19), date(2027, 11, 18))


def table() -> str:
    """The text of `data/special_days.csv`. A day without hours is closed."""
    lines = ["exchange,day,opens,closes"]
    for exchange in CALENDARS:
        for day, hours in _special_days(exchange):
            opens, closes = (f"{moment:%H:%M}" for moment in hours) if hours else ("", "")
            lines.append(f"{exchange},{day},{opens},{closes}")
    return "\n".join(lines) + "\n"


def _special_days(exchange: str) -> Iterator[tuple[date, Hours | None]]:
    calendar = exchange_calendars.get_calendar(CALENDARS[exchange], start=FIRST_DAY, end=LAST_DAY)
    opens, closes = (moments.dt.tz_convert(ZONES[exchange]) for moments in (calendar.opens, calendar.closes))
    hours = {start.date(): (start.time(), end.time()) for start, end in zip(opens, closes, strict=True)}
    known = hours | _krx_corrections() if exchange == "KRX" else hours
    for offset in range((LAST_DAY - FIRST_DAY).days + 1):
        day = FIRST_DAY + timedelta(offset)
        if known.get(day) != regular_hours(exchange, day):
            yield day, known.get(day)


def _krx_corrections() -> dict[date, Hours | None]:
    years = range(CONSTITUTION_DAY_RESTORED, LAST_DAY.year + 1)
    closed = [*ELECTION_DAYS, *(_or_next_monday(date(year, 7, 17)) for year in years)]
    return {**dict.fromkeys(closed), **dict.fromkeys(EXAM_DAYS, (time(10), time(16, 30)))}


def _or_next_monday(day: date) -> date:
    return day + timedelta(7 - day.weekday()) if day.weekday() >= 5 else day
