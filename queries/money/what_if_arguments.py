"""What a `what_if` question supposes."""

from collections.abc import Sequence
from decimal import Decimal
from typing import Annotated, Literal, Self

from django.utils.translation import gettext as _
from pydantic import Field, model_validator

from portfolio.valuation import Holding
from queries.arguments import Market, Symbol, Symbols
from queries.money.scope import AccountArguments, is_among, sector_label, sector_named, selection_label

LARGEST_RISE = 100
Positive = Annotated[Decimal, Field(ge=Decimal("0.000001"), le=10**14)]


class WhatIfArguments(AccountArguments):
    symbol: Symbol | None = None
    also: Symbols = Field([], description="More holdings that are sold, or that move, with `symbol`")
    sector: str | None = Field(None, max_length=60, description="Sell or move my stocks of this sector")
    market: Market | None = Field(None, description="With no symbol: only my stocks of this market")
    side: Literal["BUY", "SELL"] | None = Field(None, description="A trade. A sale of no size is of it all")
    quantity: Positive | None = None
    amount: Positive | None = Field(None, description="In `currency`")
    at_least: bool = Field(False, description="A sale must bring in all of `amount`, after its costs")
    currency: Literal["KRW", "USD"] = "KRW"
    fraction: float | None = Field(None, gt=0, le=1, description="Of the holding")
    price: Positive | None = Field(None, description="The trade's price; the quote if left out")
    target_average: Positive | None = Field(None, description="Buy enough to bring my average cost to this")
    enough_for: Literal["principal", "deduction"] | None = Field(
        None, description="Sell enough to take out what I put in, or to use the tax-free overseas gain"
    )
    into: Symbol | None = Field(None, description="Buy this with what the sale brings in")
    target_weight: float | None = Field(
        None, gt=0, lt=1, description="Trade `symbol` to this share of my total"
    )
    weight_cap: float | None = Field(None, gt=0, lt=1, description="Trim every single stock above this share")
    cash_needed: Positive | None = Field(None, description="Won to take out: where from, and at what cost")
    change: float | None = Field(None, ge=-1, le=LARGEST_RISE, description="A move, as a fraction: -0.1")
    level: Positive | None = Field(None, description="A move, as the price, index or rate that it ends at")

    @property
    def is_move(self) -> bool:
        return self.change is not None or self.level is not None

    @property
    def of_several(self) -> bool:
        return bool(self.also or self.sector)

    def chosen(self, holdings: Sequence[Holding]) -> tuple[list[Holding], str]:
        """The holdings that are meant, and their name. A sector outweighs a symbol."""
        if group := sector_named(self.sector):
            some = [held for held in holdings if getattr(held.instrument, group[0]) == group[1]]
            return some, sector_label(group)
        symbols = [*filter(None, [self.symbol]), *self.also]
        some = [held for held in holdings if is_among(held.instrument, symbols, self.market)]
        return some, selection_label(symbols, self.market) or _("all holdings")

    @model_validator(mode="after")
    def _one_supposition(self) -> Self:
        sizes = (
            self.quantity,
            self.amount,
            self.fraction,
            self.target_average,
            self.enough_for,
            self.target_weight,
            self.weight_cap,
            self.cash_needed,
        )
        if sum(size is not None for size in sizes) > 1 or None not in (self.change, self.level):
            raise ValueError(_("Give the size in one way only."))
        if self.of_several and (
            self.side == "BUY" or self.quantity or self.amount or self.price or self.level
        ):
            raise ValueError(_("For several stocks, give a sale's fraction or a move's change."))
        needs_a_symbol = (self.quantity, self.amount, self.price, self.target_average, self.level)
        sized_by_one = self.enough_for or self.target_weight
        if not self.symbol and (self.side == "BUY" or any(needs_a_symbol) or sized_by_one):
            raise ValueError(_("Say which stock."))
        return self
