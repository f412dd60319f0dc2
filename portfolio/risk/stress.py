"""What today's holdings would have lost in stretches that really happened."""

from collections.abc import Iterator
from datetime import date
from typing import Any, NamedTuple

import numpy as np
from django.utils.translation import gettext_lazy as _

from market.store import MarketView
from portfolio.condition import KOSPI
from portfolio.risk.returns import seoul_days, won_closes
from portfolio.valuation import Snapshot


class Stretch(NamedTuple):
    code: str
    label: Any
    start: date
    end: date


STRETCHES = (
    Stretch("2020-03", _("March 2020, the pandemic"), date(2020, 2, 19), date(2020, 3, 31)),
    Stretch("2024-08", _("August 2024, the yen carry trade"), date(2024, 7, 31), date(2024, 8, 9)),
    Stretch("2025-04", _("April 2025, the tariffs"), date(2025, 3, 26), date(2025, 4, 11)),
)


def stress_tests(snapshot: Snapshot, view: MarketView) -> Iterator[dict[str, Any]]:
    """The loss from each stretch's first close to its worst, for the holdings that have prices through it."""
    holdings = [holding for holding in snapshot.holdings if holding.value]
    if not holdings or snapshot.total_value <= 0:
        return
    values, calendar = np.array([float(holding.value or 0) for holding in holdings]), seoul_days(view)
    for stretch in STRETCHES:
        start, end = np.datetime64(stretch.start), np.datetime64(stretch.end)
        if not len(calendar) or calendar[0] > start or calendar[-1] < end:
            continue
        days = calendar[(calendar >= start) & (calendar <= end)]
        closes = won_closes(view, [*(holding.symbol for holding in holdings), KOSPI], days)
        changes = closes[:, :-1] / closes[:1, :-1] - 1
        covered = np.isfinite(changes).all(axis=0)
        if not len(days) or not covered.any():
            continue
        loss = -float((changes[:, covered] @ values[covered]).min())
        yield {
            "stretch": stretch.code,
            "label": str(stretch.label),
            "start": stretch.start,
            "end": stretch.end,
            "loss": str(int(loss)),
            "loss_rate": loss / float(snapshot.total_value) + 0.0,
            "kospi_loss_rate": 1 - float(closes[:, -1].min() / closes[0, -1]),
            "left_out": [
                held.instrument.label for held, known in zip(holdings, covered, strict=True) if not known
            ],
        }
