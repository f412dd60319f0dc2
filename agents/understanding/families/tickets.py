"""Proposals and orders that already exist: cancelling them, and asking after them."""

from django.utils.translation import gettext as _

from agents.runs.requests import Help, Reply, Request, ShowApprovals, ShowOrders, Side, parse_request
from agents.understanding import subjects
from agents.understanding.clauses import Clause
from agents.understanding.cues import END, Cue, cue
from agents.understanding.families import orders
from agents.understanding.memory import Memory
from agents.understanding.mood import Mood, moods
from agents.understanding.questions import Draft

CANCEL = cue(
    "(?:취소|철회|캔슬|거절)(?:[을를])?(?: 좀)?(?: 해(?: (?:줘요?|주세요|줄래요?|주라)|요|라)?|하[자고]"
    f"|할(?:게|래)요?|합니다|요)?{END}|물러 줘",
    "(?:(?:can|could) you |i want to )?(?:cancel|withdraw|reject|scrap|call off)",
)
_WHAT = cue(
    "(?:방금|아까|기존|마지막|미체결|대기 중인|걸어 둔|넣은|낸)(?: 거)?|제안들?|<SHARES>|아니야?|잠깐만?",
    "proposals?|last|latest|open|pending|no|wait|actually",
)
_ORDERS = cue("주문들?|미체결", "orders?|trades?")
_SIDES: dict[Side, Cue] = {
    "BUY": cue("(?:매수|매입|구매)(?: (?:건|하는 거|한 거))?|사는 (?:거|것|건)", "buys?|buying|purchases?"),
    "SELL": cue("(?:매도|매각)(?: (?:건|하는 거|한 거))?|파는 (?:거|것|건)", "sells?|selling|sales?"),
}
_EVERYTHING = cue(rf"전부|모두|모든|전체|(?<![가-힣])다(?={END}|취소)", "all|everything|every")
_APPROVE = cue(
    r"승인|결재|대기 중인 (?:제안|거|건)",
    "approv(?:e|als?)|pending proposals?|waiting for (?:me|my)|confirm the order",
)
_STATUS = cue(
    r"체결|주문(?:[은이] |한 거 | )(?:내역|상태|현황|목록|어떻게|들어갔|됐|보여|확인)",
    "fill(?:ed)?|executed?|order (?:status|history)|(?:my|open|recent) orders?|go(?:ne)? through",
)


def read_inquiry(clause: Clause, memory: Memory) -> list[Request]:
    if clause.take(_STATUS):
        return [ShowOrders(symbol=clause.stocks[0].symbol if clause.stocks else None)]
    if clause.take(_APPROVE) and Mood.NEGATED not in moods(clause):
        return [ShowApprovals()]
    return [Help(topic="orders")] if clause.has(cue("취소", "cancel")) else []


def read_cancel(clause: Clause, memory: Memory) -> list[Request]:
    if not clause.take(CANCEL):
        return []
    draft = {"kind": "cancel", "everything": bool(clause.take(_EVERYTHING))} | scope(clause)
    clause.take(_WHAT)
    opens_with_no = clause.text.startswith("no")
    if moods(clause.cut(2) if opens_with_no else clause) or clause.leftover(orders.VOCABULARY):
        return []
    if len(clause.stocks) > 1 and len(clause.take_all(_SIDES)) > 1:
        return [Reply(text=_("I cancelled nothing. Please cancel one stock's orders at a time."))]
    return subjects.for_each_stock(clause, memory, draft) if clause.stocks else [parse_request(draft)]


def scope(clause: Clause) -> Draft:
    """How the words narrow a cancel: to orders, and to those of one side."""
    sides = clause.take_all(_SIDES)
    return {"side": sides[0] if len(sides) == 1 else None, "only_orders": bool(clause.take(_ORDERS) or sides)}
