"""Who bought and who sold: of a stock, of a whole market, or ranked."""

from collections.abc import Iterable, Mapping
from datetime import date, timedelta
from itertools import takewhile
from typing import Literal

from django.utils.translation import gettext as _
from pydantic import Field

from foundation.words import say, shares
from market import instruments
from market.bars import Bars
from market.models import Flow, Instrument
from market.store import MarketView
from queries import cells, changes
from queries.arguments import Symbols
from queries.context import Context
from queries.markets import investors
from queries.markets.held import MineArguments
from queries.markets.investors import FIELDS
from queries.measures import CATALOGUE, of_flows
from queries.measures import rows as measured
from queries.periods import Period
from queries.registry import register
from queries.results import BarChart, Block, Next, Result, Row, Table, cite

MARKETS = ("^KS11", "^KQ11")
WINDOWS = (5, 20)
# Enough calendar days to hold the longest window, and a long holiday.
LOOK_BACK = timedelta(days=45)
IN_THE_SENTENCE, SHORTEST_STREAK = 3, 3


class FlowsArguments(MineArguments):
    symbols: Symbols = Field(
        [], description="Korean stocks, ^KS11 or ^KQ11. None: both markets, and a ranking"
    )
    investor: Literal["foreign", "institution", "individual"] | None = None
    side: Literal["buy", "sell"] | None = Field(
        None, description="Rank stocks by net buying, or by net selling"
    )
    mine: bool = False
    limit: int = Field(5, ge=1, le=50)


@register("flows")
def flows(arguments: FlowsArguments, context: Context) -> Result:
    """Net buying by foreigners, institutions and individuals in Korea: of stocks, of a market, or ranked.

    Without a period, the latest day, with the last 5 and 20 sessions for a single stock or market.
    """
    today = context.today
    asked = period.until(today) if (period := arguments.asked_period(today)) else None
    held = (
        [each.symbol for each in arguments.held(context) if each.exchange == "KRX"] if arguments.mine else []
    )
    is_ranking = not (arguments.symbols or arguments.mine)
    listed = instruments.get_many(MARKETS if is_ranking else arguments.symbols or held)
    view = context.fetch(listed, ["flows", "bars"])
    found = _read(view, listed, asked, today, is_ranking)
    gaps = [_lacking(each) for symbol, each in listed.items() if symbol not in found]
    names = _("Korea's market") if is_ranking else measured.names([each.label for each in listed.values()])
    if not found:
        sentence = gaps[0] if gaps else _("You hold no Korean stocks, and only KRX reports who trades.")
        return Result(_("Investor flows"), names or _("My holdings"), sentence, gaps=gaps)

    latest = max(each[-1].date for each in found.values())
    days = Period(asked.start, latest) if asked and asked.start <= latest else Period(latest, latest)
    if asked and asked.start > latest:
        gaps.append(say("I have no flows for {day} yet. They come after the close.", day=asked.label(today)))
    bars = {symbol: changes.so_far(each) for symbol, each in view.prices(found).items()}
    sums = {
        symbol: _row(symbol, [f for f in found[symbol] if f.date in days], bars[symbol], today)
        for symbol in bars
        if found[symbol][-1].date in days
    }
    rows = [sums[symbol] | {"group": "asked"} for symbol in listed if symbol in sums]
    gaps += [_lacking(each) for symbol, each in listed.items() if symbol in found and symbol not in sums]
    first_days = [found[row["symbol"]][0].date for row in rows]
    if first_days and max(first_days) > days.start:
        gaps.append(say("My flows start only on {day}.", day=max(first_days).isoformat()))
    sentences = [_sentence(row, arguments.investor) for row in rows[: 1 if is_ranking else 2]]
    blocks: list[Block] = []
    if len(rows) == 1 and not is_ranking:
        symbol = rows[0]["symbol"]
        sentences += _trend(found[symbol], arguments.investor or "foreign")
        rows += [] if days.start < days.end else _windows(found[symbol], bars[symbol], today)
        rows[0] |= {"subject": rows[0]["name"], "name": rows[0]["period"], "url": ""}
    keys = [field for field in FIELDS.values() if any(row[field] is not None for row in rows)]
    blocks.append(Table(keys or ["foreign_shares", "institution_shares"], group="asked"))
    unreported = [
        each for each in FIELDS if keys and FIELDS[each] not in keys and arguments.investor in (None, each)
    ]
    gaps += [
        say("My source does not report this for {who}.", who=investors.label(each)) for each in unreported
    ]
    notes = [str(of_flows.AT_THE_CLOSE)] * any(symbol not in MARKETS for symbol in sums)
    if is_ranking:
        ranked, sentence, block, note = _ranking(sums, arguments, days.label(today))
        rows, blocks, notes = rows + ranked, [block, *blocks], [note, *notes]
        sentences = [sentence, *sentences] if arguments.side or arguments.investor else [*sentences, sentence]
    who = investors.label(arguments.investor) if arguments.investor else ""
    return Result(
        title=_("Investor flows"),
        understood=" · ".join(filter(None, [names, who, days.label(today)])),
        sentence=" ".join(filter(None, sentences)) or gaps[0],
        rows=rows,
        columns=investors.columns() | {"foreign_holding": CATALOGUE["foreign_holding"].column()},
        blocks=blocks,
        gaps=gaps,
        notes=notes,
        sources=cite(_("Investor flows"), (each[-1].source for each in found.values())),
        next=_next(arguments, rows),
        arguments=days.arguments,
    )


def _read(
    view: MarketView, symbols: Iterable[str], asked: Period | None, today: date, with_every_stock: bool
) -> dict[str, list[Flow]]:
    def since(day: date, wanted: Iterable[str] | None) -> dict[str, list[Flow]]:
        return {
            symbol: known
            for symbol, each in view.flows_since(wanted, day).items()
            if (known := [flow for flow in each if not asked or flow.date <= asked.end])
        }

    start = asked.start if asked else today
    found = since(start - LOOK_BACK, symbols)
    if not with_every_stock:
        return found
    # A ranking needs only the days that it ranks, and the markets' own flows say which is the latest.
    latest = max((each[-1].date for each in found.values()), default=start - LOOK_BACK)
    return since(min(start, latest), None) | found


def _lacking(stock: Instrument) -> str:
    if stock.exchange != "KRX":
        return say("Only KRX reports who trades, so there are no such figures for {name}.", name=stock.label)
    return say("I have no data on who is buying or selling {name}.", name=stock.label)


def _row(symbol: str, days: list[Flow], bars: Bars, today: date) -> Row:
    held = days[-1].foreign_holding_pct
    return (
        cells.about(instruments.get(symbol))
        | investors.nets(days, bars)
        | {"period": Period(days[0].date, days[-1].date).label(today), "sessions": len(days)}
        | {"foreign_holding": None if held is None else held / 100, "foreign_holding_as_of": days[-1].date}
    )


def _windows(known: list[Flow], bars: Bars, today: date) -> list[Row]:
    rows = [_row(known[0].symbol, known[-count:], bars, today) for count in WINDOWS if len(known) >= count]
    return [
        row
        | {
            "group": "asked",
            "subject": row["name"],
            "url": "",
            "name": say("Last {count} sessions", count=row["sessions"]),
        }
        for row in rows
    ]


def _sentence(row: Row, investor: str | None) -> str:
    told = []
    for each in sorted(FIELDS, key=lambda each: each != investor):
        won, count = row[FIELDS[each]], row.get(f"{each}_shares")
        if (net := count if won is None else won) is None:
            continue
        sizes = [
            *([] if won is None else [cells.amount(abs(won), "KRW")]),
            *([] if count is None else [shares(abs(count))]),
        ]
        values = {
            "who": investors.label(each).lower(),
            "size": cells.aside(*sizes) if sizes[1:] else sizes[0],
        }
        told.append(
            say("{who} sold a net {size}", **values)
            if net < 0
            else say("{who} bought a net {size}", **values)
        )
    return (
        say("{name}, {when}: {flows}.", name=row["name"], when=row["period"], flows=", ".join(told))
        if told
        else ""
    )


def _trend(known: list[Flow], investor: str) -> list[str]:
    nets = [getattr(flow, FIELDS[investor]) or 0 for flow in reversed(known)]
    streak, told = len(list(takewhile(lambda net: net * nets[0] > 0, nets))), []
    values = {"who": investors.label(investor), "count": streak}
    # A streak as long as all that was read may be longer still.
    if SHORTEST_STREAK <= streak < len(nets) and nets[0] > 0:
        told.append(say("{who} have bought for {count} sessions running.", **values))
    elif SHORTEST_STREAK <= streak < len(nets):
        told.append(say("{who} have sold for {count} sessions running.", **values))
    if (held := known[-1].foreign_holding_pct) is not None:
        told.append(
            say(
                "Foreigners hold {share} of it.",
                share=cells.show(held / 100, CATALOGUE["foreign_holding"].column()),
            )
        )
    return told


def _ranking(
    sums: Mapping[str, Row], arguments: FlowsArguments, when: str
) -> tuple[list[Row], str, Block, str]:
    investor, sign = arguments.investor or "foreign", -1 if arguments.side == "sell" else 1
    field, who = FIELDS[investor], investors.label(investor).lower()
    known = [
        row for symbol, row in sums.items() if instruments.get(symbol).tradable and row[field] is not None
    ]
    best = sorted((row for row in known if row[field] * sign > 0), key=lambda row: -row[field] * sign)
    rows: list[Row] = [row | {"group": "ranked"} for row in best[: arguments.limit]]
    first = ", ".join(
        cells.aside(row["name"], cells.amount(abs(row[field]), "KRW")) for row in rows[:IN_THE_SENTENCE]
    )
    values = {"who": who, "when": when, "first": first, "count": len(known)}
    if not rows:
        sentence = say("I have no stock to rank by that for {who} ({when}).", **values)
    elif sign > 0:
        sentence = say(
            "Of the {count} stocks that I have flows for, {who} bought most of {first} ({when}).", **values
        )
    else:
        sentence = say(
            "Of the {count} stocks that I have flows for, {who} sold most of {first} ({when}).", **values
        )
    note = _("The ranking covers only the stocks whose flows HAMA has, not the whole market.")
    return rows, sentence, BarChart([field], CATALOGUE[field].label, "ranked"), note


def _next(arguments: FlowsArguments, rows: list[Row]) -> list[Next]:
    given = arguments.model_dump(mode="json", exclude_defaults=True, exclude={"start", "end"})
    month = Next(_("And over the last month?"), "flows", given | {"period": "1m"})
    if arguments.symbols and rows:
        name = instruments.get(rows[0]["symbol"]).label
        return [month, Next(say("What moved {name}?", name=name), "move", {"symbol": rows[0]["symbol"]})]
    other_side = given | {"side": "buy" if arguments.side == "sell" else "sell"}
    by_institutions = Next(
        _("What did institutions buy?"), "flows", {"investor": "institution", "side": "buy"}
    )
    return [Next(_("The other way round"), "flows", other_side), by_institutions, month][arguments.mine :]
