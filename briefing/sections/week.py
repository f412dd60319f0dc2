"""The week in review: the markets' week, and then what made the investor's."""

from collections.abc import Sequence

from briefing.days import ShowDay
from briefing.evidence import hours
from briefing.evidence.accounts import Outcome
from briefing.evidence.market import Stocks, over_the_week
from briefing.evidence.moves import GOLD, INDICES, KOSDAQ, KOSPI, OIL, WON, name_of
from briefing.evidence.news import Newsdesk
from briefing.evidence.sources import Source
from briefing.prose import spoken
from briefing.prose.draft import Draft, Line, capitalised
from briefing.prose.voice import Voice
from briefing.sections import accounts, opening, seoul
from llm.facts import Fact
from market import instruments

MAIN, OTHERS, PRICES = (KOSPI, INDICES[0]), (KOSDAQ, *INDICES[1:]), (WON, GOLD, OIL)
NAMED = 2


def draft_opening(day: ShowDay) -> opening.Opening:
    script, voice, week = Draft("opening"), Voice(day), day.period
    found = over_the_week(day, [*MAIN, *OTHERS, *PRICES])

    def told(symbols: Sequence[str], lead_in: str = "") -> list[Line]:
        return voice.roll_call([found[symbol] for symbol in symbols if symbol in found], lead_in=lead_in)

    [nutshell] = told(MAIN, "opening.nutshell") or [voice.notice("opening.unknown")]
    script.know(
        hours.source("US", day.session),
        Source("week#days", "", (Fact("days", f"{week.start} | {week.end}"),)),
    )
    script.host(
        voice.line("opening.greeting", first=spoken.full_day(week.start), last=spoken.day(week.end)),
        opening.simulated(voice),
        nutshell,
        voice.line("opening.ask_indices"),
    )
    script.analyst(*told(OTHERS), *told(PRICES), voice.missing(found, *MAIN, *OTHERS, *PRICES))
    if industries := seoul.industries(voice, Stocks(day, "KRX")):
        script.host(voice.line("opening.ask_sectors"))
        script.analyst(*industries)
    seoul.add_flows(script, voice, day)
    recap = {"text": nutshell.text, "sources": [source.citation for source in nutshell.sources]}
    return opening.Opening(script, capitalised(nutshell.text), [], [recap])


def add_causes(script: Draft, voice: Voice, mine: Outcome) -> None:
    """The holdings that made the week, and the story of the one that counted most."""
    if not mine.parts:
        return
    script.host(voice.line("causes.ask"))
    script.analyst(*accounts.largest(voice, mine, mine.parts, NAMED), accounts.exchange_rate(voice, mine))
    lead, week = max(mine.parts, key=lambda part: abs(part.gain)), mine.day.period
    if change := over_the_week(mine.day, [lead.instrument.symbol]).get(lead.instrument.symbol):
        story = Newsdesk(mine.day).on_days(lead.instrument, week.start, week.end, change.percent)
        script.host(voice.line("causes.ask_why", change.source, name=lead.name))
        script.analyst(
            *voice.roll_call([change], lead_in="causes.over_the_week"),
            voice.report(story) if story else voice.line("news.none"),
        )


def add_named(script: Draft, voice: Voice, day: ShowDay, symbols: Sequence[str]) -> None:
    found = over_the_week(day, symbols)
    absent = [name_of(each) for symbol, each in instruments.get_many(symbols).items() if symbol not in found]
    script.mention(*absent)
    script.host(voice.line("stock.ask_named"))
    script.analyst(
        *voice.roll_call(list(found.values()), lead_in="causes.over_the_week"),
        voice.notice("missing.price", names=voice.series(absent)) if absent else None,
    )
