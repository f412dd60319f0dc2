"""When a standing order acts: at prices, after a fall from the high, or at a measure's level."""

import re
from dataclasses import dataclass, field
from decimal import Decimal
from functools import cache
from typing import Any

from agents.understanding.cues import Cue, cue
from agents.understanding.figures import Figure
from agents.understanding.standing.sentence import Phrase, Sentence, Unclear
from queries import measures
from watches.standing.terms import GAIN

_PRICE = "<(?:MONEY|NUMBER)>"
_AVERAGE = "<NUMBER> 일 (?:이동 평균선?|이평선?|평균선?|선)"
_YEARS_EDGE = "(?:<SHARES> )?(?:신고가|신저가)|<SHARES> (?:최고가|최저가|고가|저가)"
_UNDER, _OVER = "밑|아래|이하|미만", "위|이상|초과|넘게"
_FALLS = (
    "깨지|깨질|깨고 내려가|깨|깰|떨어지|떨어질|내려가|내려갈|내려오|내려올|내리|내릴|빠지|빠질|무너지"
    "|무너질|밀리|밀릴"
    "|낮아지|낮으|싸지|밑돌|(?:하락|급락|폭락|이탈|하회|하향 돌파|하향 이탈)[하할]?|조정(?: 받으| 받을| 오)?"
    "|(?:손실|손해)[이가]? (?:나|날|보|볼|이|되)?"
)
_RISES = (
    "넘어가|넘어갈|넘어서|넘어설|넘기|넘으|넘을|오르|오를|올라가|올라갈|올라오|올라서|높아지|높으|웃돌|뛰"
    "|(?:상승|급등|폭등|회복|상회|상향 돌파)[하할]?|(?:수익|이익)[이가]? (?:나|날|보|볼|이|되)?"
)
_BREAKS = "뚫으|뚫을|뚫리|돌파[하할]?"
_REACHES = "되|될|오|올|가|갈|찍으|찍을|닿으|닿을|(?:도달|터치|마감|경신|갱신)[하할되]?|끝나|이|일"
_MOVES = "움직이|움직일|(?:변동|급등락|등락)[하할]?"
_THEN = (
    "(?:면은?|거든| 때(?:에는|는|엔|에)?| 시(?:에는|에|엔)?(?!장)| 경우(?:에는|에|엔)?|는 순간|는 (?:거|것"
    "|게|종목)[이가]? (?:있으면|나오면|생기면))(?: 마다)?"
)
_KOREAN = (
    f"(?P<level>{_AVERAGE}|{_YEARS_EDGE}|<PERCENT>|{_PRICE}(?: 배)?)(?: 선)?(?:까지|보다|[이가을를에]|으?로)?"
    f" (?:(?P<under>{_UNDER})|(?P<over>{_OVER}))?(?:으?로|에서|까지|[이가에])?(?: 더| 다시| 종가(?:가|로)?)?"
    f" (?:(?P<falls>{_FALLS})|(?P<rises>{_RISES})|(?P<breaks>{_BREAKS})|(?P<moves>{_MOVES})"
    f"|{_REACHES})?{_THEN}"
).replace(" ", " ?")
_ENGLISH = (
    r"(?<![a-z])(?:(?:(?P<falls>drops?|falls?|dips?|sinks?|declines?|slips?|slides?|loses?|pulls? back"
    r"|pullback"
    r"|tanks?|crashes|plunges?|breaks? down|(?:is |are |i'm |i am |goes |go |gets )?down)"
    r"|(?P<rises>rises?|climbs?|gains?|jumps?|rall(?:y|ies)|exceeds?|tops|passes|clears|spikes?|pops|surges?"
    r"|recovers|reclaims|breaks? out|breakout|(?:is |are |i'm |i am |goes |go |gets )?up)"
    r"|(?P<breaks>breaks?)|(?P<moves>moves?|swings?)"
    r"|reach(?:es)?|hits?|gets?|touch(?:es)?|goes|go|cross(?:es)?|closes?|trades?|is|comes|makes"
    r"|sets) )?(?:back )?"
    r"(?:(?P<under>(?:at or |to or |to )?(?:below|under|beneath)|less than|lower than|down to)"
    r"|(?P<over>(?:at or |to or |to )?(?:above|over)|past|(?:by )?more than|higher than|up to"
    r"|(?:by )?at least)"
    r"|to|by|of|through|at)? ?(?:its |the |their |an? )?(?:new )?"
    r"(?P<level><NUMBER>[ -]?(?:day|d)[ -]?(?:simple )?(?:moving average|average|line|s?ma)?"
    rf"|<NUMBER>[ -]week (?:high|low)|<PERCENT>|{_PRICE}x?)"
    r"(?: or (?:(?P<or_under>less|lower|below|under)|(?P<or_over>more|higher|above|over)))?(?![a-z])"
)
_LEVELS = (re.compile(_KOREAN), re.compile(_ENGLISH))
_IF = cue(
    "",
    "if|when|whenever|once|as soon as|(?:any|every|each) ?time"
    "|on an?(?= (?:dip|drop|break|close|pull|<PERCENT>))",
)
_AT = cue(
    f"(?:{_PRICE}[, ] ){{0,9}}{_PRICE} (?:(?P<under>{_UNDER})|(?P<over>{_OVER}))?(?:에서|에)(?!는)"
    f"|(?:손절|익절|목표)[가은는]{{0,2}} {_PRICE}|(?:손절|익절)[은는] <PERCENT>"
    "|(?<![>가-힣])[+]<PERCENT> 에",
    f"at {_PRICE}(?:(?:,|,? and) {_PRICE}(?! (?:of|worth|at))){{0,9}}",
)
_PART_DOWN = cue(
    # In "10% 손절해줘" the figure may as well be the part to sell.
    "<PERCENT> (?:(?:으?로|에서?) (?=손절)|(?=손절[가선]? (?:걸어|설정|잡아)|스[탑톱] 로스))"
    "|(?<=손절) <PERCENT>(?= (?:으?로|에|걸어|설정))",
    "<PERCENT>(?= stop)|(?:at )?<PERCENT> (?:below|under)",
)
_TRAILING = cue(
    "트레일링(?: 스[탑톱])?(?: 로스)?|추적 손절(?:매)?", "trailing(?:[ -]stop)?(?:[ -]loss)?|trail"
)
_FROM = "(?:대비|에서|보다|로부터|부터|기준(?:으로)?)"
_OFF = "(?:from|off|below|under|above|over|on|of|against|versus)(?: of)? (?:its |the |their |my |an? )?"
_BASES = {
    "from_high": cue(f"<SHARES> (?:최고가|최고점|고점|고가|신고가) {_FROM}", f"{_OFF}<NUMBER>[ -]week high"),
    "from_low": cue(f"<SHARES> (?:최저가|최저점|저점|저가|신저가) {_FROM}", f"{_OFF}<NUMBER>[ -]week low"),
    "peak": cue(
        f"(?:최고점|고점|최고가)(?: 찍고| {_FROM})", f"{_OFF}(?:highs?|peak|top|highest (?:price|point))"
    ),
    "day_change": cue(
        f"하루(?: 만에| 새| 동안| 사이에?|에)?|전[일날](?: 종가)? {_FROM}|당일|일간|등락률",
        "(?:in|on|within) (?:a|<NUMBER>|the|any)(?: single)? (?:trading )?(?:day|session)|intraday",
    ),
    "return_1w": cue("일주일 (?:새|만에|사이에?)", "in (?:a|the past) week"),
    "return_1m": cue("한 달 (?:새|만에|사이에?)", "in (?:a|the past) month"),
    "cost": cue(
        f"(?:평단가?|평균 (?:매[수입] )?단가|매[수입] (?:단가|가격?)|산 가격|본전)(?: {_FROM})?|수익률"
        "|손실률",
        f"{_OFF}(?:(?:average |avg )?(?:cost(?: basis)?|(?:purchase|buy|entry) price|entry)|average price"
        "|what i paid)",
    ),
    "now": cue(
        f"(?:지금|현재)(?: 가격?| 주가)? {_FROM}|여기서",
        f"{_OFF}(?:here|now|(?:current|today's) (?:price|level))",
    ),
}
_OF_MINE = cue("손실|손해|수익|이익|손절|익절", "i'm|i am")
_MY_RESULT = cue("손실|손해|수익|이익")
_TODAY = cue("오늘", "today")
_AT_CLOSE = cue("종가(?: 기준)?|마감", "closes?|closing basis")
_CLOSE_WORDS = cue("(?:종가|마감)(?: 기준)?(?:으?로|상)?", "(?:at|on) (?:the|a) (?:close|closing basis)")
_EXTREMES = {"below": cue("과매도(?: 구간)?", "oversold"), "above": cue("과매수(?: 구간)?", "overbought")}
_ENTERS = cue(f"(?:에 )?(?:들어가|진입하|되|이)?{_THEN}", "is|gets|becomes|goes|turns")
RSI_EXTREMES = {"below": Decimal(30), "above": Decimal(70)}
EACH_TIME = cue("때 마다", "whenever|(?:any|every|each) ?time")


@dataclass
class Level:
    """Where in the message it stands, and the terms that it gives."""

    at: int
    terms: dict[str, Any]
    currency: str | None = None


@dataclass
class Condition:
    levels: list[Level]
    shared: dict[str, Any] = field(default_factory=dict)
    assumed: list[str] = field(default_factory=list)
    # Said with "if", and not only with "at", as a limit order is.
    is_conditional: bool = True
    is_a_stop: bool = False


def read(sentence: Sentence, over_holdings: bool) -> Condition | None:
    if sentence.take(_TRAILING):
        return _trailing_stop(sentence)
    base = sentence.take_which(_BASES)
    key = _measure(sentence)
    marked = bool(sentence.take(_IF))
    phrases = sentence.take(_LEVELS[0]) + (_english_levels(sentence) if marked else [])
    if not phrases and key in (None, "rsi") and (side := sentence.take_which(_EXTREMES)):
        return (
            Condition([Level(0, {side: RSI_EXTREMES[side]})], {"measure": "rsi"})
            if sentence.take(_ENTERS)
            else None
        )
    condition = Condition([], is_conditional=bool(phrases))
    at_close = bool(sentence.take(_CLOSE_WORDS)) or any(phrase.has(_AT_CLOSE) for phrase in phrases)
    if base is None and sentence.whole.has(_OF_MINE):
        base = "mine"
    elif (
        base is None and sentence.whole.has(_TODAY) and any(each["level"] == "<PERCENT>" for each in phrases)
    ):
        base = "day_change"
    sentence.take(_MY_RESULT)
    for phrase in phrases:
        condition.levels.append(_level(phrase, key, base, over_holdings, condition))
    for phrase in sentence.take(_PART_DOWN):
        condition.levels.append(
            _relative(phrase.start, -abs(phrase.figures[0].value), base, False, condition)
        )
    for phrase in sentence.take(_AT):
        condition.levels += _prices_at(phrase, base, condition)
    if not condition.levels:
        return None
    used = {name for level in condition.levels for name in level.terms}
    if (base not in (None, "mine") and "price" in used) or (key and condition.shared.get("measure") != key):
        raise Unclear
    if at_close:
        _at_close(condition)
    condition.levels.sort(key=lambda level: level.at)
    return condition


def _english_levels(sentence: Sentence) -> list[Phrase]:
    """A figure is a level only after a verb of movement or a word of comparison."""
    leads = (
        "drop|fall|dip|sink|declin|slip|slid|los|pull|tank|crash|plung|break|down|ris|climb|gain|jump|rall"
        "|exceed"
    )
    leads += (
        "|tops|passes|clears|spik|pops|surg|recover|reclaim|up |mov|swing|reach|hit|get|touch|go|cross"
        "|close|trad"
    )
    leads += (
        "|is |are |i'm |i am |comes|makes|sets|below|under|beneath|above|over|past|less than|more than|at or "
    )
    return sentence.take(re.compile(f"(?=(?:{leads})){_LEVELS[1].pattern}"))


def _trailing_stop(sentence: Sentence) -> Condition:
    sentence.take(_BASES["peak"])
    named = sentence.take(
        cue("<PERCENT>(?: 으?로| 짜리)?(?! 만| 팔| 매도)", "(?:of |at |by )?<PERCENT>(?! of)")
    )
    if len(named) != 1:
        raise Unclear
    return Condition([Level(named[0].start, {"trail": abs(named[0].figures[0].value)})], is_a_stop=True)


def _level(
    phrase: Phrase, key: str | None, base: str | None, over_holdings: bool, condition: Condition
) -> Level:
    text, figure = phrase["level"], next(iter(phrase.figures), None)
    if text == "<PERCENT>" and figure and not key:
        return _change(phrase, figure, base, over_holdings, condition)
    side = _side(phrase)
    if edge := re.search("(고가|high)|저가|low", text):
        if figure and figure.value != 52:
            raise Unclear
        _share(condition, measure="from_high" if edge[1] else "from_low")
        return Level(phrase.start, {"above" if edge[1] else "below": Decimal(0)})
    assert figure
    if re.search("일|d", text.removeprefix("<NUMBER>")) and text.startswith("<NUMBER>"):
        if side is None or f"vs_ma_{figure.value}" not in measures.CATALOGUE:
            raise Unclear
        _share(condition, measure=f"vs_ma_{figure.value}")
        return Level(phrase.start, {side: Decimal(0)})
    if key:
        return _of_a_measure(phrase, key, figure, side, condition)
    if text not in ("<MONEY>", "<NUMBER>") or phrase["moves"] or base not in (None, "mine"):
        raise Unclear
    return Level(phrase.start, {side or "price": figure.value}, figure.currency)


def _side(phrase: Phrase) -> str | None:
    bound = {"below"} if phrase["under"] or phrase["or_under"] else set()
    bound |= {"above"} if phrase["over"] or phrase["or_over"] else set()
    bound |= {side for side, verb in (("below", "falls"), ("above", "rises")) if phrase[verb]}
    if len(bound) > 1:
        raise Unclear
    # 돌파 is upward, while a price "breaks" either way.
    return next(iter(bound), "above" if phrase["breaks"] and not phrase["breaks"].isascii() else None)


def _of_a_measure(phrase: Phrase, key: str, figure: Figure, side: str | None, condition: Condition) -> Level:
    unit = measures.CATALOGUE[key].unit
    if side is None and key.startswith("rsi") and figure.value != 50:
        side = "below" if figure.value < 50 else "above"
    if key == "volume" and re.search("배|x", phrase["level"]):
        key, unit = "volume_ratio", "multiple"
    fits = {"percent": ("PERCENT",), "money": ("MONEY", "NUMBER"), "amount": ("MONEY",)}.get(
        unit, ("NUMBER",)
    )
    # "Falls 10%" is a change in the measure, and no level of it.
    is_a_change = figure.unit == "PERCENT" and re.search(
        "(?:>|[a-z]s|by|down|up) ?(?:<PERCENT>|[빠떨오하상])", phrase.match[0]
    )
    if side is None or figure.unit not in fits or (is_a_change and not (phrase["under"] or phrase["over"])):
        raise Unclear
    if key.startswith("rsi") and not 0 < figure.value < 100:
        raise Unclear
    _share(condition, measure=key)
    return Level(phrase.start, {side: figure.value}, figure.currency)


def _change(
    phrase: Phrase, figure: Figure, base: str | None, over_holdings: bool, condition: Condition
) -> Level:
    """Beside a percentage, "or more" and 이상 are of its size. Only a verb or a sign gives its direction."""
    if phrase["moves"]:
        if base not in (None, "day_change"):
            raise Unclear
        _share(condition, measure="day_change")
        return Level(phrase.start, {"below": -abs(figure.value), "above": abs(figure.value)})
    signed = phrase.match.string[: phrase.start].rstrip().endswith("+")
    losing = re.search("손실|손해", phrase.match.string[: phrase.start])
    if phrase["falls"] or figure.value < 0 or losing or (phrase["under"] in ("밑", "아래") and base):
        change = -abs(figure.value)
    elif phrase["rises"] or signed or (base in ("cost", "mine") and not phrase["under"]):
        change = figure.value
    else:
        raise Unclear
    if phrase["under"] in ("이하", "미만", "less than") and figure.value > 0:
        raise Unclear
    return _relative(phrase.start, change, base, over_holdings, condition)


def _relative(at: int, change: Decimal, base: str | None, over_holdings: bool, condition: Condition) -> Level:
    side = "below" if change < 0 else "above"
    if not change or change <= -1 or (base in ("peak", "from_high") and change > 0):
        raise Unclear
    if over_holdings:
        key = {None: "day_change", "cost": GAIN, "mine": GAIN, "peak": "from_high"}.get(base, base)
        if key == "now":
            raise Unclear
        _share(condition, measure=key)
        return Level(at, {side: change})
    if base == "peak":
        return Level(at, {"trail": -change})
    if base in ("cost", "mine", "now", None):
        _share(condition, from_cost=base in ("cost", "mine"))
        condition.assumed += ["base"] if base is None else []
        return Level(at, {"change": change})
    _share(condition, measure=base)
    return Level(at, {side: change})


def _prices_at(phrase: Phrase, base: str | None, condition: Condition) -> list[Level]:
    side = _side(phrase) or (
        "below" if phrase.has(cue("손절")) else "above" if phrase.has(cue("익절|목표")) else "price"
    )
    if phrase.figures[0].unit == "PERCENT":
        size = abs(phrase.figures[0].value)
        return [_relative(phrase.start, -size if side == "below" else size, base, False, condition)]
    return [
        Level(at, {side: figure.value}, figure.currency)
        for at, figure in zip(phrase.slots, phrase.figures, strict=True)
    ]


def _at_close(condition: Condition) -> None:
    """A price at the close is the catalogue's `price`, read when the day has ended."""
    [level, *others] = condition.levels
    if others or not level.terms.keys() <= {"below", "above"}:
        raise Unclear
    condition.shared.setdefault("measure", "price")
    condition.shared["at_close"] = True


def _share(condition: Condition, **terms: object) -> None:
    if any(condition.shared.setdefault(name, value) != value for name, value in terms.items()):
        raise Unclear


def _measure(sentence: Sentence) -> str | None:
    keys = {key for key, words in _measure_words() if sentence.take(words)}
    if len(keys) > 1:
        raise Unclear
    if keys == {"volume"} and sentence.take(
        cue("(?:평소|평균)(?:의|보다)?", "(?:its |the )?(?:usual|average|normal)")
    ):
        return "volume_ratio"
    return next(iter(keys), None)


@cache
def _measure_words() -> list[tuple[str, Cue]]:
    """The catalogue's words, longest first, less those that in an order speak of the price or of a period."""
    spoken = [
        (word.lower(), measure.key)
        for measure in measures.CATALOGUE.values()
        if not measure.usual_period
        and not measure.key.startswith(("price", "day_", "return", "from_", "high_", "low_", "ma_", "vs_ma_"))
        for word in measure.aliases
        if len(word) > 1 and not re.search(r"\d", word)
    ]
    return [
        (
            key,
            cue(english=f"{re.escape(word)}(?: ratio)?(?! (?:share|day|week|month))")
            if word.isascii()
            else cue(word),
        )
        for word, key in sorted(spoken, key=lambda each: -len(each[0]))
    ]
