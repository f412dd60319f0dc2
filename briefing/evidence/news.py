"""Picks the story to read out for a move. `market.news` decides what bears on it."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, replace
from datetime import date, datetime, timedelta
from functools import cached_property

from briefing.days import KNOWLEDGE_AFTER_CLOSE, ShowDay
from briefing.evidence.moves import INDICES, Move, market_of
from briefing.evidence.sources import Source
from briefing.prose.phrasebook import language
from llm.direction import HANGUL
from llm.facts import Fact
from market import news, sessions
from market.models import Headline, Instrument
from market.news import titles

SPEAKABLE_LENGTH = range(12, 121)
# A story of results with this weight was carried by many outlets.
WIDELY_REPORTED = 9
# Results are written about for this long after they come out.
RESULTS_ECHO = timedelta(days=4)
# Stories of the earnings kind also hold brokers' forecasts and rankings by sales, which are not results.
_PROFIT = re.compile(r"실적|영업\s?(?:이?익|손실)|순(?:이?익|손실)|어닝|earnings|profit|results", re.I)
_FORESEEN = re.compile(
    r"전망(?!치)|추정|기대|목표\s?주?가|가능성|앞두고|임박|관건|까\W*$|"
    r"\b(?:ahead of|expected|forecast|may|could)\b",
    re.I,
)
# Published results name their period and give a figure.
_PERIOD = re.compile(r"분기|작년|지난해|연간|\bQ[1-4]\b|quarter", re.I)
_RESULT_FIGURE = re.compile(
    r"(?:매출|영업\s?(?:이?익|손실)|순(?:이?익|손실)|revenue|profit|income)"
    r"(?:(?!에\s)\D){0,12}[\d.,]+\s?(?:%|조|억|[bm]illion)",
    re.I,
)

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
# What a headline can be said to mention where it is not read out. Each has a phrase under `topics`.
TOPICS = {
    "tariffs": r"관세|tariff",
    "fed": r"연준|파월|FOMC|\bfed\b",
    "results": r"실적|영업\s?이?익|매출|어닝|earnings|revenue",
    "growth": r"성장세?\s?둔화",
    "outlook": r"가이던스|(매출|실적)\s?전망|guidance",
    "buyback": r"자사주|buyback",
    "order": r"수주|공급\s?계약",
    "target": r"목표\s?주?가|price target",
    "robots": r"로봇|휴머노이드|robot",
    "chips": r"반도체|HBM",
    "nuclear": r"원전",
    "ai": r"(?<![a-z])AI(?![a-z])|인공지능",
    "batteries": r"배터리|[2이]차\s?전지|전고체",
    "dividend": r"배당|dividend",
    "deal": r"인수(?!위)|합병|M&A",
    "geopolitics": r"지정학|geopolit",
    "foreigners": r"외국인|외인",
}
_SHORTHAND = str.maketrans(
    {"美": "미국 ", "中": "중국 ", "韓": "한국 ", "日": "일본 ", "發": "발", "↑": " 상승", "↓": " 하락"}
    | {"株": "주", '"': ""}
)


@dataclass(frozen=True)
class Story:
    headline: Headline
    # It tells of the move itself, and not only of the same subject.
    explains: bool
    # When it came out: "before", "during" or "after" the session. Only the last knows the close.
    timing: str = "after"
    # Good news on a fall, or bad news on a rise.
    is_contrary: bool = False
    is_of_results: bool = False

    @property
    def is_korean(self) -> bool:
        return bool(HANGUL.search(self.headline.title))

    @property
    def publisher(self) -> str:
        """The outlet's name, unless it is a web address, or in letters that the voice cannot read."""
        name = self.headline.publisher
        if HANGUL.search(name) and language() != "ko":
            return ""
        return "" if re.search(r"\.[a-z]{2,}", name) or len(name) > 30 else name

    @property
    def tells_something(self) -> bool:
        """An English voice can only say what a Korean headline mentions, which may be nothing it knows."""
        return language() == "ko" or not self.is_korean or bool(self.topics)

    @property
    def topics(self) -> list[str]:
        words = titles.bare(self.headline.title)
        return [topic for topic, pattern in TOPICS.items() if re.search(pattern, words, re.I)][:2]

    @cached_property
    def source(self) -> Source:
        headline, pk = self.headline, f"news#{self.headline.key[:12]}"
        url = headline.url if headline.url.startswith(("https://", "http://")) else ""
        label = f"{aloud(headline.title)} | {self.publisher}"
        fact = Fact(pk, label, as_of=headline.date.isoformat(), kind="headline")
        return Source(pk, headline.title, (fact,), headline.publisher or headline.source, url)


def aloud(title: str) -> str:
    """A headline without the tags, outlet and typography that cannot be spoken."""
    words = re.sub(r"(?<![A-Za-z])'|'(?![A-Za-z])", "", titles.bare(title).translate(_SHORTHAND))
    return re.sub(r"\s+(?=,)", "", " ".join(words.replace("…", ", ").split())).strip(" ,.")


class Newsdesk:
    """The stories that a show may know."""

    def __init__(self, day: ShowDay) -> None:
        self._day = day
        self._told: dict[str, Story | None] = {}

    @property
    def is_empty(self) -> bool:
        return not self._day.view.headlines(since=self._day.previous_close, limit=1)

    def on_move(self, move: Move) -> Story | None:
        if move.symbol not in self._told:
            self._told[move.symbol] = self.on_days(move.instrument, move.day, move.day, move.percent)
        return self._told[move.symbol]

    def on_days(self, instrument: Instrument, first: date, last: date, percent: float) -> Story | None:
        move = news.Move.of(first, last, percent / 100)
        found = news.explaining(self._day.view, {instrument.symbol: move})[instrument.symbol]
        session = sessions.on(market_of(instrument), last) if first == last else None
        stories = [_as_told(each, move.sign, session) for each in _speakable(found) if _is_news(each)]
        if instrument.type == Instrument.Type.INDEX:
            return self._on_the_market(instrument.symbol, move.sign, stories)
        return next(filter(_can_be_told, stories), None)

    def on_results(self, move: Move) -> Story | None:
        """Results that are new since the close before, whichever way the price then went."""
        found = self._results(move.symbol, move.day)
        if not found or self._results(move.symbol, move.bars.day(-2)):
            return None
        return _as_told(found[0], move.sign, sessions.on(move.market, move.day))

    def on_published_results(self, instrument: Instrument) -> Story | None:
        """Results that came out since this market's last show, even after the close."""
        day, symbol = self._day, instrument.symbol
        since = day.previous_close + KNOWLEDGE_AFTER_CLOSE
        found = self._with_figures(symbol, since, day.as_of)
        dates = day.view.earnings_dates([symbol], day.previous_close.date(), day.date)
        is_confirmed = any(not each.estimated for each in dates) or sum(each.copies for each in found) > 1
        if not (found and is_confirmed) or self._with_figures(symbol, since - RESULTS_ECHO, since):
            return None
        told = (_as_told(each, 0, day.session) for each in _speakable(found))
        return next((replace(story, explains=True) for story in told if story.tells_something), None)

    def _with_figures(self, symbol: str, since: datetime, until: datetime) -> list[news.Story]:
        return [
            story
            for story in news.about(self._day.view, [symbol], since, until, only=_gives_results)[symbol]
            if story.kind == "earnings"
        ]

    def _results(self, symbol: str, day: date) -> list[news.Story]:
        found = news.explaining(self._day.view, {symbol: news.Move(day, day, 0)})[symbol]
        return list(filter(_is_of_results, _speakable(found)))

    def on_release(self, family: str) -> Story | None:
        """Only a report of the market's close that names the release ties the two together."""
        named = (
            each
            for each in self._after_the_close(INDICES[0])
            if family in RELEASES and re.search(RELEASES[family], each.title, re.I)
        )
        return next((Story(each.headline, True) for each in named), None)

    def _on_the_market(self, symbol: str, sign: int, stories: list[Story]) -> Story | None:
        """An index is in the news all day, so a report of its close comes first."""
        told = [story for story in stories if story.explains and story.timing != "before"]
        wraps = [
            Story(each.headline, True)
            for each in self._after_the_close(symbol)
            if each.is_of_the_close and news.price_direction(each.title) * sign >= 0
        ]
        return next(iter([*(story for story in told if story.timing == "after"), *wraps, *told]), None)

    def _after_the_close(self, symbol: str) -> list[news.Story]:
        return _speakable(news.about(self._day.view, [symbol], self._day.session.closes).get(symbol, []))


def _speakable(stories: Iterable[news.Story]) -> list[news.Story]:
    return [
        story
        for story in stories
        if len(aloud(story.title)) in SPEAKABLE_LENGTH
        and not (story.is_of_the_open or titles.is_cut_short(story.title))
        and not re.search(r"[<>{}]|https?:|www\.", titles.bare(story.title))
    ]


def _is_news(story: news.Story) -> bool:
    """A broker's view that takes no clear side may be for the move or against it."""
    is_unclear_view = story.kind == "rating" and not story.tone
    return story.explains or not (is_unclear_view or story.kind in ("price", "publicity"))


def _can_be_told(story: Story) -> bool:
    """Side news would tell the listener nothing in the other language, or if it points the other way."""
    if story.is_contrary and not (story.explains or story.is_of_results):
        return False
    return (
        story.explains or story.is_korean == (language() == "ko") or (story.is_korean and story.is_of_results)
    )


def _as_told(story: news.Story, sign: int, session: sessions.Session | None) -> Story:
    at, timing = story.headline.known_at, "after"
    if session and at < session.closes:
        timing = "before" if at < session.opens else "during"
    return Story(story.headline, story.explains, timing, story.tone * sign < 0, _is_of_results(story))


def _gives_results(title: str) -> bool:
    words = titles.bare(title)
    return bool(_PERIOD.search(words) and _RESULT_FIGURE.search(words)) and not _FORESEEN.search(words)


def _is_of_results(story: news.Story) -> bool:
    words = titles.bare(story.headline.title)
    is_wide = story.kind == "earnings" and story.weight >= WIDELY_REPORTED
    return is_wide and bool(_PROFIT.search(words)) and not _FORESEEN.search(words)
