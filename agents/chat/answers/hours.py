"""When the two markets trade, in Seoul time."""

from datetime import date, datetime, time, timedelta

from django.utils.translation import gettext as _

from agents.runs.answers import Answer
from agents.runs.context import RunContext
from agents.runs.requests import MarketHours
from foundation.words import SEOUL, day, moment, say
from market import clock, sessions

# Exchanges announce their holidays about a year ahead.
KNOWN_AHEAD = timedelta(days=366)
KNOWN_BEHIND = timedelta(days=3653)


def answer(request: MarketHours, run: RunContext) -> Answer:
    now = clock.now()
    today = now.astimezone(SEOUL).date()
    asked = request.day or today
    if asked > today + KNOWN_AHEAD or asked < today - KNOWN_BEHIND:
        return {"text": _("I know the markets' holidays only for the coming year and the last ten.")}
    markets = {"KRX": _("Korea's market"), "US": _("The US market")}
    lines = [
        _today(name, exchange, now) if asked == today else _other_day(name, exchange, asked)
        for exchange, name in markets.items()
    ]
    return {"text": "\n".join([*lines, _("All times are Seoul time.")])}


def _today(name: str, exchange: str, now: datetime) -> str:
    session = sessions.upcoming(exchange, now)
    today = now.astimezone(SEOUL).date()
    times = {"market": name, "opens": moment(session.opens), "closes": moment(session.closes)}
    if session.opens > now and sessions.on(exchange, today) is None:
        return _other_day(name, exchange, today)
    if session.opens <= now:
        text = say("{market} is open now, until {closes}.", **times)
    else:
        text = say("{market} is closed now. It opens {opens} and closes {closes}.", **times)
    if sessions.on(exchange, today) is None:  # New York's last hours fall on Seoul's next morning.
        return f"{text} {_reopening(exchange, session.closes)}"
    return text + _unusual_hours(exchange, session)


def _other_day(name: str, exchange: str, asked: date) -> str:
    if session := sessions.on(exchange, asked):
        times = {"opens": moment(session.opens), "closes": moment(session.closes)}
        text = say(
            "{market} trades on {day}, from {opens} to {closes}.", market=name, day=day(asked), **times
        )
        return text + _unusual_hours(exchange, session)
    if asked.weekday() >= 5:
        text = say("{market} is closed on {day} for the weekend.", market=name, day=day(asked))
    else:
        text = say("{market} is closed on {day} for a holiday.", market=name, day=day(asked))
    return f"{text} {_reopening(exchange, datetime.combine(asked, time(), sessions.ZONES[exchange]))}"


def _reopening(exchange: str, after: datetime) -> str:
    return say("It next opens {opens}.", opens=moment(sessions.next_open(exchange, after)))


def _unusual_hours(exchange: str, session: sessions.Session) -> str:
    hours = tuple(
        edge.astimezone(sessions.ZONES[exchange]).time() for edge in (session.opens, session.closes)
    )
    return (
        ""
        if hours == sessions.regular_hours(exchange, session.day)
        else " " + _("These are not its usual hours.")
    )
