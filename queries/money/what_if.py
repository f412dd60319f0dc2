"""What a trade or a move would do to the investor's money. Nothing is ordered."""

from market.store import USD_KRW
from portfolio.risk.returns import BENCHMARKS
from queries.context import Context
from queries.money import break_even, supposed_move, supposed_trade
from queries.money.scope import Scope
from queries.money.what_if_arguments import WhatIfArguments
from queries.registry import register
from queries.results import Result


@register("what_if")
def what_if(arguments: WhatIfArguments, context: Context) -> Result:
    """What a purchase or sale (`side`) would do to my average cost, cash, weight, risk and tax; what a move
    of a stock, an index or the exchange rate (`change` or `level`) would do to my money; or, with neither,
    the price at which I break even. It orders nothing.
    """
    scope = Scope.of(arguments, context, [arguments.symbol or USD_KRW, *BENCHMARKS])
    if arguments.side == "SELL":
        return supposed_trade.sale(arguments, scope)
    if arguments.is_move:
        return supposed_move.answer(arguments, scope)
    if arguments.side or arguments.target_average or arguments.quantity or arguments.amount:
        return supposed_trade.purchase(arguments, scope)
    return break_even.answer(arguments, scope)
