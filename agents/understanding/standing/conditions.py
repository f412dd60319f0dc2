"""When a standing order acts: at prices, after a fall from the high, or at a measure's level."""

import re
from decimal import Decimal
from functools import cache

from agents.understanding.cues import Cue, cue
from agents.understanding.figures import Figure
from agents.understanding.standing import condition_words as words
from agents.understanding.standing import ladders
from agents.understanding.standing.levels import Condition, Level
from agents.understanding.standing.sentence import Phrase, Sentence, Unclear
from queries import measures
from watches.standing.terms import GAIN, WEIGHT


def read(sentence: Sentence, over_holdings: bool, trades: bool) -> Condition | None:
    """With `over_holdings`, a change is a measure of each holding, and no one price."""
    if even := sentence.take_one(words.BREAKS_EVEN):
        return Condition([Level(even.start, {"change": Decimal(0)})], {"from_cost": True})
    if any(phrase.count != words.RSI_LENGTH for phrase in sentence.take(words.RSI_DAYS)):
        raise Unclear
    if ladder := ladders.spaced(sentence):
        return ladder
    trails = bool(sentence.take(words.TRAILING))
    based = {name: phrases for name, named in words.BASES.items() if (phrases := sentence.take(named))}
    marked = bool(sentence.take(words.IF))
    if any(each.count not in (1, 52) for name in ("from_high", "from_low") for each in based.get(name, ())):
        raise Unclear
    if len(based) > 1 or (trails and based.keys() - {"peak"}):
        raise Unclear
    if crossing := sentence.take_one(words.CROSSES):
        named = sentence.take_which(words.CROSS_NAMES)
        if named not in (None, _side(crossing) or "above"):
            raise Unclear
        return _crossing(crossing)
    base = "peak" if trails else next(iter(based), None)
    key = "dividend_yield" if marked and sentence.take(words.YIELDS) else _measure(sentence)
    phrases = sentence.take(words.KOREAN_LEVEL) + (sentence.take(words.ENGLISH_LEVEL) if marked else [])
    if trails and not phrases:
        return _trailing_stop(sentence)
    if not phrases and key in (None, "rsi") and (side := sentence.take_which(words.EXTREMES)):
        return (
            Condition([Level(0, {side: words.RSI_EXTREMES[side]})], {"measure": "rsi"})
            if sentence.take(words.ENTERS)
            else None
        )
    condition = Condition([], is_conditional=bool(phrases), is_a_stop=trails)
    condition.is_downward = any(phrase.has(words.DOWNWARD) for found in based.values() for phrase in found)
    at_close = bool(sentence.take(words.CLOSE_WORDS)) or any(phrase.has(words.AT_CLOSE) for phrase in phrases)
    if base is None and sentence.whole.has(words.OF_MINE):
        base = "mine"
    elif (
        base is None
        and sentence.whole.has(words.TODAY)
        and any(each["level"] == "<PERCENT>" for each in phrases)
    ):
        base = "day_change"
    sentence.take(words.MY_RESULT)
    for phrase in phrases:
        condition.levels.append(_level(phrase, key, base, over_holdings, condition))
    for phrase in sentence.take(words.PART_DOWN):
        condition.levels.append(
            _relative(phrase.start, -abs(phrase.figures[0].value), base, False, condition)
        )
    for phrase in sentence.take(words.AT):
        condition.levels += _prices_at(phrase, base, condition)
    if trades and not (condition.levels or key) and (loosely := sentence.take_one(words.ANY_VERB)):
        [price] = loosely.figures
        condition.levels = [Level(loosely.start, {"price": price.value}, price.currency)]
        condition.is_conditional = condition.may_be_a_change = True
    if not condition.levels:
        return None
    ladders.add_listed(sentence, condition)
    used = {name for level in condition.levels for name in level.terms}
    if (base not in (None, "mine") and "price" in used) or (key and condition.shared.get("measure") != key):
        raise Unclear
    if at_close:
        _at_close(condition)
    condition.levels.sort(key=lambda level: level.at)
    return condition


def _crossing(phrase: Phrase) -> Condition:
    key = "ma_{}_vs_{}".format(*(figure.value for figure in phrase.figures))
    if key not in measures.CATALOGUE:
        raise Unclear
    return Condition([Level(phrase.start, {_side(phrase) or "above": Decimal(0)})], {"measure": key})


def _trailing_stop(sentence: Sentence) -> Condition:
    named = sentence.take(words.TRAIL_SIZE)
    if len(named) != 1:
        raise Unclear
    [figure] = named[0].figures
    trail = {"trail" if figure.unit == "PERCENT" else "trail_amount": abs(figure.value)}
    return Condition([Level(named[0].start, trail, figure.currency)], is_a_stop=True)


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
        if f"vs_ma_{figure.value}" not in measures.CATALOGUE:
            raise Unclear
        _share(condition, measure=f"vs_ma_{figure.value}")
        return Level(phrase.start, {side or "reaches": Decimal(0)})
    if key:
        return _of_a_measure(phrase, key, figure, side, condition)
    if base == "peak" and text == "<MONEY>" and phrase["falls"] and not phrase["to"]:
        return Level(phrase.start, {"trail_amount": figure.value}, figure.currency)
    # "Drops $20" is by so much, and not to it.
    by_so_much = re.match(
        "(?:drop|fall|dip|ris|climb|gain|jump|is|down|up)", phrase["falls"] + phrase["rises"]
    )
    if by_so_much and not (phrase["to"] or phrase["under"] or phrase["over"]):
        raise Unclear
    if re.match("손[실해]|[수이]익", phrase["falls"] + phrase["rises"]):
        raise Unclear  # A sum that is gained or lost is no price.
    if text not in ("<MONEY>", "<NUMBER>") or phrase["moves"] or base not in (None, "mine"):
        raise Unclear
    condition.may_be_a_change |= phrase.has(words.BY_OR_TO)
    return Level(phrase.start, {side or "price": figure.value}, figure.currency)


def _side(phrase: Phrase) -> str | None:
    bound = {"below"} if phrase["under"] or phrase["or_under"] or phrase["bare_under"] else set()
    bound |= {"above"} if phrase["over"] or phrase["or_over"] or phrase["bare_over"] else set()
    bound |= {side for side, word in (("below", "under_en"), ("above", "over_en")) if phrase[word]}
    bound |= {side for side, verb in (("below", "falls"), ("above", "rises")) if phrase[verb]}
    if len(bound) > 1:
        raise Unclear
    # 돌파 is upward, while a price "breaks" either way.
    return next(iter(bound), "above" if phrase["breaks"] and not phrase["breaks"].isascii() else None)


def _of_a_measure(phrase: Phrase, key: str, figure: Figure, side: str | None, condition: Condition) -> Level:
    unit = "percent" if key == WEIGHT else measures.CATALOGUE[key].unit
    if side is None and key.startswith("rsi") and figure.value != 50:
        side = "below" if figure.value < 50 else "above"
    side = side or ("above" if key in (WEIGHT, "volume", "volume_ratio") else "reaches")
    if key == "volume" and re.search("배|x", phrase["level"]):
        key, unit = "volume_ratio", "multiple"
    fits = {"percent": ("PERCENT",), "money": ("MONEY", "NUMBER"), "amount": ("MONEY",)}.get(
        unit, ("NUMBER",)
    )
    # "Falls 10%" is a change in the measure, and no level of it.
    is_a_change = figure.unit == "PERCENT" and re.search(
        "(?:>|[a-z]s(?<!tops)(?<!exceeds)(?<!passes)(?<!clears)|by|down|up) ?(?:<PERCENT>|[빠떨오하상])",
        phrase.match[0],
    )
    moves = phrase["falls"] or phrase["rises"]
    if figure.unit not in fits or (
        is_a_change and moves and not (phrase["under"] or phrase["over"] or phrase["to"])
    ):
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
    losing = re.search("손실|손해|마이너스", phrase.said[: phrase.start])
    under_its_base = condition.is_downward or (phrase["under"] in ("밑", "아래") and base)
    if phrase["falls"] or figure.value < 0 or losing or under_its_base:
        if phrase["rises"] and not (losing or phrase["rises"].startswith("넘")):
            raise Unclear
        change = -abs(figure.value)
    elif phrase["rises"] or signed or _is_a_gain(phrase):
        change = figure.value
    else:
        raise Unclear
    if phrase["under"] in ("이하", "미만", "less than") and figure.value > 0:
        raise Unclear
    return _relative(phrase.start, change, base, over_holdings, condition)


def _is_a_gain(phrase: Phrase) -> bool:
    return not phrase["under"] and words.GAINING.search(phrase.said) is not None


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
        change = -abs(phrase.figures[0].value) if side == "below" else phrase.figures[0].value
        if side == "price" and change > 0 and not phrase.match[0].startswith("+"):
            raise Unclear
        return [_relative(phrase.start, change, base, False, condition)]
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
    if not sentence.has(words.OTHERS_SHARE) and sentence.take(words.WEIGHT):
        return WEIGHT
    keys = {key for key, said in _measure_words() if sentence.take(said)}
    if len(keys) > 1:
        raise Unclear
    if keys == {"volume"} and (usual := sentence.take(words.USUAL)):
        if any(phrase.figures and phrase.count != words.USUAL_DAYS for phrase in usual):
            raise Unclear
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
