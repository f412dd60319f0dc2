"""The tracked portfolio that real holdings go to. They never go to any other kind."""

from django.db import transaction
from django.utils.translation import gettext as _

from accounts.models import Profile, User
from foundation.errors import Refusal
from foundation.words import say
from portfolio import portfolios
from portfolio.models import Mode, Portfolio


def find(user: User, portfolio_id: int | None = None) -> Portfolio | None:
    """The one named; else the active one, if it is tracked; else the oldest."""
    if portfolio_id is None:
        return user.portfolios.filter(mode=Mode.TRACKED, archived_at=None).order_by("-active", "id").first()
    portfolio = portfolios.owned(user, portfolio_id)
    if portfolio.mode != Mode.TRACKED:
        detail = say(
            "{name} is not a tracked portfolio, so real records cannot go there.", name=portfolio.name
        )
        raise Refusal("not_tracked", detail)
    portfolios.require_in_use(portfolio)
    return portfolio


@transaction.atomic
def find_or_open(user: User, portfolio_id: int | None = None) -> Portfolio:
    if portfolio := find(user, portfolio_id):
        return portfolio
    # Two first imports at once must open one portfolio between them.
    Profile.objects.select_for_update(no_key=True).get(pk=user.pk)
    if portfolio := find(user):
        return portfolio
    portfolio = portfolios.open_portfolio(user, _("My brokerage account"), Mode.TRACKED)
    portfolios.activate(portfolio)
    return portfolio
