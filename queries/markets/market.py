"""How the market is: indices, sectors, movers, breadth, rates, the won and commodities."""

from collections.abc import Iterable
from datetime import date
from typing import Literal

from django.utils.translation import gettext as _
from pydantic import Field

from foundation.words import number, percent, say
from market import news, sectors, sessions
from market.models import USD_KRW
from market.prices import exact
from market.store import MarketView
from queries import cells, changes
from queries.arguments import Market, PeriodArguments
from queries.context import Context
from queries.markets import breadth, rates, story_rows
from queries.markets.attribution import SECTOR_FUNDS
from queries.periods import Period, dated
from queries.registry import register
from queries.results import BarChart, Block, Column, Figures, Next, Result, Row, Table, cite

INDICES = {"KRX": ("^KS11", "^KQ11"), "US": ("^GSPC", "^IXIC", "^DJI")}
OTHERS = (USD_KRW, "DX-Y.NYB", "GC=F", "SI=F", "CL=F", "BTC-USD", "^VIX")
# The groups of rows that each focus shows, in order.
SHOWN = {
    "overview": ("index", "sector", "gainer", "loser", "other", "rate", "news"),
    "sectors": ("sector", "index"),
    "movers": ("gainer", "loser", "index"),
    "gainers": ("gainer", "index"),
    "losers": ("loser", "index"),
    "breadth": ("breadth", "index"),
    "rates": ("rate",),
    "commodities": ("other",),
}
NAMED = 3


class MarketArguments(PeriodArguments):
    market: Market | None = Field(
        None, description="Left out: both, with the stocks of the one that traded last"
    )
    focus: Literal[
        "overview", "sectors", "movers", "gainers", "losers", "breadth", "rates", "commodities"
    ] = "overview"
    limit: int | None = Field(
        None, ge=1, le=50, description="Of gainers, of losers, and of each end of the sectors"
    )


@register("market")
def market(arguments: MarketArguments, context: Context) -> Result:
    """How the market is or was: indices, sectors, top gainers and losers, breadth, interest rates, the won,
    gold, oil and bitcoin. Each row has a `group`. Without a period, the latest session."""
    today, groups = context.today, SHOWN[arguments.focus]
    period = asked.until(today) if (asked := arguments.asked_period(today)) else None
    main = arguments.market or _traded_last(context.view)
    exchanges = [main] if arguments.market else sorted(INDICES, key=lambda each: each != main)
    indices = [symbol for exchange in exchanges for symbol in INDICES[exchange]]
    funds = list(SECTOR_FUNDS.values()) if main == "US" and "sector" in groups else []
    others = list(OTHERS) if "other" in groups else []
    context.fetch([*indices, *funds, *others])
    view = context.fetch(indices, ["macro", "headlines"])
    view.prices([*indices, *funds, *others])
    limit = arguments.limit or (NAMED if arguments.focus == "overview" else 8)
    rows = _levels(view, indices, "index", period, today) + _levels(view, others, "other", period, today)
    lead = next((row for row in rows if row["symbol"] == INDICES[main][0]), None)
    when = lead["period"] if lead else period.label(today) if period else _("latest trading day")
    name = {"KRX": _("Korea's market"), "US": _("The US market")}
    result = Result(_("The market"), "", "", columns=_columns(), subject=name[main], period=when)
    if {"sector", "gainer", "loser", "breadth"} & set(groups):
        stocks = breadth.of_market(view, main, _days_traded(lead, period))
        rows += _stock_rows(
            result, stocks, _levels(view, funds, "sector", period, today), limit, period, today
        )
    rows += rates.rows(view, period, today) if "rate" in groups else []
    if "news" in groups and lead:
        told = news.explaining(
            view,
            {lead["symbol"]: news.Move.of(lead["start"], lead["end"], lead["return"])},
        )
        rows += [story_rows.row(story) for story in told[lead["symbol"]][:NAMED]]
    result.rows = [row for group in groups for row in rows if row["group"] == group]
    if any(row["group"] == "sector" for row in result.rows):
        by_funds = _("Each US sector is measured by its SPDR sector fund.")
        result.notes.append(
            by_funds if funds else _("An industry's change is the plain average of its stocks.")
        )
    is_about_stocks = "index" in groups
    result.understood = " · ".join(
        [", ".join(name[each] for each in exchanges), when]
        if is_about_stocks
        else [_titles(name[main])[groups[0]], period.label(today) if period else _("latest price")]
    )
    result.sentence = _sentence(result, arguments.focus) or _(
        "I have no prices of that market for those days."
    )
    result.blocks = [_block(group, name[main]) for group in groups]
    result.gaps += [
        say("The price of {name} is old: I could not get a newer one.", name=row["name"])
        for row in result.rows
        if row.get("stale")
    ]
    result.sources = cite(_("The market"), (row.get("source", "") for row in result.rows))
    result.next = _next(arguments, main, lead, period)
    result.arguments = period.arguments if period else {}
    return result


def _traded_last(view: MarketView) -> str:
    return max(
        INDICES,
        key=lambda each: (sessions.current(each, view.at) or sessions.last_closed(each, view.at)).opens,
    )


def _days_traded(index: Row | None, period: Period | None) -> Period | None:
    """The period, or for one in which the market was shut, the session before it."""
    return (
        Period(index["start"], index["end"]) if index and period and index["end"] < period.start else period
    )


def _columns() -> dict[str, Column]:
    return {
        "price": Column(_("Level"), "money"),
        "change": Column(_("Change"), "money", signed=True),
        "return": Column(_("Rate of change"), "percent", signed=True, places=2),
        "advancing": Column(_("Stocks that rose"), "number"),
        "declining": Column(_("Stocks that fell"), "number"),
        "unchanged": Column(_("Stocks unchanged"), "number"),
        **story_rows.columns(),
    }


def _levels(
    view: MarketView, symbols: Iterable[str], group: str, period: Period | None, today: date
) -> list[Row]:
    rows = []
    for prices in view.prices(symbols).values():
        bars = changes.so_far(prices)
        if (change := changes.nearest(bars, period)) and prices.quote:
            first, last = exact(change.bars.close[0]), exact(change.bars.close[-1])
            when = change.period.label(today)
            rows.append(
                cells.about(prices.instrument)
                | {"group": group, "price": last, "change": last - first, "return": change.rate}
                | {"start": change.period.start, "end": change.period.end}
                | {"period": when, "note": when, "source": prices.source}
                | {"stale": prices.quote.stale and not period}
            )
    return rows


def _stock_rows(
    result: Result, stocks: breadth.Breadth, funds: list[Row], limit: int, period: Period | None, today: date
) -> list[Row]:
    of_fund = {symbol: sector for sector, symbol in SECTOR_FUNDS.items()}
    by_fund: list[Row] = [
        row
        | {"name": sectors.sector_label(of_fund[row["symbol"]]), "sector": of_fund[row["symbol"]], "note": ""}
        for row in funds
    ]
    ranked = sorted(by_fund, key=lambda row: -row["return"]) or stocks.industries()
    shown = ranked if len(ranked) <= 2 * limit else ranked[:limit] + ranked[-limit:]
    rows = [row | {"group": "sector"} for row in shown]
    if stocks.day is None:
        result.gaps.append(_("I have no prices of that market's stocks for those days."))
        return rows
    when = result.period if period else dated(stocks.day, today)
    result.totals |= stocks.counts | {"period": when}
    values = {"count": number(len(stocks.returns)), "when": when}
    result.notes.append(
        say("Rankings and counts cover the {count} stocks that HAMA has prices for ({when}).", **values)
    )
    for group, sign, pairs in (
        ("gainer", 1, stocks.returns[:limit]),
        ("loser", -1, stocks.returns[::-1][:limit]),
    ):
        rows += [
            cells.about(stock) | {"group": group, "return": rate} for stock, rate in pairs if rate * sign > 0
        ]
    return [{"period": when} | row for row in rows]


def _titles(name: str) -> dict[str, str]:
    return {
        "index": _("Indices"),
        "sector": say("{market}: sectors", market=name),
        "gainer": say("{market}: top gainers", market=name),
        "loser": say("{market}: top losers", market=name),
        "other": _("Currencies and commodities"),
        "rate": _("Interest rates"),
        "news": _("News"),
    }


def _block(group: str, name: str) -> Block:
    if group == "breadth":
        return Figures(["advancing", "declining", "unchanged"])
    title = _titles(name)[group]
    if group == "news":
        return story_rows.block(title)
    if group in ("sector", "gainer", "loser"):
        return BarChart(["return"], title, group)
    return Table(["price", "change" if group == "rate" else "return"], title, group)


def _sentence(result: Result, focus: str) -> str:
    def of(group: str) -> list[Row]:
        return [row for row in result.rows if row["group"] == group]

    def changed(rows: list[Row]) -> str:
        return ", ".join(
            cells.aside(row["name"], percent(row["return"], 2, signed=True)) for row in rows[:NAMED]
        )

    def levels(rows: list[Row]) -> str:
        priced = [f"{row['name']} {cells.price(row['price'], row)}" for row in rows]
        rates_ = [percent(row["return"], 2, signed=True) if "return" in row else "" for row in rows]
        return ", ".join(
            cells.aside(text, rate) if rate else text for text, rate in zip(priced, rates_, strict=True)
        )

    if focus in ("rates", "commodities"):
        return say("They stand at: {levels}.", levels=levels(result.rows[:6])) if result.rows else ""
    lines, ranked = [], of("sector")
    if focus == "overview":
        for when in dict.fromkeys(row["period"] for row in of("index")):
            lines.append(
                say(
                    "{when}: {levels}.",
                    when=when,
                    levels=levels([r for r in of("index") if r["period"] == when][:2]),
                )
            )
    if len(ranked) > 1:
        ends = {
            "best": changed(ranked[: min(NAMED if focus == "sectors" else 1, len(ranked) // 2)]),
            "worst": changed(ranked[-1:]),
        }
        lines.append(
            say("{market}'s strongest sectors: {best}. The weakest: {worst}.", market=result.subject, **ends)
        )
    if focus != "overview" and of("gainer"):
        lines.append(say("{names} rose most.", names=changed(of("gainer"))))
    if focus != "overview" and of("loser"):
        lines.append(say("{names} fell most.", names=changed(of("loser"))))
    if result.totals and (focus in ("overview", "breadth") or not lines):
        counts = {key: number(result.totals[key]) for key in ("advancing", "declining")}
        lines.append(
            say("Of the stocks that I have prices for, {advancing} rose and {declining} fell.", **counts)
        )
    if told := next((row for row in of("news") if row["explains"]), None):
        lines.append(say("A headline on the move: “{title}”", title=told["name"]))
    return "\n".join(lines)


def _next(arguments: MarketArguments, main: str, lead: Row | None, period: Period | None) -> list[Next]:
    days = {"start": period.start, "end": period.end} if period else {}
    questions = []
    if lead:
        questions.append(
            Next(say("What moved {name}?", name=lead["name"]), "move", {"symbol": lead["symbol"], **days})
        )
    if arguments.focus != "sectors":
        questions.append(
            Next(_("Which sectors were strongest?"), "market", {"market": main, "focus": "sectors", **days})
        )
    return [*questions, Next(_("What is coming this week?"), "calendar")]
