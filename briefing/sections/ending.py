"""The host's sign-off, and when Seoul opens."""

from datetime import timedelta

from briefing.days import ShowDay
from briefing.evidence import hours
from briefing.prose import spoken
from briefing.prose.draft import Draft
from briefing.prose.voice import Voice
from market import sessions


def draft(day: ShowDay) -> Draft:
    script, voice = Draft("ending"), Voice(day.date)
    seoul = sessions.upcoming("KRX", day.session.closes)
    key = "ending.seoul_opens" if seoul.day == day.date + timedelta(1) else "ending.seoul_later"
    script.host(
        voice.line(key, hours.source("KRX", seoul), when=spoken.moment(seoul.opens)),
        voice.line("ending.sign_off"),
    )
    return script
