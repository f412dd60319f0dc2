"""The price now and the day's change; or a past day's close; or the change over a period."""

from django.utils.translation import gettext as _
from pydantic import Field

from foundation.words import moment, percent, say
from market import instruments
from market.models import Instrument
from market.prices import Prices, exact
from queries import cells, changes
from queries.arguments import PeriodArguments, Symbols
from queries.context import Context
from queries.periods import Period, dated
from queries.registry import register
from queries.results import Block, Column, LineChart, Next, Result, Row, Table, cite

IN_THE_SENTENCE = 3
CHART_DAYS = 63


class QuoteArguments(PeriodArguments):
    symbols: Symbols = Field(min_length=1)


@register("quote")
def quote(arguments: QuoteArguments, context: Context) -> Result:
    """The price and the day's change of stocks, indices, the won, gold or bitcoin.

    With `end` alone, that day's close. With a period, also the change over it, as `return`.
    """
    prices = context.fetch(arguments.symbols).prices(arguments.symbols)
    asked = arguments.asked_period(context.today)
    period = asked.until(context.today) if asked else None
    listed = list(instruments.get_many(arguments.symbols).values())
    rows = [_row(prices[each.symbol], period, context) for each in listed]
    priced = [row for row in rows if row["price"] is not None]
    gaps = [gap for row in rows for gap in _gaps(row, period, context)]
    spans_days = period is not None and period.start < period.end
    names = ", ".join(each.label for each in listed)
    when = period.label(context.today) if period else _("latest price")
    blocks: list[Block] = [Table(["price", "day_change", *["return"] * spans_days])] * (len(rows) > 1)
    if len(rows) == 1 and priced:
        blocks.append(_chart(prices[rows[0]["symbol"]], rows[0], period if spans_days else None))
    return Result(
        title=_("Price"),
        understood=f"{names} · {when}",
        sentence=" ".join(_sentence(row, context) for row in priced[:IN_THE_SENTENCE]) or gaps[0],
        rows=rows,
        columns={
            "price": Column(_("Price"), "money"),
            "previous_close": Column(_("Previous close"), "money"),
            "change": Column(_("Change on the day"), "money", signed=True),
            "day_change": Column(_("Day's change"), "percent", signed=True, places=2),
            "return": Column(_("Change in the period"), "percent", signed=True, places=2, period=when),
        },
        blocks=blocks,
        gaps=gaps if priced else gaps[1:],
        notes=[note for row in priced[:IN_THE_SENTENCE] for note in _notes(prices[row["symbol"]], row)],
        sources=cite(_("Prices"), (each.source for each in prices.values())),
        next=_next(listed),
        arguments=period.arguments if period else {},
    )


def _row(prices: Prices, period: Period | None, context: Context) -> Row:
    every = changes.so_far(prices)
    bars = every.through(period.end) if period else every
    row = cells.about(prices.instrument) | dict.fromkeys(["price", "previous_close", "change", "day_change"])
    if not bars or prices.quote is None or (period and period.start > context.today):
        return row
    price, latest = exact(bars.close[-1]), len(bars) == len(every)
    is_running = bool(prices.running) and bars.last_day == prices.running.last_day
    row |= {
        "price": price,
        "day": bars.last_day,
        "period": dated(bars.last_day, context.today),
        "at": prices.quote.at if is_running else prices.timetable.session(bars.last_day).closes,
        "closed": not (is_running and prices.session),
        "latest": latest,
        "stale": latest and prices.quote.stale,
    }
    if len(bars) > 1:
        previous = exact(bars.close[-2])
        row |= {"previous_close": previous, "change": price - previous}
        row["day_change"] = float(price / previous - 1)
    if period and period.start < period.end:
        change = changes.over(bars, period)
        row["return"] = change.rate if change else None
        if change:
            row |= {"base_day": change.base_day, "base_price": exact(change.bars.close[0])}
    return row


def _sentence(row: Row, context: Context) -> str:
    level = {"name": row["name"], "price": cells.price(row["price"], row), "day": row["period"]}
    if row["closed"]:
        text = say("{name} closed at {price} on {day}.", **level)
    else:
        text = say("{name} is at {price}.", **level)
    if row["change"] == 0:
        text += " " + _("That is unchanged from the previous close.")
    elif row["change"]:
        change = cells.price(abs(row["change"]), row, signed=row.get("quoted_in") == "percent").lstrip("+")
        sizes = {"change": change, "rate": percent(row["day_change"], 2, signed=True)}
        if row["change"] > 0:
            text += " " + say("That is up {change} ({rate}) on the previous close.", **sizes)
        else:
            text += " " + say("That is down {change} ({rate}) on the previous close.", **sizes)
    if row.get("return") is not None:
        text += " " + say(
            "It is {rate} since its close of {price} on {day}.",
            price=cells.price(row["base_price"], row),
            day=dated(row["base_day"], context.today),
            rate=percent(row["return"], 2, signed=True),
        )
    return text


def _gaps(row: Row, period: Period | None, context: Context) -> list[str]:
    if period and period.start > context.today:
        return [_("That day has not come yet, and nobody knows its prices.")]
    if row["price"] is None and period:
        return [
            say("I have no price of {name} for {day}.", name=row["name"], day=period.label(context.today))
        ]
    if row["price"] is None:
        return [say("I have no price for {name}.", name=row["name"])]
    gaps = []
    if row["stale"]:
        gaps.append(say("The price of {name} is old: I could not get a newer one.", name=row["name"]))
    if period and row["day"] < period.start:
        asked = {"name": row["name"], "day": period.label(context.today)}
        gaps.append(
            say("{name} has no trading on record for {day}, so this is its last close before.", **asked)
        )
    elif period and row.get("return", 0) is None:
        since = dated(period.start, context.today)
        gaps.append(say("I have no price of {name} from before {day}.", name=row["name"], day=since))
    return gaps


def _notes(prices: Prices, row: Row) -> list[str]:
    if not row["latest"] or row["stale"] or not prices.instrument.exchange:
        return []
    if row["closed"]:
        return [
            say("The market is closed. The last price is from {time} Seoul time.", time=moment(row["at"]))
        ]
    return [say("The market is open. The price is from {time} Seoul time.", time=moment(row["at"]))]


def _chart(prices: Prices, row: Row, period: Period | None) -> LineChart:
    bars = changes.so_far(prices).through(row["day"])
    change = changes.over(bars, period) if period else None
    bars = change.bars if change else bars[-CHART_DAYS:]
    places = changes.thinned(len(bars))
    closes = [float(bars.close[place]) for place in places]
    return LineChart("price", [bars.day(place) for place in places], {row["name"]: closes})


def _next(listed: list[Instrument]) -> list[Next]:
    first, symbols = listed[0], [each.symbol for each in listed]
    why = Next(say("What moved {name}?", name=first.label), "move", {"symbol": first.symbol})
    if len(listed) > 1:
        return [Next(_("Compare them side by side"), "compare", {"symbols": symbols}), why]
    past = say("Is {name} high or low against its past?", name=first.label)
    news = Next(say("Any news on {name}?", name=first.label), "news", {"symbols": symbols})
    return [why, Next(past, "history", {"symbols": symbols}), news]
