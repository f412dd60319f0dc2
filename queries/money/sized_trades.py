"""Supposed trades whose size is the question: my principal, the tax-free gain, or a weight."""

import math
from decimal import Decimal

from django.utils.translation import gettext as _

from foundation.words import percent, say, shares, short_won
from market import instruments
from portfolio import costs
from portfolio.costs import SELL, Trade
from portfolio.risk.rules import is_diversified
from portfolio.tax import year_end
from portfolio.valuation import Holding, Snapshot
from queries.money import supposed_trade
from queries.money.scope import Scope, price_gaps, total
from queries.money.what_if_arguments import WhatIfArguments
from queries.results import Result

# The shares to sell, and the sentence that says why so many.
Size = tuple[Decimal, str]


def answer(arguments: WhatIfArguments, scope: Scope) -> Result:
    stock = instruments.get(arguments.symbol or "")
    held, target = scope.whole.holding(stock.symbol), arguments.target_weight
    unsized = {"enough_for": None, "target_weight": None, "price": None, "change": None, "level": None}
    if target and (scope.whole.weight(stock.symbol) or 0) < target and arguments.side != SELL:
        lacking = scope.whole.total_value * Decimal(str(target)) - ((held.value or 0) if held else 0)
        return supposed_trade.purchase(
            arguments.model_copy(update=unsized | {"amount": lacking, "currency": "KRW"}), scope
        )
    if held is None or held.value is None:
        return supposed_trade.sale(arguments.model_copy(update=unsized), scope)
    if target:
        quantity, lead = _to_the_weight(held, target, scope)
    else:
        quantity, lead = (_principal if arguments.enough_for == "principal" else _deduction)(held, scope)
    if not quantity:
        result = supposed_trade.blank_result(scope, stock.label, _("if sold"), [stock.symbol])
        result.sentence = lead
        return result
    result = supposed_trade.sale(arguments.model_copy(update=unsized | {"quantity": quantity}), scope)
    result.sentence = f"{lead} {result.sentence}"
    return result


def under_the_cap(cap: float, scope: Scope) -> Result:
    single = [held for held in scope.whole.holdings if held.weight and not is_diversified(held.instrument)]
    over = [held for held in single if (held.weight or 0) > cap]
    label = say("at most {weight} in each stock", weight=percent(cap, 0))
    result = supposed_trade.blank_result(scope, label, _("if sold"), [held.symbol for held in single])
    result.gaps += price_gaps(scope.whole.holdings)
    result.notes.append(_("Weights are of your total with cash. A broad fund is not a single stock."))
    if not over:
        result.sentence = say(
            "No single stock is above {weight} of your total, so there is nothing to trim.",
            weight=percent(cap, 0),
        )
        if single:
            result.sentence += " " + say("The largest: {names}.", names=_weighed(single[:3]))
        return result
    sales: list[tuple[Snapshot, Trade]] = []
    for held in over:
        size = WhatIfArguments(symbol=held.symbol, quantity=_excess(held, cap, scope))
        sales += supposed_trade.sales_of(held.instrument, held.quantity, size, scope, result.gaps)
    what = ", ".join(f"{held.instrument.label} {shares(_excess(held, cap, scope))}" for held in over)
    result = supposed_trade.worked_out(sales, result, None, what, WhatIfArguments(), scope)
    lead = say("Above {weight}: {names}.", weight=percent(cap, 0), names=_weighed(over))
    result.sentence = f"{lead} {result.sentence}"
    return result


def _weighed(some: list[Holding]) -> str:
    return ", ".join(f"{held.instrument.label} {percent(held.weight or 0)}" for held in some)


def _excess(held: Holding, weight: float, scope: Scope) -> Decimal:
    value = held.value or Decimal(0)
    above = value - scope.whole.total_value * Decimal(str(weight))
    return min(Decimal(max(math.ceil(above / value * held.quantity), 1)), held.quantity)


def _to_the_weight(held: Holding, target: float, scope: Scope) -> Size:
    terms = {"name": held.instrument.label, "now": percent(held.weight or 0), "target": percent(target)}
    if (held.weight or 0) <= target:
        return Decimal(0), say("{name} is {now} of your total, already within {target}.", **terms)
    quantity = _excess(held, target, scope)
    return quantity, say("To bring {name} down to {target}, sell {shares}.", shares=shares(quantity), **terms)


def _principal(held: Holding, scope: Scope) -> Size:
    """The cost of the shares that are still held."""
    each = costs.at_quote(held.instrument, SELL, 1, scope.view).cash_change
    cost, quantity = short_won(held.cost), Decimal(math.ceil(held.cost / each)) if each > 0 else None
    if quantity is None or quantity > held.quantity:
        return held.quantity, say(
            "Even all your shares would not bring back the {cost} that they cost.", cost=cost
        )
    lead = say(
        "To take out the {cost} that your shares cost, sell {shares}, and {left} remain.",
        cost=cost,
        shares=shares(quantity),
        left=shares(held.quantity - quantity),
    )
    return quantity, lead


def _deduction(held: Holding, scope: Scope) -> Size:
    name = held.instrument.label
    if held.instrument.currency == "KRW":
        return Decimal(0), say(
            "{name} is listed in Korea, so the overseas gains tax and its deduction do not apply to it.",
            name=name,
        )
    plan = year_end.plan(scope.accounts[0], scope.view, [held.symbol])
    if plan.takes_losses:
        return Decimal(0), say("Your sales have already used the deduction for {year}.", year=plan.year)
    if not (quantity := total(Decimal(step.sale.quantity) for step in plan.steps)):
        return quantity, say("{name} has no gain that is worth taking within the deduction.", name=name)
    terms = {"shares": shares(quantity), "name": name, "gain": short_won(plan.gain)}
    return quantity, say(
        "You can sell {shares} of {name} free of tax: the taxed gain would be {gain}.", **terms
    )
