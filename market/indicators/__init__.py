"""Technical indicators. The endpoint, the charts and the research agent share this one calculation."""

from market.indicators.formulas import bollinger, ema, macd, rsi, rsi_wilder, sma
from market.indicators.payload import analyze, history
from market.indicators.timeframes import resample
from market.indicators.windows import Windows

__all__ = [
    "Windows",
    "analyze",
    "bollinger",
    "ema",
    "history",
    "macd",
    "resample",
    "rsi",
    "rsi_wilder",
    "sma",
]
