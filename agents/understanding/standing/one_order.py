"""Plain words as one standing order, or as a question about what it lacks."""

import re
from dataclasses import replace
from typing import NamedTuple

from agents.runs.requests import Request, Watch
from agents.understanding import clauses, days, questions, verbs
from agents.understanding.clauses import Clause
from agents.understanding.companies import Mention
from agents.understanding.cues import END, Cue, cue
from agents.understanding.families import alerts, exits
from agents.understanding.memory import Memory
from agents.understanding.mood import Mood, moods
from agents.understanding.standing import (
    conditions,
    deeds,
    drafts,
    fillers,
    ladders,
    timing,
)
from agents.understanding.standing.condition_words import EACH_TIME
from agents.understanding.standing.deeds import Deed
from agents.understanding.standing.drafts import Draft
from agents.understanding.standing.levels import Condition
from agents.understanding.standing.sentence import Sentence, Unclear
from watches.standing.terms import MOST_STEPS, WEIGHT

MOST_STOCKS = 5
MOST_UNKNOWN = 6
_MY_HOLDINGS = cue(
    "(?:어느 )?한 종목(?:이라도)?|보유주(?!식)(?: 중에?서?)?|"
    "(?:(?:내|제|내가|제가) )?(?:보유(?: 중인|한)?|가진|[갖들]고 있는|가지고 있는|내|제) (?:종목|주식|것"
    "|거)들?"
    "(?: 중에?서?)?(?: (?:아무거나|하나라도|어느 하나라도|뭐든|어떤 거든|하나가|뭐라도|어느 것이든))?",
    "(?:any|<NUMBER>|any <NUMBER>|each|all)(?: of)? my (?:stocks|holdings|positions)"
    "|(?:any|every)(?:thing| stock| holding| position)(?: (?:that )?i (?:own|hold)| in my portfolio| of mine)"
    "|any (?:holding|position)|a (?:stock|holding) i (?:own|hold)",
)
_ALL = {"fraction": 1}
_IN_THIRDS = cue("", "in thirds")
_THE_LOW = cue(
    "(?:최?저점|바닥) (?:대비|에서|찍|보다)", "(?:its|the|a) (?:running |recent )?(?:lows?|bottom)"
)
_A_HABIT = cue(f"(?:적립|매[수도입]|투자|리밸런싱|정리) 중(?:이야|임|입니다|이에요)?{END}")
# "5만원 이하로 팔아줘" may be a limit that was said the wrong way round.
_AS_A_PRICE = cue("(?:이하|이상|밑|아래|위)으?로")
_KEPT = cue("예약|(?:밑|아래|이하|위|이상).{0,30}걸어", "standing|gtc")
_EACH_STOCK = cue("각각|각 ", "<(?:SHARES|MONEY|NUMBER)>(?: worth)? (?:of )?each(?! [a-z<])|each of")
_ALL_OF_MINE = cue("", "(?:sell|dump|unload|liquidate) my (?:remaining )?<STOCK>")


class Reading(NamedTuple):
    requests: list[Request]
    sure: bool = True
    # Unknown words that were taken to be harmless.
    strays: tuple[str, ...] = ()


def read(plain: Clause, typed: Clause, memory: Memory, loose: dict[str, Cue] | None) -> Reading | None:
    """`plain` is `typed` in the wordings that these rules know."""
    try:
        return _read(Sentence(plain), typed, memory, loose)
    except Unclear:
        return _doubt(plain, [])


def _read(sentence: Sentence, typed: Clause, memory: Memory, loose: dict[str, Cue] | None) -> Reading | None:
    message = sentence.whole
    only_tells = bool(sentence.take(deeds.NO_TRADE))
    over_holdings = not message.stocks and bool(sentence.take(_MY_HOLDINGS))
    is_one_or_other = bool(sentence.take(deeds.ONE_ENDS_THE_OTHER))
    sentence.take(deeds.ASIDES)
    sentence.take(fillers.PHRASES)
    draft: Draft = {"assumed": [], "without_asking": bool(sentence.take(deeds.UNASKED))}
    unread = sentence.rest
    tells = "tell" in Deed(Sentence(unread)).actions
    if not (condition := conditions.read(sentence, over_holdings and tells, not tells)):
        sentence.rest = unread
    draft |= _timing(sentence, condition, draft["assumed"])
    if not (condition or draft.get("every")):
        return None
    deed = Deed(sentence, loose)
    sizes, each = _sizes(sentence, condition)
    if is_one_or_other and not (
        condition and len(condition.levels) == 2 and all(size == _ALL for size in sizes)
    ):
        raise Unclear
    action = _action(deed, condition, sizes)
    if action is None or (only_tells and action != "tell"):
        return None
    if condition and _is_served_elsewhere(typed, memory, condition, deed, draft | {"action": action}):
        return None
    if moods(sentence.rest) or message.has(_A_HABIT):
        return None
    unknown, draft["action"] = sentence.unknown(fillers.VOCABULARY), action
    strays: tuple[str, ...] = ()
    is_explicit = deeds.is_asked_for(message) and (message.stocks or over_holdings)
    if unknown and is_explicit and fillers.are_harmless(sentence, bool(condition), action != "tell"):
        strays, unknown = tuple(unknown), []
    # A figure that is left over is a term that was missed, so no reading of the rest is worth offering.
    if unknown and (sentence.rest.figures() or sentence.has(cue("<DAY>")) or len(unknown) > MOST_UNKNOWN):
        return None if action == "tell" else _doubt(message, unknown)
    requests = _requests(draft, condition, deed, sizes, each, over_holdings, message, memory)
    if not unknown:
        return Reading(requests, strays=strays)
    # Without its low, "4% off the low" would be offered as 4% from now.
    may_offer = (message.stocks or over_holdings) and not sentence.has(_THE_LOW)
    offer = drafts.offer(requests, unknown) if may_offer else None
    return Reading([offer], sure=False) if offer else None if action == "tell" else _doubt(message, unknown)


def _sizes(sentence: Sentence, condition: Condition | None) -> tuple[list[Draft], bool]:
    """The sizes, and whether one size is for each order. A total over several levels is divided."""
    steps = len(condition.levels) if condition else 0
    named = sentence.take(ladders.TOTAL) if steps > 1 else []
    totals = [
        size for total in named for size in deeds.sizes(Sentence(sentence.whole.cut(*total.match.span())))
    ]
    sizes, each = deeds.sizes(sentence), deeds.are_each(sentence)
    each = each or bool(condition and condition.is_a_ladder and not sentence.whole.has(ladders.DIVIDES))
    if totals and sizes:
        parts = sizes * steps if len(sizes) == 1 else sizes
        name = "amount" if "amount" in totals[0] else "quantity"
        if [sum(part.get(name, 0) for part in parts)] != [total.get(name) for total in totals]:
            raise Unclear
        return parts, each
    if len(totals) > 1:
        raise Unclear
    if totals or (steps > 1 and len(sizes) == 1 and not each and sentence.whole.has(ladders.DIVIDES)):
        return ladders.divided((totals or sizes)[0], steps), False
    if steps == 3 and not sizes and sentence.whole.has(_IN_THIRDS):
        return ladders.divided(_ALL, steps), False
    return sizes, each


def _requests(
    draft: Draft,
    condition: Condition | None,
    deed: Deed,
    sizes: list[Draft],
    each: bool,
    over_holdings: bool,
    message: Clause,
    memory: Memory,
) -> list[Request]:
    action = draft["action"]
    if condition and condition.shared.get("measure") == WEIGHT and action != "tell":
        raise Unclear
    if not condition:
        return _recurring(draft, sizes, each, message, memory)
    # In "보유 종목 전부 … 다 팔아줘", all is said twice.
    if over_holdings and sizes[:1] == [_ALL] and (len(sizes) == 2 or action == "tell"):
        sizes = sizes[1:]
    draft |= _conditional(condition, deed, action, sizes, each, message)
    if not over_holdings:
        return _for_its_stocks(draft, message, memory, condition)
    names_a_price = draft.get("measure") in (None, "price") and _names_a_price(draft)
    if (
        action == "buy"
        or names_a_price
        or "reaches" in draft
        or "trail_amount" in draft
        or (action == "sell" and "fraction" not in draft)
    ):
        raise Unclear
    return [drafts.complete(draft | {"over_holdings": True})]


def _timing(sentence: Sentence, condition: Condition | None, assumed: list[str]) -> Draft:
    if condition is None:
        return timing.schedule(sentence, assumed)
    parts = sentence.take_one(timing.PARTS)
    if parts and parts.count != len(condition.levels):
        raise Unclear
    first = condition.levels[0]
    if sentence.whole.has(EACH_TIME) and (times := sentence.take_one(timing.TIMES)):
        # "Each 5% fall, three times" is a ladder of three steps.
        if len(condition.levels) > 1 or "change" not in first.terms or times.count > MOST_STEPS:
            raise Unclear
        steps = range(1, times.count + 1)
        condition.levels = [replace(first, terms={"change": first.terms["change"] * n}) for n in steps]
        condition.is_a_ladder = True
    return {"ends_on": timing.last_day(sentence)}


def _recurring(
    draft: Draft, sizes: list[Draft], each: bool, message: Clause, memory: Memory
) -> list[Request]:
    stocks = message.stocks
    if draft["action"] == "rebalance":
        if stocks or sizes:
            raise Unclear
        return [drafts.complete(draft)]
    if len(stocks) > 1:
        if len(sizes) == 1 and message.has(_EACH_STOCK):
            sizes = sizes * len(stocks)
        if len(sizes) != len(stocks) or len(stocks) > MOST_STOCKS or draft.get("in_total"):
            raise Unclear
        return [drafts.about(stock, draft | size) for stock, size in zip(stocks, sizes, strict=True)]
    if len(sizes) == 2:
        draft |= _total_and_each(sizes, draft.get("times"))
    elif len(sizes) > 2:
        raise Unclear
    else:
        draft |= next(iter(sizes), {}) | {"in_total": draft.get("in_total", False) and not each}
    return [drafts.about(stocks[0], draft) if stocks else drafts.complete(draft | {"symbol": memory.symbol})]


def _total_and_each(sizes: list[Draft], times: int | None) -> Draft:
    """Two sizes are the total and that of each order, if the one is a multiple of the other."""
    name = "amount" if "amount" in sizes[0] else "quantity"
    if sizes[0] | {name: 0} != sizes[1] | {name: 0} or not all(name in size for size in sizes):
        raise Unclear
    one, total = sorted(sizes, key=lambda size: size[name])
    count, over = divmod(total[name], one[name])
    if over or count < 2 or times not in (None, count):
        raise Unclear
    return one | {"times": int(count), "in_total": False}


def _action(deed: Deed, condition: Condition | None, sizes: list[Draft]) -> str | None:
    actions = deed.actions | ({"sell"} if condition and condition.is_a_stop else set())
    if condition is None:
        # So much of a stock on a schedule is a purchase, with or without the verb.
        if not actions and any(size.keys() & {"amount", "quantity"} for size in sizes):
            return "buy"
        return actions.pop() if len(actions) == 1 and actions != {"tell"} else None
    if actions == {"buy", "sell"} and condition.is_conditional:
        raise Unclear
    return actions.pop() if len(actions) == 1 and actions != {"rebalance"} else None


def _is_served_elsewhere(
    message: Clause, memory: Memory, condition: Condition, deed: Deed, draft: Draft
) -> bool:
    """A day's limit order, a plain alert and a holding's stop have rules of their own."""
    if draft["action"] == "tell":
        return (
            any(isinstance(each, Watch) for each in alerts.read(message.cut(), memory))
            and not any(level.terms.keys() - {"below", "above", "price"} for level in condition.levels)
            and not condition.shared
            and not draft["ends_on"]
        )
    at_one_price = not condition.is_conditional and len(condition.levels) == 1 and not condition.shared
    at_one_price = at_one_price and "trail" not in condition.levels[0].terms
    # No limit order buys over a price, or sells under one.
    is_no_limit = {"buy": "above", "sell": "below"}.get(draft["action"]) in condition.levels[0].terms
    is_no_limit = is_no_limit and not message.has(_AS_A_PRICE)
    # The rules for plain orders know no slang, and "under a price" is a condition as well as a limit.
    is_no_limit |= condition.levels[0].terms.keys() <= {"below", "above"} and _is_slang(message)
    lasts = (draft["ends_on"] and draft["ends_on"] > days.today()) or message.has(_KEPT)
    return at_one_price and (
        not (deed.is_an_exit or lasts or is_no_limit) or bool(exits.read(message.cut(), memory))
    )


def _is_slang(typed: Clause) -> bool:
    return not (typed.has(verbs.BUYING) or typed.has(verbs.SELLING))


def _conditional(
    condition: Condition, deed: Deed, action: str, sizes: list[Draft], each: bool, message: Clause
) -> Draft:
    levels = condition.levels
    currencies = {level.currency for level in levels} - {None}
    repeats = message.has(EACH_TIME) and not condition.is_a_ladder
    if len(currencies) > 1 or (action == "tell" and sizes) or (repeats and action != "tell"):
        raise Unclear
    draft = condition.shared | {"currency": next(iter(currencies), None), "assumed": condition.assumed[:1]}
    draft["may_be_a_change"] = condition.may_be_a_change
    if not sizes and (
        deed.is_of_all
        or (deed.clears_out and len(levels) == 1)
        or condition.is_a_stop
        or (len(levels) == 1 and message.has(_ALL_OF_MINE))
    ):
        sizes, each = [{"fraction": 1}], True
    if len(levels) == 1:
        if len(sizes) > 1 or any("rest" in size for size in sizes):
            raise Unclear
        terms = levels[0].terms
        if deed.is_an_exit and "price" in terms:
            terms = {"below" if deed.stops else "price" if deed.is_of_all else "above": terms["price"]}
        elif "price" in terms and not condition.is_conditional and action != "tell":
            # At a price, as a limit is: a purchase at or under it, a sale at or over it.
            terms = {"below" if action == "buy" else "above": terms["price"]}
        return draft | terms | next(iter(sizes), {}) | {"repeats": repeats and "measure" in draft}
    if action == "tell":
        sides = {side: value for level in levels for side, value in level.terms.items()}
        if "measure" in draft and sides.keys() == {"below", "above"} and len(levels) == 2:
            return draft | sides | {"repeats": repeats}
        sizes, each = [{}], True
    # "Over 200 or under 170, sell all" is one size, for whichever comes first.
    is_a_bracket = action == "sell" and sorted(side for level in levels for side in level.terms) == [
        "above",
        "below",
    ]
    if len(sizes) == 1 and (
        each
        or (sizes == [_ALL] and (is_a_bracket or deed.is_an_exit or message.has(deeds.ONE_ENDS_THE_OTHER)))
    ):
        sizes = sizes * len(levels)
    units = {size.pop("amount_currency") for size in map(dict, sizes) if "amount" in size}
    if (
        len(sizes) != len(levels)
        or "measure" in draft
        or len(units) > 1
        or any(level.terms.keys() - {"below", "above", "price", "change"} for level in levels)
    ):
        raise Unclear
    steps = [level.terms | size for level, size in zip(levels, sizes, strict=True)]
    return draft | {"steps": steps, "amount_currency": next(iter(units), "KRW")}


def _for_its_stocks(draft: Draft, message: Clause, memory: Memory, condition: Condition) -> list[Request]:
    stocks = message.stocks
    if (
        draft["action"] == "tell"
        and _is_a_plain_alert(draft)
        and len(stocks) < 2
        and not any(s.group for s in stocks)
    ):
        levels: Draft = {side: draft[side] for side in ("below", "above", "price") if side in draft}
        symbol = stocks[0].symbol if stocks else memory.symbol
        return [
            questions.complete(
                {"kind": "watch", "symbol": symbol, "price_currency": draft["currency"], **levels}
            )
        ]
    if not stocks:
        return [drafts.complete(draft | {"symbol": memory.symbol})]
    if len(stocks) == 1 or (
        draft["action"] == "tell" and len(stocks) <= MOST_STOCKS and not _names_a_price(draft)
    ):
        return [drafts.about(stock, draft) for stock in stocks]
    if len(stocks) > 2 or draft["action"] == "tell":
        raise Unclear
    watched = _watched(message, condition)
    [traded] = [stock for stock in stocks if stock.symbol != watched.symbol]
    return [drafts.about(traded, draft | {"watched": watched.symbol})]


def _names_a_price(draft: Draft) -> bool:
    return draft.get("measure") in (None, "price") and any(
        map(draft.get, ("below", "above", "price", "steps"))
    )


def _is_a_plain_alert(draft: Draft) -> bool:
    return _names_a_price(draft) and not any(map(draft.get, ("measure", "steps", "ends_on")))


def _watched(message: Clause, condition: Condition) -> Mention:
    """Of two stocks, the one that the condition is about. The other must stand well apart from it."""
    at = condition.levels[0].at
    before = [(place, mention) for place, mention in message.mentions() if place < at]
    if not before or len(condition.levels) > 1:
        raise Unclear
    place, watched = before[-1]
    after_if = re.search("(?:if|when|once) (?:the )?$", message.text[:place])
    joined = re.search("<STOCK> ?(?:,|이?랑|[와과]|하고|이?나|and|or) ?<STOCK>", message.text)
    if (
        joined
        or not watched.symbol
        or watched.group
        or not (len(before) == 1 or after_if or watched.is_index)
    ):
        raise Unclear
    return watched


def _doubt(message: Clause, unknown: list[str]) -> Reading | None:
    """Said only of what is plainly an instruction. Anything else may be a question for the other rules."""
    mood = set(moods(message.without(cue("", "stop"))))
    actions = Deed(Sentence(message)).actions
    talks = mood & {Mood.QUESTION, Mood.PAST, Mood.REPORTED, Mood.NEGATED}
    if talks or not actions or not mood & {Mood.CONDITIONAL, Mood.LATER} or len(clauses.split(message)) > 2:
        return None
    if actions == {"rebalance"} and message.stocks and message.figures("PERCENT", "NUMBER"):
        return Reading([drafts.no_named_weights()], sure=False)
    if actions == {"buy"} and message.has(_THE_LOW) and message.figures("PERCENT"):
        return Reading([drafts.no_trailing_purchase()], sure=False)
    return None if "tell" in actions else Reading([drafts.not_understood(unknown)], sure=False)
