"""The indicators as series. Each result is as long as its input, with NaN where history is too short."""

import math
from functools import lru_cache

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from market.bars import Floats

FIBONACCI_RATIOS = (0.0, 0.236, 0.382, 0.5, 0.618, 0.786, 1.0)
# Smoothing scales values up by at most e to this power, well inside what a float holds.
LARGEST_EXPONENT = 500
LONGEST_BLOCK = 4096


def sma(values: Floats, window: int) -> Floats:
    means = np.full(len(values), np.nan)
    if len(values) >= window:
        totals = values.cumsum()
        means[window - 1] = totals[window - 1]
        means[window:] = totals[window:] - totals[:-window]
    return means / window


def ema(values: Floats, span: int) -> Floats:
    """The exponential moving average that starts from the first value."""
    return _smooth(values, 2 / (span + 1), start=values[0]) if len(values) else values


def rsi(close: Floats, window: int = 14) -> Floats:
    """The RSI from simple means of gains and losses."""
    gains, losses = _gains_and_losses(close)
    return _strength(sma(gains, window), sma(losses, window), len(close))


def rsi_wilder(close: Floats, window: int = 14) -> Floats:
    """The RSI on brokers' charts: a simple mean of the first window, smoothed from there on."""
    if len(close) <= window:
        return np.full(len(close), np.nan)
    averages = []
    for moves in _gains_and_losses(close):
        moves[window - 1] = moves[:window].sum() / window
        averages.append(_smooth(moves[window - 1 :], 1 / window, start=moves[window - 1]))
    return _strength(averages[0], averages[1], len(close))


def macd(close: Floats, fast: int = 14, slow: int = 28, signal: int = 9) -> tuple[Floats, Floats, Floats]:
    """The MACD line, its signal line and the histogram."""
    line = ema(close, fast) - ema(close, slow)
    signal_line = ema(line, signal)
    return line, signal_line, line - signal_line


def bollinger(close: Floats, window: int = 20, deviations: float = 2) -> tuple[Floats, Floats, Floats]:
    """The upper, middle and lower band, from the sample standard deviation."""
    middle, width = sma(close, window), np.full(len(close), np.nan)
    if len(close) >= window:
        gaps = sliding_window_view(close, window) - middle[window - 1 :, None]
        width[window - 1 :] = deviations * np.sqrt((gaps * gaps).sum(axis=1) / (window - 1))
    return middle + width, middle, middle - width


def fibonacci(high: float, low: float) -> dict[str, float]:
    return {str(ratio): high - (high - low) * ratio for ratio in FIBONACCI_RATIOS}


def _gains_and_losses(close: Floats) -> tuple[Floats, Floats]:
    moves = close[1:] - close[:-1]
    gains = np.maximum(moves, 0)
    return gains, gains - moves


def _strength(gain: Floats, loss: Floats, length: int) -> Floats:
    """100 − 100 / (1 + gain / loss), in a form that is 100 when nothing fell and 50 when nothing moved."""
    strength, moved = np.full(length, np.nan), gain + loss
    known = strength[length - len(moved) :]
    known[:] = 50
    np.divide(100 * gain, moved, out=known, where=moved != 0)
    return strength


def _smooth(values: Floats, alpha: float, start: float) -> Floats:
    """y[i] = (1 − alpha) · y[i − 1] + alpha · x[i], without a loop over bars.

    Scaling x[i] by (1 − alpha)^−i turns the recurrence into a running sum.
    """
    if alpha == 1:
        return values
    growth, smoothed = _growth(alpha), np.empty(len(values))
    for first in range(0, len(values), len(growth)):
        block = values[first : first + len(growth)]
        scale = growth[: len(block)]
        smoothed[first : first + len(block)] = start + alpha * ((block - start) * scale).cumsum() / scale
        start = smoothed[first + len(block) - 1]
    return smoothed


@lru_cache(maxsize=64)
def _growth(alpha: float) -> Floats:
    length = min(LONGEST_BLOCK, int(LARGEST_EXPONENT / -math.log(1 - alpha)))
    return (1 - alpha) ** -np.arange(length, dtype=float)
