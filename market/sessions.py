"""When KRX and New York trade.

A weekday is a regular session unless `data/special_days.csv` says otherwise. `hama build_sessions` writes
that table from exchange-calendars, which takes too long to load in every process.
"""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from datetime import date, datetime, time, timedelta
from functools import cache, lru_cache
from zoneinfo import ZoneInfo

from market.bundled import bundled_table

ZONES = {"KRX": ZoneInfo("Asia/Seoul"), "US": ZoneInfo("America/New_York")}
KRX_LONGER_HOURS_FROM = date(2016, 8, 1)

Hours = tuple[time, time]


@dataclass(frozen=True, slots=True)
class Session:
    day: date
    opens: datetime
    closes: datetime


def regular_hours(exchange: str, day: date) -> Hours | None:
    if day.weekday() >= 5:
        return None
    if exchange == "US":
        return time(9, 30), time(16)
    return time(9), time(15, 30) if day >= KRX_LONGER_HOURS_FROM else time(15)


@lru_cache(maxsize=16_384)
def on(exchange: str, day: date) -> Session | None:
    hours = _special_days().get((exchange, day), regular_hours(exchange, day))
    if hours is None:
        return None
    opens, closes = (datetime.combine(day, moment, ZONES[exchange]) for moment in hours)
    return Session(day, opens, closes)


def current(exchange: str, at: datetime) -> Session | None:
    session = on(exchange, local_day(exchange, at))
    return session if session and session.opens <= at < session.closes else None


def upcoming(exchange: str, at: datetime) -> Session:
    """The session that is open at `at`, or else the next."""
    return next(session for session in _walk(exchange, local_day(exchange, at), 1) if at < session.closes)


def next_open(exchange: str, at: datetime) -> datetime:
    ahead = _walk(exchange, local_day(exchange, at), 1)
    return next(session.opens for session in ahead if at < session.opens)


def last_closed(exchange: str, at: datetime) -> Session:
    return next(session for session in _walk(exchange, local_day(exchange, at), -1) if session.closes <= at)


def shift(exchange: str, day: date, n: int) -> date:
    """The day `n` sessions after `day`, or before it when `n` is negative."""
    step = 1 if n > 0 else -1
    sessions = _walk(exchange, day + timedelta(step), step)
    for _ in range(abs(n)):
        day = next(sessions).day
    return day


def between(exchange: str, first: date, last: date) -> list[Session]:
    days = (first + timedelta(offset) for offset in range((last - first).days + 1))
    return [session for day in days if (session := on(exchange, day))]


def boundaries(start: datetime, end: datetime) -> list[datetime]:
    """Every open and close of both exchanges, after `start` and up to `end`."""
    return sorted(
        moment
        for exchange in ZONES
        for session in between(exchange, local_day(exchange, start), local_day(exchange, end))
        for moment in (session.opens, session.closes)
        if start < moment <= end
    )


def local_day(exchange: str, at: datetime) -> date:
    return at.astimezone(ZONES[exchange]).date()


def declare_closed(exchange: str, days: Iterable[date]) -> None:
    """Add holidays that were announced after the table was written."""
    _special_days().update({(exchange, day): None for day in days})
    on.cache_clear()


def _walk(exchange: str, day: date, step: int) -> Iterator[Session]:
    while True:
        if session := on(exchange, day):
            yield session
        day += timedelta(step)


@cache
def _special_days() -> dict[tuple[str, date], Hours | None]:
    return {
        (row["exchange"], date.fromisoformat(row["day"])): (
            (time.fromisoformat(row["opens"]), time.fromisoformat(row["closes"])) if row["opens"] else None
        )
        for row in bundled_table("special_days.csv")
    }
