"""Words that are plainly meant as a stock's name, though no listed stock has it."""

import re

from agents.understanding.asking import classifier, features
from agents.understanding.asking.wording import Wording
from agents.understanding.cues import words as split
from agents.understanding.directory import directory
from agents.understanding.vocabulary import is_known
from queries import lexicon

# A word that this many examples have is plain language.
FAMILIAR = 14

_JARGON = frozenset(
    split("""
    treasuries
    us usa krx usd krw etf etfs isa irp ytd mtd ttm ai ev it ceo ipo dca fx kst ok vs eps hbm dram gpu cpu
    tv ces mts hts fed boj ecb bok ppi pce gdp pmi nfp ath pe pb roi fy yoy qoq pm am lol omg wtf imo fomo
    tldr sns nyse ma sma ema hama ria et sec reit cagr korea korean america american seoul china chinese
    japan trump powell christmas lunar wall street new york year chuseok youtube reddit monday tuesday
    wednesday thursday friday saturday sunday january february march april may june july august september
    october november december
    """)
)
_TICKER = re.compile(r"(?<![A-Za-z<\d])[A-Z]{3,5}(?![A-Za-z>\d])")
_CAPITALISED = re.compile(
    r"(?<=[a-z] )[A-Z][a-z]{2,15}(?![A-Za-z])"
    r"|^[A-Za-z]{3,15}(?= (?:price|stock|quote|news|earnings|dividend))"
)
_BEFORE_STOCK_TALK = re.compile(
    r"(?<![가-힣>\d])(?P<name>[가-힣]{2,10}?)(?:[은는이가도을를의] | )(?:(?:지금|오늘|요즘|어제|현재) )?"
    r"(?P<talk>주가|시세|현재가|얼마|배당|실적|뉴스|분석|수급|목표가|전망|어때|시총|per|pbr|왜|사도|살까|팔까"
    r"|\d+ ?주)"
)
_SAID_OF_ANYTHING = ("얼마", "어때", "왜", "전망", "뉴스")
_ENDS_LIKE_A_PHRASE = re.compile(
    "(?:[서고데면니다요게히에며든만랑까네죠냐줘음함임던는은을할한된적들것거건]|으로|부터|까지)$"
)


def find(words: Wording) -> list[str]:
    clause = words.clause
    unsettled = [mention.typed for mention in clause.stocks if mention.symbol is None]
    # In a message that is all capitals, a word in capitals is no ticker.
    latin = _TICKER.findall(clause.cased) if re.search("[a-z가-힣]", words.typed) else []
    found = [word for word in latin if not _is_plain(word.lower())]
    if not words.symbols:
        others = _CAPITALISED.findall(clause.cased)
        others += [
            m["name"]
            for m in _BEFORE_STOCK_TALK.finditer(words.text)
            if not _ENDS_LIKE_A_PHRASE.search(m["name"])
            and (m.start() == 0 or m["talk"] not in _SAID_OF_ANYTHING)
        ]
        found += [
            word for word in others if not _is_plain(word.lower()) and _is_rare(word) and not words.sectors
        ]
    return list(dict.fromkeys(unsettled + found))


def masked(words: Wording) -> str:
    """For the classifier, to which a ticker or a mistyped name is a stock like any other."""
    text = words.masked
    for name in find(words):
        if name.isascii() or directory().resembling(name) or text.startswith(name):
            text = text.replace(name.lower(), features.STOCK)
    return text


def _is_plain(word: str) -> bool:
    return word in _JARGON or is_known(word) or any(lexicon.find(word))


def _is_rare(word: str) -> bool:
    return classifier.current().examples_with(word) < FAMILIAR
