"""What the investor owns, by stock, account, sector, industry or currency."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from datetime import date
from decimal import Decimal

from django.utils.translation import gettext as _

from foundation.words import money, percent, say, shares
from market import sectors
from market.models import Instrument
from portfolio import assumed_rates
from portfolio.risk.rules import is_diversified
from portfolio.valuation import Holding
from queries import cells
from queries.context import Context
from queries.money import gains, holdings_words
from queries.money.holdings_arguments import HoldingsArguments
from queries.money.scope import (
    Scope,
    is_among,
    names_of,
    price_gaps,
    ratio,
    sector_label,
    sector_named,
    selection_label,
    total,
    without_label,
)
from queries.periods import DAY, Period, dated
from queries.registry import register
from queries.results import BarChart, Block, Column, Figures, Next, Result, Row, Table


@register("holdings")
def holdings(arguments: HoldingsArguments, context: Context) -> Result:
    """What I own now, with its value, cost, gain and weight: by stock, account, sector or currency.

    Also my cash, the money that I paid in, my average cost in a stock, how much I have in some stocks, a
    sector or a market, and how the weights have changed `since` a day.
    """
    scope = Scope.of(arguments, context)
    group = sector_named(arguments.sector)
    chosen = [held for held in scope.whole.holdings if _is_wanted(held, arguments, group)]
    symbols = {held.symbol for held in chosen}
    among = (lambda stock: stock.symbol in symbols) if arguments.narrowed else None
    today = gains.over(scope.replays, gains.Window.latest(scope.view), scope.view, among)
    totals = _figures(chosen, scope) | {"total_value": scope.whole.total_value, "cash": scope.whole.cash}
    totals |= {"day_gain": today.known_gain, "day_return": today.rate, "count": len(chosen)}
    totals["paid_in"] = scope.paid_in
    stocks = _sorted(_stock_rows(chosen, today, scope), arguments)
    if arguments.since and arguments.since <= context.today:
        _add_earlier_weights(stocks, totals, arguments.since, scope)
    stocks = stocks[: arguments.top]
    by = "account" if arguments.focus == "cash" and len(scope.parts) > 1 else arguments.by
    by = "stock" if arguments.since else by
    rows = stocks if by == "stock" else _grouped_rows(by, chosen, today, scope, not arguments.narrowed)
    what = selection_label(arguments.symbols, arguments.market) or sector_label(group)
    if arguments.exclude and not what:
        what = _("the other holdings")
    since = say("since {day}", day=dated(arguments.since, context.today)) if arguments.since else ""
    only = {"gainers": _("in profit"), "losers": _("at a loss"), None: ""}[arguments.only]
    columns, split = _columns(), []
    if by == "stock" and len(scope.parts) > 1 and not (arguments.narrowed or arguments.top or since):
        for part in scope.parts:
            split.append(key := f"account_{part.portfolio.pk}")
            totals[key], columns[key] = part.total_value, Column(part.portfolio.name, "short_won")
    return Result(
        title=_("Your holdings"),
        understood=scope.understood(what, without_label(arguments.exclude), only, since),
        sentence=" ".join(holdings_words.sentences(arguments, scope, chosen, stocks, rows, totals, what)),
        rows=rows,
        totals=totals,
        columns=columns,
        blocks=_blocks(arguments, by, split) if chosen or by == "account" else [],
        gaps=[
            *price_gaps(chosen),
            *_fund_gaps(scope, bool(group) or by in ("sector", "industry"), arguments.symbols),
        ],
        notes=list(_notes(arguments, scope, chosen)),
        sources=scope.sources(symbols),
        next=_next(arguments, scope, chosen),
        subject=what or scope.subject,
    )


def _is_wanted(held: Holding, arguments: HoldingsArguments, group: sectors.Group | None) -> bool:
    side = "gainers" if (held.gain or 0) > 0 else "losers" if (held.gain or 0) < 0 else None
    return (
        is_among(held.instrument, arguments.symbols, arguments.market)
        and (group is None or getattr(held.instrument, group[0]) == group[1])
        and held.symbol not in arguments.exclude
        and arguments.only in (None, side)
        and (arguments.beyond is None or abs(held.gain_rate or 0) >= arguments.beyond)
        and (arguments.focus != "fx" or held.instrument.currency == "USD")
    )


def _figures(some: Sequence[Holding], scope: Scope, cash: Decimal = Decimal(0)) -> Row:
    priced = [held for held in some if held.value is not None]
    if some and not priced and not cash:
        unknown: Row = dict.fromkeys(["value", "gain", "gain_rate", "price_gain", "fx_gain", "weight"])
        return unknown | {"cost": total(held.cost for held in some)}
    figures: Row = {
        key: total(getattr(held, key) for held in priced)
        for key in ("value", "cost", "gain", "price_gain", "fx_gain")
    }
    figures["value"] += cash
    return figures | {
        "gain_rate": ratio(figures["gain"], figures["cost"]),
        "weight": ratio(figures["value"], scope.whole.total_value),
    }


def _stock_rows(chosen: Sequence[Holding], today: gains.Gains, scope: Scope) -> Iterator[Row]:
    day_gains = {stock.symbol: each.gain for stock, each in today.by_stock().items()}
    for held in chosen:
        accounts = ", ".join(part.portfolio.name for part, _held in scope.holders(held.symbol))
        cost = say("average {cost}", cost=money(held.average_cost, held.instrument.currency))
        yield {
            **cells.about(held.instrument),
            "note": " · ".join([shares(held.quantity), cost, *[accounts] * (len(scope.parts) > 1)]),
            "accounts": accounts,
            "quantity": float(held.quantity),
            "average_cost": held.average_cost,
            "price": held.price,
            **_figures([held], scope),
            "day_gain": day_gains.get(held.symbol),
        }


def _add_earlier_weights(rows: list[Row], totals: Row, since: date, scope: Scope) -> None:
    """At the last close before that day. With a holding unpriced then, no weight is known."""
    made = gains.over(scope.replays, gains.Window.of(Period(since, scope.context.today)), scope.view)
    then = {stock.symbol: each.values[0] for stock, each in made.by_stock().items()}
    if made.values[0] <= 0 or made.unpriced:
        return
    totals["cash_weight_then"] = float(1 - sum(then.values()) / made.values[0])
    for row in rows:
        if row["weight"] is not None:
            row["weight_then"] = float(then.get(row["symbol"], 0) / made.values[0])
            row["weight_change"] = row["weight"] - row["weight_then"]


def _sorted(rows: Iterator[Row], arguments: HoldingsArguments) -> list[Row]:
    key = "gain_rate" if arguments.only and arguments.sort == "value" else arguments.sort
    sign = 1 if arguments.ascending or arguments.only == "losers" else -1
    return sorted(rows, key=lambda row: (row[key] is None, sign * (row[key] or 0)))


def _grouped_rows(
    by: str, chosen: Sequence[Holding], today: gains.Gains, scope: Scope, with_cash: bool
) -> list[Row]:
    if by == "account":
        return [_account_row(n, chosen, today, scope, with_cash) for n in range(len(scope.parts))]
    label: Callable[[Instrument], str] = {
        "sector": lambda stock: _unsorted(stock) or sectors.sector_label(stock.sector),
        "industry": lambda stock: _unsorted(stock) or sectors.industry_label(stock.industry),
        "currency": lambda stock: _("In won") if stock.currency == "KRW" else _("In dollars"),
        "type": lambda stock: (
            _("Single stocks") if stock.type == Instrument.Type.STOCK else _("Funds and ETFs")
        ),
    }[by]
    members, cash = defaultdict(list), {_("Cash"): scope.whole.cash}
    for held in chosen:
        members[label(held.instrument)].append(held)
    if by == "currency":
        in_won = total(part.portfolio.cash for part in scope.parts)
        cash = {_("In won"): in_won, _("In dollars"): scope.whole.cash - in_won}
    cash = {name: amount for name, amount in cash.items() if amount and with_cash}
    rows = [
        {"name": name, "note": names_of(held.instrument for held in members[name])}
        | _figures(members[name], scope, cash.get(name, Decimal(0)))
        for name in dict.fromkeys([*members, *cash])
    ]
    return sorted(rows, key=lambda row: -(row["value"] or 0))


def _account_row(
    place: int, chosen: Sequence[Holding], today: gains.Gains, scope: Scope, with_cash: bool
) -> Row:
    part, symbols = scope.parts[place], {held.symbol for held in chosen}
    inside = [held for held in part.holdings if held.symbol in symbols]
    return {
        "name": part.portfolio.name,
        "note": names_of(held.instrument for held in inside),
        "portfolio_id": part.portfolio.pk,
        "account_type": part.portfolio.account_type,
        "cash": part.cash,
        **_figures(inside, scope, part.cash * with_cash),
        "day_gain": today.of(part.portfolio).gain,
    }


def _unsorted(stock: Instrument) -> str:
    return _("Broad and bond funds") if not stock.sector and is_diversified(stock) else ""


def _fund_gaps(scope: Scope, by_sector: bool, named: Sequence[str]) -> Iterator[str]:
    funds = [held for held in scope.whole.holdings if _unsorted(held.instrument)]
    if funds and not by_sector and len(named) > 1 and not all(held.symbol in named for held in funds):
        yield say(
            "I cannot see inside {names} ({share} of your total), so what they hold of the same is not "
            "counted.",
            names=names_of(held.instrument for held in funds),
            share=percent(sum(held.weight or 0 for held in funds)),
        )
    if by_sector and funds:
        yield say(
            "I do not know what is inside {names} ({share} of your total), so no sector counts them.",
            names=names_of(held.instrument for held in funds),
            share=percent(sum(held.weight or 0 for held in funds)),
        )


def _notes(arguments: HoldingsArguments, scope: Scope, chosen: Sequence[Holding]) -> Iterator[str]:
    if len(arguments.symbols) == 1 and chosen:
        yield from _last_split(chosen[0].instrument, scope)
    about_gains = arguments.symbols or arguments.focus in ("gain", "fx")
    if about_gains and any(held.instrument.currency == "USD" for held in chosen):
        symbol = arguments.symbols[0] if len(arguments.symbols) == 1 else None
        yield from filter(None, (assumed_rates.caveat(part, symbol) for part in scope.parts))


def _last_split(stock: Instrument, scope: Scope) -> Iterator[str]:
    steps = [step for step in scope.steps if step.symbol == stock.symbol]
    splits = gains.splits_of(stock.symbol, steps, scope.view)
    if not (steps and splits):
        return
    day, size = max(splits)
    terms = {"day": dated(day, scope.context.today), "size": f"{float(size):g}"}
    if any(step.ratio != 1 for step in steps):
        yield _("The quantity and the average cost allow for the splits in your records.")
    elif steps[0].record.day - 365 * DAY < day <= steps[0].record.day:
        yield say(
            "Its {size}-for-1 split of {day} came before you bought, so your cost needs no adjusting.",
            **terms,
        )


def _blocks(arguments: HoldingsArguments, by: str, split: list[str]) -> list[Block]:
    if arguments.focus == "cash":
        return [Table(["cash", "value"])] * (by == "account")
    if by == "account":
        return [Table(["value", "gain_rate", "weight"])]
    if by != "stock":
        return [BarChart(["weight", "value"])]
    if arguments.focus == "fx":
        return [Table(["price_gain", "fx_gain"])]
    if len(arguments.symbols) == 1:
        return [Figures(["value", "gain", "day_gain", "weight"])]
    if arguments.since:
        return [Table(["weight_then", "weight", "weight_change"])]
    if arguments.sort == "day_gain":
        return [Figures(split), Table(["value", "day_gain", "gain_rate"])]
    about_gains = arguments.only or arguments.focus == "gain" or arguments.sort != "value"
    return [Figures([*split, "gain"]), Table(["gain" if about_gains else "value", "weight", "gain_rate"])]


def _columns() -> dict[str, Column]:
    return {
        "total_value": Column(_("Total, with cash"), "won"),
        "paid_in": Column(_("Paid in, less taken out"), "short_won"),
        "cash_weight_then": Column(_("Weight of cash then"), "percent"),
        "weight_then": Column(_("Weight then"), "percent"),
        "weight_change": Column(_("Change"), "points", signed=True),
        "cash": Column(_("Cash"), "won"),
        "count": Column(_("Stocks held"), "number"),
        "quantity": Column(_("Quantity"), "shares"),
        "average_cost": Column(_("Your average cost"), "money"),
        "price": Column(_("Price"), "money"),
        "value": Column(_("Worth"), "short_won"),
        "cost": Column(_("Amount paid"), "short_won"),
        "gain": Column(_("Gain or loss"), "short_won", signed=True),
        "gain_rate": Column(_("Return"), "percent", signed=True),
        "price_gain": Column(_("From prices"), "short_won", signed=True),
        "fx_gain": Column(_("From the exchange rate"), "short_won", signed=True),
        "weight": Column(_("Weight"), "percent"),
        "day_gain": Column(_("Day's gain"), "short_won", signed=True),
        "day_return": Column(_("Day's return"), "percent", signed=True, places=2),
    }


def _next(arguments: HoldingsArguments, scope: Scope, chosen: Sequence[Holding]) -> list[Next]:
    if len(arguments.symbols) == 1 and chosen:
        symbol, name = chosen[0].symbol, chosen[0].instrument.label
        return [
            scope.ask(say("What if I sold all my {name}?", name=name), "what_if", side="SELL", symbol=symbol),
            scope.ask(_("Show my trades"), "trades", symbols=[symbol]),
        ]
    other = (
        scope.ask(_("And by account?"), "holdings", by="account")
        if arguments.by != "account" and len(scope.parts) > 1
        else scope.ask(_("And by sector?"), "holdings", by="sector")
    )
    return [
        scope.ask(_("How have I done this year?"), "performance"),
        *[other] * (other.arguments["by"] != arguments.by),
        scope.ask(_("What dividends will I get?"), "dividends"),
    ]
