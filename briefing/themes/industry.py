"""A theme on the day's strongest or weakest industry in Seoul."""

from collections.abc import Iterator

from briefing.days import ShowDay
from briefing.evidence.market import Stocks
from briefing.evidence.moves import moves
from briefing.evidence.news import Newsdesk
from briefing.prose.draft import Draft, Line
from briefing.prose.voice import Voice
from briefing.themes.theme import Candidate, Theme, add_why_and_risk, first_explained, unexplained

NOTABLE_PERCENT = 1.5
MOST_MEMBERS = 4


def candidates(day: ShowDay, voice: Voice, news: Newsdesk) -> Iterator[Candidate]:
    ranked = list(Stocks(day, day.market).industries.items())
    for (code, change), sign in zip(ranked[:1] + ranked[1:][-1:], (1, -1), strict=False):
        if change.percent * sign >= NOTABLE_PERCENT:
            way = "up" if sign > 0 else "down"
            theme = Theme(
                kind="industry",
                subject=code,
                title=voice.words(f"industry.title_{way}", name=change.name),
                gist=voice.words(f"industry.gist_{way}", name=change.name),
                recap=voice.clause(change),
                source=change.source.citation,
            )
            yield Candidate(min(abs(change.percent), 8) * 0.4, theme, ground=code)


def write(draft: Draft, theme: Theme, day: ShowDay, voice: Voice, news: Newsdesk, lead_in: Line) -> None:
    stocks = Stocks(day, day.market)
    change = stocks.industries[theme["subject"]]
    symbols = [each.symbol for each in stocks.furthest(change.sign, MOST_MEMBERS, theme["subject"])]
    found = moves(day, symbols)
    members = [found[symbol] for symbol in symbols if symbol in found]
    story = first_explained(news, members)
    draft.host(lead_in, voice.line("industry.ask"))
    draft.analyst(*voice.roll_call(members), unexplained(voice, story))
    add_why_and_risk(draft, voice, story, voice.line(f"sector.risk_{'up' if change.sign > 0 else 'down'}"))
