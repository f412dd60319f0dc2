"""A theme on gold or oil."""

from collections.abc import Iterator

from briefing.days import ShowDay
from briefing.evidence.moves import GOLD, OIL, SILVER, moves, sector_moves
from briefing.evidence.news import Newsdesk
from briefing.prose import spoken
from briefing.prose.draft import Draft, Line
from briefing.prose.voice import Voice
from briefing.themes.theme import Candidate, Theme, add_why_and_risk, first_explained, unexplained

NOTABLE_PERCENT = 1.0
ENERGY = "Energy"


def candidates(day: ShowDay, voice: Voice, news: Newsdesk) -> Iterator[Candidate]:
    for move in moves(day, [GOLD, OIL]).values():
        reported = bool(first_explained(news, [move]))
        if abs(move.percent) >= NOTABLE_PERCENT or (move.extreme and reported):
            theme = Theme(
                kind="commodity",
                subject=move.symbol,
                title=move.name,
                gist=voice.clause(move),
                recap=voice.clause(move),
                source=move.source.citation,
            )
            weight = min(move.deviations, 4) * 0.7 + reported + bool(move.extreme) / 2
            yield Candidate(weight, theme, ground=ENERGY if move.symbol == OIL else move.symbol)


def write(draft: Draft, theme: Theme, day: ShowDay, voice: Voice, news: Newsdesk, lead_in: Line) -> None:
    found = moves(day, [theme["subject"], SILVER])
    move = found[theme["subject"]]
    neighbour = found.get(SILVER) if move.symbol == GOLD else sector_moves(day).get(ENERGY)
    story = news.on_move(move)
    draft.host(lead_in, voice.line("commodity.ask"))
    draft.analyst(
        voice.line(
            f"commodity.{move.symbol}", move.source, moved=voice.move(move), level=spoken.dollars(move.close)
        ),
        voice.milestone(move) or voice.week(move),
        *voice.roll_call([neighbour] if neighbour else [], lead_in="commodity.neighbour"),
        unexplained(voice, story),
    )
    add_why_and_risk(draft, voice, story, voice.line(f"commodity.risk.{move.symbol}"))
