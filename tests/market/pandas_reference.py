"""The indicators' formulas in plain pandas: slow, obvious and unrounded."""

import pandas as pd


def frame_of(bars):
    return pd.DataFrame(
        {"high": bars.high, "low": bars.low, "close": bars.close}, index=pd.DatetimeIndex(bars.dates)
    )


def analysis(frame):
    frame = frame[["high", "low", "close"]].dropna()
    last = frame.index[-1]
    frame = frame[frame.index > last - pd.DateOffset(years=15)]
    result = {
        "daily": timeframe(frame.close),
        "weekly": timeframe(frame.close.resample("W").last().dropna()),
        "monthly": timeframe(frame.close.resample("ME").last().dropna()),
    }
    for name, reach in (("daily", pd.DateOffset(months=6)), ("weekly", pd.DateOffset(years=5))):
        result[name]["fibonacci_retracement"] = fibonacci(frame[frame.index > last - reach])
    strengths = [section["rsi"] for section in result.values() if section["rsi"] is not None]
    return result | {"summation": [(round(rsi, 6) - 50) / 50 for rsi in strengths] or [0.0]}


def timeframe(close):
    gain, loss = close.diff().clip(lower=0), -close.diff().clip(upper=0)
    line = close.ewm(span=14, adjust=False).mean() - close.ewm(span=28, adjust=False).mean()
    signal = line.ewm(span=9, adjust=False).mean()
    middle, deviation = close.rolling(20).mean().iloc[-1], close.tail(20).std()
    return {
        "cost": close.iloc[-1],
        "rsi": strength(gain.rolling(14).mean().iloc[-1], loss.rolling(14).mean().iloc[-1]),
        "rsi_wilder": strength(wilder_mean(gain), wilder_mean(loss)),
        "macd": {
            "macd": line.iloc[-1],
            "signal": signal.iloc[-1],
            "histogram": (line - signal).iloc[-1],
            "fast": 14,
            "slow": 28,
            "signal_window": 9,
        },
        "bollinger_band": {
            "upper": known(middle + 2 * deviation),
            "middle": known(middle),
            "lower": known(middle - 2 * deviation),
        },
        "ma_av": {f"ma{n}": close.rolling(n).mean().dropna().tail(60).tolist() for n in (20, 60, 120)},
    }


def wilder_mean(moves):
    if len(moves) <= 14:
        return float("nan")
    seeded = pd.concat([pd.Series([moves.iloc[1:15].mean()]), moves.iloc[15:]], ignore_index=True)
    return seeded.ewm(alpha=1 / 14, adjust=False).mean().iloc[-1]


def strength(gain, loss):
    if loss == 0:
        return 100.0 if gain else 50.0
    return known(100 - 100 / (1 + gain / loss))


def fibonacci(frame):
    high, low = frame.high.max(), frame.low.min()
    ratios = ("0.0", "0.236", "0.382", "0.5", "0.618", "0.786", "1.0")
    return {"high": high, "low": low, "levels": {r: high - (high - low) * float(r) for r in ratios}}


def known(value):
    return None if pd.isna(value) else value
