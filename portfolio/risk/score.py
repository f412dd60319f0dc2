"""The risk score: three measures are each put on one scale, and the worst is the score."""

from typing import Literal

import numpy as np

Level = Literal["low", "medium", "high", "critical", "unknown"]

MEDIUM, HIGH, CRITICAL = 30, 60, 80
SCALE = (0, MEDIUM, HIGH, CRITICAL, 100)
# The value at which each measure reaches each point of the scale; between them the score is linear.
BREAKPOINTS = {
    "concentration": (0, 0.20, 0.40, 0.60, 1.00),
    "sector": (0, 0.30, 0.50, 0.80, 1.00),
    "volatility": (0, 0.15, 0.30, 0.45, 0.70),
}


def parts(**measured: float) -> dict[str, float]:
    return {
        name: round(float(np.interp(value, BREAKPOINTS[name], SCALE)), 1) for name, value in measured.items()
    }


def level(score: float, *, complete: bool) -> Level:
    """With something unmeasured, the score is only a floor, so it cannot show that the risk is low."""
    if score < MEDIUM:
        return "low" if complete else "unknown"
    return "medium" if score < HIGH else "high" if score < CRITICAL else "critical"
