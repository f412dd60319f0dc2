"""The arguments that a question gives each of the market's queries. What it does not say is left out."""

import re
from datetime import timedelta

from agents.understanding.asking import measures
from agents.understanding.asking.measures import FALLING, RISING
from agents.understanding.asking.wording import Arguments, Wording
from agents.understanding.cues import END, cue
from agents.understanding.families.watchlist import LIST as WATCHLIST
from agents.understanding.mood import is_past
from market import instruments

MOST_ROWS = 50
# A run of no stated length, and the sessions that a "correction" is counted over.
USUAL_STREAK, A_MONTH = 5, 20
LATEST = ("today", "overnight")

_COMPANIONS = {
    "high_52w": ["price", "high_52w", "low_52w", "from_high"],
    "low_52w": ["price", "low_52w", "high_52w", "from_low"],
    "from_high": ["from_high", "price", "high_52w"],
    "rsi": ["rsi", "rsi_wilder"],
    "macd": ["macd", "macd_signal"],
    "volume": ["volume", "volume_ratio"],
    **{f"vs_ma_{days}": ["price", f"ma_{days}", f"vs_ma_{days}"] for days in (5, 20, 50, 60, 120, 200)},
}
_VALUATION = cue(
    "밸류|[저고]평가|(?<![가-힣])(?:비싸|비싼|싸|싼|쌈)|저렴",
    "valuations?|cheap(?:er|est)?|expensive|(?:over|under)valued|pricier",
)
_MOVING_AVERAGES = cue("이평선?|이동 평균|골든 크로스|데드 크로스", "moving averages?|(?:golden|death) cross")
_PRESETS = {
    "oversold": cue("과매도", "oversold"),
    "dividend": cue(
        "고배당|배당주", "dividend (?:stocks?|payers|names|etfs?)|high[ -](?:yield|dividend)|income stocks"
    ),
    "value": cue("저평가|가치주|(?<![가-힣])(?:싼|저렴)", "undervalued|cheap(?:est)?|value stocks|bargains?"),
    "growth": cue("성장주", "growth stocks?"),
    "fallen": cue("낙폭 과대|많이 빠진 우량", "beaten[ -](?:down|up)"),
    "quality": cue("우량|튼튼|탄탄|돈 잘 버", "quality|blue[ -]chips?|solid"),
    "steady": cue("안전한|안정적|방어주", "safe|stable|defensive|steady|boring"),
    "momentum": cue("모멘텀|주도주|잘 나가|추세 좋", "momentum|hot"),
    "large": cue("대형주|대장주", "large[ -]?caps?|mega[ -]?caps?|biggest compan(?:y|ies)|largest"),
}
_LOWEST = cue(
    f"낮[은아고]|작은|적은|(?<![가-힣])[싼덜]{END}|덜 [오올]|[안못] [오올]|저(?:per|pbr|퍼|변동)|소외|하위"
    f"|꼴찌|부진",
    "low(?:est|er)?|least|smallest|cheapest|worst|lagg(?:ards?|ing|ed)",
)
_HIGHEST = cue(
    "높[은아고]|큰|많[은이]|비싼|상위|과매수|과열|터진",
    "high(?:est|er)?|most|biggest|largest|best|top|overbought",
)
_HOW_MANY = cue(
    r"(?:상위|탑|톱|하위) (\d\d?)|(?<!\d)(\d\d?) (?:개|종목|위|가지)(?!월)"
    r"|(?<![가-힣])(세|다섯|열|스무) (?:개|종목|가지)",
    r"(?:top|bottom|best|worst) (\d\d?|three|five|ten|twenty)"
    r"|(\d\d?|three|five|ten|twenty) (?:[a-z]+ )?(?:stocks|names|companies)",
)
_COUNTS = {"세": 3, "three": 3, "다섯": 5, "five": 5, "열": 10, "ten": 10, "스무": 20, "twenty": 20}
_COMPARING = cue("비교", "compare|side by side")
_FUNDS = cue("", "etfs?")
_MARKET_FOCUS = {
    "sectors": cue("업종|섹터|테마|순환매", "sectors?|industr(?:y|ies)"),
    "breadth": cue(
        "오른 (?:종목|[게거])[^?]{0,14}(?:내린|빠진|떨어진)|[상하][승락] 종목 수|나만|내 (?:것|거)만|제 것만",
        "breadth|advanc(?:ers|ing)|just me",
    ),
    "losers": cue(
        "(?:급락|폭락|하락|빠진|떨어진|내린|하한가)[가-힣 ]{0,5}(?:종목|주식|순위|상위|애들|[거게건])|급락주"
        "|하락률",
        "losers|(?:fell|dropped|down) the most",
    ),
    "gainers": cue(
        "(?:급등|폭등|상승|오른|상한가)[가-힣 ]{0,5}(?:종목|주식|순위|상위|애들|[거게건])|급등주|상승률"
        "|뭐가? (?:제일 |많이 )*올",
        "gainers|winners|(?:rose|up|gained) the most",
    ),
    "movers": cue("특징주|많이 움직", "movers"),
    "rates": cue("금리|국채|채권", "rates|yields|bonds|treasur(?:y|ies)"),
    "commodities": cue("원자재", "commodit(?:y|ies)"),
}
_INVESTORS = {
    "foreign": cue("외국인|외인|외놈|외국 자금|검머외", "foreign(?:ers?)?"),
    "institution": cue("기관|연기금", "institution(?:s|al)?"),
    "individual": cue("개인|개미", "retail|individuals?"),
}
_FLOW_SIDES = {
    "buy": cue("순매수|샀|사[고는들]|담[았는은]|산 ", "buy(?:ing|s)?|bought"),
    "sell": cue("순매도|팔|판 |파는|던[지진졌]", "sell(?:ing|s)?|sold|dump(?:ing|ed)"),
}
_TONES = {
    "bad": cue("악재|나쁜|안 좋은", "bad|negative|worrying"),
    "good": cue("호재|좋은 (?:소식|뉴스)", "good|positive"),
}
_FILINGS = cue("공시", "filings?|disclosures?")
_NEWS = cue("뉴스|기사|소식", "news|headlines?")
_NEWS_ABOUT = cue(
    r"(?<![가-힣a-z])([가-힣a-z]{2,8}) (?:관련|에 대한) (?:뉴스|기사|소식)|(관세|트럼프|연준)",
    "(tariff|trump)s?",
)
_EDGES = {
    "last": cue(
        "마지막 (?:거래|날|장|영업)|폐장|납회|(?:올해|연말)[가-힣 ]{0,8}(?:언제|며칠)까지",
        "(?:last|final) (?:trading )?(?:day|session)",
    ),
    "first": cue("첫 (?:거래|날|장|개장)|개장일", "first (?:trading )?(?:day|session)"),
}
_COMING = cue("언제|다음|며칠|몇 시|날짜|일정|예정", "when|next|upcoming|what time|date")
_CAME_OUT = cue("결과", "results? of|outcome|came|come in|latest|decided?|current")
_STATEMENT_FOCUS = {
    "business": cue(
        "뭐 하는|무슨 회사|어떤 회사|뭘로 (?:돈|먹고)|뭐? 파는 (?:회사|데)|사업 (?:모델|내용|구조)",
        "what do(?:es)? (?:<STOCK>|they|it|the company) (?:actually |even )?(?:do|sell|make)|make money"
        "|business model",
    ),
    "estimates": cue(
        "목표|컨센|예상치|추정치|기대치|전망치|서프|쇼크|예상보다",
        "targets?|consensus|estimates?|expect(?:ing|ed|ations?)|beat|miss(?:ed)?",
    ),
    "debt": cue("부채|빚|재무 (?:상태|건전|구조)", "debt|balance sheet|leverage"),
    "margin": cue("이익[률율]|마진|수익성", "margins?"),
    "growth": cue("성장|증가|늘[었고어]", "grow(?:th|n|ing)?|grew"),
    "profit": cue("영업 이익|영익|순이익|적자|흑자", "profit(?:s|able)?|income|losing money"),
    "revenue": cue("매출", "revenues?|sales"),
}
_BY = {
    "quarter": cue("분기", "quarter(?:s|ly)?"),
    "year": cue("연간|연도|년도별|해마다", "annual|yearly|by year"),
}
_LAST_QUARTERS = cue(r"최근 ([2-8]) (?:개 )?분기|([2-8]) 개 분기", r"(?:last|past) ([2-8]) quarters")
_STREAK = cue(
    r"(\d\d?|이틀|사흘|나흘|닷새) (?:거래일|일)? (?:연속|째|내리)",
    r"(\d\d?|three|four|five) (?:straight|consecutive|(?:down |up )?days (?:in a row|straight|running))",
)
_STREAK_LENGTHS = {"이틀": 2, "사흘": 3, "three": 3, "나흘": 4, "four": 4, "닷새": 5, "five": 5}
_SEASONS = cue(
    r"계절|산타|월 효과|월별|\d월[에은엔]|연말|연초|셀 인 메이",
    "season(?:al|ality)|santa|effect|sell in may|january|february|march|april|june|july|august|september"
    "|october|november|december",
)
_DRAWDOWN = cue(
    "낙폭|최악|(?:제일|가장|최대) (?:많이 |크게 |얼마나 )?(?:빠|떨어)|얼마나 (?:빠[졌진]|떨어[졌진])|회복",
    "mdd|drawdowns?|(?:worst|biggest|deepest) (?:[a-z]+ )?(?:fall|drop|crash|day|month|loss)|recover(?:y|ed)?"
    "|how (?:far|much|bad) (?:did|has) [^?]{1,20}(?:fall(?:en)?|drop(?:ped)?|get)",
)
_WHY_LESS = cue("덜|더 |보다|(?<=>)만|[안못] [오올가]", "than|less|lag(?:ged|ging)?|but not|while")


def quote(words: Wording) -> Arguments:
    frame = words.timeframe
    one_day = frame and frame.kind == "day"
    when = {"end": words.period().get("end")} if one_day else words.period(*LATEST, "lately", "ever")
    return {"symbols": words.symbols, **when}


def compare(words: Wording) -> Arguments:
    keys = [each for named in words.measures for each in _COMPANIONS.get(named.key, [named.key])]
    when = words.period("today", "overnight", "ever")
    if not any("ma_" in key for key in keys) and words.has(_MOVING_AVERAGES):
        keys += ["price", "ma_20", "ma_60", "ma_120", "ma_200"]
    if not {"per", "pbr"} & {*keys} and (words.asked if keys else words).has(_VALUATION):
        keys += ["per", "pbr", "roe", "dividend_yield"]
    if not keys and (
        words.asked.period("today", "overnight", "ever", "lately") or _speaks_of_a_change(words)
    ):
        keys = ["return", "price"]
    return {"symbols": words.symbols, "measures": list(dict.fromkeys(keys)), **when}


def _speaks_of_a_change(words: Wording) -> bool:
    return any([words.asked.has(RISING), words.asked.has(FALLING)])


def screen(words: Wording) -> Arguments:
    filters = measures.bounds(words.text, words.measures, words.placed)
    bounded = {each["measure"] for each in filters}
    preset = words.pick(_PRESETS)
    boards = {"^KS11": "KOSPI", "^KQ11": "KOSDAQ"}
    arguments = {
        "filters": filters,
        "market": boards.get(words.indices[0] if len(words.indices) == 1 else "") or words.any_market,
        "sectors": words.sectors,
        "exclude_sectors": words.sectors_left_out,
        "exclude": words.symbols_left_out,
        "among": "watchlist" if words.has(WATCHLIST) else "holdings" if words.mine else None,
        "type": "etf" if words.has(_FUNDS) else None,
        "preset": preset,
        "limit": _limit(words),
        **words.period("ever", *LATEST),
    }
    unbounded = [each for each in words.measures if each.key not in bounded]
    if preset in ("oversold", "dividend", "steady"):
        unbounded = [each for each in unbounded if each.key not in ("rsi", "dividend_yield", "volatility")]
    if words.has(_COMPARING) and not (filters or preset or words.has(_LOWEST) or words.has(_HIGHEST)):
        # "은행주 4개 PBR 비교" means the four that everybody knows, not the four with the lowest.
        return arguments | {"sort": "market_cap", "measures": [each.key for each in unbounded]}
    extra = {"measures": [each.key for each in unbounded[:-1]]}
    return arguments | extra | _order(words, unbounded, bool(filters or preset))


def _order(words: Wording, unbounded: list[measures.Named], has_one: bool) -> Arguments:
    if unbounded:
        key, nearby = unbounded[-1].key, words.text[max(0, unbounded[-1].start - 16) : unbounded[-1].end + 14]
        if key in ("high_52w", "low_52w"):
            return {"sort": "from_high" if key == "high_52w" else "from_low", "ascending": key == "low_52w"}
        words.has(_LOWEST), words.has(_HIGHEST)
        low = _LOWEST.search(nearby) or key == "from_high" or (key == "return" and FALLING.search(nearby))
        return {"sort": key, "ascending": True if low else False if _HIGHEST.search(nearby) else None}
    fell, rose = words.has(FALLING), words.has(RISING)
    if has_one or not (fell or rose or words.period("lately")):
        return {}
    frame = words.timeframe
    sort = "day_change" if frame and frame.kind in LATEST else "return"
    return {"sort": sort, "ascending": fell != words.has(_LOWEST)}


def _limit(words: Wording) -> int | None:
    counts = [next(filter(None, match.groups())) for match in words.clause.take(_HOW_MANY)]
    return min(_COUNTS.get(counts[0]) or int(counts[0]), MOST_ROWS) or None if counts else None


def move(words: Wording) -> Arguments:
    subjects = words.subjects or words.symbols
    # "나스닥은 올랐는데 삼전은 왜 빠져": the one before the 왜, or else the first after the "why".
    first_in_english = not re.search("[가-힣]", words.text)
    symbol = (
        (subjects[0] if first_in_english else _last_before_why(words) or subjects[0]) if subjects else None
    )
    others = [each for each in words.symbols if each != symbol and instruments.get(each).tradable]
    frame = words.timeframe
    when = {"period": "2w"} if frame and frame.kind == "lately" else words.period(*LATEST, "ever")
    return {"symbol": symbol, "against": others[0] if others else None, **when}


def _last_before_why(words: Wording) -> str | None:
    why = words.text.find("왜")
    earlier = [each.symbol for at, each in words.clause.mentions() if at < why and each.symbol]
    return earlier[-1] if earlier else None


def sets_against_the_last(words: Wording) -> bool:
    return words.has(_WHY_LESS)


def news(words: Wording) -> Arguments:
    about = [next(filter(None, match.groups())) for match in words.clause.take(_NEWS_ABOUT)]
    named = words.stocks or [each for each in words.symbols if each not in words.indices]
    general = not named and not words.mine
    tones = words.clause.take_all(_TONES)
    return {
        "symbols": named,
        "mine": words.mine and not named,
        "watchlist": words.has(WATCHLIST) and not named,
        "sector": words.sectors[0] if general and words.sectors else None,
        "about": about[0] if about and general and not words.sectors else None,
        "market": words.any_market if general else None,
        "tone": tones[0] if len(tones) == 1 else None,
        "filings": words.has(_FILINGS) and not words.has(_NEWS),
        **words.period(*LATEST, "lately", "ever"),
    }


def market(words: Wording) -> Arguments:
    frame = words.timeframe
    focus = words.pick(_MARKET_FOCUS) or ("sectors" if words.sectors else None)
    overnight = "US" if frame and frame.kind == "overnight" else None
    return {
        "market": words.any_market or overnight,
        "focus": focus,
        "limit": _limit(words),
        **words.period(*LATEST, "ever"),
    }


def flows(words: Wording) -> Arguments:
    investors, sides = words.clause.take_all(_INVESTORS), words.clause.take_all(_FLOW_SIDES)
    stocks = [each for each in words.subjects if each in words.stocks] or words.stocks
    return {
        "symbols": stocks or [each for each in words.indices if each.startswith("^K")],
        "investor": investors[0] if len(investors) == 1 else None,
        "side": sides[0] if len(sides) == 1 else None,
        "mine": words.mine and not stocks,
        "limit": _limit(words),
        **words.period(*LATEST, "lately", "ever"),
    }


def calendar(words: Wording) -> Arguments:
    looks_back = (is_past(words.text[-25:]) or words.has(_CAME_OUT)) and not words.has(_COMING)
    frame = words.timeframe
    when: Arguments = {"when": "last" if looks_back else "next" if words.has(_COMING) else None}
    # "4분기 실적" is reported in the quarter after.
    if frame and frame.kind not in ("lately", "ever", "quarter", "overnight"):
        period = frame.behind if looks_back else frame.ahead
        # An American release of "today" or "yesterday" may carry the day before's date.
        slack = timedelta(days=looks_back and frame.kind in ("today", "day"))
        when = {"start": period.start - slack, "end": period.end}
    return {
        "symbols": words.stocks,
        "mine": words.mine and not words.stocks,
        "watchlist": words.has(WATCHLIST) and not words.stocks,
        "market": words.any_market,
        "edge": words.pick(_EDGES),
        **when,
    }


def financials(words: Wording) -> Arguments:
    frame = words.timeframe
    arguments: Arguments = {
        "symbols": words.stocks,
        "focus": words.pick(_STATEMENT_FOCUS),
        "by": words.pick(_BY),
    }
    if last := words.clause.take(_LAST_QUARTERS):
        return arguments | {"by": "quarter", "count": int(next(filter(None, last[0].groups())))}
    if frame and frame.kind == "length" and frame.years >= 2:
        return arguments | {"by": "year", "count": min(round(frame.years), 10)}
    if frame and frame.kind == "quarter" and re.search(r"\d", words.text[slice(*frame.span)]):
        return arguments | {"year": frame.behind.start.year, "quarter": frame.behind.end.month // 3}
    if frame and frame.kind == "year" and frame.behind.end < words.today:
        return arguments | {"year": frame.behind.start.year}
    return arguments


def history(words: Wording) -> Arguments:
    frame = words.timeframe
    long_enough = frame and frame.kind in ("length", "since") and frame.years > 1
    return {"symbols": words.symbols, **(words.period() if long_enough else {})}


def level(words: Wording) -> Arguments:
    if words.has(_DRAWDOWN):
        return {"kind": "drawdown"}
    with_a_past = ("per", "pbr", "dividend_yield", "rsi", "volatility")
    return {"measure": next((each.key for each in words.measures if each.key in with_a_past), None)}


def frequency(words: Wording) -> Arguments:
    sign = 1 if words.has(RISING) and not words.has(FALLING) else -1
    if streak := words.clause.take(_STREAK):
        length = next(filter(None, streak[0].groups()))
        return {"streak": sign * (_STREAK_LENGTHS.get(length) or int(length))}
    if words.has(cue("연속|연승|하루도 안", "streaks?|in a row")):
        return {"streak": (1 if words.has(cue("연승|하루도 안 [빠내]", "winning")) else sign) * USUAL_STREAK}
    if sizes := words.figures("PERCENT"):
        frame = words.timeframe
        length = (frame.behind.end - frame.behind.start).days + 1 if frame and frame.kind == "length" else 0
        sessions = (
            round(length * 250 / 365)
            if 7 <= length <= 366
            else A_MONTH
            if words.has(cue("조정|눌림", "corrections?|pullbacks?"))
            else None
        )
        return {"change": sign * abs(float(sizes[0].figure.value)), "days": sessions}
    months = [each.behind.start.month for each in words.timeframes if each.kind == "month"]
    december = 12 if words.has(cue("산타|연말", "santa")) else None
    return {"kind": "seasonality", "month": next(iter(months), december)} if words.has(_SEASONS) else {}
