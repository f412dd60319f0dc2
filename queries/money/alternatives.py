"""What the investor's own money, moved on the same days, would have made somewhere else."""

from decimal import Decimal

import numpy as np

from market.bars import Floats
from queries.money.gains import Gains

DAYS_A_YEAR = 365


def deposit(made: Gains, yearly_rate: float) -> Floats:
    return np.asarray((1 + yearly_rate) ** (np.arange(len(made.days)) / DAYS_A_YEAR))


def gain_in(made: Gains, prices: Floats) -> Decimal | None:
    """Each sum buys or sells at its day's price. Unknown where one is missing."""
    sums = np.append(made.values[0], made.flows)
    gain = float((sums * (prices[-1] / prices - 1)).sum())
    return Decimal(round(gain)) if np.isfinite(gain) else None


def while_held(holding: Gains, returns: Floats) -> float | None:
    """A rival's return over only the days that began with something held. `returns` are cumulative."""
    daily = (1 + returns[1:]) / (1 + returns[:-1])
    rate = float(daily[holding.values[:-1] > 1].prod() - 1)
    return rate if np.isfinite(rate) else None
