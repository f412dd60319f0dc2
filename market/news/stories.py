"""Headlines as stories: copies grouped, and the weightiest first. Each function asks the database once."""

import math
import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import date, datetime, timedelta
from functools import cached_property
from typing import NamedTuple

from foundation.words import in_korean
from market import instruments, releases, sessions
from market.models import Headline, Instrument
from market.news import subjects, titles, tones
from market.store import MarketView

MOST_HEADLINES = 3000
# Two titles are one story when they share this much of the shorter one's pairs of letters.
ALIKE, COPIES_WITHIN = 0.5, timedelta(hours=48)
# Reports of one day's results are one story, however each is worded.
RESULTS_WITHIN = timedelta(hours=12)
# Reports of a session's move keep coming for some hours after its close.
WRAPS_WITHIN = timedelta(hours=10)
# A smaller change than this has no direction for a headline to explain.
FLAT = 0.002
# A reported change is of another hour or day if it is off by this factor, and by more than this much.
OFF_BY_FACTOR, OFF_BY = 2, 0.015
GRAVE, TELLS_OF_THE_MOVE, POINTS_THE_OTHER_WAY, HARD_TO_QUOTE = 2.0, 3.0, 0.3, 0.6

_AFTER_HOURS = re.compile(r"시간\s?외|애프터|after[- ]hours|extended trading", re.I)
_OF_THE_DAY_BEFORE = re.compile(
    r"(?:전날|전일|어제)(?!\s?(?:보다|대비|比|이어|에\s이어))|\byesterday\b", re.I
)
_OF_A_CLOSE = re.compile(r"마감|\bclose[sd]?\b|\bends?\b", re.I)
# Written before the close, so the move may not have lasted.
_UNFINISHED = re.compile(r"출발|개장|프리\s?마켓|장\s?초반|\b(?:premarket|opens?|morning)\b", re.I)
_GIVES_A_CAUSE = re.compile(r"[가-힣A-Z'](?<!만)에[…,\s]|여파|우려|기대|發|\b(?:on|after|amid|as)\b")


class Move(NamedTuple):
    """Trading days, and which way the price went over them: 1, -1 or 0."""

    first_day: date
    last_day: date
    sign: int
    rate: float | None = None

    @classmethod
    def of(cls, first_day: date, last_day: date, rate: float) -> "Move":
        return cls(first_day, last_day, (rate >= FLAT) - (rate <= -FLAT), rate)


@dataclass(frozen=True)
class Report:
    headline: Headline
    # The title from where its subject is named.
    words: str
    symbol: str = ""
    # It reports the move that was asked about, and not only news of the same days.
    explains: bool = False

    @cached_property
    def tone(self) -> int:
        return 0 if self.symbol in subjects.RATES else tones.tone(self.words)

    @cached_property
    def kind(self) -> str:
        if self.symbol in subjects.TOPICS:
            return "price" if tones.price_direction(self.words) else "other"
        return titles.kind_of(self.headline.title)

    @cached_property
    def pairs(self) -> frozenset[str]:
        letters = re.sub(r"\W", "", titles.bare(self.headline.title).casefold())
        return frozenset(letters[at : at + 2] for at in range(len(letters) - 1))


@dataclass(frozen=True)
class Story:
    # The copy to quote.
    headline: Headline
    copies: int
    kind: str
    tone: int
    weight: float
    explains: bool = False

    @property
    def title(self) -> str:
        return titles.tidy(self.headline.title)

    @property
    def is_of_the_open(self) -> bool:
        return bool(_UNFINISHED.search(self.title))

    @property
    def is_of_the_close(self) -> bool:
        return bool(_OF_A_CLOSE.search(self.title))


def about(
    view: MarketView,
    symbols: Iterable[str],
    since: datetime,
    until: datetime | None = None,
    words: Sequence[str] = (),
    only: Callable[[str], bool] = bool,
) -> dict[str, list[Story]]:
    """The stories whose subject is each instrument, of titles that hold all the `words` and pass `only`."""
    listed = instruments.get_many(symbols)
    found = _reports(view, list(listed.values()), since, until or view.at)
    return {
        symbol: _stories([each for each in _holding(words, found[symbol]) if only(each.headline.title)])
        for symbol in listed
    }


def explaining(view: MarketView, moves: Mapping[str, Move]) -> dict[str, list[Story]]:
    """The stories that can bear on each move: those from the close before it to its last close.

    So an evening's earnings report belongs to the next day. Stories that tell of the move itself come first.
    """
    listed = instruments.get_many(moves)
    spans = {symbol: _span(instrument, moves[symbol]) for symbol, instrument in listed.items()}
    if not spans:
        return {}
    since, until = min(span[0] for span in spans.values()), max(span[2] for span in spans.values())
    found = _reports(view, list(listed.values()), since, until + WRAPS_WITHIN)
    return {
        symbol: _stories(_bearing_on(found[symbol], moves[symbol], *span), moves[symbol].sign)
        for symbol, span in spans.items()
    }


def matching(
    view: MarketView, words: Sequence[str], since: datetime, until: datetime | None = None
) -> list[Story]:
    """The stories whose titles hold all the words, whatever their subject. They have no tone."""
    pattern = re.escape(max(words, key=len))
    headlines = _readable(view.headlines_matching(pattern, since, until or view.at, MOST_HEADLINES))
    return _stories(_holding(words, [Report(headline, "") for headline in headlines]))


def _holding(words: Sequence[str], reports: list[Report]) -> list[Report]:
    return [
        each for each in reports if all(word.casefold() in each.headline.title.casefold() for word in words)
    ]


def _readable(headlines: Iterable[Headline]) -> list[Headline]:
    return [headline for headline in headlines if not titles.addresses_a_model(headline.title)]


def _reports(
    view: MarketView, listed: list[Instrument], since: datetime, until: datetime
) -> dict[str, list[Report]]:
    patterns = {each.symbol: subjects.search_pattern(each) for each in listed}
    either = "|".join(patterns.values())
    headlines = _readable(view.headlines_matching(either, since, until, MOST_HEADLINES)) if either else []
    found = {}
    for instrument in listed:
        names_it = re.compile(patterns[instrument.symbol], re.I).search
        read = (
            (each, subjects.own_words(each.title, instrument)) for each in headlines if names_it(each.title)
        )
        found[instrument.symbol] = [
            Report(headline, words, instrument.symbol) for headline, words in read if words is not None
        ]
    return found


def _span(instrument: Instrument, move: Move) -> tuple[datetime, datetime, datetime]:
    """The close before the move, its first open and its last close."""
    exchange = instrument.exchange or ("KRX" if instrument.currency == "KRW" else "US")
    traded = sessions.between(exchange, move.first_day, move.last_day)
    opens = traded[0].opens if traded else releases.end_of(move.first_day - timedelta(days=1), exchange)
    closes = traded[-1].closes if traded else releases.end_of(move.last_day, exchange)
    return sessions.last_closed(exchange, opens).closes, opens, closes


def _bearing_on(
    reports: list[Report], move: Move, since: datetime, opens: datetime, closes: datetime
) -> list[Report]:
    kept, sign = [], move.sign
    for report in reports:
        at, way = report.headline.known_at, tones.price_direction(report.words)
        after_hours = bool(_AFTER_HOURS.search(report.words)) or report.kind == "earnings"
        if at < opens:
            # Before the open, a report of a price is of the session before, unless it follows results.
            bears = at >= since and (not way or (after_hours and not _OF_A_CLOSE.search(report.words)))
        else:
            bears = at <= closes or (at <= closes + WRAPS_WITHIN and way == sign != 0 and not after_hours)
        if bears and way * sign >= 0 and not (way and _is_of_another_move(report.words, move)):
            kept.append(replace(report, explains=way == sign != 0))
    return kept


def _is_of_another_move(words: str, move: Move) -> bool:
    """A report of the day before, or of a change that is far from the day's own."""
    if move.rate is None or move.first_day != move.last_day:
        return False
    pairs = [sorted((size, abs(move.rate))) for size in tones.price_changes(words)]
    is_off = [large > small * OFF_BY_FACTOR and large - small > OFF_BY for small, large in pairs]
    return all(is_off) if is_off else bool(_OF_THE_DAY_BEFORE.search(words))


def _stories(reports: list[Report], sign: int = 0) -> list[Story]:
    groups: list[list[Report]] = []
    for report in sorted(reports, key=lambda report: report.headline.known_at):
        at = report.headline.known_at
        recent = (group for group in reversed(groups) if at - group[0].headline.known_at <= COPIES_WITHIN)
        if same := next((group for group in recent if _same_story(group[0], report)), None):
            same.append(report)
        else:
            groups.append([report])
    stories = [_story(group, sign) for group in groups]
    return sorted(stories, key=lambda story: (story.explains, story.weight, story.headline.known_at))[::-1]


def _same_story(first: Report, later: Report) -> bool:
    shared = len(first.pairs & later.pairs) >= ALIKE * max(min(len(first.pairs), len(later.pairs)), 1)
    soon = later.headline.known_at - first.headline.known_at <= RESULTS_WITHIN
    same_results = soon and bool(first.words) and first.kind == later.kind == "earnings"
    as_grave = tones.is_grave(first.words) == tones.is_grave(later.words)
    return (shared or same_results) and first.tone * later.tone >= 0 and as_grave


def _story(copies: list[Report], sign: int) -> Story:
    lead = max(copies, key=_quotability)
    weight = titles.weight_of(lead.kind) * (1 + math.log2(len(copies)))
    weight *= GRAVE if tones.is_grave(lead.words) else 1
    weight *= TELLS_OF_THE_MOVE if lead.explains and _gives_a_cause(lead) else 1
    weight *= HARD_TO_QUOTE ** sum(
        [
            titles.is_cut_short(lead.headline.title),
            not _in_our_language(lead),
            bool(_UNFINISHED.search(lead.words)),
        ]
    )
    weight *= POINTS_THE_OTHER_WAY if lead.tone * sign < 0 else 1
    return Story(lead.headline, len(copies), lead.kind, lead.tone, round(weight, 2), lead.explains)


def _in_our_language(report: Report) -> bool:
    return (report.headline.lang == "ko") == in_korean()


def _gives_a_cause(report: Report) -> bool:
    return bool(_GIVES_A_CAUSE.search(titles.bare(report.headline.title)))


def _quotability(report: Report) -> tuple[bool, ...]:
    headline = report.headline
    return (
        report.explains,
        not titles.is_cut_short(headline.title),
        _in_our_language(report),
        report.explains and _gives_a_cause(report),
        report.tone != 0,
        report.words == titles.bare(headline.title),
    )
