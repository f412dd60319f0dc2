"""Talk of buying or selling that is no order. It is told so, and offered what HAMA can do instead."""

from django.utils.translation import gettext as _

from agents.runs.requests import Choice, Order, Reply, Request
from agents.understanding import questions, subjects, terms
from agents.understanding.clauses import Clause
from agents.understanding.cues import END, cue
from agents.understanding.families import orders
from agents.understanding.memory import Memory
from agents.understanding.mood import Mood, moods
from agents.understanding.verbs import BUYING, SELLING
from foundation.words import money, say
from market import instruments

_CLOSING_OUT = cue(
    f"(?:손절|익절)(?: 좀)? (?:해(?: 줘요?| 주세요|라)?|하자|할게요?|할래요?){END}",
    "(?:trim|take profits? on|cut my loss(?:es)? on|get (?:me )?out of|close(?: out)?) (?:my )?<STOCK>"
    "(?: position)?(?: by)?",
)


def read(clause: Clause, memory: Memory) -> list[Request]:
    if not (clause.take(BUYING) + clause.take(SELLING)):
        return _sideless(clause.cut())
    mood = next(iter(moods(clause)), None)
    symbol = clause.stocks[0].symbol if len(clause.stocks) == 1 else None
    choices = _alternatives(clause, symbol, mood) if symbol else []
    return [Reply(text=why_no_order(mood), choices=choices, symbol=symbol)]


def read_closing_out(clause: Clause, memory: Memory) -> list[Request]:
    """Always a question: "손절해" has no size, and in "30% 익절하자" the figure may be a gain."""
    if not clause.take(_CLOSING_OUT) or moods(clause) or clause.figures("MONEY", "NUMBER"):
        return []
    asked = terms.read(clause, "SELL")
    if asked.problem or len(asked.sizes) > 1 or len(clause.stocks) > 1 or clause.leftover(orders.VOCABULARY):
        return []
    sales = subjects.for_each_stock(clause, memory, {"kind": "order", "side": "SELL"} | asked.fields)
    if asked.sizes and not isinstance(sales[0], Order):
        # The stock is in doubt too, and naming it must not be taken for a yes.
        sales = subjects.for_each_stock(clause, memory, {"kind": "order", "side": "SELL"})
    return [questions.confirm(sale, "") if isinstance(sale, Order) else sale for sale in sales]


def why_no_order(mood: Mood | None) -> str:
    match mood:
        case Mood.NEGATED:
            return _("Understood. I made no order.")
        case Mood.CONDITIONAL:
            return _(
                "I made no order. To trade on a condition, say for instance "
                "“buy 10 Kakao if it falls to ₩50,000”."
            )
        case Mood.LATER:
            return _(
                "I made no order. I can place one now, or on a schedule such as "
                "“buy ₩500,000 of Kakao on the 25th of every month”."
            )
        case Mood.PAST:
            return _(
                "I made no order. If you traded at another broker, tell me the trade and add “record it”."
            )
    return _(
        "I made no order, since that didn't read as one. To trade, say for instance “Buy 10 shares of Kakao”."
    )


def _alternatives(clause: Clause, symbol: str, mood: Mood | None) -> list[Choice]:
    instrument = instruments.get(symbol)
    if mood is Mood.NEGATED:
        return []
    messages = [say("Analyse {name}", name=instrument.label)]
    prices = clause.figures("MONEY")
    if mood is Mood.CONDITIONAL and len(prices) == 1 and prices[0].currency == instrument.currency:
        price = money(prices[0].value, instrument.currency)
        messages.insert(0, say("Alert me when {name} reaches {price}", name=instrument.label, price=price))
    return [Choice(label=message, message=message) for message in messages]


def _sideless(clause: Clause) -> list[Request]:
    """A bare "삼성전자 10주" has all that an order needs but the side."""
    clause.take(cue(rf"(?:주문(?: 해 줘| 넣어 줘|해)?|걸어(?: 줘| 놔| 둬)?){END}", "order|trade"))
    asked = terms.read(clause, None)
    if len(clause.stocks) != 1 or not asked.sizes or moods(clause) or clause.leftover(orders.VOCABULARY):
        return []
    if not terms.has_sound_limit(asked) or "fraction" in asked.fields:
        return []
    return [subjects.about(clause.stocks[0], {"kind": "order"} | asked.fields)]
