"""Asking what a trade would cost or bring, or how many shares the cash would buy."""

from agents.runs.requests import Request, Side
from agents.understanding import subjects, terms
from agents.understanding.clauses import Clause
from agents.understanding.cues import Cue, cue
from agents.understanding.memory import Memory
from agents.understanding.verbs import commanded_side

_IF = "(?:하면|한다면|하려면|하는 데|할 때|할 경우| 시)"
_SUPPOSING: dict[Side, Cue] = {
    "BUY": cue(
        f"사면|산다면|사려면|사는 데|살 (?:때|수)|(?:매수|매입)(?:{_IF}| 가능|할 수)",
        "to buy|i (?:buy|bought|afford|get(?= (?:with|for) <MONEY>))|buying|cost(?! basis)(?: me)?",
    ),
    "SELL": cue(f"팔면|판다면|팔 (?:때|경우)|(?:매도|정리|처분){_IF}", "i (?:sell|sold)|selling|to sell"),
}
_HOW_MUCH = cue(
    "(?:총 |돈이 |수수료[는가]? |세금[은이]? |수익[은이]? )?얼마(?:나)?"
    "(?: (?:들|드|남|받|벌|필요|나와|나오)[가-힣]{0,3})?",
    "how much|what (?:would|will|do|does)",
)
_HOW_MANY = cue("(?:최대 )?몇 (?:주|개)(?:나|까지)?", "how many")
_ASIDES = cue("예수금|현금|돈", "get|make|receive|net|clear|need|take|cash|fees?|tax|after")


def read(clause: Clause, memory: Memory) -> list[Request]:
    sides = clause.take_all(_SUPPOSING)
    how_many = bool(clause.take(_HOW_MANY))
    if len(sides) != 1 or not (clause.take(_HOW_MUCH) or how_many) or commanded_side(clause.cut()):
        return []
    (side,) = sides
    asked = terms.read(clause, side, numbers_are_shares=True)
    clause.take(_ASIDES)
    # "What does Apple cost?" wants the price.
    if side == "BUY" and not (asked.sizes or how_many):
        return []
    if asked.problem or len(asked.sizes) > 1 or not terms.has_sound_limit(asked) or clause.leftover():
        return []
    # With no name, "다 팔면" may be about the whole portfolio.
    if len(clause.stocks) > 1 or (not clause.stocks and asked.fields.get("fraction") == 1):
        return []
    return subjects.for_each_stock(clause, memory, {"kind": "estimate", "side": side} | asked.fields)
