"""Each market query over REST, and screens over 3,000 stocks that all have prices and valuations."""

from functools import partial
from typing import Any

from benchmarks.harness.investor import Investor
from benchmarks.harness.product import arguments, running
from benchmarks.harness.timing import baseline, median_ms, milliseconds, report, report_ratio

STOCKS, DAYS_OF_BARS, TARGET = 3000, 275, 20
SAMSUNG = {"symbols": ["005930.KS"]}
QUERIES: dict[str, dict[str, Any]] = {
    "quote": SAMSUNG,
    "compare": {"symbols": ["005380.KS", "000270.KS"]},
    "move": {"symbol": "005930.KS"},
    "news": SAMSUNG,
    "market": {},
    "flows": {},
    "calendar": {},
    "financials": SAMSUNG,
    "history": SAMSUNG,
}
SCREENS: dict[str, dict[str, Any]] = {
    "by PBR and yield": {
        "filters": [{"measure": "pbr", "max": 1}, {"measure": "dividend_yield", "min": 0.02}]
    },
    "by RSI": {"preset": "oversold"},
    "by three months' return": {"sort": "return", "period": "3m"},
    "by the return since a given day": {"sort": "return", "start": "2025-10-15"},
}


def main() -> int:
    with running(arguments(__doc__).parse_args().data) as product:
        investor = product.new_investor()
        plain = baseline(investor)
        for name, asked in QUERIES.items():
            report_ratio(name, median_ms(partial(ask, investor, name, asked), times=7), plain)
        newest = product.evaluate(f"{__name__}.enlarge").strip()
        ask(investor, "quote", {"symbols": [newest]})  # the server reads the longer listing
        report("the background job, for all of them", float(product.evaluate(f"{__name__}.keep")), "ms")
        report(
            "stocks judged", ask(investor, "screen", {"market": "KOSDAQ", "sort": "rsi"})["totals"]["judged"]
        )
        met = []
        for label, asked in SCREENS.items():
            spent = median_ms(
                partial(ask, investor, "screen", asked | {"market": "KOSDAQ"}), times=5, warm_up=1
            )
            met.append(report_ratio(f"screen {label}", spent, plain, TARGET))
    return 0 if all(met) else 1


def ask(investor: Investor, name: str, asked: dict[str, Any]) -> Any:
    return investor.submit(f"queries/{name}", **asked)


def enlarge() -> str:
    """Make KOSDAQ 3,000 copies of the stocks that have prices, as the background fill stores them."""
    from copy import copy
    from itertools import cycle

    from market import instruments, listing, series, store
    from market.models import Instrument, Valuation

    view = store.view()
    valuations = view.valuations(each.symbol for each in instruments.with_prices() if each.type == "stock")
    stored = series.load(valuations)
    originals = [each for each in instruments.get_many(valuations).values() if each.exchange == "KRX"]
    Instrument.objects.filter(market="KOSDAQ", type="stock").update(market="KONEX")
    listed, valued = [], []
    for number, original in zip(range(STOCKS), cycle(originals), strict=False):
        code, source = f"Z{number:04}0", stored[original.symbol].source
        stock = Instrument(f"{code}.KQ", code, f"{original.name} {number}", market="KOSDAQ", currency="KRW")
        bars = stored[original.symbol].bars.through(view.at.date())[-DAYS_OF_BARS:]
        # Scaled, so that no two series are the same one in memory.
        series.save(stock.symbol, bars.before_split(1 + number / STOCKS), source)
        valuation = copy(valuations[original.symbol])
        valuation.pk, valuation.symbol = None, stock.symbol
        listed.append(stock)
        valued.append(valuation)
    listing.merge(listed)
    Valuation.objects.bulk_create(valued)
    return listed[-1].symbol


def keep() -> float:
    from market import instruments, store
    from queries.measures import kept

    return milliseconds(lambda: kept.keep(store.view(), [each.symbol for each in instruments.screenable()]))
