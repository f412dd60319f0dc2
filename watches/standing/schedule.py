"""The sessions in which a recurring order acts. A day on which the market is shut moves to the next open."""

from calendar import monthrange
from collections.abc import Iterator
from datetime import date, datetime, time, timedelta
from itertools import count, islice, takewhile

from market import instruments, sessions
from market.sessions import Session
from portfolio import costs
from watches.standing.terms import LAST_SESSION, Terms

_DAYS_APART = {"day": 1, "week": 7, "two_weeks": 14}


def exchange_of(terms: Terms) -> str:
    return costs.exchange_of(instruments.get(terms.symbol)) if terms.symbol else "KRX"


def start_of(day: date, exchange: str) -> datetime:
    return datetime.combine(day, time(), sessions.ZONES[exchange])


def occasions(terms: Terms) -> list[Session]:
    assert terms.starts_on and terms.ends_on
    last = terms.ends_on
    return list(
        islice(takewhile(lambda each: each.day <= last, from_day(terms, terms.starts_on)), terms.times)
    )


def from_day(terms: Terms, first: date) -> Iterator[Session]:
    """Endless. Days that move to the same open count once."""
    exchange, last = exchange_of(terms), None
    for day in days(terms, first):
        session = sessions.upcoming(exchange, start_of(day, exchange))
        if session != last:
            yield (last := session)


def days(terms: Terms, first: date) -> Iterator[date]:
    if apart := _DAYS_APART.get(terms.every or ""):
        ahead = 0 if terms.weekday is None else (terms.weekday - first.weekday()) % 7
        yield from (first + timedelta(ahead + apart * n) for n in count())
    for months in count(first.year * 12 + first.month - 1):
        year, month = months // 12, months % 12 + 1
        day = date(year, month, min(abs(terms.day or 1), monthrange(year, month)[1]))
        if terms.day == LAST_SESSION:
            exchange, end = exchange_of(terms), date(year, month, monthrange(year, month)[1])
            day = sessions.last_closed(exchange, start_of(end + timedelta(1), exchange)).day
        if day >= first and (terms.every == "month" or month % 3 == 1):
            yield day
