"""A purchase that might have been made, or savings that might grow."""

from typing import Literal, Self

from django.utils.translation import gettext as _
from pydantic import Field, model_validator

from foundation.errors import Refusal
from market.store import USD_KRW
from queries.arguments import PeriodArguments, Symbol, Symbols
from queries.context import Context
from queries.money import other_stock, past_purchases, savings_goal
from queries.money.scope import AccountArguments, Scope
from queries.registry import register
from queries.results import Result

LARGEST = 10**14
LONGEST_PAST_MONTHS = 49 * 12


class SimulateArguments(AccountArguments, PeriodArguments):
    symbols: Symbols = Field([], max_length=5, description="What would have been bought. None: the future")
    amount: float | None = Field(None, ge=0, le=LARGEST, description="A lump sum, or the sum to start from")
    monthly: float | None = Field(None, ge=0, le=LARGEST, description="Put in each month")
    currency: Literal["KRW", "USD"] = Field("KRW", description="Of the amounts, and of the answer")
    spread_months: int | None = Field(
        None, ge=2, le=120, description="Set `amount` at once against so many monthly parts"
    )
    instead_of: Symbol | None = Field(None, description="Use the sums and days of my own trades in this")
    goal: float | None = Field(None, gt=0, le=LARGEST)
    years: float | None = Field(None, ge=1 / 12, le=100)
    annual_return: float | None = Field(None, ge=-0.5, le=1, description="Supposed, as a fraction")

    @model_validator(mode="after")
    def _past_or_future(self) -> Self:
        if self.symbols and self.goal:
            raise ValueError(
                _("Nobody knows a stock's future return. For a goal, give a yearly return instead.")
            )
        return self


@register("simulate")
def simulate(arguments: SimulateArguments, context: Context) -> Result:
    """With `symbols`: what a lump sum or a monthly purchase since a past day would be worth now, the
    one against the other (`spread_months`), or my own trades in another stock (`instead_of`).

    Without: when my savings reach a `goal`, what they come to after some `years`, or what I must put in
    each month, at a supposed yearly return. They start from my total today unless `amount` is given.
    """
    if arguments.symbols and arguments.instead_of:
        scope = Scope.of(arguments, context, [*arguments.symbols, arguments.instead_of])
        return other_stock.answer(arguments.instead_of, arguments.symbols, scope)
    if arguments.symbols:
        context.fetch([*arguments.symbols, USD_KRW])
        length = f"{min(round(arguments.years * 12), LONGEST_PAST_MONTHS)}m" if arguments.years else "1y"
        period = arguments.period_or(length, context.today)
        plan = past_purchases.Plan(arguments.amount or 0, arguments.monthly or 0, arguments.currency)
        if arguments.spread_months:
            result = past_purchases.at_once_or_spread(
                arguments.symbols[0], plan, arguments.spread_months, period, context
            )
        else:
            result = past_purchases.answer(arguments.symbols, plan, period, context)
        if not (arguments.years or arguments.asked_period(context.today)):
            result.notes.insert(0, _("You named no day, so I took a year ago."))
        return result
    if not (arguments.goal or arguments.years):
        raise Refusal(
            "invalid", _("Name a stock that you might have bought, or a goal or a number of years.")
        )
    start, accounts = arguments.amount, ""
    if start is None:
        scope = Scope.of(arguments, context)
        rate = scope.view.usd_krw().price if arguments.currency == "USD" else 1
        start, accounts = float(scope.whole.total_value / rate), scope.label
    months = round(arguments.years * 12) if arguments.years else None
    saving = savings_goal.Saving(start, arguments.monthly, arguments.goal, months, arguments.currency)
    return savings_goal.answer(saving, arguments.annual_return, accounts, context.today)
