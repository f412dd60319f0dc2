"""Dividends: a stock's payments and dates, and the investor's own, received and expected."""

from decimal import Decimal
from typing import Literal

from pydantic import Field

from market import instruments
from market.store import USD_KRW
from queries.arguments import PeriodArguments, Symbols
from queries.context import Context
from queries.money import my_dividends, stock_dividends
from queries.money.scope import AccountArguments, Scope
from queries.registry import register
from queries.results import Result

PARTS = ("bars", "valuation")


class DividendsArguments(AccountArguments, PeriodArguments):
    symbols: Symbols = Field([], description="None: my own dividends")
    focus: Literal["expected", "received", "last", "dates"] | None = Field(
        None,
        description="The next twelve months, what I was paid, my last payment, or ex-dates and the last "
        "day to buy",
    )
    by: Literal["stock", "month"] = "stock"
    quantity: Decimal | None = Field(None, gt=0, le=10**10, description="What so many shares would pay")
    amount: Decimal | None = Field(None, gt=0, le=10**14, description="What so many won of it would pay")
    monthly_income: Decimal | None = Field(None, gt=0, le=10**12, description="What it takes to get this")


@register("dividends")
def dividends(arguments: DividendsArguments, context: Context) -> Result:
    """A stock's dividends, yield, likely next ex-date and last day to buy. With no symbols, my own: expected
    over the next twelve months after tax, or received in a period (the last twelve months by default).
    """
    asked = arguments.asked_period(context.today)
    in_the_past = asked is not None and asked.end <= context.today
    if arguments.focus == "last":
        return my_dividends.last(Scope.of(arguments, context), arguments.symbols)
    if arguments.focus == "received" or (in_the_past and not arguments.focus and not arguments.symbols):
        so_far = arguments.period_or("1y", context.today).until(context.today)
        return my_dividends.received(Scope.of(arguments, context), arguments.symbols, so_far, arguments.by)
    if not arguments.symbols:
        scope = Scope.of(arguments, context)
        ahead = asked if asked and not in_the_past else None
        if arguments.focus == "dates":
            return my_dividends.dates(scope, ahead)
        return my_dividends.expected(scope, arguments.by, ahead, arguments.monthly_income)
    context.fetch([*arguments.symbols, USD_KRW], PARTS)
    stocks = list(instruments.get_many(arguments.symbols).values())
    size = stock_dividends.Size(arguments.quantity, arguments.amount, arguments.monthly_income)
    own = Scope.of(arguments, context) if context.asker else None
    period = asked if in_the_past else None
    return stock_dividends.answer(stocks, size, period, arguments.focus == "dates", own, context)
