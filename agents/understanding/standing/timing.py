"""A standing order's schedule, and its last day."""

import re
from datetime import date, timedelta
from typing import Any

from dateutil.relativedelta import relativedelta

from agents.understanding import days
from agents.understanding.cues import END, cue
from agents.understanding.standing.sentence import COUNT, Phrase, Sentence, Unclear
from watches.standing.terms import LAST_SESSION

_WEEKDAYS = ("monday", "tuesday", "wednesday", "thursday", "friday")
_MONTHS = (
    "january",
    "february",
    "march",
    "april",
    "may",
    "june",
    "july",
    "august",
    "september",
    "october",
    "november",
    "december",
)
_ONCE = "(?:에 )?(?:한|<NUMBER>) (?:번|회)씩?"
_EACH = "(?:every|each|once (?:a|per|every)|per|a)"
_EVERY = {
    "two_weeks": cue("격주(?:로|마다)?", "bi-?weekly|fortnightly|every (?:other|second)(?: week)?"),
    "quarter": cue("매 분기(?:마다)?|분기(?:마다|별로?)", f"quarterly|(?:of )?{_EACH} quarter"),
    "month": cue(
        "매[달월](?:마다)?|(?:한 )?달마다|다달이|한 달 (?:간격으로|에)|(?<![가-힣>])월(?= <MONEY>)",
        f"monthly|(?:of )?{_EACH} month|a month apart",
    ),
    "week": cue(
        "매주(?:마다)?|(?:일주일|한 주)(?:마다| 간격(?:으로)?|에)|주마다",
        f"weekly|{_EACH} week(?: apart)?",
    ),
    "day": cue(
        "매일(?:매일)?|(?:장 (?:열리는|여는) )?날마다|영업일마다"
        "|하루에?(?= <(?:SHARES|MONEY)>(?: 어치)? 씩)|매 거래일(?:마다)?|거래일마다"
        "|하루 간격으로",
        "daily|(?:every|each|once a) (?:trading |week|business |market )?day|(?<=>) (?:a|per) day",
    ),
}
_PERIODS = {
    "day": "하루",
    "week": "일주일|한 주|(?<![가-힣>])주",
    "month": "한 달|(?<![가-힣>])월",
    "quarter": "분기",
}
_ONCE_IN_A_PERIOD = {every: cue(f"(?:{period}) {_ONCE}") for every, period in _PERIODS.items()}
_TIMES_IN_A_PERIOD = cue(f"(?:{'|'.join(_PERIODS.values())}) (?:에 )?(?:[두세네]|<NUMBER>) (?:번|회)")
RECURS = re.compile(
    "|".join(each.pattern for each in (*_EVERY.values(), *_ONCE_IN_A_PERIOD.values()))
    + "|마다|(?:every|each) <"
)
_APART = cue(
    "(?P<weeks><SHARES>|<NUMBER> 주일)(?: 마다| 간격(?:으로)?|에 한 번씩?)"
    "|<NUMBER> (?:개월|달)(?: 마다| 간격(?:으로)?|에 한 번씩?)",
    "every <NUMBER> (?:(?P<weeks_en>weeks?)|months?)",
)
_APART_MEANS = {(True, 1): "week", (True, 2): "two_weeks", (False, 1): "month", (False, 3): "quarter"}
_EACH_WEEKDAY = cue("<DAY> 마다", f"(?:every|each) <DAY>|(?:on )?(?P<plural>{'|'.join(_WEEKDAYS)})s")
_ON_WEEKDAY = cue("<DAY>(?! 부터| 까지)", "(?<!starting )(?<!from )(?:on )?<DAY>")
_ON_DAY = cue(
    f"<NUMBER> 일(?! 동안| 간{END})(?: 마다)?|(?P<last>말일|월말)|월초|(?<![가-힣])초(?=에|{END})"
    "|첫 (?:거래일|영업일|날)|(?P<final>마지막 (?:거래일|영업일))",
    "(?:on )?(?:the )?(?:<NUMBER>(?:st|nd|rd|th)|first(?: (?:trading |business )?day)?)(?: of the month)?"
    "|at the (?:start|beginning)|(?:on|at) the (?P<last_en>last day|end)(?: of the month)?"
    "|(?:on )?the (?P<final_en>last (?:trading|business) day)(?: of the month)?",
)
ONE_OF_THE_DAYS = cue("<DAY>|<NUMBER>(?:일|st|nd|rd|th)")
SEVERAL_DAYS = cue(
    f"(?:(?:{ONE_OF_THE_DAYS.pattern})(?:, and|,| and|이?랑|[과와]|하고"
    f"|[/·])? (?:the )?){{1,4}}(?:{ONE_OF_THE_DAYS.pattern})"
)
PARTS = cue(
    f"{COUNT} (?:번|회|차례)(?:에 걸쳐서?(?: 나[눠누]어?서?)?|(?:에|으?로)? (?:나[눠누]어?서?|분할(?:로"
    f"|해서)?|쪼개서?))|<NUMBER> 분할(?:로|해서)?|{COUNT} (?:구간|단계|가격)(?:에|으?로)?",
    "(?:(?:split|spread) )?(?:in|into|over|across) <NUMBER> (?:equal )?(?P<each>daily |weekly |monthly )?"
    "(?:parts|tranches|install?ments|lots|chunks|batches|buys|purchases|orders|steps|stages)",
)
TIMES = cue(
    f"(?:총 |최대 )?{COUNT} (?:번|회|차례)(?! 씩)(?:만|까지)?",
    "(?:up to |at most )?<NUMBER> times(?: max| at most)?"
    "|(?:stop|end) after <NUMBER> (?:buys|purchases|orders|times)",
)
_PER_PERIOD = cue(
    "(?:매[주달월일]|하루에?) <(?:SHARES|MONEY)>",
    "<(?:SHARES|MONEY|NUMBER)>(?: worth)?(?: of| into| in)?(?: <STOCK>)? (?:a|per|each|every|daily|weekly"
    "|monthly)",
)
_PAYDAY = cue("월급날(?:인|마다|에)?", "(?:on |every )?(?:my )?payday")
_DIVIDED = cue("나[눠누]|분할|쪼개|총 <(?:MONEY|SHARES)>", "split|spread|total|evenly")
_LENGTH = (
    "(?:(?P<sessions><NUMBER> (?:거래일|영업일))|(?P<days><NUMBER> 일)|(?P<weeks><SHARES>|<NUMBER> 주일?"
    f"|일주일|{COUNT} 주)"
    f"|(?P<months>{COUNT} (?:개월|달))|(?P<years><NUMBER> 년))"
)
_LENGTH_EN = (
    "(?:the )?(?:next )?(?:<NUMBER> |an? )?(?:(?P<sessions_en>(?:trading|business) day|session)"
    "|(?P<days_en>day)|(?P<weeks_en>week)|(?P<months_en>month)"
    "|(?P<years_en>year))s?"
)
_FOR = cue(
    f"(?:앞으로 )?{_LENGTH} (?:동안만?|간만?|안에|내에|이내에?|(?P<spread>에 걸쳐서?))(?: 유효(?:하게)?)?",
    "(?:(?:good |valid |open |(?:the )?order (?:can stay|stays) (?:up|open) |(?:keep|leave) it (?:up"
    f"|open) )?for|within|expir(?:es|ing) in|(?:spread )?(?P<spread_en>over)) {_LENGTH_EN}",
)
_BY = "(?:까지만?|안에|중에?|내에)(?: 유효(?:하게)?)?"
_UNTIL = "(?:(?:good|valid) )?(?:until|till|through|by|expir(?:es|ing)(?: on)?)"
_UNTIL_DAY = cue(f"(?:내년 )?<DAY> {_BY}", f"{_UNTIL} <DAY>")
_BEFORE_DAY = cue("<DAY> 이?전(?:까지만?|에)", "before <DAY>")
_UNTIL_MONTH = cue(
    f"(?:내년 )?<NUMBER> 월(?: 말)? {_BY}", f"{_UNTIL} (?:the )?(?:end of )?(?P<month>{'|'.join(_MONTHS)})"
)
_UNTIL_YEAR = cue(
    "<NUMBER> 년(?: <NUMBER> 월)?(?: 말)? 까지만?(?: 유효(?:하게)?)?",
    f"{_UNTIL} (?:(?:the )?end of )?(?:(?P<month>{'|'.join(_MONTHS)}) )?(?:of )?<NUMBER>(?=[ ,.!]{{0,2}}$|,)",
)
_UNTIL_END = {
    "today": cue(f"오늘(?: {_BY}|만)?", "today"),
    "week": cue(f"이번 주(?: {_BY}|에)?", f"this week|{_UNTIL} (?:the )?end of (?:the|this) week"),
    "month": cue(
        f"이번 달(?: 말)?(?: {_BY}|에)?|월말 까지", f"this month|{_UNTIL} (?:the )?end of (?:the|this) month"
    ),
    "next_week": cue(f"다음 주 {_BY}", f"{_UNTIL} (?:the )?end of next week"),
    "next_month": cue(f"다음 달(?: 말)? {_BY}", f"{_UNTIL} (?:the )?end of next month"),
    "next_year": cue(f"내년(?: 말| 연말)? {_BY}", f"{_UNTIL} (?:the )?end of next year"),
    "year": cue(
        f"(?:올해(?: 말)?|연말) {_BY}|연내에?",
        f"this year|{_UNTIL} (?:(?:the )?end of (?:the|this) year|year[ -]end)",
    ),
}
_AT_THE_OPEN = cue(
    "아침(?:마다)?|시초가|장 (?:시작(?:할 때|하면)?|열리면|열릴 때)", "morning|at (?:the |market )?open"
)
_STARTING = cue("<DAY> 부터", "(?:starting|beginning|from)(?: on| from)? <DAY>")
_STARTING_MONTH = cue(
    "(?:내년 )?<NUMBER> 월 부터", f"(?:starting|beginning|from)(?: in)? (?P<month>{'|'.join(_MONTHS)})"
)
_STARTING_NEXT = {
    "week": cue("다음 주 부터", "(?:starting|from) next week"),
    "month": cue("다음 달 부터", "(?:starting|from) next month"),
    "year": cue("(?:내년|새해) 부터", "(?:starting|from) (?:next|in the new) year"),
    "today": cue("(?:오늘|지금|이번 [주달]) 부터", "(?:starting|from) (?:today|now)"),
}


def schedule(sentence: Sentence, assumed: list[str]) -> dict[str, Any]:
    """Nothing, where the words give no schedule."""
    terms: dict[str, Any] = {}
    on_payday = bool(sentence.take(_PAYDAY))
    if any(not each.figures or each.count != 1 for each in Sentence(sentence.rest).take(_TIMES_IN_A_PERIOD)):
        raise Unclear
    once = sentence.take_which(_ONCE_IN_A_PERIOD)
    if parts := sentence.take_one(PARTS):
        terms |= {"times": parts.count, "in_total": True}
    every = _interval(sentence, terms, parts, once)
    if every is None and not parts:
        return _spread(sentence)
    if every is None:
        every = _spread(sentence, terms["times"]).get("every")
    if every is None:
        every = "week"
        assumed.append("interval")
    first = _first_day(sentence)
    terms |= {"every": every, "starts_on": first, "ends_on": _fixed_end(sentence, first)}
    if length := sentence.take_one(_FOR):
        # "20 shares a day over five days" gives the size of each order.
        is_spread = bool(length["spread"] or length["spread_en"]) and not sentence.whole.has(_PER_PERIOD)
        terms |= _lasting(length, terms, is_spread or sentence.has(_DIVIDED))
    sentence.take(_AT_THE_OPEN)
    terms |= _day_of(sentence, every, terms.get("weekday"))
    if on_payday and not terms.keys() & {"day", "weekday"}:
        raise Unclear
    if not parts and (times := sentence.take_one(TIMES)):
        terms["times"] = times.count
    if terms.get("times") and sentence.has(_DIVIDED):
        terms["in_total"] = True
    return terms


def last_day(sentence: Sentence) -> date | None:
    fixed, length = _fixed_end(sentence), sentence.take_one(_FOR)
    if fixed and length:
        raise Unclear
    return days.today() + _span(length) if length else fixed


def _interval(
    sentence: Sentence, terms: dict[str, Any], parts: Phrase | None, once: str | None
) -> str | None:
    named = {once, sentence.take_which(_EVERY)}
    if parts and parts["each"]:
        named.add({"daily": "day", "weekly": "week", "monthly": "month"}[parts["each"].strip()])
    if apart := sentence.take_one(_APART):
        if (meaning := (bool(apart["weeks"] or apart["weeks_en"]), apart.count)) not in _APART_MEANS:
            raise Unclear
        named.add(_APART_MEANS[meaning])
    if weekday := sentence.take_one(_EACH_WEEKDAY):
        terms["weekday"] = _weekday(weekday)
        named.add(None if "two_weeks" in named else "week")
    if len(named := named - {None}) > 1:
        raise Unclear
    return next(iter(named), None)


def _spread(sentence: Sentence, times: int | None = None) -> dict[str, Any]:
    """Over three weeks is one order a week."""
    found = _FOR.search(sentence.rest.text)
    if not (found and (found["spread"] or found["spread_en"] or times or sentence.has(_DIVIDED))):
        return {}
    [length] = sentence.take(_FOR)[:1]
    every = next(
        (unit for unit in ("day", "week", "month") if length[f"{unit}s"] or length[f"{unit}s_en"]), None
    )
    if every is None or length.count < 2 or times not in (None, length.count):
        raise Unclear
    return {"every": every, "times": length.count, "in_total": True}


def _lasting(length: Phrase, terms: dict[str, Any], divided: bool) -> dict[str, Any]:
    """Six months of a monthly order are six orders, whichever day the first falls on."""
    every = terms["every"]
    if length["sessions"] or length["sessions_en"]:
        if every != "day" or terms.get("times") not in (None, length.count):
            raise Unclear
        return {"times": length.count}
    span = _span(length)
    months = span.years * 12 + span.months
    times = {"week": span.days // 7, "month": months, "quarter": months // 3}.get(every)
    if terms["ends_on"] or terms.get("times") not in (None, times):
        raise Unclear
    if times:
        return {"times": times, "in_total": terms.get("in_total") or divided}
    if (
        every == "day"
        and (length["days"] or length["days_en"])
        and (divided or length["spread"] or length["spread_en"])
    ):
        return {"times": length.count, "in_total": divided}
    if divided:
        raise Unclear  # A total needs a number of orders to be divided by.
    return {"ends_on": (terms["starts_on"] or days.today()) + span - timedelta(days=1)}


def _span(length: Phrase) -> relativedelta:
    if length["sessions"] or length["sessions_en"]:
        raise Unclear
    unit = next(unit for unit in ("days", "weeks", "months", "years") if length[unit] or length[f"{unit}_en"])
    return relativedelta(**{unit: length.count})


def _day_of(sentence: Sentence, every: str, weekday: int | None) -> dict[str, int]:
    if every in ("week", "two_weeks") and weekday is None and (named := sentence.take_one(_ON_WEEKDAY)):
        return {"weekday": _weekday(named)}
    if every in ("month", "quarter") and (named := sentence.take_one(_ON_DAY)):
        if named.count > 31:
            raise Unclear
        if named["final"] or named["final_en"]:
            return {"day": LAST_SESSION}
        return {"day": 31 if named["last"] or named["last_en"] else named.count}
    return {}


def _weekday(phrase: Phrase) -> int:
    if phrase["plural"]:
        return _WEEKDAYS.index(phrase["plural"])
    [named] = phrase.days
    day = named.resolve(days.today(), past=False)
    if day is None or not named.match["weekday"] or named.match["week"] or day.weekday() > 4:
        raise Unclear
    return day.weekday()


def _first_day(sentence: Sentence) -> date | None:
    today = days.today()
    if named := sentence.take_one(_STARTING):
        return _resolved(named)
    if named := sentence.take_one(_STARTING_MONTH):
        return _month(named, today)
    firsts = {
        "week": today + timedelta(7 - today.weekday()),
        "month": today + relativedelta(months=1, day=1),
        "year": date(today.year + 1, 1, 1),
    }
    return firsts.get(sentence.take_which(_STARTING_NEXT) or "")


def _fixed_end(sentence: Sentence, first: date | None = None) -> date | None:
    today, ends = days.today(), []
    if named := sentence.take_one(_UNTIL_DAY):
        ends.append(_resolved(named))
    if named := sentence.take_one(_BEFORE_DAY):
        ends.append(_resolved(named) - timedelta(days=1))
    if _names_a_year(sentence) and (named := sentence.take_one(_UNTIL_YEAR)):
        ends.append(_end_of(named))
    if named := sentence.take_one(_UNTIL_MONTH):
        end = _month(named, today) + relativedelta(day=31)
        ends.append(end + relativedelta(years=1) if first and end < first else end)
    if period := sentence.take_which(_UNTIL_END):
        ends.append(
            {
                "today": today,
                "week": today + timedelta(6 - today.weekday()),
                "month": today + relativedelta(day=31),
                "next_week": today + timedelta(13 - today.weekday()),
                "next_month": today + relativedelta(months=1, day=31),
                "year": date(today.year, 12, 31),
                "next_year": date(today.year + 1, 12, 31),
            }[period]
        )
    if len(ends) > 1:
        raise Unclear
    return next(iter(ends), None)


def _names_a_year(sentence: Sentence) -> bool:
    """Not "falls through 170", which is a price."""
    year = days.today().year
    return any(figure.value in range(year, year + 6) for figure in sentence.rest.figures("NUMBER"))


def _end_of(named: Phrase) -> date:
    year, *numbered = (int(figure.value) for figure in named.figures)
    month = _MONTHS.index(named["month"]) + 1 if named["month"] else next(iter(numbered), 12)
    if not (1 <= month <= 12 and 2000 < year < 2200):
        raise Unclear
    return date(year, month, 1) + relativedelta(day=31)


def _month(named: Phrase, today: date) -> date:
    month = _MONTHS.index(named["month"]) + 1 if named["month"] else named.count
    if month > 12:
        raise Unclear
    return date(today.year + (month < today.month or named.has(cue("내년"))), month, 1)


def _resolved(phrase: Phrase) -> date:
    day = phrase.days[0].resolve(days.today(), past=False)
    if day is None or (phrase.has(cue("내년")) and day.year != days.today().year + 1):
        raise Unclear
    return day
