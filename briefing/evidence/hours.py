"""A trading session as something to cite."""

from briefing.days import stamp
from briefing.evidence.sources import Source
from foundation.words import SEOUL, say
from llm.facts import Fact
from market.sessions import Session


def source(exchange: str, session: Session) -> Source:
    pk = f"session#{exchange}@{stamp(session.day)}"
    label = f"{exchange}, {session.day}: opens {session.opens:%H:%M}, closes {session.closes:%H:%M}"
    fact = Fact(pk, f"{label}. In Seoul it opens at {session.opens.astimezone(SEOUL):%H:%M}")
    title = say("{exchange} trading hours", exchange="NYSE" if exchange == "US" else exchange)
    return Source(pk, f"{title} ({stamp(session.day)})", (fact,), "exchange-calendars")
