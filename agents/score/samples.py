"""An average with its uncertainty."""

from collections.abc import Iterable
from dataclasses import dataclass

import numpy as np
from scipy.special import stdtrit

# Under this many, an average is shown but nothing is concluded from it.
ENOUGH = 30


@dataclass(frozen=True)
class Sample:
    count: int
    mean: float | None
    # Half the width of the 95% interval, by Student's t.
    margin: float | None
    too_small: bool

    @classmethod
    def of(cls, values: Iterable[float | None]) -> "Sample":
        known = np.array([value for value in values if value is not None])
        count = len(known)
        margin = float(stdtrit(count - 1, 0.975) * known.std(ddof=1) / np.sqrt(count)) if count > 1 else None
        return cls(count, float(known.mean()) if count else None, margin, count < ENOUGH)

    @property
    def sign(self) -> int:
        """1 or −1 where the sample shows a difference from zero, else 0."""
        if self.too_small or self.mean is None or self.margin is None or abs(self.mean) <= self.margin:
            return 0
        return 1 if self.mean > 0 else -1
