"""What a move of one stock, of an index or of the exchange rate would do to the investor's money."""

from collections.abc import Iterator
from decimal import Decimal

import numpy as np
from django.utils.translation import gettext as _

from foundation.errors import Refusal
from foundation.words import percent, say, short_won
from market import instruments
from market.models import Instrument
from market.store import USD_KRW
from portfolio import costs
from portfolio.condition import KOSPI
from portfolio.risk import measures
from portfolio.risk.returns import LEAST_DAYS, closes_on, seoul_days, won_closes
from portfolio.rounding import to_won
from portfolio.valuation import Holding
from queries import cells
from queries.money.gains import bars_of
from queries.money.scope import Scope, is_among, names_of, outcome, price_gaps, ratio, total
from queries.money.what_if_arguments import LARGEST_RISE, WhatIfArguments
from queries.results import BarChart, Column, Result, Row


def answer(arguments: WhatIfArguments, scope: Scope) -> Result:
    mover = instruments.get(arguments.symbol) if arguments.symbol and not arguments.of_several else None
    change, supposed = _move(mover, arguments, scope)
    held = [each for each in scope.whole.holdings if is_among(each.instrument, [], arguments.market)]
    held = arguments.chosen(scope.whole.holdings)[0] if mover is None else held
    priced = [each for each in held if each.value is not None]
    result = Result(
        title=_("What if"),
        understood=scope.understood(supposed),
        sentence="",
        columns=_columns(),
        gaps=price_gaps(held),
        sources=scope.sources([*(each.symbol for each in held), arguments.symbol or USD_KRW]),
        subject=supposed,
    )
    more: list[str] = []
    if mover is None:
        rows = [_row(each, change) for each in priced]
        if arguments.of_several:
            result.notes.append(_("Your other holdings, funds included, are supposed to stay as they are."))
    elif mover.symbol == USD_KRW:
        rows = _in_dollars(priced, change, scope)
        more = list(_funds_abroad(priced, change))
        result.notes.append(_("Prices in dollars are supposed to stay as they are."))
    elif mover.tradable and (arguments.quantity or arguments.amount):
        rows = [_not_yet_held(mover, change, arguments, scope)]
        share = percent(ratio(rows[0]["value"], scope.whole.total_value) or 0)
        terms = {"value": short_won(rows[0]["value"]), "share": share}
        more = [
            say("That is on a holding of {value} at today's price, which is {share} of your total.", **terms)
        ]
    elif mover.type == Instrument.Type.STOCK or scope.whole.holding(mover.symbol):
        rows = [_row(each, change) for each in priced if each.symbol == mover.symbol]
        more = list(_against_cost(scope.whole.holding(mover.symbol), change))
    else:
        rows = _by_beta(mover, priced, change, scope, result)
    effect = total(row["effect"] for row in rows)
    result.rows = sorted(rows, key=lambda row: -abs(row["effect"]))
    result.totals = {
        "move": float(change),
        "effect": effect if rows or not (result.gaps and held) else None,
        "effect_rate": ratio(effect, scope.whole.total_value) if rows else None,
        "total_after": scope.whole.total_value + effect,
    }
    lead = {
        "supposed": supposed,
        "outcome": outcome(effect),
        "share": percent(abs(result.totals["effect_rate"] or 0)),
    }
    if held and not (rows or priced):
        result.sentence = result.gaps.pop(0)
    elif not rows:
        result.sentence = say("{supposed}: I find nothing in your accounts that it moves directly.", **lead)
    elif "beta" in rows[0]:
        result.sentence = say("{supposed}: you could expect {outcome}, about {share} of your total.", **lead)
    else:
        result.sentence = " ".join(
            [say("{supposed}: that would be {outcome}, {share} of your total.", **lead), *more]
        )
    result.blocks = [BarChart(["effect", "move"])] * (len(rows) > 1)
    offers = (
        scope.ask(_("What if KOSPI fell 10%?"), "what_if", symbol=KOSPI, change=-0.1),
        scope.ask(_("What if the dollar fell 5%?"), "what_if", symbol=USD_KRW, change=-0.05),
        scope.ask(_("How deep was my worst fall?"), "performance", focus="drawdown", all_time=True),
    )
    result.next = [offer for offer in offers if offer.arguments.get("symbol", "") != arguments.symbol]
    return result


def _move(mover: Instrument | None, arguments: WhatIfArguments, scope: Scope) -> tuple[Decimal, str]:
    """The move as a fraction, and in words."""
    change = Decimal(str(arguments.change or 0))
    if mover is None:
        name = arguments.chosen([])[1]
        return change, say("If {name} moved {change}", name=name, change=percent(change, signed=True))
    price, about = scope.view.quote(mover.symbol).price, cells.about(mover)
    change = arguments.level / price - 1 if arguments.level else change
    if change > LARGEST_RISE:
        raise Refusal("invalid", _("That is too far from today's price to suppose."))
    return change, say(
        "If {name} went from {price} to {level} ({change})",
        name=mover.label,
        price=cells.price(price, about),
        level=cells.price(price * (1 + change), about),
        change=percent(change, signed=True),
    )


def _effect(value: Decimal | None, change: Decimal) -> Row:
    return {"value": value, "move": float(change), "effect": to_won(round((value or 0) * change, 6))}


def _row(held: Holding, change: Decimal) -> Row:
    return cells.about(held.instrument) | _effect(held.value, change)


def _not_yet_held(stock: Instrument, change: Decimal, arguments: WhatIfArguments, scope: Scope) -> Row:
    if arguments.amount:
        value = arguments.amount * (scope.view.usd_krw().price if arguments.currency == "USD" else 1)
    else:
        value = (
            (arguments.quantity or 0)
            * scope.view.quote(stock.symbol).price
            * costs.fx_rate(stock, scope.view)
        )
    return cells.about(stock) | _effect(to_won(value), change)


def _against_cost(held: Holding | None, change: Decimal) -> Iterator[str]:
    if held and held.value is not None:
        value = held.value + _effect(held.value, change)["effect"]
        yield say(
            "The holding would be worth {value}: {outcome} against what you paid.",
            value=short_won(value),
            outcome=outcome(value - held.cost, ratio(value - held.cost, held.cost)),
        )


def _in_dollars(priced: list[Holding], change: Decimal, scope: Scope) -> list[Row]:
    rows = [_row(each, change) for each in priced if each.instrument.currency == "USD"]
    dollars = total(part.cash - part.portfolio.cash for part in scope.parts)
    return rows + [{"name": _("Cash"), **_effect(dollars, change)}] * bool(dollars)


def _funds_abroad(priced: list[Holding], change: Decimal) -> Iterator[str]:
    """A KRX fund's name says that it holds US assets, and ends in (H) if it hedges the dollar."""
    funds = [
        held
        for held in priced
        if held.instrument.type != Instrument.Type.STOCK
        and held.instrument.currency == "KRW"
        and "미국" in held.instrument.name
        and not held.instrument.name.endswith("H)")
    ]
    if funds:
        yield say(
            "By their names, {names} hold dollars too, which would add {outcome}.",
            names=names_of(held.instrument for held in funds),
            outcome=outcome(total(_row(held, change)["effect"] for held in funds)),
        )


def _by_beta(
    mover: Instrument, priced: list[Holding], change: Decimal, scope: Scope, result: Result
) -> list[Row]:
    """Each holding moves as it did with the mover over the last year, in won, at Seoul's closes."""
    days = seoul_days(scope.view)[-measures.TRADING_DAYS - 1 :]
    own = closes_on(bars_of(scope.view, mover.symbol), days if mover.currency == "KRW" else days - 1)
    closes = np.column_stack([own, won_closes(scope.view, [held.symbol for held in priced], days)])
    returns = closes[1:] / closes[:-1] - 1
    rows, unmeasured = [], []
    for column, held in enumerate(priced, start=1):
        pair = returns[np.isfinite(returns[:, [0, column]]).all(axis=1)]
        if len(pair) < LEAST_DAYS or not pair[:, 0].std():
            unmeasured.append(held.instrument)
            continue
        beta = measures.beta(pair[:, column], pair[:, 0])
        rows.append(_row(held, max(change * Decimal(beta), Decimal(-1))) | {"beta": beta})
    if unmeasured:
        result.gaps.append(
            say("{names} is left out, for want of prices in that period.", names=names_of(unmeasured))
        )
    result.notes.append(
        say(
            "An estimate from how each holding moved with {name} over the last year (its beta). "
            "In a sharp fall, stocks move together more.",
            name=mover.label,
        )
    )
    return rows


def _columns() -> dict[str, Column]:
    return {
        "value": Column(_("Worth"), "short_won"),
        "move": Column(_("Supposed move"), "percent", signed=True),
        "beta": Column(_("Beta"), "number", places=2),
        "effect": Column(_("Gain or loss"), "short_won", signed=True),
        "effect_rate": Column(_("Against your total"), "percent", signed=True),
        "total_after": Column(_("Your total afterwards"), "short_won"),
    }
