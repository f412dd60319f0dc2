"""The word just before a figure is not another figure's name: "Support is at {resistance}"."""

import re

from llm.checks.sentence import Sentence
from llm.errors import BadSentence
from llm.printing import measure_of
from llm.references import Reference
from llm.sheet import Sheet

_WORD_BEFORE = re.compile(r"([\w&]+?)(의|'s|[은는이가]|\s(?:is|was|lies|stands))?(?:\sat)?\s$")
_EXIT_WORDS = {"목표가", "목표주가", "손절가", "target", "stop"}
_NAME_NOTHING = {"in", "of", "to", "for", "at", "after", "now", "대비"}


def check(sentence: Sentence) -> None:
    for reference in sentence.figures:
        _keeps_its_name(reference, sentence.sheet)


def _keeps_its_name(reference: Reference, sheet: Sheet) -> None:
    fact = reference.fact
    its_own = set(re.findall(r"[\w&]+", f"{fact.subject} {measure_of(fact)} {fact.period}".lower()))
    said = _WORD_BEFORE.search(reference.before)
    while said and said[1].lower() in its_own:
        said = _WORD_BEFORE.search(reference.before[: said.start()])
    if not said:
        return
    is_topic = said[2] not in (None, "의", "'s")
    rivals = [each for each in sheet.facts.values() if each.value is not None and each.unit == fact.unit]
    measures = {measure_of(each).lower().rpartition(" ")[2] for each in rivals} - _NAME_NOTHING | _EXIT_WORDS
    # After a topic, a form with a verb opens a clause of its own.
    renames = said[1].lower() in measures and not (is_topic and (reference.form or fact.kind == "move"))
    owners = {each.subject for each in rivals if measure_of(each) == measure_of(fact) or each.kind == "move"}
    owners |= sheet.subjects if said.end() < len(reference.before) else sheet.other_names
    names_another = reference.before[: said.end(1)].endswith(tuple(owners - {fact.subject, ""}))
    # "애플은 {kospi}보다" compares, where "애플은 {kospi is}" would hand the figure over.
    if renames or (names_another and (not is_topic or reference.form == "is")):
        raise BadSentence(f'"{said[1]}" is not what {fact.id} is.')
