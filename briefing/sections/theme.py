"""Picks the day's themes, and drafts each: what happened, how prices answered, why, and the risk."""

from briefing.days import ShowDay
from briefing.evidence.news import Newsdesk
from briefing.pace import pace
from briefing.prose.draft import Draft
from briefing.prose.voice import Voice
from briefing.themes import commodity, company, market, release, sector
from briefing.themes.theme import Candidate, Theme

KINDS = {"release": release, "sector": sector, "commodity": commodity, "company": company, "market": market}


def pick(day: ShowDay, voice: Voice, news: Newsdesk) -> list[Theme]:
    candidates = [candidate for kind in KINDS.values() for candidate in kind.candidates(day, voice, news)]
    by_ground: dict[str, Candidate] = {}
    for candidate in sorted(candidates, key=lambda candidate: -candidate.weight):
        by_ground.setdefault(candidate.ground, candidate)
    return [candidate.theme for candidate in by_ground.values()][: pace().themes]


def draft(day: ShowDay, theme: Theme, position: int, news: Newsdesk) -> Draft:
    script, voice = Draft("theme"), Voice(day.date, seat=position)
    script.mention(theme["title"])
    lead_in = voice.line(f"theme.{('first', 'next', 'last')[position]}", title=theme["title"])
    KINDS[theme["kind"]].write(script, theme, day, voice, news, lead_in)
    return script
