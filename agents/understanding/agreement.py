"""A model's reading changes something only where the words typed bear it out."""

from decimal import Decimal

from agents.runs.requests import Cancel, Rebalance, Request, Side, Standing
from agents.understanding import clauses, subjects, terms
from agents.understanding.clauses import Clause
from agents.understanding.companies import Mention
from agents.understanding.cues import Cue, cue
from agents.understanding.families import alerts, tickets
from agents.understanding.interpretation import Intent
from agents.understanding.memory import Memory
from agents.understanding.mood import Mood, moods
from agents.understanding.standing import reading as standing_rules
from agents.understanding.verbs import BUYING, SELLING

# Too loose for rules to act on, and enough to back a model that read them the same way.
_SIDE_WORDS: dict[Side, tuple[Cue, Cue]] = {
    "BUY": (
        BUYING,
        cue("질러|지르|줍|주워|태워|편입|들어가|늘려|채워", "get me|add|acquire|load up|scoop|snag|put"),
    ),
    "SELL": (
        SELLING,
        cue("던져|털어|정리|덜어|빼 줘|현금화|줄여", "offload|exit|close out|trim|ditch|cash out"),
    ),
}
_UNDOING = cue(
    "취소|철회|무르|물러|없던|백지|파기|번복", "cancel|withdraw|undo|take (?:it )?back|call (?:it )?off|pull"
)
_RESHAPING = cue(
    "리밸런|비중|조정|분산|균형|배분|재편", "re-?balanc[a-z]{1,3}|weights?|allocation|diversify|reshuffle"
)
_TELLING = cue(
    "알[려림람]|말해|연락|깨워|지켜", "tell|alert|notify|know|watch|ping|(?:a )?heads up|(?:keep an )?eye on"
)


def order(intent: Intent, stock: Mention, message: Clause) -> Request | None:
    """The order, if one clause has this stock, this side and exactly these figures, and nothing unsays it."""
    if intent.side is None or moods(message) or message.has(tickets.CANCEL):
        return None
    spans = clauses.split(message)
    naming = [each for span in spans if stock in (each := message.cut(span.start, span.end)).stocks]
    if len(naming) != 1 or len(naming[0].stocks) != 1:
        return None
    (clause,) = naming
    sides = [side for side, cues in _SIDE_WORDS.items() if any(map(clause.has, cues))]
    typed = terms.read(clause, intent.side)
    if sides != [intent.side] or typed.problem or len(typed.sizes) > 1 or not terms.has_sound_limit(typed):
        return None
    read = {
        "quantity": intent.quantity,
        "amount": intent.amount,
        "fraction": intent.fraction,
        "limit_price": intent.price,
    }
    if not all(_same(value, typed.fields.get(name)) for name, value in read.items()):
        return None
    if len(clause.figures()) > len(typed.sizes) + len(typed.limits):
        return None
    return subjects.about(stock, {"kind": "order", "side": intent.side, "origin": "model"} | typed.fields)


def standing(intent: Intent, stock: Mention, message: Clause) -> Request | None:
    """The rules read every term and leave no word over. The model adds only what a loose verb means."""
    if intent.side is None:
        return None
    reading = standing_rules.read(message, Memory(), {intent.side.lower(): _SIDE_WORDS[intent.side][1]})
    request = reading.requests[0] if reading else None
    if not isinstance(request, Standing) or (request.terms.symbol, request.terms.action) != (
        stock.symbol,
        intent.side.lower(),
    ):
        return None
    terms = request.terms
    level = (terms.below or terms.above or terms.price) if terms.measure in (None, "price") else None
    pairs = [
        (intent.quantity, terms.quantity),
        (intent.amount, terms.amount),
        (intent.fraction, terms.fraction),
        (intent.price, level),
    ]
    if terms.steps or not all(_same(read, typed) for read, typed in pairs):
        return None
    return request.model_copy(update={"origin": "model"})


def cancel(stock: Mention | None, message: Clause) -> Request | None:
    if moods(message) or not message.has(_UNDOING):
        return None
    draft = {"kind": "cancel", "origin": "model"} | tickets.scope(message.cut())
    return subjects.about(stock, draft) if stock else Cancel.model_validate(draft)


def rebalance(message: Clause) -> Request | None:
    """A model's plan has no caps and keeps no stock, so the message must have named none."""
    plain = message.has(_RESHAPING) and not message.slots and not set(moods(message)) - {Mood.QUESTION}
    return Rebalance(origin="model") if plain else None


def watch(intent: Intent, stock: Mention, message: Clause) -> Request | None:
    prices = message.figures("MONEY", "NUMBER")
    if (
        len(prices) != 1
        or not _same(intent.price, prices[0].value)
        or not 0 < prices[0].value < terms.MOST_MONEY
    ):
        return None
    clause = message.cut()
    if not clause.take(_TELLING) or Mood.NEGATED in moods(message):
        return None
    bound = alerts.bound_if_plain(clause)
    if bound is None:
        return None
    return subjects.about(
        stock, {"kind": "watch", bound: prices[0].value, "price_currency": prices[0].currency}
    )


def restriction(intent: Intent, stock: Mention, message: Clause) -> Request | None:
    if not message.has(BUYING if intent.kind == "never_buy" else SELLING) or Mood.NEGATED not in moods(
        message
    ):
        return None
    return subjects.about(stock, {"kind": "change_settings", "listed_under": intent.kind})


def _same(read: float | None, typed: Decimal | int | None) -> bool:
    if not read or not typed:
        return not read and not typed
    return abs(read - float(typed)) < 0.005
