"""Setting a holding's stop or target."""

from agents.runs.requests import Request
from agents.understanding import subjects
from agents.understanding.clauses import Clause
from agents.understanding.cues import cue
from agents.understanding.memory import Memory
from agents.understanding.mood import moods
from agents.understanding.terms import MOST_MONEY
from agents.understanding.verbs import BUYING

_EXITS = {
    "below": cue("손절 (?:가격?|선|라인)|스[탑톱] 로스", "stop(?:[ -]loss)?"),
    "above": cue("(?:목표|익절) (?:가격?|선|라인)", "(?:price )?target|take[ -]profit"),
}
_SETTING = cue(
    "걸어|설정|잡아|바꿔|변경|수정|올려|낮춰|내려|(?<=>) 으?로 (?:해|하자|할게)",
    "set|put|place|move|change|raise|lower",
)


def read(clause: Clause, memory: Memory) -> list[Request]:
    bounds = clause.take_all(_EXITS)
    prices = clause.take_figures(cue("<(?:MONEY|NUMBER)>"))
    if len(bounds) != 1 or len(prices) != 1 or not clause.take(_SETTING) or clause.has(BUYING):
        return []
    # The word "stop" reads as a negation everywhere else.
    doubts = moods(clause.without(_EXITS["below"]))
    if doubts or clause.leftover() or len(clause.stocks) > 1 or not 0 < prices[0].value < MOST_MONEY:
        return []
    draft = {"kind": "set_exit", bounds[0]: prices[0].value, "price_currency": prices[0].currency}
    return subjects.for_each_stock(clause, memory, draft)
