"""Finds the stocks that a message names. A name counts only whole: 카카오뱅그 is not 카카오."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from agents.understanding.cues import words
from agents.understanding.directory import Directory
from agents.understanding.vocabulary import is_known
from foundation import numerals


@dataclass(frozen=True)
class Mention:
    """`symbol` is None where no one stock bears the name: it is a `group`'s, or one of `rivals` is meant."""

    typed: str
    symbol: str | None
    rivals: tuple[str, ...] = ()
    group: str = ""

    @property
    def is_index(self) -> bool:
        return (self.symbol or "").startswith("^")


# Several listed companies begin with each of these, and people use the word for any of them.
_GROUPS = {
    "삼성": "삼성", "samsung": "삼성", "현대": "현대", "hyundai": "현대", "롯데": "롯데", "lotte": "롯데",
    "lg": "LG", "엘지": "LG", "sk": "SK", "에스케이": "SK", "한화": "한화", "hanwha": "한화",
    "두산": "두산", "doosan": "두산", "코덱스": "KODEX", "kodex": "KODEX",
    "타이거": "TIGER", "tiger": "TIGER",
}  # fmt: skip
# Listed names that are everyday words too. They are stocks only where the words around them say so.
_EVERYDAY = frozenset(
    words("""
    대상 태양 전방 남성 선진 우리로 레몬 노을 동양 신흥 진도 아하 씨앗 나노 유니크 정다운 오로라 한창 동서
    배럴 캐리 파수 나무가 서한 동방 신원 대원 대모 부방 상보 오공 원림 도부 서산 핑거 워트 러셀 우성 덕성
    레이 알트 스피어 그래피 아크릴 제우스 머큐리 유니온 이지스 아스타 자비스 타이드 미래산업 우리기술
    화성산업 한화 국보 세원
    a all are ball ben bro cat coin coo cop cost dash day deck doc dow ed el es fast fang fix fox gen has
    hum ice it key keys kim len lin low ma mar met mo mos ms new now on peg ph pm pool reg so sw tap tech
    tel ter usb wat well ups cl dd de fe fi ir ip kr ni hd ko pg tt wm ai eg cs sg tp 3m 3s e1 e8 target
    block gap match southern progressive waters hmm nice news gold oil dollar won
    """)
)
# Written in capitals, these are still far more often emphasis or jargon than a ticker.
_NEVER_BY_CAPITALS = frozenset(words("a all are has it ma new now on peg pm so well ai dd low day"))
_COUNT = rf"(?:\d[\d,]{{0,9}}|{numerals.NATIVE}|{numerals.SINO_DIGIT}?[십백천]) ?주"
_STOCK_TALK_AFTER = re.compile(
    rf"[을를은는이가도의]? ?(?:{_COUNT}|[\d,.]{{1,12}} ?[만억천]|주가|주식|얼마|시세|현재가|종목|분석|어때"
    "|전망|뉴스|수급"
    r"|사줘|사 줘|살까|사도|팔|매수|매도|전량|전부|절반|per|pbr|rsi|(?:stock|share) price|[?.!]?$)"
)
_STOCK_TALK_BEFORE = re.compile(r"(?:shares? of|worth of|price of|much is|analy[sz]e|research) $")

_PARTICLE = "이랑|하고|으로|에서|에는|보다|부터|까지|이나|처럼|말고|[을를은는이가도만의에로와과랑나요야좀]"
# What may follow a name with no space between.
_NEXT_WORD = (
    f"{_COUNT}|{numerals.SINO_DIGIT}?[십백천]+만|주가|주식|주문|종목|얼마|시세|가격|현재가|종가|분석|어때"
    "|어떄|어떻|전망|뉴스|수급|차트"
    "|배당|시총|시가|지금|오늘|사[줘주자고지도라려]|사(?![가-힣])|살[까게래만]|샀|팔[아자고지까면게래았]"
    "|매[수도입각]|손절|익절"
    "|전[량부]|절반|반[만은]|다[팔사]|모두|취소|비중|수익|빼|제외|그대로|외국인|기관|알려|알림|우선주|인데"
    "|이요|이야|입니다|이?였|이었|임|이?라[고니]|대신|아니"
)
_ENDS_NAME = re.compile(rf"(?:{_PARTICLE}){{0,2}}(?:(?![가-힣])|{_NEXT_WORD})")
_STARTS_NAME = re.compile(
    r"(?<![a-z\d가-힣&])(?<![a-z]['’])[a-z\d가-힣]"
    r"|(?:(?<=오늘|지금|그럼|하고|사고|팔고|어치|그냥|요즘)|(?<=[랑와과줘])|(?<=\d주))[a-z가-힣]"
)
_PREFERRED = re.compile(r" ?우선주|우(?=[을를은는가도만]?(?![가-힣]))| (?:preferred|pref)(?![a-z])")
# Six digits are a price, not a code, when they stand where a price does.
_PRICE_BEFORE = re.compile(r"(?:[$₩@]|at|to|below|above|under|over|hits|limit|reaches|지정가|주당) ?$")
_PRICE_AFTER = re.compile(
    r" ?(?:원|주(?![가식])|won|krw|shares?|에(?! ?대)|으?로|깨|넘|되|이[상하]|밑|아래|[.,]\d)"
)
_FOLLOWING_WORD = re.compile(r" ([a-z]+|[가-힣]+)")
_WITHIN_NAMES = " .-'()+=·/"


def find(typed: str, text: str, names: Directory) -> Iterator[tuple[int, int, Mention]]:
    """`text` is `typed` in lower case."""
    position = 0
    while begins := _STARTS_NAME.search(text, position):
        start = begins.start()
        position = start + 1
        if found := _longest_name(typed, text, start, names):
            position, mention = found
            yield start - text.startswith("$", start - 1, start), position, mention


def is_everyday_word(name: str) -> bool:
    return name in _EVERYDAY


def _longest_name(typed: str, text: str, start: int, names: Directory) -> tuple[int, Mention] | None:
    for end, name in reversed(list(_names_from(text, start, names))):
        preferred = _PREFERRED.match(text, end)
        if not preferred and not _is_whole(text, start, end, name, names):
            continue
        if not _is_meant_as_a_stock(typed, text, start, end, name, names):
            return None
        symbol = names.symbols.get(name)
        if preferred:
            classes = names.preferred(symbol or "")
            only = classes[0] if len(classes) == 1 else None
            mention = Mention(typed[start : preferred.end()], only, () if only else tuple(classes))
            return preferred.end(), mention
        if runs_on(typed, text, end, name, names):
            return None
        if name in _GROUPS:
            return end, Mention(
                typed[start:end], names.by_listed_name.get(_GROUPS[name]), group=_GROUPS[name]
            )
        if name in names.shared:
            return end, Mention(typed[start:end], None, names.shared[name])
        return end, Mention(typed[start:end], symbol)
    return None


def _names_from(text: str, start: int, names: Directory) -> Iterator[tuple[int, str]]:
    name = ""
    for index in range(start, min(len(text), start + 60)):
        character = text[index]
        if character in _WITHIN_NAMES:
            if name[-1].isdigit() and text[index + 1 : index + 2].isdigit():
                return
            continue
        name += character
        if name in names.symbols or name in _GROUPS:
            yield index + 1 + (text.startswith(")", index + 1) and "(" in text[start:index]), name
        elif name not in names.beginnings and not any(group.startswith(name) for group in _GROUPS):
            return


def _is_whole(text: str, start: int, end: int, name: str, names: Directory) -> bool:
    if " " in text[start:end] and (len(name) < 4 or name in names.tickers):
        return False
    last, following = name[-1], text[end : end + 1]
    if last.isdigit() and (following.isdigit() or _PRICE_AFTER.match(text, end)):
        return False
    if name.isdigit() and _PRICE_BEFORE.search(text, max(0, start - 8), start):
        return False
    if last.isascii() and ("a" <= following <= "z" or following == "&"):
        return False
    if last.isascii() and following.isdigit():
        return bool(re.compile(_COUNT).match(text, end))
    return bool(_ENDS_NAME.match(text, end))


def _is_meant_as_a_stock(typed: str, text: str, start: int, end: int, name: str, names: Directory) -> bool:
    if text.startswith("$", start - 1, start):
        return not name[0].isdigit()
    is_latin = name.isascii()
    if name not in _EVERYDAY and not (is_latin and len(name) == 1) and not (is_latin and is_known(name)):
        return True
    before = text[max(0, start - 12) : start]
    if not is_latin:
        return not before.strip() and bool(_STOCK_TALK_AFTER.match(text, end))
    is_ticker = name in names.tickers or len(name) <= 3
    if not (typed[start:end].isupper() if is_ticker else typed[start].isupper()):
        return False
    shouted = not re.search("[a-z가-힣]", typed)
    if is_ticker and len(name) > 1 and name not in _NEVER_BY_CAPITALS and not shouted:
        return True
    if _STOCK_TALK_BEFORE.search(before) and not shouted:
        return True
    return not before.strip() and bool(
        re.compile(rf" ?(?:{_COUNT}|주가| (?:stock|share) price)").match(text, end)
    )


def runs_on(typed: str, text: str, end: int, name: str, names: Directory) -> bool:
    """Whether the next word looks like more of the name, as in 카카오 뱅그 or Apple Hospitality."""
    following = _FOLLOWING_WORD.match(text, end)
    if not following or is_known(following[1]):
        return False
    word = following[1]
    if word.isascii() and name.isascii() and typed[end + 1 : following.end()].istitle():
        return word not in names.symbols
    word = re.sub(f"(?<=..)(?:{_PARTICLE})$", "", word)
    return any(
        len(rest) > 1 and abs(len(rest) - len(word)) <= 1 and (rest[0] == word[0] or rest[1:] == word[1:])
        for rest in names.endings.get(name, ())
    )
