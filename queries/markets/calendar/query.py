"""What is on: releases with their results, earnings, ex-dividend days, holidays and hours."""

from datetime import date, timedelta
from typing import Literal

from django.utils.translation import gettext as _
from pydantic import Field

from foundation.errors import Refusal
from foundation.words import say
from market import holidays, instruments
from market.models import Instrument
from queries import periods
from queries.arguments import Market, Symbols
from queries.context import Context
from queries.markets import story_rows
from queries.markets.calendar import companies, hours, releases
from queries.markets.calendar.entries import Entries
from queries.markets.held import FollowedArguments
from queries.measures import rows as measured
from queries.periods import Period
from queries.registry import register
from queries.results import Column, Items, Next, Result, cite

Kind = Literal["releases", "earnings", "dividends", "hours"]

WEEK, QUARTER, LONGEST = timedelta(days=7), timedelta(days=92), timedelta(days=366)


class CalendarArguments(FollowedArguments):
    kinds: list[Kind] = Field([], max_length=4, description="Left out: all that fit the other arguments")
    symbols: Symbols = []
    market: Market | None = None
    about: str = Field(
        "", max_length=2000, description="Names a release or a holiday: CPI, FOMC, 고용지표, 설날"
    )
    when: Literal["next", "last"] | None = Field(
        None, description="With no period: the coming one, or the latest"
    )
    edge: Literal["first", "last"] | None = Field(
        None, description="That trading day of the period, or of this year"
    )


@register("calendar")
def calendar(arguments: CalendarArguments, context: Context) -> Result:
    """US economic releases and Fed decisions with their results, earnings dates, ex-dividend days, and the
    holidays and hours of KRX and New York. Without a period, the week ahead; for hours, today."""
    today, holiday = context.today, holidays.named_in(arguments.about)
    kinds, asked = _kinds(arguments, holiday), arguments.asked_period(today)
    if asked and asked.end - asked.start > LONGEST:
        raise Refusal("period_too_long", _("The calendar shows up to a year at a time."))
    stocks = _stocks(arguments, context)
    if stocks and {"earnings", "dividends"} & set(kinds):
        context.fetch([each.symbol for each in stocks], ["estimates", "bars"])
    period = asked or _usual_period(arguments, kinds, holiday, today)
    exchanges = (
        [arguments.market] if arguments.market else list(holiday.exchanges if holiday else ("KRX", "US"))
    )
    found: list[Entries] = []
    spans = True
    for kind in kinds:
        if kind == "releases":
            found.append(_releases(arguments, context, asked, period))
            spans = bool(asked) or not (
                releases.topic_in(arguments.about) or releases.is_about_korea(arguments.about)
            )
        elif kind == "earnings" and arguments.symbols and not asked:
            found.append(companies.earnings_of(context.view, stocks or [], arguments.when, today))
            spans = len(kinds) > 1
        elif kind == "earnings":
            found.append(companies.earnings_in(context.view, stocks, period, today))
        elif kind == "dividends":
            own = stocks if stocks is not None else arguments.held(context) if context.asker else []
            found.append(companies.ex_dividend_days(context.view, own, period, today))
        elif len(kinds) == 1:
            found.append(hours.find(exchanges, period, context.view.at, arguments.edge))
        else:
            special = [each for each in exchanges if hours.special_days([each], period, today)]
            found.append(hours.find(special, period, context.view.at, None) if special else Entries())
    # Among several kinds, one that has nothing is passed over in silence.
    told = [each for each in found if each.rows] or found
    rows = sorted((row for each in told for row in each.rows), key=lambda row: row.get("date", date.max))
    sentences = [sentence for each in told for sentence in each.sentences]
    titles = _titles()
    scope = arguments.whose if arguments.mine else measured.names([each.label for each in stocks or []])
    what = ", ".join(titles[kind] for kind in kinds) if len(kinds) < len(titles) else _("Calendar")
    groups = {"releases": "release", "earnings": "earnings", "dividends": "dividend", "hours": "hours"}
    return Result(
        title=_("Calendar"),
        understood=" · ".join(filter(None, [scope, what, period.label(today) if spans else ""])),
        sentence=("\n" if len(told) > 1 or kinds == ["hours"] else " ").join(sentences),
        rows=rows,
        columns=_columns(),
        blocks=[
            *(Items(["when", "status"], titles[kind], groups[kind]) for kind in kinds),
            story_rows.block(_("News")),
        ],
        gaps=[gap for each in found for gap in each.gaps if each in told or stocks],
        notes=[note for each in told for note in each.notes],
        sources=cite(_("Calendar"), (row.get("source", "") for row in rows)),
        next=_next(kinds, stocks),
        arguments={"kinds": kinds, **(period.arguments if spans else {})},
    )


def _kinds(arguments: CalendarArguments, holiday: holidays.Holiday | None) -> list[Kind]:
    if arguments.kinds:
        return list(dict.fromkeys(arguments.kinds))
    if holiday or arguments.edge:
        return ["hours"]
    if arguments.symbols or arguments.mine:
        return ["earnings", "dividends"]
    is_a_release = releases.topic_in(arguments.about) or releases.is_about_korea(arguments.about)
    return ["releases"] if is_a_release else ["releases", "earnings", "dividends", "hours"]


def _stocks(arguments: CalendarArguments, context: Context) -> list[Instrument] | None:
    if arguments.symbols:
        return list(instruments.get_many(arguments.symbols).values())
    if not arguments.mine:
        return None
    return [each for each in arguments.held(context) if arguments.market in (None, each.exchange)]


def _usual_period(
    arguments: CalendarArguments, kinds: list[Kind], holiday: holidays.Holiday | None, today: date
) -> Period:
    if arguments.edge:
        is_ahead = arguments.edge == "first" and (today.month == 12 or arguments.when == "next")
        return periods.named("next_year" if is_ahead else "this_year", today)
    if holiday and kinds == ["hours"]:
        each_year = [days for year in range(today.year - 1, today.year + 2) if (days := holiday.days(year))]
        passed = [days for days in each_year if days[-1] < today]
        if chosen := passed[-1:] if arguments.when == "last" else each_year[len(passed) :]:
            return Period(chosen[0][0], chosen[0][-1])
    if kinds == ["hours"] and not arguments.when:
        return Period(today, today)
    length = QUARTER if arguments.symbols or kinds in (["hours"], ["dividends"]) else WEEK
    length = 5 * WEEK if arguments.mine and length == WEEK else length
    return Period(today - length, today) if arguments.when == "last" else Period(today, today + length)


def _releases(
    arguments: CalendarArguments, context: Context, asked: Period | None, period: Period
) -> Entries:
    if arguments.market == "KRX" or releases.is_about_korea(arguments.about):
        return releases.in_korea(context.view, context.today)
    if titles := releases.topic_in(arguments.about):
        return releases.on_topic(context.view, titles, asked, arguments.when, context.today)
    return releases.in_period(context.view, period, context.today)


def _titles() -> dict[Kind, str]:
    return {
        "releases": _("Economic releases"),
        "earnings": _("Earnings dates"),
        "dividends": _("Ex-dividend days"),
        "hours": _("Holidays and hours"),
    }


def _columns() -> dict[str, Column]:
    return {
        "when": Column(_("When")),
        "status": Column(_("Details")),
        "actual": Column(_("Actual")),
        "forecast": Column(_("Forecast")),
        "previous": Column(_("Previous")),
        "opens": Column(_("Opens, Seoul time"), "moment"),
        "closes": Column(_("Closes, Seoul time"), "moment"),
        "per_share": Column(_("Dividend a share"), "money"),
        "last_day_to_buy": Column(_("Last day to buy"), "date"),
        **story_rows.columns(),
    }


def _next(kinds: list[Kind], stocks: list[Instrument] | None) -> list[Next]:
    questions = [
        Next(say("How are {name}'s results?", name=each.label), "financials", {"symbols": [each.symbol]})
        for each in (stocks or [])[:1]
        if each.type == Instrument.Type.STOCK
    ]
    if stocks is None:
        questions.append(
            Next(_("When do my stocks report?"), "calendar", {"mine": True, "kinds": ["earnings"]})
        )
    if kinds != ["hours"]:
        return [*questions, Next(_("What is on next week?"), "calendar", {"period": "next_week"})]
    return [
        Next(_("When are the next holidays?"), "calendar", {"kinds": ["hours"], "when": "next"}),
        *questions,
    ]
