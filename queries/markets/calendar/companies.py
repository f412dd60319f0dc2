"""The days on which companies report, and on which their stocks go ex-dividend."""

import re
from collections.abc import Sequence
from datetime import date, timedelta

from django.utils.translation import gettext as _

from foundation.words import say
from market import instruments, news, releases
from market.models import EarningsDate, Instrument, Quarter
from market.store import MarketView
from market.updates.issuers import common_share
from queries import cells, dividend_schedule, periods
from queries.markets import story_rows
from queries.markets.calendar.entries import Entries, entry
from queries.measures import rows as measured
from queries.periods import Period, dated
from queries.results import Row

YEAR = timedelta(weeks=52)
HEADLINES_WITHIN = timedelta(days=14)
_NAMES_A_DAY = re.compile(r"(?:\d일|내일|오늘|[이다][번음]\s?주).*(?:발표|공개|잠정)")
MOST_SHOWN, IN_THE_SENTENCE = 20, 5


def earnings_in(
    view: MarketView, stocks: Sequence[Instrument] | None, period: Period, today: date
) -> Entries:
    """Without `stocks`, the best-known companies'."""
    companies = None if stocks is None else _companies(stocks)
    known = view.earnings_dates(companies, period.start - YEAR, period.end)
    listed = instruments.get_many(each.symbol for each in known)
    due = [each for each in known if each.date in period and each.symbol in listed]
    best_known = sorted(due, key=lambda each: listed[each.symbol].rank or 10**6)[:MOST_SHOWN]
    found = Entries([_earnings_row(each, today) for each in due if each in best_known])
    first = [_earnings_row(each, today) for each in due if each in best_known[:IN_THE_SENTENCE]]
    if first:
        found.sentences.append(
            say("Earnings: {names}.", names=", ".join(f"{row['name']} {row['when']}" for row in first))
        )
        found.notes.append(_("Earnings and ex-dividend dates are local to each exchange."))
    else:
        found.sentences.append(_("I know of no earnings date in that time."))
    if companies is None:
        found.notes.append(_("Only the companies whose dates HAMA has are listed."))
    elif unknown := [each.label for symbol, each in companies.items() if symbol not in listed]:
        found.gaps.append(say("I have no earnings dates for {names}.", names=measured.names(unknown)))
    return found


def earnings_of(view: MarketView, stocks: Sequence[Instrument], when: str | None, today: date) -> Entries:
    """Each company's next report, or its last."""
    companies, found = _companies(stocks), Entries()
    known = view.earnings_dates(companies, today - 2 * YEAR, today + YEAR)
    quarters, undated = view.quarters(companies), []
    for symbol, company in companies.items():
        own, results = [each for each in known if each.symbol == symbol], quarters.get(symbol, [])
        past = [each for each in own if releases.evening_of(each.date, company.exchange or "US") <= view.at]
        coming = [each for each in own if each not in past]
        found.rows += [_earnings_row(each, today) for each in past[-1:] + coming[:1]]
        if past and (when == "last" or not coming):
            found.sentences.append(
                say("{name} last reported on {day}.", name=company.label, day=dated(past[-1].date, today))
            )
        if coming:
            row = _earnings_row(coming[0], today)
            found.sentences.append(say("{name} reports next on {day}.", name=company.label, day=row["when"]))
        else:
            undated.append(company)
            found.sentences += _without_a_date(company, past, results, today)
    in_the_news = news.about(
        view, [each.symbol for each in undated], view.at - HEADLINES_WITHIN, words=["실적"]
    )
    for symbol, stories in in_the_news.items():
        told = [story for story in stories if _NAMES_A_DAY.search(story.title)]
        found.rows += [story_rows.row(story, companies[symbol].label) for story in told[:2]]
        found.sentences += [say("From the news: “{title}”", title=story.title) for story in told[:1]]
    found.notes.append(_("Earnings and ex-dividend dates are local to each exchange."))
    found.sentences = found.sentences or [_("Only companies report earnings.")]
    return found


def ex_dividend_days(view: MarketView, stocks: Sequence[Instrument], period: Period, today: date) -> Entries:
    paid = dividend_schedule.past(stocks, view, min(period.start, today - 2 * YEAR))
    every = [each for own in paid.values() for each in (*own, *dividend_schedule.projected(own, view))]
    payments = sorted((each for each in every if each.ex_date in period), key=lambda each: each.ex_date)
    found = Entries([_dividend_row(each, today) for each in payments[:MOST_SHOWN]])
    listed = ", ".join(f"{row['name']} {row['when']}" for row in found.rows[:IN_THE_SENTENCE])
    found.sentences.append(
        say("Ex-dividend days: {names}.", names=listed)
        if listed
        else _("I know of no ex-dividend day in that time.")
    )
    if any(each.estimated for each in payments):
        found.notes.append(
            _("Coming ex-dividend days are estimated from last year's. Check the company's notice.")
        )
    if unknown := [each.label for each in stocks if not paid[each.symbol]]:
        found.gaps.append(say("I have no record of dividends for {names}.", names=measured.names(unknown)))
    return found


def _companies(stocks: Sequence[Instrument]) -> dict[str, Instrument]:
    companies = (common_share(each) for each in stocks if each.type == Instrument.Type.STOCK)
    return {each.symbol: each for each in companies}


def _earnings_row(day: EarningsDate, today: date) -> Row:
    stock, when = instruments.get(day.symbol), dated(day.date, today)
    row = entry(
        "earnings", stock.label, day.date, today, say("about {day}", day=when) if day.estimated else when
    )
    return row | {"symbol": stock.symbol, "estimated": day.estimated, "source": day.source}


def _without_a_date(
    company: Instrument, past: list[EarningsDate], results: list[Quarter], today: date
) -> list[str]:
    told = [say("I have no announced date for {name}'s next report.", name=company.label)]
    if usual := next(
        (each.date for each in past if each.date + YEAR > max(today, past[-1].date + timedelta(days=45))),
        None,
    ):
        return [*told, say("A year earlier that report came on {day}.", day=dated(usual, today))]
    if company.exchange != "KRX" or not results:
        return told
    ends = periods.add_months(results[-1].period_end + periods.DAY, 3) - periods.DAY
    deadline = releases.of_quarter(ends, None, "KRX").date()
    values = {"end": periods.short_day(ends, True), "deadline": periods.short_day(deadline, True)}
    text = say(
        "Results to {end} are due by about {deadline}. Large companies give early ones weeks before.",
        **values,
    )
    return [*told, text] if deadline >= today else told


def _dividend_row(payment: dividend_schedule.Payment, today: date) -> Row:
    stock, when = payment.instrument, dated(payment.ex_date, today)
    row = cells.about(stock) | entry(
        "dividend",
        stock.label,
        payment.ex_date,
        today,
        say("about {day}", day=when) if payment.estimated else when,
    )
    values = {"amount": cells.price(payment.per_share, row), "day": dated(payment.last_day_to_buy, today)}
    return row | {
        "per_share": payment.per_share,
        "last_day_to_buy": payment.last_day_to_buy,
        "estimated": payment.estimated,
        "status": say("{amount} a share · buy by {day}", **values),
        "source": payment.source,
    }
