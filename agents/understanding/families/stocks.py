"""Questions about a stock: its price, one figure, or research."""

from agents.runs.requests import Depth, MetricName, Request, Side
from agents.understanding import periods, subjects
from agents.understanding.clauses import Clause
from agents.understanding.cues import END, Cue, cue
from agents.understanding.memory import Memory
from agents.understanding.mood import Mood, moods
from agents.understanding.verbs import BUYING, SELLING, commanded_side
from market import instruments

_PRICE = cue(
    "얼마(?!나)|주가|시세|현재가|종가|가격|몇 (?:원|달러|포인트|프로|퍼|%)|몇(?=이[야에지니]|인[가데지])"
    "|등락률?|올랐|내렸|떨어졌|빠졌"
    "|올라|지수",
    "prices?|quotes?|how much|trading(?: at)?|worth|cost|going for|close[d]?|up or down",
)
_INVESTORS = "외국인|외인|기관|개인|개미"
_METRICS: dict[MetricName, Cue] = {
    "flow": cue(
        rf"(?:{_INVESTORS})(?: 투자자)?들?|수급|순매[수도]|매매 동향",
        "foreign(?:ers| investors)?|institution(?:s|al)(?: investors)?|retail(?: investors)?|(?:net )?flows?"
        "|net (?:buying|selling)",
    ),
    "per": cue(
        "주가 수익 비율|피이알",
        "per(?! share| cent)|p/e(?: ratio)?|pe(?: ratio)?|price[ -]to[ -]earnings(?: ratio)?",
    ),
    "pbr": cue("주가 순자산 비율|피비알", "pbr|p/b(?: ratio)?|price[ -]to[ -]book(?: ratio)?"),
    "roe": cue("자기 자본 이익률", "roe|return on equity"),
    "dividend_yield": cue("배당(?: 수익률|률|금)?", "dividends?(?: yield)?|yield"),
    "market_cap": cue("시가 총액|시총", "(?:market|mkt) (?:cap|capitali[sz]ation|value)"),
    "rsi": cue("상대 강도 지수|과매[수도]", "rsi|overbought|oversold"),
    "macd": cue("", "macd"),
    "year_range": cue(
        "(?:(?:<SHARES>|연중|<NUMBER> 년) )?(?:최[고저]가|신[고저]가)"
        "|<SHARES> (?:최[고저]|[고저]점|[고저]가)",
        "(?:<NUMBER>[ -]week|year(?:ly|'s)?) (?:highs?|lows?|range)(?: and low)?",
    ),
    "news": cue("뉴스|소식|기사|공시|헤드라인|무슨 일", "news|headlines?|filings?"),
}
_TRADING_BY_OTHERS = cue(
    rf"(?:사|팔)(?:고|아|았|는|나|니)|샀|파[는나]|사{END}|매[수도]세?", "buying|selling|bought|sold|pays?"
)
_RESEARCH = cue(
    "분석|리서치|리포트|보고서|전망|평가|진단|검토|살펴|알아 봐|목표(?: 주)?가|적정 (?:주)?가|손절가|오를"
    "|내릴|떨어질|갈까|왜|[고저]평가|비싼|비싸|투자 의견"
    "|투자(?:해도|할|하기)|들어가도|들어갈|물 타|(?:들고|갖고|가지고) (?:가|있어도|있을)|버텨|어떡[하해]"
    "|어쩌[지죠]|뭐 하는|어떤 회사|나아|나을|낫[지니나]|존버|홀딩|비교|타이밍|실적"
    "|펀더멘[털탈]|밸류에이션",
    "analy[sz](?:e|is)|research|report|outlook|forecast|opinion|view|take on|thoughts?|think (?:of|about)"
    "|look (?:into|at)"
    "|evaluate|review|assess|(?:price )?target(?: price)?|(?:over|under)valued|cheap|expensive|why"
    "|invest(?:ment|ing)?"
    "|hold|keep|compare|better|versus|vs|prospects|fundamentals|valuation|earnings|go (?:up|down)",
)
_HOW_IS_IT = cue(
    r"어때|어떄|어떤가|어떨까|어떻게 (?:생각|봐|보)|괜찮|좋아\?|봐 ?(?:줘|주)|대해",
    "how about|any good|tell me about|looking|look",
)
_WEIGHING = cue(
    "(?:살|팔|할|담을)(?:까|지(?! 마| 말[고아])| 만| 때| 타이밍)|(?:사|팔아|해|담아)(?:도|야) (?:돼|되|될|하"
    "|할|괜찮|좋)|(?:사|파|하)는 (?:게|거|건)|(?:사|팔)면 (?:어|될|되|돼|좋)"
    "|(?:매수|매도|손절|익절) 각|되려나|말까|말지|고민|싶은데|(?:사|팔|하)기 (?:좋|괜찮)|추천"
    "|매[수도] (?:타이밍|시점|의견|적기)",
    "should|shall|worth (?:buying|selling)|good (?:time|buy|idea)|time to|a (?:buy|sell)|wise|ok(?:ay)? to"
    "|safe to"
    "|thinking (?:of|about)|considering|whether|recommend|would you (?:buy|sell)(?= <STOCK>)",
)
_DEPTHS: dict[Depth, Cue] = {
    "comprehensive": cue(
        r"자세[히하한]|상세[히하한]|종합적?|심층|깊[이게]|꼼꼼[히하]|제대로|철저[히하]|샅샅이",
        "in[ -]depth|deep(?:[ -]dive|ly)?|detail(?:ed)?|thorough(?:ly)?|comprehensive|full",
    ),
    "quick": cue(
        r"간단[히하한]|간략[히하한]|짧게|빠르게|대충|한 줄로?|요약|핵심만",
        "quick(?:ly)?|brief(?:ly)?|short(?! term)|summary",
    ),
}
_FOCUS = {
    "technical": cue(
        "기술적|차트|이평선?|이동 평균선?|추세|지지선?|저항선?|골든 크로스|데드 크로스|볼린저(?: 밴드)?"
        "|거래량",
        "technicals?(?:ly)?|charts?|moving averages?|trend|support|resistance|momentum|volume",
    ),
    "macro": cue("거시(?: 경제)?|매크로|금리", "macro(?:economic)?|interest rates?"),
    "bear": cue(
        "반대 (?:의견|논리|입장|시각)|반론|약세|하락 시나리오|비관|부정적|악재|단점|리스크|위험(?: 요인)?"
        "|찬반|양쪽",
        "bear(?:ish)?(?: case)?|downside|risks?|risky|cons|against|both sides|other side|counter-?arguments?",
    ),
    "bull": cue(
        r"강세|상승 시나리오|낙관|긍정적|호재|장단?점|찬반|양쪽",
        "bull(?:ish)?(?: case)?|upside|pros|both sides",
    ),
}
_FOCUS_OF_METRIC = {"flow": "trading_flow", "news": "information", "rsi": "technical", "macd": "technical"}
_ASIDES = cue(
    r"<SHARES>|<MONEY>(?: 어치)?|<NUMBER> 일|<DAY>|장기|단기|중기|앞으로|향후|영향",
    "<NUMBER>|(?:long|short)[ -]term|case|trailing",
)
_SIDES: dict[Side, Cue] = {"BUY": BUYING, "SELL": SELLING}


def read(clause: Clause, memory: Memory) -> list[Request]:
    metrics = clause.take_all(_METRICS)
    focus = clause.take_all(_FOCUS)
    depth = clause.take_first(_DEPTHS)
    trading = clause.has(BUYING) or clause.has(SELLING)
    weighing = trading and bool(clause.take(_WEIGHING)) and "flow" not in metrics
    wants_research = bool(clause.take(_RESEARCH) or focus or weighing or (depth and not clause.has(_PRICE)))
    if (trading and not (wants_research or metrics)) or _is_an_order_with_strings(clause, weighing):
        return []
    clause.take(_ASIDES)
    wants_price = bool(clause.take(_PRICE))
    if metrics and not wants_research:
        clause.take(_TRADING_BY_OTHERS)
        drafts = [{"kind": "metric", "metric": metric} for metric in metrics]
        return [each for draft in drafts for each in subjects.for_each_stock(clause, memory, draft)]
    if wants_research or (not wants_price and clause.take(_HOW_IS_IT) and not _is_an_index(clause)):
        clause.take(_HOW_IS_IT)
        adrift = not clause.stocks and (not memory.symbol or (focus and clause.leftover()))
        if adrift and not (clause.has(_RESEARCH) or weighing):
            return []
        sides = clause.take_all(_SIDES)
        focus += [_FOCUS_OF_METRIC[metric] for metric in metrics if metric in _FOCUS_OF_METRIC]
        draft = {
            "kind": "research",
            "analysis_depth": depth,
            "focus_areas": list(dict.fromkeys(focus)),
            "considering": sides[0] if len(sides) == 1 else None,
        }
        return subjects.for_each_stock(clause, memory, draft)
    since = periods.take_start(clause)
    if wants_price or (clause.stocks and (since or not clause.figures()) and not clause.leftover()):
        return subjects.for_each_stock(clause, memory, {"kind": "price", "since": since})
    if clause.stocks and not clause.figures() and Mood.QUESTION in moods(clause):
        return subjects.for_each_stock(
            clause, memory, {"kind": "research"}
        )  # Whatever else is asked of a stock.
    return []


def _is_an_order_with_strings(clause: Clause, weighing: bool) -> bool:
    """Whoever types "PER이 낮으면 10주 사줘" must hear that nothing was ordered."""
    return not weighing and Mood.QUESTION not in moods(clause) and commanded_side(clause.cut()) is not None


def _is_an_index(clause: Clause) -> bool:
    return any(mention.symbol and not instruments.get(mention.symbol).tradable for mention in clause.stocks)
