"""ForexFactory's week and the BLS and BEA schedules. None needs a key, and none gives an id or a result."""

import hashlib
import re
from datetime import date, datetime

import icalendar
import orjson

from foundation.text import decode
from market import sessions
from market.models import CalendarEvent
from market.providers.calendars.rows import Unreadable, event

FOREXFACTORY = "forexfactory"
IMPACTS = {"High": 3, "Medium": 2, "Low": 1}
# The agencies' main releases under ForexFactory's titles, so that an event keeps its id once its week comes.
SCHEDULED = {
    r"^consumer price index": ("CPI y/y", 3),
    r"^producer price index": ("PPI m/m", 3),
    r"^employment situation$": ("Non-Farm Employment Change", 3),
    r"^job openings and labor turnover": ("JOLTS Job Openings", 3),
    r"^employment cost index": ("Employment Cost Index q/q", 3),
    r"import and export price": ("Import Prices m/m", 1),
    r"^(gdp|gross domestic product)\b.*(advance|initial) estimate": ("Advance GDP q/q", 3),
    r"^(gdp|gross domestic product)\b.*second estimate": ("Prelim GDP q/q", 3),
    r"^(gdp|gross domestic product)\b.*(third|updated) estimate": ("Final GDP q/q", 3),
    r"^personal income and outlays": ("Core PCE Price Index m/m", 3),
    r"international trade in goods and services": ("Trade Balance", 1),
}


def from_forexfactory(content: bytes) -> list[CalendarEvent]:
    try:
        return [
            _identified(
                FOREXFACTORY,
                row["title"],
                _forexfactory_time(datetime.fromisoformat(row["date"])),
                IMPACTS.get(row["impact"], 0),
                forecast=row.get("forecast"),
                previous=row.get("previous"),
            )
            for row in orjson.loads(content)
            if row["country"] == "USD"
        ]
    except (ValueError, KeyError, TypeError) as error:
        raise Unreadable("ForexFactory's reply is not a list of events.") from error


def _forexfactory_time(at: datetime) -> datetime | date:
    """Midnight stands for an event that has no set time."""
    return at.date() if (at.hour, at.minute) == (0, 0) else _zoned(at)


def from_schedule(source: str, content: bytes) -> list[CalendarEvent]:
    try:
        entries = icalendar.Calendar.from_ical(decode(content)).walk("VEVENT")
        events = [
            _scheduled(source, str(entry["SUMMARY"]).strip(), entry.decoded("DTSTART")) for entry in entries
        ]
    except (ValueError, KeyError) as error:
        raise Unreadable("The schedule is not an iCalendar file.") from error
    if not events:
        raise Unreadable("The schedule has no events.")
    return events


def _scheduled(source: str, summary: str, when: datetime | date) -> CalendarEvent:
    known = (named for pattern, named in SCHEDULED.items() if re.search(pattern, summary, re.I))
    title, impact = next(known, (summary, 1))
    return _identified(source, title, _zoned(when) if isinstance(when, datetime) else when, impact)


def _zoned(at: datetime) -> datetime:
    return at if at.tzinfo else at.replace(tzinfo=sessions.ZONES["US"])


def _identified(
    source: str, title: str, when: datetime | date, impact: int, **figures: str | None
) -> CalendarEvent:
    """The id is made of the day and the title, so it is the same from every feed and on every fetch."""
    found = event(source, "", title, when, impact, **figures)
    digest = hashlib.blake2b(f"{found.date} {found.title.lower()}".encode(), digest_size=5).digest()
    found.event_id = str(int.from_bytes(digest))
    return found
