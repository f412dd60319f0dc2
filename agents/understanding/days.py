"""Days other than today, named by date, by weekday or from today."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date, timedelta

from agents.understanding.cues import words
from foundation.words import SEOUL
from market import clock

_MONTHS = words("january february march april may june july august september october november december")
_WEEKDAYS = words("monday tuesday wednesday thursday friday saturday sunday")
_OFFSETS = {"그저께": -2, "그제": -2, "어제": -1, "yesterday": -1, "내일": 1, "tomorrow": 1, "모레": 2}
_FEASTS = {
    "크리스마스 ?이브|christmas eve": (12, 24),
    "크리스마스|성탄절|christmas(?: day)?": (12, 25),
    "new year'?s eve": (12, 31),
    "새해 ?첫날|신정|new year'?s(?: day)?": (1, 1),
}
_MONTH = "|".join(f"{name[:3]}(?:{name[3:]})?" for name in _MONTHS)
_ORDINAL = r"\d{1,2}(?:st|nd|rd|th)?"
_DAY = re.compile(
    r"(?<![a-z\d])(?:"
    r"(?P<digits>20\d\d[-./]\d\d?[-./]\d\d?|20[12]\d[01]\d[0-3]\d(?! ?[원주w])"
    r"|(?:20\d\d년 ?)?\d\d?월 ?\d\d?일"
    r"|(?![1-9]/(?:[2-9]|10)(?!\d))\d\d?/\d\d?)"
    rf"|(?P<spelled>(?:{_MONTH}) {_ORDINAL}|{_ORDINAL} (?:of )?(?:{_MONTH}))(?:,? (?P<year>20\d\d))?"
    "|(?P<week>(?:다음|지난|저번|이번) ?주? ?|next |last |this )?(?P<weekday>[월화수목금토일](?:요일|욜)"
    f"|{'|'.join(_WEEKDAYS)})"
    rf"|(?P<offset>{'|'.join(_OFFSETS)})|(?P<feast>{'|'.join(_FEASTS)})"
    r")(?![a-z\d])",
    re.ASCII,
)


def today() -> date:
    return clock.now().astimezone(SEOUL).date()


@dataclass(frozen=True)
class Day:
    match: re.Match[str]

    def resolve(self, today: date, *, past: bool) -> date | None:
        """The day meant, looking back or ahead where the words leave that open. None if it is no date."""
        if word := self.match["offset"]:
            return today + timedelta(_OFFSETS[word])
        if self.match["weekday"]:
            return self._weekday(today, past)
        *named_year, month, day = self._parts()
        dates = []
        for year in named_year or range(today.year - 1, today.year + 2):
            try:
                dates.append(date(year, month, day))
            except ValueError:
                continue
        if past and not named_year:
            dates = [each for each in dates if each <= today]
        # A date a few days back is more likely meant than the same date next year.
        return min(dates, key=lambda each: abs(each - today - timedelta(0 if past else 120)), default=None)

    def _weekday(self, today: date, past: bool) -> date:
        word, week = self.match["weekday"], (self.match["week"] or "").strip()
        weekday = _WEEKDAYS.index(word) if word in _WEEKDAYS else "월화수목금토일".index(word[0])
        ahead = weekday - today.weekday()
        if week.endswith("주"):
            return today + timedelta(ahead + {"다음": 7, "이번": 0}.get(week[:2], -7))
        if week in ("last", "지난", "저번"):
            return today - timedelta(-ahead % 7 or 7)
        if week in ("next", "다음"):
            return today + timedelta(ahead % 7 or 7)
        return today + timedelta(-(-ahead % 7) if past else ahead % 7)

    def _parts(self) -> list[int]:
        if feast := self.match["feast"]:
            return next(list(parts) for pattern, parts in _FEASTS.items() if re.fullmatch(pattern, feast))
        if spelled := self.match["spelled"]:
            month = next(number for number, name in enumerate(_MONTHS, 1) if name[:3] in spelled)
            year = [int(self.match["year"])] if self.match["year"] else []
            return [*year, month, int(re.sub(r"\D", "", spelled))]
        digits = self.match["digits"]
        parts = [digits[:4], digits[4:6], digits[6:]] if digits.isdigit() else re.findall(r"\d+", digits)
        return [int(part) for part in parts]


def find(text: str) -> Iterator[tuple[int, int, Day]]:
    return ((match.start(), match.end(), Day(match)) for match in _DAY.finditer(text))
