"""The return on an investor's money, counting when each won went in or came out."""

from collections.abc import Sequence
from datetime import date

import numpy as np

# Growth from a millionth to a millionfold, as logarithms.
_GROWTHS = np.linspace(-14, 14, 561)


def money_weighted(
    dates: Sequence[date], flows: Sequence[float] | np.ndarray, end_value: float
) -> float | None:
    """Over the whole span from the first date to the last, not per year. Money paid in is positive.

    It is the steady rate at which the flows would have grown to `end_value`, or None if there is none.
    """
    amounts = np.asarray(flows, float)
    if not (len(dates) and np.isfinite(amounts).all() and np.isfinite(end_value) and (amounts > 0).any()):
        return None
    days_left = np.array([(dates[-1] - day).days for day in dates], float)[amounts != 0]
    amounts = amounts[amounts != 0]
    # Within one day, what came in was at stake and what left was not.
    invested = days_left / days_left[0] if days_left[0] else (amounts > 0).astype(float)

    def excess(log_growth: np.ndarray) -> np.ndarray:
        return np.asarray(np.exp(np.multiply.outer(log_growth, invested)) @ amounts - end_value)

    crossings = np.flatnonzero(np.diff(excess(_GROWTHS) > 0))
    if not len(crossings):
        return None
    # Flows in both directions can have several rates, of which the mildest is the one meant.
    nearest = crossings[np.abs(_GROWTHS[crossings]).argmin()]
    low, high = _GROWTHS[nearest], _GROWTHS[nearest + 1]
    for _ in range(45):
        middle = (low + high) / 2
        low, high = (middle, high) if (excess(middle) > 0) == (excess(low) > 0) else (low, middle)
    return float(np.expm1(low))
