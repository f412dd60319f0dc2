"""When the two markets trade, in Seoul time."""

from collections.abc import Sequence
from datetime import date, datetime, time, timedelta
from itertools import groupby

from django.utils.translation import gettext as _

from foundation.words import SEOUL, moment, say
from market import holidays, sessions
from queries import cells
from queries.markets.calendar.entries import Entries, entry
from queries.periods import Period, dated
from queries.results import Row

# Exchanges announce their holidays about a year ahead.
KNOWN_AHEAD, KNOWN_BEHIND = timedelta(days=400), timedelta(days=3653)
DAYS_NAMED = 6


def find(exchanges: Sequence[str], period: Period, now: datetime, edge: str | None) -> Entries:
    today = now.astimezone(SEOUL).date()
    if period.end > today + KNOWN_AHEAD or period.start < today - KNOWN_BEHIND:
        unknown = _("I know the markets' holidays only for the coming year and the last ten.")
        return Entries(sentences=[unknown], gaps=[unknown])
    found = Entries(notes=[_("All times are Seoul time.")])
    for exchange in exchanges:
        found.notes.append(_usual_hours(exchange))
        traded = sessions.between(exchange, period.start, period.end)
        if edge and traded:
            session = traded[0 if edge == "first" else -1]
            found.rows.append(_row(exchange, session.day, today))
            found.sentences.append(_edge(exchange, session, edge, today))
        elif period.start == period.end:
            found.rows.append(_row(exchange, period.start, today))
            found.sentences.append(
                _today(exchange, now) if period.start == today else _day(exchange, period.start, today)
            )
        else:
            rows = special_days([exchange], period, today)
            found.rows += rows
            found.sentences.append(_span(exchange, rows, today))
    return found


def _usual_hours(exchange: str) -> str:
    if exchange == "KRX":
        return _("Korea's regular session is 09:00 to 15:30.")
    return _(
        "The US regular session is 23:30 to 06:00, and 22:30 to 05:00 in daylight saving time, "
        "from the second Sunday of March to the first of November."
    )


def special_days(exchanges: Sequence[str], period: Period, today: date) -> list[Row]:
    """Weekdays that are closed, or that have unusual hours."""
    days = [period.start + timedelta(offset) for offset in range((period.end - period.start).days + 1)]
    return [
        _row(exchange, day, today)
        for exchange in exchanges
        for day in days
        if day.weekday() < 5
        and not ((session := sessions.on(exchange, day)) and _is_regular(exchange, session))
    ]


def market_name(exchange: str) -> str:
    return _("Korea's market") if exchange == "KRX" else _("The US market")


def _row(exchange: str, day: date, today: date) -> Row:
    session = sessions.on(exchange, day)
    row = entry("hours", market_name(exchange), day, today) | {"market": exchange, "open": bool(session)}
    if session:
        hours = "~".join(f"{edge.astimezone(SEOUL):%H:%M}" for edge in (session.opens, session.closes))
        status = hours if _is_regular(exchange, session) else say("Unusual hours: {hours}", hours=hours)
        return row | {"opens": session.opens, "closes": session.closes, "status": status}
    holiday = holidays.of_closed_day(exchange, day) if day.weekday() < 5 else None
    status = cells.aside(_("Closed"), holiday.label) if holiday else _("Closed")
    return row | {"holiday": holiday.label if holiday else None, "status": status}


def _today(exchange: str, now: datetime) -> str:
    session, today = sessions.upcoming(exchange, now), now.astimezone(SEOUL).date()
    times = {
        "market": market_name(exchange),
        "opens": moment(session.opens),
        "closes": moment(session.closes),
    }
    if session.opens > now and sessions.on(exchange, today) is None:
        return _day(exchange, today, today)
    if session.opens <= now:
        text = say("{market} is open now, until {closes}.", **times)
    else:
        text = say("{market} is closed now. It opens {opens} and closes {closes}.", **times)
    if sessions.on(exchange, today) is None:  # New York's last hours fall on Seoul's next morning.
        return f"{text} {_reopening(exchange, session.day)}"
    return text + _unusual(exchange, session)


def _day(exchange: str, asked: date, today: date) -> str:
    values = {"market": market_name(exchange), "day": dated(asked, today)}
    if session := sessions.on(exchange, asked):
        times = {"opens": moment(session.opens), "closes": moment(session.closes)}
        return say("{market} trades on {day}, from {opens} to {closes}.", **values, **times) + _unusual(
            exchange, session
        )
    if asked.weekday() >= 5:
        text = say("{market} is closed on {day} for the weekend.", **values)
    elif holiday := holidays.of_closed_day(exchange, asked):
        text = say("{market} is closed on {day} for {holiday}.", holiday=holiday.label, **values)
    else:
        text = say("{market} is closed on {day} for a holiday.", **values)
    return f"{text} {_reopening(exchange, asked)}"


def _span(exchange: str, rows: list[Row], today: date) -> str:
    closed, unusual = ([row for row in rows if row["open"] is is_open] for is_open in (False, True))
    name = market_name(exchange)
    if len(closed) > DAYS_NAMED:
        text = say("{market} is closed on {count} weekdays in that time.", market=name, count=len(closed))
    elif closed:
        runs = [
            (holiday, [row["when"] for row in run])
            for holiday, run in groupby(closed, lambda row: row["holiday"])
        ]
        days = ", ".join(f"{holiday or ''} {'·'.join(whens)}".strip() for holiday, whens in runs)
        text = say("{market} is closed on {days}.", market=name, days=days)
        text += " " + _reopening(exchange, closed[-1]["date"]) if len(runs) == 1 else ""
    else:
        text = say("{market} has no holiday in that time.", market=name)
    if unusual:
        text += " " + say(
            "Its hours differ on {days}.", days=", ".join(row["when"] for row in unusual[:DAYS_NAMED])
        )
    return text


def _edge(exchange: str, session: sessions.Session, edge: str, today: date) -> str:
    values = {"market": market_name(exchange), "day": dated(session.day, today)}
    if edge == "first":
        text = say(
            "{market}'s first trading day is {day}. It opens {opens}.", opens=moment(session.opens), **values
        )
        return text + _unusual(exchange, session)
    text = say(
        "{market}'s last trading day is {day}. It closes {closes}.", closes=moment(session.closes), **values
    )
    return f"{text} {_reopening(exchange, session.day)}"


def _reopening(exchange: str, after: date) -> str:
    evening = datetime.combine(after, time.max, sessions.ZONES[exchange])
    return say("It next opens {opens}.", opens=moment(sessions.next_open(exchange, evening)))


def _is_regular(exchange: str, session: sessions.Session) -> bool:
    return (session.opens.time(), session.closes.time()) == sessions.regular_hours(exchange, session.day)


def _unusual(exchange: str, session: sessions.Session) -> str:
    return "" if _is_regular(exchange, session) else " " + _("These are not its usual hours.")
