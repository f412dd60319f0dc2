"""What follows when a price is reached: a notice, and by the investor's level a sale."""

from collections import defaultdict
from copy import copy

from django.db import transaction
from django.db.models import QuerySet

from accounts.models import Level
from foundation.words import money, say, shares
from market import clock
from portfolio import ledger
from watches import alerts, sales
from watches.crossings import Crossing
from watches.models import Watch
from watches.splits import Doubt


def fire(crossings: list[Crossing]) -> None:
    """Several purchases of one stock that reach their stops together make one alert and one sale."""
    groups = defaultdict(list)
    for crossing in crossings:
        watch = crossing.watch
        together = (watch.protects_id, watch.symbol, crossing.fell, crossing.doubt)
        groups[together if watch.protects_id else watch.pk].append(crossing)
    for group in groups.values():
        watch = group[0].watch
        lock = ledger.locked(watch.protects_id) if watch.protects_id else transaction.atomic()
        with lock, alerts.in_language_of(watch.user):
            if group[0].doubt:
                _hold_back(group)
            elif won := [crossing for crossing in group if _claim(crossing)]:
                _fire(won)


def _unchanged(watch: Watch) -> QuerySet[Watch]:
    return Watch.objects.filter(
        pk=watch.pk, status=Watch.Status.ACTIVE, since=watch.since, below=watch.below, above=watch.above
    )


def _hold_back(group: list[Crossing]) -> None:
    if sum(_unchanged(each.watch).filter(held_back=False).update(held_back=True) for each in group):
        watch = group[0].watch
        alerts.tell(watch.user, "held_back", _doubt_wording(group[0]), watch_id=watch.pk, symbol=watch.symbol)


def _claim(crossing: Crossing) -> bool:
    """Whoever changes the row fires it, so it fires once. A price on its other side stays watched."""
    watch, now = crossing.watch, clock.now()
    reached, other = ("below", "above") if crossing.fell else ("above", "below")
    other_price = getattr(watch, other)
    if not _unchanged(watch).update(status=Watch.Status.FIRED, reached_at=now, **{other: None}):
        return False
    watch.refresh_from_db()
    if other_price is not None:
        rest = copy(watch)
        rest.pk, rest.continues, rest.status = None, watch, Watch.Status.ACTIVE
        rest.reached_at, rest.held_back = None, False
        setattr(rest, reached, None)
        setattr(rest, other, other_price)
        if crossing.fell:
            # The same bars may hold the upper price too, and they have been read as the loss.
            rest.since = now
        rest.save(force_insert=True)
    return True


def _fire(group: list[Crossing]) -> None:
    crossing, run = group[0], None
    watch, text = crossing.watch, _wording(crossing)
    if watch.protects and watch.user.profile.intervention_level != Level.ADVISOR:
        run, tied_up = sales.start([each.watch for each in group], crossing.quote, text)
        if tied_up:
            text += " " + say(
                "An open sale already holds {shares}, so I prepared no sale of those. "
                "If its limit is out of reach, cancel it and sell again.",
                shares=shares(tied_up),
            )
    alerts.tell(
        watch.user,
        ("stop" if crossing.fell else "target") if watch.protects else "price",
        text,
        page="approvals" if run else "watches",
        watch_id=watch.pk,
        symbol=watch.symbol,
        price=crossing.price,
        run_id=run.pk if run else None,
    )


def _wording(crossing: Crossing) -> str:
    values = _values(crossing)
    if crossing.watch.protects and crossing.fell:
        return say("{name} reached your stop of {price}. It is now {now}.", **values)
    if crossing.watch.protects:
        return say("{name} reached your target of {price}. It is now {now}.", **values)
    if crossing.fell:
        return say("{name} fell to {price}. It is now {now}.", **values)
    return say("{name} rose to {price}. It is now {now}.", **values)


def _doubt_wording(crossing: Crossing) -> str:
    values = _values(crossing)
    if crossing.doubt == Doubt.BEYOND_THE_BAND:
        return say(
            "{name} is {now} after moving further than its daily limit allows, as in a split or a bonus "
            "issue. The watch at {price} waits until that is reported, or you set its price again.",
            **values,
        )
    return say(
        "{name} has jumped to {now}, which may be a split not yet reported. "
        "The watch at {price} waits for the next session.",
        **values,
    )


def _values(crossing: Crossing) -> dict[str, str]:
    instrument = crossing.watch.instrument
    return {
        "name": instrument.label,
        "price": money(crossing.price, instrument.currency),
        "now": money(crossing.quote.price, instrument.currency),
    }
