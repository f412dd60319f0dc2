"""The sentences of the `trades` query."""

from collections.abc import Iterator, Sequence

from django.utils.translation import gettext as _

from foundation.words import money, number, percent, say, shares, short_won, won
from queries.context import Context
from queries.money.scope import outcome
from queries.periods import dated
from queries.results import Row

MOST_FIRST_PURCHASES = 2


def sentences(
    focus: str,
    on_side: Sequence[Row],
    sales: Sequence[Row],
    totals: Row,
    context: Context,
    firsts: Sequence[Row],
) -> Iterator[str]:
    if not on_side:
        yield _("There is no such trade in your records.")
        if totals["purchases"] or totals["sales"]:
            yield _counts(totals)
    elif focus == "list":
        of_one = len({row["symbol"] for row in on_side}) <= MOST_FIRST_PURCHASES
        ends = [*(_first(row, context) for row in firsts), _latest(on_side[0], context)]
        ends = ends[:1] if len(on_side) == 1 else ends
        yield from [*ends, _counts(totals)] if of_one else [_counts(totals), *reversed(ends)]
    elif focus == "fx":
        yield from _exchange_rate(totals)
    elif focus == "costs":
        sums = {key: won(totals[key]) for key in ("costs", "fee", "tax")}
        yield say("Trading cost you {costs}: {fee} in fees and {tax} in tax on sales.", **sums)
        if totals["dividend_tax"]:
            yield say("Another {tax} was kept back from dividends.", tax=won(totals["dividend_tax"]))
    elif not sales:
        yield _("You have sold nothing there, so there is no sale to judge.")
    elif focus == "if_held":
        yield from _if_held(sales, totals)
    elif focus == "habits":
        yield from _record_of_sales(totals)
        yield from _habits(sales, totals)
    elif focus == "realised":
        yield from _record_of_sales(totals)
        yield from _best_and_worst(sales) if len(sales) > 1 else ()
    else:
        yield from _best_and_worst(sales)[:: 1 if focus == "best" else -1]
        yield from _record_of_sales(totals)


def first_purchases(newest_first: Sequence[Row]) -> list[Row]:
    """Each stock's, or of many stocks only the very first."""
    purchases = [row for row in newest_first if row["side"] == "BUY"]
    firsts = list({row["symbol"]: row for row in purchases}.values())
    return purchases[-1:] if len(firsts) > MOST_FIRST_PURCHASES else firsts


def _first(row: Row, context: Context) -> str:
    return say(
        "The first purchase was on {day}, {days} days ago: {shares} of {name} at {price}.",
        day=dated(row["day"], context.today),
        days=number((context.today - row["day"]).days),
        shares=shares(row["quantity"]),
        name=row["name"],
        price=money(row["price"], row["currency"]),
    )


def _counts(totals: Row) -> str:
    counts = {key: totals[key] for key in ("purchases", "sales")}
    sums = {key: short_won(totals[key]) for key in ("bought", "sold")}
    return say("Purchases: {purchases}, for {bought}. Sales: {sales}, for {sold}.", **counts, **sums)


def _exchange_rate(totals: Row) -> Iterator[str]:
    if totals["rate"] is None:
        yield _("Your records hold no purchase in dollars there.")
        return
    yield say("You bought US stocks at {rate} won a dollar on average.", rate=number(totals["rate"], 1))
    if now := totals["rate_now"]:
        change = percent(now / totals["rate"] - 1, signed=True)
        yield say("It is {rate} now, {change} from that.", rate=number(now, 1), change=change)


def _best_and_worst(sales: Sequence[Row]) -> list[str]:
    ranked = sorted((row for row in sales if row["realised"] is not None), key=lambda row: -row["realised"])
    ends = [
        {"name": row["name"], "day": row["period"], "outcome": outcome(row["realised"], row["realised_rate"])}
        for row in ranked[:1] + ranked[1:][-1:]
    ]
    return [
        *(say("Your best sale was {name} on {day}, with {outcome}.", **each) for each in ends[:1]),
        *(say("Your worst sale was {name} on {day}, with {outcome}.", **each) for each in ends[1:]),
    ]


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
