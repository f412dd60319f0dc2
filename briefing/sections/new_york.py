"""The middle of New York's opening: sectors, yields, oil, the dollar and the won."""

from briefing.days import ShowDay
from briefing.evidence.moves import DOLLAR, OIL, SECTORS, VOLATILITY, WON, YIELD, Move, moves, sector_moves
from briefing.prose import spoken
from briefing.prose.draft import Draft, Line
from briefing.prose.voice import Voice
from briefing.sections import currency


def write(script: Draft, voice: Voice, day: ShowDay) -> None:
    found = moves(day, [VOLATILITY, YIELD, OIL])
    script.mention(voice.words(f"names.{YIELD}"))
    if sectors := list(sector_moves(day).values()):
        script.host(voice.line("opening.ask_sectors"))
        script.analyst(*_breadth(voice, sectors), _fear(voice, found.get(VOLATILITY)))
    script.host(voice.line("opening.ask_rates"))
    script.analyst(
        _yield(voice, found.get(YIELD)), _oil(voice, found.get(OIL)), voice.missing(found, YIELD, OIL)
    )
    currency.write(script, voice, day, DOLLAR, WON)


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
