"""Whether the message after an order surely lets it stand.

Ways of changing one's mind are endless, so they are not listed. The few ways of not changing it are.
"""

from agents.runs.requests import Order, Reply, Request, Standing
from agents.understanding import clauses, second_thoughts
from agents.understanding.asking import reading as asking
from agents.understanding.clauses import Clause
from agents.understanding.cues import cue
from agents.understanding.families import orders
from agents.understanding.memory import Memory, Proposed
from agents.understanding.mood import Mood, moods
from agents.understanding.vocabulary import COURTESY, is_known

_CONTENT = cue(
    "(?:고마[워웠]|고맙|감사|수고|고생|알겠|알았|좋[아네다습았]|잘 (?:했|됐|부탁)|완벽|훌륭|최고"
    "|맞[아네습]|확인 (?:했|할)|승인|가즈아|기다[릴리]|기다려 [보볼]|천천히|안녕|[화파]이팅|땡큐"
    "|굿|나이스|오[케키]|그렇구나|이따 [봐보볼]|체결 (?:되면|되길|됐으면))[가-힣]{0,6}"
    "|(?<![가-힣])(?:[네넵넹예응웅옙콜]{1,3}|ㅇ[ㅇㅋ]{1,3})"
    "(?![가-힣])|ㄱㅅ|ㄳ|[ㅋ👌✅❤️🚀🤞]",
    "thx|ty|cheers|great|good(?: job| luck| night)?|nice|cool|perfect|awesome|excellent|lovely|fine|sweet|k+"
    "|yep|yup|yeah|sure|got it|noted|understood|sounds|looks|(?:that|it)'s|all (?:good|set)|correct|exactly"
    "|no (?:rush|hurry|problem|worries)|take your time|fingers crossed|bye|see you|a lot|very much|much"
    "|appreciated?|(?:i'll )?approved?|go ahead|confirm(?:ed)?|do it",
)
_AS_WELL = cue(
    "> 에?도|그리고|그 돈으로|별도|따로|주고$",
    "also|too(?! m)|as well|^(?:(?:oh|ok),? )?and|btw|by the way|separately|plus|then|while you",
)
_CHANGING = cue(
    "말고|대신|바[꿔꾸꿀]|변경|[수정]정|낮[춰추출]|[줄늘][여려일릴]|늦었|왜 [샀팔사]|누가 [사팔]"
    "|[사팔]랬|[사팔]라고 (?:했|한)|라니까|말한 [건거게]",
    "instead|rather|change|switch|smaller|bigger|fewer|cheaper|too late|get out of|who (?:told|said|asked)"
    "|i (?:said|meant|told you|never)|(?:did i|didn'?t) (?:say|ask|tell)",
)
_ASIDE = cue(
    "근데|그런데|그나저나|참|맞다|궁금해서(?: 그러는데| 그래)?|질문(?: 있어)?|그건 그렇고",
    "separately|btw|by the way|curious|wondering|out of (?:interest|curiosity)"
    "|(?:a |quick )?question|unrelated|oh",
)
_IF_CANCELLED = cue(
    "(?:취소|철회|변경|[수정]정) ?(?:하|되|한다|된다)면",
    "if (?:i|we) (?:were to |later )?(?:cancel+|change)(?:e?d)?",
)
_HOW_MUCH = cue("얼마|수수료|세금", "how much|costs?|fees?|tax")
_WANTS_A_FACT = cue(
    "얼마|언제|몇|어때|어떻게 (?:돼|되)", "how(?! about)|when|what(?:'s| is| are| time| happens)|where"
)
_WORDS_OF_A_HEADING = 2
_INSTEAD = cue("말고|대신|차라리|아니[라고]", "instead|rather|actually|second thoughts?")
_MERELY = cue("그냥|만 (?:걸|해|맞춰)", "just|only")
# "Leave Apple, and the other one …" names the order that is not in doubt.
LEAVING = cue("그대로|[놔냅]?[두둬]|남[기겨]|빼고|말고", "keep|leave|except|fine|stays?")
DECLINING = COURTESY.extended("아니 아니요 아니오 아뇨 아냐 됐어 괜찮아 ㄴㄴ no nope nah")
# In these, a word of taking back is the command's own.
_ENDING_THINGS = ("end_alerts", "set_exit", "cancel", "edit_order")
_ONLY_TALK = ("help", "reply", "ask", "query", "research", "show_orders", "show_approvals", "estimate")


def is_content(message: Clause) -> bool:
    """Thanks, a yes or a goodbye, and nothing besides."""
    clause = message.cut()
    clause.take(_CONTENT)
    is_sad = any(mark in message.text for mark in ("ㅠ", "ㅜ", "..", "…"))
    return not (clause.slots or is_sad or clause.leftover(COURTESY)) and clause.text.strip(" ?!") != ""


def is_a_question(message: Clause, memory: Memory, requests: list[Request]) -> bool:
    """One that only wants an answer, unlike "can we do 3?" or "is it too late to cancel?"."""
    reading = asking.read(message.typed, memory)
    is_clear = reading.asks_for_data and reading.chance >= asking.SURE
    parts = [message.cut(span.start, span.end) for span in clauses.split(message)]
    remarks = [part for part in parts if not (asking.asks(part) or is_content(part) or _is_an_aside(part))]
    elsewhere = any(mention.symbol != memory.symbol for mention in message.stocks)
    is_asked = Mood.QUESTION in moods(message)
    all_known = all(is_known(word.lower()) for word in message.cut().leftover() if word.isalpha())
    if message.has(_IF_CANCELLED) and is_asked and not remarks:
        return True
    if message.has(second_thoughts.TAKE_BACK) or message.has(_CHANGING):
        return is_clear and not remarks and reading.topic != "orders" and elsewhere
    if message.has(second_thoughts.WAIT) and not is_clear:
        return False
    if remarks:
        # "내 잔고" asks without a question's form, while a bare name may be the stock that was meant.
        is_terse = len(parts) == 1 and not moods(message) and not message.figures("SHARES", "MONEY")
        is_neutral = all_known or len(message.text.split()) <= _WORDS_OF_A_HEADING
        return is_clear and is_terse and is_neutral and bool(message.cut().leftover(COURTESY))
    if message.figures("SHARES", "MONEY", "NUMBER"):
        # A figure may be the one that the order should have had.
        is_of_the_past = reading.topic == "orders" and Mood.PAST in moods(message)
        is_of_a_trade = reading.topic.startswith("what_if") or reading.topic in ("research", "quote")
        return message.has(_HOW_MUCH) or is_of_the_past or (is_clear and not is_of_a_trade)
    is_likely = reading.asks_for_data and reading.chance >= asking.LIKELY
    if is_asked:
        is_answered = any(each.kind not in ("help", "reply") for each in requests)
        return is_likely or (is_answered and all_known) or message.has(_WANTS_A_FACT)
    return is_clear or (is_likely and message.has(second_thoughts.ANOTHER_TOPIC))


def _is_an_aside(part: Clause) -> bool:
    clause = part.cut()
    return bool(clause.take(_ASIDE) + clause.take(second_thoughts.WAIT)) and not clause.leftover(COURTESY)


def is_another_command(message: Clause, requests: list[Request], *, every_word_read: bool) -> bool:
    commands = [each for each in requests if not is_only_talk(each)]
    if not commands:
        return False
    if every_word_read:
        return True
    if any(map(message.has, (second_thoughts.TAKE_BACK, second_thoughts.RETRACTING, _CHANGING))):
        return False
    if any(isinstance(each, Order) or _asks_back(each) == "order" for each in commands):
        return message.has(_AS_WELL) or message.has(orders.MORE)
    return message.has(second_thoughts.ANOTHER_TOPIC) or message.has(_AS_WELL)


def takes_the_place_of(order: Proposed, message: Clause, requests: list[Request]) -> bool:
    """Whether another command is meant in the order's place, as in "alert me at 100,000 instead"."""
    kinds = {each.kind for each in requests}
    later = [each.terms for each in requests if isinstance(each, Standing)]
    if any((terms.symbol, terms.action.upper()) == order for terms in later):
        return not message.has(_AS_WELL) and not message.has(orders.MORE)
    if kinds & set(_ENDING_THINGS) or any(
        getattr(each, "symbol", None) == order.symbol for each in requests if each.kind == "order"
    ):
        return False
    if message.has(_INSTEAD):
        return True
    if any(mention.symbol != order.symbol for mention in message.stocks):
        return False
    return message.has(second_thoughts.TAKE_BACK) or ("watch" in kinds and message.has(_MERELY))


def is_only_talk(request: Request) -> bool:
    return request.kind in _ONLY_TALK and not _asks_back(request)


def is_worth_serving(request: Request, message: Clause, memory: Memory) -> bool:
    """Beside a take-back, a guess at what unread words may have asked is only noise."""
    if not is_only_talk(request):
        return bool(message.stocks) or not _asks_back(request)
    if request.kind in ("help", "reply", "show_orders", "show_approvals"):
        return False
    reading = asking.read(message.typed, memory)
    return reading.asks_for_data and reading.chance >= asking.SURE


def _asks_back(request: Request) -> str:
    """The kind of the request that a question back would complete."""
    waiting = (request.pending or {}) if isinstance(request, Reply) else {}
    draft = waiting.get("draft") or waiting.get("offer") or {}
    return "standing" if "standing" in waiting else str(draft.get("kind", ""))
