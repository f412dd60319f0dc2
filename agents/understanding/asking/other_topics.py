"""The topics that no one query answers: research, risk, a term, a prophecy, help, and what HAMA cannot do."""

from collections.abc import Sequence

from django.utils.translation import gettext as _

from agents.runs.requests import (
    Depth,
    Help,
    Query,
    Reply,
    Request,
    Research,
    Risk,
    ShowApprovals,
    ShowOrders,
    TrackRecord,
)
from agents.understanding import questions, subjects
from agents.understanding.asking import about_markets, about_me, strangers
from agents.understanding.asking.forms import FORMS
from agents.understanding.asking.measures import FALLING, RISING
from agents.understanding.asking.offers import choice
from agents.understanding.asking.wording import PRONOUN, Arguments, Wording
from agents.understanding.cues import Cue, cue
from agents.understanding.directory import MOST_SUGGESTIONS
from agents.understanding.memory import Memory
from agents.understanding.verbs import BUYING, SELLING
from market import instruments
from queries import lexicon

MOST_RESEARCHED = 3
MOST_TERMS = 3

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
        "technicals?(?:ly)?|charts?|moving averages?|trend|support|resistance|momentum|volume|rsi|macd",
    ),
    "macro": cue("거시(?: 경제)?|매크로|금리", "macro(?:economic)?|interest rates?"),
    "bear": cue(
        "반대 (?:의견|논리|입장|시각)|반론|약세|하락 시나리오|비관|부정적|악재|단점|리스크|위험(?: 요인)?"
        "|찬반|양쪽|안 되는 이유",
        "bear(?:ish)?(?: case)?|downside|risks?|risky|cons|against|both sides|other side|counter-?arguments?",
    ),
    "bull": cue(
        r"강세|상승 시나리오|낙관|긍정적|호재|장단?점|찬반|양쪽",
        "bull(?:ish)?(?: case)?|upside|pros|both sides",
    ),
    "trading_flow": cue("수급", "flows"),
    "information": cue("뉴스|공시", "news"),
}
_STORY = cue("샀[가-힣]{0,3}|팔았[가-힣]{0,3}|매[수도]했[가-힣]{0,3}", "bought|sold")
_MY_RISK = cue("", "my risks?")
_WONDERING = cue(r"\?|[나까가]요", "did i|is it|am i|has it|does")
_WHAT_TO_BUY = cue("뭐|뭘|어떤|종목|추천", "what|which|ideas?")
_WHICH_OF_THEM = cue("중에?|뭐가|어느|어디|누가", "vs|versus|or|which|better")
_RECORD = {
    "decisions": cue(
        "거절|거부|수정|반려|승인|안 산",
        "reject(?:ed|ions?)|turned down|declined|passed on|approved|my edits",
    ),
    "calls": cue(
        "적중|추천|의견|예측|타율|픽|콜",
        "track record|hit rate|calls|picks|advice|recommendations|accura(?:te|cy)",
    ),
}
_APPROVALS = cue("승인|결재", "approv(?:e|als?)")
_HELP = {
    "import": cue(r"업로드|가져오|불러[오와]|(?:파일|잔고|엑셀)[가-힣 ]{0,8}올[리려]", "upload|import"),
    "fees": cue("수수료", "commissions?|fees?"),
    "alerts": cue("알림", "alerts?"),
    "orders": cue("주문|매[수도]|어떻게 (?:사|팔아)", "buy|sell|order|trade"),
}
_GREETINGS = {
    "thanks": cue("고마[워웠]|고맙|감사|수고|땡큐|알겠|그렇구나|ㅇㅋ", "thanks?|thx|cheers|got it"),
    "greeting": cue("안녕|하이|반가[워웠]|ㅎㅇ|좋은 아침", "hi|hello|hey|good (?:morning|afternoon|evening)"),
}


def requests_for(topic: str, words: Wording, known: list[str], memory: Memory) -> list[Request]:
    """`known` are the stocks that the talk was last of."""
    match topic:
        case "research":
            return _research(words, known)
        case "outlook":
            return _outlook(words, known)
        case "sector":
            return _sector(words)
        case "risk" if (said := about_me.risk(words))["focus"]:
            return [Query.of("risk", said)]
        case "risk" if len(words.symbols) > 1 and not words.mine:
            return [
                Query.of("compare", {"symbols": words.symbols, "measures": ["volatility", "max_drawdown"]})
            ]
        case "risk":
            about_one = words.stocks or (known and words.has(PRONOUN))
            return (
                _research(words, known)
                if about_one and len(words.stocks) < 2 and not words.mine
                else [Risk()]
            )
        case "explain":
            return [] if known and words.has(cue("", "its")) else explain(words, known, memory.last_message)
        case "track_record":
            return [TrackRecord(topics=words.clause.take_all(_RECORD) or ["decisions", "calls"])]
        case "orders":
            return [
                ShowApprovals()
                if words.has(_APPROVALS)
                else ShowOrders(symbol=next(iter(words.stocks), None))
            ]
        case "help":
            return [Help(topic=words.pick(_HELP) or "")]
        case "smalltalk":
            is_more = words.symbols or (len(words.typed) > 30 and words.has(_WONDERING))
            return [] if is_more else [Help(topic=words.pick(_GREETINGS) or "feelings")]
        case "unsupported":
            return [_cannot(words)]
    return [Help(topic="unclear")]


def _research(words: Wording, known: list[str]) -> list[Request]:
    present = words.clause.without(_STORY)
    sides = [side for side, verbs in (("BUY", BUYING), ("SELL", SELLING)) if present.has(verbs)]
    draft = {
        "kind": "research",
        "analysis_depth": words.pick(_DEPTHS),
        "focus_areas": words.clause.take_all(_FOCUS),
        "considering": sides[0] if len(sides) == 1 else None,
    }
    named = [each for each in words.subjects if each in words.stocks] or words.stocks
    if not named and (unknown := strangers.find(words)):
        return [no_such_stock(unknown, words, draft)]
    if not words.symbols and (words.mine or words.has(_MY_RISK)) and not words.has(PRONOUN):
        return [Risk()]
    about = named or words.subjects or known
    if not about:
        return [
            FORMS["screen"].request({"preset": "quality"}) if words.has(_WHAT_TO_BUY) else which_stock(draft)
        ]
    stocks = [each for each in about if instruments.get(each).tradable]
    if not stocks:
        return [_nobody_knows(), Query.of("history", {"symbols": about[:1]})]
    if len(stocks) > MOST_RESEARCHED or (len(stocks) > 1 and words.has(_WHICH_OF_THEM)):
        return [Query.of("compare", {"symbols": stocks})]
    trade = FORMS["what_if.trade"].said_in(words) | {"symbol": stocks[0]}
    # "절반 팔까?" also wants to know what that would come to.
    is_sized = len(stocks) == 1 and "side" in trade and {"amount", "fraction"} & trade.keys()
    figures = [FORMS["what_if.trade"].request(trade)] if is_sized else []
    return [*(questions.complete(draft | {"symbol": symbol}) for symbol in stocks), *figures]


def _outlook(words: Wording, known: list[str]) -> list[Request]:
    if not words.symbols and (unknown := strangers.find(words)):
        return [no_such_stock(unknown, words, {"kind": "research"})]
    of_the_market = words.market or words.has(cue("시장|증시|장 ", "market|crash"))
    index = "^GSPC" if words.market == "US" else "^KS11"
    if not (words.subjects or known or of_the_market or words.has(RISING) or words.has(FALLING)):
        return []
    symbol = (words.subjects or ([] if of_the_market else known) or [index])[-1]
    evidence = (
        Research(symbol=symbol)
        if instruments.get(symbol).tradable
        else Query.of("history", {"symbols": [symbol]})
    )
    return [_nobody_knows(), evidence]


def _nobody_knows() -> Reply:
    return Reply(
        text=_("Nobody knows where a price will go, and I don't either. Here is the evidence as it stands."),
        outcome="answered",
    )


def _sector(words: Wording) -> list[Request]:
    """How a sector's stocks did, and its headlines."""
    period = words.period(*about_markets.LATEST, "ever")
    stocks = {"sectors": words.sectors, "sort": "return" if period else "day_change", **period}
    market = {"market": words.any_market} if words.any_market else {}
    headlines = [Query.of("news", {"sector": sector, "limit": 5}) for sector in words.sectors[:1]]
    return [FORMS["screen"].request(stocks | market), *headlines] if words.sectors else []


def explain(words: Wording, known: list[str], earlier: str = "") -> list[Request]:
    stock = next(iter(words.stocks or [each for each in known if instruments.get(each).tradable]), None)
    terms = lexicon.asked_about(words.typed.lower(), earlier.lower())[:MOST_TERMS]
    return [
        Query.of(
            "explain",
            {"term": term} | ({"symbol": stock} if stock and lexicon.terms()[term].measures else {}),
        )
        for term in terms
    ]


def _cannot(words: Wording) -> Reply:
    text = _(
        "I have no data for that, so I can't answer it. I cover Korean and US stocks and ETFs: prices, "
        "figures, news, dates, and your own accounts."
    )
    nearest = [Query.of("quote", {"symbols": [each]}) for each in words.symbols[:1]]
    nearest += [
        Query.of("flows" if each.endswith((".KS", ".KQ")) else "news", {"symbols": [each]})
        for each in words.stocks[:1]
    ]
    offered = [*explain(words, [])[:1], *nearest] or [Query.of("market", {}), Query.of("holdings", {})]
    return Reply(text=text, choices=[choice([each]) for each in offered], outcome="declined")


def no_such_stock(names: list[str], words: Wording, draft: Arguments) -> Request:
    unsettled = [mention for mention in words.clause.stocks if mention.symbol is None]
    return (
        subjects.about(unsettled[0], draft) if unsettled else subjects.not_found(names[:1], draft, Memory())
    )


def which_stock(draft: Arguments, held: Sequence[str] = ()) -> Reply:
    return questions.which_stock(draft, _("Which stock do you mean?"), list(held[:MOST_SUGGESTIONS]))
