"""Numbers as Korean and English write them: 112,400, 1억 2,340만, 4.5 trillion, 삼십, twenty-five."""

import re
from decimal import Decimal
from typing import NamedTuple

_SINO_DIGITS = {word: index for index, word in enumerate("영일이삼사오육칠팔구")}
_NATIVE = dict(
    zip(["한", "두", "세", "네", "다섯", "여섯", "일곱", "여덟", "아홉"], range(1, 10), strict=True)
)
_NATIVE_TENS = dict(
    zip(["열", "스물", "서른", "마흔", "쉰", "예순", "일흔", "여든", "아흔"], range(10, 100, 10), strict=True)
)
_ENGLISH_ONES = """zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen
    fifteen sixteen seventeen eighteen nineteen"""
_ENGLISH_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
_ENGLISH = {word: index for index, word in enumerate(_ENGLISH_ONES.split())} | dict(
    zip(_ENGLISH_TENS.split(), range(20, 100, 10), strict=True)
)
_WORDS = _SINO_DIGITS | _NATIVE | _NATIVE_TENS | _ENGLISH | {"스무": 20, "석": 3, "넉": 4}
# A small multiplier scales the digit before it; a large one scales the whole group before it.
_SMALL = {"십": 10, "백": 100, "천": 1000, "hundred": 100}
_LARGE = {
    **dict.fromkeys(["thousand", "k"], 10**3),
    "만": 10**4,
    **dict.fromkeys(["million", "mn", "m"], 10**6),
    "억": 10**8,
    **dict.fromkeys(["billion", "bn", "b"], 10**9),
    **dict.fromkeys(["조", "trillion", "tn", "t"], 10**12),
}


def _any_of(words: dict[str, int]) -> str:
    return "|".join(sorted(words, key=len, reverse=True))


_DIGITS = r"(?:\d{1,3}(?:,\d{3})+(?!\d)|\d+)(?:\.\d+)?|(?<![\w.])\.\d+"
_KOREAN_SCALE = r"(?:[십백천]?(?:만(?!큼|기|에\s)|억|조(?!정))|[십백천])"
_ENGLISH_SCALE = r"(?i:\s?(?:thousand|million|billion|trillion)|(?:mn|bn|tn|[kmbt]))(?![A-Za-z])"
# A later part belongs to the same number only if it is scaled too, adjoins it, or ends in a unit of money.
IN_DIGITS = (
    rf"(?:{_DIGITS})(?:{_KOREAN_SCALE}(?:\s?(?:{_DIGITS}){_KOREAN_SCALE})*"
    rf"(?:(?:{_DIGITS})|\s(?:{_DIGITS})(?=\s?(?:원|달러|주)))?|{_ENGLISH_SCALE})?"
)
_SINO_DIGIT = r"(?:[영일삼사오육칠팔구]|이(?![에고며다었라지]))"
SINO_KOREAN = (
    rf"(?<![가-힣\d])(?:{_SINO_DIGIT}|[십백천]|[만억조](?:\s(?={_SINO_DIGIT}?[십백천]))?)+"
    rf"(?:\s?점\s?{_SINO_DIGIT}+)?"
)
NATIVE_KOREAN = (
    rf"(?<![가-힣])(?:(?:{_any_of(_NATIVE_TENS)})(?:{_any_of(_NATIVE)})?|{_any_of(_NATIVE)}|스무|석|넉)"
)
_ENGLISH_WORD = rf"(?:{_any_of(_ENGLISH)})\b"
_ENGLISH_MULTIPLIER = r"(?:hundred|thousand|million|billion|trillion)\b"
IN_ENGLISH = (
    rf"(?i:\b(?:{_ENGLISH_WORD}|a\s{_ENGLISH_MULTIPLIER})"
    rf"(?:[\s-](?:{_ENGLISH_WORD}|{_ENGLISH_MULTIPLIER}|point\s{_ENGLISH_WORD})"
    rf"|(?<=[dn])\sand\s{_ENGLISH_WORD})*(?:\sand\sa\shalf)?|\bhalf\s(?:of\s)?a\b)"
)
_TOKEN = re.compile(rf"{_DIGITS}|[a-z]+|{_any_of(_WORDS)}|[십백천만억조점]")


class Numeral(NamedTuple):
    value: Decimal
    # The worth of the last digit written: 1억 2,340만 is exact to 10,000.
    step: Decimal


def read(written: str) -> Numeral:
    total = group = pending = Decimal(0)
    step = Decimal(1)
    after_point = False
    for token in _TOKEN.findall(written.lower()):
        if token in ("점", "point"):
            after_point = True
        elif token == "half":
            pending, step = pending + Decimal("0.5"), Decimal("0.1")
        elif token in _WORDS:
            step = step / 10 if after_point else Decimal(1)
            pending += _WORDS[token] * step
        elif token in _SMALL:
            group, pending, step = group + (pending or 1) * _SMALL[token], Decimal(0), step * _SMALL[token]
        elif token in _LARGE:
            total += (group + pending or 1) * _LARGE[token]
            group, pending, step, after_point = Decimal(0), Decimal(0), step * _LARGE[token], False
        elif not token.isalpha():
            pending = Decimal(token.replace(",", ""))
            step = Decimal(1).scaleb(-len(token.partition(".")[2]))
    return Numeral(total + group + pending, step)
