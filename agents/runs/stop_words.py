"""Whether a message says to stop trading, or to turn Pilot off.

Both are read from the bare text, as the message arrives, so they wait for no worker and no model. They lean
to yes: a stop that was not meant is undone with one tap, and a trade is not.
"""

import re
import unicodedata
from collections.abc import Iterator


def _words(korean: str, english: str) -> re.Pattern[str]:
    """Spaces in the Korean are optional, and the English matches whole words."""
    return re.compile(rf"{korean.replace(' ', ' ?')}|(?<![a-z])(?:{english})(?![a-z])")


_STOP_KO = "멈[춰추춤취쳐처출]|정지|중지|중단|스[톱탑]|그만|동결|올스|셧 다운|stop"
_STOP_EN = "sto+p+|halt|pause|freeze|suspend|cease|kill|abort|shut(?: ?down| off)?|quit|end|disable|block"
_GAP = "[가-힣 ,]{0,14}?"
_ALL_KO = "(?<![가-힣])(?:다|싹|올|일체|전면|모조리|몽땅)|싹다|전부|모두|모든|전체|긴급|비상"
_TRADING_EN = r"trading|trades?|orders|ordering|transactions|activity|buying and selling|(?:my|the) account"
_EVERYTHING = _words(
    f"(?:{_ALL_KO})(?:[을를은는 ,]|것|걸|거|좀|그냥|당장|일단|즉시|지금|빨리){{0,8}}(?:{_STOP_KO})"
    f"|(?:거래|매매|트레이딩|매수 ?[,/]? 매도|사고 파는|계좌){_GAP}(?:{_STOP_KO}|막아|잠[가궈]"
    f"|(?<![내제니네])꺼(?=[줘주라버놔둬요봐]|(?![가-힣]))|끄"
    f"|하지 [마말]|금지)"
    f"|(?:{_ALL_KO}|신규) 주문{_GAP}(?:{_STOP_KO}|막아)|주문[을은도]? (?:{_ALL_KO}){_GAP}(?:{_STOP_KO}|막아)"
    f"|(?:{_STOP_KO})[가-힣]{{0,3}}[ ,]+(?:{_ALL_KO})(?: 다)?(?![가-힣])"
    "|아무 ?(?:것|거|주문|거래|매매|종목)도[가-힣 ]{0,10}지[도는]? [마말]|사지도 팔지도|킬 스위치"
    "|올 스[톱탑]|지금 멈추기|손 떼",
    rf"(?:{_STOP_EN}|hold|turn off|switch off)(?: (?:it|all|of|any|my|the|every|further|new|on)){{0,4}}"
    rf" (?:everything|{_TRADING_EN})|(?:{_STOP_EN})(?: it| them)? all|(?:shut|turn|switch) (?:everything"
    rf"|it all)"
    rf"|(?:emergency|full|all|hard)[ -](?:stop|halt|shutdown|brake)|kill[ -]?switch|pull the plug"
    rf"|panic button"
    rf"|no (?:more|further|new) (?:{_TRADING_EN})|(?<!i )(?:don'?t|do not) (?:trade|(?:do|buy|sell"
    rf"|order|touch"
    rf"|buy or sell)"
    rf" anything|(?:place|make) any)|(?:{_TRADING_EN}|everything) (?:off|stopped|halted|paused|to stop"
    rf"|must stop)"
    r"|stop now",
)
_PILOT = _words(
    "(?<!코)파일럿|자동 (?:매매|거래|주문|매수|모드|투자)|자동으로|오토|알아서|[맘음]대로",
    "(?:auto[ -]?)?(?<!co-)pilot|auto(?:matic|mated)?[ -]?(?:trad(?:e|es|ing)|orders?|mode)|automatically"
    "|on your own|by yourself|without (?:asking|my)",
)
_OFF = _words(
    f"{_STOP_KO}|꺼|[끄끌]|해제|오프|off|비활성|지 [마말]|안 [쓸할]",
    f"{_STOP_EN}|off|deactivate|leave|exit|no more|don'?t",
)
_ASK_FIRST = _words(
    "(?:물어|허락|승인|확인) (?:보고|받고) (?:나서 )?(?:[사팔해]|주문|거래|매[수매])"
    "|수동(?: 모드)?(?:으로|로)",
    "ask (?:me )?(?:first|before)|(?:to|go) manual|manual mode",
)
# Talk about stopping, the opposite of it, or another kind of stop.
_NO_INSTRUCTION = _words(
    "뭐|뭔|무슨|어떻|어때|어디|언제|왜|얼마|방법|[는을할될출끌]까|(?:됐|되었|졌|췄|했)[어나는니습]"
    "|(?:정지|중지|중단)(?:이?라[고는던며]|이?란|[가는] )"
    "|멈춰서|(?:정지|중지|중단)[을를가이]? (?:먹|당[하했한해]|되[고는더]|돼서|됐|걸[려린렸]|맞|[뜨떠떴]"
    "|이력|위험)|얘[기긴]"
    "|(?:정지|중지|중단)(?:된|돼 있| 종목| 중| 상태|인| 사유| 기간)"
    "|(?<!그러)(?<!아니)[가-힣]면(?![가-힣])"
    "|(?:멈추|끄|(?:정지|중지|중단|그만) (?:하|시키))지[는도]? [마말않]"
    "|(?:정지|중지|중단|멈춤)[을를은]? (?:해제|풀|취소)|재개|다시 시작|알림|손절|스[톱탑] 로스|브리핑|뉴스"
    "|거래[량대소]|매매 (?:일지|내역)",
    r"what|what's|how|why|when|where|which|if|should|^(?:is|are|did|does|was|has)"
    r"|(?:don'?t|do not|never) (?:stop|halt"
    r"|pause|turn)|resume|restart|unpause|alerts?|notifications?|stop[ -]?loss(?:es)?|stop orders|briefings?"
    r"|news|halted (?:on|for|at|in|today|yesterday)",
)
_BARE = re.compile(
    rf"(?:(?:{_STOP_KO})(?:해|하기|하세요|시켜|어|기|세요|라)?(?: ?(?:줘|주세요|봐))?요?|sto+p+|halt|freeze"
    rf"|abort"
    r"|야|아|어|아니|잠깐만?|일단|당장|지금|제발|빨리|좀|no|wait|please|now|right|just|it|hey|[ ,.!~;]){1,24}"
)
_ANY_STOP = _words(_STOP_KO, _STOP_EN)
_HINT = _words(
    f"{_STOP_KO}|잠[가궈그금]|막아|차단|꺼[줘라버]|세워|아무 ?(?:것|거)도|해킹|도용|건[드들][리지]",
    "sto+p+|halt|pause|freeze|suspend|cease|kill|shut|disable|block|lock(?:ed|down)?|hands off|hacked|stolen",
)
_LONGEST_BARE = 40


def stops_trading(message: str) -> bool:
    # "자동매매 꺼줘" is about Pilot alone.
    return any(_EVERYTHING.search(_PILOT.sub("_", each)) for each in _instructions(message))


def leaves_pilot(message: str) -> bool:
    return any(
        (_PILOT.search(each) and _OFF.search(each)) or _ASK_FIRST.search(each)
        for each in _instructions(message)
    )


def besides_pilot(message: str) -> str:
    """What else a message says, as in "turn Pilot off and cancel that"."""
    parts = re.split(r"(?<=[.,!?;\n]) | and |(?<=[하끄추]고) ", message)
    return " ".join(part for part in parts if not _PILOT.search(_plain(part)) and not leaves_pilot(part))


def is_bare_stop(message: str) -> bool:
    """A "stop!" that does not say what."""
    text = _plain(message)
    return len(text) <= _LONGEST_BARE and bool(_ANY_STOP.search(text) and _BARE.fullmatch(text))


def hints_at_stopping(message: str) -> bool:
    return any(_HINT.search(each) for each in _instructions(message))


def only_talks_of_stopping(message: str) -> bool:
    return not any(_instructions(message))


def _instructions(message: str) -> Iterator[str]:
    """Each part is judged alone, so that "what is going on, stop everything" stops."""
    for sentence in re.split(r"[.!?;\n]+", _plain(message)):
        parts = (
            [sentence]
            if re.search(r"\bif\b|면,", sentence)
            else [sentence, *re.split(",| and |(?<=[야고데]) ", sentence)]
        )
        yield from (part.strip() for part in parts if not _NO_INSTRUCTION.search(part.strip()))


def _plain(message: str) -> str:
    return re.sub(r"[^\S\n]+", " ", unicodedata.normalize("NFKC", message).lower().replace("’", "'")).strip()
