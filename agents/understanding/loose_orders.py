"""An order amid other talk, or in slang. It is only offered, so not every word need be accounted for."""

import re

from django.utils.translation import gettext as _

from agents.runs.requests import Choice, Order, Reply, Request, Side
from agents.understanding import questions, reactions, second_thoughts, terms, verbs
from agents.understanding.asking import measures
from agents.understanding.asking import reading as asking
from agents.understanding.asking.wording import Wording
from agents.understanding.clauses import Clause
from agents.understanding.cues import cue
from agents.understanding.families import orders
from agents.understanding.memory import Earlier, Memory
from agents.understanding.mood import Mood, moods
from agents.understanding.questions import SIZES, Draft
from market import instruments

_PHRASE = re.compile(r"(?:[^,.!?;\n—]|\.(?=\d))+\??")
_SIZE = cue("<(?:SHARES|NUMBER|MONEY|PERCENT)>")
_SIDES: tuple[Side, Side] = ("BUY", "SELL")
# These keep the strict rules from acting, and change nothing about what is offered.
_HARMLESS = cue(
    "ㅋ+|(?<=매[수도]) 예약|예약 (?=매[수도])", "lol|lmao|(?:when|once) (?:the (?:us )?market|it) opens"
)
_NOT_ONLY_NOW = cue(
    "마다|매[일주달월]|씩|나[눠누]|분할|적립|트레일링|손절[가선]",
    "every|each|any (?:day|time)|(?:a|per) (?:day|week|month)|over the next|trail(?:ing)?|stop|whichever",
)
_A_COUNT = cue("<SHARES>|<NUMBER> 개|어치", "<NUMBER> (?:more |of )?(?:my )?<STOCK>")


def offered(message: Clause, memory: Memory, requests: list[Request]) -> list[Request]:
    """The requests as read, or a question about the order where they found nothing to do."""
    if not all(reactions.is_only_talk(each) or _lacks_its_stock(each, message) for each in requests):
        return requests
    question = _corrected(message, memory) or _found(message.without(_HARMLESS))
    if question is None:
        return requests
    answers = [
        each
        for each in requests
        if reactions.is_only_talk(each) and reactions.is_worth_serving(each, message, memory)
    ]
    return [*(answers if "?" in message.text else []), question]


def _lacks_its_stock(request: Request, message: Clause) -> bool:
    """The strict rules ask for a stock that another phrase of the message may name."""
    draft = (request.pending or {}).get("draft", {}) if isinstance(request, Reply) else {}
    return draft.get("kind") == "order" and not draft.get("symbol") and _only_stock(message) is not None


def _found(message: Clause) -> Request | None:
    # Offered without its condition or its schedule, an order would be another one.
    if Mood.CONDITIONAL in moods(message) or message.has(_NOT_ONLY_NOW):
        return None
    phrases = [message.cut(*match.span()) for match in _PHRASE.finditer(message.text)]
    ordering = [(phrase, found) for phrase in phrases if (found := verbs.loosely_commanded(phrase))]
    if len({side for _phrase, (side, _at) in ordering}) != 1:
        return None if ordering else _either_side(message)
    phrase, (side, at) = ordering[-1]
    # What comes before the order's own words is its reason: "it fell a lot, so buy 10".
    size = _SIZE.search(phrase.text)
    own = phrase.cut(min(at, size.start()) if size and not phrase.text[at].isascii() else at)
    if set(moods(own)) - {Mood.PAST} or {Mood.CONDITIONAL, Mood.QUALIFIED} & set(moods(phrase)):
        return None
    symbol = _only_stock(phrase.cut(at)) or _only_stock(phrase) or _only_stock(message)
    if symbol is None or (Mood.QUESTION in moods(phrase) and phrase.text.endswith("?")):
        return None
    fields = _terms(phrase, side, symbol)
    # The limit may stand apart, as in "buy 10, limit 57500".
    whole = _terms(message, side, symbol)
    fields = whole if fields.items() <= whole.items() else fields
    return _question({"kind": "order", "symbol": symbol, "side": side} | fields) if fields else None


def _either_side(message: Clause) -> Request | None:
    """A stock and a count, with a verb that HAMA does not know."""
    symbol = _only_stock(message)
    fields = _terms(message, None, symbol) if symbol else {}
    if not (symbol and fields and message.has(_A_COUNT)) or "fraction" in fields:
        return None
    if (
        measures.take(Wording(message.typed).clause)
        or moods(message)
        or (asking.asks(message) and asking.read(message.typed, Memory()).chance >= asking.SURE)
    ):
        return None
    both = [questions.complete({"kind": "order", "symbol": symbol, "side": side} | fields) for side in _SIDES]
    labels = [questions.describe(each) for each in both if isinstance(each, Order)]
    text = _("I made no order. If you meant one of these, tap it.")
    choices = [Choice(label=label, message=label) for label in labels]
    return Reply(text=text, choices=choices, symbol=symbol, outcome="asked") if choices else None


def _only_stock(clause: Clause) -> str | None:
    named = [mention for mention in clause.stocks if not mention.is_index]
    symbol = named[0].symbol if len(named) == 1 and not named[0].group else None
    return symbol if symbol and instruments.get(symbol).tradable else None


def _terms(clause: Clause, side: Side | None, symbol: str) -> Draft:
    """One size, and at most one limit. In "down 5%, buy 10 shares" the count is the size."""
    counted = clause.without(cue("<PERCENT>")) if clause.has(_A_COUNT) else clause.cut()
    asked = terms.read(counted, side)
    if not asked.sizes:
        asked = terms.read(clause.cut(), side, numbers_are_shares=True)
    counts = [size for size in asked.sizes if "quantity" in size]
    if len(counts) == 1 and all("amount" not in size for size in asked.sizes):
        asked.sizes, asked.problem = counts, asked.problem if counts[0]["quantity"] < 1 else ""
    orders.take_bare_price(counted, asked, symbol)
    is_plain = len(asked.sizes) == 1 and not asked.problem and terms.has_sound_limit(asked)
    return asked.fields if is_plain else {}


def _corrected(message: Clause, memory: Memory) -> Request | None:
    """A change to the order that was only offered is offered in turn."""
    order: Draft = (memory.pending or {}).get("offer") or {}
    if order.get("kind") != "order":
        return None
    was = Order.model_validate(order)
    change = second_thoughts.read(
        message, Earlier(was.symbol, was.side, was.quantity, was.limit_price, False)
    )
    if change is None or change.keeps or change.unclear or change.leaves is not None:
        return None
    if change.takes_back:
        return Reply(text=_("Understood. I made no order."))
    given = change.model_dump(exclude_defaults=True)
    draft = was.model_dump()
    if change.at_market or change.symbol or change.side:
        draft["limit_price"] = None
    if given.keys() & SIZES:
        draft |= dict.fromkeys(SIZES)
    elif change.multiple and was.fraction:
        draft["fraction"] = min(was.fraction * change.multiple, 1)
    elif change.multiple or change.change_by:
        draft["quantity"] = int((was.quantity or 0) * (change.multiple or 1)) + (change.change_by or 0)
        if not was.quantity or draft["quantity"] < 1:
            return None
    return _question(
        draft | {name: given[name] for name in given.keys() & {*draft, "price_currency"} - {"kind"}}
    )


def _question(draft: Draft) -> Request | None:
    order = questions.complete(draft | {"could_be_price": False})
    return questions.confirm(order, _("I have ordered nothing yet.")) if isinstance(order, Order) else None
