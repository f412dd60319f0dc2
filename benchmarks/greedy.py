"""One investor's card beside another who sends 24 large uploads, 25 large analyses and 200 research runs."""

import statistics
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from functools import partial

import httpx

from benchmarks.harness import crowd, footprint
from benchmarks.harness.product import arguments, running
from benchmarks.harness.timing import p95, report, report_ratio
from benchmarks.load import Visitor

CARD = "sentence to card"


def main() -> int:
    parser = arguments(__doc__)
    parser.add_argument("--seconds", type=int, default=30)
    options = parser.parse_args()

    with running(options.data) as product:
        greedy, other = crowd.gather(product, 2)
        priced = (
            "SELECT symbol FROM market_instrument JOIN market_priceseries USING (symbol) WHERE type = 'stock'"
        )
        symbols = [symbol for (symbol,) in product.query(priced)]
        tickers = [*symbols, *(f"X{index}" for index in range(500 - len(symbols)))]
        rows = (f"2025-11-{3 + index % 5:02},buy,005930,1,{90_000 + index}\n" for index in range(50_000))
        file = ("date,side,symbol,quantity,price\n" + "".join(rows)).encode()
        flood = [
            *[partial(greedy.post, "imports", files={"file": ("history.csv", file)}, timeout=600)] * 24,
            *[partial(greedy.post, f"{product.url}/api/analyze", json={"tickers": tickers}, timeout=600)]
            * 25,
            *(
                partial(greedy.post, "research", json={"symbol": symbols[n % len(symbols)]})
                for n in range(200)
            ),
        ]
        with other.events() as socket, ThreadPoolExecutor(80) as pool:
            visitor = Visitor(other, socket, 0)
            usual = statistics.median(_cards(visitor, 8)[3:])
            sent, most_mb, beside = [pool.submit(send) for send in flood], 0.0, []
            for _ in range(options.seconds // 2):
                beside += _cards(visitor, 2)
                most_mb = max(most_mb, footprint.memory_mb(product))
            answers = Counter(each.result().status_code for each in sent)
        print("the greedy user was answered:", dict(answers))
        met = [
            report_ratio(f"another's card (usually {usual:.0f} ms)", statistics.median(beside), usual, 3),
            report_ratio("the same at p95", p95(beside), usual),
            report("another's errors", len(visitor.errors), at_most=0),
            report(f"peak {footprint.memory_label(product)}", most_mb, "MB", at_most=1500),
            report("afterwards", footprint.memory_mb(product), "MB"),
        ]
    return 0 if all(met) else 1


def _cards(visitor: Visitor, seconds: float) -> list[float]:
    """The time of each card that was asked for, and then approved, within so many seconds."""
    visitor.times_ms.clear()
    until = time.monotonic() + seconds
    while time.monotonic() < until:
        try:
            visitor.ask_order()
            visitor.approve()
        except (httpx.HTTPError, RuntimeError, TimeoutError) as error:
            visitor.errors.append(repr(error))
        time.sleep(0.2)
    return visitor.times_ms[CARD]
