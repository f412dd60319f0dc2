"""Steps that are not each spelled out: a list of levels, a first level and a gap, or a total to divide."""

from dataclasses import replace
from decimal import Decimal

from agents.understanding.cues import cue
from agents.understanding.figures import Figure
from agents.understanding.standing.deeds import Deed
from agents.understanding.standing.drafts import Draft
from agents.understanding.standing.levels import Condition, Level
from agents.understanding.standing.sentence import COUNT, Sentence, Unclear
from agents.understanding.vocabulary import EXPLAINED
from watches.standing.terms import MOST_STEPS

_PRICE = "<(?:MONEY|NUMBER)>"
_LEVEL = "<(?:MONEY|NUMBER|PERCENT)>"
_LISTED = cue(
    f"(?:[+]?{_LEVEL} (?:[,/·]|, and|and) ){{1,9}}[+]?(?={EXPLAINED})"
    f"|(?<={EXPLAINED})(?:, {_LEVEL}){{0,8}},? and {_LEVEL}(?! (?:of|worth|<STOCK>))"
)
_DOWN, _UP = "내[려릴]|떨어|빠[지질]|하락|밀[리릴]", "오[르를]|올라|상승"
_SPACED = cue(
    f"(?P<first>{_PRICE})(?:에서)?(?:부터"
    f"|에서)(?: 시작해서?)? (?:(?P<last>{_PRICE})까지 )?(?P<gap>{_PRICE})(?:씩)? "
    f"(?:(?:(?P<down>{_DOWN})|(?P<up>{_UP}))[가-힣]{{0,2}} 때 마다|간격(?:으로)?|단위로|마다)"
)
_SPACED_EN = cue(
    "",
    f"(?:(?:starting|beginning) )?(?:at|from) (?P<first>{_PRICE})(?: (?:(?:down"
    f"|up) )?to (?P<last>{_PRICE}))?,? (?:and |then )?"
    f"(?:every|each|in) (?P<gap>{_PRICE})(?: (?:it )?(?:(?P<down>down|lower|drops?|falls)|(?P<up>up"
    "|higher|rises?)|steps|increments))?",
)
_GAP_FIRST_EN = cue(
    "",
    f"(?:for )?(?:every|each) (?P<gap>{_PRICE})(?: (?:it )?(?:(?P<down>down|lower|drops?|falls)|(?P<up>up"
    "|higher|rises?)))?,? "
    f"(?:(?:starting|beginning) )?(?:at|from) (?P<first>{_PRICE})(?: (?:(?:down"
    f"|up) )?to (?P<last>{_PRICE}))?",
)
_HOW_MANY = cue(
    f"(?:총 |최대 )?{COUNT} (?:번|회|차례|단계)(?:만|까지|로|에 걸쳐서?)?",
    "(?:up to |for |in )?<NUMBER> (?:times|steps|rungs|levels|parts)",
)
_OF_STEPS = cue("씩|각|나[눠누]|분할|마다", "each|apiece|split|spread|evenly|equally|thirds|across")
DIVIDES = cue(
    "나[눠누]|쪼개|균등|분산",
    "split|spread|evenly|equally|across|in (?:thirds|<NUMBER> (?:equal )?[a-z]{4,12})",
)
TOTAL = cue(
    "(?:총|합쳐서|합계|총액) <(?:SHARES|MONEY)>(?: 어치)?",
    "(?:a )?total(?: of)? <(?:SHARES|MONEY|NUMBER)>|<(?:SHARES|MONEY|NUMBER)> (?:in )?total",
)


def spaced(sentence: Sentence) -> Condition | None:
    """From 200, every 10 up, three times: 200, 210 and 220."""
    phrase = next(filter(None, map(sentence.take_one, (_SPACED, _SPACED_EN, _GAP_FIRST_EN))), None)
    if phrase is None:
        return None
    first, gap, last = (phrase.figure(name) for name in ("first", "gap", "last"))
    assert first and gap
    times = sentence.take_one(_HOW_MANY)
    sign = -1 if phrase["down"] else 1 if phrase["up"] else 0
    if not (sign or last):
        # With no direction named, purchases step down and sales step up, unless they are stops.
        deed = Deed(Sentence(sentence.rest))
        sign = -1 if deed.actions == {"buy"} else 1 if deed.actions == {"sell"} and not deed.stops else 0
    if last and gap.value > 0:
        gaps, uneven = divmod(abs(last.value - first.value), gap.value)
        toward = 1 if last.value > first.value else -1
        if uneven or sign == -toward or (times and times.count != gaps + 1):
            raise Unclear
        sign, count = toward, int(gaps) + 1
    else:
        count = times.count if times else 0
    currencies = {figure.currency for figure in phrase.figures} - {None}
    if not (sign and gap.value > 0 and 1 < count <= MOST_STEPS) or len(currencies) > 1:
        raise Unclear
    side, currency = "below" if sign < 0 else "above", next(iter(currencies), None)
    prices = [first.value + sign * gap.value * step for step in range(count)]
    return Condition([Level(phrase.start, {side: price}, currency) for price in prices], is_a_ladder=True)


def add_listed(sentence: Sentence, condition: Condition) -> None:
    """In "3%, 6%, 9% 빠지면", what is said of one level is said of all."""
    if len(condition.levels) != 1 or "measure" in condition.shared:
        return
    [level] = condition.levels
    [(name, value), *more] = level.terms.items()
    match = _LISTED.search(sentence.rest.text)
    if more or not match or name.startswith("trail"):
        return
    listed = sentence.rest.within(match, Figure)
    precedes = match.end() == level.at
    follows = match[0].startswith((",", " ")) and not sentence.rest.text[level.at : match.start()].strip(
        EXPLAINED
    )
    if not (precedes or follows) or any((each.unit == "PERCENT") != (name == "change") for each in listed):
        return
    values = [abs(each.value).copy_sign(value) for each in listed]
    values = [*values, value] if precedes else [value, *values]
    # A sum of money beside a price is the size, unless it is a step of the same ladder.
    is_near = name == "change" or max(values) < 2 * min(values)
    if (
        is_near
        and values in (sorted(set(values)), sorted(set(values), reverse=True))
        and sentence.whole.has(_OF_STEPS)
    ):
        sentence.take_one(_LISTED)
        condition.levels = [replace(level, terms={name: each}) for each in values]
        condition.is_a_ladder = True


def divided(total: Draft, steps: int) -> list[Draft]:
    """Equal parts that come to no more than the total. Shares that do not divide go to the first."""
    if "quantity" in total and total["quantity"] >= steps:
        each, over = divmod(total["quantity"], steps)
        return [{"quantity": each + (step < over)} for step in range(steps)]
    if "amount" in total:
        unit = Decimal(1) if total["amount_currency"] == "KRW" else Decimal("0.01")
        return [total | {"amount": total["amount"] / steps // unit * unit}] * steps
    if "fraction" in total:
        return [{"fraction": total["fraction"] / steps}] * steps
    raise Unclear
