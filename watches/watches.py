"""Setting, changing and ending watches."""

from collections.abc import Collection
from decimal import Decimal

from django.db import transaction
from django.db.models import Exists, F, OuterRef, Q, QuerySet
from django.utils.translation import gettext as _

from accounts import events
from accounts.models import User
from foundation.errors import Conflict, Refusal
from foundation.words import money, say
from market import clock, refresh, store
from market.models import Instrument
from market.store import MarketView
from portfolio import ledger
from portfolio.models import Portfolio, Position
from portfolio.restrictions.models import Restriction
from trading.states import LIVE
from trading.tickets import MAX_PRICE
from watches import purchases, runs, splits
from watches.models import Watch

MAX_WATCHES = 500


def add(
    user: User,
    instrument: Instrument,
    below: Decimal | None = None,
    above: Decimal | None = None,
    protects: Portfolio | None = None,
) -> Watch:
    """An alert, or with `protects` that holding's stop and target. Asking again gives the same watch."""
    if protects:
        return protect(protects, instrument, below, above)
    refresh.ensure([instrument.symbol])
    check(instrument, below, above, None)
    with transaction.atomic():
        return _found_or_made(user, symbol=instrument.symbol, below=below, above=above, protects=None)


def protect(
    portfolio: Portfolio,
    instrument: Instrument,
    below: Decimal | None,
    above: Decimal | None,
    changing: Watch | None = None,
) -> Watch:
    """The one way to set a holding's stop or target. Each takes the place of all others on its side.

    Only `changing` a purchase's own watch leaves the others be, since it speaks for those shares alone.
    """
    refresh.ensure([instrument.symbol])
    follow_holdings(portfolio.user)
    with ledger.locked(portfolio.pk):
        check(instrument, below, above, portfolio)
        live = Watch.objects.filter(status__in=Watch.LIVE, protects=portfolio, symbol=instrument.symbol)
        # Counts of shares must follow a split before the new prices put that split behind them.
        splits.allowed_for(live, store.view())
        sides = {side for side, price in (("below", below), ("above", above)) if price}
        if changing:
            watch = changing
            watch.refresh_from_db()
            sides -= {
                side for side, price in (("below", below), ("above", above)) if getattr(watch, side) == price
            }
            _reprice(watch, below, above)
        else:
            terms = {"symbol": instrument.symbol, "below": below, "above": above, "protects": portfolio}
            watch = _found_or_made(portfolio.user, **terms)
        for other in live.exclude(pk=watch.pk) if watch.purchase_id is None else ():
            _give_up(other, sides)
    return watch


def check(
    instrument: Instrument, below: Decimal | None, above: Decimal | None, protects: Portfolio | None
) -> None:
    _check_prices(instrument, below, above, protects)
    if protects is None:
        return
    if not protects.positions.filter(symbol=instrument.symbol, quantity__gt=0).exists():
        raise Refusal(
            "not_held",
            say("You hold no {name} in {portfolio}.", name=instrument.label, portfolio=protects.name),
        )
    if instrument.symbol in Restriction.objects.filter(user=protects.user_id).gathered().never_sell:
        detail = say("You set {name} as never to sell.", name=instrument.label)
        raise Refusal("restricted", f"{detail} {_('You can lift it under Settings, Restrictions.')}")


def change(watch: Watch, below: Decimal | None, above: Decimal | None) -> Watch:
    if watch.protects:
        return protect(watch.protects, watch.instrument, below, above, changing=watch)
    check(watch.instrument, below, above, None)
    with transaction.atomic():
        _reprice(watch, below, above)
    return watch


def end(watch: Watch) -> None:
    """A card that it prepared is withdrawn. An order that is already approved is cancelled as an order."""
    with ledger.locked(watch.protects_id) if watch.protects_id else transaction.atomic():
        watch.refresh_from_db()
        if watch.status == Watch.Status.SELLING and watch.run_id:
            runs.cancel(watch.run_id)
        _update(watch, Watch.LIVE, status=Watch.Status.ENDED)
        _record(watch, "watch.ended")


def of(user: User) -> QuerySet[Watch]:
    """The investor's alerts, stops and targets, with those of purchases that filled a moment ago."""
    follow_holdings(user)
    return user.watches.filter(order=None).select_related("purchase", "protects")


def follow_holdings(user: User | None = None) -> None:
    """A filled purchase keeps its target and stop as a watch, which ends when its shares are gone."""
    purchases.start_watches(user)
    purchases.count_sales(user)
    active = Watch.objects.filter(status=Watch.Status.ACTIVE, protects__isnull=False)
    if user:
        active = active.filter(user=user)
    held = Position.objects.filter(portfolio=OuterRef("protects"), symbol=OuterRef("symbol"), quantity__gt=0)
    sold_out = Q(sold__gte=F("purchase__filled_quantity")) & ~Q(purchase__status__in=LIVE)
    active.filter(~Exists(held) | sold_out).update(status=Watch.Status.ENDED)


def protecting(portfolio: Portfolio, symbol: str, view: MarketView) -> list[Watch]:
    """A holding's stops and targets in today's shares, with any whose sale is under way."""
    live = of(portfolio.user).filter(protects=portfolio, symbol=symbol, status__in=Watch.LIVE)
    return [watch for watch in splits.allowed_for(live, view) if watch.quantity != 0]


def shares_covered(some: list[Watch], held: Decimal) -> Decimal:
    return min(held, Decimal(sum(held if watch.quantity is None else watch.quantity for watch in some)))


def _check_prices(
    instrument: Instrument, below: Decimal | None, above: Decimal | None, protects: Portfolio | None
) -> None:
    prices = [price for price in (below, above) if price is not None]
    if not prices or not all(0 < price <= MAX_PRICE for price in prices):
        raise Refusal("bad_price", _("Give a price above 0 to watch for, on at least one side."))
    if below and above and below >= above:
        raise Refusal("bad_price", _("The lower price must be under the upper one."))
    quote = store.view().quote(instrument.symbol)
    if not ((below and below >= quote.price) or (above and above <= quote.price)):
        return
    price = money(quote.price, instrument.currency)
    if protects:
        detail = say("A stop lies under the current {price}, and a target over it.", price=price)
    else:
        detail = say(
            "{name} is {price} now, so that is already true. I saved no alert.",
            name=instrument.label,
            price=price,
        )
    raise Refusal("bad_price", detail)


def _found_or_made(user: User, **terms: object) -> Watch:
    active = user.watches.filter(status=Watch.Status.ACTIVE, order=None)
    if same := active.filter(**terms, purchase=None).first():
        return same
    if active.count() >= MAX_WATCHES:
        raise Refusal("too_many_watches", say("You can keep up to {count} watches.", count=MAX_WATCHES))
    watch = user.watches.create(**terms, since=clock.now(), adjusted_at=clock.now())
    _record(watch, "watch.set")
    return watch


def _reprice(watch: Watch, below: Decimal | None, above: Decimal | None) -> None:
    if below != watch.below:
        # Leave to sell without asking was given for the old price.
        watch.authorities.update(stop=None)
    afresh = {"since": clock.now(), "adjusted_at": clock.now(), "held_back": False, "rests_until": None}
    _update(watch, below=below, above=above, obstacle="", **afresh)
    _record(watch, "watch.set")


def _give_up(watch: Watch, sides: set[str]) -> None:
    kept = {side for side in ("below", "above") if getattr(watch, side)} - sides
    if not kept:
        end(watch)
    elif watch.status == Watch.Status.ACTIVE and sides:
        _update(watch, **dict.fromkeys(sides))


def _update(watch: Watch, among: Collection[str] = (Watch.Status.ACTIVE,), /, **fields: object) -> None:
    if not Watch.objects.filter(pk=watch.pk, status__in=among).update(**fields):
        raise Conflict("watch_over", _("This watch has already fired or ended."))
    watch.refresh_from_db()


def _record(watch: Watch, event: str) -> None:
    events.record(
        watch.user_id, event, watch_id=watch.pk, symbol=watch.symbol, below=watch.below, above=watch.above
    )
