"""One symbol's technical analysis, in the shape that `/api/analyze` answers with."""

import hashlib
import math
from typing import Any

from django.core.cache.backends.locmem import LocMemCache

from foundation.words import SEOUL, say
from market import instruments
from market.bars import Bars, Floats
from market.errors import NoData
from market.indicators import formulas, timeframes
from market.indicators.windows import Windows
from market.store import MarketView

PLACES = 6
FIBONACCI_MONTHS = {"daily": 6, "weekly": 60}

# Keyed by everything that the figures depend on, so an entry is never out of date.
_remembered = LocMemCache("indicators", {"TIMEOUT": None, "OPTIONS": {"MAX_ENTRIES": 2000}})


def analyze(view: MarketView, symbol: str, windows: Windows | None = None) -> dict[str, Any]:
    """Raises NoData when the symbol has no complete bar."""
    quote = view.quote(symbol)
    return {
        "timestamp": view.at.astimezone(SEOUL).isoformat(timespec="seconds"),
        "ticker": symbol,
        "symbol": symbol,
        "source": quote.source,
        "stale": quote.stale,
        **_remembered_figures(view, symbol, windows or Windows.configured()),
    }


def history(view: MarketView, symbol: str) -> Bars:
    """The daily bars that every indicator is computed from, the running day included."""
    if bars := timeframes.usable(view.bars(symbol, running=True)):
        return bars
    name = instruments.get(symbol).label
    raise NoData(say("{name} has closing prices only. Indicators need highs and lows too.", name=name))


def figures(bars: Bars, windows: Windows) -> dict[str, Any]:
    sections: dict[str, Any] = {
        timeframe: _section(bars.close[timeframes.last_days(bars.dates, timeframe)], windows)
        for timeframe in timeframes.TIMEFRAMES
    }
    for timeframe, months in FIBONACCI_MONTHS.items():
        sections[timeframe]["fibonacci_retracement"] = _retracement(timeframes.last_months(bars, months))
    strengths = [section["rsi"] for section in sections.values() if section["rsi"] is not None]
    leanings = [min(1.0, max(-1.0, round((rsi - 50) / 50, PLACES))) for rsi in strengths]
    return sections | {"summation": leanings or [0.0]}


def _remembered_figures(view: MarketView, symbol: str, windows: Windows) -> dict[str, Any]:
    inputs = view.prices([symbol])[symbol].version, windows
    key = hashlib.blake2b(repr(inputs).encode(), digest_size=16).hexdigest()
    found: dict[str, Any] | None = _remembered.get(key)
    if found is None:
        bars = history(view, symbol)
        found = {"as_of": bars.last_day.isoformat(), **figures(bars, windows)}
        _remembered.set(key, found)
    return found


def _section(close: Floats, windows: Windows) -> dict[str, Any]:
    # A simple mean needs only its own window. Exponential ones remember the whole series.
    line, signal, histogram = formulas.macd(close, windows.macd_fast, windows.macd_slow, windows.macd_signal)
    upper, middle, lower = formulas.bollinger(
        close[-windows.bollinger_window :], windows.bollinger_window, windows.bollinger_std
    )
    return {
        "cost": _last(close),
        "rsi": _last(formulas.rsi(close[-windows.rsi_window - 1 :], windows.rsi_window)),
        "rsi_wilder": _last(formulas.rsi_wilder(close, windows.rsi_window)),
        "macd": {
            "macd": _last(line),
            "signal": _last(signal),
            "histogram": _last(histogram),
            "fast": windows.macd_fast,
            "slow": windows.macd_slow,
            "signal_window": windows.macd_signal,
        },
        "bollinger_band": {"upper": _last(upper), "middle": _last(middle), "lower": _last(lower)},
        "ma_av": {f"ma{window}": _averages(close, window, windows.ma_tail) for window in windows.ma_windows},
    }


def _averages(close: Floats, window: int, count: int) -> list[float]:
    averages = formulas.sma(close[-(window + count - 1) :], window)[window - 1 :]
    return list(averages.round(PLACES).tolist())


def _retracement(bars: Bars) -> dict[str, Any]:
    high, low = float(bars.high.max()), float(bars.low.min())
    levels = {ratio: round(level, PLACES) for ratio, level in formulas.fibonacci(high, low).items()}
    return {"high": round(high, PLACES), "low": round(low, PLACES), "levels": levels}


def _last(series: Floats) -> float | None:
    value = float(series[-1])
    return None if math.isnan(value) else round(value, PLACES) + 0.0  # no "-0.0"
