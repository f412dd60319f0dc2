"""The stocks that a question about "mine" is about."""

from pydantic import Field

from market import instruments
from market.models import Instrument
from portfolio import mine
from queries.arguments import PeriodArguments
from queries.context import Context


class MineArguments(PeriodArguments):
    portfolio_id: int | None = Field(
        None, ge=1, lt=2**63, description="One account, in place of all my real ones"
    )

    def held(self, context: Context) -> list[Instrument]:
        symbols = mine.held_symbols(mine.accounts(context.user, self.portfolio_id))
        return list(instruments.get_many(symbols).values())
