"""A change of mind about the order on the card: its size, its price, its stock or side, or all of it."""

from django.utils.translation import gettext as _

from agents.runs.requests import Cancel, EditOrder, Order, Reply, Request
from agents.understanding import questions, terms
from agents.understanding.clauses import Clause
from agents.understanding.cues import END, cue
from agents.understanding.memory import Memory
from agents.understanding.verbs import BUYING, SELLING, commanded_side
from agents.understanding.vocabulary import COURTESY
from market import instruments

NO = cue(
    "(?<![가-힣])(?:아니[요오야]?|아뇨|아냐|싫어요?|됐어요?|됐습니다|괜찮아요|관둬|그만(?:둬|할래)?|ㄴㄴ|노"
    f"|안 (?:해|할래|할게|살래|팔래)요?|(?:저장|기록)? 하지 마(?:세요)?){END}",
    "no|nope|nah|n|never ?mind|forget it|not now|don'?t|stop",
)
DO_NOT_TRADE = cue(
    r"(?:사|팔|(?:매수|매도|주문) 하)지 (?:마(?:세요)?|말아(?: 줘)?|말자)|안 (?:살|팔|할)(?:래|게)요?"
    "|(?<![가-힣])(?:하지 마(?:세요)?|관둬)",
    "(?:don'?t|do not) (?:buy|sell)|never ?mind|forget it",
)
_CHANGE = cue(
    "아니[야요다]?|아냐|잠깐만?|대신|수량[을은만]?|가격[을은만]?|(?:으?로 )?(?:바꿔|변경(?:해)?"
    "|[수정]정(?:해)?|고쳐|해|하자|할게|할래)(?: 줘| 주세요|요)?|(?<=>)으?로|(?:줄여|늘려|낮춰|올려) 줘",
    "no|actually|wait|instead|only|rather|make (?:it|that)|change|edit|set|to|quantity",
)
_RETRACTED = cue(
    r"(?:<[A-Z]{5,7}>|[그이]거) (?:말고|[이가] 아니[라고]|대신)", "(?:not|instead of) <[A-Z]{5,7}>"
)
_CORRECTING = cue("아니|아냐|말고|대신|바꿔|변경|[수정]정", "no|actually|instead")
_OTHER_SIDE = cue(
    "(?:사|팔|매[수도] 하)지 말고|매[수도](?: 말고|가 아니[라고])",
    "(?:not|don'?t|instead of) (?:buy|sell)(?:ing)?",
)
_INSTEAD = cue("말고|대신|바꿔|변경", "instead")
_AMENDING = cue("바꿔|변경|[수정]정", "change|edit|amend|make (?:it|that)")


def read(message: Clause, memory: Memory) -> list[Request]:
    if memory.has_proposal:
        return _other_order(message, memory) or _amendment(message, memory)
    return _too_late_to_amend(message)


def _other_order(message: Clause, memory: Memory) -> list[Request]:
    """Here "카카오 말고 네이버" or "사지 말고 팔아" drops the card. Its successor is asked about first."""
    proposed = memory.proposed
    if not proposed or memory.symbol != proposed.symbol or not message.has(_CORRECTING):
        return []
    clause = message.without(_OTHER_SIDE).without(_RETRACTED)
    kept = [mention.symbol for mention in clause.stocks]
    if any(mention.symbol not in (proposed.symbol, *kept) for mention in message.stocks) or len(kept) > 1:
        return []
    verb = commanded_side(clause)
    symbol, side = kept[0] if kept else proposed.symbol, verb or proposed.side
    asked = terms.read(clause, side)
    clause.take(_CHANGE)
    if not symbol or (symbol, side) == proposed or "?" in clause.text or clause.leftover(COURTESY):
        return []
    if asked.problem or len(asked.sizes) > 1 or not terms.has_sound_limit(asked):
        return []
    # A bare "아니 네이버" could as well correct the last question.
    if not (verb or asked.sizes or message.has(_INSTEAD)) or not instruments.get(symbol).tradable:
        return []
    kept_size = {} if asked.sizes else {"quantity": memory.proposed_quantity}
    order = questions.complete({"kind": "order", "symbol": symbol, "side": side} | kept_size | asked.fields)
    question = questions.offer(order) if isinstance(order, Order) else order
    return [Cancel(symbol=proposed.symbol), question]


def _too_late_to_amend(message: Clause) -> list[Request]:
    clause = message.cut()
    asked = terms.read(clause, None, money_is_price=True)
    clause.take(_CHANGE)
    if (
        clause.stocks
        or not (asked.sizes or asked.limits)
        or not clause.has(_AMENDING)
        or clause.leftover(COURTESY)
    ):
        return []
    text = _(
        "Only a card that awaits your decision can be changed. Cancel an open order, then place it anew."
    )
    return [Reply(text=text)]


def _amendment(message: Clause, memory: Memory) -> list[Request]:
    """Here "아니 7주만" changes the order on the card, and "사지 마" takes it back."""
    proposed = memory.proposed
    if any(not proposed or mention.symbol != proposed.symbol for mention in message.stocks):
        return []
    # Talk has moved on to another stock, so a bare figure may be about either.
    if proposed and not message.stocks and memory.symbol not in (None, proposed.symbol):
        return []
    declined = message.cut()
    if proposed and declined.take(DO_NOT_TRADE) and not message.stocks:
        declined.take(NO)
        same_side = not message.has(SELLING if proposed.side == "BUY" else BUYING)
        return [Cancel(symbol=proposed.symbol)] if same_side and not declined.leftover(COURTESY) else []
    clause = message.without(_RETRACTED)
    side = commanded_side(clause)
    # With a verb and no word of correction, it is one more order.
    if side and not (proposed and side == proposed.side and message.has(_CORRECTING)):
        return []
    # "Make it 7" is a quantity, while "make it 280000" may be a price.
    small = all(figure.value < 1000 for figure in clause.figures("NUMBER"))
    asked = terms.read(
        clause,
        proposed.side if proposed else None,
        numbers_are_shares=small and message.has(_CHANGE),
        money_is_price=True,
        parts_are_of_the_order=True,
    )
    clause.take(_CHANGE)
    at_market = message.has(_CHANGE) and bool(clause.take(terms.AT_MARKET))
    if not (asked.sizes or asked.limits or at_market) or "?" in clause.text or clause.leftover(COURTESY):
        return []
    return [_edit(asked, at_market, memory)]


def _edit(asked: terms.Terms, at_market: bool, memory: Memory) -> Request:
    fields = asked.fields
    if asked.problem:
        return Reply(text=asked.problem)
    unclear = len(asked.sizes) > 1 or fields.get("could_be_price") or (at_market and asked.limits)
    if unclear or not terms.has_sound_limit(asked):
        return Reply(
            text=_("To change the order, give a number of shares or a price, as in “7 shares at ₩288,000”.")
        )
    if memory.proposed:
        instrument = instruments.get(memory.proposed.symbol)
        if fields.get("price_currency") not in (None, instrument.currency):
            return questions.wrong_currency(instrument.label, instrument.currency)
    return EditOrder(**fields, at_market=at_market)
