"""The economic calendar as a show knows it: what is out, what is coming, and which matters most."""

import re
from collections.abc import Iterable
from dataclasses import asdict, dataclass, replace
from datetime import date, datetime, timedelta
from decimal import Decimal
from functools import cached_property
from typing import Any, NamedTuple, Self

from django.conf import settings
from django.utils.translation import gettext as _

from briefing.days import NEW_YORK, ShowDay, stamp
from briefing.evidence.sources import Source
from briefing.prose import spoken
from briefing.prose.phrasebook import phrase
from foundation.words import SEOUL, say
from llm.facts import Fact, Unit
from market.models import CalendarEvent
from market.release_names import Release, describe

HIGH_IMPACT = 3
# The releases that move every market, whatever else happens that day.
HEADLINERS = {"fomc", "cpi", "payrolls", "gdp"}
# An auction's "4.18|2.6" is its yield, then its bids for each dollar sold.
_FIGURE = re.compile(
    r"(?P<minus>-)?\$?(?P<digits>-?\d[\d,]*(?:\.\d+)?)\s?(?P<scale>[KMBT]?)(?P<rate>%|\|.*)?"
)
_SCALES = {"": 0, "K": 3, "M": 6, "B": 9, "T": 12}
_FACT_UNITS: dict[str, Unit] = {"percent": "percent", "people": "count", "cases": "count", "dollars": "USD"}
_CALLED = {
    "forecast": ("예상", "전망", "내다본", "forecast", "expect"),
    "previous": ("직전", "이전", "지난번", "previous", "last time"),
    "actual": ("결과", "came in"),
}


class Reading(NamedTuple):
    value: Decimal
    unit: str

    def __str__(self) -> str:
        return spoken.reading(self.value, self.unit)


@dataclass(frozen=True)
class Event:
    id: str
    est_date: str
    # ISO times, or None for an event that has no set time.
    eastern_time: str | None
    seoul_time: str | None
    title: str
    impact: int
    forecast: str | None
    previous: str | None
    actual: str | None
    released: bool
    provider: str

    @classmethod
    def of(cls, row: CalendarEvent, as_of: datetime) -> Self:
        return cls(
            id=row.event_id,
            est_date=stamp(row.date),
            eastern_time=row.at.astimezone(NEW_YORK).isoformat() if row.at else None,
            seoul_time=row.at.astimezone(SEOUL).isoformat() if row.at else None,
            title=" ".join(row.title.split()),
            impact=row.impact or 0,
            forecast=row.forecast.strip() or None,
            previous=row.previous.strip() or None,
            actual=row.actual.strip() or None,
            released=row.known_at <= as_of,
            provider=row.source,
        )

    def to_json(self) -> dict[str, Any]:
        return asdict(self)

    @property
    def day(self) -> date:
        return date.fromisoformat(self.est_date)

    @property
    def at(self) -> datetime | None:
        return datetime.fromisoformat(self.eastern_time) if self.eastern_time else None

    @cached_property
    def release(self) -> Release:
        return describe(self.title)

    @property
    def importance(self) -> tuple[int, int, bool, str, int]:
        """Sorts first what matters most: impact, then topic, then a set time, then the soonest."""
        return -self.impact, self.release.topic_rank, self.at is None, self.est_date, self.release.order

    def reading(self, which: str) -> Reading | None:
        match = _FIGURE.fullmatch((getattr(self, which) or "").replace("−", "-"))
        if not match:
            return None
        value = Decimal((match["minus"] or "") + match["digits"].replace(",", "")).scaleb(
            _SCALES[match["scale"]]
        )
        return Reading(value, "percent" if match["rate"] else self.release.unit)

    def on_basis(self, reading: Reading) -> str:
        """The figure with what it is measured against, as its first mention needs."""
        if reading.unit != "percent" or not self.release.basis:
            return str(reading)
        return phrase("release.on_basis", basis=phrase(f"release.basis.{self.release.basis}"), figure=reading)

    def _when(self) -> str:
        if not self.at:
            return say("{day} in New York", day=spoken.day(self.day))
        seoul = spoken.moment(self.at.astimezone(SEOUL), after=self.at)
        return say("{eastern} Eastern, or {seoul} in Seoul", eastern=spoken.moment(self.at), seoul=seoul)

    @cached_property
    def source(self) -> Source:
        pk = f"calendar#{self.id}"
        times = [datetime.fromisoformat(at) for at in (self.eastern_time, self.seoul_time) if at]
        label = ", ".join([self.title, self.release.name, *(f"{at:%Y-%m-%d} at {at:%H:%M}" for at in times)])
        facts = [Fact(pk, label, as_of=self.day.isoformat())]
        name = self.release.name
        facts.append(
            Fact(f"{pk}/when", label, shown=self._when(), subject=name, measure=_("time of release"))
        )
        measures = {"forecast": _("forecast"), "previous": _("previous reading"), "actual": _("result")}
        for which, about in _CALLED.items():
            if reading := self.reading(which):
                unit = _FACT_UNITS.get(reading.unit, "number")
                words: dict[str, Any] = {
                    "shown": self.on_basis(reading),
                    "subject": name,
                    "measure": measures[which],
                }
                facts.append(Fact(f"{pk}/{which}", which, reading.value, unit, about=about, **words))
        return Source(pk, f"{self.title} ({self.est_date})", tuple(facts), self.provider)


def agenda(day: ShowDay) -> list[Event]:
    """Every event of the coming days, and the high-impact ones to the end of next month."""
    near = day.date + timedelta(settings.BRIEFING_CALENDAR_DAYS)
    year, month = divmod(day.date.year * 12 + day.date.month + settings.BRIEFING_HIGH_IMPACT_MONTHS, 12)
    far = date(year, month + 1, 1) - timedelta(1)
    rows = [row for row in day.view.calendar(day.date, max(near, far)) if row.country == "US" and row.impact]
    events = _without_spoilers(Event.of(row, day.as_of) for row in rows)
    return [event for event in events if event.day <= near or event.impact >= HIGH_IMPACT]


def _without_spoilers(events: Iterable[Event]) -> Iterable[Event]:
    """A final estimate's `previous` is the result of a first one that may still be to come."""
    awaited: dict[tuple[str, str], str] = {}
    for event in events:
        series = event.release.name, event.release.basis
        if not event.released and awaited.setdefault(series, event.est_date) != event.est_date:
            event = replace(event, forecast=None, previous=None)
        yield event


def stories(events: Iterable[Event]) -> list[list[Event]]:
    """Events that come out together, the lead first in each and the most important story first."""
    grouped: dict[tuple[str, str], list[Event]] = {}
    for event in sorted(events, key=lambda event: (-event.impact, event.release.order, event.at is None)):
        grouped.setdefault((event.est_date, event.release.family), []).append(event)
    return sorted(grouped.values(), key=lambda story: story[0].importance)
