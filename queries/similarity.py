"""How closely a question's wording matches each of a set of entries, with rare wording counting most."""

import re
from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from itertools import chain
from math import hypot, log
from pathlib import Path

SYNONYMS = Path(__file__).with_name("glossary") / "synonyms.txt"
_WORD = re.compile(r"[a-z][a-z&/]*|\d+|[가-힣]+")
_ENGLISH_ENDING = re.compile(r"(?<=[a-z]{3})(?:ing|ed|es|e|s|ly)$")
# Words that make a sentence a question, and say nothing of its subject.
_FILLER = re.compile(
    r"\b(?:an?|the|is|are|was|be|do|does|did|i|im|my|me|it|its|of|to|in|on|and|or|so|that|this|what|whats"
    r"|how|can|should|mean|means|explain|for|if|just|you|with|at|s|t|even|really|actually|exactly|why|who"
    r"|there|here|go|up|get|dont|any|has|have|from|about|but|like|now|today|work|happens?|would|will)\b"
    r"|무슨|뜻이?|[뭐머](?:야|예요|에요|임|냐|지|가|죠)|뭔[가데지]요?|어떻게|알려\s?[줘주]|설명|궁금|진짜|근데"
    r"|\b(?:이란|이라는|말이야|대체|개념)\b"
    r"|\b(?:다들|아님|아냐|아니야|맞[아지음]|됨|[그걍]냥?|맨날|좀|혹시|도대체)\b|뭔\s?(?:소리|말)|[다라][는던](?:데|\s?[게거건])"
    r"|그럼|[그이][게거]|(?:하는|되는|는)?\s?(?:거야|건가요?|거예요|거에요|거임|건지|거죠)"
    r"|(?:인가|하나|되나|나|가|어|에|예|세|해)요\b|[는은던인]데\b|(?<=[가-힣])(?:에서|으로|이랑|하면)\b"
)
# A syllable alone says little, but it ties 팔면 to 팔았다.
_SYLLABLE = 0.3
_LATER_PAIR = 0.6
# An English word is one feature, where a Korean word is several.
_ENGLISH_WORD = 1.5
_FAMILY = 1.6
# What a word in an entry's text is worth, and one in just one of its wordings, beside one in several.
_IN_TEXT = 0.6
_IN_ONE = 0.8
_MOST_WORDINGS = 0.7
# In a profile the text counts as this many wordings, and a repeated word counts less each time.
_TEXT_AS_WORDINGS = 2
_DAMPING = 0.6


@dataclass(frozen=True)
class Match:
    # The weight of the question's wording that the entry has, and its share of the question.
    evidence: float
    share: float
    # The cosine with the entry's profile.
    closeness: float
    # Whether the question lacks the family of words that most of the entry's wordings have.
    lacks_subject: bool


@cache
def _families() -> dict[str, re.Pattern[str]]:
    lines = (line.split(": ") for line in SYNONYMS.read_text("utf-8").splitlines() if line[:1].isalpha())
    return {f"={name}": _any_of(words.split(", ")) for name, words in lines}


def _any_of(words: list[str]) -> re.Pattern[str]:
    return re.compile("|".join(word[1:] if word[0] == "*" else _starting_a_word(word) for word in words))


def _starting_a_word(word: str) -> str:
    """With the letter before the check, `re` skips ahead to it, which is several times faster."""
    return rf"{word[0]}(?<!\w.){word[1:]}" if word[0].isalnum() else rf"\b{word}"


def has_no_subject(text: str) -> bool:
    """Only particles and the words that make it a question."""
    return all(len(word) == 1 for word in _WORD.findall(_FILLER.sub(" ", text)))


def _letters(text: str) -> dict[str, float]:
    words = _WORD.findall(_FILLER.sub(" ", text))
    found: dict[str, float] = {}
    for before, word in zip(["", *words], words, strict=False):
        if word.isascii():
            found[_ENGLISH_ENDING.sub("", word)] = _LATER_PAIR if word.isdigit() else _ENGLISH_WORD
            continue
        found[word[0]] = _SYLLABLE
        found.update((word[at : at + 2], _LATER_PAIR if at else 1) for at in range(len(word) - 1))
        # Spaces are optional in Korean.
        if not before.isascii():
            found.setdefault(before[-1] + word[0], _SYLLABLE)
    return found


@lru_cache(16)
def _features(text: str) -> Mapping[str, float]:
    return _letters(text) | {name: _FAMILY for name, words in _families().items() if words.search(text)}


class Index:
    """Each entry has some wordings by which it is asked for, and a text. All is in lower case."""

    def __init__(self, entries: Mapping[str, tuple[Sequence[str], str]]) -> None:
        self._uses: dict[str, dict[str, float]] = defaultdict(dict)
        self._subjects: dict[str, set[str]] = {code: set() for code in entries}
        self._wordings = {code: [*map(_features, asked)] for code, (asked, _) in entries.items()}
        texts = {code: _letters(text) for code, (_, text) in entries.items()}
        for code, wordings in self._wordings.items():
            for feature in texts[code]:
                self._uses[feature][code] = _IN_TEXT
            for feature, count in Counter(chain.from_iterable(wordings)).items():
                if feature[0] == "=" and count >= max(3, _MOST_WORDINGS * len(wordings)):
                    self._subjects[code].add(feature)
                self._uses[feature][code] = 1 if count > 1 else _IN_ONE
        self._rarity = {
            feature: log(1 + len(entries) / (2 + sum(uses.values()))) for feature, uses in self._uses.items()
        }
        self._unseen = log(1 + len(entries) / 2)
        self._profiles = {code: self._profile(self._wordings[code], texts[code]) for code in entries}

    def matches(self, asked: str, story: str = "", story_weight: float = 0) -> dict[str, Match]:
        """The entries that share any wording with what is asked, or with the story around it."""
        aside = {feature: story_weight * each for feature, each in _features(story).items()}
        weights = self._weighted({**aside, **_features(asked)})
        cosines: dict[str, float] = defaultdict(float)
        evidence: dict[str, float] = defaultdict(float)
        for feature, weight in _unit(weights).items():
            for code, use in self._uses.get(feature, {}).items():
                cosines[code] += weight * self._profiles[code][feature]
                evidence[code] += weights[feature] * use
        total = sum(weights.values())
        return {
            code: Match(each, each / total, cosines[code], not self._subjects[code] <= weights.keys())
            for code, each in evidence.items()
        }

    def nearest_wording(self, asked: str, code: str) -> float:
        """The cosine with the one wording of an entry that is most like what is asked."""
        weights = _unit(self._weighted(_features(asked)))
        wordings = (_unit(self._weighted(each)) for each in self._wordings[code])
        return max(sum(weights.get(key, 0) * each for key, each in one.items()) for one in wordings)

    def _profile(self, wordings: list[Mapping[str, float]], text: Mapping[str, float]) -> dict[str, float]:
        """All of an entry's wording as one vector, so that no single example decides a match."""
        total = {key: _TEXT_AS_WORDINGS * each for key, each in _unit(self._weighted(text)).items()}
        for wording in wordings:
            for key, each in _unit(self._weighted(wording)).items():
                total[key] = total.get(key, 0) + each
        return _unit({key: each**_DAMPING for key, each in total.items()})

    def _weighted(self, features: Mapping[str, float]) -> dict[str, float]:
        return {key: each * self._rarity.get(key, self._unseen) for key, each in features.items()}


def _unit(weights: dict[str, float]) -> dict[str, float]:
    length = hypot(*weights.values())
    return {key: each / length for key, each in weights.items()}
