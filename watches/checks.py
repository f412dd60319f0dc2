"""The rounds of the watch. The worker makes them by the clock, and the demo whenever its clock moves."""

import logging

from foundation.database import DATABASE_AWAY
from market import refresh, store
from portfolio import actions
from portfolio.models import Portfolio, Position
from watches import crossings, firing, oversight, sales, splits, watches
from watches.models import Watch

logger = logging.getLogger(__name__)


def check_prices() -> None:
    watches.follow_holdings()
    sales.follow()
    active = Watch.objects.filter(status=Watch.Status.ACTIVE, user__is_active=True)
    refresh.ensure(set(active.values_list("symbol", flat=True)))
    view = store.view()
    reached = crossings.find(splits.allowed_for(active, view), view)
    protected = {crossing.watch.protects_id for crossing in reached} - {None}
    if protected:
        # Before Pilot may sell, the ledger must hold any split, and any drawdown must have paused it.
        check_portfolios(protected)
        watches.follow_holdings()
    firing.fire(reached)


def check_portfolios(only: set[int | None] | None = None) -> None:
    portfolios = Portfolio.objects.filter(user__is_active=True, positions__isnull=False).distinct()
    if only:
        portfolios = portfolios.filter(pk__in=only)
    refresh.ensure(
        set(
            Position.objects.filter(portfolio__in=portfolios, quantity__gt=0).values_list("symbol", flat=True)
        )
    )
    actions.apply_due()
    view = store.view()
    for portfolio_id in portfolios.values_list("pk", flat=True):
        try:
            oversight.look_over(portfolio_id, view)
        except DATABASE_AWAY:
            raise
        except Exception:
            # Its look is rolled back and made again next round. Everybody else's stops must still fire.
            logger.exception("Portfolio %s could not be looked over.", portfolio_id)
