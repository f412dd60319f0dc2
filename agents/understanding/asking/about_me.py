"""The arguments that a question gives each query about the investor's own money."""

from decimal import Decimal

from agents.understanding.asking.measures import FALLING, RISING, Placed
from agents.understanding.asking.wording import WON, Arguments, Wording
from agents.understanding.cues import END, cue
from agents.understanding.mood import is_past
from agents.understanding.verbs import BUYING, SELLING
from market import store

_BY = {
    "account": cue("계좌 (?:별|마다)|각 계좌|어느 계좌", "(?:by|per|each|which) account"),
    "month": cue(
        "월별|달별|달마다|(?:어느|무슨|몇) [달월]",
        "by month|monthly|month by month|(?:which|each|per|worst|best) month",
    ),
    "sector": cue("(?:섹터|업종)", "sectors?"),
    "industry": cue("산업별", "by industry"),
    "currency": cue(
        "통화|달러 (?:자산|비중)|나라별|국가별|(?:국내|국장|한국)[가-힣 ]{0,6}(?:해외|미국|미장)"
        "|(?:해외|미국|미장)[가-힣 ]{0,6}(?:국내|국장|한국)",
        "currenc(?:y|ies)|in dollars|by country|korean? (?:vs|versus|and) (?:the )?us"
        "|us (?:vs|versus|and) korean?",
    ),
    "stock": cue("종목별", "(?:by|per|each) (?:stock|holding|position)"),
}
SORTED = cue("순(?:으로|서)", "sort(?:ed)?|rank(?:ed)?")
_SMALLEST = cue("쩌리|자잘|자투리|(?:제일|가장) (?:작은|적은)|비중 (?:작은|낮은)", "smallest|tiny|tiniest")
_CASH = cue("현금|예수금|총알|캐시", "cash|buying power")
_EXCHANGE = cue("환차|환율|환 효과|달러 덕", "fx|currency|exchange rate")
_GAIN = cue(
    "수익|손익|손실|손해|벌었|이득|몇 (?:퍼|프로)", "gains?|profit|loss|p&l|am i (?:up|down)|returns?"
)
_ONLY = {
    "losers": cue(
        "물린|물려 있는|마이너스|손실 (?:중|난|인|종목)|손해 (?:보는|중|난)|파란",
        "underwater|in the red|losers|losing|at a loss",
    ),
    "gainers": cue("플러스|수익 (?:중인|난|종목)|빨간", "in the green|winners|in profit"),
}
_BEST = cue(
    "효자|(?:제일|가장) (?:많이 |잘 )?(?:번|벌|오른|좋|잘|높)|일등",
    "best|winners?|top contributor|(?:made|helped)(?: me)? (?:the )?most",
)
_WORST = cue(
    "발목|최악|까먹|(?:제일|가장) (?:많이 |크게 )?(?:잃|손해|손실|빠|못|깎|나쁜|물)|꼴찌|말아먹",
    "worst|losers?|dragg?(?:ed|ing)?|hurt|lost (?:the )?most",
)
_DRAWDOWN = cue("낙폭|고점|최고치", "mdd|drawdown|all[ -]time high|from (?:my|the|its) peak")
_REALISED = cue("(?<!미)실현|확정|팔아서 (?:번|벌)", "(?<!un)reali[sz]ed")
_WHY = cue("왜|때문|무슨 일", "why|what happened")
_AGAINST_THE_MARKET = cue(
    "(?:시장|지수|벤치마크)[가-힣 ]{0,2}(?:보다|대비|이[겼기긴]|비교)",
    "(?:beat(?:ing)?|versus|vs|against|than) (?:the )?(?:market|index|benchmark)",
)
_AGAINST = cue(
    "보다|대비|비교|이[겼기긴]|그냥|차라리|걍",
    "versus|vs|against|than|beat(?:ing)?|compared?|just (?:held|holding|bought)",
)
_TRADES_FOCUS = {
    "if_held": cue(
        "안 팔|팔지 (?:않|말)|(?:들고|갖고) 있었|판 (?:뒤|후|다음)|팔고 나서|그 뒤|괜히 팔|잘 판",
        "hadn'?t sold|had not sold|not sold|never sold|(?:had |i'd )(?:held|kept)|(?:after|since) i sold",
    ),
    "costs": cue("수수료|세금|거래세|비용|떼", "fees?|commissions?|costs|taxes"),
    "habits": cue(
        "습관|승률|보유 기간|편이|패턴|스타일|손익비|너무 (?:빨리|일찍|자주)|복기|평가",
        "habits?|win rate|too (?:early|soon|often|much)|overtrad(?:e|ing)|how long|holding (?:period|time)"
        "|patterns?",
    ),
    "realised": _REALISED,
}
_SIDES = {"BUY": BUYING, "SELL": SELLING}
_ADDING = cue("물 [타탈]|불타|더 [사넣담]|추매|넣으면|태우", "averag(?:e|ing) down|add(?:ed|ing)?|afford|put")
_LETTING_GO = cue("정리|던지|털|덜어|빼면", "trim(?:med)?|cash out|close")
_FRACTIONS = {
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
_WORDED_CHANGES = {-0.5: cue("반토막", "halve[sd]"), 1.0: cue("(?:두|2) 배|따블", "doubles?")}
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
_DIVIDENDS = cue("배당|분배금", "dividends?|income")
_DIVIDEND_FOCUS = {
    "dates": cue(
        "배당락|기준일|언제까지|며칠까지|지급일|언제(?:쯤)? (?:줘|주|들어|나와|나오|돼)|입금[은이] 언제",
        "ex[ -]?(?:div(?:idend)?|date)|record date|last day|by when|when",
    ),
    "received": cue(
        "받은|받았|들어왔|들어온|입금된",
        "received?d|did i (?:get|receive|collect)|have i (?:got|received|collected)|so far|collected",
    ),
    "expected": cue("예상|받을|받게|들어올", "expect(?:ed)?|will i|upcoming"),
}
_THRESHOLD = cue("금융 소득|종합 과세|금소세|배당", "dividends?|financial income")


def holdings(words: Wording) -> Arguments:
    by, stocks = words.pick(_BY), words.stocks
    best, worst = words.has(_BEST), words.has(_WORST)
    focus = (
        "cash"
        if words.has(_CASH)
        else "fx"
        if _about_the_won(words)
        else "gain"
        if words.has(_GAIN)
        else None
    )
    return {
        "symbols": stocks,
        "by": None if by == "month" or words.sectors else by or _several_accounts(words),
        "sector": words.sectors[0] if words.sectors and not stocks else None,
        "market": None if by == "currency" or stocks else words.market,
        "only": None if stocks else words.pick(_ONLY),
        "focus": focus,
        **(
            {"sort": "gain_rate", "ascending": worst}
            if worst or (focus == "gain" and (best or words.has(SORTED)))
            else {}
        ),
        **({"sort": "value", "ascending": True} if words.has(_SMALLEST) else {}),
        **words.account,
    }


def _several_accounts(words: Wording) -> str | None:
    return "account" if len(words.account_types) > 1 else None


def _about_the_won(words: Wording) -> bool:
    return WON in words.symbols or words.has(_EXCHANGE)


def performance(words: Wording) -> Arguments:
    named = [each for each in words.symbols if each != WON]
    against = [each for each in named if each not in words.stocks or words.has(_AGAINST)]
    if not against and words.has(_AGAINST_THE_MARKET):
        against = ["^KS11", "^GSPC"]
    by = {"stock": "holding", "account": "account", "month": "month"}.get(words.pick(_BY) or "")
    frame = words.timeframe
    return {
        "symbols": [each for each in named if each not in against],
        "against": against,
        "by": by or _several_accounts(words),
        "market": None if against or words.account_types else words.market,
        "focus": _performance_focus(words),
        "all_time": bool(frame and frame.kind == "ever"),
        **words.period("ever"),
        **words.account,
    }


def _performance_focus(words: Wording) -> str | None:
    if _about_the_won(words):
        return "fx"
    found = words.clause.take_all(
        {"drawdown": _DRAWDOWN, "realised": _REALISED, "best": _BEST, "worst": _WORST}
    )
    return found[0] if len(found) == 1 else None


def asks_why(words: Wording) -> bool:
    return words.has(_WHY)


def trades(words: Wording) -> Arguments:
    focus, sides = words.pick(_TRADES_FOCUS), words.clause.take_all(_SIDES)
    frame = words.timeframes[-1] if words.timeframes else None
    # What was bought when is the very question here, so no period is mere background.
    named = frame and frame.kind not in ("lately", "ever") and frame.behind.start <= words.today
    return {
        "symbols": words.stocks,
        "focus": focus,
        "side": sides[0] if len(sides) == 1 and not focus else None,
        **(
            {"start": frame.behind.start, "end": min(frame.behind.end, words.today)}
            if frame and named
            else {}
        ),
        **words.account,
    }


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
    sums = _supposed(words, words.sums)
    prices = [each for each in sums if words.after(each, _IS_A_PRICE) or words.before(each, _PRICE_BEFORE)]
    amounts = [each for each in sums if each not in prices and not _counts_shares(words, each)]
    counts = _supposed(words, words.figures("SHARES")) or [
        each for each in words.figures("NUMBER") if _counts_shares(words, each)
    ]
    percentages = [each for each in words.figures("PERCENT") if 0 < each.figure.value <= 1]
    if counts:
        arguments["quantity"] = counts[-1].figure.value
    elif amounts:
        arguments |= {"amount": amounts[-1].figure.value, "currency": _dollars(amounts[-1])}
    elif fraction := words.pick(_FRACTIONS):
        arguments["fraction"] = Decimal(fraction) if arguments["side"] != "BUY" else None
    elif percentages and words.after(percentages[-1], cue("만|[을를]|정도|팔|매도|정리", "of")):
        arguments["fraction"] = percentages[-1].figure.value
    return arguments | {
        "price": prices[-1].figure.value if prices else None,
        "market": None if arguments["symbol"] else words.market,
    }


def _counts_shares(words: Wording, placed: Placed) -> bool:
    return words.after(placed, cue("개", "more|<STOCK>|of my")) and placed.figure.value < 10_000


def _dollars(placed: Placed) -> str | None:
    return "USD" if placed.figure.currency == "USD" else None


def shock(words: Wording) -> Arguments:
    percentages = _supposed(words, words.figures("PERCENT"))
    levels = _supposed(words, words.figures("MONEY", "NUMBER"))
    size = next(iter(percentages or levels), None)
    earlier = [
        each.symbol for at, each in words.clause.mentions() if size and at < size.start and each.symbol
    ]
    symbol = earlier[-1] if earlier else None if words.market and size else next(iter(words.symbols), None)
    if symbol is None and words.market and not words.mine:
        symbol = "^GSPC" if words.market == "US" else "^KS11"
    arguments: Arguments = {"symbol": symbol, "market": None if symbol else words.market, **words.account}
    if size is None:
        return arguments | {"change": words.pick(_WORDED_CHANGES) or (CRASH if words.has(_CRASH) else None)}
    value = size.figure.value
    if size.figure.unit != "PERCENT":
        return arguments | _level(words, size, symbol)
    return arguments | {"change": float(abs(value)) * (-1 if value < 0 else _direction(words, size, symbol))}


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


def _monthly(words: Wording) -> list[Placed]:
    return [
        each
        for each in words.sums
        if words.before(each, _MONTHLY_BEFORE) or words.after(each, _MONTHLY_AFTER)
    ]


def simulate_past(words: Wording) -> Arguments:
    monthly = _monthly(words)[-1:]
    lump = [each for each in words.sums if each not in _monthly(words)][-1:]
    frames = [each for each in words.timeframes if each.behind.start < words.today and each.kind != "lately"]
    sums = monthly + lump
    return {
        "symbols": [each for each in words.symbols if each != WON or len(words.symbols) == 1][:5],
        "monthly": monthly[0].figure.value if monthly else None,
        "amount": lump[0].figure.value if lump else None,
        "currency": _dollars(sums[0]) if sums else None,
        "start": frames[0].behind.start if frames else None,
    }


def simulate_goal(words: Wording) -> Arguments:
    monthly = _monthly(words)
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
        "currency": _dollars(words.sums[0]) if words.sums else None,
    }


def income_wanted(words: Wording) -> Decimal | None:
    """The monthly sum in "배당으로 월 100만원 받으려면"."""
    if not (
        words.has(_DIVIDENDS)
        and words.has(cue("려면|필요|싶|얼마 (?:있어야|넣어야|사야)", "need|to (?:get|earn|make)"))
    ):
        return None
    monthly = _monthly(words)
    if monthly:
        return monthly[-1].figure.value
    return round(words.sums[-1].figure.value / 12, 0) if words.sums else None


def dividends(words: Wording) -> Arguments:
    focus, frame = words.pick(_DIVIDEND_FOCUS), words.timeframe
    has_begun = frame and frame.kind in ("year", "month", "ever") and is_past(words.text)
    if frame and (has_begun or frame.behind.end < words.today) and frame.kind != "day" and not words.stocks:
        focus = "received"
    income, counts = income_wanted(words), words.figures("SHARES")
    amounts = [each for each in words.sums if each.figure.unit == "MONEY" and not income and not counts]
    return {
        "symbols": words.stocks,
        "focus": focus,
        "by": "month" if words.pick(_BY) == "month" else None,
        "quantity": counts[-1].figure.value if counts and counts[-1].figure.value > 1 else None,
        "amount": _in_won(amounts[-1]) if amounts and words.stocks else None,
        "monthly_income": income,
        **(words.period("today", "lately") if focus == "received" else {}),
        **words.account,
    }


def _in_won(placed: Placed) -> Decimal | None:
    return None if _dollars(placed) else placed.figure.value


def tax(words: Wording) -> Arguments:
    years = [each.behind.start.year for each in words.timeframes if each.kind == "year"]
    is_due = words.today.month <= 5 and words.has(cue("5월", "in may|this may"))
    selling_all = words.pick(_FRACTIONS) == "1" and side(words) == "SELL"
    return {
        "year": words.today.year - 1
        if is_due
        else next((year for year in reversed(years) if year <= words.today.year), None),
        "sell_everything": selling_all and words.has(cue("면", "if")),
        "symbols": words.stocks if words.account_types else [],
        "account_type": words.account.get("account_type"),
    }


def tax_year(words: Wording) -> Arguments:
    return {"focus": "dividends" if words.has(_THRESHOLD) else None}
