"""Results that the listener's stocks have published, and earnings dates, theirs and the large companies'."""

from collections import defaultdict
from collections.abc import Iterable
from datetime import date, timedelta

from django.utils.translation import gettext as _

from briefing.days import ShowDay, stamp
from briefing.evidence.moves import BELLWETHERS, Move, market_of, name_of
from briefing.evidence.news import Newsdesk
from briefing.evidence.sources import Source
from briefing.prose import spoken
from briefing.prose.draft import Draft, Line
from briefing.prose.voice import Voice
from llm.facts import Fact
from market import instruments
from market.models import EarningsDate

AHEAD = timedelta(days=7)
MOST_DAYS, MOST_NAMES = 4, 4


def write(script: Draft, voice: Voice, day: ShowDay, own: Iterable[str]) -> None:
    groups: dict[tuple[date, bool], list[EarningsDate]] = defaultdict(list)
    for report in _coming(day, set(own)):
        groups[report.date, report.estimated].append(report)
    if groups:
        script.host(voice.line("earnings.ask"))
    for (when, estimated), reports in sorted(groups.items())[:MOST_DAYS]:
        names = [name_of(instruments.get(each.symbol)) for each in reports[:MOST_NAMES]]
        key = "earnings.expected" if estimated else "earnings.due"
        sources = map(_source, reports, names)
        script.analyst(voice.notice(key, *sources, day=spoken.day(when), names=voice.series(names)))


def write_published(script: Draft, voice: Voice, day: ShowDay, own: Iterable[str], told: set[str]) -> None:
    """`told` holds the sources already heard."""
    desk = Newsdesk(day)
    stocks = [each for each in instruments.get_many(own).values() if market_of(each) == day.market]
    found = [(each, desk.on_published_results(each)) for each in stocks]
    unheard = [(each, story) for each, story in found if story and story.source.pk not in told]
    if unheard:
        script.host(voice.line("earnings.ask_published"))
    for stock, story in unheard[:MOST_NAMES]:
        script.mention(name_of(stock))
        script.analyst(
            voice.line("earnings.published", story.source, name=name_of(stock)), voice.report(story)
        )


def just_reported(voice: Voice, day: ShowDay, move: Move) -> Line | None:
    """The calendar gives no hour, so a report of the day before may be that evening's."""
    reports = day.view.earnings_dates([move.symbol], move.bars.day(-2), move.day)
    if report := next((each for each in reports if not each.estimated), None):
        when = spoken.day(report.date, weekday=False)
        return voice.line("earnings.reported", _source(report, move.name), day=when)
    return None


def _coming(day: ShowDay, own: set[str]) -> list[EarningsDate]:
    """The listener's own first. Of the others, Seoul's show names New York's next session's only."""
    last = {"new_york": day.date, "seoul": day.next_session("US").day, "week": day.date + AHEAD}[day.show]
    reports = [
        each
        for each in day.view.earnings_dates([*own, *BELLWETHERS], day.date, day.date + AHEAD)
        if each.date >= day.next_session(market_of(instruments.get(each.symbol))).day
        and (each.symbol in own or each.date <= last)
    ]
    return sorted(reports, key=lambda each: each.symbol not in own)


def _source(report: EarningsDate, name: str) -> Source:
    pk = f"earnings#{report.symbol}@{stamp(report.date)}"
    fact = Fact(pk, name, as_of=report.date.isoformat(), about=(name,))
    return Source(pk, f"{_('Earnings dates')}: {name} ({stamp(report.date)})", (fact,), report.source)
