"""Checks typed figures against facts: for a briefing's drafts, and a recap of a caller's script."""

import re
import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from decimal import Decimal
from functools import lru_cache
from typing import Any

from llm.direction import sentence_around
from llm.errors import BadReply
from llm.facts import Fact
from llm.figures import CALENDAR_UNITS, Figure, figures_in

# How far rounding to tens or more may stray: 11만 원 can stand for 112,400, but 1억 not for 1.4억.
MAX_ROUNDING_ERROR = Decimal("0.05")
# 112,000 looks exact, so without an "about" it may only stand for something very near.
MAX_SILENT_ERROR = Decimal("0.005")
_SAME_PERIODS = [
    {("weeks", 1), ("days", 5), ("days", 7)},
    {("months", 1), ("weeks", 4), ("days", 20)},
    {("months", 3), ("days", 60)},
    {("months", 6), ("days", 120)},
    {("years", 1), ("months", 12), ("weeks", 52)},
]


@dataclass(frozen=True)
class Checked:
    text: str
    # The text again as runs of {text}, or {text, fact} for a figure that a reader can tap.
    spans: list[dict[str, Any]]
    # The facts that its figures came from.
    facts: list[Fact]
    problems: list[str]

    def require(self) -> "Checked":
        if self.problems:
            raise BadReply(" ".join(self.problems))
        return self


def check(text: str, facts: Iterable[Fact], *, cited: Iterable[str] | None = None) -> Checked:
    """Amounts must match a fact, and one of `cited` if that is given. Dates and periods may match any."""
    text = visible(text)
    facts = list(facts)
    ids = None if cited is None else set(cited)
    # A fact's own value is a better source than a quotation that happens to contain it.
    candidates = sorted((f for f in facts if ids is None or f.id in ids), key=lambda f: f.value is None)
    spans: list[dict[str, Any]] = []
    used: dict[str, Fact] = {}
    problems = []
    written_to = 0
    for figure in figures_in(_without_names(text, facts)):
        written = text[figure.start : figure.end]
        if _is_known_term(figure, written, facts):
            continue
        lead_in = sentence_around(text[written_to:], figure.start - written_to, 0)[0]
        sentence = " ".join(sentence_around(text, figure.start, figure.end))
        matches = (
            fact
            for fact in candidates
            if _supports(fact, figure)
            and not (_misnamed(fact, lead_in, facts) or _misdated(fact, sentence, facts))
        )
        if fact := next(matches, None):
            used[fact.id] = fact
            spans += [{"text": text[written_to : figure.start]}, {"text": written, "fact": fact.to_json()}]
            written_to = figure.end
        else:
            problems.append(
                f'"{written}" matches no cited fact in value, unit, direction, subject and period.'
            )
    spans.append({"text": text[written_to:]})
    return Checked(text, [span for span in spans if span["text"]], list(used.values()), problems)


def visible(text: str) -> str:
    """Without the look-alike digits and invisible characters that could hide a figure."""
    normal = unicodedata.normalize("NFKC", text)
    return "".join(char for char in normal if char == "\n" or unicodedata.category(char)[0] != "C").strip()


def _without_names(text: str, facts: Sequence[Fact]) -> str:
    """The digits of a name, such as KODEX 200, are no figure."""
    for name in {name for fact in facts for name in fact.about if re.search(r"\d", name)}:
        text = re.sub(rf"(?<!\d){re.escape(name)}(?![\d%]|[,.]\d)", "_" * len(name), text)
    return text


def _is_known_term(figure: Figure, written: str, facts: Sequence[Fact]) -> bool:
    if figure.unit == "name":
        return any(written.lower() in fact.label.lower() for fact in facts)
    if figure.unit not in CALENDAR_UNITS and not (figure.unit == "number" and written.isdigit()):
        return False
    term = ("year" if figure.unit == "number" else figure.unit, figure.value)
    return any(term in terms_in(fact.label) or term in terms_in(fact.as_of[:10]) for fact in facts)


@lru_cache(maxsize=4096)
def _quoted(label: str) -> list[Figure]:
    return figures_in(visible(label))


@lru_cache(maxsize=4096)
def terms_in(label: str) -> set[tuple[str, Any]]:
    return {term for figure in _quoted(label) for term in _ways_to_say(figure.unit, figure.value)}


def _ways_to_say(unit: str, value: Decimal) -> Iterator[tuple[str, Any]]:
    yield unit, value
    if unit == "date":
        yield from [("month", value // 100), ("days", value % 100)]
    elif unit in ("time", "clock"):
        yield from [("time", value), ("clock", value % 720), ("clock", value % 720 + 720)]
    elif unit == "number" and 1900 <= value <= 2100:
        yield "year", value
    for period in _SAME_PERIODS:
        if (unit, value) in period:
            yield from period


def _supports(fact: Fact, figure: Figure) -> bool:
    if figure.unit == "name":
        return False
    if fact.value is not None and _states(figure, Decimal(str(fact.value)), fact.unit, fact.change):
        return True
    return any(_repeats(figure, quoted) for quoted in _quoted(fact.label))


def _states(figure: Figure, value: Decimal, unit: str, is_change: bool) -> bool:
    same_unit = figure.unit in (unit, "number") or (unit == "count" and figure.unit in ("days", "shares"))
    if not (same_unit and value.is_finite() and rounds_to(abs(value), figure)):
        return False
    if is_change or value < 0:
        return figure.value == 0 or (figure.direction.sign or 1) * value > 0
    if figure.has_sign:
        return figure.direction.sign > 0
    return not (figure.direction.is_move and unit != "percent")


def _repeats(figure: Figure, quoted: Figure) -> bool:
    if quoted.unit in CALENDAR_UNITS | {"name"} or figure.unit in CALENDAR_UNITS:
        return False
    # A bare number, as in a tool's reply, may be given its unit.
    same_unit = figure.unit == quoted.unit or "number" in (figure.unit, quoted.unit)
    if not (same_unit and rounds_to(quoted.value, figure)):
        return False
    if _is_directed(quoted) and quoted.direction.sign < 0:
        return figure.direction.sign < 0
    if _is_directed(quoted):
        return figure.direction.sign >= 0
    return not (_is_directed(figure) and figure.direction.sign < 0) or quoted.direction.sign < 0


def _is_directed(figure: Figure) -> bool:
    return figure.has_sign or figure.direction.is_move


def rounds_to(value: Decimal, figure: Figure) -> bool:
    error = abs(value - figure.value)
    if figure.hedge == "over":
        return -figure.value / 1000 <= value - figure.value < _last_nonzero_place(figure)
    if error <= figure.step / 2:
        return figure.step <= 1 or error <= value * MAX_ROUNDING_ERROR
    allowed = MAX_ROUNDING_ERROR if figure.hedge else MAX_SILENT_ERROR
    return error <= _last_nonzero_place(figure) / 2 and error <= value * allowed


def _last_nonzero_place(figure: Figure) -> Decimal:
    if figure.step < 1:
        return figure.step
    digits = str(int(figure.value))
    return max(figure.step, Decimal(10) ** (len(digits) - len(digits.rstrip("0") or "0")))


def _misnamed(fact: Fact, lead_in: str, facts: Sequence[Fact]) -> bool:
    """The words before the figure name a rival subject, and not this fact's."""

    def named(candidate: Fact) -> bool:
        # PER is no part of "operating" or "percent".
        return any(
            name in lead_in if name.isupper() else name.lower() in lead_in.lower() for name in candidate.about
        )

    return bool(fact.about) and not named(fact) and any(named(f) for f in facts if f.unit == fact.unit)


def _misdated(fact: Fact, sentence: str, facts: Sequence[Fact]) -> bool:
    """The sentence gives the period of the same subject's other figure, and not this one's."""

    def in_period(candidate: Fact) -> bool:
        return any(term[0] == "days" for term in terms_in(candidate.label) & terms_in(sentence))

    siblings = (f for f in facts if fact.about and (f.about, f.unit) == (fact.about, fact.unit))
    has_period = any(figure.unit == "days" for figure in _quoted(fact.label))
    return has_period and not in_period(fact) and any(map(in_period, siblings))
