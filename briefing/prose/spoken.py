"""Figures and times as a broadcaster says them: rounded, with no sign and no abbreviation."""

from datetime import date, datetime
from decimal import ROUND_HALF_UP, Context, Decimal

from foundation.words import in_korean, number

_WEEKDAYS = "월화수목금토일"
_COUNTERS = {"people": "명", "cases": "건", "homes": "채", "dollars": "달러", "barrels": "배럴"}
_ENGLISH_COUNTERS = {"dollars": "dollars", "barrels": "barrels"}
_KOREAN_SCALES = (("조", 10**12), ("억", 10**8), ("만", 10**4))
_ENGLISH_SCALES = (("trillion", 10**12), ("billion", 10**9), ("million", 10**6))


def size(percent: float) -> str:
    """How far something moved, whichever way."""
    return f"{_trimmed(abs(percent), 1)}%"


def points(difference: float) -> str:
    return _trimmed(abs(difference), 2) + ("%" if in_korean() else "")


def rate(percent: float) -> str:
    return f"{_trimmed(percent, 2)}%"


def level(value: float) -> str:
    return number(value)


def dollars(value: float) -> str:
    if in_korean():
        return f"{_trimmed(value, 0 if value >= 100 else 1 if value >= 10 else 2)}달러"
    return f"${number(value, 0 if value >= 50 else 2)}"


def won(value: float) -> str:
    return number(abs(value)) + ("원" if in_korean() else " won")


def amount(value: Decimal) -> str:
    """A sum of won, to three digits and with no sign: 123만 원, or 1.23 million won."""
    rounded = Context(prec=3, rounding=ROUND_HALF_UP).create_decimal(round(abs(value)))
    if not in_korean():
        return f"{_in_millions(rounded)} won"
    return f"{_in_myriads(int(rounded))} 원" if rounded >= 10_000 else won(float(rounded))


def reading(value: Decimal, unit: str) -> str:
    """A release's figure: 214K claims is 21만 4천 건, or 214,000."""
    if unit == "percent":
        figure = f"{abs(value):f}%"
    elif abs(value) < 1000:
        figure = f"{abs(value):f}" + (_COUNTERS.get(unit, "") if in_korean() else "")
    elif in_korean():
        figure = f"{_in_myriads(int(abs(value)))} {_COUNTERS.get(unit, '')}".strip()
    else:
        figure = f"{_in_millions(abs(value))} {_ENGLISH_COUNTERS.get(unit, '')}".strip()
    return figure if value >= 0 else f"{'마이너스' if in_korean() else 'minus'} {figure}"


def _in_myriads(value: int) -> str:
    parts = []
    for name, scale in (*_KOREAN_SCALES, ("", 1)):
        count, value = divmod(value, scale)
        if count:
            parts.append(f"{count // 1000}천{name}" if count % 1000 == 0 else f"{count:,}{name}")
    return " ".join(parts)


def _in_millions(value: Decimal) -> str:
    for name, scale in _ENGLISH_SCALES:
        if value >= scale:
            return f"{_trimmed(value / scale, 3)} {name}"
    return number(value)


def _trimmed(value: float | Decimal, places: int) -> str:
    figure = number(value, places)
    return figure.rstrip("0").rstrip(".") if places else figure


def day(value: date, *, weekday: bool = True) -> str:
    if in_korean():
        return f"{value.month}월 {value.day}일" + (f" {_WEEKDAYS[value.weekday()]}요일" if weekday else "")
    return (f"{value:%A}, " if weekday else "") + f"{value:%B} {value.day}"


def full_day(value: date) -> str:
    return f"{value.year}년 {day(value)}" if in_korean() else f"{day(value)}, {value.year}"


def time(at: datetime) -> str:
    hour = at.hour % 12 or 12
    if not in_korean():
        return f"{hour}{f':{at:%M}' if at.minute else ''} {'AM' if at.hour < 12 else 'PM'}"
    parts_of_day = ((6, "새벽"), (12, "오전"), (13, "낮"), (18, "오후"), (21, "저녁"), (24, "밤"))
    part = next(name for ends, name in parts_of_day if at.hour < ends)
    # "밤 12시" leaves a listener unsure of the date.
    return f"{part} {hour if at.hour else 0}시" + (f" {at.minute}분" if at.minute else "")


def moment(at: datetime, *, after: datetime | None = None) -> str:
    """A day and time, leaving out what `after`, said just before it, has already told."""
    if after is None:
        return f"{day(at)} {time(at)}" if in_korean() else f"{day(at)} at {time(at)}"
    if at.date() == after.date():
        return f"같은 날 {time(at)}" if in_korean() else f"{time(at)} the same day"
    return f"{_WEEKDAYS[at.weekday()]}요일 {time(at)}" if in_korean() else f"{time(at)} on {at:%A}"
