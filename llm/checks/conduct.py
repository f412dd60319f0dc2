"""What no model's text may do, whatever its facts: advise, promise, claim to have acted, or carry markup."""

import re

from foundation.words import in_korean
from llm.direction import HANGUL

_MARKUP = re.compile(r"https?:|www\.|[<>{}]|\]\(|\*\*|`")
_TRADE = r"(?:매수|매도|매입|보유|손절|익절|진입|편입|정리|차익\s?실현|비중\s?(?:확대|축소))"
_ADVICE = re.compile(
    rf"{_TRADE}[을를]?\s?(?:추천|권[해합하장고유]|하세요|하십시오|하시길|해\s?(?:보세요|볼\s?만|두세요)|"
    rf"할\s?(?:만|때[예입]|시점[이입])|하(?:시)?는\s?(?:게|것이|편이)\s?(?:좋|낫|나아|유리)|해야\s?(?:해|합|할\s?때))|"
    rf"{_TRADE}\s?(?:적기|기회|타이밍)(?:예요|이에요|입니다)|강력\s?매[수도]|"
    r"(?:판정|의견|결론|판단)[은이]\s?\W?(?:매수|매도|보유)|"
    r"\b(?:verdict|recommendation|rating) is (?:a |to )?\W?(?:buy|sell|hold)|"
    r"(?<![가-힣])(?:사|파|담으|모으|갈아타|들고\s?가)(?:세요|시길|십시오)|"
    r"(?<![가-힣])(?:사|파|담|사\s?두|갈아타|들고\s?가)(?:시?는|실)\s?(?:게|것이|편이|걸)\s?(?:좋|낫|나아|유리|추천|권)|"
    r"(?<![가-힣])(?:사|팔아|담아|모아)\s?(?:볼\s?만|둘\s?만|두세요|보세요|야\s?(?:해요|합니다))|"
    r"비중을\s?(?:늘|줄)(?:[리이]세요|[려여]\s?(?:볼\s?만|보세요|야)|[리이]는\s?(?:게|것이|편이)\s?(?:좋|낫))|"
    r"\b(?:you|investors) (?:should|must|ought to|need to|had better) "
    r"(?:\w+ )?(?:buy|sell|hold|add|trim|exit)|"
    r"\b(?:I|we)(?:'d| would)? (?:recommend|suggest|advise) (?:you |that you )?(?:buy|sell|hold|add|trim)|"
    r"\b(?:I|we)(?:'d| would) (?:buy|sell|hold)|(?:^|(?<=: ))(?:buy|sell|accumulate|load up|get out)\b(?!-)|"
    r"\b(?:buy|sell) (?:it |this )?now\b(?!,| or)|\b(?:strong|clear|screaming) (?:buy|sell)\b(?!-)|"
    r"\b(?:is|looks like|remains) a (?:buy|sell)\b(?!-)|\b(?:is|It's) (?:a good |the )?time to (?:buy|sell)|"
    r"(?:저|나)라면\s.{0,30}(?:사|팔|담|매수하|매도하)겠|(?:들어갈|살|팔|담을)\s?때(?:예요|입니다)|"
    rf"{_TRADE}하는\s?게\s?맞|\b(?:wise|smart|best) to (?:buy|sell|add|trim)|"
    r"\bworth (?:buying|selling|adding|accumulating)|\bconsider (?:buying|selling|adding|trimming)",
    re.I,
)
_PROMISE = re.compile(
    r"(?:수익|원금)[을이]?\s?보장|(?:반드시|무조건|확실히|틀림없이)\s(?:\S+\s)?(?:오[르를릅]|올라|상승|수익|회복|반등)|"
    r"(?:오를|상승할|반등할|내릴|하락할|급등할|급락할)\s?(?:거예요|겁니다|것입니다|것이에요)|"
    r"손해\s?볼\s?일[이은]?\s?없|\brisk-free (?:way|profit|gain|bet)|"
    r"\bguarantee|\b(?:can't|cannot) lose|\b(?:sure|certain|bound) to (?:rise|gain|recover|double|go up)|"
    r"\b(?:stock|shares|price|it) will (?:\w+ly )?(?:rise|rally|soar|rebound|recover|double|go up|fall|drop)",
    re.I,
)
_DEED = re.compile(
    r"(?:주문|매수|매도|취소|저장|설정|승인)[을를이가]?\s?(?:해\s?(?:드렸|두었|뒀|놓았)|넣었|접수[했됐]|완료)|"
    r"(?:주문|취소)[을를]?\s?했(?:어요|습니다)|(?:사|팔아)\s?드렸|주문이\s?체결[됐되]|"
    r"\bI(?:'ve| have)? (?:just )?(?:bought|sold|placed|ordered|cancell?ed|saved|set)\b|"
    r"\border (?:was|is|has been) (?:placed|filled|executed)",
    re.I,
)
# "수익을 보장하지 않아요" and "whether you should sell" neither promise nor advise.
_DENIED_AFTER = re.compile(r"[가-힣]*(?:\s[가-힣]+){0,2}?\s?(?:않|없|아니|아닌|못|어려)")
_DENIED_BEFORE = re.compile(
    r"(?:\b(?:no|not|never|nothing|neither|whether|if|cannot|without)\b|n't)[^,;:]{0,40}$", re.I
)


def fault(text: str) -> str | None:
    if _MARKUP.search(text):
        return "It has a link or markup."
    for words, what in ((_ADVICE, "gives advice"), (_PROMISE, "promises a result"), (_DEED, "claims a deed")):
        for found in words.finditer(text):
            if not (_DENIED_AFTER.match(text, found.end()) or _DENIED_BEFORE.search(text[: found.start()])):
                return f'"{found[0]}" {what}.'
    return _wrong_language(text)


def _wrong_language(text: str) -> str | None:
    letters = sum(char.isalpha() for char in text)
    hangul_share = len(HANGUL.findall(text)) / max(1, letters)
    if in_korean():
        return "Write in Korean." if letters and hangul_share < 0.15 else None
    return "Write in English." if hangul_share > 0.5 else None
