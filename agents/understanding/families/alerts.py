"""Price alerts. They only tell, so "28만원 깨지면 알려줘" is never a sale."""

from decimal import Decimal

from django.utils.translation import gettext as _

from agents.runs.requests import EndAlerts, Help, Reply, Request, ShowWatches
from agents.understanding import subjects
from agents.understanding.clauses import Clause
from agents.understanding.cues import cue
from agents.understanding.memory import Memory
from agents.understanding.mood import Mood, moods
from agents.understanding.terms import MOST_MONEY
from agents.understanding.verbs import commanded_side
from agents.understanding.vocabulary import EVERYDAY
from foundation.words import say

_ALERT = cue(
    r"(?:가격 )?(?:알림|알람)(?:[을를])?(?: (?:설정|등록|걸어|보내|맞춰|받을))?",
    "(?:set |create |add )?(?:an? )?(?:price )?(?:alerts?|alarm)|notif(?:y|ication)|ping|warn",
)
_TELL = cue("알려|말해|연락|깨워|톡 줘|문자", "tell me|let me know|message me|remind me|watch")
_ENDING = cue("취소|삭제|해제|꺼|끄|지워|없애", "cancel|delete|remove|turn off")
_LISTING = cue("목록|보여|뭐|있[어나]", "list|show|my alerts|(?:what|which) alerts")
_EVERY = cue("전부|모두|모든|(?<![가-힣])다(?![가-힣])", "all|every")
_SET_EARLIER = cue("방금|아까|걸어 [둔놓]은?|걸린|설정한", "last|set")
_THEN = "(?:면|거든|[가-힣]? 때| 시)"
_BOUNDS = {
    "below": cue(
        f"(?:깨지|깨질|깨|떨어지|떨어질|내려가|내려갈|내려오|내리|빠지|무너지|(?:하락|이탈)[하할]?){_THEN}"
        "|(?:밑|아래|이하|미만)(?:으?로|이?면)?|이탈|하락",
        "below|under|drops?|falls?|dips?|sinks?|down to|less than",
    ),
    "above": cue(
        f"(?:넘으|넘을|넘어가|넘어서|넘기|오르|오를|올라가|뚫으|(?:돌파|상승|회복)[하할]?){_THEN}"
        "|(?:이상|초과|위)(?:으?로|이?면)|이상|돌파",
        "above|over|rises?|climbs?|exceeds?|tops|up to|past|more than",
    ),
}
_REACHES = cue(
    rf"(?:되|될|오|가|찍으|닿으|(?:도달|터치)[하할]?){_THEN}|도달|주가|가격|(?<=>) 선",
    "reach(?:es)?|hits?|gets?|touch(?:es)?|goes|crosses|breaks?|price",
)
_PRICE = cue("<(?:MONEY|NUMBER)>")
_BESIDE_AN_ALERT = EVERYDAY.extended("나한테 저한테 내게 꼭 once ㅋ ㅋㅋ ㅋㅋㅋ")


def read(clause: Clause, memory: Memory) -> list[Request]:
    named = bool(clause.take(_ALERT))
    bounds = clause.take_all(_BOUNDS)
    reaches = bool(clause.take(_REACHES))
    on_condition = Mood.CONDITIONAL in moods(clause) and (bounds or reaches)
    if not (named or (on_condition and clause.take(_TELL))) or commanded_side(clause.cut()):
        return []
    prices = clause.take_figures(_PRICE)
    if clause.has(_ENDING) or (clause.has(_LISTING) and not prices):
        return _manage(clause, memory)
    if Mood.NEGATED in moods(clause) or not (prices or clause.stocks or bounds):
        return [Help(topic="alerts")]
    clause.take(_TELL)
    if clause.take(cue("<PERCENT>")) or not all(0 < price.value < MOST_MONEY for price in prices):
        prices = []
    if len(prices) > max(len(bounds), 1) or len(clause.stocks) > 1:
        return [Reply(text=_("Please give one stock and one price for each alert."))]
    if unknown := clause.leftover(_BESIDE_AN_ALERT):
        text = say(
            'I did not understand "{words}", so I saved no alert. Give a stock and a price.',
            words=" ".join(unknown),
        )
        return [Reply(text=text)]
    levels: dict[str, Decimal] = {}
    if len(prices) == 2:
        levels = dict(zip(("below", "above"), sorted(price.value for price in prices), strict=True))
    elif prices:
        levels = {bounds[0] if len(bounds) == 1 else "price": prices[0].value}
    draft = {"kind": "watch", "price_currency": prices[0].currency if prices else None, **levels}
    if not prices and len(bounds) == 1:
        draft["bound"] = bounds[0]
    return subjects.for_each_stock(clause, memory, draft)


def bound_if_plain(clause: Clause) -> str | None:
    """The side that the one price is watched from, if the words hold no condition besides that price."""
    bounds = clause.take_all(_BOUNDS)
    for known in (_ALERT, _TELL, _REACHES, _PRICE):
        clause.take(known)
    return None if clause.leftover() or len(bounds) > 1 else next(iter(bounds), "price")


def _manage(clause: Clause, memory: Memory) -> list[Request]:
    """Alerts are ended by stock or all together. Anything finer, or in doubt, gets the list."""
    ending, every = clause.take(_ENDING), clause.take(_EVERY)
    clause.take(_LISTING), clause.take(_SET_EARLIER)
    named = clause.stocks[0].symbol if len(clause.stocks) == 1 else None
    symbol = named if clause.stocks or every else memory.symbol
    plain = ending and not (moods(clause) or clause.figures() or clause.leftover())
    if plain and (symbol or (every and not clause.stocks)):
        return [EndAlerts(symbol=symbol)]
    return [ShowWatches(symbol=named)]
