"""How long research takes: with no model, and with one that takes 2 s a call."""

import statistics
from collections.abc import Iterator
from itertools import islice

from benchmarks.harness.investor import Investor
from benchmarks.harness.product import Product, arguments, running
from benchmarks.harness.timing import baseline, milliseconds, report, report_ratio
from tests.support.model_server import ModelServer

CALL_SECONDS = 2
# A scheduled briefing would compete for the worker and the model.
UNDISTURBED = {"HAMA_BRIEFING_SCHEDULED": "false"}


def main() -> int:
    options = arguments(__doc__).parse_args()
    with running(options.data, settings=UNDISTURBED) as product:
        investor, stocks = product.new_investor(), unresearched(product)
        times = [timed(investor, symbol, "comprehensive") for symbol in islice(stocks, 18)][3:]
        plain = baseline(investor)
        met = [report_ratio("comprehensive, no model", statistics.median(times), plain, at_most=100)]

    with (
        ModelServer(delay=CALL_SECONDS) as server,
        running(options.data, settings=UNDISTURBED | {"OPENAI_BASE_URL": server.url}) as product,
    ):
        investor, stocks = product.new_investor(), unresearched(product)
        timed(investor, next(stocks), "quick")
        for depth, calls in (("quick", 2), ("comprehensive", 4)):
            seconds = statistics.median(timed(investor, symbol, depth) for symbol in islice(stocks, 3)) / 1000
            met.append(report(f"{depth}, {CALL_SECONDS} s a call", seconds, "s", calls * CALL_SECONDS + 1))
    return 0 if all(met) else 1


def unresearched(product: Product) -> Iterator[str]:
    """A new stock each time, best-known first, so that no stored finding serves."""
    rows = product.query(
        "SELECT symbol FROM market_instrument JOIN market_priceseries USING (symbol)"
        " WHERE type = 'stock' ORDER BY rank, symbol"
    )
    return (symbol for (symbol,) in rows)


def timed(investor: Investor, symbol: str, depth: str) -> float:
    def research() -> None:
        run = investor.run("research", symbol=symbol, analysis_depth=depth)
        assert run["research_result"]["consensus"], run["final_response"]

    return milliseconds(research)
