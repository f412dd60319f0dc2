"""The investor's trades: the list, what they cost, how the sales did, and what holding on would have made."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from decimal import Decimal
from statistics import fmean
from typing import Literal

from django.utils.translation import gettext as _
from pydantic import Field

from foundation.words import money, say, shares
from market import instruments
from market.store import USD_KRW
from portfolio.models import Portfolio
from portfolio.records.record import Kind, Record
from portfolio.records.replay import Replay, Sale
from portfolio.rounding import to_won
from queries import cells
from queries.arguments import Market, PeriodArguments, Symbols
from queries.context import Context
from queries.money import deposits, dips, gains, trades_words
from queries.money.scope import (
    AccountArguments,
    Scope,
    is_among,
    names_of,
    ratio,
    selection_label,
    total,
)
from queries.periods import EARLIEST, Period, short_day
from queries.registry import register
from queries.results import Block, Column, Figures, Items, Result, Row, Table

# Fewer sales than this say little about a habit.
FAIR_SAMPLE = 20


class TradesArguments(AccountArguments, PeriodArguments):
    symbols: Symbols = []
    market: Market | None = None
    side: Literal["BUY", "SELL"] | None = Field(None, description="Of the rows. The totals count both")
    focus: Literal[
        "list", "costs", "realised", "best", "worst", "habits", "if_held", "fx", "dips", "deposits"
    ] = "list"
    beyond: float | None = Field(None, gt=0, le=1, description="With dips: a fall of this fraction or more")
    limit: int = Field(20, ge=1, le=500, description="Rows to give. The totals count every trade")


@register("trades")
def trades(arguments: TradesArguments, context: Context) -> Result:
    """My purchases and sales, newest first, with their fees and taxes (costs), each sale's result (realised),
    my win rate and holding time (habits), and what the shares would be worth had I not sold (if_held).
    Also my best and worst sale, the exchange rate that I paid (fx), and how far each holding has been under
    its cost (dips), and the money that I paid in and took out (deposits).
    """
    scope, today, focus = Scope.of(arguments, context), context.today, arguments.focus
    if focus == "dips":
        return dips.answer(scope, arguments.symbols, arguments.market, arguments.beyond)
    asked = arguments.asked_period(today)
    period = (asked or Period(EARLIEST, today)).until(today)
    if focus == "deposits":
        return deposits.answer(
            scope, period, period.label(today) if asked else _("all records"), arguments.limit
        )
    if focus in ("habits", "if_held"):
        context.fetch({sale.record.symbol for _a, replay in scope.replays for sale in replay.sales})
    every = sorted(_rows(arguments, scope, period), key=lambda row: row["day"])[::-1]
    sales = [row for row in every if row["side"] == "SELL"]
    totals = _totals(every, sales) | {"dividend_tax": _dividend_tax(arguments, scope, period)}
    on_side = [row for row in every if arguments.side in (None, row["side"])]
    totals |= _rate_paid(every, scope)
    rows = _chosen(focus, on_side, sales)
    what = selection_label(arguments.symbols, arguments.market)
    # Within a period, the first purchase would not be the first.
    firsts = [] if asked else trades_words.first_purchases(on_side)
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
        sentence=" ".join(trades_words.sentences(focus, on_side, sales, totals, context, firsts)),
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
    kinds = (Kind.BUY, Kind.SELL)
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
        "amount": record.amount,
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


def _chosen(focus: str, trades: list[Row], sales: list[Row]) -> list[Row]:
    if focus in ("best", "worst"):
        judged = [row for row in sales if row["realised"] is not None]
        return sorted(judged, key=lambda row: row["realised"], reverse=focus == "best")
    if focus == "fx":
        return [row | {"rate": float(row["value"] / row["amount"])} for row in _dollar_purchases(trades)]
    return trades if focus == "list" else _costs(trades) if focus == "costs" else sales


def _dollar_purchases(trades: Sequence[Row]) -> list[Row]:
    return [row for row in trades if row["side"] == "BUY" and row["currency"] == "USD" and row["amount"]]


def _rate_paid(trades: Sequence[Row], scope: Scope) -> Row:
    bought, now = _dollar_purchases(trades), scope.view.quotes([USD_KRW]).get(USD_KRW)
    return {
        "rate": ratio(total(row["value"] for row in bought), total(row["amount"] for row in bought)),
        "rate_now": float(now.price) if now else None,
    }


def _costs(every: Sequence[Row]) -> list[Row]:
    by_stock = defaultdict(list)
    for row in every:
        by_stock[row["symbol"]].append(row)
    rows = [
        cells.about(instruments.get(symbol)) | {key: total(row[key] for row in own) for key in ("fee", "tax")}
        for symbol, own in by_stock.items()
    ]
    return sorted(rows, key=lambda row: -row["fee"] - row["tax"])


def _gaps(sales: Sequence[Row], focus: str) -> Iterator[str]:
    def lacking(key: str) -> str:
        return names_of(instruments.get(row["symbol"]) for row in sales if row[key] is None)

    if focus in ("realised", "best", "worst", "habits") and (names := lacking("realised")):
        yield say("Left out, because the records lack what the sold shares cost: {symbols}.", symbols=names)
    if focus in ("if_held", "habits") and (names := lacking("if_held")):
        yield say("Left out, because there is no current price: {symbols}.", symbols=names)


def _notes(focus: str, sales: Sequence[Row]) -> Iterator[str]:
    if focus == "fx":
        yield _(
            "It is weighted by each purchase's dollars. Where a record has no rate, that day's stands in."
        )
    if focus == "costs":
        yield _("These are the costs in your records. Tax on overseas gains is paid apart, and is not here.")
    if sales and focus in ("realised", "best", "worst", "habits"):
        yield _("A sale's result is against the average cost, after its fee and tax.")
    if sales and focus in ("if_held", "habits"):
        yield _("This leaves out what the money did after each sale, and dividends.")
    if focus == "habits" and 0 < len(sales) < FAIR_SAMPLE:
        yield _("So few sales say little about a habit.")


def _blocks(focus: str) -> list[Block]:
    blocks: dict[str, list[Block]] = {
        "list": [Items(["trade", "realised"])],
        "costs": [Table(["fee", "tax"])],
        **{key: [Table(["realised", "realised_rate"])] for key in ("realised", "best", "worst")},
        "fx": [Table(["rate"])],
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
        "rate": Column(_("Won a dollar"), "number", places=1),
        "rate_now": Column(_("Won a dollar now"), "number", places=1),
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
