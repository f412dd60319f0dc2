"""What every calendar source makes of an event."""

from datetime import date, datetime

from market import releases, sessions
from market.errors import SourceFailure
from market.health import Status
from market.models import CalendarEvent


class Unreadable(SourceFailure):
    """A reply that is not the calendar it should be: a block page, or markup that has changed."""

    def __init__(self, detail: str) -> None:
        super().__init__(Status.OUTAGE, detail)


def event(
    source: str, event_id: str, title: str, when: datetime | date, impact: int, **figures: str | None
) -> CalendarEvent:
    """`when` is a date for an event that has no set time."""
    at = when if isinstance(when, datetime) else None
    day = sessions.local_day("US", at) if at else when
    return CalendarEvent(
        source=source,
        event_id=event_id,
        title=tidy(title),
        date=day,
        at=at,
        known_at=at or releases.end_of(day, "US"),
        impact=impact,
        **{name: tidy(figure) for name, figure in figures.items()},
    )


def tidy(text: object) -> str:
    """® marks a figure that has been revised."""
    return "" if text is None else " ".join(str(text).replace("®", "").replace("\0", "").split())
