"""A whole message as one standing order, or as a word about one that exists."""

import re
from dataclasses import replace
from typing import NamedTuple

from agents.runs.requests import ManageStanding, Request, ShowWatches, Watch
from agents.understanding import clauses, days, questions
from agents.understanding.clauses import Clause
from agents.understanding.companies import Mention
from agents.understanding.cues import END, Cue, cue
from agents.understanding.families import alerts, exits
from agents.understanding.memory import Memory
from agents.understanding.mood import Mood, moods
from agents.understanding.standing import conditions, deeds, drafts, timing
from agents.understanding.standing.condition_words import EACH_TIME
from agents.understanding.standing.conditions import Condition
from agents.understanding.standing.deeds import Deed
from agents.understanding.standing.drafts import Draft
from agents.understanding.standing.sentence import Sentence, Unclear
from agents.understanding.vocabulary import COURTESY
from watches.standing.terms import MOST_STEPS, WEIGHT

MOST_STOCKS = 5
MOST_UNKNOWN = 6
_VOCABULARY = COURTESY.extended(
    """
    만약 만약에 혹시 혹시라도 주가 가격 보유 보유분 보유한 보유중인 중인 가진 갖고 가지고 들고 있는 물량
    수량 내가 제가 나한테 자동 자동으로 알아서 꾸준히 꼬박꼬박 정기 정기적으로 적립식 적립식으로 분할
    분할로 나눠 나눠서 나누어 총 더 추가 추가로 또 앞으로 포트폴리오 포트 계좌 지수 시장가로 장중 장중에
    그때 그땐 중 중에 월급날 월급날인 같이 똑같이 함께 ㄱ 바랍니다 대기 거 것 무조건 쭉 계속 유효 + - —
    a an on in into to with its price position holding holdings stake worth more another automatically
    portfolio ever index each time total split spread shares' etf recurring ' gtc closing
    """,
    "이 가 에 에서 에는 엔 로 으로 씩 서 과 와 랑 이랑 하고 마다 줘",
)
_MY_HOLDINGS = cue(
    "(?:어느 )?한 종목(?:이라도)?|"
    "(?:(?:내|제|내가|제가) )?(?:보유(?: 중인|한)?|가진|[갖들]고 있는|가지고 있는|내|제) (?:종목|주식|것"
    "|거)들?"
    "(?: 중에?서?)?(?: (?:아무거나|하나라도|어느 하나라도|뭐든|어떤 거든|하나가|뭐라도|어느 것이든))?",
    "(?:any|<NUMBER>|any <NUMBER>|each|all)(?: of)? my (?:stocks|holdings|positions)"
    "|(?:any|every)(?:thing| stock| holding| position)(?: (?:that )?i (?:own|hold)| in my portfolio| of mine)"
    "|any (?:holding|position)|a (?:stock|holding) i (?:own|hold)",
)
_ALL = {"fraction": 1}
_KEPT = cue("예약", "standing|gtc")
_EACH_STOCK = cue("각각|각 ", "<(?:SHARES|MONEY|NUMBER)>(?: worth)? (?:of )?each(?! [a-z<])|each of")
_ALL_OF_MINE = cue("", "(?:sell|dump|unload|liquidate) my <STOCK>")
_POLITELY = cue(r"(?:줄래|주실래)요? \?", r"(?:can|could|would) you [^?]{0,160}\?")
_KINDS = {
    "schedule": cue(
        "적립식(?: 매수| 투자)?|정기 (?:매수|주문|투자)|자동 매수",
        "recurring(?: buy| order| purchase| plan)?s?|dca(?: plan)?",
    ),
    "trailing": cue("트레일링(?: 스[탑톱])?", "trailing stops?"),
    "": cue("(?:예약|조건|조건부) (?:주문|매수|매도)", "(?:standing|conditional) orders?"),
}
_DO_IT = f"(?: 해| 시켜)?(?: 줘요?| 주세요)?{END}"
_DEEDS = {
    "resume": cue(f"(?:다시 (?:시작|켜)|재개){_DO_IT}", "resume|restart|unpause"),
    "pause": cue(f"(?:잠깐 |잠시 )?(?:일시 (?:정지|중지)|멈춰|보류){_DO_IT}", "pause|suspend"),
    "end": cue(f"(?:취소|해지|해제|삭제|종료|끝내|없애|지워){_DO_IT}", "cancel|end|delete|remove"),
    "show": cue(f"(?:(?:목록|현황) )?(?:보여|알려){_DO_IT}|목록|현황|뭐 있어", "show|list|what are"),
}


class Reading(NamedTuple):
    requests: list[Request]
    sure: bool = True


def read(message: Clause, memory: Memory, loose: dict[str, Cue] | None = None) -> Reading | None:
    """None leaves the message to the other rules. `loose` has further words for the verbs."""
    if managing := _manage(message):
        return Reading([managing])
    sentence = Sentence(message)
    try:
        return _read(sentence, memory, loose)
    except Unclear:
        return _doubt(message, [])


def _read(sentence: Sentence, memory: Memory, loose: dict[str, Cue] | None) -> Reading | None:
    message = sentence.whole
    only_tells = bool(sentence.take(deeds.NO_TRADE))
    over_holdings = not message.stocks and bool(sentence.take(_MY_HOLDINGS))
    sentence.take(deeds.ASIDES)
    draft: Draft = {"assumed": [], "without_asking": bool(sentence.take(deeds.UNASKED))}
    unread = sentence.rest
    tells = "tell" in Deed(Sentence(unread)).actions
    if not (condition := conditions.read(sentence, over_holdings and tells)):
        sentence.rest = unread
    draft |= _timing(sentence, condition, draft["assumed"])
    if not (condition or draft.get("every")):
        return None
    deed = Deed(sentence, loose)
    sizes, each = deeds.sizes(sentence), deeds.are_each(sentence)
    action = _action(deed, condition, sizes)
    if action is None or (only_tells and action != "tell"):
        return None
    if condition and _is_served_elsewhere(message, memory, condition, deed, draft | {"action": action}):
        return None
    if message.has(_POLITELY):
        sentence.take(cue(r"\?"))
    if moods(sentence.rest):
        return None
    unknown, draft["action"] = sentence.unknown(_VOCABULARY), action
    # A figure that is left over is a term that was missed, so no reading of the rest is worth offering.
    if unknown and (sentence.rest.figures() or sentence.has(cue("<DAY>")) or len(unknown) > MOST_UNKNOWN):
        return None if action == "tell" else _doubt(message, unknown)
    requests = _requests(draft, condition, deed, sizes, each, over_holdings, message, memory)
    if not unknown:
        return Reading(requests)
    offer = drafts.offer(requests, unknown) if message.stocks or over_holdings else None
    return Reading([offer], sure=False) if offer else None if action == "tell" else _doubt(message, unknown)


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
    draft |= _conditional(
        condition, deed, action, sizes[:1] if sizes == [_ALL] * 2 and over_holdings else sizes, each, message
    )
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
        # An amount of a stock on a schedule is a purchase, with or without the verb.
        if not actions and any("amount" in size for size in sizes):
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
    lasts = (draft["ends_on"] and draft["ends_on"] > days.today()) or message.has(_KEPT)
    return at_one_price and (not (deed.is_an_exit or lasts) or bool(exits.read(message.cut(), memory)))


def _conditional(
    condition: Condition, deed: Deed, action: str, sizes: list[Draft], each: bool, message: Clause
) -> Draft:
    levels = condition.levels
    currencies = {level.currency for level in levels} - {None}
    repeats = message.has(EACH_TIME) and not condition.is_a_ladder
    each = each or condition.is_a_ladder
    if len(currencies) > 1 or (action == "tell" and sizes) or (repeats and action != "tell"):
        raise Unclear
    draft = condition.shared | {"currency": next(iter(currencies), None), "assumed": condition.assumed[:1]}
    if not sizes and (
        deed.is_of_all or condition.is_a_stop or (len(levels) == 1 and message.has(_ALL_OF_MINE))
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
    if len(sizes) == 1 and each:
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
    mood = set(moods(message.without(_POLITELY).without(cue("", "stop"))))
    actions = Deed(Sentence(message)).actions
    talks = mood & {Mood.QUESTION, Mood.PAST, Mood.REPORTED, Mood.NEGATED}
    if talks or not actions or not mood & {Mood.CONDITIONAL, Mood.LATER} or len(clauses.split(message)) > 2:
        return None
    return None if "tell" in actions else Reading([drafts.not_understood(unknown)], sure=False)


def _manage(message: Clause) -> Request | None:
    sentence = Sentence(message)
    try:
        kind, deed = sentence.take_which(_KINDS), sentence.take_which(_DEEDS)
    except Unclear:
        return None
    if deed == "show":
        sentence.take(cue(r"\?|걸어 [둔놓]은?", "all"))
    stocks = message.stocks
    if (
        kind is None
        or deed is None
        or len(stocks) > 1
        or moods(sentence.rest)
        or sentence.rest.leftover(_VOCABULARY)
    ):
        return None
    if stocks and not stocks[0].symbol:
        return None
    symbol = stocks[0].symbol if stocks else None
    if deed == "show":
        return ShowWatches(symbol=symbol)
    return ManageStanding.model_validate({"deed": deed, "symbol": symbol, "only": kind or None})
