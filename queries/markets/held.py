"""The stocks that a question about "mine" is about."""

from typing import Self

from django.utils.translation import gettext as _
from pydantic import Field, model_validator

from market import instruments
from market.models import Instrument
from portfolio import mine
from portfolio.watchlist import lists
from queries.arguments import PeriodArguments
from queries.context import Context


class MineArguments(PeriodArguments):
    portfolio_id: int | None = Field(
        None, ge=1, lt=2**63, description="One account, in place of all my real ones"
    )

    def held(self, context: Context) -> list[Instrument]:
        symbols = mine.held_symbols(mine.accounts(context.user, self.portfolio_id))
        return list(instruments.get_many(symbols).values())


class FollowedArguments(MineArguments):
    """For a query that can be about my holdings or my watchlist."""

    mine: bool = Field(False, description="About my holdings")
    watchlist: bool = Field(False, description="About my watchlist, in place of my holdings")

    @model_validator(mode="after")
    def _watchlist_is_mine(self) -> Self:
        self.mine |= self.watchlist
        return self

    @property
    def whose(self) -> str:
        return _("My watchlist") if self.watchlist else _("My holdings")

    def held(self, context: Context) -> list[Instrument]:
        return lists.watched_by(context.user) if self.watchlist else super().held(context)
