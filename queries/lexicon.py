"""The glossary in `glossary/`, and how to spot its terms in a question."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path

import yaml

from foundation.words import in_korean

FOLDER = Path(__file__).with_name("glossary")
_SENTENCE_END = re.compile(r"[?!\n]+|\.+(?!\d)")


@dataclass(frozen=True)
class Term:
    # Its names, in lower case. A space is optional.
    asked_as: list[str]
    ko: str
    en: str
    # For a rule that people ask about without naming it: stems that must all be in the question.
    hints: list[str] = field(default_factory=list)
    # It comes up in passing, so a rarer term beside it is the one asked about.
    broad: bool = False
    # The measures that show it for a stock, and terms to read next.
    measures: list[str] = field(default_factory=list)
    see: list[str] = field(default_factory=list)

    @property
    def meaning(self) -> str:
        return self.ko if in_korean() else self.en

    @property
    def title(self) -> str:
        first = self.asked_as[0]
        is_acronym = first.upper() in self.ko + self.en
        if is_acronym or not in_korean():
            return first.upper() if is_acronym else first
        return next((each for each in self.asked_as if not each.isascii()), first).upper()


@cache
def terms() -> dict[str, Term]:
    files = (yaml.load(path.read_text("utf-8"), yaml.CSafeLoader) for path in sorted(FOLDER.glob("*.yaml")))
    return {code: Term(**entry) for entries in files for code, entry in entries.items()}


@cache
def any_term() -> re.Pattern[str]:
    """Longer spellings first, so that 배당락 is not found as 배당."""
    spellings = sorted((each for term in terms().values() for each in term.asked_as), key=len, reverse=True)
    either = "|".join(re.escape(spelling).replace(r"\ ", "[ -]?") for spelling in spellings)
    return re.compile(
        f"(?<![a-z가-힣])(?!per (?:stock|share|month|year|cent|day|week))(?:{either})s?(?![a-z])"
    )


def find(text: str) -> Iterator[str]:
    """The code of each term in lower-case `text`."""
    codes = _codes()
    for match in any_term().finditer(text):
        spelling = _squeezed(match[0])
        yield codes.get(spelling) or codes[spelling.removesuffix("s")]


def asked_about(question: str) -> list[str]:
    """The terms that a lower-case question wants explained, leaving out those that it only passes by."""
    if hinted := _hinted(question):
        return [hinted]
    sentences = [list(dict.fromkeys(find(each))) for each in reversed(_SENTENCE_END.split(question))]
    rare = ([code for code in named if not terms()[code].broad] for named in sentences)
    if re.search("차이|다른|달라|differen|vs|versus", question):
        return next(filter(None, sentences), [])
    return next(filter(None, rare), None) or next(filter(None, sentences), [])


def plainly_asked(question: str) -> list[str]:
    """As `asked_about`, without the terms that any question may mention."""
    if hinted := _hinted(question):
        return [hinted]
    return [code for code in asked_about(question) if not (terms()[code].broad or terms()[code].measures)]


def _hinted(question: str) -> str | None:
    """The term whose hint says the most. A name that says more still wins: 배당소득세 over "배당 세금"."""
    fitting = [
        (len(hint.replace(" ", "")), code)
        for code, term in terms().items()
        for hint in term.hints
        if all(_has_stem(question, stem) for stem in hint.split())
    ]
    longest_name = max((len(_squeezed(match[0])) for match in any_term().finditer(question)), default=0)
    return max(fitting)[1] if fitting and max(fitting)[0] > longest_name else None


def _has_stem(question: str, stem: str) -> bool:
    """One syllable must begin a word, and an English stem must be most of one."""
    if stem not in question:
        return False
    start = "(?<![가-힣])" if len(stem) == 1 else "(?<![a-z])" if stem.isascii() else ""
    end = (
        f"[a-z]{{0,{4 if len(stem) > 3 else 3 if len(stem) == 3 else 1}}}(?![a-z])" if stem.isascii() else ""
    )
    return bool(re.search(start + re.escape(stem) + end, question))


@cache
def _codes() -> dict[str, str]:
    return {_squeezed(spelling): code for code, term in terms().items() for spelling in term.asked_as}


def _squeezed(spelling: str) -> str:
    return re.sub("[ -]", "", spelling)
