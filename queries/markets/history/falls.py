"""The deepest falls from a peak, and how long each took to be made up."""

from itertools import pairwise

import numpy as np
from django.utils.translation import gettext as _

from foundation.words import number, percent, say
from market.bars import Bars
from queries import cells
from queries.markets.history.past import Past, chart, no_promise
from queries.periods import short_day
from queries.results import Column, Row, Table

SHOWN = 5


def describe(past: Past) -> list[str]:
    result, stock = past.result, past.listed[0]
    result.title, bars = _("The worst falls"), past.bars(stock)
    below = bars.close / np.maximum.accumulate(bars.close) - 1
    peaks = [*np.flatnonzero(below == 0).tolist(), len(bars)]
    falls = sorted(
        (_fall(bars, peak, end) for peak, end in pairwise(peaks) if end - peak > 1),
        key=lambda row: row["depth"],
    )
    if not falls:
        return []
    result.rows = [row | {"subject": stock.label} for row in falls[:SHOWN]]
    result.totals = {"below_peak": float(below[-1]), "max_drawdown": falls[0]["depth"]}
    result.columns = {
        "depth": Column(_("Fall"), "percent", signed=True),
        "recovery": Column(_("Back at the peak after")),
        "below_peak": Column(_("From the highest close"), "percent", signed=True),
    }
    result.blocks = [
        Table(["depth", "recovery"]),
        chart("below_peak", _("From the highest close"), bars.dates.tolist(), below.tolist(), None),
    ]
    result.notes.append(no_promise())
    worst = falls[0]
    told = [
        say(
            "{name}'s worst fall was {depth}, over {days}.",
            name=stock.label,
            depth=percent(worst["depth"], signed=True),
            days=worst["name"],
        )
    ]
    if worst["recovered"]:
        told.append(
            say("It was back at that peak {days} days after it.", days=number(worst["days_to_recover"]))
        )
    else:
        told.append(_("It has not been back at that peak."))
    return [*told, say("It now stands {gap} below its peak.", gap=percent(-below[-1])) if below[-1] else ""]


def _fall(bars: Bars, peak: int, end: int) -> Row:
    bottom = peak + int(np.argmin(bars.close[peak:end]))
    recovered = bars.day(end) if end < len(bars) else None
    days = (recovered - bars.day(peak)).days if recovered else None
    span = f"{short_day(bars.day(peak), True)} ~ {short_day(bars.day(bottom), True)}"
    return {
        "name": span,
        "period": span,
        "peak": bars.day(peak),
        "bottom": bars.day(bottom),
        "recovered": recovered,
        "depth": float(bars.close[bottom] / bars.close[peak] - 1),
        "days_to_recover": days,
        "recovery": _("Not yet") if days is None else cells.show(days, Column("", "days")),
    }
