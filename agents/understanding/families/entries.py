"""Trades, deposits and dividends that happened elsewhere, to be recorded once confirmed."""

from django.utils.translation import gettext as _

from agents.runs.requests import RecordEntry, Reply, Request
from agents.understanding import days, subjects
from agents.understanding.clauses import Clause
from agents.understanding.cues import cue
from agents.understanding.memory import Memory
from agents.understanding.mood import Mood, moods
from agents.understanding.questions import Draft
from agents.understanding.terms import MOST_MONEY

RECORD = cue(
    r"(?:기록|반영|입력|등록|기입)(?:[을를만])? (?:좀 )?(?:해|하자|부탁|남겨|$)|적어|장부에",
    "(?<!track )record|log|book|note (?:it|that|down)",
)
_DONE = "(?:했|한)"
_ENTRIES = {
    "dividend": cue("배당금?", "dividends?"),
    "deposit": cue(rf"입금{_DONE}?|넣었", "deposit(?:ed)?"),
    "withdrawal": cue(rf"(?:출금|인출){_DONE}?|뺐", "withdr(?:ew|awal|awn)"),
    "buy": cue(rf"샀|(?:매수|매입){_DONE}?|(?<![가-힣])산(?= ?[거것])", "bought|purchased?|buy"),
    "sell": cue(rf"팔았|(?:매도|매각){_DONE}?|(?<![가-힣])판(?= ?[거것])", "sold|sale|sell"),
}
_ELSEWHERE = cue(
    "(?:다른 )?(?:증권사|키움|토스|[mh]ts)(?: 앱| 계좌)?(?:에서)?|앱에서|계좌에서?|아까|방금|받았|들어왔"
    "|주당|현금",
    "(?:(?:another|other) )?(?:broker(?:age)?(?:'s)?)(?: app)?|app|account|elsewhere|earlier|received|got"
    "|each|per share|cash|into",
)
_TOTAL = cue(r"총 <MONEY>|<MONEY> 어치", "<MONEY> (?:worth|of|in total)|total of <MONEY>")
_MONEY = cue("<MONEY>|<NUMBER>(?= 에)", "at <NUMBER>")
_QUANTITY = cue("<SHARES>|<NUMBER>(?= (?:개|<STOCK>))")


def read(clause: Clause, memory: Memory) -> list[Request]:
    asked = bool(clause.take(RECORD))
    kinds = clause.take_all(_ENTRIES)
    mood = set(moods(clause)) - {Mood.LATER}
    if len(kinds) != 1 or not (mood <= {Mood.PAST} if asked else mood == {Mood.PAST} and clause.figures()):
        return []
    clause.take(_ELSEWHERE)
    named_days = clause.take_days()
    totals = clause.take_figures(_TOTAL)
    sums = [figure for figure in clause.take_figures(_MONEY) if figure not in totals]
    quantities = clause.take_figures(_QUANTITY)
    # Told in passing, a trade is offered for the record only if nothing else was said: it may be a friend's.
    if not asked and clause.leftover():
        return []
    day = named_days[0].resolve(days.today(), past=True) if named_days else None
    if named_days and (day is None or day > days.today()):
        return [Reply(text=_("I can only record what happened today or on a real day before."))]
    if max(len(totals + sums), len(quantities), len(clause.stocks)) > 1:
        return [Reply(text=_("Please give one trade at a time, with its shares and the price of one share."))]
    if not all(0 < figure.value < MOST_MONEY for figure in clause.figures()):
        return [Reply(text=_("The amount must be more than zero."))]
    draft: Draft = {"kind": "record_entry", "entry": kinds[0], "day": day}
    if kinds[0] in ("buy", "sell"):
        draft |= {"quantity": quantities[0].value} if quantities else {}
        draft |= {"price": sums[0].value, "price_currency": sums[0].currency} if sums else {}
        return subjects.for_each_stock(clause, memory, draft)
    for figure in totals + sums:
        draft |= {"amount": figure.value, "amount_currency": figure.currency} if figure.currency else {}
    if kinds[0] == "dividend":
        return subjects.for_each_stock(clause, memory, draft)
    if "amount" not in draft:
        return [Reply(text=_("Please say it with the amount, as in “Record a deposit of ₩1,000,000”."))]
    return [RecordEntry(**draft)]
