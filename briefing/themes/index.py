"""The theme of a day on which the whole market moved."""

from collections.abc import Iterator

from briefing.days import ShowDay
from briefing.evidence.market import Stocks
from briefing.evidence.moves import (
    INDICES,
    KOSDAQ,
    KOSPI,
    LARGE_COMPANIES,
    VOLATILITY,
    Move,
    largest_first,
    moves,
)
from briefing.evidence.news import Newsdesk
from briefing.prose import spoken
from briefing.prose.draft import Draft, Line
from briefing.prose.voice import Voice
from briefing.themes.theme import Candidate, Theme, add_why_and_risk, unexplained

# For each index, the smallest move that is a story, and how much each standard deviation of it weighs.
NOTABLE = {"US": {INDICES[0]: (1.0, 1.8)}, "KRX": {KOSPI: (0.8, 1.8), KOSDAQ: (2.0, 1.2)}}


def candidates(day: ShowDay, voice: Voice, news: Newsdesk) -> Iterator[Candidate]:
    for symbol, move in moves(day, NOTABLE[day.market]).items():
        least, weight = NOTABLE[day.market][symbol]
        if abs(move.percent) >= least:
            theme = Theme(
                kind="index",
                subject=symbol,
                title=voice.words(f"index.title_{move.way}", name=move.name),
                gist=voice.clause(move),
                recap=voice.clause(move),
                source=move.source.citation,
            )
            weight = move.deviations * weight + bool(news.on_move(move)) + bool(move.extreme) / 2
            yield Candidate(weight, theme, ground="market")


def write(draft: Draft, theme: Theme, day: ShowDay, voice: Voice, news: Newsdesk, lead_in: Line) -> None:
    move = moves(day, [theme["subject"]])[theme["subject"]]
    story = news.on_move(move)
    draft.host(lead_in, voice.line("index.ask"))
    draft.analyst(
        _how_unusual(voice, move),
        *voice.roll_call(_large_companies(day, move), lead_in="index.members"),
        _breadth(day, voice) if day.market == "US" else None,
        *(
            voice.line("index.fear", fear.source, name=fear.name, level=spoken.level(fear.close))
            for fear in moves(day, [VOLATILITY] if day.market == "US" else []).values()
        ),
        unexplained(voice, story),
    )
    add_why_and_risk(draft, voice, story, voice.line(f"index.risk_{move.way}"))


def _how_unusual(voice: Voice, move: Move) -> Line | None:
    if since := move.largest_since:
        day = spoken.day(since, weekday=False)
        return voice.line(f"index.since_{move.way}", move.source, name=move.name, day=day)
    if move.week_percent is None:
        return None
    recap = voice.words("market.recap", name=move.name, moved=voice.moved(move.week_percent))
    return Line(voice.sentence([recap]), (move.source,))


def _large_companies(day: ShowDay, index: Move) -> list[Move]:
    """Those of its own board that went furthest the same way."""
    listed = [
        each for each in LARGE_COMPANIES[day.market] if each.endswith(".KQ") == (index.symbol == KOSDAQ)
    ]
    return [move for move in largest_first(moves(day, listed).values()) if move.sign == index.sign][:2]


def _breadth(day: ShowDay, voice: Voice) -> Line | None:
    stocks = Stocks(day, day.market)
    if not stocks.returns:
        return None
    return voice.line("index.breadth", stocks.source, all=len(stocks.returns), **stocks.counts)
