"""What a trade or a move would do to the investor's money. Nothing is ordered."""

from portfolio.risk.returns import BENCHMARKS
from queries.context import Context
from queries.money import break_even, raising_cash, sized_trades, supposed_move, supposed_trade
from queries.money.scope import Scope
from queries.money.what_if_arguments import WhatIfArguments
from queries.registry import register
from queries.results import Result


@register("what_if")
def what_if(arguments: WhatIfArguments, context: Context) -> Result:
    """What a purchase or sale (`side`) would do to my average cost, cash, weight, risk and tax; what a move
    of a stock, an index or the exchange rate (`change` or `level`) would do to my money; or, with neither,
    the price at which I break even. Also a swap (`into`), the shares that take out my principal or use the
    tax deduction, trimming to a weight, and where to raise cash. It orders nothing.
    """
    scope = Scope.of(arguments, context, [*filter(None, [arguments.symbol, arguments.into]), *BENCHMARKS])
    if arguments.cash_needed:
        return raising_cash.answer(arguments.cash_needed, scope)
    if arguments.weight_cap:
        return sized_trades.under_the_cap(arguments.weight_cap, scope)
    if arguments.enough_for or arguments.target_weight:
        return sized_trades.answer(arguments, scope)
    if arguments.side == "SELL" or arguments.into:
        return supposed_trade.sale(arguments, scope)
    if arguments.is_move:
        return supposed_move.answer(arguments, scope)
    if arguments.side or arguments.target_average or arguments.quantity or arguments.amount:
        return supposed_trade.purchase(arguments, scope)
    return break_even.answer(arguments, scope)
