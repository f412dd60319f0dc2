"""A message from which each phrase is removed as it is read, so that no figure can be read twice."""

import re
from dataclasses import dataclass

from agents.understanding import days, figures
from agents.understanding.clauses import Clause, Slot, with_placeholders
from agents.understanding.cues import Cue
from agents.understanding.days import Day
from agents.understanding.figures import Figure
from agents.understanding.vocabulary import EXPLAINED, Vocabulary

_NATIVE = ("한", "두", "세", "네", "다섯", "여섯", "일곱", "여덟", "아홉", "열")
# A small count, in digits or in words.
COUNT = f"(?:<NUMBER>|{'|'.join(_NATIVE)})"


class Unclear(Exception):
    """The words have the shape of a standing order, and more than one meaning or none that HAMA has."""


@dataclass(frozen=True)
class Phrase:
    match: re.Match[str]
    slots: dict[int, Slot]
    # The whole message that it is part of.
    said: str

    def __getitem__(self, group: str) -> str:
        return self.match.groupdict().get(group) or ""

    @property
    def start(self) -> int:
        return self.match.start()

    @property
    def figures(self) -> list[Figure]:
        return [slot for slot in self.slots.values() if isinstance(slot, Figure)]

    @property
    def days(self) -> list[Day]:
        return [slot for slot in self.slots.values() if isinstance(slot, Day)]

    def figure(self, group: str) -> Figure | None:
        slot = self.slots.get(self.match.start(group))
        return slot if isinstance(slot, Figure) else None

    def has(self, cue: Cue) -> bool:
        return cue.search(self.match[0]) is not None

    @property
    def count(self) -> int:
        """The whole number that it names, or else one."""
        if not self.figures:
            named = re.search(
                f"({'|'.join(_NATIVE)}) ?(?:번|회|차례|구간|단계|가격|달|주|개월|거래일)", self.match[0]
            )
            return _NATIVE.index(named[1]) + 1 if named else 1
        value = self.figures[0].value
        if value != int(value) or not 0 < value <= 1000:
            raise Unclear
        return int(value)


def literal(words: str) -> Clause:
    return with_placeholders(words, words, [*figures.find(words), *days.find(words)])


def joined(pieces: list[Clause]) -> Clause:
    text, cased = "", ""
    slots: dict[int, tuple[Slot, str]] = {}
    for piece in pieces:
        slots |= {len(text) + at: slot for at, slot in piece.slots.items()}
        text, cased = text + piece.text, cased + piece.cased
    return Clause(text, cased, slots)


class Sentence:
    def __init__(self, message: Clause) -> None:
        self.whole, self.rest = message, message.cut()

    def has(self, cue: Cue) -> bool:
        return self.rest.has(cue)

    def take(self, cue: Cue) -> list[Phrase]:
        phrases = []
        for match in list(cue.finditer(self.rest.text)):
            inside = {
                at: slot
                for at, (slot, _typed) in self.rest.slots.items()
                if match.start() <= at < match.end()
            }
            phrases.append(Phrase(match, dict(sorted(inside.items())), self.whole.text))
            gap = EXPLAINED * len(match[0])
            text, cased = (
                each[: match.start()] + gap + each[match.end() :]
                for each in (self.rest.text, self.rest.cased)
            )
            self.rest = Clause(
                text, cased, {at: slot for at, slot in self.rest.slots.items() if at not in inside}
            )
        return phrases

    def unknown(self, vocabulary: Vocabulary) -> list[str]:
        return [word.replace(EXPLAINED, "") for word in self.rest.leftover(vocabulary)]

    def take_one(self, cue: Cue) -> Phrase | None:
        phrases = self.take(cue)
        if len(phrases) > 1:
            raise Unclear
        return next(iter(phrases), None)

    def take_which(self, cues: dict[str, Cue]) -> str | None:
        meanings = [meaning for meaning, cue in cues.items() if self.take(cue)]
        if len(meanings) > 1:
            raise Unclear
        return next(iter(meanings), None)
