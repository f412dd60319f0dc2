"""The rounds of the watch. The worker makes them by the clock, and the demo whenever its clock moves."""

from django.db.models import QuerySet

from market import refresh, store
from portfolio import actions
from portfolio.models import Portfolio, Position
from watches import crossings, firing, oversight, rounds, sales, splits, watches
from watches.models import Watch


def check_prices() -> None:
    with rounds.making(rounds.PRICES):
        active = Watch.objects.filter(status=Watch.Status.ACTIVE, user__is_active=True)
        watches.follow_holdings()
        live = Watch.objects.filter(status__in=Watch.LIVE, user__is_active=True)
        refresh.ensure(set(live.values_list("symbol", flat=True)))
        sales.follow()
        sales.tell_of_bans()
        view = store.view()
        reached = crossings.find(splits.allowed_for(active, view), view)
        if protected := {crossing.watch.protects_id for crossing in reached} - {None}:
            # Before Pilot may sell, the ledger must hold any split, and any drawdown must have paused it.
            _look_over(_in_use().filter(pk__in=protected), rounds.PRICES)
            watches.follow_holdings()
        firing.fire(reached)


def check_portfolios(only: set[int | None] | None = None) -> None:
    with rounds.making(rounds.PORTFOLIOS):
        _look_over(_in_use().filter(pk__in=only) if only else _in_use(), rounds.PORTFOLIOS)


def _in_use() -> QuerySet[Portfolio]:
    return Portfolio.objects.filter(user__is_active=True, positions__isnull=False).distinct()


def _look_over(portfolios: QuerySet[Portfolio], round_name: str) -> None:
    held = Position.objects.filter(portfolio__in=portfolios, quantity__gt=0)
    refresh.ensure(set(held.values_list("symbol", flat=True)))
    actions.apply_due()
    view = store.view()
    for portfolio_id, user_id in portfolios.values_list("pk", "user"):
        with rounds.isolated(user_id, round_name):
            oversight.look_over(portfolio_id, view)
