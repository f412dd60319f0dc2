from dataclasses import dataclass
from typing import Any, Self

from django.conf import settings

from foundation.words import say

LONGEST_WINDOW = 1000


@dataclass(frozen=True)
class Windows:
    """How many bars each indicator looks back over."""

    rsi_window: int
    macd_fast: int
    macd_slow: int
    macd_signal: int
    bollinger_window: int
    bollinger_std: float
    ma_windows: tuple[int, ...]
    ma_tail: int

    def __post_init__(self) -> None:
        lengths = (self.rsi_window, self.macd_fast, self.macd_slow, self.macd_signal, self.bollinger_window)
        if not all(2 <= length <= LONGEST_WINDOW for length in (*lengths, *self.ma_windows)):
            raise ValueError(say("A window must be from 2 to {longest} bars.", longest=LONGEST_WINDOW))
        if self.macd_fast >= self.macd_slow:
            raise ValueError(say("macd_fast must be shorter than macd_slow."))

    @classmethod
    def configured(cls, **overrides: Any) -> Self:
        """The site's settings, with a request's overrides."""
        chosen: dict[str, Any] = settings.INDICATOR_WINDOWS | overrides
        chosen["ma_windows"] = tuple(chosen["ma_windows"])
        return cls(**chosen)
