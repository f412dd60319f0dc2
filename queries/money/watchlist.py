"""The stocks that I have starred, and my notes on stocks."""

from django.urls import reverse
from django.utils.translation import gettext as _

from foundation.words import SEOUL, percent, say
from market import instruments
from portfolio.watchlist import lists
from queries import cells, measures
from queries.arguments import Arguments, PeriodArguments, Symbols
from queries.context import Context
from queries.measures import rows as measured
from queries.periods import short_day
from queries.registry import register
from queries.results import Column, Items, Next, Result, Row, Table

MOST_NOTES, MOST_COMPARED = 20, 5


class NotesArguments(Arguments):
    symbols: Symbols = []


@register("watchlist")
def watchlist(arguments: PeriodArguments, context: Context) -> Result:
    """The stocks that I have starred, with each one's price and its change on the day, or over a period."""
    symbols, today = [each.symbol for each in lists.watched_by(context.user)], context.today
    title = _("My watchlist")
    if not symbols:
        sentence = _("Your watchlist is empty. Tap the star on a stock's page, or say “Star Apple”.")
        return Result(
            title,
            title,
            sentence,
            next=[Next(_("Show the largest companies"), "screen", {"preset": "large"})],
        )
    period = asked.until(today) if (asked := arguments.asked_period(today)) else None
    change = "return" if period else "day_change"
    keys = ["price", change]
    readings = measures.read(context.fetch(symbols), symbols, keys, period)
    rows = measured.rows(readings)
    moved = sorted((row for row in rows if row[change] is not None), key=lambda row: -abs(row[change]))
    sentence = say("Stocks on your watchlist: {count}.", count=len(rows))
    if moved:
        most = cells.aside(moved[0]["name"], percent(moved[0][change], 2, signed=True))
        sentence += " " + say("The largest move: {name}.", name=most)
    unpriced = [row["name"] for row in rows if row["price"] is None]
    questions = [Next(_("Any news on them?"), "news", {"watchlist": True})]
    if len(symbols) > 1:
        questions.append(Next(_("Compare the first few"), "compare", {"symbols": symbols[:MOST_COMPARED]}))
    return Result(
        title=title,
        understood=f"{title} · {period.label(today) if period else _('latest price')}",
        sentence=sentence,
        rows=rows,
        columns=measured.columns(keys, period, today),
        blocks=[Table(keys)],
        gaps=[say("I have no price for {name}.", name=measured.names(unpriced))] * bool(unpriced)
        + measured.old(readings, today),
        sources=measured.sources(readings),
        next=questions,
        arguments=period.arguments if period else {},
    )


@register("notes")
def notes(arguments: NotesArguments, context: Context) -> Result:
    """My own notes on stocks, such as why I hold one, newest first, each with the price when I wrote it."""
    kept = context.user.notes.filter(at__lte=context.view.at)
    found = list((kept.filter(symbol__in=arguments.symbols) if arguments.symbols else kept)[: MOST_NOTES + 1])
    listed = instruments.get_many([*arguments.symbols, *(note.symbol for note in found)])
    rows: list[Row] = [
        cells.about(stock)
        | {"name": note.text, "subject": stock.label, "about": stock.label, "price": note.price}
        | {"day": note.at.astimezone(SEOUL).date(), "url": reverse("stock", args=[note.symbol]) + "?tab=mine"}
        for note in found[:MOST_NOTES]
        if (stock := listed.get(note.symbol))
    ]
    sentence = _("You have no such note. To keep one, say “Note on Apple: why I hold it”.")
    if rows:
        latest = {"name": rows[0]["about"], "day": short_day(rows[0]["day"], with_year=True)}
        sentence = say("Your latest note is on {name}, from {day}.", **latest)
    names = measured.names([listed[symbol].label for symbol in arguments.symbols])
    return Result(
        title=_("My notes"),
        understood=" · ".join(filter(None, [names, _("My notes")])),
        sentence=sentence,
        rows=rows,
        columns={
            "about": Column(_("Subject")),
            "day": Column(_("Written on"), "date"),
            "price": Column(_("Price then"), "money"),
        },
        blocks=[Items(["about", "day", "price"])],
        gaps=[say("These are the latest {count}. Each stock's page has all of its own.", count=MOST_NOTES)]
        * (len(found) > MOST_NOTES),
        next=[Next(_("Show my watchlist"), "watchlist")],
    )
