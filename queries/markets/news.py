"""Headlines and filings: of stocks, of mine, of a sector or a market, or on any words."""

from collections.abc import Mapping, Sequence
from datetime import datetime, time, timedelta
from typing import Annotated, Literal

from django.utils.translation import gettext as _
from pydantic import Field, StringConstraints

from foundation.words import SEOUL, say
from market import instruments
from market import news as stories
from market.models import Instrument
from market.news import Story
from market.store import MarketView
from queries import groups, periods
from queries.arguments import Market, Symbols
from queries.context import Context
from queries.markets import story_rows
from queries.markets.held import FollowedArguments
from queries.measures import rows as measured
from queries.periods import DAY, Period
from queries.registry import register
from queries.results import Items, Next, Result, Row

MARKET_SUBJECTS = {"KRX": ["^KS11", "^KQ11", "KRW=X"], "US": ["^GSPC"]}
# A story counts for half as much with each such span of age.
HALF_LIFE = timedelta(days=3)
MOST_OF_A_SECTOR, FILINGS_SHOWN = 12, 5

Words = Annotated[str, StringConstraints(strip_whitespace=True, min_length=2, max_length=60)]


class NewsArguments(FollowedArguments):
    symbols: Symbols = Field(
        [], description="Stocks, indices, the won or commodities. With nothing named: mine"
    )
    sector: Words | None = Field(None, description="A sector, industry or theme")
    market: Market | None = None
    about: Words | None = Field(None, description="Words that the title must hold")
    tone: Literal["good", "bad"] | None = None
    filings: bool = Field(False, description="Only filings")
    limit: int = Field(6, ge=1, le=50)


@register("news")
def news(arguments: NewsArguments, context: Context) -> Result:
    """Headlines about a stock (or mine, a sector, a market), the weightiest first, and its filings.

    Copies of a story count once. Without a period, the last week, or the last month if that is empty.
    """
    today = context.today
    scope, subjects = _subjects(arguments, context)
    view = context.fetch([each.symbol for each in subjects], ["headlines", "filings"])
    asked = arguments.asked_period(today)
    for period in (
        [asked.until(today)] if asked else [periods.named(length, today) for length in ("7d", "1m")]
    ):
        found = {} if arguments.filings else _stories(view, subjects, arguments, period)
        filings = _filings(view, subjects, period, arguments)
        if any(found.values()) or filings:
            break
    labels = {each.symbol: each.label for each in subjects}
    chosen = _weightiest(found, view.at if not asked else None, arguments.limit)
    rows = [
        story_rows.row(story, labels.get(symbol, "")) | {"symbol": symbol or None} for symbol, story in chosen
    ]
    every = [story for each in found.values() for story in each]
    tones = {"good": _("Good news"), "bad": _("Bad news")}
    asked_for = [scope, arguments.about, tones.get(arguments.tone or ""), _("Filings") * arguments.filings]
    silent = [each.label for each in subjects if not found.get(each.symbol)]
    tells_of_silence = rows and silent and not (arguments.sector or arguments.tone or arguments.about)
    return Result(
        title=_("News"),
        understood=" · ".join(filter(None, [*asked_for, period.label(today)])),
        sentence=_sentence(rows, filings, every, scope or arguments.about or "", arguments),
        rows=rows + filings,
        totals={
            "stories": len(every),
            **{name: sum(s.tone == sign for s in every) for name, sign in (("good", 1), ("bad", -1))},
        },
        columns=story_rows.columns(),
        blocks=[
            story_rows.block("", with_subject=len(subjects) > 1),
            Items(["about", "published"], _("Filings"), "filing"),
        ],
        gaps=[say("I have no news about {name}.", name=measured.names(silent))] if tells_of_silence else [],
        notes=[_("I see only headlines. Good and bad are by their wording, and most are neither.")]
        * bool(rows),
        sources=story_rows.sources(rows + filings),
        next=_next(arguments, [instruments.get(symbol) for symbol, _story in chosen if symbol] or subjects),
        arguments=period.arguments,
    )


def _subjects(arguments: NewsArguments, context: Context) -> tuple[str, list[Instrument]]:
    if arguments.symbols:
        named = list(instruments.get_many(arguments.symbols).values())
        return measured.names([each.label for each in named]), named
    if arguments.sector:
        group = groups.get(arguments.sector)
        stocks = (each for each in instruments.screenable() if each.type == Instrument.Type.STOCK)
        members = [each for each in stocks if group.holds(each) and arguments.market in (None, each.exchange)]
        return group.label, members[:MOST_OF_A_SECTOR]
    if arguments.about and not arguments.mine:
        return "", []
    held = arguments.held(context) if arguments.mine or (context.asker and not arguments.market) else []
    if held or arguments.mine:
        return arguments.whose, [each for each in held if arguments.market in (None, each.exchange)]
    markets = [arguments.market] if arguments.market else list(MARKET_SUBJECTS)
    names = {"KRX": _("Korea's market"), "US": _("The US market")}
    symbols = [symbol for market in markets for symbol in MARKET_SUBJECTS[market]]
    return ", ".join(names[market] for market in markets), list(instruments.get_many(symbols).values())


def _stories(
    view: MarketView, subjects: Sequence[Instrument], arguments: NewsArguments, period: Period
) -> dict[str, list[Story]]:
    since, until = (datetime.combine(day, time(), SEOUL) for day in (period.start, period.end + DAY))
    words = (arguments.about or "").casefold().split()
    if words and not (subjects or arguments.mine):
        found = {"": stories.matching(view, words, since, until)}
    else:
        found = stories.about(view, [each.symbol for each in subjects], since, until, words)
    tone = {"good": 1, "bad": -1}.get(arguments.tone or "")
    return {symbol: [story for story in each if tone in (None, story.tone)] for symbol, each in found.items()}


def _filings(
    view: MarketView, subjects: Sequence[Instrument], period: Period, arguments: NewsArguments
) -> list[Row]:
    labels = {each.symbol: each.label for each in subjects}
    found = [] if arguments.tone else view.filings_of(labels, period.start, period.end)
    wanted = [each for each in found if all(word in each.title for word in (arguments.about or "").split())]
    shown = wanted[: arguments.limit if arguments.filings else FILINGS_SHOWN]
    return [story_rows.filing_row(each, labels[each.symbol]) for each in shown]


def _weightiest(
    found: Mapping[str, list[Story]], now: datetime | None, limit: int
) -> list[tuple[str, Story]]:
    """Each subject's best story comes before any subject's second. A story of two subjects is shown once."""

    def weight(story: Story) -> float:
        return story.weight * (0.5 ** ((now - story.headline.known_at) / HALF_LIFE) if now else 1)

    ranked = [
        (place, -weight(story), symbol, story)
        for symbol, each in found.items()
        for place, story in enumerate(sorted(each, key=weight, reverse=True))
    ]
    distinct: dict[str, tuple[str, Story]] = {}
    for _place, _weight, symbol, story in sorted(ranked, key=lambda entry: entry[:3]):
        distinct.setdefault(story.headline.key, (symbol, story))
    return list(distinct.values())[:limit]


def _sentence(
    rows: list[Row], filings: list[Row], every: list[Story], scope: str, arguments: NewsArguments
) -> str:
    if rows:
        text = say(
            "The biggest story on {name}: “{title}”", name=rows[0]["about"] or scope, title=rows[0]["name"]
        )
        counts = {
            "count": len(every),
            "good": sum(s.tone > 0 for s in every),
            "bad": sum(s.tone < 0 for s in every),
        }
        if arguments.tone or not (counts["good"] or counts["bad"]):
            return text
        return f"{text}\n" + say("Of {count} stories, {good} read as good news and {bad} as bad.", **counts)
    if filings:
        return say(
            "The latest filing of {name}: “{title}”", name=filings[0]["about"], title=filings[0]["name"]
        )
    if arguments.filings:
        return say(
            "I have no filings of {name} from those days. Filings come from DART, for Korean companies.",
            name=scope,
        )
    if arguments.tone or arguments.about:
        return say(
            "I found no such headline on {name}. That does not mean that there is no such news.", name=scope
        )
    return say("I have no news about {name}.", name=scope)


def _next(arguments: NewsArguments, subjects: Sequence[Instrument]) -> list[Next]:
    given = arguments.model_dump(mode="json", exclude_defaults=True)
    questions = [
        Next(say("What moved {name}?", name=each.label), "move", {"symbol": each.symbol})
        for each in subjects[:1]
    ]
    if subjects and not arguments.tone:
        questions.append(Next(_("Only the bad news"), "news", given | {"tone": "bad", "filings": False}))
    return [*questions, Next(_("How is the market?"), "market")]
