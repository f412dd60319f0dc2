"""What a `what_if` question supposes."""

from decimal import Decimal
from typing import Annotated, Literal, Self

from django.utils.translation import gettext as _
from pydantic import Field, model_validator

from queries.arguments import Market, Symbol
from queries.money.scope import AccountArguments

LARGEST_RISE = 100
Positive = Annotated[Decimal, Field(ge=Decimal("0.000001"), le=10**14)]


class WhatIfArguments(AccountArguments):
    symbol: Symbol | None = None
    market: Market | None = Field(None, description="With no symbol: only my stocks of this market")
    side: Literal["BUY", "SELL"] | None = Field(None, description="A trade. A sale of no size is of it all")
    quantity: Positive | None = None
    amount: Positive | None = Field(None, description="In `currency`")
    currency: Literal["KRW", "USD"] = "KRW"
    fraction: float | None = Field(None, gt=0, le=1, description="Of the holding")
    price: Positive | None = Field(None, description="The trade's price; the quote if left out")
    target_average: Positive | None = Field(None, description="Buy enough to bring my average cost to this")
    change: float | None = Field(None, ge=-1, le=LARGEST_RISE, description="A move, as a fraction: -0.1")
    level: Positive | None = Field(None, description="A move, as the price, index or rate that it ends at")

    @property
    def is_move(self) -> bool:
        return self.change is not None or self.level is not None

    @model_validator(mode="after")
    def _one_supposition(self) -> Self:
        sizes = (self.quantity, self.amount, self.fraction, self.target_average)
        if sum(size is not None for size in sizes) > 1 or None not in (self.change, self.level):
            raise ValueError(_("Give the size in one way only."))
        needs_a_symbol = (self.quantity, self.amount, self.price, self.target_average, self.level)
        if not self.symbol and (self.side == "BUY" or any(needs_a_symbol)):
            raise ValueError(_("Say which stock."))
        return self
