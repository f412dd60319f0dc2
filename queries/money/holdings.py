"""What the investor owns, by stock, account, sector, industry or currency."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from decimal import Decimal
from typing import Literal

from django.utils.translation import gettext as _
from pydantic import Field

from foundation.errors import Refusal
from foundation.words import money, number, percent, say, shares, short_won, won
from market import instruments, sectors
from market.models import Instrument
from portfolio import assumed_rates
from portfolio.risk.rules import is_diversified
from portfolio.valuation import Holding
from queries import cells
from queries.arguments import Market, Symbols
from queries.context import Context
from queries.money import gains
from queries.money.scope import (
    AccountArguments,
    Scope,
    is_among,
    names_of,
    outcome,
    price_gaps,
    ratio,
    selection_label,
    signed,
    total,
)
from queries.registry import register
from queries.results import BarChart, Block, Column, Figures, Next, Result, Row, Table

IN_THE_SENTENCE = 3


class HoldingsArguments(AccountArguments):
    by: Literal["stock", "account", "sector", "industry", "currency"] = "stock"
    symbols: Symbols = []
    market: Market | None = None
    sector: str | None = Field(None, max_length=60, description="A sector or an industry, in any words")
    only: Literal["gainers", "losers"] | None = Field(None, description="Against their cost")
    sort: Literal["value", "gain", "gain_rate", "day_gain"] = "value"
    ascending: bool = False
    focus: Literal["value", "cash", "gain", "fx"] = Field("value", description="What the sentence is about")

    @property
    def narrowed(self) -> bool:
        return bool(self.symbols or self.market or self.sector or self.only)


@register("holdings")
def holdings(arguments: HoldingsArguments, context: Context) -> Result:
    """What I own now, with its value, cost, gain and weight: by stock, account, sector or currency.

    Also my cash, my average cost in a stock, and how much I have in one sector or market.
    """
    scope = Scope.of(arguments, context)
    group = _group(arguments.sector)
    chosen = [held for held in scope.whole.holdings if _is_wanted(held, arguments, group)]
    symbols = {held.symbol for held in chosen}
    among = (lambda stock: stock.symbol in symbols) if arguments.narrowed else None
    today = gains.over(scope.replays, gains.Window.latest(scope.view), scope.view, among)
    totals = _figures(chosen, scope) | {"total_value": scope.whole.total_value, "cash": scope.whole.cash}
    totals |= {"day_gain": today.known_gain, "day_return": today.rate, "count": len(chosen)}
    stocks = _sorted(_stock_rows(chosen, today, scope), arguments)
    by = "account" if arguments.focus == "cash" and len(scope.parts) > 1 else arguments.by
    rows = stocks if by == "stock" else _grouped_rows(by, chosen, today, scope, not arguments.narrowed)
    what = selection_label(arguments.symbols, arguments.market) or _group_label(group)
    only = {"gainers": _("in profit"), "losers": _("at a loss"), None: ""}[arguments.only]
    columns, split = _columns(), []
    if by == "stock" and len(scope.parts) > 1 and not arguments.narrowed:
        for part in scope.parts:
            split.append(key := f"account_{part.portfolio.pk}")
            totals[key], columns[key] = part.total_value, Column(part.portfolio.name, "short_won")
    return Result(
        title=_("Your holdings"),
        understood=scope.understood(what, only),
        sentence=" ".join(_sentences(arguments, scope, chosen, stocks, rows, totals, what)),
        rows=rows,
        totals=totals,
        columns=columns,
        blocks=_blocks(arguments, by, split) if chosen or by == "account" else [],
        gaps=[*price_gaps(chosen), *_fund_gaps(scope, bool(group) or by in ("sector", "industry"))],
        notes=list(_notes(arguments, scope, chosen)),
        sources=scope.sources(symbols),
        next=_next(arguments, scope, chosen),
        subject=what or scope.subject,
    )


def _group(words: str | None) -> sectors.Group | None:
    if words and not sectors.find_group(words):
        raise Refusal("unknown_sector", say("I know no sector or industry called “{name}”.", name=words))
    return sectors.find_group(words) if words else None


def _group_label(group: sectors.Group | None) -> str:
    if group is None:
        return ""
    return sectors.sector_label(group[1]) if group[0] == "sector" else sectors.industry_label(group[1])


def _is_wanted(held: Holding, arguments: HoldingsArguments, group: sectors.Group | None) -> bool:
    side = "gainers" if (held.gain or 0) > 0 else "losers" if (held.gain or 0) < 0 else None
    return (
        is_among(held.instrument, arguments.symbols, arguments.market)
        and (group is None or getattr(held.instrument, group[0]) == group[1])
        and arguments.only in (None, side)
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
        yield {
            **cells.about(held.instrument),
            "note": " · ".join([shares(held.quantity), *[accounts] * (len(scope.parts) > 1)]),
            "accounts": accounts,
            "quantity": float(held.quantity),
            "average_cost": held.average_cost,
            "price": held.price,
            **_figures([held], scope),
            "day_gain": day_gains.get(held.symbol),
        }


def _sorted(rows: Iterator[Row], arguments: HoldingsArguments) -> list[Row]:
    key = "gain" if arguments.only and arguments.sort == "value" else arguments.sort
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


def _sentences(
    arguments: HoldingsArguments,
    scope: Scope,
    chosen: Sequence[Holding],
    stocks: list[Row],
    rows: list[Row],
    totals: Row,
    what: str,
) -> Iterator[str]:
    whole = scope.whole
    if arguments.focus == "cash":
        share = percent(ratio(whole.cash, whole.total_value) or 0)
        yield say("You have {cash} in cash, {share} of your total.", cash=won(whole.cash), share=share)
    elif arguments.symbols and not arguments.only:
        for stock in list(instruments.get_many(arguments.symbols).values())[:IN_THE_SENTENCE]:
            yield from _one_stock(stock, scope)
    elif not chosen:
        yield _nothing(arguments, scope)
    elif totals["value"] is None:
        yield price_gaps(chosen)[0]
    elif arguments.focus == "fx":
        yield say(
            "Your US stocks stand at {outcome}: prices made {price} and the exchange rate {fx}.",
            outcome=outcome(totals["gain"], totals["gain_rate"]),
            price=signed(totals["price_gain"]),
            fx=signed(totals["fx_gain"]),
        )
    else:
        yield from _summary(arguments, scope, stocks, rows, totals, what)


def _summary(
    arguments: HoldingsArguments, scope: Scope, stocks: list[Row], rows: list[Row], totals: Row, what: str
) -> Iterator[str]:
    result, value = outcome(totals["gain"], totals["gain_rate"]), short_won(totals["value"])
    if arguments.only:
        names = names_of(instruments.get(row["symbol"]) for row in stocks)
        side = _("in profit") if arguments.only == "gainers" else _("at a loss")
        yield say(
            "Holdings {side}: {names}. Together they stand at {outcome}.",
            side=side,
            names=names,
            outcome=result,
        )
        return
    if arguments.sort != "value" and stocks[0][arguments.sort] is not None:
        yield _leader(stocks[0], arguments)
    if what:
        share = percent(totals["weight"] or 0)
        yield say("You have {value} in {what}, {share} of your total.", value=value, what=what, share=share)
    elif arguments.focus == "value" and arguments.sort == "value":
        yield say(
            "You have {total} in all: {value} in stocks and funds, and {cash} in cash.",
            total=won(totals["total_value"]),
            value=value,
            cash=short_won(totals["cash"]),
        )
    yield say("Against what you paid, your holdings stand at {outcome}.", outcome=result)
    if arguments.focus == "gain" and not what and scope.whole.realised:
        yield say(
            "Sales and dividends so far add {amount}, after costs.", amount=signed(scope.whole.realised)
        )
    if arguments.by != "stock" and len(rows) > 1:
        largest = sorted(rows, key=lambda row: -(row["weight"] or 0))[:IN_THE_SENTENCE]
        parts = ", ".join(f"{row['name']} {percent(row['weight'] or 0)}" for row in largest)
        yield say("By size: {parts}.", parts=parts)


def _leader(row: Row, arguments: HoldingsArguments) -> str:
    if arguments.sort == "day_gain":
        result = outcome(row["day_gain"])
    else:
        result = outcome(row["gain"], row["gain_rate"])
    if arguments.ascending:
        return say("{name} has done worst, with {outcome}.", name=row["name"], outcome=result)
    return say("{name} has done best, with {outcome}.", name=row["name"], outcome=result)


def _one_stock(stock: Instrument, scope: Scope) -> Iterator[str]:
    held = scope.whole.holding(stock.symbol)
    if held is None:
        yield say("You hold no {name} in {portfolio}.", name=stock.label, portfolio=scope.label)
        return
    cost = money(held.average_cost, stock.currency)
    yield say(
        "You hold {shares} of {name}, at an average cost of {cost}.",
        shares=shares(held.quantity),
        name=stock.label,
        cost=cost,
    )
    if held.price is None or held.value is None or held.gain is None:
        return
    yield say(
        "At {price} that is worth {value}, {outcome}.",
        price=money(held.price, stock.currency),
        value=won(held.value),
        outcome=outcome(held.gain, held.gain_rate),
    )
    if stock.currency == "USD" and held.native_cost:
        yield say(
            "The price made {price} of that, and the exchange rate {rate}: "
            "{then} won a dollar then, {now} now.",
            price=won(held.price_gain or 0, signed=True),
            rate=won(held.fx_gain or 0, signed=True),
            then=number(held.cost / held.native_cost, 1),
            now=number(held.fx_rate or 0, 1),
        )


def _nothing(arguments: HoldingsArguments, scope: Scope) -> str:
    if scope.whole.holdings:
        if arguments.only == "losers":
            return _("None of those holdings is at a loss.")
        return (
            _("None of those holdings is in profit.")
            if arguments.only
            else _("You hold nothing of that kind.")
        )
    return say("You hold no stocks yet, and have {cash} in cash.", cash=won(scope.whole.cash))


def _fund_gaps(scope: Scope, by_sector: bool) -> Iterator[str]:
    if by_sector and (funds := [held for held in scope.whole.holdings if _unsorted(held.instrument)]):
        yield say(
            "I do not know what is inside {names} ({share} of your total), so no sector counts them.",
            names=names_of(held.instrument for held in funds),
            share=percent(sum(held.weight or 0 for held in funds)),
        )


def _notes(arguments: HoldingsArguments, scope: Scope, chosen: Sequence[Holding]) -> Iterator[str]:
    about_gains = arguments.symbols or arguments.focus in ("gain", "fx")
    if about_gains and any(held.instrument.currency == "USD" for held in chosen):
        symbol = arguments.symbols[0] if len(arguments.symbols) == 1 else None
        yield from filter(None, (assumed_rates.caveat(part, symbol) for part in scope.parts))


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
    middle = "day_gain" if arguments.sort == "day_gain" else "weight" if arguments.sector else "gain"
    return [Figures(split), Table(["value", middle, "gain_rate"])]


def _columns() -> dict[str, Column]:
    return {
        "total_value": Column(_("Total, with cash"), "won"),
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
