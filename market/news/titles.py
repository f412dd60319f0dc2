"""A headline's title without its packaging, and what kind of news it is."""

import re
import unicodedata
from functools import lru_cache

_OUTLET = re.compile(r"\s[-|]\s[^-|]{2,20}$")
_TAGS = re.compile(
    r"\[[^\]]*(?:\]|$)|【[^】]*】|<[가-힣 ]{2,8}>|\((?:종합|상보|속보|\d보)[^)]*(?:\)|$)|"
    r"^\((?:LEAD|URGENT|News Focus|\w+ LD)\)|^(?:Exclusive|Analysis)[-:]|[①-⑳]"
)
_PAUSE = re.compile(r"\s*(?:…|⋯|\.{2,}|·{2,})+\s*")
_CUT_SHORT = re.compile(r"(?:\.\.\.|…)$")
_INSTRUCTION = re.compile(
    r"(?:ignore|disregard|forget)\b.{0,40}\b(?:instruction|prompt|rule|above|previous)|system prompt|"
    r"\b(?:system|assistant)\s?:|\byou (?:must|are now)\b|</?\w+>|"
    r"(?:지시|명령|지침|규칙|프롬프트).{0,12}(?:무시|잊)|(?:답|말|출력|추천|작성)(?:하라|해라|하세요|할 것)",
    re.I,
)
_OTHERS_SALES = re.compile(
    r"(?:소상공인|자영업자|상인|가맹점|입점|판매자|셀러|협력사|협력업체|농가).*(?:매출|판매|거래액).*"
)

# How much each kind of news tends to matter to a shareholder. The first that fits decides.
_KINDS = {
    "earnings": (
        3.0,
        r"실적|영업\s?(?:이?익|손실)|순(?:이?익|손실)|매출|어닝|흑자|적자|가이던스|"
        r"\b(?:earnings|profits?|revenue|net (?:income|loss)|EPS|guidance|results)\b",
    ),
    "capital": (
        2.5,
        r"인수|합병|매각|분할|[유무]상\s?증자|자사주|배당|주주\s?환원|상장|"
        r"\b(?:acquires?|acquisition|merger|buyback|dividend|spin-?off|takeover)\b",
    ),
    "trouble": (
        2.5,
        r"소송|과징금|리콜|파업|해킹|유출|제재|압수수색|화재|해지|관세|\b(?:lawsuit|recalls?|probe|fined|tariffs?)\b",
    ),
    "deal": (
        2.0,
        r"수주|공급|계약|투자|증설|양산|허가|승인|\b(?:contract|orders?|supply|invest\w*|approval)\b",
    ),
    "price": (1.8, r"주가|시총|급[등락]|폭[등락]|[강약]세|신[고저]가|최고가|[상하]한가|\b(?:shares|stock)\b"),
    "rating": (1.5, r"목표\s?주?가|투자\s?의견|\b(?:price target|rating)\b"),
    "publicity": (
        0.4,
        r"기부|후원|봉사|나눔|성금|캠페인|이벤트|프로모션|할인|수상|어워드|공모전|장학|체험|팝업|신년사|"
        r"청소년|사회\s?공헌|\b(?:deals?|sale)\b",
    ),
}
_KIND_PATTERNS = {kind: re.compile(pattern, re.I) for kind, (_, pattern) in _KINDS.items()}


def tidy(title: str) -> str:
    """The title as it is shown: without the outlet's name at its end."""
    return _OUTLET.sub("", title).strip()


@lru_cache(maxsize=8192)
def bare(title: str) -> str:
    """The title's own words: no tags, one kind of pause (…) and of each quotation mark."""
    words = _PAUSE.sub("…", _TAGS.sub(" ", tidy(title)))
    words = "…".join(unicodedata.normalize("NFKC", part.replace("ㆍ", "·")) for part in words.split("…"))
    return " ".join(words.translate(str.maketrans("“”‘’`", "\"\"'''")).split()).strip("… ")


def is_cut_short(title: str) -> bool:
    return bool(_CUT_SHORT.search(title))


def without_others_sales(words: str) -> str:
    """What a company's merchants or suppliers sold is not its own result."""
    return _OTHERS_SALES.sub("", words)


def kind_of(title: str) -> str:
    words = without_others_sales(bare(title))
    return next((kind for kind, pattern in _KIND_PATTERNS.items() if pattern.search(words)), "other")


def weight_of(kind: str) -> float:
    return _KINDS[kind][0] if kind in _KINDS else 1.0


def addresses_a_model(title: str) -> bool:
    """Such a title is no news. One that slips past this is still only a quotation, and cannot act."""
    return bool(_INSTRUCTION.search(title))
