"""A purchase or a sale that is only supposed: its effect on cost, cash, weight, risk and tax."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import replace
from decimal import Decimal

from django.utils.translation import gettext as _

from foundation.errors import Refusal
from foundation.words import money, percent, say, shares, short_won, won
from market import instruments
from market.models import Instrument
from portfolio import costs
from portfolio.costs import BUY, SELL, Trade
from portfolio.risk.exposure import Exposure
from portfolio.risk.returns import History
from portfolio.rounding import to_won
from portfolio.tax import account_types, gains
from portfolio.valuation import ZERO, Snapshot
from queries import cells
from queries.money.scope import Scope, outcome, price_gaps, ratio, total
from queries.money.what_if_arguments import WhatIfArguments
from queries.results import Column, Figures, Result, Row, Table


def purchase(arguments: WhatIfArguments, scope: Scope) -> Result:
    stock, before = _tradable(arguments.symbol), scope.whole
    one, held = _one_share(stock, BUY, arguments, scope), before.holding(stock.symbol)
    result = blank_result(scope, stock.label, _("if bought"), [stock.symbol])
    quantity = _purchase_size(arguments, one, scope)
    if isinstance(quantity, str):
        result.sentence = quantity
        return result
    trade = _of(one, quantity)
    spent = -trade.cash_change
    short = max(spent - before.cash, ZERO)
    after = replace(before, cash=before.cash + short).after([trade])
    now = after.holding(stock.symbol)
    assert now is not None
    result.totals = {
        "currency": stock.currency,
        "quantity": float(quantity),
        "price": trade.price,
        "fee": trade.fee,
        "cash_change": -spent,
        "average_cost": now.average_cost,
        "average_cost_before": held.average_cost if held else None,
    }
    terms = {"name": stock.label, "shares": shares(quantity), "price": money(trade.price, stock.currency)}
    lines = [
        say("Buying {shares} of {name} at {price} would take {cost}, with the fee.", cost=won(spent), **terms)
    ]
    if held:
        averages = (money(each.average_cost, stock.currency) for each in (held, now))
        ends = dict(zip(("before", "after"), averages, strict=True))
        lines.append(say("Your average cost would go from {before} to {after}.", **ends))
    lines.append(_weight(stock, before, after))
    result.totals["loss_if_halved"] = to_won(trade.value / 2)
    lines.append(
        say(
            "If it then halved, these shares would lose {loss}, {share} of your total.",
            loss=short_won(result.totals["loss_if_halved"]),
            share=percent(ratio(result.totals["loss_if_halved"], after.total_value) or 0),
        )
    )
    if short:
        result.gaps.append(
            say("That is {amount} more than your cash. I supposed that you pay it in.", amount=won(short))
        )
    result.sentence = " ".join(lines)
    result.rows = _before_and_after(stock, before, after, scope)
    result.blocks = [
        Table(["quantity", "average_cost", "weight", "cash", "volatility", "var"], sideways=True)
    ]
    result.next.insert(0, scope.ask(_("Where do I break even?"), "what_if", symbol=stock.symbol))
    return result


def sale(arguments: WhatIfArguments, scope: Scope) -> Result:
    stock = _tradable(arguments.symbol) if arguments.symbol and not arguments.of_several else None
    chosen, what = arguments.chosen(scope.whole.holdings)
    result = blank_result(scope, what, _("if sold"), [held.symbol for held in chosen])
    sales = [
        each
        for held in chosen
        if held.value is not None or stock
        for each in sales_of(held.instrument, held.quantity, arguments, scope, result.gaps)
    ]
    if not sales:
        nothing = say("You hold no {name} in {portfolio}.", name=what, portfolio=scope.label)
        too_small = _("That comes to less than one share.")
        result.sentence = next(iter(price_gaps(chosen)), too_small) if chosen else nothing
        return result
    result.gaps += price_gaps(chosen)
    return worked_out(sales, result, stock, what, arguments, scope)


def worked_out(
    sales: Sequence[tuple[Snapshot, Trade]],
    result: Result,
    stock: Instrument | None,
    what: str,
    arguments: WhatIfArguments,
    scope: Scope,
) -> Result:
    before = scope.whole
    rows = [_sale_row(part, trade) for part, trade in sales]
    totals = {key: total(row[key] for row in rows) for key in ("cash_change", "fee", "tax", "realised")}
    gains_tax = gains.added_by([(part.portfolio, sale) for part, sale in sales], scope.view)
    result.totals = totals | {"gains_tax": gains_tax}
    rate = ratio(totals["realised"], totals["cash_change"] - totals["realised"])
    ends = {"cash": won(totals["cash_change"]), "outcome": outcome(totals["realised"], rate)}
    after = before.after(trade for _part, trade in sales)
    result.blocks = [Figures(["cash_change", "realised", "fee", "tax", *["gains_tax"] * bool(gains_tax)])]
    if stock:
        quantity, price = total(Decimal(trade.quantity) for _part, trade in sales), sales[0][1].price
        result.totals |= {"currency": stock.currency, "quantity": float(quantity), "price": price}
        terms = {"name": stock.label, "shares": shares(quantity), "price": money(price, stock.currency)}
        lead = say(
            "Selling {shares} of {name} at {price} would bring in {cash}, and realise {outcome}.",
            **terms,
            **ends,
        )
        result.rows = _before_and_after(stock, before, after, scope)
        result.blocks.append(Table(["quantity", "weight", "cash", "volatility", "var"], sideways=True))
    else:
        if arguments.fraction and arguments.fraction < 1:
            what = f"{what} × {percent(arguments.fraction, 0)}"
        lead = say("Selling {what} would bring in {cash}, and realise {outcome}.", what=what, **ends)
        result.rows = sorted(rows, key=lambda row: -row["cash_change"])
        result.blocks.append(Table(["cash_change", "realised"]))
    more = [_weight(stock, before, after)] if stock and after.holding(stock.symbol) else []
    if arguments.into:
        more = list(_swap(_tradable(arguments.into), sales, result, scope))
    result.sentence = " ".join([lead, *_gains_tax(sales, gains_tax), *more])
    result.notes += _tax_notes(sales)
    return result


def _swap(
    stock: Instrument, sales: Sequence[tuple[Snapshot, Trade]], result: Result, scope: Scope
) -> Iterator[str]:
    one, totals = costs.at_quote(stock, BUY, 1, scope.view), result.totals
    bought = _of(one, totals["cash_change"] // -one.cash_change)
    cost = totals["fee"] + totals["tax"] + totals["gains_tax"] + bought.fee
    totals |= {"quantity_bought": float(bought.quantity), "swap_cost": cost}
    result.understood += f" → {stock.label}"
    yield say(
        "That would buy {shares} of {name} at {price}. With both fees and the tax, the swap would cost "
        "{cost}.",
        shares=shares(bought.quantity),
        name=stock.label,
        price=money(one.price, stock.currency),
        cost=won(cost),
    )
    result.gaps += filter(None, (account_types.why_not(p.portfolio.account_type, stock) for p, _t in sales))


def blank_result(scope: Scope, what: str, supposed: str, symbols: Sequence[str]) -> Result:
    return Result(
        title=_("What if"),
        understood=scope.understood(what, supposed),
        sentence="",
        columns=_columns(),
        notes=[_("This is only a calculation. No order was made.")],
        sources=scope.sources(symbols),
        next=[
            scope.ask(_("What if KOSPI fell 10%?"), "what_if", symbol="^KS11", change=-0.1),
            scope.ask(_("What do I hold?"), "holdings"),
        ],
        subject=what,
    )


def _tradable(symbol: str | None) -> Instrument:
    stock = instruments.get(symbol or "")
    if not stock.tradable:
        raise Refusal("invalid", say("{name} is not a stock or ETF that HAMA can hold.", name=stock.label))
    return stock


def _one_share(stock: Instrument, side: str, arguments: WhatIfArguments, scope: Scope) -> Trade:
    trade = costs.at_quote(stock, side, 1, scope.view)
    moved = trade.price * (1 + Decimal(str(arguments.change or 0)))
    if not (price := arguments.price or arguments.level or moved):
        raise Refusal("invalid", _("The price is missing."))
    return replace(trade, price=price)


def _of(one_share: Trade, quantity: Decimal) -> Trade:
    # An order is for whole shares, but a US holding that is supposed sold may have a fraction.
    return replace(one_share, quantity=quantity)  # type: ignore[arg-type]


def _shares_for(arguments: WhatIfArguments, one: Trade, scope: Scope) -> Decimal | None:
    if arguments.amount is None:
        return arguments.quantity
    in_won = arguments.amount * (scope.view.usd_krw().price if arguments.currency == "USD" else 1)
    if arguments.at_least and one.cash_change > 0:
        return Decimal(math.ceil(in_won / one.cash_change))
    return in_won // (one.price * one.fx_rate)


def _purchase_size(arguments: WhatIfArguments, one: Trade, scope: Scope) -> Decimal | str:
    """The number of shares, or the sentence that says why there is none."""
    stock, target = one.instrument, arguments.target_average
    held, price = scope.whole.holding(stock.symbol), money(one.price, stock.currency)
    if (target or arguments.fraction) and held is None:
        return say("You hold no {name} in {portfolio}.", name=stock.label, portfolio=scope.label)
    if target and held:
        if not min(one.price, held.average_cost) < target < max(one.price, held.average_cost):
            return say(
                "No purchase at {price} can bring your average of {average} to {target}: "
                "it only moves between those two.",
                price=price,
                average=money(held.average_cost, stock.currency),
                target=money(target, stock.currency),
            )
        return Decimal(math.ceil((held.native_cost - held.quantity * target) / (target - one.price)))
    quantity = _shares_for(arguments, one, scope)
    if arguments.fraction and held:
        quantity = held.quantity * Decimal(str(arguments.fraction)) // 1
    if quantity is None:
        return say(
            "{name} is at {price}. Tell me how many shares, or how much, and I will work it out.",
            name=stock.label,
            price=price,
        )
    return quantity or _("That comes to less than one share.")


def sales_of(
    stock: Instrument, held: Decimal, arguments: WhatIfArguments, scope: Scope, gaps: list[str]
) -> Iterator[tuple[Snapshot, Trade]]:
    """From the active account first, then from the others in turn."""
    one = _one_share(stock, SELL, arguments, scope)
    wanted = _shares_for(arguments, one, scope)
    if wanted is None:
        wanted = held if arguments.fraction in (None, 1) else held * Decimal(str(arguments.fraction)) // 1
    if wanted > held:
        gaps.append(say("You hold only {shares}, so I counted those.", shares=shares(held)))
    for part, holding in sorted(scope.holders(stock.symbol), key=lambda pair: not pair[0].portfolio.active):
        if quantity := min(wanted, holding.quantity):
            wanted -= quantity
            yield part, _of(one, quantity)


def _sale_row(part: Snapshot, trade: Trade) -> Row:
    return cells.about(trade.instrument) | {
        "note": f"{shares(trade.quantity)} · {part.portfolio.name}",
        "quantity": float(trade.quantity),
        "cash_change": trade.cash_change,
        "fee": trade.fee,
        "tax": trade.tax,
        "realised": part.after([trade]).realised - part.realised,
    }


def _gains_tax(sales: Sequence[tuple[Snapshot, Trade]], change: Decimal) -> Iterator[str]:
    if change > 0:
        yield say("The estimated tax on overseas gains would rise by {tax}.", tax=short_won(change))
    elif change < 0:
        yield say("The estimated tax on overseas gains would fall by {tax}.", tax=short_won(-change))
    elif any(trade.instrument.currency != "KRW" for _part, trade in sales):
        yield _("It stays within the year's deduction, so it adds no tax on overseas gains.")
    elif all(trade.instrument.type == Instrument.Type.STOCK for _part, trade in sales):
        yield _("A gain on Korean shares is not taxed, and a loss on them offsets no overseas gain.")


def _tax_notes(sales: Sequence[tuple[Snapshot, Trade]]) -> Iterator[str]:
    for part, trade in sales:
        if part.portfolio.account_type != "general":
            yield _("Tax on taking money out of an ISA or a pension is not counted.")
        elif trade.instrument.currency == "KRW" and trade.instrument.type != Instrument.Type.STOCK:
            yield _("A Korean fund of overseas stocks or of bonds is taxed on its gain. That is not counted.")


def _weight(stock: Instrument, before: Snapshot, after: Snapshot) -> str:
    was, will_be = (percent(each.weight(stock.symbol) or 0) for each in (before, after))
    return say("Its share of your total would go from {before} to {after}.", before=was, after=will_be)


def _before_and_after(stock: Instrument, before: Snapshot, after: Snapshot, scope: Scope) -> list[Row]:
    history = History.of(
        scope.view, sorted({held.symbol for each in (before, after) for held in each.holdings})
    )
    rows = []
    for name, snapshot in ((_("As it is"), before), (_("Afterwards"), after)):
        held, risk = snapshot.holding(stock.symbol), Exposure(snapshot, history).volatility
        rows.append(
            {
                "name": name,
                "subject": f"{stock.label} · {name}",
                "currency": stock.currency,
                "quantity": float(held.quantity) if held else 0,
                "average_cost": held.average_cost if held else None,
                "weight": snapshot.weight(stock.symbol),
                "cash": snapshot.cash,
                "volatility": risk["volatility"],
                "var": risk["var"],
            }
        )
    return rows


def _columns() -> dict[str, Column]:
    return {
        "quantity": Column(_("Quantity"), "shares"),
        "price": Column(_("Price"), "money"),
        "average_cost": Column(_("Your average cost"), "money"),
        "weight": Column(_("Weight"), "percent"),
        "cash": Column(_("Cash"), "short_won"),
        "cash_change": Column(_("Change in cash"), "short_won"),
        "loss_if_halved": Column(_("Loss if it halved"), "short_won"),
        "quantity_bought": Column(_("Shares bought"), "shares"),
        "swap_cost": Column(_("Cost of the swap"), "won"),
        "fee": Column(_("Fee"), "won"),
        "tax": Column(_("Tax on the sale"), "won"),
        "gains_tax": Column(_("Change in overseas gains tax"), "won"),
        "realised": Column(_("Realised by selling"), "short_won", signed=True),
        "volatility": Column(_("Volatility, a year"), "percent"),
        "var": Column(_("A bad day's loss"), "short_won"),
    }
