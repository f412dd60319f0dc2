"""Checks the words that a model puts around printed facts. Each check raises BadSentence."""

import re
from dataclasses import dataclass
from functools import cached_property

from llm.direction import clauses, moves_in, signs_in
from llm.errors import BadSentence
from llm.facts import Fact
from llm.figures import CALENDAR_UNITS, Figure, figures_in
from llm.grounding import terms_in
from llm.printing import measure_of
from llm.references import MARK, Reference
from llm.sheet import Sheet

SUPPOSES = re.compile(
    r"수[도는]? 있|[가-힣](?<!반)면[\s,]|겠|[을할일]지|까요|예상|전망|가능성|위험|"
    r"\b(?:if|whether|when|may|might|could|can|would|will|expect\w*|forecasts?|risks?|tends?)\b",
    re.I,
)
CAUSE = re.compile(
    r"때문|덕분|덕에|탓|영향으로|여파|힘입|인해|(?:우려|기대감?|소식|부담|호재|악재)(?:에|으?로)\s|(?:[오되리지]|[가-힣]{2}하)자,?\s|"
    r"\b(?:because|due to|thanks to|driven by|fuell?ed by|amid|on the back of|"
    r"on (?:hopes|fears|worries|news)|after(?! \d)|as investors)\b",
    re.I,
)
ATTRIBUTION = re.compile(
    r"보도|기사|따르면|전했|전해|짚었|제목|소식|뉴스|공시|report|according|headline|press|news|said|filing",
    re.I,
)
_IS_THE_CAUSE = re.compile(r"(?<!기)\s(?:때문|덕분|탓|여파)(?:이에요|예요|입니다|이죠)")
_UNKNOWN = re.compile(r"없|않|못|어려|아니|\b(?:no|not|none|nothing|cannot|unknown)\b|n't", re.I)
_FORECAST = re.compile(
    r"전망|예상|관측|우려|가능성|듯|검토|\b(?:expected|forecast|may|might|could|likely|seen)\b", re.I
)
_HEDGE = re.compile(
    r"것|거라|거란|관측|우려|듯|검토|기대|\b(?:likely|seen|outlook|concerns?|worr\w+|fears?|weigh\w*|consider\w*|"
    r"predict\w*|project\w*|possib\w+|set to|hopes?)\b",
    re.I,
)
_TOLD_AS_DONE = re.compile(
    r"(?:[었았했됐냈렸졌]어요|[었았했됐냈렸졌]습니다)\W*$|\b(?:\w+ed|made|fell|rose|lost)\b"
)
_PICKS_ONE = re.compile(
    r"(?:가장|제일)\s(?:많이|크게|높|낮|비[싸싼])|\b(?:highest|lowest|best|worst|the most)\b(?!\s\w+ant)"
)
_THAN_AFTER = re.compile(r"보다\s(?:\S+\s)?[높낮]\S*|[을를]\s(?:\S+\s)?(?:웃돌|웃도|밑돌|밑도|상회|하회)\S*")
_THAN_BEFORE = re.compile(r"\b(?:above|below|(?:higher|lower) than)\s(?:the\s|its\s)?$", re.I)
_WORD_BEFORE = re.compile(r"([\w&]+?)(의|'s|[은는이가]|\s(?:is|was|lies|stands))?(?:\sat)?\s$")
_EXIT_WORDS = {"목표가", "목표주가", "손절가", "target", "stop"}
_STATES_A_VALUE = re.compile(r"이에요|예요|입니다|이고|\.?$")


@dataclass
class Sentence:
    # With MARK in place of each reference.
    own: str
    references: list[Reference]
    # What it points at, and what it lists.
    cited: list[Fact]
    sheet: Sheet

    @cached_property
    def figures(self) -> list[Reference]:
        return [each for each in self.references if not each.fact.is_quotation]

    @cached_property
    def headlines(self) -> list[Fact]:
        return [fact for fact in self.cited if fact.kind == "headline"]


def check(sentence: Sentence) -> None:
    _holds_no_figure_of_its_own(sentence)
    for reference in sentence.figures:
        _is_not_renamed(reference, sentence.sheet)
        _is_given_no_direction(reference)
        _is_compared_truly(reference, sentence)
    _ranks_truly(sentence)
    if sentence.headlines:
        _keeps_a_forecast_a_forecast(sentence)
    else:
        _tells_of_no_other_move(sentence)
        _gives_no_cause(sentence)


def _holds_no_figure_of_its_own(sentence: Sentence) -> None:
    text = sentence.sheet.without_names(sentence.own)
    for figure in figures_in(text):
        written = text[figure.start : figure.end]
        if figure.unit == "name":
            is_allowed = any(written.lower() in given.lower() for given in _given_texts(sentence))
        elif figure.unit in CALENDAR_UNITS or (figure.unit == "number" and re.fullmatch(r"20\d\d", written)):
            is_allowed = ("year" if figure.unit == "number" else figure.unit, figure.value) in _terms(
                sentence
            )
        else:
            is_allowed = _is_quoted(figure, sentence) or _counts_the_subjects(figure, written, sentence)
        if not is_allowed:
            raise BadSentence(f'"{written}" is a figure of your own. Point at a fact, or leave it out.')


def _given_texts(sentence: Sentence) -> list[str]:
    sheet = sentence.sheet
    return [sheet.question, sheet.setting, *(fact.label for fact in sheet.facts.values())]


def _terms(sentence: Sentence) -> set[tuple[str, object]]:
    """Beside a figure, only the dates and periods of the sentence's own facts."""
    sheet = sentence.sheet
    terms = terms_in(sheet.question) | terms_in(sheet.setting) | terms_in(sheet.today)
    for fact in sentence.cited:
        own = terms_in(fact.dating)
        has_a_year = any(unit == "year" for unit, _ in own)
        terms = (
            terms | own | {term for term in terms_in(fact.as_of[:10]) if term[0] != "year" or not has_a_year}
        )
    return terms if sentence.figures else terms | sheet.every_term


def _is_quoted(figure: Figure, sentence: Sentence) -> bool:
    def repeats(text: str) -> bool:
        return any(
            quoted.value == figure.value
            and (quoted.unit == figure.unit or "number" in (quoted.unit, figure.unit))
            and not (quoted.direction.is_move and quoted.direction.sign * figure.direction.sign < 0)
            for quoted in figures_in(text)
            if quoted.unit not in CALENDAR_UNITS | {"name"}
        )

    if any(repeats(fact.label) for fact in sentence.headlines):
        return True
    printed = " ".join([sentence.own, *(fact.label for fact in sentence.cited)]).lower()
    terms = (fact for fact in sentence.sheet.facts.values() if fact.kind == "term")
    at_hand = [
        fact.label for fact in terms if fact in sentence.cited or any(name in printed for name in fact.about)
    ]
    return any(map(repeats, [sentence.sheet.question, *at_hand])) and not _passes_for_data(figure, sentence)


def _passes_for_data(figure: Figure, sentence: Sentence) -> bool:
    """As when the glossary's 70, or the question's 10%, is told as what a stock has or did."""
    if SUPPOSES.search(sentence.own) or _UNKNOWN.search(sentence.own):
        return False
    said = _WORD_BEFORE.search(sentence.own[: figure.start])
    measured = (fact for fact in sentence.sheet.facts.values() if fact.value is not None)
    is_a_value = (
        said
        and _STATES_A_VALUE.match(sentence.own, figure.end)
        and any(said[1].lower() in _words_of(measure_of(fact)) for fact in measured)
    )
    is_about_a_subject = sentence.sheet.home or sentence.sheet.subjects_in(sentence.own)
    return bool(is_about_a_subject and (is_a_value or figure.direction.is_move))


def _counts_the_subjects(figure: Figure, written: str, sentence: Sentence) -> bool:
    """두 종목, or the three accounts of a table that has three rows."""
    if figure.unit != "count" or written[0].isdigit():
        return False
    named = {*sentence.sheet.subjects_in(sentence.own), *(fact.subject for fact in sentence.cited)}
    return figure.value in {2, len(named), *(len(sentence.sheet.series_of(fact)) for fact in sentence.cited)}


def _is_not_renamed(reference: Reference, sheet: Sheet) -> None:
    """The word just before a figure must not be another figure's name: "Support is at {resistance}"."""
    fact = reference.fact
    its_own = _words_of(f"{fact.subject} {measure_of(fact)} {fact.period}")
    said = _WORD_BEFORE.search(reference.before)
    while said and said[1].lower() in its_own:
        said = _WORD_BEFORE.search(reference.before[: said.start()])
    if not said:
        return
    word, is_topic = said[1].lower(), said[2] not in (None, "의", "'s")
    # "애플은 {the market's part}..." goes on to something else, and the printed name says so.
    opens_a_clause = is_topic and (reference.form or fact.kind == "move")
    rivals = (each for each in sheet.facts.values() if each.value is not None and each.unit == fact.unit)
    heads = {_head_of(measure_of(each)) for each in rivals} | _EXIT_WORDS
    lead_in = reference.before[: said.end(1)]
    names_another = not is_topic and any(lead_in.endswith(name) for name in sheet.subjects - {fact.subject})
    if names_another or (word in heads and not opens_a_clause):
        raise BadSentence(f'"{said[1]}" is not what {fact.id} is.')


def _head_of(measure: str) -> str:
    return measure.lower().rpartition(" ")[2]


def _words_of(text: str) -> set[str]:
    return set(re.findall(r"[\w&]+", text.lower()))


def _is_given_no_direction(reference: Reference) -> None:
    """A verb on the figure itself would turn a level or a gap into a move."""
    fact = reference.fact
    if reference.form not in ("", "is"):
        return
    next_word = re.match(r"(?:이?나|만큼|가량)?\s([가-힣]+)", reference.after)
    last_word = re.search(r"\b([A-Za-z]+)\s(?:by\s)?$", reference.before)
    if fact.kind != "move" and any(word and moves_in(word[1]) for word in (next_word, last_word)):
        raise BadSentence(f"It puts a verb of its own on {fact.id}. Use {{{fact.id} is}}.")
    remark = re.match(r"으?로\s((?:\S*[^\s이가은는도]\s)?\S+)$", clauses(reference.after)[0].rstrip(". "))
    said = moves_in(remark[1]) if remark and not SUPPOSES.search(remark[1]) else set()
    if said and fact.change and fact.value and said != {1 if fact.value > 0 else -1}:
        raise BadSentence(f"It reverses the direction of {fact.id}.")


def _is_compared_truly(reference: Reference, sentence: Sentence) -> None:
    """A comparison of two figures in the model's own words stands only if code would have printed it."""
    than = _THAN_AFTER.match(reference.after) or _THAN_BEFORE.search(reference.before)
    fact = reference.fact
    if not than or fact.value is None or reference.other:
        return
    place = sentence.figures.index(reference)
    nearest_first = [*reversed(sentence.figures[:place]), *sentence.figures[place + 1 :]]
    alike = (each.fact.value for each in nearest_first if each.fact.unit == fact.unit)
    other = next((value for value in alike if value is not None), None)
    if other is None:
        if not SUPPOSES.search(sentence.own):
            raise BadSentence(f"It compares {fact.id} with no figure. Use {{a > b}}.")
    elif signs_in(than[0] + " ") != {1 if float(other) > float(fact.value) else -1}:
        raise BadSentence(f"Its comparison with {fact.id} is false.")


def _ranks_truly(sentence: Sentence) -> None:
    if not (picks := _PICKS_ONE.search(sentence.own)) or any(
        each.form in ("highest", "lowest") for each in sentence.figures
    ):
        return
    around = next(clause for clause in clauses(sentence.own) if picks[0] in clause)
    named = sentence.sheet.subjects_in(around)
    ranked = [fact for fact in sentence.cited if len(sentence.sheet.series_of(fact)) > 1]
    candidates = [fact for fact in ranked if not named or fact.subject in named]
    signs = signs_in(around) | {sign for word, sign in (("worst", -1), ("best", 1)) if word in around}
    for fact in candidates:
        series = sentence.sheet.series_of(fact)
        ends = {1: max(series), -1: min(series)}
        if fact.value is not None and float(fact.value) in [ends[sign] for sign in signs or ends]:
            return
    if ranked:
        raise BadSentence(f'"{picks[0]}" is not borne out by its table. Use {{id highest}} or {{id lowest}}.')


def _tells_of_no_other_move(sentence: Sentence) -> None:
    sheet = sentence.sheet
    for clause in clauses(sentence.own):
        named, said = set(sheet.subjects_in(clause)), moves_in(clause)
        if len(named) != 1 or len(said) != 1 or SUPPOSES.search(sentence.own) or _UNKNOWN.search(clause):
            continue
        for facts in (sentence.cited, sheet.facts.values()):
            signs = {1 if f.value > 0 else -1 for f in facts if f.subject in named and f.change and f.value}
            if signs and not said <= signs:
                raise BadSentence(f"Its facts do not show {named.pop()} moving that way.")
            if signs:
                break


def _gives_no_cause(sentence: Sentence) -> None:
    """Why something moved is for a headline to say, unless the cause is itself one of the figures."""
    own, sheet = sentence.own, sentence.sheet
    cause = CAUSE.search(own)
    is_particular = sentence.cited or sheet.subjects_in(own) or sheet.home or sheet.setting
    if not cause or not is_particular or SUPPOSES.search(own) or _UNKNOWN.search(own[cause.start() :]):
        return
    has_moved = any(each.fact.change for each in sentence.figures) or (
        moves_in(own) and _TOLD_AS_DONE.search(own)
    )
    if not (has_moved or _IS_THE_CAUSE.search(own)):
        return
    reason = own[cause.end() :] if cause[0].isascii() else own[: cause.start()]
    reason = clauses(reason)[0 if cause[0].isascii() else -1]
    known = {word for fact in sentence.cited for word in _stems(f"{fact.subject} {fact.label}")}
    if MARK not in reason and not _stems(reason) & (
        known - _stems(" ".join(sheet.subjects_in(own[: cause.start()])[:1]))
    ):
        raise BadSentence("It gives a cause that no cited headline gives.")


def _stems(text: str) -> set[str]:
    return set(re.findall(r"\b(?:[가-힣]{2}|[a-z]{4})", text.lower()))


def _keeps_a_forecast_a_forecast(sentence: Sentence) -> None:
    only_forecasts = all(_FORECAST.search(fact.label) for fact in sentence.headlines)
    is_hedged = SUPPOSES.search(sentence.own) or _HEDGE.search(sentence.own) or sentence.references
    if only_forecasts and not is_hedged and not ATTRIBUTION.search(sentence.own):
        raise BadSentence("Its headline only expects this, so do not tell it as done.")
