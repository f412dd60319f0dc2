"""The investor's trades: the list, what they cost, how the sales did, and what holding on would have made."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from decimal import Decimal
from statistics import fmean
from typing import Literal

from django.utils.translation import gettext as _
from pydantic import Field

from foundation.words import money, number, percent, say, shares, short_won, won
from market import instruments
from market.store import USD_KRW
from portfolio.models import Portfolio
from portfolio.records.record import Kind, Record
from portfolio.records.replay import Replay, Sale
from portfolio.rounding import to_won
from queries import cells
from queries.arguments import Market, PeriodArguments, Symbols
from queries.context import Context
from queries.money import gains
from queries.money.scope import (
    AccountArguments,
    Scope,
    is_among,
    names_of,
    outcome,
    ratio,
    selection_label,
    total,
)
from queries.periods import EARLIEST, Period, dated, short_day
from queries.registry import register
from queries.results import Block, Column, Figures, Items, Result, Row, Table

# Fewer sales than this say little about a habit.
FAIR_SAMPLE = 20


class TradesArguments(AccountArguments, PeriodArguments):
    symbols: Symbols = []
    market: Market | None = None
    side: Literal["BUY", "SELL"] | None = None
    focus: Literal["list", "costs", "realised", "habits", "if_held"] = "list"
    limit: int = Field(20, ge=1, le=500, description="Rows to give. The totals count every trade")


@register("trades")
def trades(arguments: TradesArguments, context: Context) -> Result:
    """My purchases and sales, newest first, with their fees and taxes (costs), each sale's result (realised),
    my win rate and holding time (habits), and what the shares would be worth had I not sold (if_held).
    """
    scope, today, focus = Scope.of(arguments, context), context.today, arguments.focus
    asked = arguments.asked_period(today)
    period = (asked or Period(EARLIEST, today)).until(today)
    if focus in ("habits", "if_held"):
        context.fetch({sale.record.symbol for _a, replay in scope.replays for sale in replay.sales})
    every = sorted(_rows(arguments, scope, period), key=lambda row: row["day"])[::-1]
    sales = [row for row in every if row["side"] == "SELL"]
    totals = _totals(every, sales) | {"dividend_tax": _dividend_tax(arguments, scope, period)}
    rows = {"list": every, "costs": _costs(every)}.get(focus, sales)
    what = selection_label(arguments.symbols, arguments.market)
    when = period.label(today) if asked else _("all records")
    gaps = list(_gaps(sales, focus))
    if len(rows) > arguments.limit:
        gaps.append(
            say(
                "Showing {shown} of {count}. The totals count them all.",
                shown=arguments.limit,
                count=len(rows),
            )
        )
    same = {"symbols": arguments.symbols} | ({"start": period.start, "end": period.end} if asked else {})
    others = {
        "habits": _("How are my trading habits?"),
        "if_held": _("What if I had not sold?"),
        "costs": _("What did I pay in fees and tax?"),
        "list": _("Show my trades"),
    }
    return Result(
        title=_("Your trades"),
        understood=scope.understood(what, when),
        sentence=" ".join(_sentences(focus, every, sales, totals, context)),
        rows=rows[: arguments.limit],
        totals=totals,
        columns=_columns(),
        blocks=_blocks(focus) if rows else [],
        gaps=gaps,
        notes=list(_notes(focus, sales)),
        sources=scope.sources({row["symbol"] for row in sales}),
        next=[scope.ask(text, "trades", focus=key, **same) for key, text in others.items() if key != focus][
            :3
        ],
        arguments=period.arguments if asked else {},
        subject=what or scope.subject,
        period=when,
    )


def _is_wanted(record: Record, arguments: TradesArguments, period: Period) -> bool:
    return record.day in period and is_among(
        instruments.get(record.symbol), arguments.symbols, arguments.market
    )


def _rows(arguments: TradesArguments, scope: Scope, period: Period) -> Iterator[Row]:
    kinds = {None: (Kind.BUY, Kind.SELL), "BUY": (Kind.BUY,), "SELL": (Kind.SELL,)}[arguments.side]
    today = scope.context.today
    scope.view.prices(
        {USD_KRW, *(sale.record.symbol for _a, replay in scope.replays for sale in replay.sales)}
    )
    for account, replay in scope.replays:
        sales = {id(sale.record): sale for sale in replay.sales}
        splits = _splits(replay, scope)
        for record in replay.records:
            if record.kind in kinds and record.day <= today and _is_wanted(record, arguments, period):
                row = _trade(record, account, several=len(scope.accounts) > 1)
                if sale := sales.get(id(record)):
                    held_on = gains.in_todays_shares(record.quantity, record.day, splits[record.symbol])
                    row |= _result(sale) | _had_it_been_held(record, held_on, scope)
                yield row


def _splits(replay: Replay, scope: Scope) -> dict[str, gains.Splits]:
    recorded = [step for step in replay.steps if step.ratio != 1]
    sold = {sale.record.symbol for sale in replay.sales}
    return {symbol: gains.splits_of(symbol, recorded, scope.view) for symbol in sold}


def _trade(record: Record, account: Portfolio, several: bool) -> Row:
    bought = record.kind == Kind.BUY
    terms = {"shares": shares(record.quantity), "price": money(record.price or 0, record.currency)}
    done = say("Bought {shares} at {price}", **terms) if bought else say("Sold {shares} at {price}", **terms)
    day = short_day(record.day, with_year=True)
    return cells.about(instruments.get(record.symbol)) | {
        "note": " · ".join([day, *[account.name] * several]),
        "period": day,
        "day": record.day,
        "account": account.name,
        "side": "BUY" if bought else "SELL",
        "trade": done,
        "quantity": float(record.quantity),
        "price": record.price,
        "value": record.value,
        "fee": record.fee,
        "tax": record.tax,
    }


def _result(sale: Sale) -> Row:
    """Holding time is that of the oldest shares, weighted by their number."""
    lots, day = sale.lots, sale.record.day
    days = ratio(
        total(lot.quantity * (day - lot.day).days for lot in lots), total(lot.quantity for lot in lots)
    )
    return {"realised": sale.gain, "realised_rate": ratio(sale.gain, sale.cost), "days_held": days}


def _had_it_been_held(record: Record, quantity: Decimal, scope: Scope) -> Row:
    quotes = scope.view.quotes([record.symbol, USD_KRW])
    if (
        record.symbol not in quotes
        or (record.currency != "KRW" and USD_KRW not in quotes)
        or not record.amount
    ):
        return {"if_held": None, "since_sale": None}
    now = quantity * quotes[record.symbol].price
    rate = 1 if record.currency == "KRW" else quotes[USD_KRW].price
    return {"if_held": to_won(now * rate) - record.value, "since_sale": float(now / record.amount - 1)}


def _mean(rows: Sequence[Row], key: str) -> float | None:
    known = [row[key] for row in rows if row[key] is not None]
    return fmean(known) if known else None


def _totals(every: Sequence[Row], sales: Sequence[Row]) -> Row:
    judged = [row for row in sales if row["realised"] is not None]
    wins, losses = [r for r in judged if r["realised"] > 0], [r for r in judged if r["realised"] <= 0]
    fees, taxes = total(row["fee"] for row in every), total(row["tax"] for row in every)
    priced = [row for row in sales if row["if_held"] is not None]
    return {
        "purchases": len(every) - len(sales),
        "sales": len(sales),
        "bought": total(row["value"] for row in every if row["side"] == "BUY"),
        "sold": total(row["value"] for row in sales),
        "fee": fees,
        "tax": taxes,
        "costs": fees + taxes,
        "realised": total(row["realised"] for row in judged) if judged or not sales else None,
        "wins": len(wins),
        "losses": len(losses),
        "win_rate": len(wins) / len(judged) if judged else None,
        "average_win": _mean(wins, "realised_rate"),
        "average_loss": _mean(losses, "realised_rate"),
        "days_held": _mean(sales, "days_held"),
        "days_held_wins": _mean(wins, "days_held"),
        "days_held_losses": _mean(losses, "days_held"),
        "if_held": total(row["if_held"] for row in priced) if priced else None,
        "rose_since": sum(row["since_sale"] > 0 for row in priced),
    }


def _dividend_tax(arguments: TradesArguments, scope: Scope, period: Period) -> Decimal:
    return total(
        record.tax if record.kind == Kind.DIVIDEND else record.value
        for _account, replay in scope.replays
        for record in replay.dividends
        if record.symbol and _is_wanted(record, arguments, period)
    )


def _costs(every: Sequence[Row]) -> list[Row]:
    by_stock = defaultdict(list)
    for row in every:
        by_stock[row["symbol"]].append(row)
    rows = [
        cells.about(instruments.get(symbol)) | {key: total(row[key] for row in own) for key in ("fee", "tax")}
        for symbol, own in by_stock.items()
    ]
    return sorted(rows, key=lambda row: -row["fee"] - row["tax"])


def _sentences(
    focus: str, every: Sequence[Row], sales: Sequence[Row], totals: Row, context: Context
) -> Iterator[str]:
    if not every:
        yield _("There is no such trade in your records.")
    elif focus == "list":
        counts = {key: totals[key] for key in ("purchases", "sales")}
        sums = {key: short_won(totals[key]) for key in ("bought", "sold")}
        yield say("Purchases: {purchases}, for {bought}. Sales: {sales}, for {sold}.", **counts, **sums)
        yield _latest(every[0], context)
    elif focus == "costs":
        sums = {key: won(totals[key]) for key in ("costs", "fee", "tax")}
        yield say("Trading cost you {costs}: {fee} in fees and {tax} in tax on sales.", **sums)
        if totals["dividend_tax"]:
            yield say("Another {tax} was kept back from dividends.", tax=won(totals["dividend_tax"]))
    elif not sales:
        yield _("You have sold nothing there, so there is no sale to judge.")
    elif focus == "if_held":
        yield from _if_held(sales, totals)
    else:
        yield from _record_of_sales(totals)
        if focus == "habits":
            yield from _habits(sales, totals)


def _latest(row: Row, context: Context) -> str:
    terms = {"day": dated(row["day"], context.today), "name": row["name"], "shares": shares(row["quantity"])}
    terms["price"] = money(row["price"], row["currency"])
    if row["side"] == "BUY":
        return say("Most recently, on {day}, you bought {shares} of {name} at {price}.", **terms)
    return say("Most recently, on {day}, you sold {shares} of {name} at {price}.", **terms)


def _record_of_sales(totals: Row) -> Iterator[str]:
    if totals["win_rate"] is None:
        yield _("Your records lack what the sold shares cost, so their result is unknown.")
        return
    yield say(
        "{wins} of {count} sales made money ({rate}), and together they realised {outcome}.",
        wins=totals["wins"],
        count=totals["wins"] + totals["losses"],
        rate=percent(totals["win_rate"], 0),
        outcome=outcome(totals["realised"]),
    )


def _habits(sales: Sequence[Row], totals: Row) -> Iterator[str]:
    wins, losses = totals["days_held_wins"], totals["days_held_losses"]
    if wins is not None and losses is not None:
        yield say(
            "You held winners {wins} days on average, and losers {losses}.",
            wins=number(wins),
            losses=number(losses),
        )
    elif totals["days_held"] is not None:
        yield say("You held for {days} days on average.", days=number(totals["days_held"]))
    if totals["if_held"] is not None:
        count = sum(row["if_held"] is not None for row in sales)
        yield say(
            "After {rose} of {count} sales, the price is higher now.", rose=totals["rose_since"], count=count
        )
        yield next(_if_held(sales, totals))


def _if_held(sales: Sequence[Row], totals: Row) -> Iterator[str]:
    if totals["if_held"] is None:
        yield _("I have no prices for what you sold, so I cannot tell.")
        return
    amount = short_won(abs(totals["if_held"]))
    if totals["if_held"] > 0:
        yield say(
            "Had you not sold, those shares would be worth {amount} more than they sold for.", amount=amount
        )
    else:
        yield say(
            "Had you not sold, those shares would be worth {amount} less than they sold for.", amount=amount
        )
    largest = max((row for row in sales if row["if_held"] is not None), key=lambda row: abs(row["if_held"]))
    move = percent(largest["since_sale"], signed=True)
    yield say(
        "{name} is {move} since you sold on {day}.", name=largest["name"], move=move, day=largest["period"]
    )


def _gaps(sales: Sequence[Row], focus: str) -> Iterator[str]:
    def lacking(key: str) -> str:
        return names_of(instruments.get(row["symbol"]) for row in sales if row[key] is None)

    if focus in ("realised", "habits") and (names := lacking("realised")):
        yield say("Left out, because the records lack what the sold shares cost: {symbols}.", symbols=names)
    if focus in ("if_held", "habits") and (names := lacking("if_held")):
        yield say("Left out, because there is no current price: {symbols}.", symbols=names)


def _notes(focus: str, sales: Sequence[Row]) -> Iterator[str]:
    if focus == "costs":
        yield _("These are the costs in your records. Tax on overseas gains is paid apart, and is not here.")
    if sales and focus in ("realised", "habits"):
        yield _("A sale's result is against the average cost, after its fee and tax.")
    if sales and focus in ("if_held", "habits"):
        yield _("This leaves out what the money did after each sale, and dividends.")
    if focus == "habits" and 0 < len(sales) < FAIR_SAMPLE:
        yield _("So few sales say little about a habit.")


def _blocks(focus: str) -> list[Block]:
    blocks: dict[str, list[Block]] = {
        "list": [Items(["trade", "realised"])],
        "costs": [Table(["fee", "tax"])],
        "realised": [Table(["realised", "realised_rate"])],
        "if_held": [Table(["since_sale", "if_held"])],
        "habits": [
            Figures(["win_rate", "days_held", "average_win", "average_loss"]),
            Table(["realised_rate", "days_held", "since_sale"]),
        ],
    }
    return blocks[focus]


def _columns() -> dict[str, Column]:
    return {
        "trade": Column(_("What was done")),
        "quantity": Column(_("Quantity"), "shares"),
        "price": Column(_("Price"), "money"),
        "purchases": Column(_("Number of purchases"), "number"),
        "sales": Column(_("Number of sales"), "number"),
        "bought": Column(_("Amount bought"), "short_won"),
        "sold": Column(_("Amount sold"), "short_won"),
        "fee": Column(_("Fee"), "won"),
        "tax": Column(_("Tax"), "won"),
        "costs": Column(_("Fees and trading tax"), "won"),
        "dividend_tax": Column(_("Tax on dividends"), "won"),
        "realised": Column(_("Realised by selling"), "short_won", signed=True),
        "realised_rate": Column(_("Return"), "percent", signed=True),
        "win_rate": Column(_("Sales that made money"), "percent", places=0),
        "average_win": Column(_("Average win"), "percent", signed=True),
        "average_loss": Column(_("Average loss"), "percent", signed=True),
        "days_held": Column(_("Time held"), "days"),
        "since_sale": Column(_("Since the sale"), "percent", signed=True),
        "if_held": Column(_("Had you held"), "short_won", signed=True),
    }
