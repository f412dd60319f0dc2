"""The rounds of the watch. The worker makes them by the clock, and the demo whenever its clock moves."""

from collections import defaultdict

from django.conf import settings
from django.db.models import QuerySet

from market import refresh, store
from portfolio import actions
from portfolio.models import Portfolio, Position
from queries import measures
from watches import crossings, firing, oversight, rounds, sales, splits, watches
from watches.models import Watch
from watches.standing import acting, following, triggers


def check_prices() -> None:
    with rounds.making(rounds.PRICES):
        watches.follow_holdings()
        _fetch(Watch.objects.filter(status__in=Watch.LIVE, user__is_active=True))
        sales.follow()
        sales.tell_of_bans()
        view = store.view()
        active = Watch.objects.filter(status=Watch.Status.ACTIVE, user__is_active=True)
        every = splits.allowed_for(active.prefetch_related("order"), view)
        reached = crossings.find([watch for watch in every if not watch.order_id], view)
        met = triggers.find([watch for watch in every if watch.order_id], view, rounds.last_saw())
        trading = [each.watch.order for each in met if each.watch.order and each.watch.order.approval_id]
        refresh.ensure(
            {store.USD_KRW, *(order.terms.get("symbol", "") for order in trading)} if trading else ()
        )
        acting_in = {crossing.watch.protects_id for crossing in reached} | {
            order.portfolio_id for order in trading
        }
        if acting_in - {None}:
            # Before any order, the ledger must hold any split, and any drawdown must have paused Pilot.
            _look_over(_in_use().filter(pk__in=acting_in), rounds.PRICES)
            watches.follow_holdings()
        firing.fire(reached)
        rounds.for_each(met, lambda each: following.owner(each.watch.order), acting.meet)
        rounds.note_seen(view.at)


def _fetch(live: QuerySet[Watch]) -> None:
    """What the watches need, on the live market."""
    if not refresh.is_live():
        return
    over_holdings = Position.objects.filter(
        quantity__gt=0, portfolio__user__in=live.filter(symbol="").values("user")
    )
    held = set(over_holdings.values_list("symbol", flat=True))
    wanted: dict[tuple[str, ...], set[str]] = defaultdict(set)
    for symbol, measure in live.values_list("symbol", "order__terms__measure").distinct():
        parts = measures.parts([measure]) if measure in measures.CATALOGUE else []
        wanted[tuple(dict.fromkeys(["bars", *parts]))].update([symbol] if symbol else held)
    for parts_needed, symbols in wanted.items():
        # A slow source of statements or valuations must not hold up the stops.
        patience = settings.SOURCE_PATIENCE_SECONDS if len(parts_needed) > 1 else None
        refresh.ensure(symbols, parts_needed, patience)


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
