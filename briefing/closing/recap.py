"""Whether a model's closing tells of the day only what the script told. In doubt, it does not."""

import re
from collections.abc import Iterator, Sequence

from briefing.script import Turn, citations, sentences
from llm.checks.news import CAUSE
from llm.direction import clauses, signs_in, without_directions
from llm.figures import CALENDAR_UNITS, Figure, figures_in
from llm.grounding import rounds_to

_LOOKS_AHEAD = re.compile(
    r"수[도는]? 있|[가-힣]면[\s,]|겠|[을할일]지|세요|까요|예상|전망|이전|직전|지난번|"
    r"\b(?:if|whether|when|may|might|could|can|would|will|expect\w*|forecasts?|previous\w*)\b",
    re.I,
)
# Stems that name nothing in particular.
_COMMON = re.compile(
    r"오늘|어제|간밤|하루|먼저|특히|한편|반면|그리|또한|정리|모두|각각|지수|주가|가격|업종|종목|종가|마감|습니|"
    r"the|and|but|whil|by|to|at|of|in|on|an|was|were|is|it|its|toda|also|abou|inde|shar|stoc|pric|clos|sect"
)


def is_faithful(turn: Turn, scripts: Sequence[Turn]) -> bool:
    of_the_day = [each for each in sentences(turn["text"]) if not _LOOKS_AHEAD.search(each)]
    reports = {pk for pk in citations([turn]) if not pk.startswith("price#")}
    reported = " ".join(said["text"] for said in scripts if reports & set(citations([said])))
    return all(
        _keeps_each_figure_with_its_subject(sentence, scripts)
        and tells_of_no_other_move(sentence, scripts)
        and not _gives_a_new_cause(sentence, reported)
        for sentence in of_the_day
    )


def _keeps_each_figure_with_its_subject(sentence: str, scripts: Sequence[Turn]) -> bool:
    told = [each for said in scripts for each in _amounts(said["text"])]
    for subject, figure in _amounts(sentence):
        origins = [theirs for theirs, earlier in told if rounds_to(earlier.value, figure)]
        if subject and origins and not any(subject & theirs for theirs in origins):
            return False
    return True


def _amounts(text: str) -> Iterator[tuple[set[str], Figure]]:
    """Each with the words that lead up to it, or else with those of the one before."""
    subject: set[str] = set()
    read_to = 0
    for figure in figures_in(text):
        if figure.unit not in CALENDAR_UNITS | {"name"}:
            subject = _stems(text[read_to : figure.start]) or subject
            read_to = figure.end
            yield subject, figure


def tells_of_no_other_move(sentence: str, scripts: Sequence[Turn]) -> bool:
    """A move with a figure has had its direction checked with that figure."""
    if _LOOKS_AHEAD.search(sentence):
        return True
    told = [clause for said in scripts for each in sentences(said["text"]) for clause in clauses(each)]
    for clause in clauses(sentence):
        if not any(_amounts(clause)) and (signs := signs_in(clause)):
            alike = (signs_in(each) for each in told if _stems(each) & _stems(clause))
            if not signs <= set().union(*alike):
                return False
    return True


def _gives_a_new_cause(sentence: str, reported: str) -> bool:
    """Saying why an event matters is wanted. Why a price moved is for the words of a report that is cited."""
    explains_a_move = CAUSE.search(sentence) and signs_in(sentence)
    return bool(explains_a_move) and not _stems(CAUSE.sub(" ", sentence)) <= _stems(reported)


def _stems(text: str) -> set[str]:
    found = re.findall(r"\b(?:[가-힣]{2}|[a-z][a-z&]{1,3})", without_directions(text).lower())
    return {stem for stem in found if not _COMMON.fullmatch(stem)}
