"""Pages at ten times the usual data, as a multiple of the same pages at the usual data.

Two demos run side by side, each with one investor, and are asked in turn.
"""

import re
import statistics
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path

from benchmarks.harness import crowd, product
from benchmarks.harness.investor import Investor
from benchmarks.harness.timing import milliseconds, report

USUAL_ENTRIES, USUAL_RUNS = 10_000, 1_000
STOCKS = ("005930", "000660", "035720", "005380", "035420", "000270", "051910", "105560")
PAGES = (
    "/",
    "/portfolio",
    "/portfolio/strategy",
    "/portfolios",
    "/portfolios/tax",
    "/approvals",
    "/chat",
    "/chat/{conversation}",
    "/research/{report}",
    "/orders",
    "/orders/ledger",
    "/orders/activity",
    "/stocks/005930.KS",
    "/watches",
    "/track-record",
    "/briefings",
    "/api/v1/portfolio",
    "/api/v1/entries",
    "/api/v1/approvals",
    "/api/v1/orders",
    "/api/v1/conversations",
    "/api/v1/watches",
    "/api/v1/alerts",
    "/api/v1/track-record",
)


@contextmanager
def investor_with(times: int, data: Path | None) -> Iterator[tuple[Investor, dict[str, str]]]:
    """An investor with that many times the usual data, and the ids that PAGES name."""
    with product.running(data) as demo:
        [investor] = crowd.gather(demo, 1)
        for symbol in STOCKS:
            run = investor.run("trades", symbol=symbol, side="BUY", quantity=2)
            investor.submit(f"approvals/{run['approval_id']}/approve")
            investor.read(f"runs/{run['id']}?wait=60")
        unwanted = investor.run("trades", symbol=STOCKS[0], side="SELL", quantity=1)
        investor.submit(f"approvals/{unwanted['approval_id']}/reject")
        research = investor.run("research", symbol=STOCKS[0])
        entries, runs = times * USUAL_ENTRIES, times * USUAL_RUNS
        demo.evaluate("benchmarks.harness.past.lengthen", investor.username, entries, runs)
        [report_id, *_] = re.findall(
            r"/research/([\w-]+)", investor.page(f"/chat/{research['conversation_id']}")
        )
        yield investor, {"conversation": run["conversation_id"], "report": report_id}


def main() -> int:
    parser = product.arguments(__doc__)
    parser.add_argument("--times", type=int, default=15, help="views of each page (default: 15)")
    options = parser.parse_args()
    met = True
    with investor_with(1, options.data) as usual, investor_with(10, options.data) as tenfold:
        for page in PAGES:
            views = [partial(investor.page, page.format(**ids)) for investor, ids in (usual, tenfold)]
            first, *later = [[milliseconds(view) for view in views] for _ in range(options.times + 1)]
            before, after = map(statistics.median, zip(*later, strict=True))
            label = f"{page:<22}{before:4.0f} to {after:3.0f} ms, first view {first[1]:,.0f}"
            met &= report(label, after / before, "times", at_most=2)
    return 0 if met else 1
