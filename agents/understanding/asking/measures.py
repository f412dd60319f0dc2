"""The measures that a question names, and the bounds that it puts on them."""

import re
from dataclasses import dataclass
from decimal import Decimal
from typing import Any

from agents.understanding.clauses import Clause
from agents.understanding.cues import Cue, cue
from agents.understanding.figures import Figure

_AVERAGES = (5, 20, 50, 60, 120, 200)
# The first to claim a word has it.
_WORDS: dict[str, Cue] = {
    "from_high": cue(
        "(?:52주 |전)?(?:최?고점|최고가|고가) (?:대비|에서|보다|부터)|낙폭 과대|반토막",
        "(?:from|off|below|under) (?:its |their |the )?(?:52[ -]week |all[ -]time |recent )?(?:highs?"
        "|peaks?)",
    ),
    "from_low": cue(
        "(?:52주 )?(?:최?저점|최저가|바닥) (?:대비|에서|보다)",
        "(?:from|off|above) (?:its |their |the )?(?:52[ -]week )?lows?",
    ),
    "high_52w": cue(
        "(?:52주|연중) (?:[최신]?고[가점]?|범위)|[최신]고가",
        "(?:52[ -]?w(?:ee)?k?|year(?:ly|'s)?|new) (?:highs?|range)",
    ),
    "low_52w": cue(
        "(?:52주|연중) [최신]?저[가점]?|[최신]저가", "(?:52[ -]?w(?:ee)?k?|year(?:ly|'s)?|new) lows?"
    ),
    **{
        f"vs_ma_{days}": cue(
            rf"(?<!\d){days} 일 (?:선|이평선?|이동 평균선?)",
            rf"(?<!\d){days}[ -]?(?:day|d)(?: moving average| ?ma| average| line)",
        )
        for days in _AVERAGES
    },
    "per": cue(
        "주가 수익 비율|피이알|(?<=[저고])퍼(?![센가-힣])",
        r"per(?! (?:share|cent|month|year|week|day|annum|stock|account|holding))|p/?e(?: ratios?|s)?"
        r"|price[ -]to[ -]earnings",
    ),
    "pbr": cue(
        "주가 순자산 비율|피비알|장부가|청산 가치", "pbr|p/?b(?: ratio)?|price[ -]to[ -]book|book value"
    ),
    "roe": cue("자기 자본 이익률", "roe|return on equity"),
    "eps": cue("주당 순이익", "eps|earnings per share"),
    "dividend_yield": cue(
        "(?:시가 )?배당(?: 수익률|률|율|금)?|분배[율금]",
        "dividends?(?: yields?)?|yield(?:s|ing)?|pay(?:s|ing)(?= (?:over|more|at least|above))",
    ),
    "market_cap": cue("시가 총액|시총|덩치", "(?:market|mkt) (?:caps?|capitali[sz]ation|value)"),
    "rsi": cue("상대 강도|과매[수도]", "rsi|overbought|oversold"),
    "macd": cue("", "macd"),
    "volatility": cue(
        "변동[성폭]|출렁|안정적|널뛰|흔들|롤러코스터|요동",
        "volatil(?:ity|e)|swing(?:s|y|ing)?|jumpy|bumpy|wild(?:er|est)|calm(?:er|est)|steadi(?:er|est)",
    ),
    "max_drawdown": cue(
        "최대 (?:낙폭|하락)|낙폭",
        "mdd|(?:max(?:imum)? )?drawdowns?"
        "|(?:f[ae]ll(?:en)?|drop(?:ped)?|crash(?:ed)?) (?:hard|deep|furth)e(?:r|st)|worst (?:fall|drop)",
    ),
    "beta": cue("베타", "beta"),
    "trading_value": cue("거래 대금", "turnover|trading value|most traded"),
    "volume": cue("거래량", "volume"),
    "profit_growth": cue(
        "(?:영업 |순)?이익[이은]? (?:성장|증가|늘|줄|감소)[률율]?", "(?:profit|earnings) growth"
    ),
    "revenue_growth": cue(
        "매출[이은]? (?:성장|증가|늘)[률율]?|성장[률율성]",
        "(?:(?:revenue|sales) )?(?:growth(?! stock)|growing)",
    ),
    "net_margin": cue("순이익[률율]", "net margins?"),
    "operating_margin": cue(
        "(?:영업 이익|영익|이익|마진)[률율]|마진|수익성|실속|(?:장사|돈)[을를]? (?:제일 |젤 |더 )?잘",
        "(?:operating |profit )?margins?|profitab(?:ility|le)",
    ),
    "operating_income": cue("영업 이익|영익", "operating (?:income|profit)"),
    "net_income": cue("순이익", "net (?:income|profit)"),
    "revenue": cue("매출액?", "revenues?|sales"),
    "debt_ratio": cue("부채(?: 비율)?|빚", "debt(?: ratio)?"),
    "foreign_holding": cue("(?:외국인|외인) (?:지분|보유|비중)[율률]?", "foreign (?:ownership|holding)"),
    "foreign_net": cue("외국인|외인", "foreign(?:ers)?"),
    "institution_net": cue("기관", "institution(?:s|al)"),
    "return": cue("수익[률율]|상승[률율]|하락[률율]|등락[률율]|성과", "returns?|perform(?:ance|ing|ers?|ed)"),
}
_PLAIN_NUMBERS = ("per", "pbr", "rsi", "beta", "eps", "volume", "macd")
_MONEY = (
    "market_cap",
    "trading_value",
    "revenue",
    "operating_income",
    "net_income",
    "foreign_net",
    "institution_net",
)
# A bound with no "over" or "under" is taken as a ceiling for these.
_LOW_IS_WANTED = ("per", "pbr", "rsi", "debt_ratio", "volatility", "beta", "price")
_AT_MOST_AFTER = cue(
    r"^배?[이가도은]? (?:이하|미만|아래|밑|안 [되돼넘하]|이내|안쪽|보다 (?:낮|작|적|싼))",
    "^ ?x? ?or (?:less|lower|below|under)",
)
_AT_LEAST_AFTER = cue(
    r"^배?[이가도은]? (?:이상|초과|넘|위|보다 (?:높|크|큰|많)|\+)", "^ ?x? ?or (?:more|higher|above)"
)
_AT_MOST_BEFORE = re.compile(r"(?:under|below|less than|lower than|at most|up to|max|‹=?) ?$")
_AT_LEAST_BEFORE = re.compile(r"(?:over|above|more than|higher than|greater than|at least|min|›=?) ?$")
_COUNTING = re.compile(r" ?(?:개|종목|위|가지|등|곳|stocks|names|companies)")
_RANGE = re.compile(r" ?배?(?:~|-|에서|to|and) ?")
FALLING = cue(
    "빠[지진져졌질짐]|떨어|하락|[폭급떡]락|내[려렸린리릴]|밀[린리렸]|깨[지져]|토막|조정|마이너스|녹",
    "down|f[ae]ll(?:s|en|ing)?|drop(?:s|ped|ping)?|crash(?:es|ed)?|los(?:e|es|t|ers?)|tank(?:s|ed)?"
    "|declin(?:e|es|ed)|correct(?:s|ion)|pullback|halve[sd]|beaten",
)
RISING = cue(
    "오[르른를름]|올[라랐]|상승|[폭급]등|떡상|뛰|뛴|튀|반등",
    "up|r[io]se[sn]?|gain(?:s|ed|ers?)?|jump(?:s|ed)?|rall(?:y|ies|ied)|surge[sd]?|doubles?|climb(?:s|ed)?",
)


@dataclass(frozen=True)
class Named:
    key: str
    start: int
    end: int


@dataclass(frozen=True)
class Placed:
    figure: Figure
    start: int
    end: int


def take(clause: Clause) -> list[Named]:
    found: list[Named] = []
    for key, words in _WORDS.items():
        for match in clause.take(words):
            if not any(match.start() < other.end and other.start < match.end() for other in found):
                found.append(Named(key, *match.span()))
    return sorted(found, key=lambda each: each.start)


def bounds(text: str, named: list[Named], figures: list[Placed]) -> list[dict[str, Any]]:
    """A screen's filters: each figure with the measure that it stands by."""
    found: dict[str, dict[str, Any]] = {}
    for index, placed in enumerate(figures):
        if placed.figure.unit == "SHARES" or _COUNTING.match(text, placed.end):
            continue
        if key := _measure_for(placed, text, named):
            following = figures[index + 1 : index + 2]
            opens_range = bool(following and _RANGE.fullmatch(text, placed.end, following[0].start))
            closes_range = bool(index and _RANGE.fullmatch(text, figures[index - 1].end, placed.start))
            at_least = opens_range or (not closes_range and _is_a_floor(key, placed, text))
            value = _value(key, placed.figure)
            nearby = text[max(0, placed.start - 20) : placed.end + 12]
            if value > 0 and (
                key in ("from_high", "max_drawdown") or (key == "return" and FALLING.search(nearby))
            ):
                value, at_least = -value, not at_least
            found.setdefault(key, {"measure": key})["min" if at_least else "max"] = value
    if "반토막" in text:
        found.setdefault("from_high", {"measure": "from_high", "max": -0.5})
    return list(found.values())


def _measure_for(placed: Placed, text: str, named: list[Named]) -> str | None:
    unit = placed.figure.unit
    fitting = [each for each in named if _fits(each.key, unit)]
    gaps = {each: placed.start - each.end for each in fitting if 0 <= placed.start - each.end <= 20}
    # "over 4% yield": a measure that follows counts only if it is nearer.
    gaps |= {each: each.start - placed.end + 8 for each in fitting if 0 <= each.start - placed.end <= 10}
    if gaps:
        return min(gaps, key=lambda each: gaps[each]).key
    if unit == "PERCENT" and (FALLING.search(text) or RISING.search(text)):
        return "return"
    if unit == "MONEY" and _direction(placed, text) is not None:
        return "market_cap" if placed.figure.value >= 10**9 else "price"
    return None


def _fits(key: str, unit: str) -> bool:
    if key in _MONEY:
        return unit == "MONEY"
    if key in _PLAIN_NUMBERS:
        return unit == "NUMBER"
    return unit in ("PERCENT", "NUMBER") and key not in ("high_52w", "low_52w")


def _direction(placed: Placed, text: str) -> bool | None:
    before, after = text[max(0, placed.start - 14) : placed.start], text[placed.end : placed.end + 12]
    if _AT_MOST_AFTER.search(after) or _AT_MOST_BEFORE.search(before):
        return False
    return True if _AT_LEAST_AFTER.search(after) or _AT_LEAST_BEFORE.search(before) else None


def _is_a_floor(key: str, placed: Placed, text: str) -> bool:
    said = _direction(placed, text)
    return key not in _LOW_IS_WANTED if said is None else said


def _value(key: str, figure: Figure) -> float:
    is_bare_percentage = figure.unit == "NUMBER" and key not in _PLAIN_NUMBERS
    return float(figure.value / Decimal(100) if is_bare_percentage else figure.value)
