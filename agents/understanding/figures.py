"""Numerals with their units: shares, money, percentages and fractions."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from decimal import Decimal
from typing import Literal

from foundation import numerals
from foundation.numerals import DIGITS, ENGLISH, NATIVE, SINO_DIGIT, SINO_SCALE

Unit = Literal["SHARES", "MONEY", "PERCENT", "NUMBER"]
Currency = Literal["KRW", "USD"]


@dataclass(frozen=True)
class Figure:
    """A PERCENT's value is a fraction of one. MONEY has no currency where none was named, as in "5k"."""

    unit: Unit
    value: Decimal
    currency: Currency | None = None
    # 300만 is taken for won, though nothing says so.
    is_implied: bool = False


_SHARES = r"주(?!일|간|째|차|년|문|가|세요|식|당)|shares?(?![a-z])|stocks?(?![a-z])|units?(?![a-z])"
_WON = r"원|won(?![a-z'])|krw(?![a-z])"
_DOLLARS = r"달러|불(?![안가])|dollars?(?![a-z])|bucks(?![a-z])|usd(?![a-z])|\$(?!\d)"
_PERCENT = r"%|퍼센트|프로|퍼|per ?cent(?![a-z])"
_UNIT = f"(?P<shares>{_SHARES})|(?P<won>{_WON})|(?P<dollars>{_DOLLARS})|(?P<percent>{_PERCENT})"
_ANY_UNIT = f"(?= ?(?:{_SHARES}|{_WON}|{_DOLLARS}|{_PERCENT}))"

_TERM = f"(?:{DIGITS} ?|{SINO_DIGIT})?{SINO_SCALE}"
_SCALED = (
    f"{_TERM}(?:(?:(?<=[천만억조]) )?{_TERM}){{0,7}}(?:{DIGITS}| {DIGITS}(?= ?원)|{SINO_DIGIT}{_ANY_UNIT})?"
)
# A numeral in Hangul starts a word, or follows a name or its particle. 만 straight after a name means "only".
_HANGUL_START = r"(?:(?<![가-힣\0])|(?<=\0)(?!만)|(?<=\0[을를은는만도]))"
_NUMERAL = (
    rf"(?<![a-z\d.])(?<!\d,)(?:{ENGLISH}|(?=\d){_SCALED}|{DIGITS}(?!\d)|a(?= share(?![a-z])))"
    rf"|{_HANGUL_START}(?:{_SCALED}{_ANY_UNIT}|{NATIVE}(?= ?(?:{_SHARES}|개)))"
)
_FIGURE = re.compile(
    r"(?<![\d/.])(?:(?P<over>[1-9])/(?P<under>[2-9]|10)(?![\d/])(?! ?(?:주|share))"
    r"|(?P<under_ko>[2-9]|10) ?분의 ?(?P<over_ko>[1-9])(?!\d))"
    r"|(?P<minus>(?<![\d%])[-−–]|마이너스 ?|minus |negative )?(?P<sign>[$₩] ?|(?<![a-z])(?:usd|krw) ?)?"
    rf"(?P<numeral>{_NUMERAL})(?: ?(?:{_UNIT}))?",
    re.ASCII,
)


def find(text: str) -> Iterator[tuple[int, int, Figure]]:
    """Each well-formed figure in lower-case `text`, where names have been blanked with NULs."""
    for match in _FIGURE.finditer(text):
        if figure := _figure(match):
            yield match.start(), match.end(), figure


def _figure(match: re.Match[str]) -> Figure | None:
    numeral = match["numeral"]
    if numeral is None:
        over, under = match["over"] or match["over_ko"], match["under"] or match["under_ko"]
        # Rounded up, so that a third of three shares is not rounded down to none.
        return Figure("PERCENT", Decimal(-(-int(over) * 10**12 // int(under))).scaleb(-12).normalize())
    value = numerals.parse(numeral)
    if value is None:
        return None
    value = -value if match["minus"] else value
    sign = (match["sign"] or "").strip()
    in_won, in_dollars = match["won"] or sign in ("₩", "krw"), match["dollars"] or sign in ("$", "usd")
    if sum(map(bool, (in_won, in_dollars, match["shares"], match["percent"]))) > 1:
        return None
    if match["shares"]:
        return None if re.search("[천만억] ", numeral) else Figure("SHARES", value)
    if match["percent"]:
        return Figure("PERCENT", value / 100)
    if in_dollars:
        return Figure("MONEY", value, "USD")
    if not in_won and re.match(r" \d+ ?주", match.string[match.end() : match.end() + 12]) and "만" in numeral:
        return None  # "11만 5주" is a price and five shares, or 110,005 shares.
    if in_won or re.search("[만억조]", numeral):
        return Figure("MONEY", value, "KRW", is_implied=not in_won)
    return Figure("MONEY" if re.search(r"\d[km]$|mil|billion", numeral) else "NUMBER", value)
