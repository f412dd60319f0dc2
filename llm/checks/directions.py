"""A direction, a comparison or a rank in a model's own words stands only if the facts bear it out."""

import re

from llm.checks.sentence import UNKNOWN, Sentence
from llm.direction import clauses, moves_in, signs_in
from llm.errors import BadSentence
from llm.facts import Fact
from llm.references import MARK, Reference

_PICKS_ONE = re.compile(
    r"(?:가장|제일)\s(?:많이|크게|높|낮|비[싸싼])|"
    r"(?<!at )\b(?:highest|lowest|best|worst)\b|\bthe most\b(?!\s\w)"
)
_THAN_AFTER = re.compile(r"보다\s(?:\S+\s)?[높낮]\S*|[을를]\s(?:\S+\s)?(?:웃돌|웃도|밑돌|밑도|상회|하회)\S*")
_THAN_BEFORE = re.compile(r"\b(?:above|below|(?:higher|lower|cheaper) than)\s(?:the\s|its\s)?$", re.I)
_BEATS = re.compile(
    r"(?P<ahead>이겼|앞섰|\b(?:beat|outperformed|outpaced)\b)|뒤졌|뒤처졌|\b(?:trailed|lagged|underperformed)\b"
)
# What follows a figure and has no subject of its own: "…로 크게 올랐어요", "…, a solid gain".
_REMARK = re.compile(r"(?:으?로\s((?:\S*[^\s이가은는도]\s)?\S+)|,\san?\s((?:\w+\s)?\w+))$")


def check(sentence: Sentence) -> None:
    for reference in sentence.figures:
        _is_given_no_direction(reference)
        _is_compared_truly(reference, sentence)
    if sentence.headlines or sentence.supposes:
        return
    for clause in clauses(sentence.own):
        _ranks_truly(clause, sentence)
        if not UNKNOWN.search(clause):
            _tells_of_no_other_move(clause, sentence)
            _names_the_true_winner(clause, sentence)


def _is_given_no_direction(reference: Reference) -> None:
    """A verb on the figure itself would turn a level or a gap into a move."""
    fact = reference.fact
    if reference.form not in ("", "is"):
        return
    next_word = re.match(r"(?:이?나|만큼|가량)?\s([가-힣]+)", reference.after)
    last_word = re.search(r"\b([A-Za-z]+)\s(?:by\s)?$", reference.before)
    if fact.kind != "move" and any(word and moves_in(word[1]) for word in (next_word, last_word)):
        raise BadSentence(f"It puts a verb of its own on {fact.id}. Use {{{fact.id} is}}.")
    remark = _REMARK.match(reference.after.rstrip(". "))
    said = moves_in(remark[1] or remark[2]) if remark else set()
    if said and fact.change and fact.value and said != {_sign(fact)}:
        raise BadSentence(f"It reverses the direction of {fact.id}.")


def _is_compared_truly(reference: Reference, sentence: Sentence) -> None:
    than = _THAN_AFTER.match(reference.after) or _THAN_BEFORE.search(reference.before)
    fact = reference.fact
    if not than or fact.value is None or reference.other:
        return
    place = sentence.figures.index(reference)
    nearest_first = [*reversed(sentence.figures[:place]), *sentence.figures[place + 1 :]]
    alike = (each.fact.value for each in nearest_first if each.fact.unit == fact.unit)
    other = next((value for value in alike if value is not None), None)
    if other is None:
        if not sentence.supposes:
            raise BadSentence(f"It compares {fact.id} with no figure. Use {{a > b}}.")
    elif signs_in(than[0] + " ") != {1 if float(other) > float(fact.value) else -1}:
        raise BadSentence(f"Its comparison with {fact.id} is false.")


def _ranks_truly(clause: str, sentence: Sentence) -> None:
    sheet, picks = sentence.sheet, _PICKS_ONE.search(clause)
    if not picks or any(each.form in ("highest", "lowest") for each in sentence.figures):
        return
    named = sheet.subjects_in(clause)
    if not (named or MARK in clause):
        return
    its_own = [fact for fact in sheet.facts.values() if fact.subject in named] if named else []
    cited = [fact for fact in sentence.cited if fact in its_own or not named]
    ranked = [fact for fact in cited or its_own if len(sheet.series_of(fact)) > 1]
    signs = signs_in(clause) | {sign for word, sign in (("worst", -1), ("best", 1)) if word in clause}
    if ranked and not any(_is_an_end(fact, signs, sentence) for fact in ranked):
        raise BadSentence(f'"{picks[0]}" is not borne out by its table. Use {{id highest}} or {{id lowest}}.')


def _is_an_end(fact: Fact, signs: set[int], sentence: Sentence) -> bool:
    """The deepest fall may be a column's largest figure, so only a signed one tells which end is meant."""
    series = sentence.sheet.series_of(fact)
    ends = {1: max(series), -1: min(series)}
    return float(fact.value or 0) in [ends[sign] for sign in (signs if signs and fact.change else ends)]


def _tells_of_no_other_move(clause: str, sentence: Sentence) -> None:
    if len(named := set(sentence.sheet.subjects_in(clause))) != 1:
        return
    name = named.pop()
    # Only a verb that the name itself governs: not the one in "애플은 환율이 내려서".
    governed = re.search(
        rf"{re.escape(name)}(?:(?:\s주가)?[은는이가도]((?:\s\S*[^\s이가은는도]){{1,4}})|((?:\s[a-z']+){{1,2}}))",
        clause,
    )
    if not governed or len(said := moves_in(governed[1] or governed[2])) != 1:
        return
    cited = [] if sentence.figures and MARK not in clause else sentence.cited
    for facts in (cited, sentence.sheet.facts.values()):
        if signs := {_sign(fact) for fact in facts if fact.subject == name and fact.change and fact.value}:
            if not said <= signs:
                raise BadSentence(f"Its facts do not show {name} moving that way.")
            return


def _names_the_true_winner(clause: str, sentence: Sentence) -> None:
    beats, named = _BEATS.search(clause), sentence.sheet.subjects_in(clause)
    if not beats or len(named) != 2:
        return
    first, second = (
        {
            fact.series: float(fact.value or 0)
            for fact in sentence.sheet.facts.values()
            if fact.subject == name and fact.change and fact.series
        }
        for name in named
    )
    outcomes = {first[series] > second[series] for series in first.keys() & second.keys()}
    if outcomes and bool(beats["ahead"]) not in outcomes:
        raise BadSentence(f'"{beats[0]}" is not borne out by its table. Use {{a > b}}.')


def _sign(fact: Fact) -> int:
    return 1 if float(fact.value or 0) > 0 else -1
