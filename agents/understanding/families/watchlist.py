"""Starring a stock, and asking about the watchlist. "관심종목에 담아줘" is never a purchase."""

from django.utils.translation import gettext as _

from agents.runs.requests import Query, Reply, Request
from agents.understanding import subjects
from agents.understanding.clauses import Clause
from agents.understanding.cues import cue
from agents.understanding.memory import Memory
from agents.understanding.mood import Mood, moods
from foundation.words import say

LIST = cue(
    "관심 (?:종목|목록|리스트|그룹|주(?![가-힣]))|관종|즐겨 찾기|즐찾|[워와]치 리스트"
    "|찜 (?:목록|한 (?:종목|거))|관심(?=에 (?:넣|담|추가|등록)|에서| (?:등록|추가|해제))",
    "watch[ -]?list|favou?rites|starred(?: stocks)?",
)
_STAR = cue(
    "찜(?! (?:목록|한))|별표",
    r"(?:star|favou?rite|bookmark)(?= (?:<STOCK>|it|this|that))|(?<=the )star(?= from)",
)
_UNSTAR = cue("", "un-?(?:star|watch|favou?rite)")
_ADD = cue(
    "추가|등록|넣어|넣자|담아|담자|올려|저장|지정|(?:으로|로) 해|[달쳐]아?|표시",
    "add|put|save|keep|place|include",
)
_REMOVE = cue("빼|삭제|제거|지워|해제|취소|없애|내려|제외", "remove|delete|drop|take|clear")
_ASIDES = cue("[둬놔두놓](?:줘|자)?|에다가?|목록", "to|on|onto|in|into|from|off|out|of|list")
_EVERY = cue("전부|모두|모든|전체|싹|(?<![가-힣])다", "all|every(?:thing)?|clear")
_TRADE = cue("매[수도]|[사팔][줘자고]|팔아|사 줘|주문|알림|브리핑", "buy|sell|orders?|alerts?|briefing")
_SHOW = cue(
    "보여|알려|뭐|목록|리스트|있[어나는지니]|시세|현황|어때|어떻게 됐|상황|가격|주가|확인|등락률?|들어|열어",
    "show|list|open|see|view|check|what'?s?|which|how'?s?|doing|prices?|stocks|on|in",
)
_TOPICS = {
    "news": cue("뉴스|소식|기사", "news|headlines|articles"),
    "filings": cue("공시", "filings"),
    "calendar": cue("실적 발표일?|배당락일?|일정", "earnings|ex-dividend|calendar|coming up"),
}
_ABOUT_TOPICS = cue(
    "언제|새|올라온|나온|최근|쪽|관련|중에?", "any|when|latest|recent|dates?|for|about|there|next|upcoming"
)


def read(clause: Clause, memory: Memory) -> list[Request]:
    listed, starred, unstarred = (bool(clause.take(each)) for each in (LIST, _STAR, _UNSTAR))
    if not (listed or starred or unstarred) or clause.has(_TRADE):
        return []
    if listed and (asked := _question(clause.cut())):
        clause.explain(0, len(clause.text))
        return asked
    removes, adds = bool(clause.take(_REMOVE)) or unstarred, bool(clause.take(_ADD))
    # "Keep" and "제외" qualify an order, and here are the verb itself.
    talk = moods(clause.without(_ADD).without(_REMOVE))
    # A bare "삼성전자 즐겨찾기" is an instruction too.
    if not (removes or adds or starred or (clause.stocks and not clause.leftover())):
        return []
    if Mood.QUESTION in talk or not (clause.stocks or memory.symbol):
        return [] if talk or clause.leftover() else subjects.for_each_stock(clause, memory, _draft(removes))
    clause.take(_ASIDES)
    if talk or (removes and adds) or (clause.has(_EVERY) and not clause.stocks):
        return [Reply(text=_("I left your watchlist as it is. To change it, say “Star Apple”."))]
    if clause.stocks and (unknown := clause.leftover()):
        text = say(
            "I did not understand “{words}”, so I left your watchlist as it is.", words=subjects.echo(unknown)
        )
        return [Reply(text=text)]
    return subjects.for_each_stock(clause, memory, _draft(removes))


def _draft(removes: bool) -> dict[str, object]:
    return {"kind": "star", "starred": not removes}


def _question(clause: Clause) -> list[Request]:
    """The list itself, or its news or dates. Anything finer is the classifier's to read."""
    clause.take(LIST)
    shows, topic = clause.take(_SHOW), clause.take_first(_TOPICS)
    if topic:
        clause.take(_ABOUT_TOPICS)
    if any(day.match["offset"] not in ("오늘", "today") for day in clause.take_days()):
        return []
    if (
        clause.leftover()
        or clause.has(_ADD)
        or clause.has(_REMOVE)
        or (clause.stocks and (topic or not shows))
    ):
        return []
    if topic == "calendar":
        return [Query(name="calendar", arguments={"watchlist": True})]
    if topic:
        return [Query(name="news", arguments={"watchlist": True, "filings": topic == "filings"})]
    return [Query(name="watchlist")]
