"""Reads a whole message: by strict rule what acts, and by the classifier what asks."""

from dataclasses import dataclass, replace

from agents.runs.requests import ChangeSettings, Reply, Request
from agents.understanding import clauses, followups, order_guards
from agents.understanding.asking import reading as asking
from agents.understanding.clauses import Clause, Span
from agents.understanding.cues import Cue, cue
from agents.understanding.families import (
    alerts,
    briefings,
    entries,
    estimates,
    exits,
    exports,
    notes,
    orders,
    plans,
    settings,
    tickets,
    trade_talk,
    watchlist,
)
from agents.understanding.memory import Memory
from agents.understanding.mood import Mood, moods
from agents.understanding.order_guards import Part
from agents.understanding.standing import reading as standing
from agents.understanding.vocabulary import is_known
from foundation.words import say

MOST_REQUESTS = 5
MOST_CLAUSES = 12
# A message shorter than this that gives a stock and a number of shares, and asks nothing, is about a trade.
SHORT = 40
_SUPPOSING = cue("[사팔]면", "if i")
_ORDERING = cue(
    "(?:사|팔아|담아|(?:매[수도]|손절|익절) 해) (?:줘|주세요|주라)|팔아(?![가-힣])",
    "(?:^|, |please )(?:buy|sell)(?! the dip| or)",
)

# The first to recognise a clause has it, so the more particular come first.
_FAMILIES = (
    watchlist.read,
    notes.read_inquiry,
    entries.read,
    exits.read,
    alerts.read,
    tickets.read_cancel,
    orders.read,
    orders.read_more,
    trade_talk.read_closing_out,
    estimates.read,
    exports.read,
    briefings.read,
    plans.read,
    settings.read,
    tickets.read_inquiry,
)
# A clause with one of these adds to the kind of request before it, and is not a request of its own.
_AFTERTHOUGHTS: dict[str, Cue] = {
    "rebalance": plans.KEEPING,
    "strategy": plans.EXCLUDING,
    "record_entry": entries.RECORD,
    "briefing": cue("위주|중심", "focus"),
}
# Unless the classifier gives an instruction at least this chance, a rule that is unsure gives way to it.
MAY_BE_A_COMMAND = 0.15


@dataclass(frozen=True)
class Reading:
    requests: list[Request]
    sure: bool
    message: Clause
    # The classifier read it, and not a rule that acts.
    is_question: bool = False


def read(text: str, memory: Memory) -> Reading:
    message = clauses.parse(text)
    if answer := notes.read(text, memory) or followups.read(message, memory):
        return Reading(answer, True, message)
    spans = clauses.split(message)
    if len(spans) > MOST_CLAUSES:
        return _as_a_question(text, message, memory, asking.DOUBTFUL) or Reading([_too_many()], True, message)
    remembered = _refreshed(memory)
    if kept := standing.read(message, remembered):
        question = None if kept.sure else _as_a_question(text, message, memory, asking.LIKELY)
        return question or Reading(kept.requests, kept.sure, message)
    parts = _read_parts(message, spans, remembered)
    ruled = [part for part in parts if part.requests and not part.is_question]
    is_plain = any(part.sure and not part.is_talk for part in ruled)
    # How sure the classifier must be to set aside what a rule read.
    needed = 0 if not ruled else asking.DOUBTFUL if all(part.is_talk for part in ruled) else asking.LIKELY
    if not is_plain and (question := _as_a_question(text, message, memory, needed)):
        return question
    requests = without_repeats(order_guards.applied(parts))
    if len(requests) > MOST_REQUESTS:
        return Reading([_too_many()], True, message)
    return Reading(requests, all(part.sure for part in parts), message)


def _as_a_question(text: str, message: Clause, memory: Memory, needed: float) -> Reading | None:
    """None where a rule made something of the words, and they may well be an instruction."""
    reading = asking.read(text, memory)
    only_wonders = Mood.QUESTION in moods(message) and reading.chance > 2 * reading.command
    may_act = (reading.command >= MAY_BE_A_COMMAND and not only_wonders) or _instructs(message)
    is_clear = reading.asks_for_data and reading.chance >= needed
    # A long post that asks something is a question, whatever it says of buying and selling on the way.
    rambles = (
        len(text) > SHORT
        and asking.asks(message)
        and not _instructs(message)
        and reading.command < 2 * MAY_BE_A_COMMAND
    )
    if needed and (may_act or not is_clear) and not rambles:
        return None
    requests = without_repeats(asking.to_serve(reading, rambles=len(message.text) > _length_of_a_post(text)))
    if len(requests) > MOST_REQUESTS:
        return Reading([_too_many()], True, message)
    is_asked = Mood.QUESTION in moods(message) or (reading.asks_for_data and reading.chance >= asking.SURE)
    sure = asking.needs_no_model(reading, message)
    return Reading(requests, sure, message, is_question=rambles or (is_asked and not may_act))


def _length_of_a_post(text: str) -> int:
    """English takes about twice the characters to say as much."""
    return SHORT * (2 if text.isascii() else 1)


def _instructs(message: Clause) -> bool:
    """Whoever types "PER이 낮으면 10주 사줘" must hear that nothing was ordered."""
    parts = (message.cut(span.start, span.end) for span in clauses.split(message))
    is_sized = (
        message.figures("SHARES") and message.stocks and not (asking.asks(message) or message.has(_SUPPOSING))
    )
    return any(Mood.QUESTION not in moods(part) and part.has(_ORDERING) for part in parts) or bool(
        is_sized and len(message.text) < SHORT
    )


def _question_clause(clause: Clause, memory: Memory) -> list[Request]:
    return [] if _instructs(clause) else asking.read_clause(clause, memory)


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
    for family in (*_FAMILIES, _question_clause, trade_talk.read):
        clause = message.cut(span.start, span.end)
        if requests := family(clause, memory):
            is_talk = family is trade_talk.read and _kind(requests[0]) == "reply"
            declined = family is trade_talk.read and bool(moods(clause))
            understood = (
                not clause.leftover(orders.VOCABULARY) if family is orders.read else not clause.leftover()
            )
            return Part(span, clause, requests, declined or understood, family is _question_clause, is_talk)
    return Part(span, message.cut(span.start, span.end), [], sure=False)


def _belong_together(earlier: Part, later: Part) -> bool:
    if not earlier.requests or not later.requests:
        return True
    before, after = earlier.requests[-1], later.requests[0]
    kind = _kind(before)
    if (
        kind in _AFTERTHOUGHTS
        and later.clause.has(_AFTERTHOUGHTS[kind])
        and (later.is_question or after.kind in ("reply", "change_settings"))
    ):
        return True
    if later.clause.has(entries.RECORD) and not later.clause.slots:
        return True
    return earlier.is_question and later.is_question and kind == _kind(after) and not later.clause.stocks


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
        if named and (named != [memory.symbol] or asking.asks(message) or message.figures()):
            return memory if named == [memory.symbol] else replace(memory, symbol=None)
        parts = _read_parts(message, clauses.split(message)[:MOST_CLAUSES], memory)
        words = (word for part in parts for word in part.clause.leftover())
        if any(word.isalpha() and not is_known(word.lower()) for word in words):
            return replace(memory, symbol=None)
        if named:
            return memory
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
