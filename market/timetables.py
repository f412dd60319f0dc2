"""When each kind of instrument's daily bar starts, and when it is final."""

from dataclasses import dataclass
from datetime import UTC, date, datetime, time, timedelta

from market import sessions
from market.models import Instrument
from market.sessions import Session

DAY = timedelta(days=1)


@dataclass(frozen=True)
class ExchangeHours:
    exchange: str

    def session(self, day: date) -> Session:
        """The day's session; regular hours where a source has a bar on a day the exchange was shut."""
        if session := sessions.on(self.exchange, day):
            return session
        midnight = datetime.combine(day, time(), sessions.ZONES[self.exchange])
        return Session(day, midnight + timedelta(hours=9), midnight + timedelta(hours=16))

    def running(self, at: datetime) -> Session | None:
        return sessions.current(self.exchange, at)

    def last_finished(self, at: datetime) -> date:
        return sessions.last_closed(self.exchange, at).day

    def oldest_fresh_day(self, at: datetime) -> date:
        running = self.running(at)
        return running.day if running else self.last_finished(at)


@dataclass(frozen=True)
class UtcDays:
    """Currencies and coins, whose day starts at midnight UTC, which is 09:00 in Seoul.

    A rate that is fixed once each morning has a day of no length.
    """

    length: timedelta

    def session(self, day: date) -> Session:
        midnight = datetime.combine(day, time(), UTC)
        return Session(day, midnight, midnight + self.length)

    def running(self, at: datetime) -> Session | None:
        return self.session(at.astimezone(UTC).date()) if self.length else None

    def last_finished(self, at: datetime) -> date:
        return (at - self.length).astimezone(UTC).date()

    def oldest_fresh_day(self, at: datetime) -> date:
        return sessions.last_closed("KRX", at - DAY).day


Timetable = ExchangeHours | UtcDays


def timetable(instrument: Instrument, *, close_only: bool = False) -> Timetable:
    if instrument.exchange:
        return ExchangeHours(instrument.exchange)
    if instrument.type == Instrument.Type.FUTURE:  # they settle before New York's close
        return ExchangeHours("US")
    fixed_each_morning = close_only and instrument.type == Instrument.Type.FX
    return UtcDays(timedelta(0) if fixed_each_morning else DAY)
