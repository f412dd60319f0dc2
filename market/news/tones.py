"""Whether a title is good or bad news by its words. One that is mixed, asked or hedged is neither."""

import re

from market.news.titles import bare, without_others_sales

_RISES = (
    r"급등|폭등|강세|신고가|최고가|최고치|상한가|반등|랠리|불기둥|치솟|상승(?!\s?(?:폭|분|세)?\s?(?:둔화|반납|꺾|멈))|"
    r"%[대가]?\s?(?:넘게\s?)?(?:↑|올라|올랐|오른|뛰|뛴|껑충)|주가[는도]?\s?(?:↑|올라|훨훨|껑충|날개)|"
    r"\b(?:surge[sd]?|soar(?:s|ed)?|jump(?:s|ed)?|"
    r"rall(?:y|ies|ied)|rises?|gains|climbs?|higher|record high)\b"
)
_FALLS = (
    r"급락|폭락|약세|신저가|하한가|하락|주저앉|곤두박질|%[대가]?\s?(?:넘게\s?)?(?:↓|내려|내린|빠져|빠진|떨어|뚝)|"
    r"주가[는도]?\s?(?:↓|내려|뚝|털썩|휘청)|"
    r"\b(?:plunge[sd]?|tumble[sd]?|slump(?:s|ed)?|falls?|fell|drops?|slips?|sinks?|slides?|lower|sell-?off)\b"
)
_OF_A_PRICE = re.compile(
    r"주가|시총|마감|시간\s?외|[강약]세|신[고저]가|최고[가치]|[상하]한가|증시|코스[피닥]|나스닥|환율|금값|유가|비트코인|"
    r"급[등락]|폭[등락]|불기둥|%대?\s?(?:상승|하락|올라|내려)|\b(?:shares?|stocks?|closes?|KOSPI|KOSDAQ|Nasdaq)\b|"
    r"\b(?:gains|rises|climbs|falls|slips|drops) [\d.]+%",
    re.I,
)
# What goes up or down in these is not the share price.
_OF_SOMETHING_ELSE = re.compile(
    r"(?:가격|값|판매량?|매출액?|이?익|점유율|수요|비용|원가|가동률|금리|목표\s?주?가)[이가은는도]?\s?[^\s…,]*\s?"
    r"(?:급[등락]|폭[등락]|상승|하락|[강약]세|반등|[↑↓])"
)
_RESULT = r"(?:목표\s?주?가|매출|영업\s?이?익|순이?익|실적|판매|인도|수주)[^…]{0,16}?"
_ENGLISH_RESULT = r"\b(?:profit|income|revenue|sales|earnings)\b[^;]{0,20}?\b"
_GOOD = re.compile(
    rf"{_RESULT}(?:↑|증가|급증|껑충|상향|늘[어었]|뛰|(?:사상|역대)\s?최[대고]|신기록|개선|호조)|"
    r"(?:사상|역대)\s?최[대고]'?\s?(?:실적|매출|영업|판매|수주)|최대\s?실적|호실적|깜짝\s?실적|서프라이즈|"
    r"흑자\s?전환|(?:예상|전망|기대)치?[를을]?\s?(?:[\d.]+달러\s)?(?:상회|웃[돌돈도])|"
    r"수주(?!\s?(?:전|경쟁|목표|도전|총력|노|위[해한]|지원|나서|추진|사활|[에를가]))|"
    r"공급\s?계약|자사주[^…]{0,12}(?:매입|소각)|자기주식\s?취득|주식\s?소각|특별\s?배당|배당\s?(?:확대|증액)|"
    r"1위'?\s?(?:탈환|등극|수성|차지|올[라랐])|(?:질주|날아오[른르]|고공\s?행진|승승장구)(?![가-힣]*\s?(?:끝|멈|꺾))|"
    r"(?:품목|판매)\s?허가|기술\s?수출|"
    rf"{_ENGLISH_RESULT}(?:up|rises?|jumps?|surges?|soars?|beats?|doubles?)\b|"
    r"\b(?:beats? (?:\w+ )?(?:estimates|forecasts|expectations)|analyst upgrade|upgraded to|buyback|"
    r"record (?:profit|revenue|sales|earnings)|wins? (?:\S+ ){0,3}(?:contract|order|approval)|"
    r"raises? (?:guidance|outlook|dividend))\b",
    re.I,
)
_BAD = re.compile(
    rf"{_RESULT}(?:↓|감소|급감|뚝|하향|줄[어었]|반토막|부진|악화|둔화|하락|급락)|적자|영업\s?손실|순손실|쇼크|"
    r"(?:예상|전망|기대|컨센(?:서스)?)치?[를을에]?\s?(?:하회|밑[돌돈도]|못\s?미)|"
    r"(?:근로자|근무자|노동자|작업자|직원)[^…]*(?:사망|숨져|의식불명)|패소|피소|리콜|파업|과징금|해킹|정보\s?유출|결함|"
    r"(?:수주|계약|공급)[^…]{0,8}(?:철회|해지|취소|무산|실패|불발)|생산\s?(?:중단|차질)|유상\s?증자|혹평|"
    rf"{_ENGLISH_RESULT}(?:down|falls?|drops?|plunges?|slumps?|miss(?:es)?)\b|"
    r"\b(?:miss(?:es|ed) (?:\w+ )?(?:estimates|forecasts|expectations)|downgrade[sd]?|sued|recalls?|fined|"
    r"(?:net|operating) loss|in (?:the )?red|data breach|(?:cuts?|weaker) (?:guidance|outlook|dividend))\b",
    re.I,
)
_GRAVE = re.compile(
    r"횡령|배임|분식|압수수색|상장\s?폐지|거래\s?정지|관리종목|회생\s?절차|의견\s?거절|불성실공시|"
    r"\b(?:fraud|bankruptcy|delisting|indicted)\b",
    re.I,
)
_ENDED = re.compile(
    r"(?:적자|손실|부진|우려|악재|파업|소송|리콜)[을를이가]?\s?(?:폭\s?)?(?:탈출|해소|완화|축소|줄|철회|타결|털|끝|벗)|"
    r"무죄|무혐의|해제|아냐|아니[다라]"
)
_OUT_OF_THE_RED = re.compile(r"적자\s?탈출(?:$|…|\s?성공)")
_HEDGED = re.compile(
    r"\?|[할될을일]까|[하되오가]나(?:$|[…\"'])|희비|엇갈|아니[다라]|없[다어]|부인|사실\s?무근|주춤|제동"
)
# What comes before these is only the background: "매출 감소에도 이익은 껑충".
_CONCESSION = re.compile(r"^.*(?:에도|지만|으나|는데도?|불구(?:하고)?|딛고|\bbut\b)(?=[\s…,])", re.I)
_SIZE = re.compile(
    r"(\d+(?:\.\d+)?)%[대가]?\s?(?:넘게\s?|가까이\s?)?'?(?:급[등락]|폭[등락]|상승|하락|[강약]세|[↑↓]|[올오뛰뛴내빠떨껑뚝])|"
    r"\b(?:gains|rises|climbs|jumps?|surges?|soars?|falls?|slips?|drops?|plunges?|sinks?) (\d+(?:\.\d+)?)%",
    re.I,
)
_DESPITE = re.compile(r"\bdespite\b.*", re.I)


def tone(title: str) -> int:
    """1 for good news, -1 for bad, and 0 unless that is clear."""
    words = _main_part(title)
    if is_grave(title):
        return -1
    if _ENDED.search(words):
        return int(bool(_OUT_OF_THE_RED.search(words)) and not _HEDGED.search(words))
    if _HEDGED.search(words):
        return 0
    signs = {price_direction(title)}
    signs |= {-1} if _BAD.search(words) else set()
    signs |= {1} if _GOOD.search(_BAD.sub("…", words)) else set()
    return sum(signs)


def price_direction(title: str) -> int:
    """Which way the title says that the price went, or 0 if it says nothing clear of that."""
    words = _OF_SOMETHING_ELSE.sub("", _main_part(title).replace("금값", "금값 시세,"))
    if not _OF_A_PRICE.search(words):
        return 0
    return bool(re.search(_RISES, words, re.I)) - bool(re.search(_FALLS, words, re.I))


def price_changes(title: str) -> list[float]:
    """The sizes that the title gives to a move of the price, as fractions."""
    words = _OF_SOMETHING_ELSE.sub("", _main_part(title))
    return [float(korean or english) / 100 for korean, english in _SIZE.findall(words)]


def is_grave(title: str) -> bool:
    return bool(_GRAVE.search(title)) and not _ENDED.search(title)


def _main_part(title: str) -> str:
    return _DESPITE.sub("", _CONCESSION.sub("", without_others_sales(bare(title))))
