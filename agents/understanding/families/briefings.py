"""The US market's closing briefing."""

from django.utils.translation import gettext as _

from agents.runs.requests import Briefing, Reply, Request
from agents.understanding import days
from agents.understanding.clauses import Clause
from agents.understanding.cues import cue
from agents.understanding.memory import Memory
from market import instruments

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
_ASIDES = cue(
    rf"어젯밤|간밤|지난 밤|밤사이|밤|새벽|아침|마감|{_US_MARKET}|들려|틀어|만들어|보유|중심|포함|넣어",
    "last night(?:'s)?|overnight|morning|clos(?:e|ing)|markets?|wall street|focus(?:ed|ing)?|holdings|play"
    "|including",
)


def read(clause: Clause, memory: Memory) -> list[Request]:
    if clause.has(_LONGER_THAN_A_DAY) or not clause.take(_BRIEFING):
        return []
    clause.take(_ASIDES)
    named = [instruments.get(mention.symbol) for mention in clause.stocks if mention.symbol]
    tickers = [
        instrument.symbol for instrument in named if instrument.exchange == "US" and instrument.tradable
    ]
    # Yesterday in Seoul is the latest close in New York, which is the default.
    dated = [day for day in clause.take_days() if day.match["offset"] not in ("어제", "yesterday")]
    day = dated[0].resolve(days.today(), past=True) if dated else None
    if dated and day is None:
        return [Reply(text=_("There is no such date."))]
    return [Briefing(date=f"{day:%Y%m%d}" if day else None, user_tickers=tickers or None)]
