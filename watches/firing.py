"""What follows when a price is reached: a notice, and by the investor's level a sale."""

from collections import defaultdict
from copy import copy

from django.db.models import QuerySet
from django.utils.translation import gettext as _

from accounts.models import Level
from foundation.words import money, say
from market import clock
from trading import halt
from watches import alerts, rounds, sales
from watches.crossings import Crossing
from watches.models import Obstacle, Watch
from watches.splits import Doubt


def fire(crossings: list[Crossing]) -> None:
    """Several purchases of one stock that reach their stops together make one alert and one sale."""
    groups = defaultdict(list)
    for crossing in crossings:
        watch = crossing.watch
        together = (watch.protects_id, watch.symbol, crossing.fell, crossing.doubt, _only_touched(crossing))
        groups[together if watch.protects_id else watch.pk].append(crossing)
    rounds.for_each(
        groups.values(), lambda group: (group[0].watch.user_id, group[0].watch.protects_id), _meet
    )


def _meet(group: list[Crossing]) -> None:
    crossing, watch = group[0], group[0].watch
    level = watch.user.profile.intervention_level
    sells = watch.protects_id is not None and level != Level.ADVISOR
    if crossing.doubt:
        _stand(group, "held_back", _doubt_wording(crossing), held_back=True)
    elif sells and halt.reason(watch.user_id):
        text = f"{_wording(crossing)} {_('Trading is stopped, so nothing is sold until it resumes.')}"
        _stand(group, "halted", text, obstacle=Obstacle.HALTED)
    elif (
        sells
        and _only_touched(crossing)
        and (level == Level.PILOT or sales.authority([each.watch for each in group]))
    ):
        why = _("The price has since turned back, so I sold nothing and keep watching.")
        _stand(group, "missed", f"{_wording(crossing)} {why}", since=clock.now(), obstacle="")
    elif won := [crossing for crossing in group if _claim(crossing)]:
        _fire(won, sells)


def _only_touched(crossing: Crossing) -> bool:
    """A stop that was passed in this session still sells, as a broker's would. A target must hold now."""
    return not crossing.holds and not (crossing.fell and crossing.lately)


def _unchanged(watch: Watch) -> QuerySet[Watch]:
    return Watch.objects.filter(
        pk=watch.pk, status=Watch.Status.ACTIVE, since=watch.since, below=watch.below, above=watch.above
    )


def _stand(group: list[Crossing], kind: str, text: str, **noted: object) -> None:
    """The watches stay. What is noted on them keeps this from being told twice."""
    if sum(_unchanged(each.watch).exclude(**noted).update(**noted) for each in group):
        watch = group[0].watch
        alerts.tell(watch.user, kind, text, watch_id=watch.pk, symbol=watch.symbol)


def _claim(crossing: Crossing) -> bool:
    """Whoever changes the row fires it, so it fires once. A price on its other side stays watched."""
    watch, now = crossing.watch, clock.now()
    reached, other = ("below", "above") if crossing.fell else ("above", "below")
    other_price = getattr(watch, other)
    fired = {"status": Watch.Status.FIRED, "reached_at": now, "obstacle": "", other: None}
    if not _unchanged(watch).update(**fired):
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


def _fire(group: list[Crossing], sells: bool) -> None:
    crossing, run_id = group[0], None
    watch, text = crossing.watch, _wording(crossing)
    if sells:
        run_id, notes = sales.start([each.watch for each in group], crossing.quote, text)
        text = " ".join([text, *notes])
    elif watch.protects:
        text += " " + _("At Advisor I prepare no sale, and this price is no longer watched.")
    alerts.tell(
        watch.user,
        ("stop" if crossing.fell else "target") if watch.protects else "price",
        text,
        page="approvals" if run_id else "watches",
        watch_id=watch.pk,
        symbol=watch.symbol,
        price=crossing.price,
        run_id=run_id,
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
