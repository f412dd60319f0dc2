"""News, and the cause of a move, come from a cited headline."""

import re

from llm.checks.sentence import UNKNOWN, Sentence
from llm.direction import clauses, moves_in
from llm.errors import BadSentence
from llm.references import MARK

CAUSE = re.compile(
    r"때문|덕분|덕에|탓|영향으로|여파|힘입|인해|(?:우려|기대감?|소식|부담|호재|악재)(?:에|으?로)\s|"
    r"(?:[오되리지]|[가-힣]{2}하)자,?\s|"
    r"\b(?:because|due to|thanks to|driven by|fuell?ed by|amid|on the back of|as investors|"
    r"(?:fell|rose|dropped|jumped|gained|slid|surged|rallied|tumbled) "
    r"(?:\w+ly )?(?:after|on(?= an? | \w+s\b)))\b",
    re.I,
)
ATTRIBUTION = re.compile(
    r"보도|기사|따르면|전했|전해|짚었|제목|소식|뉴스|공시|report|according|headline|press|news|said|filing",
    re.I,
)
_IS_THE_CAUSE = re.compile(r"(?<!기)\s(?:때문|덕분|탓|여파)(?:이에요|예요|입니다|이죠)")
_EVENT = re.compile(
    r"(?:발표|인수|합병|체결|출시|수주|사임|제소)(?:했|됐)|\b(?:announced|acquired|launched|signed|resigned|sued)\b"
)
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


def check(sentence: Sentence) -> None:
    if sentence.headlines:
        _keeps_a_forecast_a_forecast(sentence)
    elif not sentence.supposes:
        _gives_no_cause(sentence)
        _tells_no_news(sentence)


def _gives_no_cause(sentence: Sentence) -> None:
    """Why something moved is for a headline to say, unless the cause is itself among the facts."""
    own, sheet = sentence.own, sentence.sheet
    cause = CAUSE.search(own)
    is_particular = sentence.cited or sheet.subjects_in(own) or sheet.home or sheet.setting
    if not cause or not is_particular or UNKNOWN.search(own[cause.start() :]) or "않" in own:
        return
    prints_a_move = any(each.fact.change and each.fact.unit == "percent" for each in sentence.figures)
    if not (prints_a_move or (moves_in(own) and _TOLD_AS_DONE.search(own)) or _IS_THE_CAUSE.search(own)):
        return
    reason = clauses(own[cause.end() :])[0] if cause[0].isascii() else clauses(own[: cause.start()])[-1]
    known = {stem for fact in sentence.cited for stem in _stems(f"{fact.subject} {fact.label}")}
    what_moved = " ".join(sheet.subjects_in(own[: cause.start()])[:1]) if cause[0].isascii() else ""
    if MARK not in reason and not _stems(reason) & (known - _stems(what_moved)):
        raise BadSentence("It gives a cause that no cited headline gives.")


def _tells_no_news(sentence: Sentence) -> None:
    is_of_a_subject = sentence.sheet.home or sentence.sheet.subjects_in(sentence.own)
    has_a_source = (
        sentence.references or sentence.sheet.setting or any(f.value is None for f in sentence.cited)
    )
    if (
        is_of_a_subject
        and not has_a_source
        and _EVENT.search(sentence.own)
        and not UNKNOWN.search(sentence.own)
    ):
        raise BadSentence("It tells news that no cited headline gives.")


def _stems(text: str) -> set[str]:
    return set(re.findall(r"\b(?:[가-힣]{2}|[a-z]{4})", text.lower()))


def _keeps_a_forecast_a_forecast(sentence: Sentence) -> None:
    only_forecasts = all(_FORECAST.search(fact.label) for fact in sentence.headlines)
    is_hedged = sentence.supposes or _HEDGE.search(sentence.own) or sentence.references
    if only_forecasts and not is_hedged and not ATTRIBUTION.search(sentence.own):
        raise BadSentence("Its headline only expects this, so do not tell it as done.")
