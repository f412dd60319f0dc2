"""The glossary's terms, and how to spot them in a question."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import yaml

from foundation.words import in_korean


@dataclass(frozen=True)
class Term:
    asked_as: list[str]
    ko: str
    en: str

    @property
    def meaning(self) -> str:
        return self.ko if in_korean() else self.en


@cache
def terms() -> dict[str, Term]:
    entries = yaml.load(Path(__file__).with_name("lexicon.yaml").read_text("utf-8"), yaml.SafeLoader)
    return {code: Term(**entry) for code, entry in entries.items()}


@cache
def any_term() -> re.Pattern[str]:
    """Longer spellings first, so that 배당락 is not found as 배당."""
    spellings = sorted((each for term in terms().values() for each in term.asked_as), key=len, reverse=True)
    either = "|".join(re.escape(spelling).replace(r"\ ", "[ -]?") for spelling in spellings)
    return re.compile(f"(?<![a-z가-힣])(?:{either})s?(?![a-z])")


def find(text: str) -> Iterator[str]:
    """The code of each term in lower-case `text`."""
    codes = _codes()
    for match in any_term().finditer(text):
        spelling = _squeezed(match[0])
        yield codes.get(spelling) or codes[spelling.removesuffix("s")]


@cache
def _codes() -> dict[str, str]:
    return {_squeezed(spelling): code for code, term in terms().items() for spelling in term.asked_as}


def _squeezed(spelling: str) -> str:
    return re.sub("[ -]", "", spelling)
