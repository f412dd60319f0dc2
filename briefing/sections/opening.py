"""The opening: the nutshell, the indices and sectors, yields, oil, the dollar and the won, and the themes."""

from typing import NamedTuple

from django.conf import settings

from briefing.days import ShowDay
from briefing.evidence import hours
from briefing.evidence.moves import (
    DOLLAR,
    INDICES,
    OIL,
    SECTORS,
    VOLATILITY,
    WON,
    YIELD,
    Move,
    moves,
    sector_moves,
)
from briefing.evidence.news import Newsdesk, Story
from briefing.prose import spoken
from briefing.prose.draft import Draft, Line, capitalised
from briefing.prose.voice import Voice
from briefing.sections import theme
from briefing.themes.theme import Theme

NOTABLE_WON = 3


class Opening(NamedTuple):
    draft: Draft
    nutshell: str
    themes: list[Theme]
    # Sentences for the closing's recap, each with the sources that the script gave it.
    takeaways: list[dict[str, object]]


def draft(day: ShowDay) -> Opening:
    script, voice, news = Draft("opening"), Voice(day.date), Newsdesk(day)
    found = moves(day, [*INDICES, VOLATILITY, YIELD, OIL, DOLLAR, WON])
    indices = [found[symbol] for symbol in INDICES if symbol in found]
    themes = theme.pick(day, voice, news)
    nutshell = _nutshell(voice, indices, themes)
    session = hours.source("US", day.session)
    script.know(session)

    script.host(
        voice.line("opening.greeting", day=spoken.day(day.date)),
        voice.notice("opening.simulated") if settings.MARKET_MODE == "simulated" else None,
        voice.notice("opening.early_close", session, time=spoken.time(day.session.closes))
        if day.closed_early
        else None,
        Line(nutshell),
        voice.line("opening.ask_indices"),
    )
    story = _market_report(day, news, indices, themes)
    script.analyst(
        *_indices(voice, indices), _missing(voice, found, *INDICES), voice.report(story) if story else None
    )
    if sectors := list(sector_moves(day).values()):
        script.host(voice.line("opening.ask_sectors"))
        script.analyst(*_breadth(voice, sectors), _fear(voice, found.get(VOLATILITY)))
    script.host(voice.line("opening.ask_rates"))
    script.analyst(
        _yield(voice, found.get(YIELD)), _oil(voice, found.get(OIL)), _missing(voice, found, YIELD, OIL)
    )
    script.host(voice.line("opening.ask_currency"))
    script.analyst(
        *_currencies(voice, found.get(DOLLAR), found.get(WON)), _missing(voice, found, DOLLAR, WON)
    )
    titles = [each["title"] for each in themes]
    script.mention(*titles, voice.words(f"names.{YIELD}"))
    if themes:
        script.host(voice.line("opening.ask_preview"))
        script.analyst(voice.line("opening.preview", themes=voice.series(titles)))
    script.analyst(voice.notice("missing.news") if news.is_empty else None)
    return Opening(script, nutshell, themes, _takeaways(voice, indices[:1], themes))


def _nutshell(voice: Voice, indices: list[Move], themes: list[Theme]) -> str:
    signs = {move.sign for move in indices}
    if len(indices) < len(INDICES):
        course = "unknown"
    elif {1, -1} <= signs:
        course = "mixed"
    elif 0 in signs:
        course = (
            "flat"
            if max(abs(move.percent) for move in indices) < 0.3
            else f"mostly_{'up' if 1 in signs else 'down'}"
        )
    else:
        course = indices[0].way
    market = voice.words(f"opening.market.{course}")
    if not themes:
        return capitalised(voice.sentence([market]))
    return capitalised(voice.words("opening.nutshell", market=market, gist=themes[0]["gist"]))


def _market_report(day: ShowDay, news: Newsdesk, indices: list[Move], themes: list[Theme]) -> Story | None:
    """A headline on the whole market, unless a theme is about to read out the same one."""
    story = news.on_move(indices[0]) if indices else None
    later = (theme.draft(day, each, position, news).evidence for position, each in enumerate(themes))
    return None if story is None or any(story.source.pk in evidence for evidence in later) else story


def _indices(voice: Voice, indices: list[Move]) -> list[Line | None]:
    if not indices:
        return []
    lead, *others = indices
    level = spoken.level(lead.close)
    first = voice.line("opening.lead_index", lead.source, name=lead.name, moved=voice.move(lead), level=level)
    return [first, voice.milestone(lead), *voice.roll_call(others)]


def _breadth(voice: Voice, sectors: list[Move]) -> list[Line]:
    """The overall picture, if every sector is known, and then the strongest and the weakest."""
    ends = voice.roll_call(sectors[:1] + sectors[1:][-1:])
    if len(sectors) < len(SECTORS):
        return ends
    rose, fell = (sum(move.percent * sign > 0 for move in sectors) for sign in (1, -1))
    if rose in (0, len(sectors)):
        picture = "all" if rose else "none"
    else:
        picture = "even" if abs(rose - fell) <= 1 else "most" if rose > fell else "few"
    return [voice.line(f"opening.breadth.{picture}"), *ends]


def _fear(voice: Voice, move: Move | None) -> Line | None:
    if move is None:
        return None
    return voice.line("opening.fear", move.source, name=move.name, moved=voice.move(move))


def _yield(voice: Voice, move: Move | None) -> Line | None:
    if move is None:
        return None
    figures = {"size": spoken.points(move.difference), "level": spoken.rate(move.close)}
    return voice.line(f"opening.yield_{move.way_in_points}", move.source, name=move.name, **figures)


def _oil(voice: Voice, move: Move | None) -> Line | None:
    if move is None:
        return None
    return voice.line("opening.oil", move.source, moved=voice.move(move), level=spoken.dollars(move.close))


def _currencies(voice: Voice, dollar: Move | None, won: Move | None) -> list[Line]:
    lines = (
        [voice.line("opening.dollar", dollar.source, name=dollar.name, moved=voice.move(dollar))]
        if dollar
        else []
    )
    if won:
        way = won.way if abs(won.difference) >= 1 else "flat"
        figures = {"level": spoken.won(won.close), "size": spoken.won(won.difference)}
        lines.append(
            voice.line(
                f"opening.won_{way}",
                won.source,
                name=won.name,
                day=spoken.day(won.day, weekday=False),
                **figures,
            )
        )
        if abs(won.difference) >= NOTABLE_WON:
            lines.append(voice.line("opening.won_weaker" if won.difference > 0 else "opening.won_stronger"))
    return lines


def _missing(voice: Voice, found: dict[str, Move], *symbols: str) -> Line | None:
    names = [voice.words(f"names.{symbol}") for symbol in symbols if symbol not in found]
    return voice.notice("missing.price", names=voice.series(names)) if names else None


def _takeaways(voice: Voice, indices: list[Move], themes: list[Theme]) -> list[dict[str, object]]:
    points = [(voice.clause(move), move.source.citation) for move in indices]
    points += [(each["recap"], each["source"]) for each in themes]
    pairs = (points[start : start + 2] for start in range(0, len(points), 2))
    return [
        {"text": voice.sentence([clause for clause, _ in pair]), "sources": [source for _, source in pair]}
        for pair in pairs
    ]
