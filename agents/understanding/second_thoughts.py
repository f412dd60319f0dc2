"""A change of mind about an order that was just asked for.

The rules that make an order account for every word. These do not need to, since all that they lead to is a
cancel, a changed card or a question. So they lean the other way, and take a hint.
"""

import re
from dataclasses import replace

from agents.runs.requests import Revise, Side
from agents.understanding import new_terms, terms
from agents.understanding.clauses import Clause
from agents.understanding.cues import END, cue
from agents.understanding.figures import Figure
from agents.understanding.memory import Earlier
from agents.understanding.mood import Mood, moods
from agents.understanding.questions import Draft
from agents.understanding.verbs import BUYING, SELLING
from agents.understanding.vocabulary import EVERYDAY
from market import store

TAKE_BACK = cue(
    "취소|ㅊㅅ|철회|캔슬|물[러려릴]|무르|없던 (?:일|걸|거)|되돌[려리]|거둬|접[어자을]|관[둬두둘]|그만|보류"
    "|멈[춰추]|중[지단]|스[톱탑]"
    "|(?:사|팔|하|넣|내|걸)지[는도]? (?:마|말|않)|(?<![가-힣])(?:안|못) (?:[사살팔파할해하]|매[수도])"
    "|말[자래]|말아"
    f"|(?<![가-힣])(?:됐|싫|패스|빼(?:{END}|[줘주자버])|내려(?:{END}|[줘주])|치워|지워|삭제)|필요 없"
    f"|(?:다음|나중)에 [사살팔할하]"
    "|(?:마음|맘|생각)[이을]? 바[뀌꿨꼈]|(?:들고|갖고|가지고) (?:있을|있자|갈)|(?:계속|그냥) 보유|잘못|실수"
    "|아닌 (?:것|거) 같",
    "cancel+(?:ing)?|scratch|scrap|undo|revert|reverse|abort|withdraw|retract|never ?mind|nvm|forget"
    "|disregard|ignore"
    "|(?:take|took) (?:it|that|this) back|call (?:it|that) off|(?:pull|drop|kill|skip|delete|remove|stop"
    "|ditch|nix|axe)"
    " (?:it|that|this|the|my|them|both|<STOCK>)|stop (?:buy|sell)ing|hold off|back out"
    "|changed? (?:of|my) (?:mind|heart)"
    "|(?:don'?t|do not|won'?t|not|no longer)(?: (?:actually|really|going|gonna|to|want|wanna)){0,3}"
    " (?:buy(?:ing)?|sell(?:ing)?|do|place|send|want|need|go|bother|order|anymore)"
    "|(?:rather|better|let's) not"
    "|not (?:now|today|yet)|i'll pass|no thanks|mistake|second thoughts?|didn'?t mean|bad idea"
    "|(?:keep|hold(?: on to| onto)?) (?:my|the shares|them)|(?:i'll|rather|to) hold",
)
_NO = cue(
    rf"^(?:[아어앗음 ,.!]|잠깐만?){{0,8}}(?:아니[요오야다]?|아뇨|아냐|노노?|ㄴㄴ){END}",
    r"^(?:(?:oh|um|uh|hmm|wait|actually)[ ,.!]{1,4}){0,3}(?:no+|nope|nah|don'?t)(?! (?:rush|hurry|problem"
    r"|worr))",
)
RETRACTING = cue("아니|아냐|아뇨|ㄴㄴ|노노|말고|대신|잠깐", "no+|nope|nah|not|don'?t|wait|instead|actually")
CORRECTING = cue(
    "반대로|거꾸로|려고 했|아니|아냐|아뇨|말고|대신|바[꿔꾸꿀]|변경|[수정]정|고쳐|잘못|실수|오타|그냥|차라리"
    "|잠[깐시]|미안|죄송|앗"
    "|아차|너무|[줄늘][여려이리]"
    "|낮[춰추]|높[여이]|올[려리]|> 만(?!큼)|> 으?로|반만|였[어는]",
    "opposite|other way|no|nope|not|actually|instead|rather|wait|sorry|oops|whoops|meant?|just|only|wrong"
    "|typo|mistake"
    "|too (?:many|much)"
    "|make (?:it|that)|change|switch|swap|replace|edit|amend|update|correct(?:ion)?|reduce|lower|raise"
    "|increase"
    "|bump|cut|second thoughts?",
)
_REPLACING = cue(
    "말고|대신|아니[라고]|바[꿔꾸꿀]|변경|[수정]정|잘못|실수|차라리|려던|[그이]거 빼|<STOCK> (?:으?로|이?였)",
    "instead|rather|meant?|wrong|switch|swap|replace|change|make (?:it|that)|not <STOCK>|actually",
)
_AS_WELL = cue("<STOCK> 도|그리고|추가로", "also|too(?! m)|as well|and then|^and")
_NOT_TO_CANCEL = cue(
    "(?:취소|철회|변경|수정)[은는]? (?:하지|안 )|(?:바꾸|빼|멈추)지 [마말]"
    "|(?:취소|철회)(?:하라는|하자는|해 달라는) [건게거][은는가]? 아니",
    "(?:don'?t|do not|no need to) (?:cancel|change|stop|withdraw)",
)
_LEAVING_IT = cue("그대로|놔 ?둬|냅둬|유지|그냥 [둬두]", "(?:keep|leave) (?:it|that|the order)|as (?:it )?is")
_KEEPING = re.compile(f"{_NOT_TO_CANCEL.pattern}|{_LEAVING_IT.pattern}")
_BESIDE_KEEPING = EVERYDAY.extended(
    "ㅇㅋ ㅇㅇ 아니다 아냐 알겠어 둬 두세요 가자 fine cool great nvm actually ah oh"
)
_BUT_CHANGED = cue(
    "(?:가격|수량|종목)[만은는을를]|바[꿔꾸]|낮[춰추]|[올내][려리]|[줄늘][여려이리]|싸게"
    "|그대로 취소|말고|지 [마말]"
    "|(?:현금|돈)[은을]|(?:들고|갖고|가지고|보유)",
    "but|except|lower|higher|cheaper|small(?:er)?|under|below|above|cash|for (?:now|later|another|tomorrow)",
)
ANOTHER_TOPIC = cue(
    "알림|알려|보여|손절가|목표가|기록|분석|뉴스|리밸런|전략|한도|비중|제한|금지|브리핑|세금|배당|차트|설정"
    "|입금"
    "|출금|[샀팔]았?[어다]요?$",
    "alerts?|notify|show|tell me|stop[ -]?loss|(?:a|my) stop|target|record|analy[sz]e|research|news|rebalance"
    "|strategy"
    "|briefing|tax|dividends?|chart|settings|deposit|i (?:bought|sold)",
)
_ASKING = cue(
    "뭐|얼마|왜|언제|어때|어떻|어떨|몇|[을할살팔]까"
    r"|(?:됐|되었|된 거|맞|했|갔)[가-힣]{0,3} \?",
    r"what|what's|how(?! about)|why|when|which|should i|^ ?(?:is|are|was|did|does|has|will)",
)
_CONDITION = cue(f"(?<!그러)(?<!아니)(?<!>이)[가-힣]면{END}(?! (?:돼|충분|될|좋))", "if|unless")
_SAME_AGAIN = cue(
    "똑같이|한 번 더|<NUMBER> 번 더", "same again|(?:that|it) again|once more|repeat (?:it|that)"
)
_WITHDRAWN = cue(
    "<[A-Z]{5,7}> (?:[이가은는] )?(?:말고|아니[라고]|대신|너무)",
    "(?:not|instead of|rather than|from) <[A-Z]{5,7}>",
)
_WITHDRAWN_SIDE = cue(
    "(?:사|팔|매[수도] 하)지 (?:말고|마)|(?:매[수도]|[사파]는 ?[게거]|[사팔]라는 게) (?:말고|가? 아니[라고])",
    "(?:not|don'?t|instead of|rather than) (?:to |a )?(?:buy|sell)(?:ing)?",
)
WAIT = cue("잠[깐시]만?요?|기다려(?: 봐| 줘)?|있어 봐", "wait|hold (?:on|up)|hang on")
_REGRET = cue(
    "미안|죄송|앗|아차|이런|헉|너무 (?:많|비싸|적|싸)|많[은네다]|아닌[데가]|아니|별로|후회|무리|부담|불안"
    "|찜찜",
    "oops|whoops|whoa|ugh|yikes|should(?: have|'ve)|sorry|wrong|meant|too (?:many|much|expensive|high|low"
    "|risky)|regret|not (?:sure|right|what)"
    "|oh no",
)
_FILLER_WORDS = 2


def read(message: Clause, earlier: Earlier) -> Revise | None:
    """None where the message is no second thought. A `Revise` that names no change is a take-back."""
    said = _statements(message)
    if said.has(ANOTHER_TOPIC) and not said.has(cue("주문", "order")):
        return None
    clause = _without_old_terms(said, earlier)
    others = [mention for mention in clause.stocks if mention.symbol != earlier.symbol]
    if others and (
        said.has(_AS_WELL)
        or not (said.has(_REPLACING) or said.has(_NO) or said.has(_REGRET) or _drops(said, earlier))
    ):
        return None
    priced = _at_its_price(earlier, others[0].symbol) if others and others[0].symbol else earlier
    changes = new_terms.read(
        clause, priced, takes_back=clause.has(TAKE_BACK), corrects=clause.has(CORRECTING)
    )
    side = _other_side(said, earlier)
    if said.has(_KEEPING) and not changes and not (others and said.has(_REPLACING)):
        # In "the same size, only cheaper", just a part of it is kept.
        in_part = clause.figures() or said.without(_KEEPING).has(_BUT_CHANGED) or side
        if not _surely_keeps(said):
            return None
        return None if others or in_part else Revise(approval_id=earlier.approval_id, keeps=True)
    if changes and said.has(_CONDITION) and not said.has(new_terms.OF_THE_PRICE):
        # "Only if it falls to 200" is no order that HAMA takes, and no longer the one that stands.
        changes = {"unclear": True}
    if others:
        # "네이버 사지 마" is about Naver, and leaves this order alone.
        if said.has(TAKE_BACK) and not (changes or said.has(_REPLACING) or _drops(said, earlier)):
            return None
        only = others[0].symbol if len(others) == 1 and not others[0].group else None
        changes = changes | {"symbol": only} if only else {"unclear": True}
    corrects = any(map(said.has, (CORRECTING, TAKE_BACK, _REGRET, new_terms.TO_A_TOTAL)))
    if side and not corrects:
        return None
    if side:
        changes["side"] = side
    if changes:
        refuses = said.has(_WITHDRAWN_SIDE) and not side and not others and "말고" not in said.text
        changes["guessed"] = (
            sum(word.isalpha() for word in clause.without(CORRECTING).leftover()) > _FILLER_WORDS
        )
        return Revise(approval_id=earlier.approval_id, corrects=corrects, **{} if refuses else changes)
    bare_no = (
        said.has(_NO) and len(said.without(_NO).leftover()) <= _FILLER_WORDS and said.text == message.text
    )
    if (said.has(TAKE_BACK) or bare_no) and not _declines_the_other_side(said, earlier):
        return Revise(approval_id=earlier.approval_id)
    return None


def sequel(message: Clause, earlier: Earlier) -> Draft | None:
    """The order that "and 3 Naver too" or "same again" leaves to be understood. It is only to be offered."""
    said = _statements(message)
    if any(map(said.has, (TAKE_BACK, RETRACTING, ANOTHER_TOPIC, _CONDITION))) or _other_side(said, earlier):
        return None
    order: Draft = {"kind": "order", "symbol": earlier.symbol, "side": earlier.side}
    others = [mention for mention in said.stocks if mention.symbol != earlier.symbol]
    if not others:
        is_repeat = said.has(_SAME_AGAIN) and earlier.quantity and not said.figures("SHARES", "MONEY")
        return order | {"quantity": earlier.quantity} if is_repeat else None
    if len(others) > 1 or not others[0].symbol or others[0].group or not said.has(_AS_WELL):
        return None
    asked = terms.read(said, earlier.side)
    is_plain = len(asked.sizes) == 1 and not asked.problem and terms.has_sound_limit(asked)
    return order | {"symbol": others[0].symbol} | asked.fields if is_plain else None


def hesitation(message: Clause, earlier: Earlier, *, is_understood: bool) -> Revise | None:
    """For words that nothing else could read, just after the order: do they sound unhappy with it?"""
    said = _statements(message)
    if said.has(_KEEPING) or said.has(ANOTHER_TOPIC) or _declines_the_other_side(said, earlier):
        return None
    if is_understood and message.without(_REGRET).without(WAIT).leftover():
        return None
    gives_a_figure = said.figures("NUMBER", "MONEY") and len(said.leftover()) <= _FILLER_WORDS + 1
    if said.has(_REGRET) or (gives_a_figure and not is_understood):
        return Revise(approval_id=earlier.approval_id, unclear=True, corrects=True)
    # In "wait, what did I pay?" it only opens a question.
    if not said.has(WAIT) or said.text != message.text:
        return None
    says_more = bool(said.without(WAIT).leftover())
    return Revise(approval_id=earlier.approval_id, pauses=True, doubted=says_more, corrects=True)


def _surely_keeps(said: Clause) -> bool:
    """Unlike "don't cancel", "leave it" also opens a take-back, so little else may stand beside it."""
    if said.has(_NOT_TO_CANCEL):
        return True
    rest = said.without(_KEEPING).without(_NO)
    return Mood.NEGATED not in moods(rest) and len(rest.leftover(_BESIDE_KEEPING)) < _FILLER_WORDS


def _at_its_price(earlier: Earlier, symbol: str) -> Earlier:
    """With another stock, a bare number is set against that stock's quote."""
    quote = store.view().quotes([symbol]).get(symbol)
    return replace(earlier, limit_price=quote.price if quote else None)


def _statements(message: Clause) -> Clause:
    """The message without its questions. One that only asks politely, "can you cancel it?", stays."""
    said = message.cut()
    for sentence in re.finditer(r"[^.!?\n]+[.!?]*", message.text):
        sets_a_price = "?" not in sentence[0] and re.search("<(?:MONEY|NUMBER)>", sentence[0])
        if asks := _ASKING.search(sentence[0]) or (not sets_a_price and _CONDITION.search(sentence[0])):
            # What comes before a comma may be a statement all the same: "cancel that, what is the price?"
            start = sentence[0].rfind(",", 0, asks.start()) + 1
            said = said.without(re.compile(re.escape(sentence[0][start:])))
    return said


def _without_old_terms(said: Clause, earlier: Earlier) -> Clause:
    """In "30 is too many, 5 will do", the order's own figure is only being quoted."""
    clause = said.without(_WITHDRAWN)
    if said.has(new_terms.MORE):
        return clause
    for at, (slot, _typed) in list(clause.slots.items()):
        is_old = isinstance(slot, Figure) and slot.value in (earlier.quantity, earlier.limit_price)
        if is_old and (len(clause.figures()) > 1 or said.has(TAKE_BACK)):
            clause = clause.without_slot(at)
    return clause


def _other_side(said: Clause, earlier: Earlier) -> Side | None:
    wanted = said.without(_WITHDRAWN_SIDE).without(TAKE_BACK)
    if earlier.side == "BUY":
        return "SELL" if wanted.has(SELLING) else None
    return "BUY" if wanted.has(BUYING) else None


def _declines_the_other_side(said: Clause, earlier: Earlier) -> bool:
    """Under a purchase, "팔지 마" is not about it."""
    own, other = (BUYING, SELLING) if earlier.side == "BUY" else (SELLING, BUYING)
    return said.has(other) and not said.has(own)


def _drops(said: Clause, earlier: Earlier) -> bool:
    """Whether it takes this order back before it turns to another stock."""
    other = next((at for at, mention in said.mentions() if mention.symbol != earlier.symbol), len(said.text))
    opening = said.cut(0, other)
    return opening.has(TAKE_BACK) and bool(opening.stocks or re.search(r"[,.!]|고 |and", opening.text))
