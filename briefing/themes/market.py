"""The theme of a day on which nothing else stood out: the market's own course."""

from collections.abc import Iterator

from briefing.days import ShowDay
from briefing.evidence.moves import MARKET_INDICES, SMALL_CAPS, moves
from briefing.evidence.news import Newsdesk
from briefing.prose.draft import Draft, Line
from briefing.prose.voice import Voice
from briefing.themes.theme import Candidate, Theme, add_why_and_risk


def candidates(day: ShowDay, voice: Voice, news: Newsdesk) -> Iterator[Candidate]:
    for move in list(moves(day, MARKET_INDICES[day.market]).values())[:1]:
        if move.week_percent is not None:
            theme = Theme(
                kind="market",
                subject=move.symbol,
                title=voice.words("market.title"),
                gist=voice.words("market.gist"),
                recap=voice.words("market.recap", name=move.name, moved=voice.moved(move.week_percent)),
                source=move.source.citation,
            )
            yield Candidate(0, theme, ground="market")


def write(draft: Draft, theme: Theme, day: ShowDay, voice: Voice, news: Newsdesk, lead_in: Line) -> None:
    found = moves(day, [theme["subject"], *[SMALL_CAPS] * (day.market == "US")])
    draft.host(lead_in, voice.line("market.ask"))
    draft.analyst(
        Line(voice.sentence([theme["recap"]]), (found[theme["subject"]].source,)),
        *voice.roll_call([found[SMALL_CAPS]] if SMALL_CAPS in found else [], lead_in="market.on_the_day"),
    )
    add_why_and_risk(draft, voice, None, voice.line("market.risk"))
