"""What a price did, how much of that was the market and the sector, and what the headlines said."""

from datetime import date

import numpy as np
from django.utils.translation import gettext as _
from pydantic import Field

from foundation.words import number, percent, say
from market import instruments, news
from market.bars import Bars
from market.models import USD_KRW, Instrument
from market.prices import exact
from market.store import MarketView
from queries import cells, changes
from queries.arguments import PeriodArguments, Symbol
from queries.changes import Change
from queries.context import Context
from queries.markets import attribution, investors, story_rows
from queries.measures import of_flows
from queries.measures.stocks import INDEX_OF
from queries.periods import Period, dated
from queries.registry import register
from queries.results import BarChart, Column, Figures, LineChart, Next, Result, cite

DOLLAR_INDEX = "DX-Y.NYB"
STORIES_SHOWN, WEEK, USUAL_DAYS, VOLUME_DAYS = 4, 5, 60, 20
# Against the stock's average day: a move from this size is unusual, and one below 1 is ordinary.
UNUSUAL = 2.5


class MoveArguments(PeriodArguments):
    symbol: Symbol
    against: Symbol | None = Field(None, description="Another stock or index, over the same days")


@register("move")
def move(arguments: MoveArguments, context: Context) -> Result:
    """Why a stock, index, the won or gold rose or fell: the move, the parts that were its market, its sector
    and its own, volume, flows and that window's headlines. Without a period, the latest session."""
    stock, today = instruments.get(arguments.symbol), context.today
    is_company = stock.type == Instrument.Type.STOCK
    peers = attribution.peers_of(stock)
    against = arguments.against or (DOLLAR_INDEX if stock.symbol == USD_KRW else None)
    beside = [*filter(None, [against, INDEX_OF.get(stock.market)]), *(peers.symbols if peers else ())]
    context.fetch([stock.symbol], ["bars", "headlines", "flows"])
    view = context.fetch(beside)
    prices = view.prices([stock.symbol, *beside])[stock.symbol]
    asked, bars = arguments.asked_period(today), changes.so_far(prices)
    change = changes.nearest(bars, asked)
    if change is None:
        when = asked.label(today) if asked else _("latest trading day")
        missing = say("I have no price of {name} for {day}.", name=stock.label, day=when)
        return Result(_("What moved it"), f"{stock.label} · {when}", missing, gaps=[missing])

    when = change.period.label(today)
    result = Result(
        title=_("What moved it"),
        understood=f"{stock.label} · {when}",
        sentence="",
        totals=cells.about(stock) | {"return": change.rate, "price": exact(change.bars.close[-1])},
        columns=_columns(),
        sources=cite(_("Prices"), [prices.source]),
        next=_next(stock, change),
        arguments=change.period.arguments,
        subject=stock.label,
        period=when,
    )
    if asked and change.period.end < asked.start:
        values = {"name": stock.label, "day": asked.label(today)}
        result.notes.append(
            say("{name} has no trading on record for {day}, so this is the session before.", **values)
        )
    if prices.quote and prices.quote.stale:
        result.gaps.append(say("The price of {name} is old: I could not get a newer one.", name=stock.label))
    is_running = bool(prices.running and prices.session and change.period.end == prices.running.last_day)
    opening = [_opening(result, change, is_running), _in_context(result, bars, change, today)]
    lines = [" ".join(filter(None, opening))]
    lines.append(_against(result, view, against, change) if against else "")
    lines.append(_split(result, view, stock, change, peers) if is_company else "")
    _add_trading(result, view, stock, bars, change)
    lines.append(_headlines(result, view, stock, change))
    result.sentence = "\n".join(filter(None, lines))
    result.blocks = [
        *_chart(stock, change),
        BarChart(["part"], _("Where the move came from"), "part"),
        Figures(["index_return", "peers_return", "volume_ratio", *investors.FIELDS.values()]),
        story_rows.block(_("Headlines of those days"), with_subject=True),
    ]
    return result


def _columns() -> dict[str, Column]:
    return {
        "return": Column(_("Change in the period"), "percent", signed=True, places=2),
        "price": Column(_("Price"), "money"),
        "part": Column(_("Part of the move"), "points", signed=True),
        "market": Column(_("The market's part"), "points", signed=True),
        "sector": Column(_("The sector's part"), "points", signed=True),
        "own": Column(_("Its own part"), "points", signed=True),
        "beta": Column(_("Beta"), "number", places=2),
        "index_return": Column("", "percent", signed=True, places=2),
        "peers_return": Column("", "percent", signed=True, places=2),
        "times_usual": Column(_("Against its average day"), "multiple", places=1),
        "volume_ratio": Column(_("Volume against its 20-day average"), "multiple", places=1),
        **investors.columns(),
        **story_rows.columns(),
    }


def _opening(result: Result, change: Change, is_running: bool) -> str:
    totals = result.totals
    values = {"name": totals["name"], "when": result.period, "price": cells.price(totals["price"], totals)}
    size = percent(abs(change.rate), 2)
    if totals.get("quoted_in") == "percent":
        size = cells.price(abs(change.bars.close[-1] - change.bars.close[0]), totals, signed=True).lstrip("+")
    if change.rate > 0:
        text = say("{name} rose {size} to {price} ({when}).", size=size, **values)
    elif change.rate < 0:
        text = say("{name} fell {size} to {price} ({when}).", size=size, **values)
    else:
        text = say("{name} was unchanged at {price} ({when}).", **values)
    return f"{text} {_('It is still trading.')}" if is_running else text


def _in_context(result: Result, bars: Bars, change: Change, today: date) -> str:
    """For a period, its biggest day. For a day, whether it was unusual, or else the week's move."""
    daily = changes.daily_returns(change.bars.close)
    if len(daily) > 1:
        biggest = int(np.argmax(daily * np.sign(change.rate)))
        values = {
            "day": dated(change.bars.day(biggest + 1), today),
            "rate": percent(daily[biggest], 2, signed=True),
        }
        return say("The biggest day was {day}, at {rate}.", **values)
    before = bars.through(change.base_day)[-USUAL_DAYS - 1 :]
    usual = float(np.abs(changes.daily_returns(before.close)).mean()) if len(before) > VOLUME_DAYS else 0
    if not usual:
        return ""
    times = result.totals["times_usual"] = abs(change.rate) / usual
    week = float(change.bars.close[-1] / before.close[-WEEK] - 1)
    if times >= UNUSUAL:
        return say("That is {times} times its average day.", times=number(times, 1))
    if abs(week) > 2 * UNUSUAL * usual:
        return say("Over the last five sessions it is {rate}.", rate=percent(week, signed=True))
    return _("That is an ordinary day for it.") if times < 1 else ""


def _against(result: Result, view: MarketView, symbol: str, change: Change) -> str:
    prices = view.prices([symbol]).get(symbol)
    other = changes.over(changes.so_far(prices), change.period) if prices else None
    if not (prices and other):
        return ""
    name = prices.instrument.label
    result.totals |= {"against_return": other.rate, "difference": change.rate - other.rate}
    result.columns["against_return"] = Column(name, "percent", signed=True, places=2)
    result.columns["difference"] = Column(
        say("Difference from {name}", name=name), "points", signed=True, places=2
    )
    gap = cells.show(change.rate - other.rate, result.columns["difference"])
    rate = percent(other.rate, 2, signed=True)
    return say("Over the same days {name} was {rate}, a difference of {gap}.", name=name, rate=rate, gap=gap)


def _split(
    result: Result, view: MarketView, stock: Instrument, change: Change, peers: attribution.Peers | None
) -> str:
    parts = attribution.split(view, stock, change, peers)
    if parts is None:
        result.gaps.append(_("I lack the index's prices for those days, so I cannot split the move."))
        return ""
    index = instruments.get(INDEX_OF[stock.market]).label
    result.totals |= vars(parts)
    result.columns["index_return"] = Column(index, "percent", signed=True, places=2)
    sizes = {"market": parts.market, "sector": parts.sector, "own": parts.own}
    known = {key: size for key, size in sizes.items() if size is not None}
    result.rows += [
        {"group": "part", "name": result.columns[key].label, "part": size} for key, size in known.items()
    ]
    shown = {key: cells.show(size, result.columns["part"]) for key, size in known.items()}
    method = {"beta": number(parts.beta, 2), "index": index}
    result.notes.append(
        say("The market's part is an estimate: {index}'s move times a beta of {beta}.", **method)
    )
    if peers is None or parts.sector is None:
        result.gaps.append(_("I have no prices of its peers, so the sector's part is within its own."))
        return say("About {market} of that came with the market, and {own} was its own.", **shown)
    result.columns["peers_return"] = Column(
        say("{group} peers", group=peers.label), "percent", signed=True, places=2
    )
    names = ", ".join(each.label for each in instruments.get_many(peers.symbols).values())
    result.notes.append(say("The sector's part is what these did beyond the market: {names}.", names=names))
    return say(
        "About {market} of that came with the market, {sector} with its sector, and {own} was its own.",
        **shown,
    )


def _add_trading(result: Result, view: MarketView, stock: Instrument, bars: Bars, change: Change) -> None:
    finished = view.prices([stock.symbol])[stock.symbol].finished
    during = finished.after(change.base_day).through(change.period.end).volume
    before = finished.through(change.base_day).volume[-VOLUME_DAYS:]
    if stock.tradable and len(during) and before.sum() > 0 and during.sum() > 0:
        result.totals["volume_ratio"] = float(during.mean() / before.mean())
    if stock.exchange != "KRX":
        return
    since = view.flows_since([stock.symbol], change.period.start).get(stock.symbol, [])
    flows = [flow for flow in since if flow.date in change.period]
    # A sum over only some of the days would pass for the whole.
    if flows and len(flows) >= len(during):
        result.totals |= investors.nets(flows, bars)
        result.sources += cite(_("Investor flows"), [flows[-1].source])
        result.notes += [str(of_flows.AT_THE_CLOSE)] * stock.tradable


def _headlines(result: Result, view: MarketView, stock: Instrument, change: Change) -> str:
    """A cause is only ever quoted. Where the market did most of the moving, its story is offered too."""
    days, totals = change.period, result.totals
    moves = {stock.symbol: news.Move.of(days.start, days.end, change.rate)}
    with_the_market = totals.get("market", 0) * change.rate > change.rate**2 / 2
    index = INDEX_OF.get(stock.market, "")
    if with_the_market:
        moves[index] = news.Move.of(days.start, days.end, totals["index_return"])
    found = news.explaining(view, moves)
    own = found[stock.symbol][:STORIES_SHOWN]
    wider = [story for story in found[index] if story.explains][:1] if with_the_market else []
    result.rows += [story_rows.row(story) | {"subject": stock.label} for story in own]
    result.rows += [story_rows.row(story, instruments.get(index).label) for story in wider]
    result.sources += story_rows.sources(result.rows)
    if own and own[0].explains:
        return say("A headline on the move: “{title}”", title=own[0].title)
    if wider:
        return say("No headline explains its own move. On the market: “{title}”", title=wider[0].title)
    if own:
        return say("No headline gives a cause. The main news of those days: “{title}”", title=own[0].title)
    return _("I have no headline about it from those days, so I cannot tell you a cause.")


def _chart(stock: Instrument, change: Change) -> list[LineChart]:
    places = changes.thinned(len(change.bars))
    closes = {stock.label: [float(change.bars.close[place]) for place in places]}
    return [LineChart("price", [change.bars.day(place) for place in places], closes)] * (len(places) > WEEK)


def _next(stock: Instrument, change: Change) -> list[Next]:
    days: Period = change.period
    about = {"symbols": [stock.symbol]}
    questions = [Next(say("Any news on {name}?", name=stock.label), "news", about)]
    if days.start == days.end:
        questions.insert(
            0, Next(_("And over the last month?"), "move", {"symbol": stock.symbol, "period": "1m"})
        )
    if size := int(change.rate * 1000) / 1000:
        alike = about | {"kind": "frequency", "change": size, "days": min(len(change.bars) - 1, 250)}
        questions.append(Next(_("How often does that happen?"), "history", alike))
    return questions
