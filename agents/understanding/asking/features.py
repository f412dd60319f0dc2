"""A sentence as the classifier sees it: runs of letters and of words, with names and digits made alike."""

import re
import unicodedata
from functools import cache
from itertools import combinations
from pathlib import Path
from zlib import crc32

import numpy as np
from numpy.typing import NDArray

from market.bundled import bundled_table

SYNONYMS = Path(__file__).with_name("synonyms.txt")
# One character stands for every name of a kind.
STOCK, INDEX, RATE, GOODS = "§", "¶", "¤", "†"
MARKS = {"index": INDEX, "fx": RATE, "future": GOODS, "crypto": GOODS}
_NUMBER = re.compile(r"\d[\d,.]*")
_LAUGHTER = re.compile(r"([ㅋㅎㅠㅜ.!?~])\1+")
_WORD = re.compile(rf"[a-z']+|[가-힣]+|[0%$?{STOCK}{INDEX}{RATE}{GOODS}]")
_EDGE = re.compile(r"[ ,.!?~]+|(?<=[a-z])(?=[가-힣])|(?<=[가-힣])(?=[a-z])")
_KOREAN_SPACE = re.compile(r"(?<![a-z]) (?![a-z])")
# What is asked usually comes last, after the feelings and the reasons.
_LAST_SENTENCE = re.compile(r"[^.!?ㅋㅎㅠㅜ]{4,}[.!?ㅋㅎㅠㅜ ]*$")
_CLAUSE_END = re.compile(r"(?<=[?!\n])|\.(?!\d)|[ㅋㅎㅠㅜ]{2,}|(?<=[는은던인]데) ")
_ASKING = re.compile(
    r"\?|(?:줘요?|주세요|좀|까요?|나요|[가에예]요|냐|임|[는은인건]가|[는은인건]지)$|얼마|언제|왜|뭐|어[때떤땠떻디느]|몇|누[가구]"
    r"|궁금|^(?:(?:so|but|and|ok|by) )?"
    r"(?:show|tell|give|what|how|why|when|which|where|who|is|are|am|has|have|did|does|do|can|should|would|will|any)\b"
)


def of(sentence: str) -> tuple[NDArray[np.uint32], NDArray[np.uint32]]:
    """The hashes of its wording, and of its families of words."""
    text = _plain(sentence)
    last = _LAST_SENTENCE.search(text[-80:])
    ending = last[0] if last else text
    wording = {*_letter_runs(text), *_word_runs(text, "w"), *_word_runs(ending, "l")}
    kinds = _families_in(text) + ["stocks2"] * (text.count(STOCK) > 1) + ["no_name"] * (STOCK not in text)
    pairs = map(" ".join, combinations(kinds, 2))
    return _hashed(wording), _hashed({*kinds, *pairs, *(f"l {each}" for each in _families_in(ending))}, "f:")


def asking_part(message: str) -> str:
    """The last clause that asks, in a message of several."""
    parts = [part.strip() for part in _CLAUSE_END.split(message) if len(part.strip()) > 4]
    asking = [part for part in parts if _ASKING.search(part.lower())] or parts
    return asking[-1] if len(parts) > 1 else ""


def families(sentence: str) -> set[str]:
    return set(_families_in(_plain(sentence)))


def of_word(word: str) -> NDArray[np.uint32]:
    return _hashed(set(_word_runs(word.lower(), "w")[:1]))


def _hashed(features: set[str], tag: str = "") -> NDArray[np.uint32]:
    return np.unique(np.array([crc32((tag + feature).encode()) for feature in features], np.uint32))


def _families_in(text: str) -> list[str]:
    edged = "_" + _EDGE.sub("_", text) + "_"
    searched = f"{edged} {text.replace(' ', '')}"
    return [name for name, words in _families().items() if words.search(searched)]


@cache
def _families() -> dict[str, re.Pattern[str]]:
    lines = (line.split(": ") for line in SYNONYMS.read_text("utf-8").splitlines() if line[:1].isalpha())
    return {name: re.compile("|".join(map(_searchable, words.split(", ")))) for name, words in lines}


def _searchable(word: str) -> str:
    return re.escape("_" * ("a" <= word[0] <= "z") + word.replace(" ", "_"))


def _plain(sentence: str) -> str:
    text = " ".join(unicodedata.normalize("NFC", sentence).lower().split())
    pattern, marks = _well_known()
    text = pattern.sub(lambda name: marks[name[0].replace(" ", "")], text)
    return _LAUGHTER.sub(r"\1", _NUMBER.sub("0", text))


def _letter_runs(text: str) -> list[str]:
    """Korean is read without its spaces, which people leave out at will, and in shorter runs."""
    text = f" {_KOREAN_SPACE.sub('', text)} "
    runs = (text[at : at + length] for length in range(1, 6) for at in range(len(text) - length + 1))
    return [run for run in runs if (len(run) >= 4 if run.isascii() else len(run) <= 3)]


def _word_runs(text: str, tag: str) -> list[str]:
    words = [word[:6] if word.isascii() else word[:2] for word in _WORD.findall(text)]
    pairs = zip(["^", *words], [*words, "$"], strict=True)
    return [f"{tag}:{word}" for word in words] + [f"{tag}:{first} {second}" for first, second in pairs]


@cache
def _well_known() -> tuple[re.Pattern[str], dict[str, str]]:
    """From the bundled table and not the listing, so that the weights are the same on every market."""
    marks = {
        name.lower(): MARKS.get(row["type"], STOCK)
        for row in bundled_table("well_known.csv")
        for name in (row["symbol"], row["name"], row["name_en"], *row["nicknames"].split("|"))
        if len(name) > 1
    }
    by_first_letter: dict[str, list[str]] = {}
    for name in sorted(marks, key=lambda name: (-len(name), name)):
        rest = re.escape(name[1:]).replace(r"\ ", " ?") + ("(?![a-z])" if name[-1].isascii() else "")
        by_first_letter.setdefault(name[0], []).append(rest)
    either = "|".join(f"{re.escape(first)}(?:{'|'.join(rests)})" for first, rests in by_first_letter.items())
    return re.compile(f"(?<![a-z가-힣])(?:{either})"), {
        name.replace(" ", ""): mark for name, mark in marks.items()
    }
