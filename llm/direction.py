"""Which way a sentence says that a figure went."""

import re
from typing import NamedTuple

_RISES = (
    r"상승|급등|폭등|반등|증가|오[르른를름릅]|올[라랐렸려]|뛰[어었며고]|뛴|늘[어었며고]|치솟|인상(?!적)|"
    r"\b(?:r[io]se[sn]?|rising|gain\w*|climb\w*|jump\w*|surg\w+|rall[iy]\w*|advanc(?:e[sd]?|ing)|soar\w*|"
    r"increas\w+|gr[eo]w(?:n|s|ing|th)?|rebound\w*|added|up)\b"
)
_FALLS = (
    r"하락|급락|폭락|감소|내[리린릴림려렸립]|떨어|빠[지진져졌]|밀[리린려렸]|줄[어었며고]|낙폭|후퇴|역성장|"
    r"조정[을이]?\s?받|인하(?!여)|"
    r"\b(?:f[ae]ll(?:s|en|ing)?|drop\w*|declin\w+|sli(?:d|de|des|pped|ps?)|s[aiu]nk|plung\w+|tumbl\w+|"
    r"decreas\w+|shr[aiu]nk|shed|dip(?:ped|s)?|retreat\w*|eased|lost|down|"
    r"slump\w*|contracted|crash\w*)\b"
)
_ABOVE = (
    r"순매수|매수[세했]|사들|샀|높|웃[돌도]|상회|(?<![가-힣])위[에로예]|비싸|비싼|플러스|흑자|강세|"
    r"\b(?:above|higher|bought|buy(?:ing|ers?)|inflows?|premium|upside|profit of|ahead|stronger|plus)\b"
)
_BELOW = (
    r"순매도|매도[세했하해]|팔[았아고면]|낮|밑[돌도에]|하회|아래|저렴|마이너스|손실|손해|적자|잃|약세|"
    r"\b(?:below|lower|sold|sell(?:ing|ers?)|outflows?|discount|downside|los(?:s|ses|e|ing)|drawdown|behind|"
    r"cheaper|weaker|minus|negative|offloaded|dumped)\b|\bunder(?=\s(?:its|the|your)\b)"
)
# ASCII, so that a word ends where Hangul begins.
_WORD = re.compile(
    f"(?P<rise>{_RISES})|(?P<fall>{_FALLS})|(?P<above>{_ABOVE})|(?P<below>{_BELOW})", re.I | re.ASCII
)
_NEGATED_AFTER = re.compile(r"[가-힣]{0,2}지[는도]?\s?(?:않|못)")
_NEGATED_BEFORE = re.compile(r"(?:\bnot|n't|\bnever)\s$", re.I)
_SENTENCE_END = re.compile(r"[.!?](?:\s|$)|[\n|]")
_CLAUSE_END = re.compile(
    r"[,;]\s|(?<=[가-힣])(?:고|며|지만|는데|면서|어서|아서)\s|\s(?:반면|but|while|and|whereas|after|as)\s"
)
# "3%로 내렸어요" and "fell to 3%" tell where something ended, not how far it went.
_ARRIVAL_AFTER = re.compile(r"\s?(?:으?로|까지|에서|보다)")
_ARRIVAL_BEFORE = re.compile(r"\b(?:to|at|from|than)\s(?:about\s|around\s)?$", re.I)
_FILLER = re.compile(r"\s*(?:(?:by|about|around|nearly|이나|나|가량|정도|넘게)\s*)*", re.I)
HANGUL = re.compile("[가-힣]")


class Direction(NamedTuple):
    sign: int = 0
    # The figure is the size of a rise or a fall ("fell 3%"), which a level cannot be.
    is_move: bool = False


UNSTATED = Direction()


def signs_in(text: str) -> set[int]:
    return {_sign(word) for word in _WORD.finditer(text)}


def moves_in(text: str) -> set[int]:
    """Only rises and falls, not what is merely high or low."""
    return {_sign(word) for word in _WORD.finditer(text) if word.lastgroup in ("rise", "fall")}


def without_directions(text: str) -> str:
    return " ".join(word for word in text.split() if not _WORD.search(word))


def clauses(sentence: str) -> list[str]:
    return _CLAUSE_END.split(sentence)


def sentence_around(text: str, start: int, end: int) -> tuple[str, str]:
    """The rest of the sentence, before and after `text[start:end]`."""
    return _SENTENCE_END.split(text[:start])[-1], _SENTENCE_END.split(text[end:], maxsplit=1)[0]


def direction_of(text: str, start: int, end: int) -> Direction:
    before, after = sentence_around(text, start, end)
    preceding = [*_WORD.finditer(_CLAUSE_END.split(before)[-1])][-1:]
    following = [*_WORD.finditer(_CLAUSE_END.split(after)[0] if "지 않" not in after else after)][:1]
    if _ARRIVAL_BEFORE.search(before):
        return UNSTATED
    if _ARRIVAL_AFTER.match(after):
        return Direction(_sign(preceding[0])) if preceding and _names_a_size(preceding[0]) else UNSTATED
    if HANGUL.search(before + after):
        # The verb comes last, and may be shared: "다우는 1%, 나스닥은 2% 내렸어요".
        named = [word for word in preceding if _names_a_size(word)]
        shared = [*_WORD.finditer(after)][:1] if after.startswith(",") else []
        words = named + following + shared
    else:
        adjoining = [word for word in following if len(word.string[: word.start()].split()) <= 1]
        shared = [*_WORD.finditer(before)][-1:] if re.search(r"\d", before) and not preceding else []
        words = adjoining + preceding + (shared if len(_CLAUSE_END.split(before)[-1].split()) <= 3 else [])
    if not words:
        return UNSTATED
    word = words[0]
    between = word.string[word.end() :] if word in preceding else word.string[: word.start()]
    return Direction(_sign(word), word.lastgroup in ("rise", "fall") and bool(_FILLER.fullmatch(between)))


def _names_a_size(word: re.Match[str]) -> bool:
    """As in "하락률은 3%" or "순매도 120만 주", where the noun stands just before its figure."""
    rest = word.string[word.end() :]
    return bool(re.fullmatch(r"\s?(?:률|율|폭|액|량|규모|여력)?[은는이가도]?:?\s*(?:약\s)?", rest))


def _sign(word: re.Match[str]) -> int:
    sign = 1 if word.lastgroup in ("rise", "above") else -1
    negated = _NEGATED_AFTER.match(word.string, word.end()) or _NEGATED_BEFORE.search(
        word.string[: word.start()]
    )
    return -sign if negated else sign
