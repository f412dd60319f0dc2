"""Finds the headline that bears on a move. The show gives no cause but one that a headline gives."""

import re
from dataclasses import dataclass
from functools import cached_property

from briefing.days import ShowDay
from briefing.evidence.moves import Move
from briefing.evidence.sources import Source
from briefing.prose.phrasebook import language
from llm.direction import HANGUL, signs_in
from llm.facts import Fact
from market.models import Headline

MOST_HEADLINES = 5000
SPEAKABLE_LENGTH = range(12, 121)

WALL_STREET = (
    r"뉴욕\s?증시|뉴욕\s?마감|(美|미국)\s?증시|나스닥|다우|월가|S&P|wall st|nasdaq|\bdow\b|\bstocks\b"
)
# What a headline calls each thing that is no company.
SUBJECTS = {
    "^GSPC": WALL_STREET,
    "CL=F": r"국제\s?유가|(?<![가-힣])유가(?!족|증권)|\bWTI\b|\boil\b|\bcrude\b",
    "GC=F": r"(?<![가-힣‘'])금값(?![’']|\s?된)|금\s?(선물|가격)|금·은|\bgold\b",
    "XLK": r"기술주|반도체\s?(관련)?주|\btech\b|chip stocks|chipmakers",
    "XLC": r"(통신|미디어)주|(media|communications?) (stocks|shares)",
    "XLY": r"(소비재|소매|유통)주|retailers|consumer (stocks|shares)",
    "XLP": r"필수\s?소비재|staples",
    "XLE": r"에너지(주|·)|(정유|석유)주|(energy|oil) (stocks|shares)",
    "XLF": r"(금융|은행|카드)주|bank (stocks|shares)|financials",
    "XLV": r"헬스케어|(제약|보험)주|health(care| care| insurers)|drugmakers",
    "XLI": r"산업주|방산(주|\s강세)|industrials|defense stocks",
    "XLB": r"소재주|miners|materials stocks",
    "XLRE": r"부동산주|리츠|\breits?\b|real estate stocks",
    "XLU": r"유틸리티|utilities",
}
# What a headline calls each family of releases.
RELEASES = {
    "cpi": r"소비자\s?물가|인플레|\bCPI\b|inflation",
    "pce": r"\bPCE\b",
    "ppi": r"(생산자|도매)\s?물가|\bPPI\b|(producer|wholesale) prices",
    "payrolls": r"고용|실업률|payrolls|jobs report|unemployment rate",
    "claims": r"실업\s?(수당|보험)|jobless claims",
    "gdp": r"GDP|성장률",
    "retail": r"소매\s?판매|retail sales",
    "fomc": r"FOMC|금리\s?(동결|인하|인상)|\bfed\b.*\brates?\b",
}

_UP = r"랠리|최고|돌파|훈풍|웃었|↑|record|highs?\b"
_DOWN = r"쇼크|흔들|부진|휘청|↓|sell-?off|slump"
_PRICE_TALK = re.compile(
    rf"급[등락]|폭[등락]|상승|하락|[강약]세|반등|혼조|마감|주가|시총|{_UP}|{_DOWN}|"
    r"\b(?:shares?|stocks?|closes?|rises?|falls?|gains?|slips?|drops?|climbs?|jumps?|surges?|tumbles?)\b",
    re.I,
)
_PLAIN_CAUSE = re.compile(r"[가-힣A-Z'’](?<!만)에[…,.\s]|여파|\b(?:on|after|amid)\b")
_GIVES_A_CAUSE = re.compile(rf"{_PLAIN_CAUSE.pattern}|우려|기대|\bas\b")
# Written before the close, so they may tell of a move that did not last.
_UNFINISHED = re.compile(r"출발|개장|장\s?초반|futures (?:rise|fall)|premarket|\bopens?\b", re.I)
_ABOUT_SEOUL = re.compile(r"코스피|코스닥|국내|韓|kospi|asian?\b", re.I)
_PACKAGING = re.compile(
    r"\[[^\]]*(\]|$)|\((종합|상보)[^)]*\)|\s[-|]\s[^-|]{2,20}$|"
    r"^(Stock market today:|Exclusive-|Analysis-)"
)
_CUT_SHORT = re.compile(r"(\.\.\.|…)$")
_SHORTHAND = str.maketrans(
    {"美": "미국 ", "中": "중국 ", "韓": "한국 ", "日": "일본 ", "發": "발", "↑": " 상승", "↓": " 하락"}
    | dict.fromkeys('“”"‘', "")
)


@dataclass(frozen=True)
class Story:
    headline: Headline
    # It tells of the day's move itself, and not only of the same subject.
    explains: bool

    @property
    def is_korean(self) -> bool:
        return bool(HANGUL.search(self.headline.title))

    @property
    def publisher(self) -> str:
        """The outlet's name, unless all that is known is its web address."""
        name = self.headline.publisher
        return "" if re.search(r"\.[a-z]{2,}", name) or len(name) > 30 else name

    @cached_property
    def source(self) -> Source:
        headline, pk = self.headline, f"news#{self.headline.key[:12]}"
        url = headline.url if headline.url.startswith(("https://", "http://")) else ""
        label = f"{aloud(headline.title)} | {self.publisher}"
        fact = Fact(pk, label, as_of=headline.date.isoformat(), kind="headline")
        return Source(pk, headline.title, (fact,), headline.publisher or headline.source, url)


def aloud(title: str) -> str:
    """A headline without the tags, outlet and typography that cannot be spoken."""
    title = re.sub(
        _PACKAGING,
        "",
        title,
    )
    title = re.sub(r"(?<![A-Za-z])['’]|['’](?![A-Za-z])", "", title.translate(_SHORTHAND))
    title = re.sub(r"\s*(…|\.{2,}|·{2,}|⋯)\s*", ", ", title)
    return re.sub(r"\s+(?=,)", "", " ".join(title.split())).strip(" ,.")


class Newsdesk:
    """The headlines between the previous close and the end of the show's knowledge."""

    def __init__(self, day: ShowDay) -> None:
        self._day = day
        self._headlines = day.view.headlines(since=day.previous_close, limit=MOST_HEADLINES)

    @property
    def is_empty(self) -> bool:
        return not self._headlines

    def on_move(self, move: Move) -> Story | None:
        about = [headline for headline in self._headlines if _names(headline, move)]
        told = [Story(each, True) for each in about if self._tells_of(each, move)]
        if told or move.symbol in SUBJECTS:
            return self._best(told)
        related = (Story(each, False) for each in about if _is_company_news(each, move))
        return self._best([story for story in related if story.is_korean == (language() == "ko")])

    def on_release(self, family: str) -> Story | None:
        """Only a headline that ties the release to the market explains the market's moves."""
        if family not in RELEASES:
            return None
        about = [each for each in self._headlines if _has(RELEASES[family], each) and _has(WALL_STREET, each)]
        return self._best([Story(each, True) for each in about if self._is_of_the_session(each)])

    def _is_of_the_session(self, headline: Headline) -> bool:
        """Seoul's morning papers tell of the session before, so the time of a headline matters."""
        if _UNFINISHED.search(headline.title) or _ABOUT_SEOUL.search(headline.title):
            return False
        if headline.published_at is None:
            return headline.date == self._day.date
        return headline.published_at >= self._day.session.opens

    def _tells_of(self, headline: Headline, move: Move) -> bool:
        if not (self._is_of_the_session(headline) and _PRICE_TALK.search(headline.title)):
            return False
        if move.symbol == "^GSPC":
            after_the_close = headline.known_at >= self._day.session.closes
            return after_the_close and _ways(headline.title) != {-move.sign} and _has_a_cause(headline)
        is_about_new_york = not move.symbol.startswith("XL") or _has(WALL_STREET, headline)
        return is_about_new_york and _way_of(move, headline) == move.sign and _has_a_cause(headline)

    def _best(self, stories: list[Story]) -> Story | None:
        whole = [story for story in stories if _is_speakable(story.headline.title)]
        return max(
            whole,
            key=lambda story: (
                story.is_korean == (language() == "ko"),
                len(story.headline.symbols) <= 1,
                bool(_PLAIN_CAUSE.search(story.headline.title)),
                story.headline.known_at,
                bool(story.headline.url),
            ),
            default=None,
        )


def _has(pattern: str, headline: Headline) -> bool:
    return bool(re.search(pattern, headline.title, re.I))


def _names(headline: Headline, move: Move) -> bool:
    return (
        _has(SUBJECTS[move.symbol], headline) if move.symbol in SUBJECTS else move.symbol in headline.symbols
    )


def _ways(text: str) -> set[int]:
    return signs_in(text) | {sign for sign, words in ((1, _UP), (-1, _DOWN)) if re.search(words, text, re.I)}


def _way_of(move: Move, headline: Headline) -> int | None:
    """Which way the headline says that it went: by the first word of direction after its name."""
    name = re.search(
        SUBJECTS.get(move.symbol) or f"{_company(move)}[은는이가도만]?(?![가-힣發])", headline.title, re.I
    )
    words = re.split(r"[\s…]+", headline.title[name.start() :]) if name else []
    return next((ways.pop() for word in words if len(ways := _ways(word)) == 1), None)


def _company(move: Move) -> str:
    names = {move.name, move.instrument.name, move.instrument.name_en, *move.instrument.nicknames} - {""}
    return f"(?:{'|'.join(map(re.escape, sorted(names)))})"


def _has_a_cause(headline: Headline) -> bool:
    return bool(_GIVES_A_CAUSE.search(headline.title))


def _is_company_news(headline: Headline, move: Move) -> bool:
    """News of the company itself: it comes first in the title, and no other day's price is the story."""
    leads = re.match(rf"{_company(move)}(?:,|\s[a-z])", aloud(headline.title), re.I)
    return bool(leads) and not _PRICE_TALK.search(headline.title)


def _is_speakable(title: str) -> bool:
    without_tags = re.sub(r"\[[^\]]*(\]|$)", "", title).strip()
    has_markup = re.search(r"[<>{}]|https?:|www\.", title)
    return len(aloud(title)) in SPEAKABLE_LENGTH and not _CUT_SHORT.search(without_tags) and not has_markup
