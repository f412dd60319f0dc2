"""What every kind of question about the past works with."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import date

import numpy as np
from django.utils.translation import gettext as _

from foundation.words import percent
from market.bars import Bars
from market.models import Instrument
from market.store import MarketView
from queries import changes
from queries.periods import DAY, Period
from queries.results import Column, LineChart, Result, Row


@dataclass
class Past:
    """Each kind fills `result`, and returns its sentences."""

    view: MarketView
    listed: list[Instrument]
    period: Period
    today: date
    result: Result
    first_days: list[date] = field(default_factory=list)

    def bars(self, stock: Instrument) -> Bars:
        """Finished days, from the last close before the period."""
        known = self.view.prices([stock.symbol])[stock.symbol].finished.through(self.period.end)
        bars = known[max(len(known.through(self.period.start - DAY)) - 1, 0) :]
        self.first_days += [bars.day(0)] if bars else []
        return bars

    @property
    def covered(self) -> Period:
        """The period, from where the records start."""
        return Period(max(self.period.start, min(self.first_days, default=date.min)), self.period.end)


def spread(values: Sequence[float], now: float) -> Row:
    """Where `now` stands among past values. `percentile` is the share of them that were lower."""
    past = np.asarray(values)
    return {
        "now": now,
        "median": float(np.median(past)),
        "low": float(past.min()),
        "high": float(past.max()),
        "percentile": float((past < now).mean()),
    }


def share_of_days(percentile: float) -> str:
    """Never rounded up to all of them."""
    return percent(min(percentile, 0.99), 0)


def spread_columns(like: Column) -> dict[str, Column]:
    labels = {"now": _("Latest"), "median": _("Median"), "low": _("Lowest"), "high": _("Highest")}
    columns = {
        key: Column(f"{like.label} · {label}", like.unit, like.signed, like.places)
        for key, label in labels.items()
    }
    return columns | {"percentile": Column(_("Share of days that it was lower"), "percent", places=0)}


def chart(
    key: str, title: str, days: Sequence[date], values: Sequence[float], mark: float | None
) -> LineChart:
    """It keeps the highest and lowest day, which the sentence may name."""
    places = sorted({*changes.thinned(len(days)), int(np.argmax(values)), int(np.argmin(values))})
    return LineChart(
        key, [days[at] for at in places], {title: [round(values[at], 4) for at in places]}, title, mark
    )


def no_promise() -> str:
    return _("This is what happened before. It is no forecast.")
