"""The arguments of what a question supposes: a trade, a move, a purchase in the past, or a goal."""

import re
from decimal import Decimal

from agents.understanding.asking.measures import FALLING, RISING, Placed
from agents.understanding.asking.wording import PRONOUN, WON, Arguments, Wording
from agents.understanding.cues import END, cue
from agents.understanding.verbs import BUYING, SELLING
from market import store

_ADDING = cue(
    "물 [타탈]|불타|더 [사넣담]|추매|넣으면|태우|담[가그]|들어가[면볼]",
    "averag(?:e|ing) down|add(?:ed|ing)?|afford|put",
)
_LETTING_GO = cue("정리|던지|털|덜어|줄[이여]|빼[면려]", "trim(?:med|ming)?|cash out|close|cut|reduce")
FRACTIONS = {
    "0.5": cue(f"절반|(?<![가-힣])반(?=[만을]?{END}|만?[팔매])", "half"),
    "0.25": cue("", "a quarter"),
    "0.333333333334": cue("", "a third"),
    "1": cue(f"전부|전량|몽땅|(?<![가-힣])[다싹](?={END}|[팔정던털])", "all|everything"),
}
_IS_A_PRICE = cue("에(?!서)|일 때|되면|가면|까지")
_PRICE_BEFORE = cue(r"주당 $", "at $")
_COST_BEFORE = cue(r"(?:평단|단가|매수가)[가-힣]{0,2} $", "(?:avg|average|cost)(?: is| of| was)? $")
_HELD_AFTER = cue("[을를]? (?:들고|갖고|가지고|보유|있[는어고음습]|물[려렸린]|샀|에 (?:샀|물|들어))")
_STRONGER_WON = cue("원화[가-힣 ]{0,10}(?:강세|강해|절상)", "strength(?:ens?|ened)|stronger|appreciates?")
_WEAKER_WON = cue("원화[가-힣 ]{0,10}(?:약세|약해|절하)", "weak(?:ens?|ened|er)|depreciates?")
_WORDED_CHANGES = {
    -0.35: cue("코로나", "covid|pandemic"),
    -0.5: cue("반토막|금융 위기", "halve[sd]|2008|financial crisis"),
    1.0: cue("(?:두|2) 배|따블", "doubles?"),
}
_CRASH = cue("폭락|위기|급락|하락장", "crash(?:es)?|bear market")
# The fall that is usually called a crash or a bear market. The answer says that it took this.
CRASH = -0.2
_LOWERING = cue("낮추|내리려|만들|맞추|까지|몇 주", "bring|get|pull|drag|lower|how many")
_MONTHLY_BEFORE = cue(
    r"(?:매달|매월|(?<![\d개])월|한 달에|달마다|다달이)에? $", "(?:monthly|every month,?) $"
)
_MONTHLY_AFTER = cue(
    "씩|정도씩|[을를]? 적립",
    "(?:[a-z<>STOCK ]{0,24})(?:a month|per month|monthly|every month|each month)|/ ?mo(?:nth)?",
)
_GOAL_AFTER = cue("[을를이가]? (?:모으|모을|만들|되|돼|될|찍|달성|도달|까지|언제|목표|가려)")
_GOAL_BEFORE = cue("목표[가는]? $", "(?:hit|reach|get to|goal of|to|have|get|target of) $")
_PUT_IN_AFTER = cue(
    "(?:정도|쯤)?[만을를]? (?:어치|치 |넣|담|태[우워웠]|투자|사[서고면봤볼]|매수|들어[가갔]|땡[겨기]|빌려"
    "|대출|질러|지르|박)",
    "worth|(?:of|in|into) (?:it|<STOCK>)",
)
_PUT_IN_BEFORE = cue("", "(?:put|invest(?:ed)?|buy|bought|add(?:ed)?)(?: in)? $")
_LISTED_TOGETHER = cue("<STOCK>(?:이?랑|하고|[와과]|,)? <STOCK>|<STOCK>,? and (?:my )?<STOCK>")
# A smaller figure is a count, such as of accounts.
LEAST_WITHDRAWAL = 100_000
_DIGITS = "일이삼사오육칠팔구"
_SPOKEN_SUM = re.compile(
    f"(?<![가-힣\\d])(?:([{_DIGITS}]?)천)?(?:([{_DIGITS}]?)백)?(?=(?:[을이은]|정도|쯤)?{END})"
)
_HOW_MANY = cue("몇 [주개]|얼마나 팔", "how many")
_REACHED = cue("일 때|되면|가면")
_PART_SOLD = cue(
    "(?:정도|쯤)?[만을를]? (?:팔|매도|정리|덜어|익절|손절)", "of (?:it|them|my <STOCK>|the position)"
)
_SWAPPING = cue(
    "갈아[타탈탄]|바[꾸꿔꿀]|교체|옮[기겨]|환승|팔[고아][가-힣 ]{0,8}<STOCK>",
    "swap(?:ped|ping)?|switch(?:ed|ing)?|rotate|mov(?:e|ed|ing) [a-z<>STOCK ]{0,24}into|(?:sell"
    "|sold) [a-z<>STOCK ]{0,24}(?:buy|bought)|replace",
)
_ENOUGH_FOR = {
    "principal": cue(
        "원금(?:만|만큼|[을은]? (?:회수|빼|뺄|뽑|건지|찾))|본전만|넣은 (?:돈|만큼)만|수익금?만 (?:남|굴)",
        "what i (?:put in|paid|invested)|principal|house money|(?:initial|original) (?:investment|money"
        "|stake)|my (?:cost|money) (?:back|out)",
    ),
    "deduction": cue(
        "공제|비과세|세금[이은]? (?:없|안 (?:내|나오))|(?<![\\d,.])250(?: 만)?(?: 원)?[에을]? (?:까[지진]"
        "|맞[추춰출]|한도|채[우워])",
        "tax[ -]free|allowance|deduction|exemption|without (?:paying |owing )?(?:any )?tax",
    ),
}
_OF_A_WEIGHT = cue(
    "비중|전체의|자산의|넘기지|안 넘|이하로|이내로|맞[추춰춘]",
    "weight|of (?:my|the) (?:portfolio|total|money)|cap(?:ped)?|(?:down|back|up|it|>) ?to \\d+"
    "|no more than|above|over \\d+",
)
_NEEDING_CASH = cue(
    "마련|필요|급전|빼야|뽑아야|꺼내|인출|출금|깨[야는]|어디서 (?:빼|뽑)|현금화|(?:뭘|뭐|뭐부터) 팔",
    "need|raise|withdraw|come up with|free up|(?:take|pull) (?:it )?(?:out|from)",
)
_SPREADING = cue(
    "나[눠누눈]|쪼개|분할|적립|매달|매월",
    "dca|spread(?:ing)?|split(?:ting)?|averag(?:ed|ing)|monthly|each month|instal?lments|drip",
)
_AT_ONCE = cue("몰빵|한 (?:번|방|꺼번)에|거치|일시[불금]", "lump|at once|all in|in one go|up ?front")
_PARTS = re.compile(r"(\d\d?|열두|여섯|열) ?(?:달|개월|번|회|months|monthly|parts)(?! ?(?:전|ago))")
_PARTS_IN_WORDS = {"열두": 12, "여섯": 6, "열": 10}
_INSTEAD_AFTER = cue("[을를]? (?:대신|말고|[산살] 돈|에 넣은 돈|안 사고)")
_INSTEAD_BEFORE = cue("", "(?:instead of|rather than|in place of|(?:i put|spent) (?:into|in|on)) $")
# "그 돈으로 하닉 샀으면": the stock whose money it was is the one under discussion.
THAT_MONEY = cue("[그이] 돈(?:으로|을)?|[그이]거 (?:대신|말고)", "(?:that|the same) money|instead(?! of <)")


def _subject(words: Wording) -> str | None:
    return next((each for each in reversed(words.subjects or words.symbols) if each in words.stocks), None)


def _supposed(words: Wording, figures: list[Placed]) -> list[Placed]:
    """Without what only says how things stand: "평단 8만원에 30주 들고 있는데"."""
    return [
        each for each in figures if not (words.before(each, _COST_BEFORE) or words.after(each, _HELD_AFTER))
    ]


def side(words: Wording) -> str | None:
    """The last that is spoken of."""
    cues = {"BUY": (BUYING, _ADDING), "SELL": (SELLING, _LETTING_GO)}
    found = [
        (m.start(), name) for name, both in cues.items() for each in both for m in words.clause.take(each)
    ]
    return max(found)[1] if found else None


def trade(words: Wording) -> Arguments:
    arguments: Arguments = {"symbol": _subject(words), "side": side(words), **words.account}
    if sized := _sized_by_its_aim(words, arguments["symbol"]):
        return arguments | sized
    arguments |= _swap(words)
    if arguments["side"] == "SELL" and "into" not in arguments and not words.figures("SHARES", "MONEY"):
        arguments |= _several(words, [each for each in words.subjects if each in words.stocks])
    sums = _supposed(words, words.sums)
    prices = [each for each in sums if words.after(each, _IS_A_PRICE) or words.before(each, _PRICE_BEFORE)]
    amounts = [each for each in sums if each not in prices and not _counts_shares(words, each)]
    counts = _supposed(words, words.figures("SHARES")) or [
        each for each in words.figures("NUMBER") if _counts_shares(words, each)
    ]
    percentages = [each for each in words.figures("PERCENT") if 0 < each.figure.value <= 1]
    if arguments.get("also") or arguments.get("sector"):
        counts, amounts, prices = [], [], []
    if counts:
        arguments["quantity"] = counts[-1].figure.value
    elif amounts:
        arguments |= {"amount": amounts[-1].figure.value, "currency": dollars(amounts[-1])}
        arguments["at_least"] = arguments["side"] == "SELL" and words.has(_NEEDING_CASH)
    elif fraction := words.pick(FRACTIONS):
        arguments["fraction"] = Decimal(fraction) if arguments["side"] != "BUY" else None
    elif percentages and words.after(percentages[-1], cue("만|[을를]|정도|팔|매도|정리", "of")):
        arguments["fraction"] = percentages[-1].figure.value
    return arguments | {
        "price": prices[-1].figure.value if prices else None,
        "market": None if arguments["symbol"] else words.market,
    }


def _several(words: Wording, stocks: list[str]) -> Arguments:
    """Stocks that are listed together, or a sector."""
    if len(stocks) > 1 and words.has(_LISTED_TOGETHER):
        return {"symbol": stocks[0], "also": stocks[1:]}
    return {"sector": words.sectors[0]} if words.sectors and not words.symbols else {}


def _swap(words: Wording) -> Arguments:
    """From the first that is named into the second, in the last sentence that names two."""
    named = [each for each in words.subjects if each in words.stocks]
    named = named if len(named) > 1 else words.stocks
    if not (named and words.has(_SWAPPING)):
        return {}
    if len(named) > 1:
        return {"symbol": named[-2], "into": named[-1], "side": "SELL"}
    # The other is the stock under discussion.
    return (
        {"symbol": None, "into": named[0], "side": "SELL"}
        if words.has(cue("(?<=>)으?로", "(?:into|for|to) <STOCK>"))
        else {}
    )


def _sized_by_its_aim(words: Wording, symbol: str | None) -> Arguments:
    """A trade whose size is what is asked."""
    has_a_part = words.pick(FRACTIONS) is not None and not words.has(_HOW_MANY)
    has_a_size = has_a_part or bool(words.figures("SHARES"))
    has_a_price = any(words.after(each, _REACHED) for each in words.sums)
    if (aim := words.pick(_ENOUGH_FOR)) and not (has_a_size or has_a_price):
        return {"side": "SELL", "enough_for": aim}
    parts = [each for each in words.figures("PERCENT") if not words.after(each, _PART_SOLD)]
    weights = [each.figure.value for each in parts if 0 < each.figure.value < 1]
    if weights and words.has(_OF_A_WEIGHT) and not words.figures("SHARES", "MONEY"):
        if symbol or words.has(PRONOUN):
            return {"side": side(words) or "BUY", "target_weight": float(weights[-1])}
        return {"side": "SELL", "weight_cap": float(weights[-1])}
    sums = [each.figure.value for each in words.sums if not dollars(each)] + _spoken_sums(words)
    if (
        not symbol
        and max(sums, default=0) >= LEAST_WITHDRAWAL
        and words.has(_NEEDING_CASH)
        and side(words) != "BUY"
    ):
        return {"side": "SELL", "cash_needed": max(sums)}
    return {}


def _spoken_sums(words: Wording) -> list[Decimal]:
    """ "천오백" and "삼백", which are in 만 원."""

    def digit(name: str | None) -> int:
        return 0 if name is None else _DIGITS.index(name) + 1 if name else 1

    found = (each for each in _SPOKEN_SUM.finditer(words.text) if len(each[0]) > 1)
    return [Decimal((1000 * digit(each[1]) + 100 * digit(each[2])) * 10_000) for each in found]


def _counts_shares(words: Wording, placed: Placed) -> bool:
    return words.after(placed, cue("개", "more|<STOCK>|of my")) and placed.figure.value < 10_000


def dollars(placed: Placed) -> str | None:
    return "USD" if placed.figure.currency == "USD" else None


def shock(words: Wording) -> Arguments:
    percentages = _supposed(words, words.figures("PERCENT"))
    stakes = [each for each in _supposed(words, words.sums) if _is_a_stake(words, each)]
    levels = _supposed(words, words.figures("MONEY", "NUMBER"))
    levels = [each for each in levels if all(each.start != stake.start for stake in stakes)]
    size = next(iter(percentages or levels), None)
    earlier = [
        each.symbol for at, each in words.clause.mentions() if size and at < size.start and each.symbol
    ]
    symbol = earlier[-1] if earlier else None if words.market and size else next(iter(words.symbols), None)
    if symbol is None and words.market and not words.mine:
        symbol = "^GSPC" if words.market == "US" else "^KS11"
    arguments: Arguments = {"symbol": symbol, "market": None if symbol else words.market, **words.account}
    if stakes and (symbol is None or symbol in words.stocks):
        arguments |= {"amount": stakes[-1].figure.value, "currency": dollars(stakes[-1])}
    elif size is None or size.figure.unit == "PERCENT":
        arguments |= _several(words, [each for each in earlier or words.stocks if each in words.stocks])
    if size is None:
        return arguments | {"change": words.pick(_WORDED_CHANGES) or (CRASH if words.has(_CRASH) else None)}
    value = size.figure.value
    if size.figure.unit != "PERCENT":
        return arguments | _level(words, size, symbol)
    return arguments | {"change": float(abs(value)) * (-1 if value < 0 else _direction(words, size, symbol))}


def _is_a_stake(words: Wording, placed: Placed) -> bool:
    """A sum that is put in, which is no price: "300만 넣었다가 반토막 나면"."""
    return words.after(placed, _PUT_IN_AFTER) or words.before(placed, _PUT_IN_BEFORE)


def _direction(words: Wording, size: Placed, symbol: str | None) -> int:
    if symbol == WON and (words.has(_STRONGER_WON) or words.has(_WEAKER_WON)):
        the_won_moves = "dollar" not in words.text
        return -1 if words.has(_STRONGER_WON) == the_won_moves else 1
    for nearby in (words.text[size.end : size.end + 10], words.text[max(0, size.start - 20) : size.start]):
        if FALLING.search(nearby) or RISING.search(nearby):
            return -1 if FALLING.search(nearby) else 1
    return 1 if words.text[max(0, size.start - 1)] == "+" else -1


def _level(words: Wording, size: Placed, symbol: str | None) -> Arguments:
    """ "환율 100원 오르면" is a step, and "1400원까지 떨어지면" a level."""
    is_a_step = words.after(size, cue("(?:더 |만 |정도 )?(?:오르|올라|내리|떨어|빠지)")) or words.before(
        size, cue("", "by $")
    )
    quote = store.view().quotes([symbol]).get(symbol) if symbol and is_a_step else None
    if symbol and quote and size.figure.value < quote.price / 2:
        return {"level": quote.price + size.figure.value * _direction(words, size, symbol)}
    return {"level": size.figure.value}


def break_even(words: Wording) -> Arguments:
    aims = [each for each in words.figures("MONEY", "NUMBER") if not words.after(each, _HELD_AFTER)]
    lowering = words.has(_LOWERING) and words.has(cue("평단|단가", "average|avg"))
    aim = min(each.figure.value for each in aims) if aims and lowering else None
    return {"symbol": _subject(words), "target_average": aim, **words.account}


def monthly_sums(words: Wording) -> list[Placed]:
    return [
        each
        for each in words.sums
        if words.before(each, _MONTHLY_BEFORE) or words.after(each, _MONTHLY_AFTER)
    ]


def simulate_past(words: Wording) -> Arguments:
    monthly = monthly_sums(words)[-1:]
    lump = [each for each in words.sums if each not in monthly_sums(words)][-1:]
    frames = [each for each in words.timeframes if each.behind.start < words.today and each.kind != "lately"]
    sums, own, parts = monthly + lump, _replaced(words), _monthly_parts(words)
    if parts:
        # "열두 달에 나눠" is how it is bought, unless nothing else says when.
        frames = [each for each in frames if each.kind != "length"] or frames
        monthly = [] if lump else monthly
    named = [each for each in words.symbols if each != own and (each != WON or len(words.symbols) == 1)]
    return {
        "symbols": named[:5],
        "instead_of": own if not (sums or frames) else None,
        "spread_months": parts,
        "monthly": monthly[0].figure.value if monthly else None,
        "amount": lump[0].figure.value if lump else None,
        "currency": dollars(sums[0]) if sums else None,
        "start": frames[0].behind.start if frames else None,
    }


def _replaced(words: Wording) -> str | None:
    for at, mention in words.clause.mentions():
        after, before = words.text[at + len("<STOCK>") :].lstrip(), words.text[:at]
        if mention.symbol and (_INSTEAD_AFTER.match(after) or _INSTEAD_BEFORE.search(before)):
            return mention.symbol
    return None


def _monthly_parts(words: Wording) -> int | None:
    if not (words.has(_AT_ONCE) and words.has(_SPREADING)):
        return None
    found = _PARTS.search(words.text)
    count = (_PARTS_IN_WORDS.get(found[1]) or int(found[1])) if found else 12
    return count if count > 1 else 12


def simulate_goal(words: Wording) -> Arguments:
    monthly = monthly_sums(words)
    others = [each for each in words.sums if each not in monthly]
    goals = [each for each in others if words.after(each, _GOAL_AFTER) or words.before(each, _GOAL_BEFORE)]
    lengths = [each for each in words.timeframes if each.kind == "length" and each.years >= 0.5]
    if not goals and others and (not lengths or len(others) > 1):
        goals = [max(others, key=lambda each: each.figure.value)]
    start = [each for each in others if each not in goals]
    rates = words.figures("PERCENT")
    return {
        "monthly": monthly[-1].figure.value if monthly else None,
        "goal": goals[-1].figure.value if goals else None,
        "amount": start[0].figure.value if start else None,
        "years": lengths[-1].years if lengths else None,
        "annual_return": float(rates[-1].figure.value) if rates else None,
        "currency": dollars(words.sums[0]) if words.sums else None,
    }
