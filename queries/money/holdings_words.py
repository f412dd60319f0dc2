"""The sentences of the `holdings` query."""

from collections.abc import Iterator, Sequence

from django.utils.translation import gettext as _

from foundation.words import money, number, percent, say, shares, short_won, won
from market import instruments
from market.models import Instrument
from portfolio.valuation import Holding
from queries.money.holdings_arguments import HoldingsArguments
from queries.money.scope import (
    Scope,
    names_of,
    outcome,
    price_gaps,
    ratio,
    signed,
    total,
    total_against_paid_in,
)
from queries.results import Row

IN_THE_SENTENCE = 3
MOST_LISTED = 5


def sentences(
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
        if (then := totals.get("cash_weight_then")) is not None:
            yield say("It was {share} then.", share=percent(then))
    elif arguments.since and stocks:
        yield from _weight_changes(stocks)
    elif len(arguments.symbols) == 1 and not arguments.only:
        yield from _one_stock(instruments.get(arguments.symbols[0]), scope)
    elif not chosen:
        yield from _nothing(arguments, scope)
    elif totals["value"] is None:
        yield price_gaps(chosen)[0]
    elif arguments.focus == "fx":
        yield say(
            "Your US stocks stand at {outcome}: prices made {price} and the exchange rate {fx}.",
            outcome=outcome(totals["gain"], totals["gain_rate"]),
            price=signed(totals["price_gain"]),
            fx=signed(totals["fx_gain"]),
        )
        yield average_rate(chosen)
    elif arguments.only:
        yield say(
            "Holdings {side}: {names}. Together they stand at {outcome}.",
            side=_side(arguments),
            names=_listed(stocks[:MOST_LISTED], "gain_rate") + _the_rest(len(chosen) - MOST_LISTED),
            outcome=outcome(totals["gain"], totals["gain_rate"]),
        )
    else:
        yield from _summary(arguments, scope, stocks, rows, totals, what)


def average_rate(in_dollars: Sequence[Holding]) -> str:
    dollars = total(held.native_cost for held in in_dollars)
    return say(
        "What you hold was bought at {then} won a dollar on average, against {now} now.",
        then=number(ratio(total(held.cost for held in in_dollars), dollars) or 0, 1),
        now=number(in_dollars[0].fx_rate or 0, 1),
    )


def _summary(
    arguments: HoldingsArguments, scope: Scope, stocks: list[Row], rows: list[Row], totals: Row, what: str
) -> Iterator[str]:
    by_size = arguments.sort == "value"
    asks_for_sizes = by_size and bool(arguments.top or arguments.ascending)
    value, share = short_won(totals["value"]), percent(totals["weight"] or 0)
    if asks_for_sizes:
        yield from _sizes(stocks, arguments, totals["count"])
    elif not by_size and stocks[0][arguments.sort] is not None:
        yield _leader(stocks[0], arguments)
        following = [row for row in stocks[1:IN_THE_SENTENCE] if row["gain_rate"] is not None]
        if following and arguments.sort == "gain_rate":
            yield say("Next come {names}.", names=_listed(following, "gain_rate"))
    if what:
        if arguments.symbols:
            what = names_of(instruments.get(row["symbol"]) for row in stocks)
        yield say("You have {value} in {what}, {share} of your total.", value=value, what=what, share=share)
    elif by_size:
        yield say(
            "You have {total} in all: {value} in stocks and funds, and {cash} in cash.",
            total=won(totals["total_value"]),
            value=value,
            cash=short_won(totals["cash"]),
        )
    if asks_for_sizes:
        return
    if arguments.by != "stock" and len(rows) > 1:
        largest = sorted(rows, key=lambda row: -(row["weight"] or 0))[:IN_THE_SENTENCE]
        yield say("By size: {parts}.", parts=_listed(largest, "weight"))
    overall = list(total_against_paid_in(scope)) if by_size and not what and arguments.by == "stock" else []
    yield from overall
    result = outcome(totals["gain"], totals["gain_rate"])
    if arguments.focus == "gain" or not overall:
        yield say("Against what you paid, your holdings stand at {outcome}.", outcome=result)
    if arguments.focus == "gain" and not what and scope.whole.realised:
        yield say(
            "Sales and dividends so far add {amount}, after costs.", amount=signed(scope.whole.realised)
        )
    elif 1 < len(arguments.symbols) <= IN_THE_SENTENCE:
        yield from map(_position, stocks)
    elif by_size and arguments.by == "stock" and len(stocks) > 1:
        yield from _sizes(stocks, arguments, totals["count"])
    if missing := [each for each in arguments.symbols if not scope.whole.holding(each)]:
        yield _not_held(missing, scope)


def _position(row: Row) -> str:
    return say(
        "You hold {shares} of {name}, at an average cost of {cost}.",
        shares=shares(row["quantity"]),
        name=row["name"],
        cost=money(row["average_cost"], row["currency"]),
    )


def _sizes(stocks: list[Row], arguments: HoldingsArguments, count: int) -> Iterator[str]:
    some = [row for row in stocks if row["weight"] is not None][: arguments.top or IN_THE_SENTENCE]
    names = _listed(some[:MOST_LISTED], "weight") + _the_rest(len(some) - MOST_LISTED)
    if not some:
        return
    if arguments.ascending:
        yield say("The smallest: {names}.", names=names)
    else:
        yield say("Of {count} holdings, the largest: {names}.", count=count, names=names)
    if 1 < len(some) < count:
        yield say(
            "Together they are {share} of your total.", share=percent(sum(row["weight"] for row in some))
        )


def _weight_changes(stocks: list[Row]) -> Iterator[str]:
    known = [row for row in stocks if "weight_change" in row]
    if not known:
        yield _("I lack the records or the prices for your weights on that day.")
        return
    moved = sorted(known, key=lambda row: -abs(row["weight_change"]))[:IN_THE_SENTENCE]
    parts = (f"{row['name']} {percent(row['weight_then'])} → {percent(row['weight'])}" for row in moved)
    yield say("The largest changes of weight in what you hold now: {parts}.", parts=", ".join(parts))


def _listed(rows: Sequence[Row], key: str) -> str:
    return ", ".join(f"{row['name']} {percent(row[key] or 0, signed=key == 'gain_rate')}" for row in rows)


def _the_rest(count: int) -> str:
    return " " + say("and {count} more", count=count) if count > 0 else ""


def _side(arguments: HoldingsArguments) -> str:
    if arguments.beyond is None:
        return _("in profit") if arguments.only == "gainers" else _("at a loss")
    if arguments.only == "gainers":
        return say("up {rate} or more", rate=percent(arguments.beyond, 0))
    return say("down {rate} or more", rate=percent(arguments.beyond, 0))


def _leader(row: Row, arguments: HoldingsArguments) -> str:
    if arguments.sort == "day_gain":
        result = outcome(row["day_gain"])
    else:
        result = outcome(row["gain"], row["gain_rate"])
    if arguments.ascending:
        return say("{name} has done worst, with {outcome}.", name=row["name"], outcome=result)
    return say("{name} has done best, with {outcome}.", name=row["name"], outcome=result)


def _not_held(symbols: Sequence[str], scope: Scope) -> str:
    names = names_of(instruments.get_many(symbols).values())
    return say("You hold no {name} in {portfolio}.", name=names, portfolio=scope.label)


def _one_stock(stock: Instrument, scope: Scope) -> Iterator[str]:
    held = scope.whole.holding(stock.symbol)
    if held is None:
        yield _not_held([stock.symbol], scope)
        return
    yield say(
        "You hold {shares} of {name}, at an average cost of {cost}.",
        shares=shares(held.quantity),
        name=stock.label,
        cost=money(held.average_cost, stock.currency),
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
    steps = [step for step in scope.steps if step.symbol == stock.symbol]
    dividends = total(step.realised for step in steps if not step.quantity and step.ratio == 1)
    sales = total(step.realised for step in steps if step.quantity < 0)
    if dividends or sales:
        parts = [(_("dividends after tax"), dividends), (_("earlier sales"), sales)]
        yield say(
            "With {parts}, it has made you {outcome} in all, after costs.",
            parts=", ".join(say("{name} ({amount})", name=n, amount=signed(a)) for n, a in parts if a),
            outcome=outcome(held.gain + total(step.realised for step in steps)),
        )


def _nothing(arguments: HoldingsArguments, scope: Scope) -> Iterator[str]:
    if arguments.symbols and not arguments.only:
        yield _not_held(arguments.symbols, scope)
    elif not scope.whole.holdings:
        yield say("You hold no stocks yet, and have {cash} in cash.", cash=won(scope.whole.cash))
    elif not arguments.only:
        yield _("You hold nothing of that kind.")
    else:
        yield say("None of those holdings is {side}.", side=_side(arguments))
        rated = [held for held in scope.whole.holdings if held.gain_rate is not None]
        if rated and not (arguments.symbols or arguments.exclude or arguments.market or arguments.sector):
            nearest = (min if arguments.only == "losers" else max)(
                rated, key=lambda held: held.gain_rate or 0
            )
            rate = percent(nearest.gain_rate or 0, signed=True)
            yield say("The nearest is {name}, at {rate}.", name=nearest.instrument.label, rate=rate)
