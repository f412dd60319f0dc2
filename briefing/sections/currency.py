"""The opening's turns on the dollar and the won."""

from collections.abc import Iterator

from briefing.days import ShowDay
from briefing.evidence.moves import DOLLAR, WON, Move, moves
from briefing.prose import spoken
from briefing.prose.draft import Draft, Line
from briefing.prose.voice import Voice

NOTABLE_WON = 3


def write(script: Draft, voice: Voice, day: ShowDay, *symbols: str) -> None:
    found = moves(day, symbols)
    script.host(voice.line("opening.ask_currency"))
    if dollar := found.get(DOLLAR):
        script.analyst(
            voice.line("opening.dollar", dollar.source, name=dollar.name, moved=voice.move(dollar))
        )
    if won := found.get(WON):
        script.analyst(*_won(voice, won))
    script.analyst(voice.missing(found, *symbols))


def _won(voice: Voice, won: Move) -> Iterator[Line]:
    way = won.way if abs(won.difference) >= 1 else "flat"
    figures = {"level": spoken.won(won.close), "size": spoken.won(won.difference)}
    day = spoken.day(won.day, weekday=False)
    yield voice.line(f"opening.won_{way}", won.source, name=won.name, day=day, **figures)
    if abs(won.difference) >= NOTABLE_WON:
        yield voice.line("opening.won_weaker" if won.difference > 0 else "opening.won_stronger")
