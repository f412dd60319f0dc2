"""The requests that answer a question, once its topic is chosen. None, where the words rule the topic out."""

from django.utils.translation import gettext as _

from agents.runs.requests import Query, Reply, Request
from agents.understanding import subjects
from agents.understanding.asking import (
    about_markets,
    about_me,
    follow_ups,
    forms,
    other_topics,
    sectors,
    strangers,
    suppositions,
)
from agents.understanding.asking.forms import FORMS
from agents.understanding.asking.measures import FALLING
from agents.understanding.asking.wording import PRONOUN, WON, Arguments, Wording
from agents.understanding.cues import cue
from agents.understanding.memory import Memory
from foundation.errors import Refusal
from foundation.words import say
from market import instruments
from market.models import Instrument
from queries import registry
from queries.arguments import MOST_SYMBOLS

_NEEDS_A_SUBJECT = ("quote", "compare", "move", "financials", "dividends.stock", "simulate.past")
# With no stock named, these are about the last one, unless the words turn to the market or to all of mine.
_FOLLOWS_THE_SUBJECT = (
    "news",
    "flows",
    "calendar.earnings",
    "reports",
    "what_if.trade",
    "what_if.break_even",
)
_OF_STOCKS_ONLY = (
    "financials",
    "dividends.stock",
    "calendar.earnings",
    "reports",
    "history.preferred",
    "flows",
)
_OF_COMPANIES = ("roe", "operating_margin", "net_margin", "revenue_growth", "profit_growth", "debt_ratio")
_OF_HOLDINGS = ("what_if.trade", "what_if.break_even", "holdings", "trades")
_AT_LARGE = cue(
    "(?<![이그][ ])(?<![이그])(?:종목|기업|회사)|시장|증시|국장|미장|상위|순위|주요|전체"
    "|뭐 (?:많이|제일|사|샀|팔)|뭘|목록|경제",
    "stocks|companies|market|which|who(?:'s| is)? report(?:s|ing)|top"
    "|what (?:did|are) [a-z]+ (?:buy|sell)(?:ing)?|everything|list",
)
_ONE_HOLDING = cue(
    "평단|평균 단가|매입가|몇 주|언제 샀|얼마에 샀|안 팔았", "average|cost basis|how many|when did i"
)
_UNDER_WATER = cue(
    "^.{0,8}(?:마이너스|플러스|물렸|물린|손해)", "^(?:so )?am i (?:still |now )?(?:up|down|in the|under)"
)
_FIRST_PERSON = cue("(?<![가-힣])(?:내|제|나|난|저)[가는도]?(?![가-힣])", "i|i'm|my|me")
_THE_MARKET = cue(
    "(?<![가-힣])장(?![가-힣])|장[이은]|시장|증시|국장|미장|지수", "markets?|stocks|wall street"
)
_OPENING = cue("열[어려리]|개장|몇 시", "(?:re)?opens?|hours|what time")
_HOLIDAYS = cue("휴장|쉬|연휴|공휴", "holidays?|closed")
_SCHEDULE = cue("일정|이벤트|뭐 있", "events?|calendar|what's on|coming up|anything")
MOST_INHERITED = 5
FOLLOW_UP_LETTERS = 45
_OF_ONE_OR_ALL = ("holdings", "trades", "performance", "dividends.mine", "tax.year", "risk")
_OF_THE_WHOLE = cue(
    "계좌|포트|종목|자산|전체|총|합[쳐치]|현금|예수금|양도세|제일|가장|누[가구]|뭐[가뭐]|이번 [주달]"
    "|올해|오늘",
    "portfolio|stocks|holdings|positions?|accounts?|total|overall|everything|cash|which|any|best"
    "|worst(?! (?:drop|fall))"
    "|this (?:week|month|year)|today",
)
_SIDE_BY_SIDE = (
    "holdings",
    "compare",
    "financials",
    "dividends.stock",
    "history.correlation",
    "history.valuation",
)
_SET_AGAINST = cue(
    "(?<=>)(?:이?랑|하고|[와과]|보다|의 몇|대비) ", "(?:with|to|than|against|vs|versus) <STOCK>"
)
_ALSO_AGAINST = cue(
    "(?<=>)(?:이?랑|하고|[와과]) (?!<)", "(?:it|that|this)(?: [a-z]+)? (?:against|versus|vs|with|than)"
)
_OF_BOTH = cue(
    "(?<![가-힣])(?:[둘셋]|두 (?:종목|회사|개)|어디가|어느 (?:쪽|게)|누가|뭐가)|[이가] 더 ",
    "which|both|either|the two|who(?:'s| has| is)|cheaper|better|safer|riskier|bigger",
)
_MOVES = cue("이렇게|이런|이만큼|이 정도|그럴 때|쏘", "like (?:this|that)|such|normal")
_AHEAD = cue("어떨까|어떨 [거것]|어떠려나|오를까|빠질까", "will|going to|gonna")
_AS_A_RATE = cue("몇 (?:퍼|프로|%)|수익|벌었", "return|gain|make|made")
_AS_GOOD = cue("나았|나을|낫|똑같", "would|same|better|kept? up")
_MY_STOCKS = cue("[내제] (?:종목|주식|[거꺼것] 중)", "my (?:[a-z]+ )?(?:stocks|holdings|names)")
_NOW_RUNNING = cue("며칠째|며칠 연속", "how many days in a row")
_OF_TAX = cue("세금|양도", "tax(?:es)?|owe")
_OF_SEVERAL = cue("중|뭐|종목들", "which|stocks|holdings|any")
_EARNING = cue("(?<![가-힣])번 |벌었|환차|손해", "my|made|gain")
_PLACES = {
    0: cue("첫 (?:번째|째)|맨 위|1 [등위번]", "(?:first|top) one|number one"),
    1: cue("두 번째|둘째|2 [등위번]", "second one"),
    2: cue("세 번째|셋째|3 [등위번]", "third one"),
}


def requests_for(topic: str, words: Wording, memory: Memory) -> list[Request]:
    if topic == "quote" and words.mine and not words.symbols and memory.held:
        held = instruments.get_many(memory.held[:MOST_SYMBOLS]).values()
        symbols = [each.symbol for each in held if words.market in (None, each.exchange)]
        return [FORMS[topic].request({"symbols": symbols})] if symbols else []
    if stock := _still_spoken_of(topic, words, memory):
        words = Wording(f"{instruments.get(stock).label} {words.typed}")
    topic = _nearest(topic, words, memory)
    if topic == "year_range":
        symbols = words.subjects or follow_ups.subjects(memory)
        return [Query.of("compare", {"symbols": symbols, "measures": ["high_52w", "low_52w"]})] * bool(
            symbols
        )
    if topic not in FORMS:
        return other_topics.requests_for(topic, words, _subjects(words, memory), memory)
    form = FORMS[topic]
    said = _carried_on(topic, form.said_in(words), words, memory)
    if topic in _OF_ONE_OR_ALL and _asks_of_all_mine(words):
        said.pop("symbols", None)
    if topic == "financials" and words.symbols and not any(map(_is_a_company, words.symbols)):
        return []
    key = "symbol" if form.query in Query.ABOUT_ONE else "symbols"
    if key not in said and _wants_a_subject(topic, words):
        if unknown := strangers.find(words):
            return [other_topics.no_such_stock(unknown, words, form.request(said).model_dump())]
        known = _subjects(
            words,
            memory,
            tradable=topic in _OF_STOCKS_ONLY + _OF_HOLDINGS or _is_of_companies(topic, words),
        )
        if found := _subject_for(topic, words, known):
            said[key] = found[0] if key == "symbol" else found
        elif _needs_a_subject(topic) or (topic == "what_if.trade" and said.get("side") != "SELL"):
            return [other_topics.which_stock(form.request(said).model_dump(), memory.held)]
    if topic in _SIDE_BY_SIDE and "symbols" in said:
        said["symbols"] = _with_the_other_side(said["symbols"], words, memory)
    requests = _finished(topic, said, words, memory)
    return requests if all(map(_is_sound, requests)) else []


def _asks_of_all_mine(words: Wording) -> bool:
    """A stock in the story of a post does not narrow a question about "my stocks"."""
    asked = words.asked
    return asked is not words and asked.has(_MY_STOCKS) and not (asked.symbols or asked.has(PRONOUN))


def _is_a_company(symbol: str) -> bool:
    return instruments.get(symbol).type == Instrument.Type.STOCK


def _still_spoken_of(topic: str, words: Wording, memory: Memory) -> str | None:
    """Straight after a question on one stock, "처음 산 게 언제였지" is about that stock."""
    leans_on_it = len(words.typed) < FOLLOW_UP_LETTERS or words.asked.has(PRONOUN)
    turns_away = words.symbols or words.sectors or words.market or words.account or words.has(_OF_THE_WHOLE)
    if topic not in _OF_ONE_OR_ALL or turns_away or not leans_on_it:
        return None
    known = follow_ups.last_subjects(memory)
    return known[0] if len(known) == 1 and (known[0] in memory.held or topic == "risk") else None


def _with_the_other_side(symbols: list[str], words: Wording, memory: Memory) -> list[str]:
    """ "기아가 더 싸?" and "which pays more?" set stocks against those that the talk was of."""
    earlier = follow_ups.recent_stocks(memory)
    if len(symbols) == 1 and words.symbols and words.has(_SET_AGAINST):
        earlier = follow_ups.subjects(memory)[:3]
    elif len(symbols) == 1:
        earlier = earlier[-MOST_INHERITED:] if words.has(_OF_BOTH) else []
    elif words.symbols and words.has(_ALSO_AGAINST):
        industries = {instruments.get(each).industry for each in symbols}
        earlier = [each for each in earlier[-1:] if instruments.get(each).industry in industries]
    else:
        earlier = []
    return list(dict.fromkeys([*earlier, *symbols]))[-MOST_INHERITED:] if earlier else symbols


def _is_sound(request: Request) -> bool:
    """Figures that a query would refuse show that the topic was mistaken."""
    try:
        return not isinstance(request, Query) or bool(registry.get(request.name).read(request.given))
    except Refusal:
        return False


def _subjects(words: Wording, memory: Memory, tradable: bool = False) -> list[str]:
    place = words.pick(_PLACES)
    known = memory.listed[place : place + 1] if place is not None else []
    known = known or follow_ups.subjects(memory)
    if len(known) > MOST_INHERITED:
        return []
    return [each for each in known if not tradable or instruments.get(each).tradable]


def _is_of_companies(topic: str, words: Wording) -> bool:
    return topic == "compare" and any(each.key in _OF_COMPANIES for each in words.measures)


def _needs_a_subject(topic: str) -> bool:
    return topic in _NEEDS_A_SUBJECT or topic.startswith("history.")


def _wants_a_subject(topic: str, words: Wording) -> bool:
    if _needs_a_subject(topic):
        return True
    if topic in _FOLLOWS_THE_SUBJECT:
        turns_away = words.has(_AT_LARGE) or words.sectors or words.market or words.indices
        return not (turns_away or (words.mine and not words.has(PRONOUN)) or _is_for_a_period(topic, words))
    if topic == "holdings" and words.has(_ONE_HOLDING) and not (words.has(_OF_SEVERAL) or words.account):
        return True
    if topic in ("holdings", "trades", "what_if.shock") and not (words.mine and topic != "what_if.shock"):
        is_a_price = topic == "what_if.shock" and not words.figures("PERCENT") and bool(words.placed)
        return (
            words.has(_ONE_HOLDING)
            or words.has(_UNDER_WATER)
            or is_a_price
            or (words.has(PRONOUN) and not words.has(_THE_MARKET))
        )
    return False


def _is_for_a_period(topic: str, words: Wording) -> bool:
    return topic == "calendar.earnings" and bool(words.timeframe and words.timeframe.kind == "week")


def _subject_for(topic: str, words: Wording, known: list[str]) -> list[str]:
    """An index stands for "the market", and for a question about the past that names nothing."""
    if topic == "history.correlation" and words.has(_THE_MARKET) and not words.has(PRONOUN):
        return ["^KS11", "^GSPC"]
    if topic not in ("move", "history.valuation", "history.frequency", "simulate.past"):
        return known
    overnight = words.timeframe and words.timeframe.kind == "overnight"
    index = "^GSPC" if words.market == "US" or (overnight and not words.market) else "^KS11"
    is_seasonal = topic == "history.frequency" and not known and "kind" in about_markets.frequency(words)
    if is_seasonal or words.market or (words.has(_THE_MARKET) and not words.has(PRONOUN)):
        return [index]
    # A long post that names nothing is mostly about a stock that it only describes.
    return known or ([index] if topic != "simulate.past" and len(words.typed) < 30 else [])


def _nearest(topic: str, words: Wording, memory: Memory) -> str:
    """The classifier hears what is asked; what is named can show that a neighbouring query answers it."""
    named, alone = words.symbols, not words.symbols and not follow_ups.subjects(memory)
    # A sector in the story of a post only describes the stock under discussion.
    of_a_group = not named and (
        (words.sectors and (alone or words.asked.sectors))
        or (words.has(follow_ups.AMONG_THEM) and len(memory.listed) > 2)
    )
    match topic:
        case "history.frequency" if words.has(_NOW_RUNNING):
            return "move"
        case "what_if.trade" if (
            not named and about_me.tax(words)["sell_everything"] and words.has(_OF_TAX) and alone
        ):
            return "tax.year"
        case "history.valuation" if not named and words.has(
            cue("[내제] (?:계좌|자산)", "my (?:account|portfolio)")
        ):
            return "performance"
        case "tax.harvest" | "tax.year" if _sells_for_an_aim(words):
            return "what_if.trade"
        case "tax.harvest" if about_me.tax(words)["sell_everything"]:
            return "tax.year"
        case "market" if words.asked.has(_AHEAD):
            return "outlook"
        case "holdings" if words.period("today", "lately", "ever") and words.has(_AS_A_RATE):
            return "performance"
        case "history.valuation" if not words.measures and words.timeframe and words.timeframe.years == 1:
            return "year_range"
        case "compare" if _is_my_return(words, memory):
            return "holdings"
        case "quote" | "move" if not named and words.mine:
            return "performance"
        case "quote" | "compare" | "research" | "financials" | "dividends.stock" | "history.valuation" if (
            of_a_group
        ):
            return "screen"
        case "move" | "market" if of_a_group and sectors.members(words.sectors, follow_ups.subjects(memory)):
            return "move"
        case "move" | "outlook" if of_a_group:
            return "sector"
        case "market" if words.sectors and not words.has(cue("어느|어떤|무슨|어디", "which|where")):
            return "sector"
        case "compare" | "history.valuation" if (
            not named and words.mine and (alone or words.has(_OF_SEVERAL))
        ):
            return "screen"
        case "compare" | "history.valuation" if (
            words.asked.mine and not words.asked.symbols and words.measures
        ):
            return "screen"
        case "quote" if alone and (words.market or words.has(_THE_MARKET)):
            return "market"
        case "quote" if words.measures and words.measures[0].key not in ("return", "foreign_net"):
            return "compare"
        case "compare" | "move" if words.stocks and WON in named and words.has(_EARNING):
            return "holdings"
        case "screen" if len(words.stocks) > 1 and not (words.sectors or words.asked.mine):
            return "compare"
        case "market" if named and not words.indices and "^TNX" not in named:
            return "compare" if words.period(*about_markets.LATEST) else "quote"
        case "performance" if named and not (
            words.mine
            or words.has(_FIRST_PERSON)
            or words.has(cue("벌|잃|물[렸려]|이[겼기긴]|잘했|손[해실익]|환차|보다", "beat"))
        ):
            return "compare"
        case "performance" if _is_since_purchase(words, memory):
            return "holdings"
        case "dividends.stock" if not words.stocks and (words.mine or alone) and not strangers.find(words):
            return "dividends.mine"
        case "simulate.goal" if about_me.income_wanted(words):
            return "dividends.stock" if words.stocks else "dividends.mine"
        case "tax.year" if words.stocks and suppositions.side(words) == "SELL" and words.has(cue("면", "if")):
            return "what_if.trade"
        case "history.correlation" if not named and words.mine:
            return "risk"
    return topic


def _sells_for_an_aim(words: Wording) -> bool:
    """To raise a sum, to come under a weight, or to use one stock's share of the deduction."""
    said = FORMS["what_if.trade"].said_in(words)
    return bool({"cash_needed", "weight_cap"} & said.keys() or {"enough_for", "symbol"} <= said.keys())


def _is_my_return(words: Wording, memory: Memory) -> bool:
    """ "엔비디아 수익률" with no period, of a stock that is held, is the investor's own."""
    is_bare = [each.key for each in words.measures] == ["return"] and not words.timeframes
    return is_bare and len(words.stocks) == 1 and words.stocks[0] in memory.held


def _is_since_purchase(words: Wording, memory: Memory) -> bool:
    """ "How much am I up on Apple?" names no period and no rival, and so runs from the purchase."""
    said, last = about_me.performance(words), memory.last_question
    if any(said[key] for key in ("against", "deposit_rate", "exclude", "by")) or said["focus"] == "annual":
        return False
    if words.period("ever") or about_me.asks_why(words) or _not_held(said, memory):
        return False
    if isinstance(last, Query) and last.name == "performance" and not said["symbols"]:
        return False
    of_one = words.has(_UNDER_WATER) and follow_ups.subjects(memory)
    return bool(
        about_me.holdings(words)["only"]
        or said["symbols"]
        or said["focus"] == "fx"
        or of_one
        or words.has(about_me.SORTED)
    )


def _not_held(said: Arguments, memory: Memory) -> list[str]:
    return [each for each in said.get("symbols", []) if memory.held and each not in memory.held]


def _speaks_of_a_move(words: Wording) -> bool:
    return words.has(_MOVES) and not words.has(cue("다음 해|내년|갭", "next year|gaps?"))


def _carried_on(topic: str, said: Arguments, words: Wording, memory: Memory) -> Arguments:
    """What a question of the same kind as the last leaves unsaid stays as it was."""
    last = memory.last_question
    if topic == "screen" and words.has(follow_ups.AMONG_THEM):
        if isinstance(last, Query) and last.name == "screen":
            return follow_ups.merged("screen", last.given, said, words)
        return said | ({"symbols": memory.listed[:30]} if len(memory.listed) > 1 else {})
    if not isinstance(last, Query):
        return said
    if last.name == "simulate" and forms.topic_of(last) == topic and len(said.keys() - {"currency"}) < 3:
        return follow_ups.merged("simulate", last.given, said, words)
    if topic == forms.topic_of(last) == "what_if.shock" and not (words.mine or words.market) and last.symbol:
        return {"symbol": last.symbol} | said
    if topic == forms.topic_of(last) == "calendar.hours" and "market" in last.given:
        return {"market": last.given["market"]} | said
    if topic == "simulate.goal" and "account_type" in last.given:
        return {"account_type": last.given["account_type"]} | said
    if topic == "compare" and said.get("measures") == ["return", "price"] and not words.timeframes:
        return said | {key: value for key, value in last.given.items() if key in ("start", "end", "period")}
    if topic in ("performance", "move") and last.name == topic and not words.timeframes:
        if topic == "move" and "symbol" in said and not about_markets.sets_against_the_last(words):
            return said
        kept = {
            key: value for key, value in last.given.items() if key in ("start", "end", "period", "all_time")
        }
        # A comparison with no period ran from the first record.
        kept = kept or ({"all_time": True} if topic == "performance" and last.given.get("against") else {})
        other = (
            {"against": last.given["symbol"]}
            if topic == "move" and said.get("symbol", last.given["symbol"]) != last.given["symbol"]
            else {}
        )
        return kept | other | said
    return said


def _finished(topic: str, said: Arguments, words: Wording, memory: Memory) -> list[Request]:
    match topic:
        case "simulate.past" if (
            words.has(suppositions.THAT_MONEY) and not {"amount", "monthly"} & said.keys()
        ):
            own = [each for each in follow_ups.subjects(memory) if each in memory.held]
            said |= {"instead_of": own[0]} if own and own[0] not in said["symbols"] else {}
        case "performance" if (rivals := _not_held(said, memory)) and words.has(_AS_GOOD):
            own = [each for each in said["symbols"] + follow_ups.last_subjects(memory) if each in memory.held]
            said |= {"symbols": own[:1], "against": rivals[:1]}
        case "performance" if (
            about_me.asks_why(words) and not words.timeframes and not {"start", "all_time"} & said.keys()
        ):
            said |= {"start": words.today, "end": words.today}
        case "calendar.hours" if words.asked.has(_OPENING) and not words.asked.has(_HOLIDAYS):
            said.pop("when", None)
        case "calendar.releases" if words.has(_SCHEDULE) and not words.has(
            cue("지표|경제", "economic|macro|data")
        ):
            said["kinds"] = ["releases", "earnings", *["dividends"] * words.mine]
        case "what_if.trade" if "side" not in said:
            if not words.has(cue("면|얼마", "if|how much|cost")):
                return []
            last = memory.last_question
            said["side"] = last.given.get("side", "BUY") if isinstance(last, Query) else "BUY"
        case "history.frequency" if not (
            {"change", "streak", "kind"} & said.keys() or _speaks_of_a_move(words)
        ):
            return []
        case "what_if.shock" if "symbol" not in said and "level" in said and not 900 <= said["level"] <= 2500:
            return []
        case "what_if.shock" if not {"change", "level"} & said.keys():
            return []
        case "what_if.shock" if "level" in said and "symbol" not in said:
            said["symbol"] = WON
        case "simulate.goal" if words.has(FALLING) or (not words.sums and not said):
            return []
        case "simulate.goal" if {"goal", "years"} <= said.keys() and words.has(
            cue("월에? 얼마|매달 얼마", "how much (?:a|per|each) month")
        ):
            said.pop("monthly", None)
        case "simulate.goal" if not {"goal", "years"} & said.keys():
            return [
                Reply(
                    text=_(
                        "What sum are you aiming for, or over how many years? For instance: “₩1M a month at "
                        "7%: when do I reach ₩300M?”"
                    ),
                    outcome="asked",
                )
            ]
    needs_one = said.get("side") == "BUY" or {"quantity", "amount", "price", "target_average"} & said.keys()
    if topic.startswith("what_if") and needs_one and "symbol" not in said:
        return [other_topics.which_stock(FORMS[topic].request(said).model_dump())]
    # One stock's change over a period is a quote, which also gives the price that it started from.
    if topic == "compare" and len(said["symbols"]) == 1 and said.get("measures") == ["return", "price"]:
        topic, said = "quote", {key: value for key, value in said.items() if key != "measures"}
    return [*_left_out(words, topic), FORMS[topic].request(said)]


def _left_out(words: Wording, topic: str) -> list[Request]:
    """A comparison that lacks one of its sides says so."""
    unknown = strangers.find(words) if words.symbols and _needs_a_subject(topic) else []
    if not unknown or topic == "move":
        return []
    return [
        Reply(
            text=say("I don't know a stock called “{name}”, so it is left out.", name=subjects.echo(unknown))
        )
    ]
