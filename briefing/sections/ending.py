"""The host's sign-off, and when the next market opens."""

from datetime import timedelta

from briefing.days import ShowDay
from briefing.evidence import hours
from briefing.prose import spoken
from briefing.prose.draft import Draft
from briefing.prose.voice import Voice
from foundation.words import SEOUL


def draft(day: ShowDay) -> Draft:
    script, voice = Draft("ending"), Voice(day)
    market, usual_day = ("US", day.date) if day.market == "KRX" else ("KRX", day.date + timedelta(1))
    session = day.next_session(market)
    source = hours.source(market, session)
    key = "ending.opens" if session.day == usual_day else "ending.opens_later"
    script.host(
        voice.line(key, source, when=spoken.moment(session.opens.astimezone(SEOUL))),
        voice.line("ending.sign_off"),
    )
    return script
