"""A theme on a large company whose shares moved sharply, or on a heavyweight's results."""

from collections.abc import Iterator
from dataclasses import replace

from briefing.days import ShowDay
from briefing.evidence.market import Stocks
from briefing.evidence.moves import HEAVYWEIGHTS, LARGE_COMPANIES, Move, moves, sector_moves
from briefing.evidence.news import Newsdesk, Story
from briefing.prose.draft import Draft, Line
from briefing.prose.voice import Voice
from briefing.sections import earnings
from briefing.themes.theme import Candidate, Theme, add_why_and_risk, unexplained

NOTABLE_PERCENT = 3.0


def candidates(day: ShowDay, voice: Voice, news: Newsdesk) -> Iterator[Candidate]:
    for move in moves(day, LARGE_COMPANIES[day.market]).values():
        is_sharp, is_heavy = abs(move.percent) >= NOTABLE_PERCENT, move.symbol in HEAVYWEIGHTS
        story, has_results = news.on_move(move) if is_sharp else None, bool(results(news, move))
        if is_sharp or has_results:
            theme = Theme(
                kind="company",
                subject=move.symbol,
                title=move.name,
                gist=voice.clause(move),
                recap=voice.clause(move),
                source=move.source.citation,
            )
            coverage = 2.5 if has_results else 0 if story is None else 1.5 if story.explains else 0.4
            ground = move.instrument.industry if day.market == "KRX" else move.instrument.sector
            yield Candidate(min(move.deviations, 6) * 0.6 + coverage + is_heavy, theme, ground)


def results(news: Newsdesk, move: Move) -> Story | None:
    """A heavyweight's results are the market's story, however little its shares moved."""
    return news.on_results(move) if move.symbol in HEAVYWEIGHTS else None


def write(draft: Draft, theme: Theme, day: ShowDay, voice: Voice, news: Newsdesk, lead_in: Line) -> None:
    move = moves(day, [theme["subject"]])[theme["subject"]]
    story, reported = news.on_move(move), results(news, move)
    words = "company" if abs(move.percent) >= NOTABLE_PERCENT else "results"
    draft.host(lead_in, voice.line(f"{words}.ask"))
    draft.analyst(
        voice.line(
            f"{words}.what", move.source, name=move.name, moved=voice.move(move), level=voice.price(move)
        ),
        voice.milestone(move) or voice.week(move),
        *_among_its_peers(day, voice, move),
        earnings.just_reported(voice, day, move),
        None if reported else unexplained(voice, story),
    )
    if reported and not (story and story.headline == reported.headline):
        draft.host(voice.line("results.ask_what"))
        draft.analyst(voice.report(replace(reported, explains=True)))
        story = story if story and story.explains and not story.is_of_results else None
    add_why_and_risk(draft, voice, story, voice.line(f"{words}.risk"))


def _among_its_peers(day: ShowDay, voice: Voice, move: Move) -> Iterator[Line]:
    if day.market == "KRX":
        if peers := Stocks(day, day.market).industries.get(move.instrument.industry):
            yield voice.line("company.sector", peers.source, name=peers.name, moved=voice.move(peers))
    elif sector := sector_moves(day).get(move.instrument.sector):
        yield voice.line("company.sector", sector.source, name=sector.name, moved=voice.move(sector))
        yield voice.line(f"sector.about.{move.instrument.sector}")
