"""Picks the day's themes, and drafts each: what happened, how prices answered, why, and the risk."""

from briefing.days import ShowDay
from briefing.evidence.news import Newsdesk
from briefing.pace import pace
from briefing.prose.draft import Draft
from briefing.prose.voice import Voice
from briefing.themes import commodity, company, index, industry, market, release, sector
from briefing.themes.theme import Candidate, Theme

_ANYWHERE = {"index": index, "company": company, "market": market}
KINDS = {
    "US": {"release": release, "sector": sector, "commodity": commodity, **_ANYWHERE},
    "KRX": {"industry": industry, **_ANYWHERE},
}


def pick(day: ShowDay, voice: Voice, news: Newsdesk) -> list[Theme]:
    candidates = [each for kind in KINDS[day.market].values() for each in kind.candidates(day, voice, news)]
    by_ground: dict[str, Candidate] = {}
    for candidate in sorted(candidates, key=lambda candidate: -candidate.weight):
        by_ground.setdefault(candidate.ground, candidate)
    return [candidate.theme for candidate in by_ground.values()][: pace().themes]


def draft(day: ShowDay, theme: Theme, position: int, news: Newsdesk) -> Draft:
    script, voice = Draft("theme"), Voice(day, seat=position)
    script.mention(theme["title"])
    lead_in = voice.line(f"theme.{('first', 'next', 'last')[position]}", title=theme["title"])
    KINDS[day.market][theme["kind"]].write(script, theme, day, voice, news, lead_in)
    return script
