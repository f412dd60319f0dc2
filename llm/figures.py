"""Finds every figure in a Korean or English text: amounts, periods, dates and times."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from decimal import Decimal
from typing import Literal

from foundation import numerals
from llm.direction import UNSTATED, Direction, direction_of

# Units that place a statement in time. A `date` is month * 100 + day; a `time` is minutes since midnight,
# and a `clock` is one that does not say which half of the day.
CALENDAR_UNITS = {"days", "weeks", "months", "years", "year", "quarter", "month", "date", "time", "clock"}


@dataclass(frozen=True)
class Figure:
    start: int
    end: int
    value: Decimal
    # A fact's unit, a calendar unit, `number` where none is written, or `name` for what can only be
    # quoted: HBM4, 수십 퍼센트.
    unit: str
    step: Decimal = Decimal(1)
    direction: Direction = UNSTATED
    has_sign: bool = False
    hedge: Literal["", "about", "over"] = ""


_UNITS = {
    "points": r"%\s?(?:p(?![a-z])|포인트|points?)|퍼센트\s?포인트|percentage[\s-]points?|pp\b",
    "basis_points": r"bps?\b|basis[\s-]points?",
    "percent": r"%|퍼센트|프로(?![그젝세모필])|per\s?cent\b",
    "KRW": r"원|won\b|krw\b",
    "USD": r"달러|dollars?\b|usd\b",
    "foreign": r"엔(?![비화터진])|유로|위안|yen\b|euros?\b|yuan\b",
    "ratio": r"배(?![당럴경터])|times\b|x\b|×|fold\b",
    "weeks": r"주일|주(?=간|\s?(?:동안|연속|최[고저]|신[고저]가|[고저]점))|weeks?\b",
    "shares": r"주(?![가식요주])|shares?\b",
    "days": r"거래일|영업일|일|(?:trading\s|straight\s)?(?:days?|sessions?)\b",
    "months": r"개월|달(?!러)|months?\b",
    "years": r"년|years?\b",
    "count": r"개|건|종목|곳|명",
    "number": r"포인트|점|points?\b",
}
_UNIT = re.compile(
    r"여?[\s-]?(?:" + "|".join(f"(?P<{unit}>{pattern})" for unit, pattern in _UNITS.items()) + ")",
    re.I | re.ASCII,
)
_CURRENCIES = {"₩": "KRW", "KRW": "KRW", "$": "USD", "US$": "USD", "USD": "USD"}
_MONTHS = ["Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec"]
_MONTH = (
    r"\b(?:Jan(?:uary)?|Feb(?:ruary)?|Mar(?:ch)?|Apr(?:il)?|May|June?|July?|Aug(?:ust)?|Sep(?:t|tember)?|"
    r"Oct(?:ober)?|Nov(?:ember)?|Dec(?:ember)?)\b"
)
_ORDINALS = ["first", "second", "third", "fourth"]
_IDIOMS = {
    **{word: (days, "days") for days, word in enumerate(["이틀", "사흘", "나흘", "닷새", "엿새"], start=2)},
    **{"열흘": (10, "days"), "보름": (15, "days"), "반토막": (0.5, "ratio"), "halved": (0.5, "ratio")},
    **{"절반": (0.5, "ratio"), "twice": (2, "ratio")},
    **{"doubled": (2, "ratio"), "tripled": (3, "ratio"), "quadrupled": (4, "ratio")},
}
_DIGITS = r"(?:\d{1,3}(?:,\d{3})+(?!\d)|\d+)(?:\.\d+)?|(?<![\w.])\.\d+"
_KOREAN_SCALE = r"(?:[십백천]?(?:만(?!큼|기|에\s)|억|조(?!정))|[십백천])"
_ENGLISH_SCALE = r"(?i:\s?(?:thousand|million|billion|trillion)|(?:mn|bn|tn|[kmbt]))(?![A-Za-z])"
# A later part belongs to the same number only if it is scaled too, adjoins it, or ends in a unit of money.
_IN_DIGITS = (
    rf"(?:{_DIGITS})(?:{_KOREAN_SCALE}(?:\s?(?:{_DIGITS}){_KOREAN_SCALE})*"
    rf"(?:(?:{_DIGITS})|\s(?:{_DIGITS})(?=\s?(?:원|달러|주)))?|{_ENGLISH_SCALE})?"
)
_SINO_DIGIT = r"(?:[영일삼사오육칠팔구]|이(?![에고며다었라지]))"
_SINO_KOREAN = (
    rf"(?<![가-힣\d])(?:{_SINO_DIGIT}|[십백천]|[만억조](?:\s(?={_SINO_DIGIT}?[십백천]))?)+"
    rf"(?:\s?점\s?{_SINO_DIGIT}+)?"
)
_IN_ENGLISH = rf"(?i:\b(?:{numerals.ENGLISH}(?:\strillion)?(?:\spoint\s{numerals.ENGLISH})?|half\sa\b))"
_LAST_PLACE = re.compile(r"(?:\.(?P<decimals>\d+))?(?P<scale>[십백천만억조]+|\s?[a-z]+)?$")
_KINDS = {
    "known": r"(?i:S&P\s?500|(?:nasdaq|나스닥)[\s-]?100|(?:russell|러셀)\s?2000|(?:kospi|코스피)\s?200)"
    r"(?![\d%]|[,.]\d)|2차\s?전지|3대\s?지수",
    "iso": r"(?:19|20)\d\d(?:[-./]\d\d[-./]\d\d|(?:0[1-9]|1[0-2])[0-3]\d)(?![\d원])T?",
    "date": rf"\d\d?월\s?\d\d?일|{_MONTH}\.?\s\d\d?(?:st|nd|rd|th)?(?![\d%]|[,.]\d)|\d\d?\s{_MONTH}",
    "month": rf"\d\d?월|(?!May){_MONTH}",
    "time": r"(?:(?:오전|오후|새벽|아침|낮|저녁|밤)\s?)?(?:\d\d?시(?!간)(?:\s?\d\d?분|\s?반(?!도))?|"
    r"\d\d?:\d\d(?::[\d.]+(?:[+-]\d\d:\d\d)?)?(?i:\s?[ap]\.?m\b)?)|\d\d?(?i:\s?[ap]\.?m\b)",
    "quarter": rf"[1-4]\s?분기|Q[1-4](?!\d)|[1-4]Q|(?i:(?:{'|'.join(_ORDINALS)})[\s-]quarter)",
    "idiom": "|".join(_IDIOMS),
    "amount": r"(?P<sign>[+−▲▼]|(?<![\w%)])[-–])?"
    r"(?P<currency>₩|(?:US)?\$|(?:KRW|USD)\s?)?(?P<late_sign>[-−])?"
    rf"(?:(?P<digits>{_IN_DIGITS})|(?P<native>(?<![가-힣]){numerals.NATIVE})|"
    rf"(?P<sino>{_SINO_KOREAN})|(?P<english>{_IN_ENGLISH}))",
    "vague": r"(?<![가-힣])수[십백천]?[십백천만억조]\s?(?:퍼센트|%|원|달러|배)|갑절|[두세]\s?자릿수|"
    r"[삼사오십]분의\s?[일이삼]|"
    r"\b(?:(?:a|one|two)[ -](?:third|fifth|tenth)s? of|(?:double|triple)[ -]digits?)\b",
    "name": r"[A-Za-z]+\d+(?![\d%배원]|[,.]\d)[A-Za-z\d]*",
}
_FIGURE = re.compile("|".join(f"(?P<{kind}>{pattern})" for kind, pattern in _KINDS.items()))
_ABOUT = re.compile(r"(?:약|대략|about|around|roughly|nearly|almost|some|approximately|near)\s?$", re.I)
_ABOUT_AFTER = re.compile(r"\s?(?:가량|정도|쯤|안팎|가까이|선|수준|부근|근처)")
_OVER = re.compile(r"\b(?:over|more than)\s$", re.I)
_OVER_AFTER = re.compile(r"대(?![비로])|\s?(?:넘게|이상)|[이가]\s넘")
_ENDS_WORD = re.compile(r"(?![가-힣])|[이가은는을를의에으로과와도만대선씩나예입였어까보부간째]")


def figures_in(text: str) -> list[Figure]:
    found: list[Figure] = []
    position = 0
    while match := _FIGURE.search(text, position):
        figures = list(_amount(match) if match.lastgroup == "amount" else _term(match))
        found += figures
        position = max([match.end(), *(figure.end for figure in figures)])
    return found


def _term(match: re.Match[str]) -> Iterator[Figure]:
    written, kind = match[0], match.lastgroup
    numbers = [int(digits) for digits in re.findall(r"\d+", written)]
    month = next((index for index, name in enumerate(_MONTHS, start=1) if name in written), None)
    readings: list[tuple[float, str]] = []
    if kind == "iso":
        stamp = int(re.sub(r"\D", "", written))
        readings = [(stamp // 10_000, "year"), (stamp % 10_000, "date")]
    elif kind == "date":
        readings = [((month or numbers[0]) * 100 + numbers[-1], "date")]
    elif kind == "month":
        readings = [(month or numbers[0], "month")]
    elif kind == "quarter":
        readings = [(numbers[0] if numbers else _ORDINALS.index(written[:-8].lower()) + 1, "quarter")]
    elif kind == "time":
        readings = [_time(written, numbers)]
    elif kind == "idiom":
        readings = [_IDIOMS[written]]
    elif kind in ("name", "vague"):
        readings = [(0, "name")]
    for value, unit in readings:
        yield Figure(match.start(), match.end(), Decimal(str(value)), unit, Decimal("0.1"))


def _time(written: str, numbers: list[int]) -> tuple[int, str]:
    hour, minute = numbers[0], numbers[1] if len(numbers) > 1 else 30 * ("반" in written)
    if re.search(r"오후|저녁|[pP]", written) or ("밤" in written and 6 <= hour < 12):
        return (hour % 12 + 12) * 60 + minute, "time"
    if re.search(r"오전|새벽|아침|밤|[aA]", written):
        return hour % 12 * 60 + minute, "time"
    return hour * 60 + minute, "time" if hour > 12 or written.startswith("0") else "clock"


def _amount(match: re.Match[str]) -> Iterator[Figure]:
    text = match.string
    suffix = _UNIT.match(text, match.end())
    unit = _CURRENCIES.get((match["currency"] or "").strip()) or (suffix and suffix.lastgroup) or ""
    start, end = match.start(), suffix.end() if suffix and suffix.lastgroup == unit else match.end()
    written = (match["digits"] or match["native"] or match["sino"] or match["english"]).lower().strip()
    if (read := _read(written)) is None:
        if match["digits"] or match["english"]:
            yield Figure(start, end, Decimal(0), "name")
        return
    value, step = read
    if not match["digits"] and not _is_spelled_figure(match, value, unit, end):
        return
    if unit == "basis_points":
        value, step, unit = value / 100, step / 100, "points"
    elif unit == "years" and 1900 <= value <= 2100:
        unit = "year"
    sign = match["sign"] or match["late_sign"]
    direction = direction_of(text, start, end)
    if sign:
        direction = Direction(1 if sign in "+▲" else -1)
    yield Figure(start, end, value, unit or "number", step, direction, bool(sign), _hedge(text, start, end))


def _read(written: str) -> tuple[Decimal, Decimal] | None:
    """A numeral's value, and the worth of its last digit: 1억 2,340만 is exact to 10,000."""
    whole, *fraction = re.split(r"\s?점\s?|\spoint\s", re.sub(r"^\.", "0.", written).replace("영", "0"))
    # In an order 28만5 may mean 285,000, but a last digit that is set apart is only itself.
    if set_apart := re.fullmatch(r"(.+[만억조])\s(\d)", whole):
        value = numerals.parse(set_apart[1])
        return None if value is None else (value + int(set_apart[2]), Decimal(1))
    if (value := numerals.parse(whole)) is None:
        return None
    if fraction:
        spoken = fraction[0].split() if fraction[0].isascii() else fraction[0]
        decimals = "".join(str(numerals.parse(digit) or 0) for digit in spoken)
        step = Decimal(1).scaleb(-len(decimals))
        return value + int(decimals) * step, step
    last = _LAST_PLACE.search(whole)
    assert last
    scale = numerals.parse(f"1{last['scale']}") if last["scale"] else None
    return value, (scale or Decimal(1)).scaleb(-len(last["decimals"] or ""))


def _is_spelled_figure(match: re.Match[str], value: Decimal, unit: str, end: int) -> bool:
    """Number words are everyday words too: "one reason", 사원, 이천 공장, 구조 원인."""
    if match["english"]:
        return value > 10 or (bool(unit) and (value != 1 or unit not in CALENDAR_UNITS | {"number"}))
    if not _ENDS_WORD.match(match.string, end):
        return False
    if match["native"]:
        return value > 1 and unit not in ("", "KRW", "USD", "number")
    word = match["sino"]
    if unit in ("percent", "points") or re.search(r"[이삼사오육칠팔구]십|점.", word):
        return True
    if not re.search("[십백천만억조]", word):
        return False
    return unit in ("KRW", "USD", "shares", "ratio", "number") or len(word) > 2


def _hedge(text: str, start: int, end: int) -> Literal["", "about", "over"]:
    before = text[max(0, start - 16) : start]
    if _OVER.search(before) or _OVER_AFTER.match(text, end) or "여" in text[start:end]:
        return "over"
    return "about" if _ABOUT.search(before) or _ABOUT_AFTER.match(text, end) else ""
