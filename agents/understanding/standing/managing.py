"""A word about a standing order that exists: show, pause, resume or end it."""

from agents.runs.requests import ManageStanding, Request, ShowWatches
from agents.understanding.clauses import Clause
from agents.understanding.cues import END, cue
from agents.understanding.mood import moods
from agents.understanding.standing import fillers
from agents.understanding.standing.sentence import Sentence, Unclear

_KINDS = {
    "schedule": cue(
        "적립식(?: 매수| 투자)?|정기 (?:매수|주문|투자)|자동 매수",
        "recurring(?: buy| order| purchase| plan)?s?|dca(?: plan)?",
    ),
    "trailing": cue("트레일링(?: 스[탑톱])?", "trailing stops?"),
    "": cue("(?:예약|조건|조건부) (?:주문|매수|매도)", "(?:standing|conditional) orders?"),
}
_DO_IT = f"(?: 해| 시켜)?(?: 줘요?| 주세요)?{END}"
_DEEDS = {
    "resume": cue(f"(?:다시 (?:시작|켜)|재개){_DO_IT}", "resume|restart|unpause"),
    "pause": cue(f"(?:잠깐 |잠시 )?(?:일시 (?:정지|중지)|멈춰|보류){_DO_IT}", "pause|suspend"),
    "end": cue(f"(?:취소|해지|해제|삭제|종료|끝내|없애|지워){_DO_IT}", "cancel|end|delete|remove"),
    "show": cue(f"(?:(?:목록|현황) )?(?:보여|알려){_DO_IT}|목록|현황|뭐 있어", "show|list|what are"),
}


def read(message: Clause) -> Request | None:
    sentence = Sentence(message)
    try:
        kind, deed = sentence.take_which(_KINDS), sentence.take_which(_DEEDS)
    except Unclear:
        return None
    if deed == "show":
        sentence.take(cue(r"\?|걸어 [둔놓]은?", "all"))
    stocks = message.stocks
    if (
        kind is None
        or deed is None
        or len(stocks) > 1
        or moods(sentence.rest)
        or sentence.rest.leftover(fillers.VOCABULARY)
    ):
        return None
    if stocks and not stocks[0].symbol:
        return None
    symbol = stocks[0].symbol if stocks else None
    if deed == "show":
        return ShowWatches(symbol=symbol)
    return ManageStanding.model_validate({"deed": deed, "symbol": symbol, "only": kind or None})
