"""Words under a standing order's waiting card. A bare size changes that card, and is no order for now."""

from typing import Any

from agents.runs.requests import Cancel, EditStanding, Request, Standing
from agents.understanding.clauses import Clause
from agents.understanding.cues import END, cue
from agents.understanding.memory import Memory
from agents.understanding.mood import moods
from agents.understanding.standing import deeds, reading, timing
from agents.understanding.standing.sentence import Sentence, Unclear
from agents.understanding.vocabulary import COURTESY
from foundation.rest import jsonable
from watches.standing.terms import Terms

_CORRECTING = cue(
    f"아니(?:야|다|요)?{END}|아냐|대신|(?:바꿔|변경해|수정해|줄여서?|늘려서?)(?: 줘요?| 주세요)?",
    "no|actually|instead|only|(?:make|change) (?:it|that)(?: to)?",
)
_NOW = cue("지금|바로|당장|즉시|시장가|현재가", "now|right away|immediately|market")
_PRICE = cue("(?:가격[은을]? )?<MONEY>(?! 어치| 치| 만큼| 씩)", "(?:at |to )?<MONEY>(?! worth| of)")
_WORDS = COURTESY.extended("to", "로 으로 에 씩")


def read(message: Clause, terms: Terms, approval_id: str) -> list[Request]:
    """Nothing, where the message stands by itself."""
    if message.has(_NOW) or any(mention.symbol != terms.symbol for mention in message.stocks):
        return []
    sentence = Sentence(message)
    corrects = bool(sentence.take(_CORRECTING))
    anew = reading.read(sentence.rest, Memory(symbol=terms.symbol)) if corrects else None
    if anew and isinstance(anew.requests[0], Standing):
        return [Cancel(approval_ids=[approval_id]), *anew.requests]
    try:
        changes = _changes(sentence, terms)
    except Unclear:
        return []
    deed = deeds.Deed(sentence)
    if not changes or deed.actions - {terms.action} or moods(sentence.rest) or sentence.rest.leftover(_WORDS):
        return []
    return [EditStanding(approval_id=approval_id, changes=jsonable(changes))]


def _changes(sentence: Sentence, terms: Terms) -> dict[str, Any]:
    changes: dict[str, Any] = {"without_asking": True} if sentence.take(deeds.UNASKED) else {}
    if last_day := timing.last_day(sentence):
        changes["ends_on"] = last_day
    # Beside an order sized in shares, a bare sum of money is its price.
    if terms.kind == "price" and terms.quantity and (price := sentence.take_one(_PRICE)):
        changes["below" if terms.below else "above"] = price.figures[0].value
    sizes = deeds.sizes(sentence)
    if len(sizes) > 1 or (sizes and terms.steps):
        raise Unclear
    if terms.trail and sizes and sentence.whole.figures("PERCENT"):
        raise Unclear
    return changes | next(iter(sizes), {})
