"""A theme on a large company whose shares moved sharply."""

from collections.abc import Iterator

from briefing.days import ShowDay
from briefing.evidence.moves import BELLWETHERS, Move, moves, sector_moves
from briefing.evidence.news import Newsdesk
from briefing.prose import spoken
from briefing.prose.draft import Draft, Line
from briefing.prose.voice import Voice
from briefing.themes.theme import Candidate, Theme, add_why_and_risk, unexplained

NOTABLE_PERCENT = 3.0


def candidates(day: ShowDay, voice: Voice, news: Newsdesk) -> Iterator[Candidate]:
    for move in moves(day, BELLWETHERS).values():
        if abs(move.percent) >= NOTABLE_PERCENT:
            story = news.on_move(move)
            theme = Theme(
                kind="company",
                subject=move.symbol,
                title=move.name,
                gist=voice.words(f"company.gist_{move.way}", name=move.name),
                recap=voice.clause(move),
                source=move.source.citation,
            )
            coverage = 0 if story is None else 1.5 if story.explains else 0.4
            yield Candidate(min(move.deviations, 6) * 0.6 + coverage, theme, ground=move.instrument.sector)


def write(draft: Draft, theme: Theme, day: ShowDay, voice: Voice, news: Newsdesk, lead_in: Line) -> None:
    move = moves(day, [theme["subject"]])[theme["subject"]]
    sector = sector_moves(day).get(move.instrument.sector)
    story = news.on_move(move)
    draft.host(lead_in, voice.line("company.ask"))
    draft.analyst(
        voice.line(
            "company.what",
            move.source,
            name=move.name,
            moved=voice.move(move),
            level=spoken.dollars(move.close),
        ),
        voice.milestone(move) or voice.week(move),
        *(_in_its_sector(voice, move, sector) if sector else []),
        unexplained(voice, story),
    )
    add_why_and_risk(draft, voice, story, voice.line("company.risk"))


def _in_its_sector(voice: Voice, move: Move, sector: Move) -> list[Line]:
    return [
        voice.line("company.sector", sector.source, name=sector.name, moved=voice.move(sector)),
        voice.line(f"sector.about.{move.instrument.sector}"),
    ]
