"""A message as clauses, with a placeholder for each stock, figure and day that it names."""

import re
import string
import unicodedata
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from typing import TypeVar

from agents.understanding import companies, days, figures
from agents.understanding.companies import Mention
from agents.understanding.cues import Cue
from agents.understanding.days import Day
from agents.understanding.directory import directory
from agents.understanding.figures import Figure, Unit
from agents.understanding.vocabulary import EVERYDAY, EXPLAINED, Vocabulary

Slot = Mention | Figure | Day
T = TypeVar("T")

_FULL_WIDTH = {code: code - 0xFEE0 for code in range(0xFF01, 0xFF5F)}
# Angle brackets are kept for placeholders.
_PLAIN_FORMS = _FULL_WIDTH | str.maketrans("<>＜＞’￦。", "‹›‹›'₩.")
_LOWER_CASE = str.maketrans(string.ascii_uppercase, string.ascii_lowercase)
_SEPARATORS = re.compile(r"[\s.,!?;:~()^…·ㅎㅠㅜ]+")

_ENGLISH_OPENERS = (
    "buy|sell|purchase|show|tell|give|what|what's|how|analy[sz]e|research|check|alert|notify|let|cancel"
    "|rebalance"
    "|export|explain|is|should|build|make|please"
)
_BREAK = re.compile(
    r"(?P<sentence>(?:[!?;\n]|(?<!inc)(?<!corp)\.(?!\d))[ !?.\n]*)"
    r"|(?:(?<=[> 다만도를을치][사팔]고)|(?<=주고|보고)"
    "|(?<=매수하고|매도하고|분석하고|취소하고|확인하고|점검하고)),? ?(?:나서 )?(?! ?(?:싶|있|나[니면]|난|자"
    "|서|팔[고기지]))(?=[<가-힣a-z])"
    r"|(?<=[줘야때])(?:, ?(?=<STOCK>.)|,? (?=그리고))|,? (?=그리고 (?!<STOCK>))"
    rf"|(?:,? (?:and then|and also|and|then|also)|,) (?!(?:buy|sell) orders)"
    rf"(?=(?:{_ENGLISH_OPENERS})(?![a-z]))"
)


@dataclass
class Clause:
    """Reading a clause is crossing things off: what `take` matches is explained; `leftover` is the rest."""

    text: str
    # The same with the writer's capitals.
    cased: str
    # What each placeholder stands for and how it was typed, by its offset.
    slots: dict[int, tuple[Slot, str]]
    _explained: list[tuple[int, int]] = field(default_factory=list)

    def cut(self, start: int = 0, end: int | None = None) -> "Clause":
        """A part of the clause, or all of it, with nothing yet explained."""
        end = len(self.text) if end is None else end
        slots = {at - start: slot for at, slot in self.slots.items() if start <= at < end}
        return Clause(self.text[start:end], self.cased[start:end], slots)

    def without(self, cue: Cue) -> "Clause":
        """The clause with spaces where the cue matched."""
        text = cue.sub(lambda match: " " * len(match[0]), self.text)
        cased = "".join(" " if new == " " else old for new, old in zip(text, self.cased, strict=True))
        return Clause(text, cased, {at: slot for at, slot in self.slots.items() if text[at] == "<"})

    def without_slot(self, at: int) -> "Clause":
        return self.without(re.compile(f"(?<=^.{{{at}}})<[A-Z]+>", re.DOTALL))

    def has(self, cue: Cue) -> bool:
        return cue.search(self.text) is not None

    def take(self, cue: Cue) -> list[re.Match[str]]:
        matches = list(cue.finditer(self.text))
        self._explained += [match.span() for match in matches]
        return matches

    def explain(self, start: int, end: int) -> None:
        self._explained.append((start, end))

    def take_all(self, cues: Mapping[T, Cue]) -> list[T]:
        return [meaning for meaning, cue in cues.items() if self.take(cue)]

    def take_first(self, cues: Mapping[T, Cue]) -> T | None:
        return next(iter(self.take_all(cues)), None)

    def take_figures(self, cue: Cue) -> list[Figure]:
        return [figure for match in self.take(cue) for figure in self.within(match, Figure)]

    def take_days(self) -> list[Day]:
        self.take(re.compile("<DAY>"))
        return [slot for slot, _ in self.slots.values() if isinstance(slot, Day)]

    def within(self, match: re.Match[str], kind: type[T]) -> list[T]:
        inside = (self.slots.get(at, (None,))[0] for at in range(*match.span()))
        return [slot for slot in inside if isinstance(slot, kind)]

    @property
    def typed(self) -> str:
        return self._as_typed(0, len(self.text))

    def mentions(self) -> list[tuple[int, Mention]]:
        return [(at, slot) for at, (slot, _) in self.slots.items() if isinstance(slot, Mention)]

    @property
    def stocks(self) -> list[Mention]:
        """Each stock once, though it be named twice as in 삼성전자(005930)."""
        return list({mention.symbol or mention.typed: mention for _, mention in self.mentions()}.values())

    def figures(self, *units: Unit) -> list[Figure]:
        named = (slot for slot, _ in self.slots.values() if isinstance(slot, Figure))
        return [figure for figure in named if not units or figure.unit in units]

    def leftover(self, vocabulary: Vocabulary = EVERYDAY) -> list[str]:
        """The words, as typed, that no cue took and that the vocabulary does not excuse."""
        marked = list(self.text.replace("<STOCK>", EXPLAINED * len("<STOCK>")))
        for start, end in self._explained:
            marked[start:end] = EXPLAINED * (end - start)
        return [
            self._as_typed(start, end)
            for start, end in _words("".join(marked))
            if not vocabulary.covers(re.sub(f"{EXPLAINED}+", EXPLAINED, "".join(marked[start:end])))
        ]

    def _as_typed(self, start: int, end: int) -> str:
        return re.sub("<[A-Z]+>", lambda match: self.slots[start + match.start()][1], self.cased[start:end])


def parse(message: str) -> Clause:
    """The whole message as one clause."""
    typed, text = tidied(message)
    found: list[tuple[int, int, Slot]] = list(companies.find(typed, text, directory()))
    found += days.find(_blanked(text, found))
    found += figures.find(_blanked(text, found))
    return with_placeholders(typed, text, found)


def tidied(message: str) -> tuple[str, str]:
    """The message in plain characters: with the writer's capitals, and without."""
    typed = _tidy(message)
    return typed, typed.translate(_LOWER_CASE)


def with_placeholders(typed: str, text: str, found: list[tuple[int, int, Slot]]) -> Clause:
    masked, cased, slots, position = "", "", {}, 0
    for start, end, slot in sorted(found, key=lambda each: each[0]):
        placeholder = f"<{_placeholder(slot)}>"
        slots[len(masked) + start - position] = (slot, typed[start:end])
        masked += text[position:start] + placeholder
        cased += typed[position:start] + placeholder
        position = end
    return Clause(masked + text[position:], cased + typed[position:], slots)


@dataclass(frozen=True)
class Span:
    """Where a clause lies in its message, and in which sentence."""

    start: int
    end: int
    sentence: int


def split(message: Clause) -> list[Span]:
    spans, start, sentence = [], 0, 0
    for match in _BREAK.finditer(message.text):
        spans.append(Span(start, match.end() if match["sentence"] else match.start(), sentence))
        start, sentence = match.end(), sentence + bool(match["sentence"])
    spans.append(Span(start, len(message.text), sentence))
    return [span for span in spans if message.text[span.start : span.end].strip(" ,.!;\n")]


def _tidy(message: str) -> str:
    text = unicodedata.normalize("NFC", message).translate(_PLAIN_FORMS)
    visible = (each for each in text if each.isspace() or unicodedata.category(each) not in ("Cc", "Cf"))
    return "\n".join(" ".join(line.split()) for line in "".join(visible).strip().splitlines())


def _blanked(text: str, found: list[tuple[int, int, Slot]]) -> str:
    characters = list(text)
    for start, end, _ in found:
        characters[start:end] = "\0" * (end - start)
    return "".join(characters)


def _placeholder(slot: Slot) -> str:
    return slot.unit if isinstance(slot, Figure) else "DAY" if isinstance(slot, Day) else "STOCK"


def _words(text: str) -> Iterator[tuple[int, int]]:
    start = 0
    for separator in _SEPARATORS.finditer(text + " "):
        if separator.start() > start:
            yield start, separator.start()
        start = separator.end()
