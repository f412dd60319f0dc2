"""The arguments that a question gives each query about the investor's own money."""

import re
from datetime import date
from decimal import Decimal

from agents.understanding.asking.measures import Placed
from agents.understanding.asking.suppositions import FRACTIONS, dollars, monthly_sums, side
from agents.understanding.asking.wording import WON, Arguments, Wording
from agents.understanding.cues import cue
from agents.understanding.mood import is_past
from agents.understanding.verbs import BUYING, SELLING

_BY = {
    "account": cue(
        "계좌 (?:별|마다|중에?|끼리)|각 계좌|(?:어느|어떤|무슨) 계좌", "(?:by|per|each|which) account"
    ),
    "month": cue(
        "월별|달별|달마다|(?:어느|무슨|몇) [달월]|(?:최악|최고)의 달|[던은] 달[이은]",
        "by month|monthly|month by month|(?:which|each|per|worst|best) month",
    ),
    "sector": cue("(?:섹터|업종)", "sectors?"),
    "industry": cue("산업별", "by industry"),
    "currency": cue(
        "통화|시장별|달러 (?:자산|비중)|나라별|국가별|(?:국내|국장|한국)[가-힣 ]{0,6}(?:해외|미국|미장)"
        "|(?:해외|미국|미장)[가-힣 ]{0,6}(?:국내|국장|한국)",
        "currenc(?:y|ies)|in dollars|by country|korean? (?:vs|versus|and) (?:the )?us"
        "|us (?:stocks |ones |side )?(?:vs|versus|and|or) (?:my )?korean?|korean? (?:stocks |ones "
        "|side )?(?:or|vs|versus|against) (?:my |the )?(?:us|american)|by market",
    ),
    "type": cue("개별 (?:주|종목)", "(?:individual|single) stocks|stocks (?:vs|versus|and) (?:etfs|funds)"),
    "stock": cue("종목별", "(?:by|per|each) (?:stock|holding|position)"),
}
SORTED = cue("순(?:으로|서)", "sort(?:ed)?|rank(?:ed)?")
_SMALLEST = cue(
    "쩌리|자잘|자투리|짜잘|쪼[만그끄]|조그[마만]|있으나 마나|(?:제일|가장|젤) (?:작|적)[은게]"
    "|비중[이 ]{0,2}(?:작|낮|적)",
    "smallest|tiny|tiniest|too small|small (?:positions?|holdings?|ones)|negligible",
)
_LARGEST = cue(
    "(?:제일|가장|젤) (?:큰|크|많이 (?:들고|갖|가[진지]|담))|비중[이 ]{0,2}(?:제일 |가장 |젤 )?(?:큰|높"
    "|1 위)|상위|[탑톱] \\d|쏠[려린]|몰[려린]",
    "(?:biggest|largest|top)(?! (?:los|win|gain|perform|contrib))|concentrated",
)
_HOW_MANY = re.compile(
    r"(?:상위|하위|[탑톱]|top|bottom|biggest|largest|smallest) ?(\d\d?|three|five|two|ten)(?![\d%])|(\d\d?"
    r"|three|five|two|ten) (?:biggest|largest|smallest)"
)
_COUNTS = {"two": 2, "three": 3, "five": 5, "ten": 10}
_CHANGED = cue(
    "달라|바[뀌뀐꼈]|변[했화한]|늘었|줄었|커졌|비교|대비|보다",
    "chang(?:ed?|es)|drift(?:ed)?|shift(?:ed)?|compared?|versus|vs|grown|since",
)
_WEIGHTS = cue("비중|구성|비율", "weight(?:s|ings?)?|allocation|mix")
_MONTH_START = cue("월초", "(?:start|beginning) of (?:the|this) month")
_YEAR_START = cue("연초|년초", "(?:start|beginning) of (?:the|this) year")
_FALLEN = cue(
    "손절|마이너스|손실|손해|물[린려렸]|빠[진졌]|떨어|하락|-\\d|−",
    "down|loss|los(?:t|ing|ers?)|under|below|red|stop|minus",
)
_RISEN = cue("수익|익절|오른|올[라랐]|플러스|먹[은고]|\\+\\d", "up|gain(?:s|ed)?|profit|green")
_DOUBLED = cue("(?:두|2) 배|따블", "doubled")
_ANNUAL = cue(
    "연 (?:환산|평균|수익률|복리|단위|몇)|연간 (?:수익률|으로)|연율|연으로|[1일] 년에 (?:몇|평균)",
    "annuali[sz]ed?|cagr|(?:per|a) year(?! ago)|annual (?:return|rate)|yearly (?:return|rate)",
)
_DEPOSIT = cue(
    "예금|적금|예적금|은행에|은행 이자|파킹|통장에",
    "(?<!every )(?<!each )(?<!my )deposit(?!s|ed)|savings account|in the bank|cma",
)
_MY_WHOLE = cue("계좌|포트|내 (?:수익|성적)|내가|나는?(?![가-힣])", "portfolio|accounts?|did i|am i|have i")
_KOREA, _THE_US = cue("국내|국장|한국", "korean?|domestic"), cue("미국|미장|해외", "us|american?|overseas")
_BETTER = cue("나[았은을아]|낫|넣[었어]|[뒀둘]", "better|ahead|behind|left it|could'?ve")
_HAD_I = cue("[았었샀뒀]으면|더라면", "if i'?d|if i had|had i|would i")
_ONLY_THAT_MARKET = cue(
    "(?:미국|해외|국내|한국) (?:주식|종목)[만은들]|[미국]장[만은]",
    "my (?:us|american|korean) (?:stocks|picks|names)",
)
_SINCE_BUYING = cue(
    "산 (?:뒤|후|이후|다음|날)|사고 (?:나서|난)|매수 (?:후|이후)",
    "since (?:i (?:first )?(?:bought|got)|buying|purchase)",
)
# About what a year's deposit paid in Korea in 2025. The answer names the rate that it took.
USUAL_DEPOSIT_RATE = 0.03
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
    "효자|(?:제일|가장|젤) (?:많이 |잘 )?(?:번|벌|오른|좋|잘|높)|일등",
    "best|winners?|top contributor|(?:made|helped)(?: me)? (?:the )?most",
)
_WORST = cue(
    "발목|최악|까먹|(?:제일|가장|젤) (?:많이 |크게 )?(?:잃|손해|손실|빠|못|깎|나쁜|물)|꼴찌|말아먹",
    "worst|losers?|dragg?(?:ed|ing)?|hurt|lost (?:the )?most",
)
_DRAWDOWN = cue(
    "낙폭|고점|최고치|(?<!원금)(?<!원금\\s)회복|복구|버[텼틴]|폭락 때",
    "mdd|drawdown|recover(?:y|ed)?|hold up|held up|(?:worst|deepest|biggest) (?:fall|drop|dip)"
    "|all[ -]time high|from (?:my|the|its) peak",
)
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
    "fx": cue("환율|환전", "exchange rate|fx|(?:dollar|won) rate"),
    "deposits": cue("입금|출금|입출금|납입", "deposit(?:s|ed)?|withdr[ae]w(?:n|als?)?|paid in"),
    "dips": cue(
        "물(?:렸던|린) 적|물렸었|(?:빠|떨어)(?:졌던|진) 적|마이너스(?:였던|인 적|까지)|낙폭|(?:최대|제일"
        "|가장|젤)[가-힣 ]{0,6}(?:물렸|빠졌|떨어졌)",
        "(?:worst|biggest|deepest) (?:drop|fall|dip|drawdown)|drawdown|ever (?:been |go |gone )?(?:down"
        "|under|underwater|in the red)|how far (?:down|under)",
    ),
    "if_held": cue(
        "안 팔|팔지 (?:않|말)|(?:들고|갖고) 있었|판 (?:뒤|후|다음)|팔고 나서|그 뒤|괜히 팔|아[까깝][운워게]"
        "|(?<![일장젤][ ])잘 판",
        "hadn'?t sold|had not sold|not sold|never sold|(?:had |i'd )(?:held|kept)|(?:after|since) i sold",
    ),
    "best": cue(
        "(?:제일|가장|젤) (?:잘|많이 (?:번|벌|먹|남)|크게 (?:번|벌|먹)|성공)|최고의?|베스트|대박",
        "best|most profitable|biggest (?:win|gain|profit)",
    ),
    "worst": cue(
        "(?:제일|가장|젤) (?:못|망|후회|(?:많이 |크게 |큰 )?(?:잃|손해|손실|손절|날))|최악|워스트|흑역사"
        "|손절한|손해 보고 판",
        "worst|biggest (?:loss|mistake)|dumbest",
    ),
    "costs": cue("수수료|세금|거래세|비용|떼", "fees?|commissions?|costs|taxes"),
    "habits": cue(
        "습관|버릇|승률|보유 기간|편이|패턴|스타일|손익비|너무 (?:빨리|일찍|자주)|복기|평가|맨날|항상",
        "habits?|win rate|too (?:early|soon|often|much)|overtrad(?:e|ing)|how long|holding (?:period|time)"
        "|patterns?|tend to|(?:always|only ever) (?:buy|sell)",
    ),
    "realised": _REALISED,
}
_HOW_LONG = cue("얼마나 (?:오래|됐)|보유 기간|며칠째|몇 (?:년|달|개월)째", "how long")
_FEES = cue("수수료", "fees?|commissions?")
_SIDES = {"BUY": BUYING, "SELL": SELLING}
_DIVIDENDS = cue("배당|분배금", "dividends?|income")
_DIVIDEND_FOCUS = {
    "last": cue(
        "(?:마지막|최근)[가-힣 ]{0,12}(?:받[았은]|들어[왔온]|입금)|언제 (?:받았|들어왔)",
        "when did i (?:last )?(?:get|receive)|(?:my|i) (?:last|latest|most recent)|last (?:time i|paid me)",
    ),
    "dates": cue(
        "배당락|기준일|언제까지|며칠까지|지급일|언제(?:쯤)? (?:줘|주|들어|나와|나오|돼)|입금[은이] 언제",
        "ex[ -]?(?:div(?:idend)?|date)|record date|last day|by when|when",
    ),
    "received": cue(
        "받은|받았|들어왔|들어온|입금된",
        "received?d|did i (?:get|receive|collect)|have i (?:got|received|collected)|so far|collected|paid me",
    ),
    "expected": cue("예상|받을|받게|들어올", "expect(?:ed)?|will i|upcoming"),
}
_SHELTER = {
    "transfer": cue(
        "연금[가-힣 ]{0,8}(?:옮|이전|전환|넘[기겨])|만기 (?:자금|된 돈)",
        "roll(?:ed|ing|over)?|(?:move|moving|transfer(?:ring)?) [a-z ]{0,16}(?:to|into) (?:my |a "
        "|the )?(?:pension|irp)",
    ),
    "eligibility": cue(
        "(?:살|담을|넣을|매수할|투자할) 수 (?:있|없)[가-힣]{0,3}(?=[?. ]{0,3}$)|(?:매수|투자"
        "|편입)[가도]? (?:가능|돼|되나)",
        "can (?:my |an? |the )[a-z ]{0,20}(?:hold|buy)|can i (?:buy|hold|own)|allowed",
    ),
    "placement": cue(
        "(?:어느|어떤|무슨) 계좌에[가-힣 ]{0,8}(?:담|[두둬]|사)|잘못 (?:담|넣)|배치|낭비|담[은는] (?:게"
        "|거)[가-힣 ]{0,4}(?:맞|손해)",
        "(?:wrong|right) accounts?|asset location|a waste|which account should (?:i )?(?:hold|keep)",
    ),
    "maturity": cue(
        "만기|3 년|삼 년|의무 (?:가입|기간|보유)|재가입|풍차", "matur(?:es?|ity)|(?:3|three)[ -]years?|reopen"
    ),
    "closing": cue(
        "해지|해약|깨[면고버는도야]|깬다|깰|중도|중간에|인출|출금|빼[면도서려]|꺼내|찾으면",
        "(?<!how )clos(?:e|ed|ing)(?! to)|cancel|withdraw(?:al|ing)?|cash(?:ed|ing)? (?:it )?out"
        "|take (?:[a-z]+ ){0,2}out"
        "|break|early",
    ),
    "payout": cue(
        "수령|(?<!공제)(?<!공제\\s)받을 때|탈 때|연금 소득세|연금으로 받|55 세",
        "payouts?|when i (?:retire|draw|receive)|in retirement|draw(?:ing)? (?:it|the|my)",
    ),
}
_ROOM = cue(
    "한도|얼마[나까지 ]{0,3}(?:더 )?넣|더 넣|세액 공제", "how much (?:more|room|can)|room|limit|tax credit"
)
_KOREAN_SHARES = cue("(?:국내|한국) (?:주식|종목)|국장", "(?:korean|domestic) (?:stocks?|shares|loss(?:es)?)")
_PAYING_IN = cue("(?:정도|쯤)?[만을를]? (?:더 )?(?:넣으면|납입하면|채우면|입금하면)", "more")
_PAID_BEFORE = cue("", "if i (?:put|add|pay|contribute)(?: in)? $")
_RISK_FOCUS = {
    "overlap": cue(
        "겹[치쳐친]|중복|상관|(?:같이|따로|비슷하게|똑같이|반대로) (?:움직|노|놀|가|떨어)|손잡고",
        "overlap(?:s|ping)?|correlat(?:ed|ion)|same thing|moves? (?:[a-z]+ )?(?:together|with)|redundant"
        "|diversifier",
    ),
    "swings": cue(
        "널뛰|(?:제일|가장|젤)[가-힣 ]{0,6}(?:출렁|흔들|변동|잔잔|얌전)|변동성[이 ]{0,2}(?:제일|가장|젤|큰"
        "|높은|낮은|순)",
        "(?:most|least) volatile|swings? (?:the )?(?:most|least)|wildest|calmest|steadiest",
    ),
}
_SPENT_MONTHLY = cue("(?:씩|정도씩) (?:사|넣|적립|모으|부으)")
_COMING_IN = cue("나[와오]|받|들어오|월세", "pays?|live off")
_WHAT_IT_TAKES = cue(
    "려면|필요|싶|(?:얼마나?|몇 주)[를을]? (?:있어|넣어|사|부어|모아|들고 있어|투자해)야|만들|만든다",
    "need(?:ed)?|to (?:get|earn|make|generate)|would it take|how (?:much|many) (?:capital|money|shares)",
)
_THRESHOLD = cue("금융 소득|종합 과세|금소세|배당", "dividends?|financial income")


def holdings(words: Wording) -> Arguments:
    by, stocks, only = words.pick(_BY), words.stocks, words.pick(_ONLY)
    best, worst = (words.has(each) and words.asked.has(each) for each in (_BEST, _WORST))
    focus = (
        "cash"
        if words.has(_CASH)
        else "fx"
        if _about_the_won(words)
        else "gain"
        if words.has(_GAIN)
        else None
    )
    said = {
        "symbols": stocks,
        "exclude": words.symbols_left_out,
        "by": None if by == "month" or words.sectors else by or _several_accounts(words),
        "sector": words.sectors[0] if words.sectors and not stocks else None,
        "market": None if by == "currency" or stocks else words.market,
        "only": only if not stocks and only == words.asked.pick(_ONLY) and words.has(_A_LIST) else None,
        "focus": focus,
        "since": _earlier_day(words),
        **words.account,
    }
    if said["only"] and _how_many(words):
        return said | {"only": None, "sort": "gain_rate", "ascending": worst, "top": _how_many(words)}
    if not stocks and (threshold := _threshold(words)):
        return said | threshold
    if words.has(_SMALLEST):
        return said | {"sort": "value", "ascending": True, "top": _how_many(words)}
    if (
        worst
        or (best and not words.has(_WEIGHTS) and not _how_many(words))
        or (focus == "gain" and (words.has(SORTED) or _how_many(words)))
    ):
        return said | {"sort": "gain_rate", "ascending": worst, "top": _how_many(words)}
    return said | {
        "top": _how_many(words)
        or (
            5
            if (words.has(_LARGEST) or (words.has(_WEIGHTS) and words.figures("PERCENT")))
            and not (stocks or by or words.sectors)
            else None
        )
    }


def _how_many(words: Wording) -> int | None:
    found = words.clause.take(_HOW_MANY)
    count = (found[-1][1] or found[-1][2]) if found else ""
    return (int(count) if count.isdigit() else _COUNTS.get(count)) or None


def _threshold(words: Wording) -> Arguments:
    """ "10% 넘게 물린 종목" and "which have doubled"."""
    rates = [each for each in words.figures("PERCENT") if 0 < abs(each.figure.value) <= 1000]
    if not rates:
        return {"only": "gainers", "beyond": 1} if words.has(_DOUBLED) else {}
    near = words.text[max(0, rates[-1].start - 16) : rates[-1].end + 16]
    only = "losers" if _FALLEN.search(near) else "gainers" if _RISEN.search(near) else None
    if only is None or _WEIGHTS.search(near):
        return {}
    return {"only": only, "beyond": float(abs(rates[-1].figure.value))}


def _earlier_day(words: Wording) -> date | None:
    if not (words.has(_WEIGHTS) and words.has(_CHANGED)):
        return None
    if words.has(_MONTH_START):
        return words.today.replace(day=1)
    if words.has(_YEAR_START):
        return date(words.today.year, 1, 1)
    return words.period("ever", "today").get("start")


def _several_accounts(words: Wording) -> str | None:
    return "account" if len(words.account_types) > 1 else None


def _about_the_won(words: Wording) -> bool:
    return WON in words.symbols or words.has(_EXCHANGE)


def performance(words: Wording) -> Arguments:
    named = [each for each in words.symbols if each != WON]
    # Beside an index a stock is one of mine, and alone it may be what I am set against.
    against = [each for each in named if each not in words.stocks] or (named if words.has(_AGAINST) else [])
    if len(against) > 1 and against == words.stocks and not words.has(_MY_WHOLE):
        against = against[-1:]
    if not against and words.has(_AGAINST_THE_MARKET):
        against = ["^KS11", "^GSPC"]
    by = {"stock": "holding", "account": "account", "month": "month", "currency": "market"}.get(
        words.pick(_BY) or ""
    )
    by = by or _several_accounts(words) or ("market" if _names_both_markets(words) and not against else None)
    frame, focus = words.timeframe, _performance_focus(words)
    rates = [each.figure.value for each in words.figures("PERCENT") if 0 < each.figure.value < 0.2]
    of_a_deposit = words.has(_DEPOSIT) and bool(rates or words.has(_AGAINST) or words.has(_BETTER))
    only_there = words.has(_ONLY_THAT_MARKET)
    # In "1년에 몇 프로" the year is the rate's, not the period.
    period = (
        {}
        if focus == "annual" and frame and frame.kind == "length" and frame.years == 1
        # In "would I be richer today" the day is when the comparison ends.
        else words.period("ever", *["today"] * words.has(_HAD_I))
    )
    return {
        "symbols": [each for each in named if each not in against],
        "exclude": words.symbols_left_out,
        "against": against[:4],
        "deposit_rate": float(rates[-1] if rates else USUAL_DEPOSIT_RATE) if of_a_deposit else None,
        "by": by,
        "market": None
        if (against and not only_there) or words.account_types or by == "market"
        else words.market,
        "focus": focus,
        "all_time": bool(frame and frame.kind == "ever") or (words.has(_SINCE_BUYING) and not period),
        **period,
        **({} if by == "account" else words.account),
    }


def _names_both_markets(words: Wording) -> bool:
    return bool(_KOREA.search(words.text) and _THE_US.search(words.text))


def _performance_focus(words: Wording) -> str | None:
    if _about_the_won(words):
        return "fx"
    if found := words.pick({"annual": _ANNUAL, "drawdown": _DRAWDOWN}):
        return found
    some = words.clause.take_all({"realised": _REALISED, "best": _BEST, "worst": _WORST})
    return some[0] if len(some) == 1 else None


def risk(words: Wording) -> Arguments:
    focus = words.pick(_RISK_FOCUS)
    # Beside "which of mine", a stock that is named is only a guess at the answer.
    return {"focus": focus, "symbols": words.stocks if focus == "overlap" else [], **words.account}


def asks_why(words: Wording) -> bool:
    return words.has(_WHY)


def trades(words: Wording) -> Arguments:
    focus, sides = words.pick(_TRADES_FOCUS), words.clause.take_all(_SIDES)
    if WON in words.symbols:
        focus = "fx"
    elif focus in ("best", "worst") and words.has(_FEES):
        focus = "costs"
    elif words.stocks and words.has(_HOW_LONG):
        focus, sides = None, []
    frame = words.timeframes[-1] if words.timeframes else None
    falls = [abs(each.figure.value) for each in words.figures("PERCENT") if 0 < abs(each.figure.value) <= 1]
    # What was bought when is the very question here, so no period is mere background.
    named = frame and frame.kind not in ("lately", "ever") and frame.behind.start <= words.today
    return {
        "symbols": [each for each in words.subjects if each in words.stocks] or words.stocks,
        "market": None if words.stocks else words.market,
        "focus": focus,
        "beyond": float(falls[-1]) if falls and focus == "dips" else None,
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
    of_income = words.has(_DIVIDENDS) or "배당" in words.typed or (words.stocks and words.has(_COMING_IN))
    monthly = monthly_sums(words)
    if any(words.after(each, _SPENT_MONTHLY) for each in monthly):
        return None
    # With no goal and no period, a monthly sum beside a stock is what it should pay.
    is_all_said = bool(words.stocks and monthly and len(words.sums) == 1 and not words.timeframes)
    if not ((of_income or is_all_said) and words.has(_WHAT_IT_TAKES)):
        return None
    if monthly:
        return monthly[-1].figure.value
    return round(words.sums[-1].figure.value / 12, 0) if words.sums else None


def dividends(words: Wording) -> Arguments:
    focus, frame = words.pick(_DIVIDEND_FOCUS), words.timeframe
    has_begun = frame and frame.kind in ("year", "month", "ever") and is_past(words.text)
    if frame and (has_begun or frame.behind.end < words.today) and frame.kind != "day" and not words.stocks:
        focus = "last" if focus == "last" and frame.kind == "lately" else "received"
    if focus == "last" and frame and frame.kind not in ("lately", "today"):
        focus = "received"
    income, counts = income_wanted(words), words.figures("SHARES")
    amounts = [each for each in words.sums if each.figure.unit == "MONEY" and not income and not counts]
    return {
        "symbols": words.stocks,
        "focus": focus,
        "by": {"month": "month", "stock": "stock"}.get(words.pick(_BY) or ""),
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
        "symbols": [each for each in words.subjects if each in words.stocks],
        "korean_shares": words.has(_KOREAN_SHARES),
        "account_type": "irp" if "irp" in words.account_types else words.account.get("account_type"),
    }


def tax_accounts(words: Wording) -> Arguments:
    about = words.pick(_SHELTER)
    if about == "maturity" and words.account_types and "isa" not in words.account_types:
        about = "closing" if words.has(_SHELTER["closing"]) else "payout"
    of_room = words.has(_ROOM)
    if of_room and about in ("eligibility", "maturity"):
        about = None
    sums = [each for each in words.sums if words.after(each, _PAYING_IN) or words.before(each, _PAID_BEFORE)]
    said: Arguments = {"about": about, "deposit": _in_won(sums[-1]) if sums and not about else None}
    # Beside a question about the room, a stock is only background.
    return said | ({"symbols": []} if of_room else {})


def tax_year(words: Wording) -> Arguments:
    of_a_shelter = set(words.account_types) - {"general"}
    return {"focus": "dividends" if words.has(_THRESHOLD) else None} | (
        tax_accounts(words) if of_a_shelter else {}
    )
