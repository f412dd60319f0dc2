"""Setting, changing and ending watches."""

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
from portfolio.models import Portfolio, Position
from trading.states import LIVE
from trading.tickets import MAX_PRICE
from watches import purchases, splits
from watches.models import Watch

MAX_WATCHES = 500


def add(
    user: User,
    instrument: Instrument,
    below: Decimal | None = None,
    above: Decimal | None = None,
    protects: Portfolio | None = None,
) -> Watch:
    """Asking for the same watch again gives the one that is already there."""
    refresh.ensure([instrument.symbol])
    check(instrument, below, above, protects)
    terms = {"symbol": instrument.symbol, "below": below, "above": above, "protects": protects}
    active = user.watches.filter(status=Watch.Status.ACTIVE)
    if same := active.filter(**terms).first():
        return same
    if active.count() >= MAX_WATCHES:
        raise Refusal("too_many_watches", say("You can keep up to {count} watches.", count=MAX_WATCHES))
    with transaction.atomic():
        watch = user.watches.create(**terms, since=clock.now(), adjusted_at=clock.now())
        _record(watch, "watch.set")
    return watch


def protect(
    portfolio: Portfolio, instrument: Instrument, below: Decimal | None, above: Decimal | None
) -> Watch:
    """One stop or target for the whole holding, in place of any that its purchases brought on that side."""
    replaced = of(portfolio.user).filter(
        status=Watch.Status.ACTIVE, protects=portfolio, symbol=instrument.symbol
    )
    whole = add(portfolio.user, instrument, below, above, portfolio)
    with transaction.atomic():
        for watch in replaced.exclude(pk=whole.pk):
            left = {"below": None if below else watch.below, "above": None if above else watch.above}
            if any(left.values()):
                _update(watch, **left)
            else:
                end(watch)
    return whole


def check(
    instrument: Instrument, below: Decimal | None, above: Decimal | None, protects: Portfolio | None
) -> None:
    _check_prices(instrument, below, above, protects)
    if protects and not protects.positions.filter(symbol=instrument.symbol, quantity__gt=0).exists():
        raise Refusal(
            "not_held",
            say("You hold no {name} in {portfolio}.", name=instrument.label, portfolio=protects.name),
        )


@transaction.atomic
def change(watch: Watch, below: Decimal | None, above: Decimal | None) -> Watch:
    _check_prices(watch.instrument, below, above, watch.protects)
    # Its count of shares must follow a split before the new prices put that split behind it.
    splits.allowed_for(Watch.objects.filter(pk=watch.pk), store.view())
    _update(watch, below=below, above=above, since=clock.now(), adjusted_at=clock.now(), held_back=False)
    _record(watch, "watch.set")
    return watch


@transaction.atomic
def end(watch: Watch) -> None:
    _update(watch, status=Watch.Status.ENDED)
    _record(watch, "watch.ended")


def of(user: User) -> QuerySet[Watch]:
    """The investor's watches, with those of purchases that filled a moment ago."""
    follow_holdings(user)
    return user.watches.select_related("purchase", "protects")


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
    # It would fire at once, and at Pilot it would sell.
    if protects and ((below and below >= quote.price) or (above and above <= quote.price)):
        price = money(quote.price, instrument.currency)
        raise Refusal(
            "bad_price", say("A stop lies under the current {price}, and a target over it.", price=price)
        )


def _update(watch: Watch, **fields: object) -> None:
    if not Watch.objects.filter(pk=watch.pk, status=Watch.Status.ACTIVE).update(**fields):
        raise Conflict("watch_over", _("This watch has already fired or ended."))
    watch.refresh_from_db()


def _record(watch: Watch, event: str) -> None:
    events.record(
        watch.user_id, event, watch_id=watch.pk, symbol=watch.symbol, below=watch.below, above=watch.above
    )
