"""The arguments that a question gives each query about the investor's own money."""

from decimal import Decimal

from agents.understanding.asking.measures import Placed
from agents.understanding.asking.suppositions import FRACTIONS, dollars, monthly_sums, side
from agents.understanding.asking.wording import WON, Arguments, Wording
from agents.understanding.cues import cue
from agents.understanding.mood import is_past
from agents.understanding.verbs import BUYING, SELLING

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
_A_LIST = cue(
    "종목|[인난린는] [거것게건놈애]|뭐|누구|만", "which|what|ones|positions|stocks|losers|winners|only"
)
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
    "보다|대비|비교|이[겼기긴]|그냥|차라리|걍|[샀넣]었?으면",
    "versus|vs|against|than|beat(?:ing)?|compared?|just (?:held|holding|bought)|if i'?d|if i had",
)
_TRADES_FOCUS = {
    "if_held": cue(
        "안 팔|팔지 (?:않|말)|(?:들고|갖고) 있었|판 (?:뒤|후|다음)|팔고 나서|그 뒤|괜히 팔|잘 판",
        "hadn'?t sold|had not sold|not sold|never sold|(?:had |i'd )(?:held|kept)|(?:after|since) i sold",
    ),
    "costs": cue("수수료|세금|거래세|비용|떼", "fees?|commissions?|costs|taxes"),
    "habits": cue(
        "습관|승률|보유 기간|편이|패턴|스타일|손익비|너무 (?:빨리|일찍|자주)|복기|평가|맨날|항상",
        "habits?|win rate|too (?:early|soon|often|much)|overtrad(?:e|ing)|how long|holding (?:period|time)"
        "|patterns?",
    ),
    "realised": _REALISED,
}
_SIDES = {"BUY": BUYING, "SELL": SELLING}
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
        "only": words.pick(_ONLY) if not stocks and words.has(_A_LIST) else None,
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
    # Beside an index a stock is one of mine, and alone it may be what I am set against.
    against = [each for each in named if each not in words.stocks] or (named if words.has(_AGAINST) else [])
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


def income_wanted(words: Wording) -> Decimal | None:
    """The monthly sum in "배당으로 월 100만원 받으려면"."""
    if not (
        (words.has(_DIVIDENDS) or (words.stocks and words.has(cue("나[와오]|받"))))
        and words.has(cue("려면|필요|싶|얼마 (?:있어야|넣어야|사야)", "need|to (?:get|earn|make)"))
    ):
        return None
    monthly = monthly_sums(words)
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
    return None if dollars(placed) else placed.figure.value


def tax(words: Wording) -> Arguments:
    years = [each.behind.start.year for each in words.timeframes if each.kind == "year"]
    is_due = words.today.month <= 5 and words.has(cue("5월", "in may|this may"))
    selling_all = words.pick(FRACTIONS) == "1" and side(words) == "SELL"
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
