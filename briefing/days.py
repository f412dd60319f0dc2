"""The trading day that a show is about, and the moment after which it knows nothing."""

import re
from dataclasses import dataclass
from datetime import date, datetime, timedelta
from functools import cached_property
from typing import Any, Self

from django.utils.translation import gettext as _

from foundation.errors import Refusal
from foundation.words import day as written_day
from foundation.words import say
from market import clock, sessions, store
from market.sessions import Session

NEW_YORK = sessions.ZONES["US"]
KNOWLEDGE_AFTER_CLOSE = timedelta(hours=2)
# Shows that are asked for sooner than that share one edition for each such stretch of time.
EDITION = timedelta(minutes=30)
EARLIEST = date(2000, 1, 3)


@dataclass(frozen=True)
class ShowDay:
    session: Session
    as_of: datetime

    @classmethod
    def restore(cls, date: str, as_of: str) -> Self:
        return cls(sessions.last_closed("US", _end_of(parse(date))), datetime.fromisoformat(as_of))

    @property
    def date(self) -> date:
        return self.session.day

    @property
    def stamp(self) -> str:
        return stamp(self.date)

    @cached_property
    def view(self) -> store.MarketView:
        return store.view(self.as_of)

    @property
    def previous_close(self) -> datetime:
        return sessions.last_closed("US", self.session.opens).closes

    @property
    def closed_early(self) -> bool:
        regular = sessions.regular_hours("US", self.date)
        return regular is not None and self.session.closes.time() < regular[1]


def stamp(day: date) -> str:
    return day.isoformat().replace("-", "")


def parse(text: Any) -> date:
    if isinstance(text, str) and re.fullmatch(r"[0-9]{8}", text):
        try:
            return date.fromisoformat(text)
        except ValueError:
            pass
    raise _refusal("malformed_date", _("The date must be a real day written as YYYYMMDD, such as 20251223."))


def resolve(text: str | None) -> ShowDay:
    """The finished session that `text` names, or the latest. Any other day is refused."""
    now = clock.now()
    session = sessions.last_closed("US", now)
    if text is not None:
        session = _finished_session(parse(text), latest=session)
    since_close = min(now - session.closes, KNOWLEDGE_AFTER_CLOSE)
    return ShowDay(session, session.closes + since_close // EDITION * EDITION)


def _finished_session(day: date, latest: Session) -> Session:
    if day < EARLIEST:
        raise _refusal("date_too_early", say("Briefings go back to {year}.", year=EARLIEST.year))
    session = sessions.on("US", day)
    if session and day <= latest.day:
        return session
    last = latest if day > latest.day else sessions.last_closed("US", _end_of(day))
    if session:
        code, reason = "unfinished_day", _("New York has not finished trading on {day}.")
    elif day.weekday() >= 5:
        code, reason = "not_a_trading_day", _("{day} is a weekend, when New York does not trade.")
    else:
        code, reason = "not_a_trading_day", _("{day} is a market holiday in New York.")
    hint = say("The last trading day is {day}, {stamp}.", day=written_day(last.day), stamp=stamp(last.day))
    raise _refusal(code, f"{reason.format(day=written_day(day))} {hint}", last_trading_day=stamp(last.day))


def _end_of(day: date) -> datetime:
    return datetime.combine(day, datetime.max.time(), NEW_YORK)


def _refusal(code: str, detail: str, **extra: str) -> Refusal:
    return Refusal(code, detail, fields={"date": [detail]}, **extra)
