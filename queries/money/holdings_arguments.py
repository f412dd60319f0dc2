"""What a `holdings` question asks for."""

from typing import Literal

from pydantic import Field

from queries.arguments import Day, Market, Symbols
from queries.money.scope import AccountArguments


class HoldingsArguments(AccountArguments):
    by: Literal["stock", "account", "sector", "industry", "currency", "type"] = "stock"
    symbols: Symbols = []
    exclude: Symbols = []
    market: Market | None = None
    sector: str | None = Field(None, max_length=60, description="A sector or an industry, in any words")
    only: Literal["gainers", "losers"] | None = Field(None, description="Against their cost")
    beyond: float | None = Field(None, gt=0, le=1000, description="With `only`: by this fraction or more")
    sort: Literal["value", "gain", "gain_rate", "day_gain"] = "value"
    ascending: bool = False
    top: int | None = Field(None, ge=1, le=100, description="Only the first so many, and their joint weight")
    since: Day | None = Field(None, description="Set each weight against that at the last close before this")
    focus: Literal["value", "cash", "gain", "fx"] = Field("value", description="What the sentence is about")

    @property
    def narrowed(self) -> bool:
        return bool(self.symbols or self.exclude or self.market or self.sector or self.only)
