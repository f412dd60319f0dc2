"""The stretches of time that a question names: 작년 3분기, 최근 석 달, since March, 2 years ago."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from datetime import date
from typing import Literal

from agents.understanding import days
from agents.understanding.cues import cue
from queries import periods
from queries.periods import DAY, Period, add_months

Kind = Literal[
    "today", "overnight", "lately", "ever", "day", "week", "month", "quarter", "year", "length", "since"
]


@dataclass(frozen=True)
class Timeframe:
    kind: Kind
    # "March" is the last one for a question that looks back, and the next for one that looks ahead.
    behind: Period
    ahead: Period
    span: tuple[int, int] = (0, 0)

    @property
    def years(self) -> float:
        return round(((self.behind.end - self.behind.start).days + 1) / 365.25 * 12) / 12


_COUNTS = {
    "반": 0.5, "한": 1, "일": 1, "두": 2, "이": 2, "세": 3, "석": 3, "삼": 3, "네": 4, "넉": 4, "다섯": 5,
    "오": 5, "여섯": 6, "육": 6, "십": 10, "a": 1, "one": 1, "two": 2, "couple of": 2, "three": 3,
    "few": 3, "four": 4, "five": 5, "six": 6, "seven": 7, "ten": 10, "twelve": 12, "fifteen": 15,
    "twenty": 20, "thirty": 30,
}  # fmt: skip
_DAYS_IN = {"일": 1, "d": 1, "주": 7, "w": 7}
_COUNTED_DAYS = {"이틀": 2, "사흘": 3, "나흘": 4, "닷새": 5, "며칠": 5, "열흘": 10, "보름": 15}
_MONTH_NAMES = "january february march april may june july august september october november december".split()  # noqa: SIM905
_MONTH = (
    "|".join(f"{name[:3]}(?:{name[3:]})?" for name in _MONTH_NAMES if name != "may")
    + "|(?:(?<=in )|(?<=since ))may"
)
_YEAR = (
    r"재작년|작년|지난 ?해|전년도|올해|금년|올(?= ?(?:한 ?해|들어|초|\d+ ?(?:월|분기)))|내년"
    r"|(?:this|last|next) year(?:'s)?"
    r"|(?<![\d,.$])20[0-4]\d(?:년도?|(?!,?\d| ?(?:원|만|주|달러|불|포|선|won|share|dollar|usd)))"
    r"|(?<![\d,.])2[1-7]년도?(?! ?(?:동안|간|뒤|후|전|안|째|이면|묻|넘|장기))"
)
_PART = (
    r"(?<![\d.])(?P<month>1[0-2]|[1-9]) ?월(?! ?\d+ ?일)|(?<![\d.])(?P<quarter>[1-4]) ?(?:분기|q(?![a-z]))"
    r"|q(?P<q>[1-4])"
    rf"|(?P<season>여름|가을|summer|autumn)|(?P<half>[상하])반기"
    rf"|(?<![a-z])(?P<name>{_MONTH})(?![a-z]| \d\d?(?!\d))"
)
_CALENDAR = re.compile(
    rf"(?:(?P<year>{_YEAR})(?:의| 한 ?해)? ?(?P<edge>초"
    rf"|말)? ?)?(?:(?:{_PART})(?: (?:of )?(?P<then>20[0-4]\d))?(?: ?한 ?달)?)?"
)
_LENGTH = re.compile(
    r"(?P<recent>최근 ?|지난 ?)?(?<![\d.,])(?:(?P<count>\d{1,3})|(?<![가-힣])(?P<word>반|한|일|두"
    r"|이(?=[주년])|세|석|삼|네|넉|다섯|오(?=년)|여섯|육|십)) ?"
    r"(?P<unit>년|개월|달(?!러)|주일|주(?= ?(?:간|동안|새|사이|전|째))|(?(recent)주|(?!))|(?<=\d)(?:거래)?일)"
    r"(?! ?(?:선|이평|이동|연속|물|에(?!서)|마다|평균선))"
    r"|(?<![a-z\d.$])(?:(?P<digits>\d{1,3})|(?P<english>a|one|two|couple of|three|few|four|five|six|seven|ten"
    r"|twelve|fifteen|twenty|thirty))"
    r"[ -]?(?:trading |more )?(?P<units>years?|yrs?|months?|mo|weeks?|days?"
    r"|(?<=\d)y)(?![a-z])(?![ -](?:moving|ma\b"
    r"|average|high|low|range|in a row|straight|running))"
)
_RATE = re.compile(r"(?:\d[km]?|won|dollars?|million|much|%|in|income|save|invest|put in|times) $")
_NAMED: dict[tuple[Kind, str], re.Pattern[str]] = {
    ("overnight", "today"): cue(
        "어젯밤|어제 밤|간밤|지난 밤|밤사이|밤새|(?:오늘 )?새벽", "last night|overnight"
    ),
    ("today", "today"): cue(
        "오늘|금일|하루 (?:만에|새|사이)", "today(?:'s)?|this (?:morning|afternoon)|tonight"
    ),
    ("week", "this_week"): cue("이번 주|금주|주간", "this week(?:'s)?|(?:on|for) the week"),
    ("week", "last_week"): cue("(?:지난|저번) 주", "(?<!the )last week(?:'s)?"),
    ("week", "next_week"): cue("(?:다음|담) 주|차주", "next week(?:'s)?|(?:coming week|week ahead)"),
    ("month", "this_month"): cue("이번 달|이달|(?<![가-힣])이 달", "this month(?:'s)?|mtd|month to date"),
    ("month", "last_month"): cue("(?:지난|저번) 달|전월", "(?<!the )last month(?:'s)?"),
    ("month", "next_month"): cue("(?:다음|담) 달", "next month"),
    ("quarter", "this_quarter"): cue("이번 분기", "this quarter"),
    ("quarter", "last_quarter"): cue("(?:지난|저번) 분기", "last quarter"),
    ("year", "ytd"): cue(
        "연초|새해 들어", "ytd|year[ -]to[ -]date|(?:start|beginning) of the year|since new year"
    ),
    ("length", "1w"): cue("", "(?:past|the last) week"),
    ("length", "1m"): cue("", "(?:past|the last) month"),
    ("length", "1y"): cue("", "(?:past|the last) year"),
    ("length", "10y"): cue("", "decade"),
    ("lately", "1m"): cue("요즘|요새|최근|근래", "lately|recently|these days"),
    ("ever", "30y"): cue(
        "지금까지|여태|이제까지|처음부터|시작(?:하고|부터|한 (?:이후|뒤))|누적|전체(?:적으)?로"
        "|산 (?:뒤|이후|다음)|전체 기간|통틀어",
        "all[ -]time(?! high| low)|overall|in total"
        "|since (?:i (?:started|began|opened|bought|got)|inception|the (?:start|beginning))|lifetime",
    ),
}
_SINCE_AFTER = re.compile(r" ?(?:초|말)?(?:에서)?(?:부터|이후|이래|대비)")
_SINCE_BEFORE = re.compile(r"(?:since|from|starting(?: in)?) (?:the (?:start|beginning) of |early )?$")
_UNTIL = re.compile(r" ?(?:부터|에서|~|-|to|through|until) ?")
# 52주 신고가 and 120일선 name a measure.
_NO_TIME = re.compile(r"52 ?주|52[ -]?w")


def find(text: str, today: date) -> list[Timeframe]:
    """In the order of the text."""
    found: list[Timeframe] = []
    finders: list[Callable[[str, date], Iterator[Timeframe]]] = [
        _overnight,
        _days,
        _calendar,
        _lengths,
        _named,
    ]
    for finder in finders:
        for each in finder(text, today):
            if not any(each.span[0] < other.span[1] and other.span[0] < each.span[1] for other in found):
                found.append(each)
    return list(_joined(sorted(found, key=lambda each: each.span), text, today))


def _joined(found: list[Timeframe], text: str, today: date) -> Iterator[Timeframe]:
    """With "since" running to today, and "from ... to ..." made one."""
    waiting = list(found)
    while waiting:
        each = waiting.pop(0)
        start, end = each.span
        if (
            waiting
            and _UNTIL.fullmatch(text, end, waiting[0].span[0])
            and each.behind.start <= waiting[0].behind.end
        ):
            last = waiting.pop(0)
            ahead = Period(min(each.ahead.start, last.ahead.start), last.ahead.end)
            yield Timeframe("since", Period(each.behind.start, last.behind.end), ahead, (start, last.span[1]))
        elif (after := _SINCE_AFTER.match(text, end)) or _SINCE_BEFORE.search(
            text, max(0, start - 30), start
        ):
            whole = Period(min(each.behind.start, today), today)
            kind = each.kind if each.kind in ("ever", "length") else "since"
            yield replace(each, kind=kind, behind=whole, span=(start, after.end() if after else end))
        else:
            yield each


def _overnight(text: str, today: date) -> Iterator[Timeframe]:
    return (each for each in _named(text, today) if each.kind == "overnight")


def _named(text: str, today: date) -> Iterator[Timeframe]:
    for (kind, name), words in _NAMED.items():
        for match in words.finditer(text):
            period = periods.named(name, today)
            # At a weekend, this week is the one that ended for what happened, and the next for what will.
            is_over = name == "this_week" and today.weekday() >= 5
            yield Timeframe(
                kind, period, periods.named("next_week", today) if is_over else period, match.span()
            )


def _days(text: str, today: date) -> Iterator[Timeframe]:
    for start, end, day in days.find(text):
        behind, ahead = day.resolve(today, past=True), day.resolve(today, past=False)
        if behind and ahead and behind > periods.EARLIEST:
            yield Timeframe("day", Period(behind, behind), Period(ahead, ahead), (start, end))


def _calendar(text: str, today: date) -> Iterator[Timeframe]:
    for match in _CALENDAR.finditer(text):
        if not match[0].strip() or text[max(0, match.start() - 4) : match.start()] == "the ":
            continue
        kind, first, length = _part_of_year(match)
        if named := match["year"] or match["then"]:
            behind = ahead = _months(_year(named, today), first, length)
        else:
            this = _months(today.year, first, length)
            behind = this if this.start <= today else _months(today.year - 1, first, length)
            ahead = this if this.end >= today else _months(today.year + 1, first, length)
        yield Timeframe(kind, behind, ahead, (match.start(), match.start() + len(match[0].rstrip())))


def _part_of_year(match: re.Match[str]) -> tuple[Kind, int, int]:
    """Its kind, its first month and how many months it has."""
    if match["month"]:
        return "month", int(match["month"]), 1
    if match["name"]:
        return (
            "month",
            next(n for n, name in enumerate(_MONTH_NAMES, 1) if name.startswith(match["name"][:3])),
            1,
        )
    if quarter := match["quarter"] or match["q"]:
        return "quarter", 3 * int(quarter) - 2, 3
    if match["season"]:
        return "since", 6 if match["season"] in ("여름", "summer") else 9, 3
    if match["half"]:
        return "since", 1 if match["half"] == "상" else 7, 6
    return ("month", 12, 1) if match["edge"] == "말" else ("year", 1, 12)


def _year(words: str, today: date) -> int:
    if digits := re.sub(r"\D", "", words):
        return 2000 + int(digits) % 100
    steps = {"재작": -2, "작년": -1, "지난": -1, "전년": -1, "la": -1, "내년": 1, "ne": 1}
    return today.year + steps.get(words[:2], 0)


def _months(year: int, first: int, length: int) -> Period:
    start = date(year, first, 1)
    return Period(start, add_months(start, length) - DAY)


def _lengths(text: str, today: date) -> Iterator[Timeframe]:
    for match in _LENGTH.finditer(text):
        written = match["count"] or match["digits"]
        count = int(written) if written else _COUNTS[match["word"] or match["english"]]
        is_a_rate = match["english"] == "a" and _RATE.search(text, max(0, match.start() - 10), match.start())
        if count and not is_a_rate and not _NO_TIME.search(match[0]):
            unit = (match["unit"] or match["units"]).removeprefix("거래")[0]
            yield from _length(count, unit, today, match.span())
    for match in re.finditer(
        "(이틀|사흘|나흘|닷새|열흘|보름|며칠(?=째| ?(?:동안|새|사이|간)))(?! ?연속)", text
    ):
        yield from _length(_COUNTED_DAYS[match[1]], "일", today, match.span())


def _length(count: float, unit: str, today: date, span: tuple[int, int]) -> Iterator[Timeframe]:
    if unit in _DAYS_IN:
        before, after = (today + sign * int(count * _DAYS_IN[unit] + 0.5) * DAY for sign in (-1, 1))
    else:
        months = max(1, int(count * (12 if unit in "년y" else 1)))
        if months > 12 * (today.year - periods.EARLIEST.year - 1):
            return
        before, after = add_months(today, -months), add_months(today, months)
    yield Timeframe("length", Period(before + DAY, today), Period(today, after), span)
