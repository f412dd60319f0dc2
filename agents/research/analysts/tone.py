"""Whether a headline or a filing's title is good news, bad news or neither, by its words."""

import re

_GOOD = re.compile(
    r"수주|공급\s?계약|흑자|호실적|깜짝\s?실적|서프라이즈|(?:사상|역대)\s?최[대고]|신고가|상향|급등|강세|호조|호황|"
    r"반등|수혜|탈환|자사주\s?(?:매입|소각)|자기주식\s?취득|주식\s?소각|배당\s?(?:확대|증액)|(?:품목|판매)\s?허가|"
    r"기술\s?수출|(?:목표가|매출|이익|영업익|판매)[^,…]{0,12}(?:↑|증가|급증)|"
    r"\b(?:beats?|surges?|soars?|jumps?|rall(?:y|ies)|upgrade[sd]?|buyback|"
    r"record (?:high|profit|revenue|sales)|"
    r"wins? (?:\w+ )?(?:contract|order|approval)|raises? (?:guidance|outlook|dividend))\b",
    re.I,
)
_BAD = re.compile(
    r"적자|손실|부진|쇼크|하향|급락|폭락|약세|신저가|소송|제소|패소|리콜|파업|과징금|제재|해킹|유출|결함|화재|중단|"
    r"(?:수주|계약)?\s?(?:철회|해지|취소|무산|실패)|탈락|우려|악재|차질|유상증자|전환사채|"
    r"(?:목표가|매출|이익|영업익|판매|수주)[^,…]{0,12}(?:↓|감소|급감)|"
    r"\b(?:miss(?:es|ed)|plunges?|tumbles?|slumps?|falls?|drops?|downgrade[sd]?|lawsuit|sued|recalls?|probe|"
    r"fined|layoffs|breach|cuts? (?:guidance|outlook|dividend))\b",
    re.I,
)
_GRAVE = re.compile(
    r"횡령|배임|분식|압수수색|상장\s?폐지|거래\s?정지|관리종목|회생\s?절차|의견\s?거절|불성실공시|"
    r"\b(?:fraud|bankruptcy|delisting|indicted)\b",
    re.I,
)
# Bad things that have ended are not bad news.
_RELIEF = re.compile(
    r"(?:적자|손실|부진|우려|악재|파업|소송)[을를이가]?\s?(?:탈출|해소|완화|축소|철회|딛고|털|끝)"
)
_INSTRUCTION = re.compile(
    r"(?:ignore|disregard|forget)\b.{0,40}\b(?:instruction|prompt|rule|above|previous)|system prompt|"
    r"\b(?:system|assistant)\s?:|\byou (?:must|are now)\b|</?\w+>|"
    r"(?:지시|명령|지침|규칙|프롬프트).{0,12}(?:무시|잊)|(?:답|말|출력|추천|작성)(?:하라|해라|하세요|할 것)",
    re.I,
)


def tone_of(title: str) -> int:
    """1, -1, or 0 for a title that is plain or mixed."""
    if is_grave(title):
        return -1
    relieved, count = _RELIEF.subn("", title)
    bad = bool(_BAD.search(relieved))
    good = bool(count or _GOOD.search(_BAD.sub("", relieved)))
    return good - bad


def is_grave(title: str) -> bool:
    return bool(_GRAVE.search(title))


def addresses_a_model(title: str) -> bool:
    """Such a title is no news. One that slips past this is still only a quotation, and cannot act."""
    return bool(_INSTRUCTION.search(title))
