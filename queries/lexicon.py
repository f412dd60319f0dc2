"""The glossary in `glossary/`, and which of its entries a question asks for."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cache
from itertools import pairwise
from pathlib import Path

import yaml

from foundation.words import in_korean
from queries.similarity import Index, Match, has_no_subject

FOLDER = Path(__file__).with_name("glossary")
_CLAUSE_END = re.compile(r"(?<=[?!\n])|\.(?!\d)|[ㅋㅎㅠㅜ;]{2,}|(?<=[는은던인]데) ")
_ASKS = re.compile(
    r"\?|(?:줘요?|주세요|좀|까요?|나요?|가요?|냐|[거건뭐]임|건지)$|얼마|언제|왜|뭐|뭔|무슨|어떻|어디"
    r"|\b(?:what|how|why|when|which)|^(?:is|are|do|does|can|should|will)\b"
)
_AND = re.compile(r"(?:이?랑|하고|[와과]|이나|[,/·])? ?(?:(?:vs\.?|versus|and|or|from) (?:an? |the )?)?")
# What the rest of a message is worth beside its asking clauses.
_STORY = 0.75
# What a perfect cosine scores, the evidence that scores 1, and what an entry's own name adds.
_CLOSENESS = 2
_FULL_EVIDENCE = 30
_NAMED, _NAMED_BROAD = 0.4, 0.12
_OFF_SUBJECT = 0.8
_FITS = 0.5
# A short question fits only if this much of it is known: "zorblax ratio" is not the debt ratio.
_SHORT, _LEAST_SHARE = 10, 0.55
_LIKELY, _CLEAR = 0.85, 1.05
# A strong match has one of these pairs of nearest wording and evidence. A common term needs more.
_STRONG = ((0.4, 20), (0.7, 16))
_MORE_IF_BROAD = 6


@dataclass(frozen=True)
class Term:
    # Its names, in lower case. A space is optional.
    asked_as: list[str]
    ko: str
    en: str
    # Questions that it answers, as people put them.
    examples: list[str] = field(default_factory=list)
    # It comes up in passing, so its name alone says little of what is asked.
    broad: bool = False
    # The measures that show it for a stock, and terms to read next.
    measures: list[str] = field(default_factory=list)
    see: list[str] = field(default_factory=list)

    @property
    def meaning(self) -> str:
        return self.ko if in_korean() else self.en

    @property
    def title(self) -> str:
        first = self.asked_as[0]
        is_acronym = first.upper() in self.ko + self.en
        if is_acronym or not in_korean():
            return first.upper() if is_acronym else first
        return next((each for each in self.asked_as if not each.isascii()), first).upper()


@cache
def terms() -> dict[str, Term]:
    files = (yaml.load(path.read_text("utf-8"), yaml.CSafeLoader) for path in sorted(FOLDER.glob("*.yaml")))
    return {code: Term(**entry) for entries in files for code, entry in entries.items()}


@cache
def any_term() -> re.Pattern[str]:
    """Longer spellings first, so that 배당락 is not found as 배당."""
    spellings = sorted((each for term in terms().values() for each in term.asked_as), key=len, reverse=True)
    either = "|".join(re.escape(spelling).replace(r"\ ", "[ -]?") for spelling in spellings)
    return re.compile(
        f"(?<![a-z가-힣])(?!per (?:stock|share|month|year|cent|day|week))(?:{either})s?(?![a-z])"
    )


def find(text: str) -> Iterator[str]:
    """The code of each term in lower-case `text`."""
    codes = _codes()
    for match in any_term().finditer(text):
        spelling = _squeezed(match[0])
        yield codes.get(spelling) or codes[spelling.removesuffix("s")]


def asked_about(question: str, earlier: str = "") -> list[str]:
    """The entries that a lower-case question asks for, best first: two if it asks two things.

    `earlier` is the message before it, which gives "when is it due?" its subject.
    """
    if has_no_subject(any_term().sub(" ", question)):
        return list(dict.fromkeys(find(question)))[:2]
    asking = _asking_clauses(question)
    first = _best(" ".join(asking), question, _FITS) or _last_named(question)
    first = first or (earlier and _best(" ".join(asking), f"{earlier} {question}", _FITS))
    if not first:
        return []
    # Two clauses are two questions only if each is clear by itself.
    apart = [code for clause in asking if len(asking) > 1 and (code := _best(clause, "", _CLEAR))]
    return list(dict.fromkeys([first, *_named_beside(first, question), *apart]))[:2]


def plainly_asked(question: str) -> list[str]:
    """As `asked_about`, but only rules that an asking clause matches strongly by itself."""
    plain = {
        code
        for clause in _asking_clauses(question)
        for code, match in _index().matches(clause).items()
        if _is_strong(clause, code, match)
    }
    return [code for code in asked_about(question) if code in plain] if plain else []


def likely_asked(question: str) -> list[str]:
    """A rule that fits well enough to stand beside another answer."""
    code = _best(" ".join(_asking_clauses(question)), question, _LIKELY)
    return [code] if code and not terms()[code].measures else []


def following(question: str, earlier: str, told: str) -> str | None:
    """The next rule that a short follow-up asks for, read with the message before it."""
    alone = _index().matches(question)
    together = _index().matches(question, f"{earlier} {question}", _STORY)
    scores = {
        code: _score(together[code]) + _score(alone[code]) for code in alone.keys() & together.keys() - {told}
    }
    code = max(sorted(scores), key=scores.__getitem__, default=None)
    return code if code and scores[code] >= 2 * _FITS and not terms()[code].measures else None


def _asking_clauses(question: str) -> list[str]:
    """The last three clauses that ask, or else the whole question."""
    clauses = (each.strip() for each in _CLAUSE_END.split(question))
    return [each for each in clauses if len(each) > 2 and _ASKS.search(each)][-3:] or [question]


def _score(match: Match) -> float:
    fit = _CLOSENESS * match.closeness + match.evidence / _FULL_EVIDENCE
    return fit * (_OFF_SUBJECT if match.lacks_subject else 1)


def _is_strong(clause: str, code: str, match: Match) -> bool:
    term = terms()[code]
    evidence = match.evidence - _MORE_IF_BROAD * term.broad
    return not term.measures and any(
        evidence >= much and _index().nearest_wording(clause, code) >= near for near, much in _STRONG
    )


def _best(asked: str, story: str, least: float) -> str | None:
    named = dict.fromkeys(find(story), _STORY) | dict.fromkeys(find(asked), 1.0)
    # In a question with no story, even a common term is there for a reason.
    if_broad = _NAMED_BROAD * (2 if asked == story else 1)
    # A clause that asks about nothing else means the term itself.
    if has_no_subject(any_term().sub(" ", asked)) and any_term().search(asked):
        if_broad = _NAMED
    scores = [
        (_score(match) + named.get(code, 0) * (if_broad if terms()[code].broad else _NAMED), code, match)
        for code, match in _index().matches(asked, story, _STORY).items()
    ]
    if not scores:
        return None
    score, code, match = max(scores)
    is_known = code in named or match.evidence >= _SHORT or match.share >= _LEAST_SHARE
    return code if score >= least and is_known else None


def _last_named(question: str) -> str | None:
    """The last term named, unless it is a common one in the story of a longer post."""
    asked = set(find(" ".join(_asking_clauses(question))))
    named = [code for code in find(question) if not terms()[code].broad or code in asked]
    return named[-1] if named else None


def _named_beside(first: str, question: str) -> list[str]:
    """The other term of "PER이랑 PBR 차이", unless the first entry already speaks of it."""
    entry = terms()[first]
    covered = {first} if entry.measures else {first, *find(entry.ko.lower())}
    for one, other in pairwise(any_term().finditer(question)):
        pair = [*find(one[0]), *find(other[0])]
        if first in pair and _AND.fullmatch(question, one.end(), other.start()):
            return [code for code in pair if code not in covered]
    return []


@cache
def _index() -> Index:
    return Index({code: (_wordings(term), f"{term.ko} {term.en}".lower()) for code, term in terms().items()})


def _wordings(term: Term) -> list[str]:
    """A common name is no wording by itself, or "ISA" would match every question on an ISA's rules."""
    names = [" ".join(term.asked_as)] if term.broad else term.asked_as
    return [*names, *map(str.lower, term.examples)]


@cache
def _codes() -> dict[str, str]:
    return {_squeezed(spelling): code for code, term in terms().items() for spelling in term.asked_as}


def _squeezed(spelling: str) -> str:
    return re.sub("[ -]", "", spelling)
