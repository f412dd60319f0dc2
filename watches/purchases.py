"""The watch that a purchase brings: its start at the fill, and the count of its shares that are sold."""

import math
from collections import defaultdict
from datetime import datetime, timedelta
from decimal import Decimal
from uuid import UUID

from django.db.models import Exists, F, Min, OuterRef, Q, QuerySet, Subquery

from accounts.models import User
from foundation.words import money, say
from market import clock, store
from market.models import CorporateAction
from portfolio import actions, ledger
from portfolio.models import Entry, Mode
from portfolio.records.models import StoredRecord
from portfolio.rounding import to_stored
from trading import targets
from trading.models import Order
from trading.states import LIVE
from watches import alerts, rounds
from watches.models import Watch


def start_watches(user: User | None) -> None:
    bought = Order.objects.filter(filled_quantity__gt=0, leg__stop_loss__isnull=False, watches=None)
    if user:
        # A page need not search the whole history: the periodic check has been through the older ones.
        lately = Q(status__in=LIVE) | Q(closed_at__gte=clock.now() - timedelta(days=1))
        bought = bought.filter(lately, portfolio__user=user)
    bought = bought.select_related("leg", "portfolio")
    as_on_the_card = []
    for order in bought.annotate(filled_at=Min("fills__entry__at"), first_entry=Min("fills__entry")):
        watch = Watch(
            user_id=order.portfolio.user_id,
            symbol=order.symbol,
            below=order.leg.stop_loss,
            above=order.leg.target_price,
            since=order.filled_at,
            adjusted_at=order.leg.priced_at,
            protects=order.portfolio,
            purchase=order,
            counted_through=order.first_entry,
        )
        assert watch.below is not None and watch.above and order.average_price is not None
        if watch.below < order.average_price < watch.above:
            as_on_the_card.append(watch)
        else:
            with rounds.isolated(watch.user_id):
                _start_from_the_fill(watch, order)
    Watch.objects.bulk_create(as_on_the_card, ignore_conflicts=True)


def _start_from_the_fill(watch: Watch, order: Order) -> None:
    """After a gap the card's prices would fire at once, and Pilot would sell what it has just bought."""
    instrument, paid = order.instrument, order.average_price
    assert paid is not None
    target, stop = targets.advised(instrument, paid, order.proposal.advice)
    watch.above, watch.below, watch.adjusted_at = target, stop, watch.since
    with ledger.locked(order.portfolio_id), alerts.in_language_of(watch.user):
        if order.watches.exists():
            return
        watch.save()
        text = say(
            "{name} was bought at {price}, outside the stop and target on its card. "
            "Measured from that price, the stop is now {stop} and the target {target}.",
            name=instrument.label,
            price=money(paid, instrument.currency),
            stop=money(stop, instrument.currency),
            target=money(target, instrument.currency),
        )
        alerts.tell(watch.user, "exits_moved", text, watch_id=watch.pk, symbol=watch.symbol, price=stop)


def count_sales(user: User | None) -> None:
    """A sale takes watched shares before any others, so that a watch never sells what it did not buy."""
    _recount_after_corrections(user)
    uncounted = _sales().filter(
        portfolio=OuterRef("protects"), symbol=OuterRef("symbol"), pk__gt=OuterRef("counted_through")
    )
    behind = _unsold().filter(Exists(uncounted))
    if user:
        # A page leaves the watches that are over to the periodic check, since they grow with the history.
        behind = behind.filter(user=user, status__in=Watch.LIVE)
    holdings = behind.values_list("user", "protects", "symbol").order_by("protects").distinct()
    for user_id, portfolio_id, symbol in holdings:
        with rounds.isolated(user_id), ledger.locked(portfolio_id):
            _count(portfolio_id, symbol)


def _recount_after_corrections(user: User | None) -> None:
    """A tracked account's sale can be voided or corrected, and the watch must then cover what is held."""
    corrections = Entry.objects.filter(kind=Entry.Kind.CORRECTION)
    later = corrections.filter(
        portfolio=OuterRef("protects"), symbol=OuterRef("symbol"), pk__gt=OuterRef("counted_through")
    )
    tracked = Watch.objects.filter(protects__mode=Mode.TRACKED, purchase__isnull=False)
    behind = tracked.filter(Exists(later), status__in=Watch.LIVE, **({"user": user} if user else {}))
    holdings = behind.values_list("user", "protects", "symbol").order_by("protects").distinct()
    for user_id, portfolio_id, symbol in holdings:
        with rounds.isolated(user_id), ledger.locked(portfolio_id):
            same = tracked.filter(protects=portfolio_id, symbol=symbol)
            for pk, first_entry in same.values_list("pk").annotate(Min("purchase__fills__entry")):
                Watch.objects.filter(pk=pk).update(sold=0, counted_through=first_entry)
            _count(portfolio_id, symbol)
            last = corrections.filter(portfolio=portfolio_id, symbol=symbol).latest("pk").pk
            same.filter(counted_through__lt=last).update(counted_through=last)


def _sales() -> QuerySet[Entry]:
    # The part of a share that a split pays out was never counted.
    return Entry.objects.filter(kind=Entry.Kind.SELL).exclude(source=actions.SOURCE)


def _unsold() -> QuerySet[Watch]:
    """In any status: the shares of a watch that is over can still be the ones sold."""
    return Watch.objects.filter(Q(sold__lt=F("purchase__filled_quantity")) | Q(purchase__status__in=LIVE))


def _count(portfolio_id: int, symbol: str) -> None:
    watches = list(_unsold().filter(protects=portfolio_id, symbol=symbol).select_related("purchase__leg"))
    if not watches:
        return
    by_purchase = defaultdict(list)
    for watch in watches:
        assert watch.purchase
        by_purchase[watch.purchase].append(watch)
    reported = store.view().actions([symbol], min(order.leg.priced_at for order in by_purchase))
    splits = [action for action in reported if action.kind == CorporateAction.Kind.SPLIT]
    sales = _sales().filter(
        portfolio=portfolio_id, symbol=symbol, pk__gt=min(watch.counted_through for watch in watches)
    )
    lots = [(order, same[0].counted_through, same) for order, same in by_purchase.items()]
    last = 0
    # An entry stays as it was, so its record says what is still taken to have been sold.
    as_recorded = StoredRecord.objects.filter(
        portfolio=portfolio_id, key=OuterRef("key"), symbol=symbol, kind=Entry.Kind.SELL, voided_at=None
    )
    sold = Subquery(as_recorded.values("quantity"))
    for sale in sales.annotate(run_id=F("fill__order__proposal__run_id"), sold=sold).order_by("pk"):
        left, last = sale.sold or Decimal(0), sale.pk
        # An imported sale may date from before the purchase.
        earlier = [
            (order, same)
            for order, counted, same in lots
            if counted < sale.pk and order.created_at <= sale.at and same[0].sold < order.filled_quantity
        ]
        earlier.sort(key=lambda lot: _precedence(lot[0], lot[1], sale.run_id), reverse=True)
        for order, same in earlier:
            ratio = math.prod(s.value for s in splits if order.leg.priced_at < s.known_at <= sale.at)
            taken = min(left, (order.filled_quantity - same[0].sold) * ratio)
            for watch in same:
                watch.sold = to_stored(watch.sold + taken / ratio)
            if not (left := left - taken):
                break
    for watch in watches:
        watch.counted_through = max(watch.counted_through, last)
    Watch.objects.bulk_update(watches, ["sold", "counted_through"])


def _precedence(order: Order, watches: list[Watch], run_id: UUID | None) -> tuple[bool, datetime, int]:
    """First the purchase whose watch made the sale, then the one last bought or last alerted on."""
    its_own = run_id is not None and any(watch.run_id == run_id for watch in watches)
    return its_own, max(watch.reached_at or order.created_at for watch in watches), order.pk
