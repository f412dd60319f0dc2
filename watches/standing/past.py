"""When a standing order would have fired over the past year, by daily bars."""

from datetime import date, timedelta
from itertools import takewhile
from typing import Any

import numpy as np

from market.bars import Bars, Floats
from market.store import MarketView
from queries import measures
from watches.standing import schedule
from watches.standing.terms import Terms

YEAR = timedelta(days=365)


def year(terms: Terms, view: MarketView) -> dict[str, Any] | None:
    """The closes, and the places among them of the days on which it would have fired."""
    prices = view.prices([terms.subject]).get(terms.subject) if terms.subject else None
    bars = prices.finished.after(view.at.date() - YEAR) if prices else None
    if not bars or len(bars) < 2:
        return None
    days: list[date] = bars.dates.tolist()
    if terms.kind == "schedule":
        due = {
            each.day
            for each in takewhile(lambda each: each.day <= days[-1], schedule.from_day(terms, days[0]))
        }
        fired = [place for place, day in enumerate(days) if day in due]
    elif terms.kind == "trailing":
        fired = _trailing(bars, terms)
    elif terms.measure:
        values = measures.past(view, terms.subject or "", [terms.measure], days)[terms.measure]
        if all(value is None for value in values):
            return None
        fired = _entering(np.array([value is not None and terms.meets(value) for value in values]))
    else:
        fired = sorted({place for part in terms.parts for place in _reaching(bars, part.below, part.above)})
    return {"days": days, "closes": [round(close, 4) for close in bars.close.tolist()], "fired": fired}


def lows(bars: Bars) -> Floats:
    return np.fmin(bars.low, bars.close)


def highs(bars: Bars) -> Floats:
    return np.fmax(bars.high, bars.close)


def trigger(terms: Terms, peaks: Any) -> Any:
    """`Terms.under`, for floats and their arrays."""
    return peaks * (1 - float(terms.trail or 0)) - float(terms.trail_amount or 0)


def _entering(met: Any) -> list[int]:
    return [int(place) + 1 for place in np.flatnonzero(met[1:] & ~met[:-1])]


def _reaching(bars: Bars, below: Any, above: Any) -> list[int]:
    """The days that reached the price from a close on its other side."""
    if below:
        reached = (lows(bars)[1:] <= float(below)) & (bars.close[:-1] > float(below))
    else:
        reached = (highs(bars)[1:] >= float(above)) & (bars.close[:-1] < float(above))
    return [int(place) + 1 for place in np.flatnonzero(reached)]


def _trailing(bars: Bars, terms: Terms) -> list[int]:
    """After each time that it fires, it is taken to be set again at that day's close."""
    fired, peak = [], bars.close[0]
    for place, (low, high, close) in enumerate(zip(lows(bars), highs(bars), bars.close, strict=True)):
        if place and (low <= trigger(terms, peak) or close <= trigger(terms, max(peak, high))):
            fired.append(place)
            peak = close
        elif place:
            peak = max(peak, high)
    return fired
