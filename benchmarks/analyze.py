"""POST /api/analyze beside the same formulas in pandas, and its arithmetic beside TA-Lib's."""

import os
import statistics
from collections.abc import Callable
from itertools import count

import django
import talib

from benchmarks.harness.investor import Investor
from benchmarks.harness.product import Product, arguments, running
from benchmarks.harness.timing import median_ms, milliseconds, report
from market.bars import Bars, Floats
from tests.market import pandas_reference

TICKERS, ROUNDS = 100, 5
_copy_numbers = count()


def main() -> int:
    with running(arguments(__doc__).parse_args().data) as product:
        stored = longest_series(product)
        symbols, investor = list(stored), product.new_investor()
        frames = [pandas_reference.frame_of(bars) for bars in stored.values()]
        report("daily bars of a ticker, on average", sum(map(len, frames)) // len(frames))
        pandas = median_ms(lambda: [pandas_reference.analysis(frame) for frame in frames], 3, warm_up=0)
        report(f"pandas, {TICKERS} frames in memory", pandas, "ms")

        first = request_ms(investor, symbols)
        repeat = repeat_ms(investor, symbols)
        met = [
            faster("the server's first request", first, pandas, at_least=5),
            faster("a repeat", repeat, pandas, at_least=20),
        ]
        few, many = (copies(product, symbols, times) for times in (1, 5))
        request_ms(investor, copies(product, symbols[:1], 1))  # the server reads the longer listing
        for label, measure in (("first", request_ms), ("repeat", repeat_ms)):
            few_ms, many_ms = measure(investor, few), measure(investor, many)
            met.append(
                report(f"500 tickers against 100, {label}, {many_ms:,.0f} ms", many_ms / few_ms, "times", 6)
            )
    report_arithmetic(list(stored.values()))
    return 0 if all(met) else 1


def longest_series(product: Product) -> dict[str, Bars]:
    rows = product.query(
        "SELECT symbol, packed FROM market_priceseries WHERE symbol <> 'KRW=X'"
        " ORDER BY length(packed) DESC, symbol LIMIT %s",
        TICKERS,
    )
    return {symbol: Bars.unpack(packed) for symbol, packed in rows}


def copies(product: Product, symbols: list[str], times: int) -> list[str]:
    """The same bars under new symbols and versions, which the server has never read."""
    suffixes = [f"_{next(_copy_numbers)}" for _ in range(times)]
    for table, unique in (("market_instrument", "code"), ("market_priceseries", "version")):
        product.query(
            f"INSERT INTO {table} SELECT copy.* FROM {table} AS row, unnest(%s::text[]) AS suffix,"
            f" jsonb_populate_record(row, jsonb_build_object('symbol', row.symbol || suffix,"
            f" '{unique}', left(md5(row.symbol || suffix), 20))) AS copy WHERE row.symbol = ANY(%s)",
            suffixes,
            symbols,
        )
    return [symbol + suffix for suffix in suffixes for symbol in symbols]


def request_ms(investor: Investor, tickers: list[str]) -> float:
    replies = []
    spent = milliseconds(
        lambda: replies.append(investor.post(f"{investor.url}/api/analyze", json={"tickers": tickers}))
    )
    statuses = [result["status"] for result in replies[0].raise_for_status().json()["results"]]
    if statuses != ["ok"] * len(tickers):
        raise RuntimeError("Some tickers were not analysed.")
    return spent


def repeat_ms(investor: Investor, tickers: list[str]) -> float:
    return statistics.median(request_ms(investor, tickers) for _ in range(ROUNDS))


def faster(label: str, ms: float, pandas_ms: float, at_least: int) -> bool:
    met = pandas_ms / ms >= at_least
    report(
        f"{label}, {ms:,.0f} ms",
        pandas_ms / ms,
        f"times faster (at least {at_least}{'' if met else ': MISSED'})",
    )
    return met


def report_arithmetic(series: list[Bars]) -> None:
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "hama.settings")
    django.setup()
    from market.indicators import Windows, payload, timeframes

    windows, usable = Windows.configured(), [timeframes.usable(bars) for bars in series]
    closes = [
        timeframes.resample(bars, timeframe).close.copy()
        for bars in usable
        for timeframe in timeframes.TIMEFRAMES
    ]
    cases: dict[str, Callable[[], object]] = {
        "HAMA, from daily bars to a rounded payload": lambda: [
            payload.figures(each, windows) for each in usable
        ],
        "TA-Lib, on closes already resampled": lambda: [with_ta_lib(close) for close in closes],
    }
    for label, case in cases.items():
        report(label, median_ms(case, ROUNDS) * 1000 / len(series), "µs a ticker")


def with_ta_lib(close: Floats) -> list[object]:
    """Its nearest equivalents. It has no RSI from simple means, and no Fibonacci levels."""
    averages = [talib.SMA(close, window) for window in (20, 60, 120)]
    return [talib.RSI(close, 14), talib.MACD(close, 14, 28, 9), talib.BBANDS(close, 20), *averages]
