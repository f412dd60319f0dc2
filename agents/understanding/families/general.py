"""Market hours, the glossary, and what HAMA can do."""

from django.utils.translation import gettext as _

from agents.runs.requests import Explain, Help, MarketHours, Price, Reply, Request
from agents.understanding import days
from agents.understanding.clauses import Clause
from agents.understanding.cues import END, cue
from agents.understanding.memory import Memory
from queries import lexicon

_MARKET = "(?:(?<![가-힣])장|(?<=오늘|내일|지금|미국|한국|국내|주식)장|증시|시장|국장|미장|거래소|<STOCK>)"
_HOURS = cue(
    f"{_MARKET}[은는이]?(?: <DAY>| 오늘| 지금)? (?:몇 시|언제 (?:열|시작|끝|닫|마감)"
    "|(?:안 )?(?:열[어려리었렸나니고]|여[나는냐]|닫|쉬[어나는니]|끝났|시작|운영)"
    f"|[해하함](?:요|나요?|니|냐)?{END}|시간|마감 (?:시간|몇|언제))"
    r"|휴장일?|개장|폐장|거래 (?:시간|가능|돼|되[나는])|정규장|장중",
    "(?:markets?|exchanges?|nyse|krx|<STOCK>)(?: be| still)? (?:open|opens|closed|closes)"
    "|(?:market|trading|opening) (?:hours|day)|holidays?"
    r"|(?:when|what time) (?:does|do|will) [a-z<>STOCK ]{1,30} (?:open|close)",
)
_HOURS_ASIDES = cue(
    rf"미국|한국|국내|뉴욕|{_MARKET}|몇 시|시간|열[어려]|끝나|다음",
    "korean?|seoul|new york|markets?|time|open|closed?|next",
)
_DEFINING = cue(
    "(?:이|가|은|는|이란|란|이라는 게|라는 게)? (?:뭐(?:야|예요|에요|지|냐|임|니|죠|인가요?|였)|뭔[가데지]"
    r"|무엇|무슨 (?:뜻|말|의미))|뜻|의미|개념|정의|설명|이?란\??$|차이"
    "|[이가]? (?:높|낮)으면 (?:좋|나쁜|안 좋)[가-힣]{0,3}(?: 거[야예에지][가-힣]?| 건가요?)?"
    r"|어떻게 (?:계산|구해|봐|읽)|계산 (?:법|방법|방식)",
    "what(?:'s| is| are| does)|whats|means?|meaning|explain|define|definition|difference|calculated?"
    "|computed?|is an? (?:high|low)(?:er)?",
)
_DIFFERS = cue(
    r"(?:내 |제 |증권사 )?(?:앱|어플|[hm]ts)[가-힣]{0,3} (?:값이 |수치가 |왜 )?(?:다[른르]|달라)[가-힣]{0,3}",
    "(?:differs?|different|doesn'?t match)(?: from| than| to)?(?: in)? (?:my|the) (?:broker'?s? )?(?:app"
    "|broker)",
)
_PERSONAL = cue(
    r"(?<![가-힣])(?:내|제|나의)\s|오늘|지금|현재|얼마|올해|팔면",
    "my|if i|i (?:owe|pay)|this year|today|now|current|its|the <STOCK>|(?!what|that|it)[a-z]{2,20}'s",
)
_MARKET_TODAY = cue(
    "(?<![가-힣])(?:오늘)?(?:주식 )?(?:시장|증시|국장|장)[은는이]?(?: 오늘| 지금)?(?: 분위기| 상황)?"
    " (?:어때|어떄|어떤가|올랐|내렸|좋아)",
    "how(?:'s| is| are) the (?:stock )?markets?|(?:is|are) the (?:stock )?markets? (?:up|down)",
)
_MAIN_INDICES = ("^KS11", "^KQ11", "^GSPC")
_PLAINLY = cue("쉽게", "simply|between|plain words")
_HELP = {
    "import": cue(r"업로드|가져오|불러[오와]|(?:파일|잔고|엑셀)[가-힣 ]{0,8}올[리려]", "upload|import"),
    "fees": cue("수수료", "commissions?|fees?"),
    "orders": cue(
        r"(?:주문|매수|매도)[은는]? (?:어떻게|방법|하는 법)|어떻게 (?:사|팔아|주문)",
        "how (?:do|can) i (?:buy|sell|order|place|trade)",
    ),
    "": cue(
        "도움말?|도와 줘|사용법|기능|(?:뭐|뭘|무엇을|어떤 걸)[를을]? (?:할|해 줄) (?:수|줄)"
        "|어떻게 (?:써|쓰|사용)|(?:너|넌)는? (?:누구|뭐)|하마가 뭐|누구(?:야|세요)",
        "help|what (?:can|do) you do|what can (?:i ask|hama do)|who are you|what is hama"
        "|how (?:do i use|does (?:this|it) work)|features",
    ),
}
_GREETINGS = {
    "thanks": cue("고마[워웠]|고맙|감사|수고|땡큐", "thanks?|thx|cheers"),
    "greeting": cue("안녕|하이|반가[워웠]|ㅎㅇ|좋은 아침", "hi|hello|hey|good (?:morning|afternoon|evening)"),
}


def read_hours(clause: Clause, memory: Memory) -> list[Request]:
    if any(not mention.is_index for mention in clause.stocks) or not clause.take(_HOURS):
        return []
    clause.take(_HOURS_ASIDES)
    named = clause.take_days()
    day = named[0].resolve(days.today(), past=False) if named else None
    return [Reply(text=_("There is no such date."))] if named and day is None else [MarketHours(day=day)]


def read_market(clause: Clause, memory: Memory) -> list[Request]:
    if clause.slots or not clause.take(_MARKET_TODAY):
        return []
    return [Price(symbol=symbol) for symbol in _MAIN_INDICES]


def read_term(clause: Clause, memory: Memory) -> list[Request]:
    differs = bool(clause.take(_DIFFERS))
    if not (differs or clause.has(_DEFINING)):
        return []
    found = list(lexicon.find(clause.typed.lower()))
    stocks = [mention for mention in clause.stocks if not any(lexicon.find(mention.typed.lower()))]
    # "What is Kakao's PER?" wants the figure, and "What is my risk?" the portfolio.
    if not found or (not differs and (stocks or clause.has(_PERSONAL))):
        return []
    clause.take(_DEFINING), clause.take(_PLAINLY), clause.take(lexicon.any_term())
    symbol = stocks[0].symbol if stocks else None if clause.leftover() else memory.symbol
    return [Explain(term=term, symbol=symbol) for term in dict.fromkeys(found)]


def read_bare_term(clause: Clause, memory: Memory) -> list[Request]:
    """A bare "MDD?" asks what it is, since no other family had a use for it."""
    clause.take(lexicon.any_term())
    return [] if clause.leftover() else [Explain(term=term) for term in lexicon.find(clause.text)]


def read_help(clause: Clause, memory: Memory) -> list[Request]:
    topic = clause.take_first(_HELP)
    return [Help(topic=topic)] if topic is not None and not clause.stocks else []


def read_greeting(clause: Clause, memory: Memory) -> list[Request]:
    topic = clause.take_first(_GREETINGS)
    return [Help(topic=topic)] if topic and not clause.leftover() else []
