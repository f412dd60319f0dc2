"""An instruction that is plain by itself is still held back if the rest of its message casts doubt on it."""

from dataclasses import dataclass

from django.utils.translation import gettext as _

from agents.runs.requests import Cancel, ChangeSettings, Order, Rebalance, Reply, Request, Research, Watch
from agents.understanding import questions
from agents.understanding.clauses import Clause, Span
from agents.understanding.cues import cue
from agents.understanding.families import plans
from agents.understanding.mood import Mood, moods

# "사고" orders only as the first half of a longer instruction.
_AND_THEN = cue(r"(?:[사팔]|(?:매[수도입각]|구[매입]|처분|청산|정리|[손익]절)[을를]? 하)고(?! 싶)")
_INSTRUCTION = cue(r"(?:줘|주세요|줄래)요?[ .!~?]{0,4}$")


@dataclass(frozen=True)
class Part:
    """One clause of a message, and what was read in it."""

    span: Span
    clause: Clause
    requests: list[Request]
    sure: bool
    # The classifier read it; or it only talks of a trade, and was told that nothing was ordered.
    is_question: bool = False
    is_talk: bool = False


def applied(parts: list[Part]) -> list[Request]:
    """Every request, with a question in place of each doubtful one that would trade."""
    requests: list[Request] = []
    for index, part in enumerate(parts):
        for request in part.requests:
            if not isinstance(request, Order | Rebalance) or not _is_in_doubt(request, index, parts):
                requests.append(request)
            elif isinstance(request, Order):
                reason = _("The rest of your message left me unsure, so I made no order.")
                requests.append(questions.confirm(request, reason))
            else:
                requests.append(plans.offer(request, _("Shall I work out a rebalance now?")))
    return requests


def _is_in_doubt(request: Order | Rebalance, index: int, parts: list[Part]) -> bool:
    own = parts[index]
    if own.clause.has(_AND_THEN) and not _leads_to_an_instruction(parts[index + 1 :]):
        return True
    return any(_casts_doubt(other, own, request) for other in parts if other is not own)


def _leads_to_an_instruction(later: list[Part]) -> bool:
    last = next((part for part in later if not part.clause.has(_AND_THEN)), None)
    return last is not None and (last.clause.has(_INSTRUCTION) or isinstance(last.requests[0], Order))


def _casts_doubt(other: Part, own: Part, request: Order | Rebalance) -> bool:
    mood = set(moods(other.clause))
    if all(isinstance(each, Watch) for each in other.requests):
        mood.discard(Mood.CONDITIONAL)
    if other.span.sentence != own.span.sentence:
        mood -= {Mood.QUESTION}
        if all(isinstance(each, ChangeSettings) for each in other.requests):
            mood -= {Mood.NEGATED}
    comes_after = other.span.start > own.span.start
    return (
        not other.sure or bool(mood) or any(_conflicts(each, request, comes_after) for each in other.requests)
    )


def _conflicts(other: Request, request: Order | Rebalance, comes_after: bool) -> bool:
    if isinstance(other, Cancel):
        return comes_after
    if isinstance(other, ChangeSettings):
        return isinstance(request, Rebalance) or request.symbol in other.never_buy + other.never_sell
    if isinstance(other, Order | Reply):
        return isinstance(request, Rebalance) or other.symbol == request.symbol
    # "사줘. 괜찮을까?" has not made up its mind.
    return (
        isinstance(other, Research)
        and comes_after
        and isinstance(request, Order)
        and other.symbol == request.symbol
    )
