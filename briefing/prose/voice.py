"""Chooses the show's words from its phrasebook, so that no two days or neighbouring turns sound alike."""

import zlib
from collections import Counter
from collections.abc import Container, Sequence
from typing import Any

from briefing.days import ShowDay
from briefing.evidence.market import Change
from briefing.evidence.moves import FLAT_PERCENT, Move
from briefing.evidence.news import Story, aloud
from briefing.evidence.sources import Source
from briefing.prose import phrasebook, spoken
from briefing.prose.draft import Line
from foundation.words import fill, in_korean

# A move is called a jump or a tumble only if it is this large, and unusual for what moved.
SHARP_PERCENT = 3.0
SHARP_DEVIATIONS = 2.0
LONG_STREAK = 3


class Voice:
    """The same day always gets the same words. Writers who work side by side each take another `seat`."""

    def __init__(self, day: ShowDay, seat: int = 0) -> None:
        self._day = day
        self._seat = seat
        self._uses: Counter[str] = Counter()

    def words(self, key: str, /, **values: Any) -> str:
        ways = phrasebook.ways_to_say(key, self._day.show)
        first = zlib.crc32(f"{self._day.date}{key}".encode()) // 16 + self._seat
        self._uses[key] += 1
        return fill(ways[(first + self._uses[key]) % len(ways)], **values)

    def line(self, key: str, /, *sources: Source, **values: Any) -> Line:
        return Line(self.words(key, **values), sources)

    def notice(self, key: str, /, *sources: Source, **values: Any) -> Line:
        """A line that the listener must hear exactly as it is written."""
        return Line(self.words(key, **values), sources, verbatim=True)

    def moved(self, percent: float, *, sharply: bool = False) -> str:
        if abs(percent) < FLAT_PERCENT:
            return self.words("moved.flat")
        way = ("far_" if sharply else "") + ("up" if percent > 0 else "down")
        return self.words(f"moved.{way}", size=spoken.size(percent))

    def move(self, move: Move | Change) -> str:
        is_unusual = isinstance(move, Move) and move.deviations >= SHARP_DEVIATIONS
        return self.moved(move.percent, sharply=is_unusual and abs(move.percent) >= SHARP_PERCENT)

    def price(self, move: Move) -> str:
        return spoken.won(move.close) if move.instrument.currency == "KRW" else spoken.dollars(move.close)

    def clause(self, move: Move | Change) -> str:
        return self.words("moved.clause", name=move.name, moved=self.move(move))

    def sentence(self, clauses: Sequence[str], *, against: bool = False) -> str:
        """One or two clauses as a sentence."""
        if len(clauses) == 1:
            return self.words("join.one", a=clauses[0])
        return self.words("join.against" if against else "join.two", a=clauses[0], b=clauses[1])

    def roll_call(self, moves: Sequence[Move | Change], *, lead_in: str = "") -> list[Line]:
        """Several moves, two to a sentence."""
        lines: list[Line] = []
        for start in range(0, len(moves), 2):
            pair = moves[start : start + 2]
            clauses = [self.clause(pair[0])]
            agreement = pair[0].sign * pair[-1].sign
            for second in pair[1:]:
                key = "moved.also" if agreement > 0 else "moved.clause"
                clauses.append(self.words(key, name=second.name, moved=self.move(second)))
            text = self.sentence(clauses, against=agreement < 0)
            if lead_in and not lines:
                text = self.words(lead_in, sentence=text)
            lines.append(Line(text, tuple(move.source for move in pair)))
        return lines

    def milestone(self, move: Move) -> Line | None:
        """What makes the close stand out, if anything does."""
        if move.sign and move.extreme:
            return self.line(f"context.{move.extreme}", move.source)
        if move.sign and move.streak >= LONG_STREAK:
            return self.line(f"context.streak_{move.way}", move.source, count=move.streak)
        return None

    def week(self, move: Move) -> Line | None:
        if move.week_percent is None:
            return None
        return self.line("context.week", move.source, moved=self.moved(move.week_percent))

    def report(self, story: Story) -> Line:
        """A Korean voice can read an English headline. An English one says what a Korean one mentions."""
        if story.is_korean and not in_korean():
            key = "news.foreign_topics" if story.topics else "news.foreign"
            key = key if story.explains else "news.foreign_related"
            return self.line(key, story.source, topics=self.topics(story))
        publisher = story.publisher or self.words("news.outlet" if story.is_korean else "news.foreign_outlet")
        if not story.explains:
            key = "news.contrary" if story.is_contrary else "news.related"
        elif story.timing != "after":
            key = f"news.{story.timing}"
        else:
            key = "news.in_english" if in_korean() and not story.is_korean else "news.explains"
        return self.line(key, story.source, publisher=publisher, title=aloud(story.headline.title))

    def missing(self, found: Container[str], *symbols: str) -> Line | None:
        names = [self.words(f"names.{symbol}") for symbol in symbols if symbol not in found]
        return self.notice("missing.price", names=self.series(names)) if names else None

    def topics(self, story: Story) -> str:
        return self.series([self.words(f"topics.{topic}") for topic in story.topics] or [""])

    def sentences(self, clauses: Sequence[str], *sources: Source) -> list[Line]:
        """Clauses, two to a sentence."""
        pairs = (clauses[start : start + 2] for start in range(0, len(clauses), 2))
        return [Line(self.sentence(pair), sources) for pair in pairs]

    def series(self, names: Sequence[str]) -> str:
        *others, last = names
        if len(others) == 1 or (others and not in_korean()):
            return self.words("join.and", a=", ".join(others), b=last)
        return ", ".join(names)
