"""Orders. One comes out only of a present instruction whose every word is accounted for."""

import re
from decimal import Decimal

from django.utils.translation import gettext as _

from agents.runs.requests import Order, Period, Reply, Request, Side
from agents.understanding import questions, subjects, terms
from agents.understanding.clauses import Clause
from agents.understanding.cues import END, Cue, cue
from agents.understanding.memory import Memory
from agents.understanding.mood import moods
from agents.understanding.questions import Draft
from agents.understanding.verbs import commanded_side
from agents.understanding.vocabulary import COURTESY
from foundation.words import say
from market import store

_PERIODS: dict[Period, Cue] = {
    "short": cue("단기(?: 투자)?(?:용)?(?:으?로)?|단타로", "(?:for the )?short[ -]term"),
    "medium": cue("중기(?: 투자)?(?:용)?(?:으?로)?", "(?:for the )?(?:medium|mid)[ -]term"),
    "long": cue("장기(?: 투자| 보유)?(?:용)?(?:으?로)?|장투로", "(?:for the )?long[ -]term"),
}
_OWNED = cue(
    "(?:내가 )?(?:보유 중인|보유한|보유|가진|(?:가지고|갖고|들고) 있는|남은)(?: 거| 것| 수량| 물량|분)?"
    "|(?<=>) 중에?",
    "(?:that )?i (?:own|hold|have)|position(?: in)?|holdings?(?: in)?|stake(?: in)?|remaining",
)
_EACH = cue("씩|각각", "each(?: of)?")
_JOINER = cue(r"(?<=>) (?:이?랑|하고|[와과]|및)")
_WHOLE_PORTFOLIO = cue(
    "전 종목|(?:주식|종목)[을를]? (?:다|전부|모두)|모든", "everything|all (?:of )?my (?:stocks|holdings)"
)
_DO_IT = cue(f"(?:해 줘요?|해 주세요|할게요?|하자|해){END}")
_A_LIMIT_ORDER = cue("지정가로?", "(?:as a )?limit(?: order)?")
_A_MARKET_ORDER = cue("", "(?:as a )?(?:market|mkt)(?: order)?")
_NEAR_THE_QUOTE = Decimal("0.1")
_ADD = cue("추가", "add")
MORE = cue(
    f"(?<![가-힣])(?:더|추가로?)요?{END}|(?<=[>만치])더|더(?=[사팔매])|추매|추가(?= ?[해매])",
    "add|more|another|additional",
)
VOCABULARY = COURTESY.extended("더 추가로 보통주 ㄱ ㄱㄱㄱ more another additional only units thx yo")


def read(clause: Clause, memory: Memory) -> list[Request]:
    side = commanded_side(clause)
    if side is None or moods(clause):
        return []
    draft: Draft = {"kind": "order", "side": side, "investment_period": clause.take_first(_PERIODS)}
    clause.take(terms.AT_MARKET)
    clause.take(_OWNED)
    if len(clause.stocks) > 1:
        return _several(clause, side, draft)
    asked = terms.read(clause, side)
    if not terms.has_sound_limit(asked):
        return [Reply(text=_("I made no order. An order takes one limit price, above zero."))]
    asked.join_loose_money()
    take_bare_price(clause, asked, clause.stocks[0].symbol if clause.stocks else None)
    clause.take(_A_LIMIT_ORDER if asked.limits else _A_MARKET_ORDER)
    draft |= asked.fields
    if not clause.stocks and clause.take(_WHOLE_PORTFOLIO):
        text = _("I trade one named stock at a time. Which one?")
        return [questions.which_stock(draft, text, [memory.symbol] if memory.symbol else [])]
    (request,) = subjects.for_each_stock(clause, memory, draft, VOCABULARY)
    problem = asked.problem or (_("You gave more than one size.") if len(asked.sizes) > 1 else "")
    if problem and isinstance(request, Reply):
        request.text = f"{problem} {request.text}"
    unexplained = clause.leftover(VOCABULARY)
    return [_doubted(request, unexplained) if unexplained and clause.stocks else request]


def read_more(clause: Clause, memory: Memory) -> list[Request]:
    """Reads "5주 더" as the last order again in that size, while talk is still of its stock."""
    last = memory.last_order
    named = [mention.symbol for mention in clause.stocks] or [memory.symbol]
    if not last or named != [last.symbol] or not clause.take(MORE) or moods(clause):
        return []
    asked = terms.read(clause, last.side, numbers_are_shares=True)
    clause.take(_DO_IT)
    clause.take(_ADD)
    if len(asked.sizes) != 1 or asked.problem or not terms.has_sound_limit(asked):
        return []
    # "1000원 더" and "5% 더" may be about the price.
    if "fraction" in asked.fields or "could_be_price" in asked.fields:
        return []
    if "?" in clause.text or clause.leftover(VOCABULARY):
        return []
    return [questions.complete({"kind": "order", "symbol": last.symbol, "side": last.side} | asked.fields)]


def take_bare_price(clause: Clause, asked: terms.Terms, symbol: str | None) -> None:
    """In "5주 117500 매수" the number is the limit, if the shares are given and it is near the quote."""
    quantity = asked.fields.get("quantity")
    numbers = clause.figures("NUMBER")
    if not clause.figures("SHARES"):  # In "buy 1 Tesla 468", one of them is the count.
        numbers = [number for number in numbers if number.value != quantity]
    if asked.limits or not symbol or not quantity or len(numbers) != 1:
        return
    quote = store.view().quotes([symbol]).get(symbol)
    if quote and abs(numbers[0].value / quote.price - 1) < _NEAR_THE_QUOTE:
        clause.take(cue("<NUMBER>"))
        asked.limits.append({"limit_price": numbers[0].value, "price_currency": None})


def _several(clause: Clause, side: Side, draft: Draft) -> list[Request]:
    """Reads "A 10주, B 5주", "10 A and 5 B", or one size for each."""
    shared = bool(clause.take(_EACH))
    clause.take(_JOINER)
    whole = terms.read(clause, side)
    stocks = clause.stocks
    if len(whole.sizes) == 1 and (shared or "fraction" in whole.sizes[0]):
        sizes = whole.sizes * len(stocks) if _size_stands_apart(clause) else []
    else:
        sizes = [terms.read(part, side).fields for part in _parts(clause)]
    if (
        whole.problem
        or whole.limits
        or len(sizes) != len(stocks)
        or not all(sizes)
        or clause.leftover(VOCABULARY)
    ):
        return [
            Reply(
                text=_(
                    "I made no order, since I can't tell how much of which stock. Please give one order at a "
                    "time."
                )
            )
        ]
    return [subjects.about(mention, draft | size) for mention, size in zip(stocks, sizes, strict=True)]


def _size_stands_apart(clause: Clause) -> bool:
    """Whether only joining words lie between the names, so that the size belongs to none in particular."""
    between = clause.text.split("<STOCK>")[1:-1]
    return all(re.fullmatch(r"[ ,]*(?:이?랑|하고|[와과]|및|그리고|and)? ?", words) for words in between)


def _parts(clause: Clause) -> list[Clause]:
    """One part a stock, cut before each name or after it, whichever way the sizes were written."""
    names = list(re.finditer("<STOCK>", clause.text))
    size_first = bool(terms.read(clause.cut(0, names[0].end()), None).sizes)
    cuts = [name.end() for name in names[:-1]] if size_first else [name.start() for name in names[1:]]
    return [clause.cut(start, end) for start, end in zip([0, *cuts], [*cuts, None], strict=True)]


def _doubted(request: Request, words: list[str]) -> Request:
    reason = say("I didn't understand “{words}”, so I made no order.", words=subjects.echo(words))
    if isinstance(request, Order):
        return questions.confirm(request, reason)
    if isinstance(request, Reply):
        request.text = f"{reason} {request.text}"
    return request
