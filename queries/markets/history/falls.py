"""The deepest falls from a peak, and how long each took to be made up."""

from itertools import pairwise

import numpy as np
from django.utils.translation import gettext as _

from foundation.words import number, percent, say
from market.bars import Bars
from market.models import Instrument
from queries import cells
from queries.markets.history.past import Past, chart, no_promise
from queries.periods import short_day
from queries.results import Column, Row, Table

SHOWN, SHOWN_OF_SEVERAL = 5, 2
A_MONTH = 20


def describe(past: Past) -> list[str]:
    result = past.result
    result.title = _("The worst falls")
    result.columns = {
        "depth": Column(_("Fall"), "percent", signed=True),
        "recovery": Column(_("Back at the peak after")),
        "below_peak": Column(_("From the highest close"), "percent", signed=True),
        "worst_day": Column(_("Worst day"), "percent", signed=True),
        "worst_month": Column(_("Worst 20 sessions"), "percent", signed=True),
    }
    told = [" ".join(filter(None, _of_one(past, stock))) for stock in past.listed]
    if result.rows:
        result.blocks.insert(0, Table(["depth", "recovery"]))
        result.notes.append(no_promise())
    return ["\n".join(filter(None, told))]


def _of_one(past: Past, stock: Instrument) -> list[str]:
    result, bars, is_alone = past.result, past.bars(stock), len(past.listed) == 1
    below = bars.close / np.maximum.accumulate(bars.close) - 1
    peaks = [*np.flatnonzero(below == 0).tolist(), len(bars)]
    falls = sorted(
        (_fall(bars, peak, end) for peak, end in pairwise(peaks) if end - peak > 1),
        key=lambda row: row["depth"],
    )
    if not falls:
        result.gaps.append(say("I have too little of the past of {name} to say.", name=stock.label))
        return []
    named = {"subject": stock.label} | ({} if is_alone else {"note": stock.label})
    result.rows += [row | named for row in falls[: SHOWN if is_alone else SHOWN_OF_SEVERAL]]
    worst, (sharpest, sentence) = falls[0], _sharpest(bars)
    if is_alone:
        result.totals = {"below_peak": float(below[-1]), "max_drawdown": worst["depth"], **sharpest}
        result.blocks = [
            chart("below_peak", _("From the highest close"), bars.dates.tolist(), below.tolist(), None)
        ]
    return [
        say(
            "{name}'s worst fall was {depth}, over {days}.",
            name=stock.label,
            depth=percent(worst["depth"], signed=True),
            days=worst["name"],
        ),
        say("It was back at that peak {days} days after it.", days=number(worst["days_to_recover"]))
        if worst["recovered"]
        else _("It has not been back at that peak."),
        say("It now stands {gap} below its peak.", gap=percent(-below[-1])) if below[-1] else "",
        sentence,
    ]


def _sharpest(bars: Bars) -> tuple[Row, str]:
    """The worst day and the worst month, as figures and in words."""
    if len(bars) <= A_MONTH:
        return {}, ""
    daily, monthly = (bars.close[days:] / bars.close[:-days] - 1 for days in (1, A_MONTH))
    return {"worst_day": float(daily.min()), "worst_month": float(monthly.min())}, say(
        "Its worst day was {day} ({in_a_day}), and its worst 20 sessions ended on {end} ({in_a_month}).",
        day=short_day(bars.day(int(daily.argmin()) + 1), True),
        in_a_day=percent(daily.min(), signed=True),
        end=short_day(bars.day(int(monthly.argmin()) + A_MONTH), True),
        in_a_month=percent(monthly.min(), signed=True),
    )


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
