"""The prices at which a stock would be valued as it usually was: the middle half of its past multiples."""

from collections.abc import Iterator
from datetime import date, timedelta
from decimal import Decimal
from typing import Any, TypedDict

import numpy as np
from django.utils.translation import gettext as _

from agents.research.findings import Subject
from foundation.words import money, number, say
from market import rules
from market.models import Instrument
from queries import measures
from queries.measures.stocks import VALUATION_GOES_OLD

PAST, SHORTEST_PAST = timedelta(days=5 * 365), timedelta(days=365)
FEWEST_READINGS = 12
# A multiple whose upper quartile is more than this many times its lower one is a poor yardstick.
ERRATIC = 2.5


class Range(TypedDict):
    measure: str
    since: str
    now: float
    median: float
    low_multiple: float
    high_multiple: float
    # Prices.
    low: str
    high: str


def best(subject: Subject) -> Range | None:
    """By the first multiple that is not erratic, or else the least erratic."""
    erratic = []
    for found in every(subject):
        if _spread(found) <= ERRATIC:
            return found
        erratic.append(found)
    return min(erratic, key=_spread, default=None)


def every(subject: Subject) -> Iterator[Range]:
    """Trailing PER first, as it has the freshest earnings. The source's rows are read only if asked for."""
    if subject.instrument.type != Instrument.Type.STOCK:
        return
    today = subject.view.at.date()
    yield from _trailing(subject, today - PAST)
    rows = subject.view.valuation_history(subject.symbol, today - PAST)
    if not rows or today - rows[-1].date > VALUATION_GOES_OLD:
        return
    # The latest multiple goes with that day's close, which need not be the present price.
    closes = subject.view.bars(subject.symbol).through(rows[-1].date).close
    for key in ("per", "pbr"):
        known = [row for row in rows if (getattr(row, key) or 0) > 0]
        if known and known[-1] is rows[-1] and len(closes):
            values = [getattr(row, key) for row in known]
            yield from _range(subject, key, known[0].date, values, float(closes[-1]) / values[-1])


def sentence(found: Range | None, currency: str) -> str:
    if found is None:
        return _("I have too few past valuations of it to imply a price range.")
    return say(
        "At its usual {measure} since {year} ({low_multiple} to {high_multiple}; now {now}), "
        "the price would be {low} to {high}.",
        measure=label(found),
        year=found["since"][:4],
        low=money(Decimal(found["low"]), currency),
        high=money(Decimal(found["high"]), currency),
        **{key: times(value) for key, value in found.items() if isinstance(value, float)},
    )


def basis(found: Range) -> str:
    return say("By its {measure} since {year}; no forecast", measure=label(found), year=found["since"][:4])


def label(found: Range) -> str:
    return _("trailing PER") if found["measure"] == "per_ttm" else found["measure"].upper()


def times(multiple: float) -> str:
    return say("{number}×", number=number(multiple, 2 if multiple < 10 else 1))


def _trailing(subject: Subject, since: date) -> Iterator[Range]:
    """Each close over the trailing earnings per share that were known on its day."""
    quarters = subject.quarters
    if not quarters or subject.view.at - quarters[-1].known_at > SHORTEST_PAST:
        return
    published = sorted({quarter.known_at.date() for quarter in quarters})
    earned = measures.past(subject.view, subject.symbol, ["eps"], published)["eps"]
    if not earned[-1] or earned[-1] <= 0:
        return
    bars = subject.view.bars(subject.symbol).after(max(since, published[0]))
    places = np.searchsorted(np.array(published, dtype="datetime64[D]"), bars.dates) - 1
    per_share = np.array([each or 0 for each in earned])[places]
    if (profitable := per_share > 0).any():
        first = bars.day(int(profitable.argmax()))
        yield from _range(
            subject, "per_ttm", first, bars.close[profitable] / per_share[profitable], earned[-1]
        )


def _range(subject: Subject, key: str, first: date, values: Any, per_share: float) -> Iterator[Range]:
    if len(values) < FEWEST_READINGS or subject.view.at.date() - first < SHORTEST_PAST:
        return
    low, median, high = (float(each) for each in np.percentile(values, [25, 50, 75]))

    def price(multiple: float) -> str:
        return str(rules.floor_to_tick(subject.instrument, Decimal(f"{multiple * per_share:.4f}")))

    yield Range(
        measure=key,
        since=first.isoformat(),
        now=round(float(subject.quote.price) / per_share, 4),
        median=round(median, 4),
        low_multiple=round(low, 4),
        high_multiple=round(high, 4),
        low=price(low),
        high=price(high),
    )


def _spread(found: Range) -> float:
    return found["high_multiple"] / found["low_multiple"]
