"""Whether a company is a headline's subject, and not a partner, a rival, an affiliate or a commentator.

A Korean headline marks its subject with a comma ("기아, 신차 공개") or puts it first in a clause.
An English one starts with it. When in doubt, a headline is not about the company.
"""

import re
from functools import lru_cache

from market import instruments
from market.models import Instrument
from market.names import normalise
from market.news.titles import bare
from market.updates.issuers import common_share
from market.updates.mentions import LEGAL_FORM

WALL_STREET = (
    r"뉴욕\s?증시|뉴욕\s?마감|(?:美|미국)\s?증시|나스닥|다우\s?지수|S&P\s?500|Wall St|Nasdaq|US stocks"
)
# What headlines call each thing that is no company. These patterns also run in Postgres.
TOPICS = {
    **dict.fromkeys(("^KS11", "^KS200", "069500.KS"), r"코스피|KOSPI|Seoul (?:shares|stocks)"),
    **dict.fromkeys(("^KQ11", "229200.KS"), r"코스닥|KOSDAQ"),
    **dict.fromkeys(("^GSPC", "^IXIC", "^NDX", "^DJI", "^RUT", "^VIX"), WALL_STREET),
    **dict.fromkeys(("SPY", "VOO", "QQQ", "IWM", "360750.KS", "133690.KS"), WALL_STREET),
    **dict.fromkeys(
        ("GC=F", "GLD", "411060.KS"), r"(?<![가-힣‘'])금값(?![’']|\s?된)|금\s?(?:선물|가격)|gold price"
    ),
    **dict.fromkeys(("^TNX", "TLT"), r"(?:美|미국?)\s?국채|Treasury yield"),
    "KRW=X": r"(?<![가-힣])환율|원화\s?(?:값|가치|강세|약세)|Korean won",
    "DX-Y.NYB": r"달러\s?(?:인덱스|가치|강세|약세)|dollar index",
    "SI=F": r"(?<![가-힣])은값|은\s(?:선물|가격)|silver price",
    "CL=F": r"국제\s?유가|(?<![가-힣])유가(?!족|증권)|WTI|oil price",
    "BTC-USD": r"비트코인|bitcoin",
}
# A rise in one of these is neither good nor bad.
RATES = ("KRW=X", "DX-Y.NYB", "^TNX", "TLT", "^VIX", "CL=F")
# Short forms that the press uses, and that an investor would not type.
PRESS_NAMES = {
    "MSFT": ("MS",),
    "META": ("Meta",),
    "000660.KS": ("SK하닉",),
    "047810.KS": ("KAI",),
    "034220.KS": ("LGD",),
    "009540.KS": ("HD한조양",),
    "000270.KS": ("Kia Corp.",),
}
# These names are also a whole group's, or an everyday word.
AMBIGUOUS = {"SK", "LG", "한화", "두산", "HD현대", "포스코", "POSCO", "메리츠", "비자", "Visa", "Coke"}
SHORT_NAME, SHORTEST_TICKER, MOST_IN_A_LIST = 3, 4, 3

_LIST_BEFORE, _LIST_AFTER = re.compile(r"(?:[\w&]+·)*$"), re.compile(r"(?:·[\w&]+)*")
_SUBJECT_MARK = re.compile(r"[가-힣A-Za-z)],\s?(?!\d{3})")
_TOPIC_PARTICLE = re.compile(r"(?:은|는|이|가|도|마저|의)(?!\w)")
_OBJECT_ENDING = re.compile(r"(?:[와과에을를로]|보다|에서|처럼|까지|發|향)$")
# After the name, these make it the object of someone else's deed, or name a relative of it.
_NOT_THE_SUBJECT = re.compile(
    r"\s['\"]?(?:제치|제친|제쳤|꺾|넘[어은는본]|잡[아은는을고]|따라|앞[지선서세]|맞[서선손]|손\s?잡|이[어긴겨]|뚫[은고었]|"
    r"대항|겨냥|정조준|추격|견제|의존|독주|천하|공세|출신|떠[난나]|만[난나]|등에|업[은고]|탄\s|올라탄|없이|대신|아닌|말고|"
    r"다음|비켜|게\s섰|납품|공급망|공급사|협력사|협력업체|파트너|고객사|관련주|수혜|효과|훈풍|밸류체인|보유|등[\s,]|"
    r"[\d,]+만?\s?주(?:[도를만]|\s)|(?:불법\s|무차입\s)공매도|"
    r"그룹|계열|자회사|증권|[가-힣]*[와과]\s(?:협|경쟁|계약))"
)
# Before the name, a word that describes it: "반등한 기아", "'최대 실적' 기아", "美 애플".
_DESCRIBES = re.compile(r"(?:[는은던한된난간른린선진운온든낸친긴쓴탄인룬][\"']?|['\"]|[美韓]|에도?)\s?$")
# The subject is held back, to make the reader click.
_TEASER = re.compile(r"(?:^|[\s'…])이\s?(?:기업|회사|종목|업계|주식)|정체")
_OFFICER = re.compile(r"\s(?:회장|부회장|사장|대표|의장|CEO|CFO)")
_OWN_FIGURES = re.compile(
    r"실적|영업\s?이?익|순이?익|배당|자사주|\b(?:earnings|profit|dividend|buyback)\b", re.I
)
_SHARE_TALK = re.compile(r"주가|목표가|주주|시총|상한가|신고가|\b(?:Inc|Corp|shares|stock)\b")
# Opinion pages, and the sports teams that carry a company's name.
_NOT_BUSINESS = re.compile(
    r"[\[<][^\]>]*(?:사설|칼럼|기고|시론|만물상|오피니언)|LCK|프로\s?(?:야구|농구|배구)|개막전|e스포츠"
)
# What follows the name tells of someone else: the one it lifts, one it has picked, or an officer's opinion.
_OF_ANOTHER = re.compile(
    r"(?:\s\S+){1,3}\s(?:훈풍|수혜|효과)|[이가도]\s\S*[한낸은는던킨린]\s|\s(?:회장|부회장|사장|대표|의장|CEO)\s\""
)
# What follows the name leads up to another company: its supplier, or the shares that its move carried along.
_LEADS_TO_ANOTHER = re.compile(
    r"[^…,]*(?:납품|공급|협력)(?:하는|한|사|업체)?\s'[^']+'|"
    r"(?:\s\S+){1,2}에[…\s][^,]*(?:株|(?:관련|부품|수혜|테마|그룹|장비)주)"
)
_QUOTED = re.compile(r"\"[^\"]*\"|'[^']*'")
_ANY_TOPIC = re.compile("|".join(dict.fromkeys(TOPICS.values())), re.I)
_COMMENT = re.compile(
    r"[\"?]|목표|전망|의견|[상하]향|[혹호]평|추천|경고|\b(?:says|sees|warns|target)\b", re.I
)
_ENGLISH_LEAD = re.compile(r"(?:^|[:;.]\s)(?:(?:Why|How)\s)?(?:[A-Z][\w&.]*(?: \w+)?(?:,| and)\s){0,2}$")
_ENGLISH_RELATIVE = re.compile(
    r"-|(?:'s)?\s(?:group|rival|supplier|partner|unit|affiliate|veteran|alum)", re.I
)


def search_pattern(instrument: Instrument) -> str:
    """A loose pattern for the database to pick candidates by."""
    if instrument.symbol in TOPICS:
        return TOPICS[instrument.symbol]
    return "|".join(map(_spelling, _names(instrument)))


def is_about(title: str, instrument: Instrument) -> bool:
    return own_words(title, instrument) is not None


def own_words(title: str, instrument: Instrument) -> str | None:
    """The title from where the instrument is its subject, or None where it is not."""
    words = bare(title)
    if instrument.symbol in TOPICS:
        named = re.search(TOPICS[instrument.symbol], words, re.I)
        return _as_a_rate(words[named.start() :]) if named and _topic_leads(words, named) else None
    company = common_share(instrument)
    if _comments_on_others(company) and (_COMMENT.search(words) or not _OWN_FIGURES.search(words)):
        return None
    if _NOT_BUSINESS.search(title):
        return None
    of_its_shares = _OWN_FIGURES.search(words) or _SHARE_TALK.search(words)
    is_korean = bool(re.search("[가-힣]", words))
    for named in _name_pattern(_names(instrument)).finditer(words):
        if not of_its_shares and (
            _names_a_relative(named[0], company) or _OF_ANOTHER.match(words, named.end())
        ):
            continue
        leads = _leads_in_korean if is_korean else _leads_in_english
        if not _starts_another_name(words, named, company) and leads(words, named, company):
            return words[named.start() :]
    return None


def _names(instrument: Instrument) -> tuple[str, ...]:
    company = common_share(instrument)
    names = [company.name, LEGAL_FORM.sub("", company.name_en), *company.nicknames]
    names += [instrument.name, *PRESS_NAMES.get(company.symbol, ())]
    if company.exchange == "US" and len(company.code) >= SHORTEST_TICKER and company.rank is None:
        names.append(company.code)
    return tuple(sorted({name for name in names if name}, key=lambda name: (-len(name), name)))


def _spelling(name: str) -> str:
    return r"\s?".join(map(re.escape, name.split()))


@lru_cache(maxsize=1024)
def _name_pattern(names: tuple[str, ...]) -> re.Pattern[str]:
    spellings = (_spelling(name) if len(name) <= SHORT_NAME else f"(?i:{_spelling(name)})" for name in names)
    return re.compile(rf"(?<![\w&-])(?:{'|'.join(spellings)})(?![A-Za-z0-9&])")


def _comments_on_others(company: Instrument) -> bool:
    return company.industry == "brokers" or (company.industry == "banks" and company.exchange == "US")


def _names_a_relative(name: str, company: Instrument) -> bool:
    """A group's name may mean any of its companies, and a holding company's bank is only one of them."""
    is_its_bank = name.endswith(("은행", "Bank")) and not company.name.endswith(("은행", "뱅크"))
    is_a_group = company.exchange == "KRX" and (name in AMBIGUOUS or company.name in AMBIGUOUS)
    return is_its_bank or is_a_group


def _starts_another_name(words: str, named: re.Match[str], company: Instrument) -> bool:
    """As "Kakao" starts "Kakao Pay"."""
    following = re.match(r"\s[\w&]+", words[named.end() :])
    longer = following and instruments.aliases().get(normalise(named[0] + following[0]))
    return bool(longer and longer != company.symbol)


def _leads_in_korean(words: str, named: re.Match[str], company: Instrument) -> bool:
    before, after = words[: named.start()], words[named.end() :]
    listed_before, listed_after = _matched(_LIST_BEFORE.search(before)), _matched(_LIST_AFTER.match(after))
    if (listed_before + listed_after).count("·") >= MOST_IN_A_LIST or _OBJECT_ENDING.search(listed_after):
        return False
    before, after = before.removesuffix(listed_before), after.removeprefix(listed_after)
    clause = before.rpartition("…")[2]
    if _SUBJECT_MARK.search(_QUOTED.sub("", clause)) or _LEADS_TO_ANOTHER.match(after):
        return False
    # The story is of whoever was marked first, unless that is the market as a whole.
    if _SUBJECT_MARK.search(_QUOTED.sub("", before)) and not _ANY_TOPIC.match(before):
        return False
    if after.startswith(","):
        return True
    if _is_ambiguous(named[0], company):
        return not clause and bool(re.match(r"\s(?:주가|목표)", after))
    particle = _TOPIC_PARTICLE.match(after)
    if (after[:1] not in ("", " ", "…") and not particle) or _NOT_THE_SUBJECT.match(after):
        return False
    # Someone else is the marked subject, or is quoting the name as a label.
    if _SUBJECT_MARK.search(before + after) or _TEASER.search(words) or (clause.count("'") % 2 and after):
        return False
    opens_the_clause = clause.strip() in ("", '"')
    if clause.count('"') % 2 and not (not particle and not before.strip('" ')):
        return False
    return opens_the_clause or bool(_DESCRIBES.search(clause) or _OFFICER.match(after))


def _leads_in_english(words: str, named: re.Match[str], company: Instrument) -> bool:
    before, after = words[: named.start()], words[named.end() :]
    if _is_ambiguous(named[0], company) and not re.match(r"\s(?:Inc|Corp|shares|stock)", after):
        return False
    return bool(_ENGLISH_LEAD.search(before)) and named[0][0].isupper() and not _ENGLISH_RELATIVE.match(after)


def _topic_leads(words: str, named: re.Match[str]) -> bool:
    """A company that lists on an exchange, or suffers from a rate, is the subject in its place."""
    clause = words[: named.start()].rpartition("…")[2]
    follows = re.match(
        r"\s?(?:상장|입성|이전|행|기업|보다|['·]|시장\s?상장|[가-힣]*에\s)", words[named.end() :]
    )
    return not (_SUBJECT_MARK.search(clause) or follows)


def _as_a_rate(words: str) -> str:
    """A weaker won is a higher exchange rate."""
    words = re.sub(r"^원화\s?(?:약세|(?:값|가치)\s?(?:하락|급락|폭락))", "환율 상승", words)
    return re.sub(r"^원화\s?(?:강세|(?:값|가치)\s?(?:상승|급등|반등))", "환율 하락", words)


def _is_ambiguous(name: str, company: Instrument) -> bool:
    return name in AMBIGUOUS or (company.rank is None and len(name) <= SHORT_NAME)


def _matched(match: re.Match[str] | None) -> str:
    return match[0] if match else ""
