"""A theme on the day's strongest or weakest sector."""

from collections.abc import Iterator

from briefing.days import ShowDay
from briefing.evidence.moves import SECTORS, Move, largest_first, moves, sector_moves, sector_name
from briefing.evidence.news import Newsdesk
from briefing.prose.draft import Draft, Line
from briefing.prose.voice import Voice
from briefing.themes.theme import Candidate, Theme, add_why_and_risk, first_explained, unexplained


def candidates(day: ShowDay, voice: Voice, news: Newsdesk) -> Iterator[Candidate]:
    ranked = list(sector_moves(day).items())
    if len(ranked) < len(SECTORS):  # With one missing, none can be called the best or the worst.
        return
    for (sector, move), sign in ((ranked[0], 1), (ranked[-1], -1)):
        if move.sign == sign:
            names = {"name": move.name, "sector": sector_name(sector)}
            theme = Theme(
                kind="sector",
                subject=sector,
                title=voice.words(f"sector.title_{move.way}", **names),
                gist=voice.words(f"sector.gist_{move.way}", **names),
                recap=voice.clause(move),
                source=move.source.citation,
            )
            reported = bool(first_explained(news, _drivers(day, sector, move)))
            yield Candidate(0.6 + move.deviations * 0.7 + reported / 2, theme, ground=sector)


def write(draft: Draft, theme: Theme, day: ShowDay, voice: Voice, news: Newsdesk, lead_in: Line) -> None:
    move = sector_moves(day)[theme["subject"]]
    drivers = _drivers(day, theme["subject"], move)
    story = first_explained(news, drivers)
    draft.host(lead_in, voice.line("sector.ask"))
    draft.analyst(
        voice.line("sector.best" if move.sign > 0 else "sector.worst", move.source, moved=voice.move(move)),
        voice.milestone(move) or voice.week(move),
        voice.line(f"sector.about.{theme['subject']}"),
        *voice.roll_call(drivers, lead_in="sector.members"),
        unexplained(voice, story),
    )
    add_why_and_risk(draft, voice, story, voice.line(f"sector.risk_{move.way}"))


def _drivers(day: ShowDay, sector: str, move: Move) -> list[Move]:
    members = largest_first(moves(day, SECTORS[sector][1].split()).values())
    return [member for member in members if member.sign == move.sign][:2]
