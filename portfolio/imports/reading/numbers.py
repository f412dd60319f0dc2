"""Numbers as brokers and people write them: "71,000원", "$1,234.50", "(10)", "7만 1천", "1.234,5"."""

import re
from collections.abc import Iterable
from decimal import Decimal
from typing import Literal

from foundation.words import say

DecimalMark = Literal[".", ",", ""]

LARGEST = Decimal(10) ** 14
BLANKS = frozenset({"", ".", "-", "--", "—", "–", "n/a", "#n/a", "na", "nan", "null", "none", "없음"})

# Korean Windows draws the backslash as a won sign.
_WON = re.compile(r"원|[₩\\]|krw|won", re.IGNORECASE)
_DOLLARS = re.compile(r"달러|usd|(?:us)?\$|dollars?", re.IGNORECASE)
_DRESSING = re.compile(rf"{_WON.pattern}|{_DOLLARS.pattern}|shares?|주|좌|^['=]+|\"", re.IGNORECASE)
_MINUS_SIGNS = str.maketrans("−–—", "---")
_WITH_POINT = re.compile(r"(?:\d+|[1-9]\d{0,2}(?:[, ']\d{3})+)(?:\.\d*)?|\.\d+|\d(?:\.\d+)?[eE][+-]?\d\d?")
_WITH_COMMA = re.compile(r"(?:\d+|[1-9]\d{0,2}(?:[. ']\d{3})+)(?:,\d+)?")
_READS_BOTH_WAYS = re.compile(r"[1-9]\d{0,2}([.,])\d{3}")
# Toss writes a figure in won, and under it the same in dollars. These brackets are no minus sign.
IN_DOLLARS_TOO = re.compile(r"\( ?(-? ?\$ ?-?[\d,.]+) ?\)")
_RATE_THEN_FRACTION = re.compile(r"(\d,\d{3}\.\d\d)(\d+\.\d+)")
_SCALES = {"억": 10**8, "천만": 10**7, "백만": 10**6, "만": 10**4, "천": 1000, "백": 100}
_SCALED_PART = re.compile(rf"(\d+(?:\.\d+)?)({'|'.join(_SCALES)}|$)")


class Unreadable(ValueError):
    """A cell that cannot be trusted, with the reason worded for the investor."""


def is_blank(text: str) -> bool:
    return text.lower() in BLANKS


def currency_in(text: str) -> str:
    return "USD" if _DOLLARS.search(text) else "KRW" if _WON.search(text) else ""


def in_both_currencies(text: str) -> tuple[str, str] | None:
    """The won and the dollars of a cell such as "330,820 ($ 238.00)"."""
    found = IN_DOLLARS_TOO.search(text, 1) if text.endswith(")") else None
    return (text[: found.start()].strip(), found[1]) if found else None


def unglued(word: str) -> list[str]:
    """In a tight PDF, an exchange rate runs into the quantity after it: 1,370.300.004568."""
    glued = _RATE_THEN_FRACTION.fullmatch(word)
    return list(glued.groups()) if glued else [word]


def is_negative(text: str) -> bool:
    return _undress(text)[0]


def looks_numeric(text: str) -> bool:
    digits = _undress(text)[1]
    return bool(_WITH_POINT.fullmatch(digits) or _WITH_COMMA.fullmatch(digits))


def decimal_mark(cells: Iterable[str]) -> DecimalMark:
    """The mark that a table's figures prove, or none where every one of them reads both ways."""
    votes = {".": 0, ",": 0}
    comma_thousands = 0
    for cell in cells:
        if "." not in cell and "," not in cell:
            continue
        digits = _undress((in_both_currencies(cell) or [cell])[-1])[1]
        if either := _READS_BOTH_WAYS.fullmatch(digits):
            comma_thousands += either[1] == ","
        elif _WITH_POINT.fullmatch(digits):
            votes["."] += 1
        elif _WITH_COMMA.fullmatch(digits):
            votes[","] += 1
    # A slip such as "71,00" must not turn every "71,000" around it into 71.
    if votes[","] > votes["."] + comma_thousands:
        return ","
    return "." if votes["."] else ""


def parse_number(text: str, mark: DecimalMark = "", *, usually_whole: bool = False) -> Decimal | None:
    """None for a blank. Won and Korean shares are `usually_whole`, which makes "71.000" doubtful."""
    if text.isascii() and text.isdigit() and len(text) < 15:
        return Decimal(text)
    if is_blank(text):
        return None
    negative, digits = _undress(text)
    if either := _READS_BOTH_WAYS.fullmatch(digits):
        # $150.125 is an ordinary price, but a fraction is seldom padded as in 1.200.
        point_is_doubtful = mark != "," and (usually_whole or (mark == "" and digits.endswith("0")))
        if point_is_doubtful if either[1] == "." else mark == ",":
            raise Unreadable(
                say(
                    "“{text}” could be {large} or {small}.",
                    text=text,
                    large=re.sub(r"\D", "", digits),
                    small=f"{Decimal(digits.replace(',', '.')).normalize():f}",
                )
            )
    if mark == "," and _WITH_COMMA.fullmatch(digits):
        value = Decimal(re.sub(r"[. ']", "", digits).replace(",", "."))
    elif mark != "," and _WITH_POINT.fullmatch(digits):
        value = Decimal(re.sub(r"[, ']", "", digits))
    else:
        value = _in_korean_units(digits, text)
    if value >= LARGEST:
        raise Unreadable(say("“{text}” is too large.", text=text))
    return -value if negative else value


def _undress(text: str) -> tuple[bool, str]:
    """Whether the figure is negative, and its digits with no sign or unit."""
    digits = _DRESSING.sub("", text).translate(_MINUS_SIGNS).replace("’", "'").strip()
    if digits.startswith("(") and digits.endswith(")"):
        return True, digits[1:-1].strip()
    if digits.startswith("-"):
        return True, digits[1:].strip()
    if digits.endswith("-"):
        return True, digits[:-1].strip()
    return False, digits.removeprefix("+").strip()


def _in_korean_units(digits: str, text: str) -> Decimal:
    compact = re.sub(r" |,(?=\d{3})", "", digits)
    parts = _SCALED_PART.findall(compact)
    scales = [_SCALES.get(unit, 1) for _, unit in parts]
    whole_text = "".join(map("".join, parts)) == compact
    if not (parts and parts[0][1] and whole_text and scales == sorted(set(scales), reverse=True)):
        raise Unreadable(say("“{text}” is not a number.", text=text))
    return sum((Decimal(count) * scale for (count, _), scale in zip(parts, scales, strict=True)), Decimal(0))
