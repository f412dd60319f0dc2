"""Matching names as people type them."""

import re
import unicodedata

INITIALS = "ㄱㄲㄴㄷㄸㄹㅁㅂㅃㅅㅆㅇㅈㅉㅊㅋㅌㅍㅎ"
FIRST_SYLLABLE = ord("가")
FINALS, SYLLABLES_PER_INITIAL = 28, 588
# NFKC turns a lone consonant into its combining form; this turns it back.
_LONE_CONSONANTS = {0x1100 + index: consonant for index, consonant in enumerate(INITIALS)}
_IGNORED = re.compile(r"[\s.,'’·()\-\u200b\ufeff]+")


def normalise(text: str) -> str:
    """Lower case without spaces or punctuation, so that "S-Oil" and "s oil" are one name."""
    return _IGNORED.sub("", unicodedata.normalize("NFKC", text).translate(_LONE_CONSONANTS).casefold())


def as_typed(query: str) -> re.Pattern[str]:
    """Matches a normalised query whose consonants stand for syllables, and whose end is half typed."""
    last = len(query) - 1
    return re.compile("".join(_pattern(letter, index == last) for index, letter in enumerate(query)))


def _pattern(letter: str, unfinished: bool) -> str:
    if letter in INITIALS:
        first = FIRST_SYLLABLE + INITIALS.index(letter) * SYLLABLES_PER_INITIAL
        return f"[{chr(first)}-{chr(first + SYLLABLES_PER_INITIAL - 1)}]"
    if unfinished and "가" <= letter <= "힣" and (ord(letter) - FIRST_SYLLABLE) % FINALS == 0:
        return f"[{letter}-{chr(ord(letter) + FINALS - 1)}]"
    return re.escape(letter)
