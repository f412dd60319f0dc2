"""Keeping a split from firing a watch, whether or not the feed has reported it."""

from datetime import datetime
from enum import Enum, auto

import numpy as np
from django.db.models import F, QuerySet

from market import rules
from market.models import CorporateAction
from market.prices import Prices, exact
from market.store import MarketView
from watches.models import Watch

# Three for two takes a third off the price.
SPLIT_LIKE_FALL, SPLIT_LIKE_RISE = -0.3, 0.8
# Every band is wider than this, so a smaller move needs no closer look.
INSIDE_EVERY_BAND = 0.1


class Doubt(Enum):
    # Trading cannot do that, so the watch waits for the report or for new prices.
    BEYOND_THE_BAND = auto()
    # It may as well be a crash, so the watch waits only for the next session.
    SPLIT_LIKE = auto()


def allowed_for(watches: QuerySet[Watch], view: MarketView) -> list[Watch]:
    """The watches, with their prices moved by the splits reported since. Each such split takes one query."""
    found = list(watches.all())
    if not found:
        return found
    oldest: dict[str, datetime] = {}
    for watch in found:
        oldest[watch.symbol] = min(watch.adjusted_at, oldest.get(watch.symbol, watch.adjusted_at))
    due = [
        action
        for action in view.actions(oldest, min(oldest.values()))
        if action.kind == CorporateAction.Kind.SPLIT and oldest[action.symbol] < action.known_at
    ]
    for split in due:
        watches.filter(symbol=split.symbol, adjusted_at__lt=split.known_at).update(
            below=F("below") / split.value,
            above=F("above") / split.value,
            peak=F("peak") / split.value,
            split_ratio=F("split_ratio") * split.value,
            adjusted_at=split.known_at,
            held_back=False,
        )
    return list(watches.filter(pk__in=[watch.pk for watch in found])) if due else found


def last_jump(prices: Prices) -> datetime | None:
    """The open of the last day that ended, or stands, outside its band. A reported split leaves none."""
    bars, instrument = prices.finished + prices.running, prices.instrument
    moves = np.abs(bars.close[1:] / bars.close[:-1] - 1)
    for before in np.flatnonzero(moves > INSIDE_EVERY_BAND)[::-1].tolist():
        base = exact(bars.close[before])
        if not (band := rules.price_band(instrument, base)):
            return None
        # Closes that were adjusted for a later split lie between ticks.
        slack = rules.tick(instrument, base)
        if not band[0] - slack <= exact(bars.close[before + 1]) <= band[1] + slack:
            return prices.timetable.session(bars.day(before + 1)).opens
    return None


def doubt(watch: Watch, prices: Prices, jumped_at: datetime | None) -> Doubt | None:
    """A jump from before the watch was set is already in its prices."""
    if jumped_at and watch.since < jumped_at:
        return Doubt.BEYOND_THE_BAND
    change = prices.quote.change_rate if prices.quote else None
    if change is None or SPLIT_LIKE_FALL <= change < SPLIT_LIKE_RISE:
        return None
    opened = prices.timetable.session((prices.running or prices.finished).last_day).opens
    return Doubt.SPLIT_LIKE if watch.since < opened else None
