"""Whether two prices move together."""

from itertools import combinations

import numpy as np
from django.utils.translation import gettext as _

from foundation.words import number, percent, say
from market.bars import Bars
from market.indicators import timeframes
from portfolio.risk.measures import beta
from queries import changes
from queries.markets.history.past import Past
from queries.results import Column, Table

FEWEST_RETURNS = 12
STRONG, SOME, WEAK = 0.7, 0.4, 0.2


def describe(past: Past) -> list[str]:
    result, told = past.result, []
    result.title = _("Correlation")
    bars = {each.symbol: past.bars(each) for each in past.listed}
    for one, other in combinations(past.listed, 2):
        # Markets that close half a day apart answer each other on different dates.
        weekly = one.exchange != other.exchange or not one.exchange
        first, second = changes.shared_returns(
            *(_by_week(bars[each.symbol]) if weekly else bars[each.symbol] for each in (one, other))
        )
        if len(first) < FEWEST_RETURNS or not (first.std() and second.std()):
            continue
        strength, slope = float(np.corrcoef(first, second)[0, 1]), beta(first, second)
        row = {"name": f"{one.label} · {other.label}", "symbols": f"{one.symbol} {other.symbol}"}
        row |= {"note": _("Weekly returns") if weekly else _("Daily returns")}
        result.rows.append(
            row | {"correlation": strength, "beta": slope, "same_way": float((first * second > 0).mean())}
        )
        values = {"one": one.label, "other": other.label}
        told.append(
            say(
                "{one} and {other} {how}: the correlation is {figure}.",
                how=_how(strength),
                figure=number(strength, 2),
                **values,
            )
        )
        if len(past.listed) == 2 and abs(strength) >= WEAK:
            told.append(
                say(
                    "When {other} rose 1%, {one} moved {rate} on average.",
                    rate=percent(slope / 100, 2, signed=True),
                    **values,
                )
            )
    result.columns = {
        "correlation": Column(_("Correlation"), "number", places=2),
        "beta": Column(_("Beta"), "number", places=2),
        "same_way": Column(_("Moved the same way"), "percent", places=0),
    }
    result.blocks = [Table(["correlation", "beta", "same_way"])]
    result.notes.append(
        _("A correlation of 1 is lockstep, 0 is none, and −1 is opposite. It shows no cause.")
    )
    return told[:3]


def _by_week(bars: Bars) -> Bars:
    """Each week's last close, dated by its Monday."""
    weeks = bars[timeframes.last_days(bars.dates, "weekly")] if bars else bars
    return Bars(np.busday_offset(weeks.dates, 0, roll="backward", weekmask="Mon"), *weeks.columns[1:])


def _how(strength: float) -> str:
    if abs(strength) < WEAK:
        return _("have hardly moved together")
    if strength < 0:
        return _("have tended to move opposite ways")
    if strength >= STRONG:
        return _("have moved closely together")
    return _("have often moved together") if strength >= SOME else _("have moved together a little")
