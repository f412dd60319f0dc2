"""The trading day that a show is about, and the moment after which it knows nothing."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from datetime import date, datetime, time, timedelta
from functools import cached_property
from typing import Any, Self

from django.utils.translation import gettext as _

from foundation.errors import Refusal
from foundation.words import SEOUL, say
from foundation.words import day as written_day
from market import clock, sessions, store
from market.sessions import Session
from queries.periods import Period

NEW_YORK = sessions.ZONES["US"]
KNOWLEDGE_AFTER_CLOSE = timedelta(hours=2)
# Shows that are asked for sooner than that share one edition for each such stretch of time.
EDITION = timedelta(minutes=30)
EARLIEST = date(2000, 1, 3)
DAILY, WEEKLY = "daily", "week"
# On Saturday in Seoul. In winter that is two hours after New York's close, and in summer three.
WEEK_ENDS = time(8)


@dataclass(frozen=True)
class ShowDay:
    """A week in review covers both markets, and is dated by New York's last session of that week."""

    session: Session
    as_of: datetime
    market: str = "US"
    kind: str = DAILY

    @classmethod
    def restore(cls, date: str, as_of: str, market: str = "US", kind: str = DAILY) -> Self:
        return cls(_last_session(market, parse(date)), datetime.fromisoformat(as_of), market, kind)

    @classmethod
    def of_state(cls, state: Mapping[str, Any]) -> Self:
        """A state that 0.1.0 saved has no market or kind."""
        return cls.restore(state["date"], state["as_of"], state.get("market", "US"), state.get("kind", DAILY))

    def to_state(self) -> Any:
        return {"date": self.stamp, "as_of": self.as_of.isoformat(), "market": self.market, "kind": self.kind}

    @property
    def show(self) -> str:
        return show_name(self.market, self.kind)

    @property
    def date(self) -> date:
        return self.session.day

    @property
    def stamp(self) -> str:
        return stamp(self.date)

    @property
    def period(self) -> Period:
        return week_of(self.date) if self.kind == WEEKLY else Period(self.date, self.date)

    @cached_property
    def view(self) -> store.MarketView:
        return store.view(self.as_of)

    @property
    def previous_close(self) -> datetime:
        return sessions.last_closed(self.market, self.session.opens).closes

    @property
    def closed_early(self) -> bool:
        regular = sessions.regular_hours(self.market, self.date)
        return regular is not None and self.session.closes.time() < regular[1]

    def next_session(self, market: str) -> Session:
        return sessions.upcoming(market, self.as_of)


def show_name(market: str, kind: str) -> str:
    return "week" if kind == WEEKLY else "seoul" if market == "KRX" else "new_york"


def week_of(day: date) -> Period:
    monday = day - timedelta(day.weekday())
    return Period(monday, monday + timedelta(4))


def stamp(day: date) -> str:
    return day.isoformat().replace("-", "")


def parse(text: Any) -> date:
    if isinstance(text, str) and re.fullmatch(r"[0-9]{8}", text):
        try:
            return date.fromisoformat(text)
        except ValueError:
            pass
    raise _refusal("malformed_date", _("The date must be a real day written as YYYYMMDD, such as 20251223."))


def resolve(text: str | None, market: str = "US", kind: str = DAILY) -> ShowDay:
    """The finished session or week that `text` names, or the latest. Any other day is refused."""
    now, day = clock.now(), None if text is None else parse(text)
    if day and day < EARLIEST:
        raise _refusal("date_too_early", say("Briefings go back to {year}.", year=EARLIEST.year))
    if kind == WEEKLY:
        return _finished_week(day, now)
    session = sessions.last_closed(market, now)
    if day:
        session = _finished_session(market, day, latest=session)
    since_close = min(now - session.closes, KNOWLEDGE_AFTER_CLOSE)
    return ShowDay(session, session.closes + since_close // EDITION * EDITION, market)


def _finished_session(market: str, day: date, latest: Session) -> Session:
    session = sessions.on(market, day)
    if session and day <= latest.day:
        return session
    last = latest if day > latest.day else _last_session(market, day)
    named = {"day": written_day(day), "city": _("Seoul") if market == "KRX" else _("New York")}
    if session:
        code, reason = "unfinished_day", say("{city} has not finished trading on {day}.", **named)
    elif day.weekday() >= 5:
        code, reason = "not_a_trading_day", say("{day} is a weekend, when {city} does not trade.", **named)
    else:
        code, reason = "not_a_trading_day", say("{day} is a market holiday in {city}.", **named)
    hint = say("The last trading day is {day}, {stamp}.", day=written_day(last.day), stamp=stamp(last.day))
    raise _refusal(code, f"{reason} {hint}", last_trading_day=stamp(last.day))


def _finished_week(day: date | None, now: datetime) -> ShowDay:
    latest = week_of(now.astimezone(SEOUL).date()).end
    if now < _saturday_morning(latest):
        latest -= timedelta(weeks=1)
    if day and day > latest + timedelta(2):
        last = stamp(_last_session("US", latest).day)
        reason = say(
            "That week is reviewed on its Saturday. The last finished week ends on {stamp}.", stamp=last
        )
        raise _refusal("unfinished_week", reason, last_trading_day=last)
    friday = week_of(day).end if day else latest
    return ShowDay(_last_session("US", friday), _saturday_morning(friday), kind=WEEKLY)


def _saturday_morning(friday: date) -> datetime:
    return datetime.combine(friday + timedelta(1), WEEK_ENDS, SEOUL)


def _last_session(market: str, day: date) -> Session:
    return sessions.last_closed(market, datetime.combine(day, time.max, sessions.ZONES[market]))


def _refusal(code: str, detail: str, **extra: str) -> Refusal:
    return Refusal(code, detail, fields={"date": [detail]}, **extra)
