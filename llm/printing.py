"""Words a fact for a sentence: the value always together with whose it is, what it is and of when."""

import re
from typing import NamedTuple

from foundation.words import MINUS, PARTICLES, in_korean, number, with_particle
from llm.facts import Fact

LONGEST_OWNER = 6
_COMMON_WORD = re.compile(r"[A-Z][a-z-]+(?:,|'|$| (?![A-Z][a-z]))")
_SUFFIXES = {"percent": "%", "points": "%p"}
_ENDINGS = PARTICLES | {"이었": "였"}
_PARTICLE = re.compile(r"이에요|예요|으로|로|이었|였|이라|라|[은는이가을를과와](?![가-힣])")


class Phrase(NamedTuple):
    """`figure` is the part that a reader can tap."""

    before: str
    figure: str
    after: str
    fact: Fact

    def __str__(self) -> str:
        return self.before + self.figure + self.after


def alone(fact: Fact) -> str:
    return str(moved(fact) if fact.kind == "move" else named(fact))


def named(fact: Fact, *, subject: bool = True, period: bool = True) -> Phrase:
    """삼성전자 PER 27.8배, or Samsung's PER (27.8x)."""
    name, when = _name(fact, subject), fact.period if period else ""
    if in_korean():
        return Phrase(f"{name} ", _shown(fact), f"({when})" if when else "", fact)
    return Phrase(f"{name} (", _shown(fact), f", {when})" if when else ")", fact)


def stated(fact: Fact, *, subject: bool = True, period: bool = True, particle: str = "은") -> Phrase:
    """삼성전자 PER은 27.8배, or Samsung's PER is 27.8x."""
    name, when = _name(fact, subject), fact.period if period else ""
    if in_korean():
        return Phrase(f"{with_particle(name, particle)} ", _shown(fact), f"({when})" if when else "", fact)
    return Phrase(f"{name} is ", _shown(fact), f" ({when})" if when else "", fact)


def moved(fact: Fact, *, subject: bool = True) -> Phrase:
    """나스닥은 0.6% 하락, or the Nasdaq fell 0.6%."""
    size, rose = _shown(fact).lstrip("+" + MINUS), float(fact.value or 0) >= 0
    if in_korean():
        lead = [with_particle(fact.subject, "은") if subject else "", fact.period]
        return Phrase("".join(f"{part} " for part in lead if part), size, " 상승" if rose else " 하락", fact)
    verb = "rose " if rose else "fell "
    return Phrase(f"{fact.subject} {verb}" if subject else verb, size, f" {fact.period}".rstrip(), fact)


def compared(first: Fact, second: Fact, *, higher: bool, subject: bool = True) -> list[Phrase]:
    """Korean ends on a stem, as 높다 and 낮다 take the same endings."""
    left = named(first, subject=subject, period=first.period != second.period)
    right = named(second, subject=first.subject != second.subject)
    if in_korean():
        topic = with_particle(str(left), "은").removeprefix(str(left))
        stem = "보다 높" if higher else "보다 낮"
        return [left._replace(after=f"{left.after}{topic} "), right._replace(after=right.after + stem)]
    return [left._replace(after=f"{left.after} is {'above' if higher else 'below'} "), right]


def ranked(fact: Fact, *, highest: bool, among: int, subject: bool = True) -> Phrase:
    if in_korean():
        phrase = stated(fact, subject=subject, particle="은" if subject else "이")
        by = with_particle(str(phrase), "으로").removeprefix(str(phrase))
        return phrase._replace(after=f"{phrase.after}{by} {among}개 중 가장 {'높' if highest else '낮'}")
    phrase = named(fact, subject=subject)
    return phrase._replace(after=f"{phrase.after} is the {'highest' if highest else 'lowest'} of {among}")


def fitted(printed: str, following: str) -> str:
    """`following`, with its first particle in the form that suits what was printed."""
    if not (found := _PARTICLE.match(following)):
        return following
    closed, open_ = next(pair for pair in _ENDINGS.items() if found[0] in pair)
    probe = closed if closed in PARTICLES else "이"
    is_closed = with_particle(printed, probe) == printed + probe
    return (closed if is_closed else open_) + following[found.end() :]


def measure_of(fact: Fact) -> str:
    """What follows a label's colon only explains it."""
    return fact.measure or fact.label.partition(": ")[0]


def _name(fact: Fact, with_subject: bool) -> str:
    measure = measure_of(fact)
    subject = fact.subject if with_subject and fact.subject.lower() not in measure.lower() else ""
    if in_korean():
        return f"{subject.replace(' · ', ' ')} {measure}".strip()
    if measure.startswith("The ") or (
        _COMMON_WORD.match(measure) and not (fact.subject and measure.startswith(fact.subject))
    ):
        measure = measure[0].lower() + measure[1:]
    # A column's label may be no noun, and a table's subject may be a whole supposition.
    if re.match(r"(?:from|against|since|if|had|of|in|per)\b", measure):
        measure = f"figure {measure}"
    if not subject:
        return measure
    if len(subject.split()) > LONGEST_OWNER or " · " in subject:
        return f"{measure} ({subject.replace(' · ', ': ')})"
    if re.match(r"\w+'s? ", measure):
        return f"{measure} for {subject}"
    possessive = "'" if subject.endswith("s") else "'s"
    return f"{subject}{possessive} {re.sub('^(?:the|your|its) ', '', measure)}"


def _shown(fact: Fact) -> str:
    if fact.shown or fact.value is None:
        return fact.shown
    figure = number(fact.value, 2, signed=fact.change).rstrip("0").rstrip(".")
    return figure + _SUFFIXES.get(fact.unit, "" if fact.unit in ("count", "number") else f" {fact.unit}")
