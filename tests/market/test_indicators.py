from datetime import datetime, timedelta

import numpy as np
import pandas as pd
import pytest
import talib
from hypothesis import given, settings
from hypothesis import strategies as st

from market import indicators, instruments, store
from market.bars import Bars
from market.indicators import Windows, timeframes
from market.indicators.payload import figures
from tests.market import pandas_reference

BEFORE_THE_OPEN = datetime.fromisoformat("2025-12-24T08:00:00+09:00")
# Half of the sixth place, which rounding may add, and a little for the floats themselves.
SIX_PLACES = 5.2e-7


def flat(tree, path=""):
    if not isinstance(tree, dict | list):
        return {path: tree}
    branches = tree.items() if isinstance(tree, dict) else enumerate(tree)
    return {key: leaf for name, branch in branches for key, leaf in flat(branch, f"{path}/{name}").items()}


def assert_agrees(payload, frame):
    expected = pandas_reference.analysis(frame)
    computed = flat({name: payload[name] for name in expected})
    assert computed == pytest.approx(flat(expected), abs=SIX_PLACES)
    assert all(value is None or value == round(value, 6) for value in computed.values())


def bars_of(closes, gaps=1):
    close = np.array(closes, float)
    days = np.datetime64("2020-01-06") + np.cumsum(np.broadcast_to(gaps, len(close)))
    return Bars.of(days, close, close + 1, close - 1, close, np.ones(len(close)))


@pytest.mark.market("recorded")
def test_every_recorded_symbol_agrees_with_pandas_on_the_files_themselves(db, shared):
    view, checked = store.view(datetime.fromisoformat("2025-12-24T08:59:59+09:00")), 0
    for path in (shared / "market" / "bars").iterdir():
        symbol = path.name.removesuffix(".csv.gz")
        frame = pd.read_csv(path, index_col="date", parse_dates=True).astype(float).loc[:"2025-12-23"]
        if symbol == "BTC-USD":  # its day has a second to run
            frame.iloc[-1] = frame.open.iloc[-1]
        if frame.high.notna().any():
            assert_agrees(indicators.analyze(view, symbol), frame)
            checked += 1
    assert checked == 169


@pytest.mark.market("recorded")
def test_known_figures(db):
    view = store.view(BEFORE_THE_OPEN)
    samsung = indicators.analyze(view, "005930.KS")
    assert (samsung["daily"]["rsi"], samsung["daily"]["macd"]["macd"]) == (63.059701, 2405.962109)
    assert samsung["summation"] == [0.261194, 0.509615, 0.594994]
    assert (samsung["as_of"], samsung["source"]) == ("2025-12-23", "recorded")
    assert indicators.analyze(view, "153130.KS")["monthly"]["rsi"] == 100


@pytest.mark.parametrize(
    "_", [pytest.param(kind, marks=pytest.mark.market(kind)) for kind in ("simulated", "recorded")]
)
def test_wilders_rsi_and_the_averages_agree_with_ta_lib(db, _):
    view = store.view()
    for instrument in instruments.with_prices():
        if instrument.type == "fx":
            continue
        payload, days = (each(view, instrument.symbol) for each in (indicators.analyze, indicators.history))
        for timeframe in timeframes.TIMEFRAMES:
            close, section = indicators.resample(days, timeframe).close.copy(), payload[timeframe]
            assert section["rsi_wilder"] == pytest.approx(talib.RSI(close, 14)[-1], abs=SIX_PLACES)
            for window in (20, 60, 120):
                expected = talib.SMA(close, window)[window - 1 :][-60:]
                np.testing.assert_allclose(section["ma_av"][f"ma{window}"], expected, 0, SIX_PLACES)


@settings(max_examples=30, deadline=None, derandomize=True)
@given(st.lists(st.tuples(st.integers(100, 2_000_000), st.integers(1, 45)), min_size=1, max_size=160))
def test_short_and_gappy_histories_agree_with_pandas(days):
    bars = bars_of(*zip(*days, strict=True))
    assert_agrees(figures(timeframes.usable(bars), Windows.configured()), pandas_reference.frame_of(bars))


@pytest.mark.parametrize("span", [2, 3, 28, 1000])
def test_a_long_average_stays_exact_across_blocks(span):
    close = 1e6 * np.exp(np.random.default_rng(1).normal(0, 0.01, 9000).cumsum())
    expected = pd.Series(close).ewm(span=span, adjust=False).mean()
    np.testing.assert_allclose(indicators.ema(close, span), expected, rtol=1e-13)


@pytest.mark.parametrize(("step", "expected"), [(1, 100), (0, 50), (-1, 0)])
def test_rsi_when_the_price_only_rises_rests_or_falls(step, expected):
    daily = figures(bars_of(500 + step * np.arange(30)), Windows.configured())["daily"]
    assert daily["rsi"] == daily["rsi_wilder"] == expected


def test_one_bar_gives_nulls_and_a_summation_of_zero():
    result = figures(bars_of([500]), Windows.configured())
    assert result["daily"]["rsi"] is result["daily"]["bollinger_band"]["upper"] is None
    assert result["daily"]["ma_av"] == {"ma20": [], "ma60": [], "ma120": []}
    assert result["summation"] == [0.0]
    assert "fibonacci_retracement" not in result["monthly"]


def test_only_fifteen_years_of_complete_rows_count():
    bars = bars_of(np.arange(100, 7000))
    bars.high[-2] = np.nan
    usable = timeframes.usable(bars)
    assert str(usable.dates[0]) == str(bars.dates[-1] - 5478)
    assert usable.close[-2:].tolist() == [6997, 6999]


def test_the_running_day_counts_in_every_timeframe(db):
    view = store.view()
    payload, price = indicators.analyze(view, "005930.KS"), view.quote("005930.KS").price
    assert payload["as_of"] == "2025-12-24"
    assert {payload[timeframe]["cost"] for timeframe in timeframes.TIMEFRAMES} == {price}


def test_a_repeat_follows_the_clock_and_is_the_callers_own(db):
    view = store.view()
    indicators.analyze(view, "005930.KS")["daily"].clear()
    for hours in (0, -2, 7, 48, 0):
        then = view.as_of(view.at + timedelta(hours=hours))
        frame = pandas_reference.frame_of(then.bars("005930.KS", running=True))
        assert_agrees(indicators.analyze(then, "005930.KS"), frame)


def test_weekly_candles_agree_with_pandas(db):
    bars = store.view().bars("005930.KS")
    names = {"open": "first", "high": "max", "low": "min", "close": "last", "volume": "sum"}
    frame = pd.DataFrame({name: getattr(bars, name) for name in names}, pd.DatetimeIndex(bars.dates))
    expected, weekly = frame.resample("W").agg(names).dropna(), indicators.resample(bars, "weekly")
    assert np.array_equal(np.column_stack(weekly.columns[1:]), expected.to_numpy())
