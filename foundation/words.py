"""Sentences and figures as an investor reads them, in the active language."""

import re
import string
from datetime import date, datetime
from decimal import ROUND_HALF_UP, Decimal
from typing import Any
from zoneinfo import ZoneInfo

from django.utils.translation import get_language, gettext

Number = Decimal | float | int

SEOUL = ZoneInfo("Asia/Seoul")
MINUS = "−"

# Each particle as it follows a final consonant, and as it follows a vowel.
PARTICLES = {"을": "를", "이": "가", "은": "는", "과": "와", "으로": "로", "이에요": "예요", "이라": "라"}
_RIEUL = 8
# The final consonant of each digit and letter as Koreans read it aloud; the others end in a vowel.
_SPOKEN_FINALS = {"0": 21, "1": 8, "3": 16, "6": 1, "7": 8, "8": 8, "L": 8, "M": 16, "N": 4, "R": 8}


def in_korean() -> bool:
    return (get_language() or "ko").startswith("ko")


def with_particle(word: str, particle: str) -> str:
    """`with_particle("카카오", "을")` is 카카오를."""
    final = _final_consonant(word)
    after_vowel = final == 0 or (particle == "으로" and final == _RIEUL)
    return word + (PARTICLES[particle] if after_vowel else particle)


def _final_consonant(word: str) -> int:
    spoken = re.sub(r"\([^)]*\)$|[^\w%]+$", "", word.replace("NAVER", "네이버")) or word or " "
    last = spoken[-1]
    if "가" <= last <= "힣":
        return (ord(last) - ord("가")) % 28
    return 0 if last == "r" else _SPOKEN_FINALS.get(last.upper(), 0)


class _ParticleFormatter(string.Formatter):
    def format_field(self, value: Any, format_spec: str) -> str:
        if format_spec in PARTICLES:
            return with_particle(str(value), format_spec)
        return str(super().format_field(value, format_spec))


def fill(template: str, /, **values: Any) -> str:
    """`str.format`, where `{name:을}` also picks the particle that suits the name."""
    return _ParticleFormatter().format(template, **values)


def say(message: str, /, **values: Any) -> str:
    """Translate `message` and fill it in."""
    return fill(gettext(message), **values)


def number(value: Number, places: int = 0, *, signed: bool = False) -> str:
    rounded = Decimal(str(value)).quantize(Decimal(1).scaleb(-places), ROUND_HALF_UP)
    sign = MINUS if rounded < 0 else "+" if signed and rounded > 0 else ""
    return f"{sign}{abs(rounded):,f}"


def won(value: Number, *, signed: bool = False) -> str:
    """Exact won, for tickets."""
    figure = number(value, signed=signed)
    return f"{figure}원" if in_korean() else _prefixed("₩", figure)


def short_won(value: Number, *, signed: bool = False) -> str:
    """Rounded won, for summaries: 1억 2,340만 원, or ₩123.4M."""
    size = abs(Decimal(str(value)))
    if size < 1_000_000:
        return won(value, signed=signed)
    sign = MINUS if value < 0 else "+" if signed else ""
    if not in_korean():
        unit, scale = next(pair for pair in (("T", 10**12), ("B", 10**9), ("M", 10**6)) if size >= pair[1])
        return f"{sign}₩{number(size / scale, 2).rstrip('0').rstrip('.')}{unit}"
    large, small, scale = ("조", "억", 10**8) if size >= 10**12 else ("억", "만", 10**4)
    upper, lower = divmod(int((size / scale).to_integral_value(ROUND_HALF_UP)), 10_000)
    parts = [f"{count:,}{unit}" for count, unit in ((upper, large), (lower, small)) if count]
    return f"{sign}{' '.join(parts)} 원"


def money(value: Number, currency: str, *, signed: bool = False) -> str:
    if currency == "KRW":
        return won(value, signed=signed)
    figure = number(value, 4 if 0 < abs(float(value)) < 1 and not signed else 2, signed=signed)
    return f"{figure}달러" if in_korean() else _prefixed("$", figure)


def _prefixed(symbol: str, figure: str) -> str:
    return f"{figure[0]}{symbol}{figure[1:]}" if figure[0] in ("+", MINUS) else symbol + figure


def percent(fraction: Number, places: int = 1, *, signed: bool = False) -> str:
    return number(Decimal(str(fraction)) * 100, places, signed=signed) + "%"


def shares(quantity: Number) -> str:
    figure = number(quantity, 6).rstrip("0").rstrip(".")
    if in_korean():
        return f"{figure}주"
    return f"{figure} share" if figure == "1" else f"{figure} shares"


def day(value: date) -> str:
    if in_korean():
        return f"{value.month}월 {value.day}일({'월화수목금토일'[value.weekday()]})"
    return f"{value:%a, %b} {value.day}"


def moment(value: datetime) -> str:
    """A time in Seoul, where the investor is."""
    local = value.astimezone(SEOUL)
    return f"{day(local)} {local:%H:%M}"
