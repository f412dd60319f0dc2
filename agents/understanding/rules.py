"""Reads a whole message by rule, and says whether every word of it was understood."""

from dataclasses import dataclass, replace

from agents.runs.requests import ChangeSettings, Help, Price, Reply, Request
from agents.understanding import clauses, followups, order_guards, subjects
from agents.understanding.clauses import Clause, Span
from agents.understanding.cues import Cue, cue
from agents.understanding.families import (
    alerts,
    briefings,
    entries,
    estimates,
    exits,
    general,
    orders,
    plans,
    portfolio,
    records,
    settings,
    stocks,
    tickets,
    trade_talk,
)
from agents.understanding.memory import Memory
from agents.understanding.mood import moods
from agents.understanding.order_guards import Part
from agents.understanding.standing import reading as standing
from agents.understanding.vocabulary import is_known
from foundation.words import say

MOST_REQUESTS = 5
MOST_CLAUSES = 12

# The first to recognise a clause has it, so the more particular come first.
_FAMILIES = (
    entries.read,
    exits.read,
    alerts.read,
    tickets.read_cancel,
    orders.read,
    orders.read_more,
    trade_talk.read_closing_out,
    estimates.read,
    general.read_term,
    records.read,
    briefings.read,
    plans.read,
    settings.read,
    general.read_hours,
    general.read_market,
    tickets.read_inquiry,
    general.read_help,
    portfolio.read,
    stocks.read,
    trade_talk.read,
    general.read_bare_term,
)
# A clause with one of these adds to the kind of request before it, and is not a request of its own.
_AFTERTHOUGHTS: dict[str, Cue] = {
    "rebalance": plans.KEEPING,
    "strategy": plans.EXCLUDING,
    "record_entry": entries.RECORD,
    "briefing": cue("위주|중심", "focus"),
}
_ELLIPSIS = cue(
    r"^(?:그럼 |그러면 |그리고 )?<STOCK>[은는도]요?\??$", r"^(?:and|(?:and )?(?:what|how) about) <STOCK>\??$"
)
_REPEATABLE = ("price", "metric", "research", "holdings")


@dataclass(frozen=True)
class Reading:
    requests: list[Request]
    sure: bool
    message: Clause


def read(text: str, memory: Memory) -> Reading:
    message = clauses.parse(text)
    if answer := followups.read(message, memory) or _same_question_again(message, memory):
        return Reading(answer, True, message)
    spans = clauses.split(message)
    if len(spans) > MOST_CLAUSES:
        return Reading([_too_many()], True, message)
    memory = _refreshed(memory)
    if kept := standing.read(message, memory):
        return Reading(kept.requests, kept.sure, message)
    parts = _read_parts(message, spans, memory)
    requests = without_repeats(order_guards.applied(parts))
    if len(requests) > MOST_REQUESTS:
        return Reading([_too_many()], True, message)
    if not requests:
        greeting = general.read_greeting(message.cut(), memory)
        return Reading(greeting or [Help(topic="unclear")], bool(greeting), message)
    return Reading(requests, all(part.sure for part in parts), message)


def _read_parts(message: Clause, spans: list[Span], memory: Memory) -> list[Part]:
    """A clause that asks nothing by itself is read again as one with its neighbour."""
    parts: list[Part] = []
    for span in spans:
        part = _read_part(message, span, _after(parts, memory))
        if parts and _belong_together(parts[-1], part):
            earlier = parts.pop().span
            part = _read_part(message, replace(earlier, end=span.end), _after(parts, memory))
        parts.append(part)
    return parts


def _read_part(message: Clause, span: Span, memory: Memory) -> Part:
    for family in _FAMILIES:
        clause = message.cut(span.start, span.end)
        if requests := family(clause, memory):
            declined = family is trade_talk.read and bool(moods(clause))
            understood = (
                not clause.leftover(orders.VOCABULARY) if family is orders.read else not clause.leftover()
            )
            return Part(span, clause, requests, sure=declined or understood)
    return Part(span, message.cut(span.start, span.end), [], sure=False)


def _belong_together(earlier: Part, later: Part) -> bool:
    if not earlier.requests or not later.requests:
        return True
    before, after = earlier.requests[-1], later.requests[0]
    kind = _kind(before)
    if (
        kind in _AFTERTHOUGHTS
        and later.clause.has(_AFTERTHOUGHTS[kind])
        and after.kind in ("reply", "change_settings", "research")
    ):
        return True
    if later.clause.has(entries.RECORD) and not later.clause.slots:
        return True
    return (
        kind == _kind(after)
        and kind in ("research", "track_record")
        and all(mention.is_index for mention in later.clause.stocks)
    )


def _kind(request: Request) -> str:
    """The kind of the request, or of the one that a question back is about."""
    waiting = (request.pending or {}) if isinstance(request, Reply) else {}
    return str((waiting.get("draft") or waiting.get("offer") or {}).get("kind", request.kind))


def _refreshed(memory: Memory) -> Memory:
    """The remembered stock lapses once talk has turned to several, or to something that we did not know."""
    if memory.symbol is None or "options" in (memory.pending or {}):
        return replace(memory, symbol=None)
    for text in reversed([text for role, text in memory.history if role == "user"]):
        message = clauses.parse(text)
        # An index may be named in passing, as in "did I beat the KOSPI".
        named = [each.symbol for each in message.stocks if not each.is_index or each.symbol == memory.symbol]
        if named:
            return memory if named == [memory.symbol] else replace(memory, symbol=None)
        parts = _read_parts(message, clauses.split(message)[:MOST_CLAUSES], memory)
        words = (word for part in parts for word in part.clause.leftover())
        if any(word.isalpha() and not is_known(word.lower()) for word in words):
            return replace(memory, symbol=None)
    return memory


def _after(parts: list[Part], memory: Memory) -> Memory:
    """The stock under discussion is the last one named. It is none if that was several, or one unknown."""
    for part in parts:
        named = part.clause.stocks
        if len(named) == 1 and not named[0].group:
            memory = replace(memory, symbol=named[0].symbol)
        elif named or not part.sure:
            memory = replace(memory, symbol=None)
    return memory


def _same_question_again(message: Clause, memory: Memory) -> list[Request]:
    """Reads "그럼 카카오는?" as asking of Kakao what was last asked of another stock."""
    if not message.has(_ELLIPSIS):
        return []
    asked = (clauses.parse(text) for role, text in reversed(memory.history) if role == "user")
    last = next((each for each in asked if not each.has(_ELLIPSIS)), None)
    if last is None:
        return []
    earlier = _read_part(last, Span(0, len(last.text), 0), replace(memory, pending=None)).requests
    template = earlier[0] if earlier and earlier[0].kind in _REPEATABLE else Price(symbol="")
    return [subjects.about(message.stocks[0], template.model_dump())]


def without_repeats(requests: list[Request]) -> list[Request]:
    """Without repeats, and with all changes of settings under one confirmation."""
    merged: list[Request] = []
    for request in requests:
        last = merged[-1] if merged else None
        if (
            isinstance(last, ChangeSettings)
            and isinstance(request, ChangeSettings)
            and last.lift == request.lift
        ):
            last.profile |= request.profile
            last.caps += request.caps
            last.never_buy += request.never_buy
            last.never_sell += request.never_sell
        elif request not in merged:
            merged.append(request)
    return merged


def _too_many() -> Reply:
    return Reply(
        text=say(
            "That is more than I can take at once. Please ask for up to {count} things in a message.",
            count=MOST_REQUESTS,
        )
    )
