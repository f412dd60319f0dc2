"""Numbers as they are written in Korean and English: 28만3천, 열두, 1.5억, twenty-five, 3 million."""

import re
from decimal import Decimal

DIGITS = r"(?:\d[\d,]{0,19}\d|\d)(?:\.\d{1,8})?"
_WELL_GROUPED = re.compile(r"(?:\d+|[1-9]\d{0,2}(?:,\d{3})+)(?:\.\d+)?", re.ASCII)

_SINO = {syllable: value for value, syllable in enumerate("일이삼사오육칠팔구", 1)}
_SMALL_SCALES = {"십": 10, "백": 100, "천": 1000}
_LARGE_SCALES = {"만": 10**4, "억": 10**8, "조": 10**12}
SINO_DIGIT = f"[{''.join(_SINO)}]"
SINO_SCALE = f"[{''.join(_SMALL_SCALES | _LARGE_SCALES)}]"

_NATIVE_ONES = {
    "한": 1,
    "두": 2,
    "세": 3,
    "석": 3,
    "네": 4,
    "다섯": 5,
    "여섯": 6,
    "일곱": 7,
    "여덟": 8,
    "아홉": 9,
}
_NATIVE_TEN_WORDS = "열 스물 서른 마흔 쉰 예순 일흔 여든 아흔"
_NATIVE_TENS = {"스무": 20} | {word: 10 * tens for tens, word in enumerate(_NATIVE_TEN_WORDS.split(), 1)}
_ONES, _TENS = "|".join(_NATIVE_ONES), "|".join(_NATIVE_TENS)
NATIVE = f"(?:(?:{_TENS})(?: ?(?:{_ONES}))?|{_ONES})"

_ENGLISH_ONE_WORDS = """zero one two three four five six seven eight nine ten eleven twelve thirteen
    fourteen fifteen sixteen seventeen eighteen nineteen"""
_ENGLISH_TEN_WORDS = "twenty thirty forty fifty sixty seventy eighty ninety"
_ENGLISH_ONES = {word: value for value, word in enumerate(_ENGLISH_ONE_WORDS.split())}
_ENGLISH_TENS = {word: 10 * tens for tens, word in enumerate(_ENGLISH_TEN_WORDS.split(), 2)}
_ENGLISH_SCALES = {
    "k": 10**3,
    "thousand": 10**3,
    "m": 10**6,
    "mil": 10**6,
    "million": 10**6,
    "mn": 10**6,
    **dict.fromkeys(["b", "bn", "billion"], 10**9),
    **dict.fromkeys(["t", "tn", "trillion"], 10**12),
}
_ENGLISH_MULTIPLES = {"dozen": 12, "hundred": 100}
_SPELLED = f"(?:{'|'.join(_ENGLISH_ONES | _ENGLISH_TENS)})(?![a-z])"
_SCALE = "(?:dozen|hundred|thousand|million|mil|billion)(?![a-z])"
ENGLISH = (
    rf"(?:{DIGITS}[km](?![a-z])|(?:{_SPELLED}|(?:{DIGITS}|half a|a) ?{_SCALE})"
    rf"(?:[ -](?:{_SPELLED}|{_SCALE})|(?<=hundred) and {_SPELLED}){{0,8}})"
)


def parse(text: str) -> Decimal | None:
    """The value of one numeral, or None where it is malformed or could be read in two ways."""
    if re.search("[a-z]", text):
        return _english(text)
    if re.fullmatch(NATIVE, text):
        natives = _NATIVE_ONES | _NATIVE_TENS
        return Decimal(sum(natives[word] for word in re.findall(f"{_TENS}|{_ONES}", text)))
    return _sino_korean(text.replace(" ", ""))


def _digits(text: str) -> Decimal | None:
    return Decimal(text.replace(",", "")) if _WELL_GROUPED.fullmatch(text) else None


def _sino_korean(text: str) -> Decimal | None:
    total, last_scale = Decimal(0), None
    *groups, rest = re.split("([만억조])", text)
    for group, unit in zip(groups[::2], groups[1::2], strict=True):
        scale = _LARGE_SCALES[unit]
        count = _below_myriad(group) if group or last_scale else Decimal(1)
        if count is None or (last_scale and count * scale >= last_scale):
            return None
        total, last_scale = total + count * scale, scale
    if not rest:
        return total if last_scale else None
    tail = _below_myriad(rest)
    if tail is None or last_scale is None:
        return tail
    if last_scale == 10**8 and rest[-1] in "천백":
        return total + tail * 10**4  # 1억 5천 is how people say 1억 5천만.
    # 28만5 may be 285,000 as easily as 280,005.
    return total + tail if 10 <= tail < last_scale else None


def _below_myriad(text: str) -> Decimal | None:
    total, last_scale = Decimal(0), None
    *groups, rest = re.split("([십백천])", text)
    for group, unit in [*zip(groups[::2], groups[1::2], strict=True), (rest, "")]:
        if not group and not unit:
            break
        scale = _SMALL_SCALES.get(unit, 1)
        count = Decimal(_SINO.get(group, 1)) if group in _SINO or not group else _digits(group)
        if count is None or (last_scale and count * scale >= last_scale):
            return None
        total, last_scale = total + count * scale, scale
    return total if text else None


def _english(text: str) -> Decimal | None:
    total, current, room = Decimal(0), Decimal(0), 1000
    last_scale = None
    for word in re.findall(r"[\d,.]+|half a|[a-z]+", text):
        if word in _ENGLISH_MULTIPLES:
            if not 0 < current < 100:
                return None
            current, room = current * _ENGLISH_MULTIPLES[word], 100 if word == "hundred" else 0
        elif scale := _ENGLISH_SCALES.get(word):
            if not current or (last_scale and scale >= last_scale):
                return None
            total, current, room, last_scale = total + current * scale, Decimal(0), 1000, scale
        elif word[0].isdigit():
            if (value := _digits(word)) is None:
                return None
            current, room = value, 0
        elif word in ("a", "half a"):
            current, room = Decimal(1 if word == "a" else "0.5"), 0
        elif word != "and":
            count = (_ENGLISH_ONES | _ENGLISH_TENS).get(word)
            # "two fifty" and "five six" are not one number.
            if count is None or count >= room:
                return None
            current, room = current + count, 10 if word in _ENGLISH_TENS else 0
    return total + current
