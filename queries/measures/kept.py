"""Measures worked out ahead of time, for screens over thousands of stocks.

A kept reading is used only while it equals what working it out again would give.
"""

from collections.abc import Collection, Sequence
from datetime import date, datetime, time
from typing import Any

from django.db.models import Exists, OuterRef, QuerySet
from django.db.models.fields.json import KeyTransform

from foundation.words import SEOUL
from market import instruments, refresh
from market.models import Fetch
from market.store import MarketView
from queries import measures, periods
from queries.measures import Reading, Readings, of_prices
from queries.models import MeasuredStock
from queries.periods import Period

AT_ONCE = 100


def read(view: MarketView, symbols: Sequence[str], keys: Sequence[str], period: Period | None) -> Readings:
    """`measures.read`, from the kept rows where they hold."""
    usable = {key: name for key in keys if (name := _kept_as(key, period, view.at.astimezone(SEOUL).date()))}
    rows = _current(view).values_list("symbol", *(KeyTransform(name, "readings") for name in usable.values()))
    wanted = set(symbols)
    found: Readings = {
        symbol: {key: _reading(stored) for key, stored in zip(usable, kept, strict=True)}
        for symbol, *kept in (rows if usable else ())
        if symbol in wanted
    }
    if others := [key for key in keys if key not in usable]:
        for symbol, more in measures.read(view, found, others, period).items():
            found[symbol] |= more
    return found | measures.read(view, [symbol for symbol in symbols if symbol not in found], keys, period)


def outdated(view: MarketView) -> list[str]:
    """The symbols that screens cover and that have no kept row that holds."""
    current = set(_current(view).values_list("symbol", flat=True))
    return [each.symbol for each in instruments.screenable() if each.symbol not in current]


def keep(view: MarketView, symbols: Collection[str]) -> None:
    listed = list(symbols)
    for first in range(0, len(listed), AT_ONCE):
        # A view of its own for each batch, so that the bars of the last can be freed.
        found = measures.read(MarketView(view.at), listed[first : first + AT_ONCE], measures.CATALOGUE)
        rows = [
            MeasuredStock(symbol, view.at, {key: _stored(each) for key, each in readings.items() if each})
            for symbol, readings in found.items()
        ]
        MeasuredStock.objects.bulk_create(
            rows, update_conflicts=True, unique_fields=["symbol"], update_fields=["at", "readings"]
        )


def _kept_as(key: str, period: Period | None, today: date) -> str | None:
    """Of the figures that depend on a period, only returns over the usual lengths are kept."""
    if not (period and measures.CATALOGUE[key].usual_period):
        return key
    lengths = {periods.named(length, today): f"return_{length}" for length in of_prices.LENGTHS}
    return (lengths | {Period(today, today): "day_change"}).get(period) if key == "return" else None


def _current(view: MarketView) -> QuerySet[MeasuredStock]:
    """Live, a row holds for its day in Seoul, until anything more is fetched about its stock."""
    if not refresh.is_live():
        return MeasuredStock.objects.filter(at=view.at)
    midnight = datetime.combine(view.at.astimezone(SEOUL).date(), time(), SEOUL)
    fetched_since = Fetch.objects.filter(subject=OuterRef("symbol"), at__gt=OuterRef("at"))
    return MeasuredStock.objects.filter(~Exists(fetched_since), at__range=(midnight, view.at))


def _stored(reading: Reading) -> list[object]:
    return [reading.value, reading.day.isoformat(), reading.source, reading.derived]


def _reading(stored: list[Any] | None) -> Reading | None:
    return Reading(stored[0], date.fromisoformat(stored[1]), stored[2], stored[3]) if stored else None
