"""The names of the two markets' holidays. Which days are closed is `market.sessions`'s to say."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from datetime import date, timedelta
from functools import cache

from dateutil.easter import easter
from korean_lunar_calendar import KoreanLunarCalendar

from foundation.words import in_korean

MONDAY, THURSDAY = 0, 3
# A holiday that falls on a weekend, or on another, is made up within these days of it.
MADE_UP = {"KRX": range(1, 5), "US": (-1, 1)}

Days = Callable[[int], list[date]]


@dataclass(frozen=True)
class Holiday:
    exchanges: tuple[str, ...]
    korean: str
    english: str
    # A pattern for what else people call it.
    words: str
    days: Days

    @property
    def label(self) -> str:
        return self.korean if in_korean() else self.english


def _fixed(month: int, day: int) -> Days:
    return lambda year: [date(year, month, day)]


@cache
def _solar(year: int, month: int, day: int) -> date | None:
    lunar = KoreanLunarCalendar()
    return date.fromisoformat(lunar.SolarIsoFormat()) if lunar.setLunarDate(year, month, day, False) else None


def _lunar(month: int, day: int, around: int = 0) -> Days:
    def days(year: int) -> list[date]:
        middle = _solar(year, month, day)
        return [middle + timedelta(offset) for offset in range(-around, around + 1)] if middle else []

    return days


def _first(weekday: int, month: int, from_day: int) -> Days:
    """The first such weekday on or after that day of the month."""
    return lambda year: [(start := date(year, month, from_day)) + timedelta((weekday - start.weekday()) % 7)]


def _good_friday(year: int) -> list[date]:
    return [easter(year) - timedelta(days=2)]


def _last_weekday(year: int) -> list[date]:
    last = date(year, 12, 31)
    return [last - timedelta(max(last.weekday() - 4, 0))]


_KRX, _US, _BOTH = ("KRX",), ("US",), ("KRX", "US")
HOLIDAYS = (
    Holiday(
        _KRX,
        "설날",
        "Seollal",
        r"구정|설\s?연휴|(?<![가-힣])설(?:에|때|\s|$)|lunar new year",
        _lunar(1, 1, 1),
    ),
    Holiday(_BOTH, "새해 첫날", "New Year's Day", r"신정|new year'?s day", _fixed(1, 1)),
    Holiday(_KRX, "삼일절", "Independence Movement Day", r"3[.·]1절", _fixed(3, 1)),
    Holiday(_KRX, "근로자의 날", "Workers' Day", r"근로자의?\s?날|(?<!미국 )노동절", _fixed(5, 1)),
    Holiday(_KRX, "어린이날", "Children's Day", r"어린이\s날", _fixed(5, 5)),
    Holiday(_KRX, "부처님 오신 날", "Buddha's Birthday", r"부처님|석가\s?탄신|석탄일", _lunar(4, 8)),
    Holiday(_KRX, "현충일", "Korea's Memorial Day", r"현충일", _fixed(6, 6)),
    Holiday(_KRX, "제헌절", "Constitution Day", r"제헌절", _fixed(7, 17)),
    Holiday(_KRX, "광복절", "Liberation Day", r"광복절", _fixed(8, 15)),
    Holiday(_KRX, "추석", "Chuseok", r"한가위", _lunar(8, 15, 1)),
    Holiday(_KRX, "개천절", "Foundation Day", r"개천절", _fixed(10, 3)),
    Holiday(_KRX, "한글날", "Hangul Day", r"한글날", _fixed(10, 9)),
    Holiday(_BOTH, "성탄절", "Christmas", r"크리스마스|x-?mas", _fixed(12, 25)),
    Holiday(_KRX, "연말 휴장일", "the year-end closing", r"연말\s?휴장", _last_weekday),
    Holiday(
        _US,
        "마틴 루서 킹의 날",
        "Martin Luther King Jr. Day",
        r"마틴\s?루[서터]|martin luther|\bmlk\b",
        _first(MONDAY, 1, 15),
    ),
    Holiday(_US, "대통령의 날", "Presidents' Day", r"president'?s'? day", _first(MONDAY, 2, 15)),
    Holiday(_US, "성금요일", "Good Friday", r"부활절|\beaster\b", _good_friday),
    Holiday(_US, "메모리얼 데이", "Memorial Day", r"메모리얼", _first(MONDAY, 5, 25)),
    Holiday(_US, "준틴스", "Juneteenth", r"노예\s?해방", _fixed(6, 19)),
    Holiday(_US, "미국 독립기념일", "Independence Day", r"독립\s?기념일|fourth of july", _fixed(7, 4)),
    Holiday(_US, "미국 노동절", "Labor Day", r"labour day", _first(MONDAY, 9, 1)),
    Holiday(_US, "추수감사절", "Thanksgiving", r"땡스기빙", _first(THURSDAY, 11, 22)),
)


def named_in(text: str) -> Holiday | None:
    patterns = (
        (each, f"{re.escape(each.korean)}|{re.escape(each.english)}|{each.words}") for each in HOLIDAYS
    )
    return next((each for each, pattern in patterns if re.search(pattern, text, re.I)), None)


def of_closed_day(exchange: str, day: date) -> Holiday | None:
    """None for a closing with no yearly name, such as an election."""
    own = [each for each in HOLIDAYS if exchange in each.exchanges]
    nearby = (day - timedelta(offset) for offset in (0, *MADE_UP[exchange]))
    return next((each for near in nearby for each in own if near in each.days(near.year)), None)
