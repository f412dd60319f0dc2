"""What a standing order does, and with how much."""

import re
from decimal import Decimal
from typing import Any

from agents.understanding.clauses import Clause
from agents.understanding.cues import END, Cue, cue
from agents.understanding.standing.condition_words import TRAILING
from agents.understanding.standing.sentence import Phrase, Sentence, Unclear
from agents.understanding.terms import MOST_MONEY, MOST_SHARES

_PLEASE = "(?:줘요?|줘라|주세요|주라|줄래요?|주실래요?|주십시오|놔(?: 줘)?|둬|버려(?: 줘)?)"
_DO = (
    f"(?:[을를] )?(?:좀 )?(?:해(?: {_PLEASE}|요|라)?|하자|하세요|할게요?|할래요?|하고 싶어요?|하고|하도록"
    "|하게|하는|부탁(?:해요?|합니다|드려요|드립니다)?|바랍니다)"
)
_AS_ASKED = f"(?: {_DO}|(?![가-힣])|(?= (?:예약|주문|설정|걸어)))"
_ASKS = (
    "(?:(?:can|could|would) you (?:please )?|i(?: want| need|'d like| would like)(?: you)? to |let'?s "
    "|go ahead and )?"
)
_VERBS: dict[str, Cue] = {
    "buy": cue(
        f"(?:추가 )?(?:매수|매입|구매|추매|적립|투자|줍줍|물타기){_AS_ASKED}|(?:사 )?모아(?: {_PLEASE})?{END}"
        f"|(?:담아|주워)(?: {_PLEASE})?{END}|담자{END}"
        f"|(?:(?<![가-힣])|(?<=[을를만도치씩에더서]))(?:사(?: {_PLEASE}|자|라|고 싶어요?|고|도록|게)?"
        f"|살게요?|살래요?){END}",
        f"{_ASKS}(?:(?:start|keep) buying|buy|purchase|pick up|grab|invest|add|(?:scale|ladder) in(?:to)?"
        "|dca|dollar[ -]cost average"
        "|(?:put|spread|split)(?= <MONEY> (?:a |per |every )?(?:week |month )?in)|get me(?! out))",
    ),
    "sell": cue(
        f"(?:매도|매각|처분|청산|정리){_AS_ASKED}|(?:팔아|던져|털어|덜어내?)(?: {_PLEASE}|라)?{END}|파는"
        f"|팔(?:자|게요?|래요?|고 싶어요?|고|도록){END}",
        f"{_ASKS}(?:sell(?: off)?|unload|dump|liquidate|get rid of|trim|scale out(?: of)?)",
    ),
    "tell": cue(
        f"(?:알려만?|말해|깨워|(?:연락|얘기|톡|문자) 해?) {_PLEASE}{END}"
        f"|(?:알림|알람)(?:[을를만])?(?: 좀)?(?: (?:보내|해)? {_PLEASE}| 받을래| 받고 싶어)?",
        f"{_ASKS}(?:(?:tell|alert|notify|ping|warn|message|text) me|let me know|lmk"
        "|(?:(?:send|give|drop) me|i want|i'd like) an? (?:alert|notification|message|ping|heads[ -]up)"
        "|heads[ -]up|(?:an? )?alert(?: for| on)?|wake me(?: up)?|flag it)",
    ),
    "rebalance": cue(f"리밸런[싱스]{_AS_ASKED}", f"{_ASKS}(?:rebalance|rebalancing)"),
}
_STOP = cue(
    f"(?:손절(?:매|가|선)?|스[탑톱] 로스)(?:{_AS_ASKED}|(?=[은는을를]))",
    "stop me out(?: of)?|stop(?:[ -]loss| order)?(?! (?:buying|selling|the|my|it|all))|cut my loss(?:es)?",
)
_TAKE_PROFIT = cue(f"익절(?:{_AS_ASKED}|(?=[은는]))", "take[ -]profits?")
_LEAVE = cue("", "get (?:me )?out(?: of)?|exit|close (?:out )?my")
_CLEARS_OUT = cue("청산|정리", "liquidate|dump|get rid of")
_SETTING = cue(
    f"(?:(?:예약|주문|설정|등록|세팅)(?:[을를])? ){{0,2}}(?:걸어|넣어|잡아|만들어|대기시켜"
    f"|해|부탁해)(?: {_PLEASE})?{END}"
    "|예약|주문|설정",
    f"{_ASKS}(?:put|set(?: up)?|place|create|start|schedule|protect|watch)(?: an?)?"
    "|(?:standing |recurring |automatic )?order",
)
UNASKED = cue(
    "(?:다시 )?(?:묻지|물어보지)도? (?:말고|않고)|(?:확인|승인) 없이",
    "without (?:asking|confirmation|approval)(?: me)?(?: again| first)?"
    "|(?:and )?(?:don'?t|no need to) ask(?: me)?(?: again| first)?",
)
# Only an alert may come with these.
NO_TRADE = cue(
    "(?:사|팔|(?:매수|매도|주문|거래|매매)(?:는)? 하)지는? (?:말고|마(?:세요)?)"
    "|(?:매수|매도|주문|매매|거래|사는 건|파는 건)[은는]? (?:내가|제가)(?: 직접)? 할(?:게요?| 거야)",
    "(?:but )?(?:don'?t|do not) (?:buy|sell|trade)(?: anything)?|no (?:trades?|orders?|selling|buying)"
    "|alert only"
    "|i'll (?:decide|trade|sell|buy)(?: myself)?",
)
# Remarks that only describe what a standing order does anyway.
ASIDES = cue(
    "(?:휴일|휴장일?|주말|공휴일)이면 (?:그 )?다음 (?:영업일|거래일|날)(?:에|로)?|"
    "(?:계속 )?(?:오르|올라가|상승하|오를|올라갈|가)(?:는 (?:[건거]|동안[은엔]?|만큼은?)| 때(?:는"
    "|까지는?)?|면) (?:그냥 |계속 |쭉 )?"
    "(?:놔두|냅두|내버려 두|두|들고 [가있]|가져가|따라가|보유하|홀딩하|끌고 가)(?:고|다가|되)|"
    "(?:위아래|방향|상승 하락) (?:상관|관계) 없이|(?:오르든 (?:내리|떨어지|빠지)든)(?: 상관 없이)?"
    "|(?:어느 쪽이든|양방향(?:으로)?)|"
    "나머지는? (?:계속 |그대로 |그냥 )?(?:들고 (?:갈[게래]요?|가자|있을게)|가져갈게요?|보유할게요?|보유"
    "|홀딩|유지|놔 (?:둬|줘)|둬|두고)|안 (?:오|되|가)면 말고|기한은|"
    "고점[이]? (?:올라가|오르|갱신되|높아지)면 (?:따라|같이) 올려(?: 줘)?|다 (?:없어질|팔릴) 때까지"
    f"|(?:딱 )?한 번만{END}|(?<=싱) 한 번씩|위든 아래든|위아래(?:로)?|(?:갖고|가지고|들고) 있는 (?:거|것)"
    "|(?:그|해당) 종목",
    "(?:in )?either (?:direction|way)|up or down|(?:when|if) it (?:trips|triggers|fires|gets hit|is hit)"
    "|if it's a holiday,? (?:do it |use )?(?:on )?the next (?:trading |business )?day"
    "|regardless of direction|(?:and )?(?:keep|hold|leave) the rest|(?:and )?let the rest (?:run|ride)"
    "|at (?:the )?market(?: price)?(?! open)|gradually|completely|evenly"
    "|in (?:thirds|stages|steps)|(?:and )?then stop"
    "|(?:just|only) once|until i (?:say stop|cancel|tell you otherwise)|until (?:they're|it's) (?:all )?gone",
)
# True of two sales only if each is of the whole holding.
ONE_ENDS_THE_OTHER = cue(
    "(?:둘 중 |어느 )?(?:하나|한 쪽)[가이]? (?:먼저 )?(?:되|체결되|걸리|닿으|나가|실행되)면 (?:나머지"
    "|다른 (?:하나|쪽|[건거]))[는은]? (?:자동 )?취소(?:해 줘)?"
    "|(?:둘 중 )?먼저 (?:오|닿|되|걸리|도달하)는 (?:쪽|걸|거|것)(?:으?로|에)?|oco(?:로)?",
    "whichever (?:comes|hits|happens|is hit|triggers|fires) first|<NUMBER> cancels (?:the )?other|oco"
    "|(?:an? )?bracket(?: order)?",
)
_SIZE = cue(
    "(?:나머지 |남은 |마지막 |all |(?:the )?(?:last|other|remaining|final) )?(?P<shares><SHARES>"
    "|<NUMBER> 개)(?: (?:전부|모두|전량|다(?![가-힣])))?"
    "|(?:up to )?(?P<money><MONEY>)(?: 어치| 치| 만큼| (?:안에서|내에서|한도로|으로) 살 수 있는 만큼"
    "| (?:한도|예산)(?:으?로| [안내]에서))?"
    "|<PERCENT>"
    "|(?P<rest>나머지|남은 (?:거|것|건|수량|물량))(?:[는도은를])?(?: (?:전부 다|전부|전량|모두|절반|반"
    f"|다){END})?"
    f"|(?P<half>절반|(?<![가-힣])반(?=[만을은씩]?{END}))"
    f"|(?P<all>전부 다|싹 다|전부|전량|모두|몽땅|(?<![가-힣])다(?![가-힣]))",
    "(?:all |(?:the )?(?:last|other|remaining|final) )?(?P<number><NUMBER>)(?! third| quarter| half|%)"
    "|(?P<rest_en>(?:the )?(?:rest|remainder|other half))"
    "|(?:an? |<NUMBER> )?(?:(?P<half_en>half)|(?P<third>third)|(?P<quarter>quarter))"
    "|(?P<all_en>all|everything|(?:whole|entire)(?= (?:<STOCK> )?(?:position|holding|stake)))",
)
PART = cue(
    f"절반|전부|전량|모두|몽땅|(?<![가-힣])(?:반[만은]?|다){END}",
    "half|third|all(?! day| night| the time| over)|everything",
)
_EACH = cue("씩|각각|각 ", "each|apiece")
_FRACTIONS = {
    "half": "0.5",
    "half_en": "0.5",
    "third": "0.333333333334",
    "quarter": "0.25",
    "all": "1",
    "all_en": "1",
}


class Deed:
    """The one thing that the verbs ask for. A stop, or "get me out", is of the whole holding unless sized."""

    def __init__(self, sentence: Sentence, loose: dict[str, Cue] | None = None) -> None:
        self.clears_out = sentence.has(_CLEARS_OUT)
        whole = sentence.take(_STOP) + sentence.take(_LEAVE)
        self.is_an_exit = bool(whole + sentence.take(_TAKE_PROFIT))
        self.is_of_all = bool(whole)
        self.stops = [phrase for phrase in whole if phrase.has(_STOP)]
        actions = {
            action for cues in (_VERBS, loose or {}) for action, verb in cues.items() if sentence.take(verb)
        }
        self.actions = actions | ({"sell"} if self.is_an_exit else set())
        sentence.take(_SETTING)


def is_asked_for(message: Clause) -> bool:
    """Said with a verb. Beside other words, a bare "10% trailing stop" may be only their subject."""
    return bool(Deed(Sentence(message.without(TRAILING))).actions) or message.has(_SETTING)


def sizes(sentence: Sentence) -> list[dict[str, Any]]:
    """Each in the order in which it stands."""
    return [_size(phrase) for phrase in sentence.take(_SIZE)]


def are_each(sentence: Sentence) -> bool:
    return bool(sentence.take(_EACH))


def _size(phrase: Phrase) -> dict[str, Any]:
    if phrase["rest"] or phrase["rest_en"]:
        return {"rest": True}
    if word := next(filter(phrase.__getitem__, _FRACTIONS), None):
        if phrase.count != 1:
            raise Unclear
        return {"fraction": Decimal(_FRACTIONS[word])}
    [figure] = phrase.figures
    if phrase["number"] and re.match(" of <STOCK>| ?[가-힣]", phrase.said[phrase.match.end() :]):
        raise Unclear  # "500 of Tesla" and "30씩" may as well be money.
    if phrase["shares"] or phrase["number"]:
        if figure.value != int(figure.value) or not 0 < figure.value <= MOST_SHARES:
            raise Unclear
        return {"quantity": int(figure.value)}
    if phrase["money"]:
        if not figure.currency or not 0 < figure.value < MOST_MONEY:
            raise Unclear
        return {"amount": figure.value, "amount_currency": figure.currency}
    if not 0 < figure.value <= 1:
        raise Unclear
    return {"fraction": figure.value}
