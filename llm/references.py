"""Reads the {references} in a model's sentence, and prints the facts in their place."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from foundation.words import in_korean
from llm import printing
from llm.errors import BadSentence
from llm.facts import Fact
from llm.printing import Phrase
from llm.sheet import Sheet

# Stands for a reference in the model's own words.
MARK = "◆"
REFERENCE = re.compile(r"\{([^{}]*)\}")
_PARTS = re.compile(r"\s*([^\s<>]+)(?:\s+(is|highest|lowest)|\s*([<>])\s*([^\s<>]+))?\s*")
_OPENS_A_CLAUSE = re.compile(r"(?:^|[,;:]\s|^(?:다만|반면|또한?|그리고|하지만|게다가|특히)\s|\b[Ii]ts\s)$")
_ONLY_JOINS = re.compile(r"[가-힣]{0,4},?\s(?:(?:and|with|while|but)\s)?(?:(?:its|the|an?)\s)?")
_SAME_PERIOD = re.compile(r"같은 (?:기간|날)|same (?:period|time|day)")
_UNDOES = re.compile(
    r"[가-힣]{0,2}지[는도가]?\s?(?:않|못)|[가-힣]{0,2}\s?(?:게|것[이은]|건)\s?아니|[가-힣]{0,2}커녕"
)
_UNDONE = re.compile(r"\b(?:not true|false|not the case) that\s$", re.I)
_ARTICLE = re.compile(r"\b(?:[Ii]ts|[Tt]he|[Aa]n?)\s$")


@dataclass(frozen=True)
class Reference:
    fact: Fact
    # Empty, `is`, `highest`, `lowest`, `>` or `<`.
    form: str
    other: Fact | None
    # The model's own words since the reference before it, and up to the next.
    before: str
    after: str

    @property
    def facts(self) -> list[Fact]:
        return [self.fact, self.other] if self.other else [self.fact]


def read(sentence: str, sheet: Sheet) -> list[Reference]:
    pieces = REFERENCE.split(sentence)
    own = pieces[::2]
    return [_reference(inside, own[n], own[n + 1], sheet) for n, inside in enumerate(pieces[1::2])]


def _reference(inside: str, before: str, after: str, sheet: Sheet) -> Reference:
    parts = _PARTS.fullmatch(inside)
    if not parts or not all(id in sheet.facts for id in (parts[1], parts[4]) if id):
        raise BadSentence(f"{{{inside}}} points at no fact.")
    reference = Reference(
        sheet.facts[parts[1]], parts[2] or parts[3] or "", sheet.facts.get(parts[4]), before, after
    )
    if _UNDOES.match(after) or _UNDONE.search(before):
        raise BadSentence("It negates what code printed.")
    _verify(reference, sheet)
    return reference


def _verify(reference: Reference, sheet: Sheet) -> None:
    """The rest of the sentence leans on what the model took to be so. If it is not, none of it stands."""
    fact, other = reference.fact, reference.other
    if other:
        if fact.value is None or other.value is None or fact.unit != other.unit:
            raise BadSentence(f"{fact.id} and {other.id} cannot be compared.")
        if (float(fact.value) - float(other.value)) * (1 if reference.form == ">" else -1) <= 0:
            raise BadSentence(f"{fact.id} {reference.form} {other.id} is false.")
    elif reference.form in ("highest", "lowest"):
        series = sheet.series_of(fact)
        extreme = max if reference.form == "highest" else min
        if len(series) < 2 or fact.value is None or float(fact.value) != extreme(series):
            raise BadSentence(f"{fact.id} is not the {reference.form} of its column.")


def printed(sentence: str, references: list[Reference], sheet: Sheet) -> list[dict[str, Any]]:
    """Runs of {text}, or {text, fact} for a figure that a reader can tap."""
    spans = [span for span in _spans(sentence, references, sheet) if span["text"]]
    if spans and not in_korean():
        spans[0]["text"] = re.sub(r"^[a-z](?![A-Z])", lambda first: first[0].upper(), spans[0]["text"])
    return spans


def _spans(sentence: str, references: list[Reference], sheet: Sheet) -> Iterator[dict[str, Any]]:
    words = references[0].before if references else sentence
    previous: Fact | None = None
    for reference in references:
        fact = reference.fact
        if fact.is_quotation:
            quoted = f"“{fact.label}”" if fact.kind == "headline" else fact.label
            yield from ({"text": words}, {"text": quoted})
            words, previous = reference.after.lstrip(".") if quoted.endswith(".") else reference.after, None
            continue
        words, phrases = _phrases(words, reference, previous, sheet)
        yield {"text": words}
        for phrase in phrases:
            yield {"text": phrase.before}
            yield {"text": phrase.figure, "fact": phrase.fact.to_json()}
            lead, when, rest = phrase.after.partition(f"({phrase.fact.period})")
            yield from ({"text": lead}, {"text": when, "period": True}, {"text": rest})
        ends_on_a_stem = reference.form not in ("", "is")
        words = reference.after if ends_on_a_stem else printing.fitted(str(phrases[-1]), reference.after)
        previous = None if reference.other else fact
    yield {"text": words}


def _phrases(
    words: str, reference: Reference, previous: Fact | None, sheet: Sheet
) -> tuple[str, list[Phrase]]:
    """The words that lead up to a reference, less those that it prints itself, and its phrases."""
    fact, form = reference.fact, reference.form
    measure = re.escape(printing.measure_of(fact))
    if said := re.search(
        rf"(?<!\w){measure}(?:([은는이가]|\s(?:is|was|stands))|\sof)?(?:\sat)?\s$", words, re.I
    ):
        words, form = words[: said.start()], form or ("is" if said[1] else "")
    if " " in fact.subject:
        # "Hyundai's {Hyundai Motor's PER}" would say it twice.
        words = re.sub(rf"(?<!\w){re.escape(fact.subject.split()[0])}'s?\s$", "", words)
    goes_on = previous is not None and bool(_ONLY_JOINS.fullmatch(words))
    names_it = (
        re.search(rf"(?<!\w){re.escape(fact.subject)}(의|'s?|[은는도이가])?\s$", words, re.I)
        if fact.subject
        else None
    )
    if names_it and not names_it[1] and not in_korean() and fact.kind != "move":
        words, names_it = words[: names_it.start()], None
    subject = not (
        names_it
        or (goes_on and previous and previous.subject == fact.subject and fact.kind != "move")
        or (fact.subject == sheet.home and not previous and _opens_on_home(words, sheet))
    )
    if not in_korean() and fact.kind != "move":
        words = _with_article(words, fact, subject, is_possessed=bool(names_it))
    period = not ((goes_on or _SAME_PERIOD.search(words)) and previous and previous.period == fact.period)
    if reference.other:
        return words, printing.compared(fact, reference.other, higher=form == ">", subject=subject)
    if form in ("highest", "lowest"):
        among = len(sheet.series_of(fact))
        return words, [printing.ranked(fact, highest=form == "highest", among=among, subject=subject)]
    if fact.kind == "move":
        return words, [printing.moved(fact, subject=subject)]
    if form == "is":
        particle = "이" if names_it and names_it[1] in ("은", "는", "도") else "은"
        return words, [printing.stated(fact, subject=subject, period=period, particle=particle)]
    return words, [printing.named(fact, subject=subject, period=period)]


def _opens_on_home(words: str, sheet: Sheet) -> bool:
    return bool(_OPENS_A_CLAUSE.search(words)) and set(sheet.subjects_in(words)) <= {sheet.home}


def _with_article(words: str, fact: Fact, names_subject: bool, *, is_possessed: bool) -> str:
    if names_subject and fact.subject and fact.subject.lower() not in printing.measure_of(fact).lower():
        return _ARTICLE.sub("", words)
    has_its_own = re.match(r"(?i:the|your|this)\b|\w+'s", printing.measure_of(fact))
    if has_its_own:
        return _ARTICLE.sub("", words)
    needs_one = (
        not is_possessed
        and not _ARTICLE.search(words)
        and re.search(r"(?:^|[,;:]\s|\b(?:and|but|while)\s)$", words)
    )
    return words + "the " if needs_one else words
