"""The phrases in which a condition is said."""

import re
from decimal import Decimal

from agents.understanding.cues import END, cue

_PRICE = "<(?:MONEY|NUMBER)>"
_AVERAGE = "<NUMBER> 일 (?:이동 평균선?|이평선?|평균선?|선)"
_YEARS_EDGE = "(?:<SHARES> )?(?:신고가|신저가)|<SHARES> (?:최고가|최저가|고가|저가)"
_UNDER, _OVER = "밑|아래|이하|미만", "위|이상|초과|넘게"
_FALLS = (
    "깨지|깨질|깨고 내려가|깨|깰|떨어지|떨어질|내려가|내려갈|내려오|내려올|내리|내릴|빠지|빠질|무너지"
    "|무너질|밀리|밀릴|눌리|꺾이|(?:빠졌|떨어졌|내려갔|내려왔)[으을]"
    "|낮아지|낮으|싸지|밑돌|(?:하락|급락|폭락|이탈|하회|하향 돌파|하향 이탈)[하할]?|조정(?: 받으| 받을| 오)?"
    "|(?:손실|손해)[이가]? (?:나|날|보|볼|이|되)?"
)
_RISES = (
    "넘어가|넘어갈|넘어서|넘어설|넘기|넘으|넘을|넘|오르|오를|올라가|올라갈|올라오|올라서|높아지|높으|웃돌|뛰"
    "|(?:상승|급등|폭등|회복|상회|상향 돌파)[하할]?|(?:수익|이익)[이가]? (?:나|날|보|볼|이|되)?"
)
_BREAKS = "뚫으|뚫을|뚫리|돌파[하할]?"
_REACHES = "되|될|오|올|가|갈|찍으|찍을|닿으|닿을|(?:도달|터치|마감|경신|갱신)[하할되]?|끝나|나오|뜨|나|이|일"
_MOVES = "움직이|움직일|(?:변동|급등락|등락)[하할]?"
_THEN = (
    "(?:면은?|거든| 때(?:에는|는|엔|에)?| 시(?:에는|에|엔)?(?!장)| 경우(?:에는|에|엔)?|는 순간|는 (?:거|것"
    "|게|종목)[이가]? (?:있으면|나오면|생기면))(?: 마다)?"
)
_KOREAN = (
    f"(?P<level>{_AVERAGE}|{_YEARS_EDGE}|<PERCENT>|{_PRICE}(?: 배)?)(?: 선)?(?:까지만?|보다"
    "|[이가을를에만]|으?로)?"
    f" (?:(?P<under>{_UNDER})|(?P<over>{_OVER}))?(?:으?로|에서|까지|[이가에])?(?: 더| 다시| 종가(?:가|로)?)?"
    f" (?:(?P<falls>{_FALLS})|(?P<rises>{_RISES})|(?P<breaks>{_BREAKS})|(?P<moves>{_MOVES})"
    f"|{_REACHES})?{_THEN}"
).replace(" ", " ?")
_ENGLISH = (
    r"(?<![a-z])(?:(?:(?P<falls>drops?|falls?|dips?|sinks?|declines?|slips?|slides?|loses?|pulls? back"
    r"|pullback"
    r"|tanks?|crashes|plunges?|breaks? down"
    r"|(?:is |are |i'm |i am |goes |go |gets |comes |closes |opens )?down)"
    r"|(?P<rises>rises?|climbs?|gains?|jumps?|rall(?:y|ies)|exceeds?|tops|passes|clears|spikes?|pops|surges?"
    r"|recovers|reclaims|breaks? out|breakout|(?:is |are |i'm |i am |goes |go |gets |closes )?up)"
    r"|(?P<breaks>breaks?)|(?P<moves>(?:moves?|swings?)(?! above| below| over| under)(?: up or down)?)"
    r"|reach(?:es)?|hits?|gets?|touch(?:es)?|goes|go|cross(?:es)?|closes?|trades?|is|it's|comes|makes"
    r"|sets|hit|reach|tests|runs|moves? (?=above|below|over|under)) )?(?:back |ever )?"
    r"(?:(?P<under>(?:at or |to or |to )?(?:below|under|beneath)|less than|lower than|down to)"
    r"|(?P<over>(?:at or |to or |to )?(?:above|over)|past|(?:by )?more than|higher than|up to"
    r"|(?:by )?at least)"
    r"|(?P<to>to|through|at)|by|of)? ?(?:its |the |their |an? )?(?:new )?"
    r"(?P<level><NUMBER>[ -]?(?:day|d)[ -]?(?:simple )?(?:moving average|average|line|s?ma)?"
    rf"|<NUMBER>[ -]week (?:high|low)|<PERCENT>|{_PRICE}x?)"
    r"(?: or (?:(?P<or_under>less|lower|below|under)|(?P<or_over>more|higher|above|over)))?(?![a-z])"
)
KOREAN_LEVEL = re.compile(_KOREAN)
IF = cue(
    "",
    "if|when|whenever|once|as soon as|the (?:moment|minute)|in case|(?:any|every|each) ?time"
    "|^should(?= <STOCK> [a-z]{1,9} [^?]{1,80}, [^?]{1,80}$)"
    "|on an?(?= (?:dip|drop|break|close|pull|<PERCENT>))",
)
AT = cue(
    f"(?:{_PRICE} [,/ ] ){{0,9}}{_PRICE} (?:(?P<under>{_UNDER})|(?P<over>{_OVER}))?(?:에서|에)(?!는)"
    f"|(?:손절|익절|목표)(?:[가은는]{{1,2}} {_PRICE}| {_PRICE}(?! 에| 되| 깨| 넘))(?! 어치)|(?:손절"
    "|익절)[은는] [+]?<PERCENT>"
    "|(?<![>가-힣])[+]?<PERCENT> 에서?"
    f"|{_PRICE} (?:(?P<bare_under>{_UNDER})|(?P<bare_over>{_OVER}))(?:으?로)?{END}",
    f"(?:at (?P<or_under>or below )?(?P<or_over>or above )?|@ ?){_PRICE}"
    f"(?:(?:, |,? and | ?/ ?){_PRICE}(?! (?:of|worth|at|shares|more"
    f"|<STOCK> at))){{0,9}}(?: or (?:(?P<under_en>below|under)|(?P<over_en>above|over)|better|lower|less"
    "|higher|more))?"
    f"|(?:(?P<falls>below|under)|(?P<rises>above|over)) {_PRICE}(?! (?:equal )?(?:week|month|da[iy]"
    "|trading|buys|purchases|parts|orders|tranches|install))",
)
# Whatever a price is said to do with a level, it gets there, unless it stays, or the sum is the investor's.
ANY_VERB = cue(
    "<MONEY>(?: 선)?(?:까지|[을를에]|으?로)? (?![안못]|유지|지[키켜지]|버[티텨]|머[물무]|횡보|안착|방어"
    "|사수|있|없|생기|들어오"
    "|입금|모[이으]|남|벌|먹|잃|물리|손[실해]|[수이]익|받|쓰|넣|[사팔]|매[수도]|투자|정도|이?라|밑|아래"
    "|위|이[상하])[가-힣]{1,4}면"
)
PART_DOWN = cue(
    # In "10% 손절해줘" the figure may as well be the part to sell.
    "<PERCENT> (?:(?:으?로|에서?) (?=손절)|(?=손절[가선]? (?:걸어|설정|잡아)|스[탑톱] 로스))"
    "|(?<=손절) <PERCENT>(?= (?:으?로|에|걸어|설정))",
    "<PERCENT>(?= stop)|(?:at )?<PERCENT> (?:below|under|down|lower)",
)
TRAILING = cue(
    "트레일링(?: 스[탑톱])?(?: 로스)?|추적 손절(?:매)?", "trailing(?:[ -]stop)?(?:[ -]loss)?|trail"
)
_FROM = "(?:대비|에서|보다|로부터|부터|기준(?:으로)?)"
_OFF = "(?:from|off|below|under|above|over|on|of|against|versus)(?: of)? (?:its |the |their |my |an? )?"
BASES = {
    "from_high": cue(
        f"(?:<SHARES>|<NUMBER> 년) (?:최고가|최고점|고점|고가|신고가) {_FROM}",
        f"{_OFF}(?:<NUMBER>[ -](?:week|year)|yearly) high",
    ),
    "from_low": cue(f"<SHARES> (?:최저가|최저점|저점|저가|신저가) {_FROM}", f"{_OFF}<NUMBER>[ -]week low"),
    "peak": cue(
        f"(?:최고점|고점|최고가|꼭대기)(?: 찍고(?: 나서)?| {_FROM})",
        f"{_OFF}(?:(?:recent|running) )?(?:highs?|peak|top|highest (?:price|point))",
    ),
    "day_change": cue(
        f"하루(?: 만에| 새| 동안| 사이에?|에)?|전[일날](?: 종가)? {_FROM}|당일|일간|등락률"
        f"|어제 (?:종가 )?{_FROM}",
        "(?:in|on|within) (?:a|<NUMBER>|the|any)(?: single)? (?:trading )?(?:day|session)|intraday"
        "|from (?:the )?(?:previous|prior) close",
    ),
    "return_1w": cue("일주일 (?:새|만에|사이에?)", "in (?:a|the past) week"),
    "return_1m": cue("한 달 (?:새|만에|사이에?)", "in (?:a|the past) month"),
    "cost": cue(
        f"(?:평단가?|평균 (?:매[수입] )?단가|매[수입] (?:단가|가격?)|산 가격|본전)(?: {_FROM})?|수익률"
        "|손실률",
        f"{_OFF}(?:(?:average |avg )?(?:cost(?: basis)?|(?:purchase|buy|entry) price|entry)|average price"
        "|what i paid|where i bought(?: it)?)",
    ),
    "now": cue(
        f"(?:지금|현재)(?: 가격?| 주가)? {_FROM}|여기서",
        f"{_OFF}(?:here|now|(?:current|today's) (?:price|level))",
    ),
}
OF_MINE = cue("손실|손해|수익|이익|손절|익절", "i'm|i am")
MY_RESULT = cue("손실|손해|수익|이익")
GAINING = cue("수익|이익|익절", "(?:above|over) (?:my|what|where)|gain|profit")
TODAY = cue("오늘", "today")
AT_CLOSE = cue("종가(?: 기준)?|마감", "closes?|closing basis")
CLOSE_WORDS = cue("(?:종가|마감)(?: 기준)?(?:으?로|상)?", "(?:at|on) (?:the|a) (?:close|closing basis)")
EXTREMES = {"below": cue("과매도(?: 구간)?", "oversold"), "above": cue("과매수(?: 구간)?", "overbought")}
ENTERS = cue(
    f"(?:에 )?(?:들어가|들어오|진입[하할]?|도달하|되|오|가|뜨|이)?{_THEN}",
    "is|are|gets?|becomes?|goes|turns?|(?:hits|enters|reaches|(?:goes|drops|moves) into)(?: territory)?"
    "|territory",
)
_PAIR = "(?:<NUMBER> 일(?: 이평)?선?[이가과와]? <NUMBER> 일(?: 이평)?선[을를이]? )"
_AVERAGE_EN = "<NUMBER>[ -]day(?: moving average| average| s?ma)?"
CROSSES = cue(
    f"{_PAIR}(?:(?P<over>골든 크로스|상향 돌파|위로 (?:뚫으|올라가|넘어가|돌파)|넘어가|뚫으|돌파|넘으)"
    "|(?P<under>데드 크로스|하향 돌파|(?:아래|밑으)로 (?:내려가|뚫으|떨어지|깨지|가)|깨지|깨"
    "|이탈))(?: [나뜨하]"
    f"| 발생하?)?{_THEN}",
    f"(?:the |its )?{_AVERAGE_EN} (?:crosses|moves|goes|drops|falls|rises) "
    f"(?:(?P<or_over>above|over)|(?P<or_under>below|under)) (?:the |its )?{_AVERAGE_EN}",
)
_LEADS = (
    "drop|fall|dip|sink|declin|slip|slid|los|pull|tank|crash|plung|break|down|ris|climb|gain|jump|rall"
    "|exceed|tops|passes|clears|spik|pops|surg|recover|reclaim|up |mov|swing|reach|hit|get|touch|go|cross"
    "|close|opens|trad|is |it's |are |i'm |i am |comes|makes|sets|tests|runs|below|under|beneath|above|over"
    "|past"
    "|less than|more than|at or |<(?:PERCENT|NUMBER)> or "
)
# A figure is a level only after a verb of movement or beside a word of comparison.
ENGLISH_LEVEL = re.compile(f"(?=(?:{_LEADS})){_ENGLISH}")
BREAKS_EVEN = cue(
    f"(?:본전|평단가?)(?:만|까지|[이가에을를])? (?:오|되|찾으|회복[하되]|도달하|올라오|찍으|가){_THEN}",
    "(?:if|when|once|as soon as) (?:i (?:break even|my cost)|it (?:hits|reaches|(?:gets|comes|rises"
    "|recovers)(?: back)? to) my cost|i'm back (?:to|at) my cost)",
)
BY_OR_TO = cue(f"{_PRICE}(?: 이상| 넘게)?(?: 더)? (?:빠|떨어|내[리릴려]|하락|급락|오[르를]|올라|상승|급등)")
CROSS_NAMES = {"above": cue("골든 크로스", "golden cross"), "below": cue("데드 크로스", "death cross")}
USUAL = cue(
    "(?:(?:최근 )?<NUMBER> 일 )?(?:평소|평균)(?:의|보다)?",
    "(?:its |the )?(?:<NUMBER>[ -]day )?(?:usual|average|normal)",
)
# The numbers of days over which the catalogue takes these.
USUAL_DAYS = 20
RSI_LENGTH = 14
RSI_DAYS = cue(r"<NUMBER> 일(?= rsi)|(?<=rsi) \(<NUMBER>일?\)", r"<NUMBER>[ -](?:day|period)(?= rsi)")
DOWNWARD = cue("", "off|below|under")
WEIGHT = cue("(?:포트폴리오 |계좌 )?비중", "(?:portfolio )?weight|of my (?:portfolio|account)")
OTHERS_SHARE = cue("외국인|외인|기관")
YIELDS = cue("", "yields|pays")
TRAIL_SIZE = cue(
    "<(?:PERCENT|MONEY)>(?: 으?로| 짜리)?(?! 만| 팔| 매도| 어치)",
    "(?:of |at |by )?<(?:PERCENT|MONEY)>(?! of)",
)
RSI_EXTREMES = {"below": Decimal(30), "above": Decimal(70)}
EACH_TIME = cue("때 마다", "whenever|(?:any|every|each) ?time")
