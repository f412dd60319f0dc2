"""The briefings: New York's close, Seoul's, and the week in review."""

from django.utils.translation import gettext as _

from agents.runs.requests import Briefing, Reply, Request
from agents.understanding import days
from agents.understanding.clauses import Clause
from agents.understanding.cues import cue
from agents.understanding.memory import Memory
from market import instruments
from market.models import Instrument

_US_MARKET = "(?:미국 (?:장|증시|시장)|미장|뉴욕 (?:장|증시)|월가)"
_BRIEFING = cue(
    f"브리핑|시황|{_US_MARKET}[은는]? (?:<DAY> |어젯밤 |오늘 )?(?:마감 )?(?:어땠|어때|요약|정리"
    "|어떻게 (?:됐|끝났)|소식|무슨 일)",
    r"briefing|brief me|market (?:recap|wrap|summary)|recap"
    "|(?:how did|how was|what happened (?:in|on|to)|summari[sz]e) (?:the )?(?:us markets?|us stocks"
    "|wall street|new york)",
)
_LONGER_THAN_A_DAY = cue(
    "(?:이번|지난|저번) (?:주|달)(?! [월화수목금]요일)|올해|작년", "(?:this|last) (?:week|month|year)"
)
# Without the show's own name, a question on Seoul or the week is for the `market` query.
_SHOW = cue("브리핑", "briefing|brief me")
_WEEK_IN_REVIEW = cue("주간 (?:리뷰|결산|회고)", "week in review|weekly review")
_WEEK = cue("주간|(?:이번|지난|저번|한) 주(?!식|가)", "(?:last |this )?week(?:ly|'s)?")
_SEOUL = cue("국장|(?:국내|한국|서울) (?:장|증시|시장|주식)?|저녁", "seoul(?:'s)?|korean?(?:'s)?|krx|evening")
_NEW_YORK = cue(
    f"{_US_MARKET}|뉴욕|어젯밤|간밤", "us|new york(?:'s)?|wall street|last night(?:'s)?|overnight"
)
_ASIDES = cue(
    rf"어젯밤|간밤|지난 밤|밤사이|밤|새벽|아침|마감|{_US_MARKET}|들려|틀어|만들어|보유|중심|포함|넣어",
    "last night(?:'s)?|overnight|morning|clos(?:e|ing)|markets?|wall street|focus(?:ed|ing)?|holdings|play"
    "|including",
)


def read(clause: Clause, memory: Memory) -> list[Request]:
    is_review = bool(clause.take(_WEEK_IN_REVIEW))
    if not (clause.take(_BRIEFING) or is_review):
        return []
    clause.take(_ASIDES)
    is_show = is_review or clause.has(_SHOW)
    named = [instruments.get(mention.symbol) for mention in clause.stocks if mention.symbol]
    in_seoul = is_show and _is_of_seoul(clause, named)
    week = is_show and (bool(clause.take(_WEEK)) or is_review)
    # Yesterday in Seoul is the latest close in New York, which is the default.
    dated = [
        day for day in clause.take_days() if in_seoul or day.match["offset"] not in ("어제", "yesterday")
    ]
    day = dated[0].resolve(days.today(), past=True) if dated else None
    if dated and day is None:
        return [Reply(text=_("There is no such date."))]
    return [
        Briefing(
            date=f"{day:%Y%m%d}" if day else None,
            market="KRX" if in_seoul and not week else "US",
            week=week,
            user_tickers=[instrument.symbol for instrument in named if instrument.tradable] or None,
        )
    ]


def _is_of_seoul(clause: Clause, named: list[Instrument]) -> bool:
    """By the market that it names, or else because all that it names is Korean."""
    seoul, new_york = clause.take(_SEOUL), clause.take(_NEW_YORK)
    return not new_york and (bool(seoul) or {each.currency for each in named} == {"KRW"})
