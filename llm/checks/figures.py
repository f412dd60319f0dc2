"""A model's own words hold no figure but those of the question, a cited headline or the glossary."""

import re
from collections import Counter

from llm.checks.sentence import UNKNOWN, Sentence
from llm.direction import clauses
from llm.errors import BadSentence
from llm.figures import CALENDAR_UNITS, Figure, figures_in
from llm.grounding import terms_in

_MEASURING_UNITS = ("percent", "points", "ratio", "number")
_LIMIT_AFTER = re.compile(
    r"[을를이가에]?\s?(?:이하|이상|미만|초과|넘|보다|아래|밑|위|기준|까지|사이|가까|근접|부근|한도|를|을)"
)
_LIMIT_BEFORE = re.compile(
    r"\b(?:above|below|over|under|than|past|near|between|and|to|limit of|cap of|the|your)\s$", re.I
)


def check(sentence: Sentence) -> None:
    text = sentence.sheet.without_names(sentence.own)
    for figure in figures_in(text):
        written = text[figure.start : figure.end]
        if figure.unit == "name":
            is_allowed = any(written.lower() in given.lower() for given in _given_texts(sentence))
        elif figure.unit in CALENDAR_UNITS or (figure.unit == "number" and re.fullmatch(r"20\d\d", written)):
            is_allowed = ("year" if figure.unit == "number" else figure.unit, figure.value) in _terms(
                sentence
            )
        else:
            is_allowed = _is_quoted(figure, sentence) or _counts_the_subjects(figure, written, sentence)
        if not is_allowed:
            raise BadSentence(f'"{written}" is a figure of your own. Point at a fact, or leave it out.')


def _given_texts(sentence: Sentence) -> list[str]:
    sheet = sentence.sheet
    return [sheet.question, sheet.setting, *(fact.label for fact in sheet.facts.values())]


def _terms(sentence: Sentence) -> set[tuple[str, object]]:
    """Beside a figure, only the dates and periods of the sentence's own facts."""
    sheet = sentence.sheet
    terms = terms_in(sheet.question) | terms_in(sheet.setting) | terms_in(sheet.today)
    for fact in sentence.cited:
        own = terms_in(fact.dating)
        has_a_year = any(unit == "year" for unit, _ in own)
        terms = (
            terms | own | {term for term in terms_in(fact.as_of[:10]) if term[0] != "year" or not has_a_year}
        )
    return terms if sentence.figures else terms | sheet.every_term


def _is_quoted(figure: Figure, sentence: Sentence) -> bool:
    def repeats(text: str) -> bool:
        return any(
            quoted.value == figure.value
            and (quoted.unit == figure.unit or "number" in (quoted.unit, figure.unit))
            and not (quoted.direction.is_move and quoted.direction.sign * figure.direction.sign < 0)
            for quoted in figures_in(text)
            if quoted.unit not in CALENDAR_UNITS | {"name"}
        )

    if any(repeats(fact.label) for fact in sentence.headlines):
        return True
    printed = " ".join([sentence.own, *(fact.label for fact in sentence.cited)]).lower()
    terms = (fact for fact in sentence.sheet.facts.values() if fact.kind == "term")
    at_hand = [
        fact.label for fact in terms if fact in sentence.cited or any(name in printed for name in fact.about)
    ]
    return any(map(repeats, [sentence.sheet.question, *at_hand])) and not _passes_for_data(figure, sentence)


def _passes_for_data(figure: Figure, sentence: Sentence) -> bool:
    """As when the glossary's 70, or the question's 10%, is told as what a stock has or did."""
    own, sheet = sentence.own, sentence.sheet
    if sentence.supposes or UNKNOWN.search(own) or not (sheet.home or sheet.subjects_in(own)):
        return False
    if _LIMIT_AFTER.match(own, figure.end) or _LIMIT_BEFORE.search(own[: figure.start]):
        return False
    clause = clauses(own[: figure.start])[-1]
    is_of_a_subject = bool(sheet.subjects_in(clause)) or (bool(sheet.home) and not sentence.figures)
    return figure.direction.is_move or (is_of_a_subject and figure.unit in _MEASURING_UNITS)


def _counts_the_subjects(figure: Figure, written: str, sentence: Sentence) -> bool:
    """두 종목, or the three accounts of a table that has three rows."""
    if figure.unit != "count" or written[0].isdigit():
        return False
    named = {*sentence.sheet.subjects_in(sentence.own), *(fact.subject for fact in sentence.cited)}
    tables = Counter(fact.series for fact in sentence.sheet.facts.values() if fact.series)
    return figure.value in {2, len(named), *tables.values()}
