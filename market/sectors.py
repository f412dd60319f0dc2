"""The eleven GICS sectors, and one scheme of industries that covers KRX and US stocks alike."""

import re
from functools import cache
from typing import Literal

from django.utils.translation import pgettext

from foundation.words import in_korean
from market.bundled import bundled_table
from market.names import normalise

Group = tuple[Literal["sector", "industry"], str]

SECTORS = {row["code"]: row for row in bundled_table("sectors.csv")}
INDUSTRIES = {row["code"]: row for row in bundled_table("industries.csv")}
# "반도체주" and "chip stocks" name the same group as "반도체" and "chip".
_GENERIC_ENDING = re.compile(
    r"(관련주|관련|업종|섹터|산업|주식|종목|회사|기업|업|주|stocks?|shares|sector|industry|companies)$"
)


def sector_label(code: str) -> str:
    if code not in SECTORS:
        return code or pgettext("sector", "Unclassified")
    return SECTORS[code]["name"] if in_korean() else code


def industry_label(code: str) -> str:
    if code not in INDUSTRIES:
        return code or pgettext("sector", "Unclassified")
    return INDUSTRIES[code]["name" if in_korean() else "name_en"]


def find_group(text: str) -> Group | None:
    """The sector or industry that `text` names, and nothing else."""
    word = normalise(text)
    while word not in group_words() and (shorter := _GENERIC_ENDING.sub("", word)) != word:
        word = shorter
    return group_words().get(word)


@cache
def group_words() -> dict[str, Group]:
    """Every normalised word for a sector or an industry."""
    words: dict[str, Group] = {}
    for code, row in INDUSTRIES.items():
        words |= dict.fromkeys(_spellings(row, "code", "name", "name_en", "words"), ("industry", code))
    for code, row in SECTORS.items():
        words |= dict.fromkeys(_spellings(row, "code", "name", "words"), ("sector", code))
    return words


def industry_of(listed_as: str) -> str:
    """Our code for a WICS industry or a GICS sub-industry; empty when it is not one."""
    return _listing_labels().get(normalise(listed_as), "")


@cache
def _listing_labels() -> dict[str, str]:
    return {
        label: code
        for code, row in INDUSTRIES.items()
        for label in _spellings(row, "code", "name", "name_en", "words", "listed_as")
    }


def _spellings(row: dict[str, str], *columns: str) -> list[str]:
    return [normalise(word) for column in columns for word in row[column].split("|") if word]
