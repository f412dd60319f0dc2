"""Home with fifteen holdings in one account and in five, against a plain request. Needs a recorded market."""

import statistics
from dataclasses import replace
from functools import partial
from pathlib import Path

from benchmarks.harness import crowd, household, product
from benchmarks.harness.investor import Investor
from benchmarks.harness.timing import milliseconds, report, report_ratio


def spread_over(count: int) -> list[household.Account]:
    """The trial household's trades, with its stocks dealt out among that many accounts."""
    trades = [step for account in household.ACCOUNTS for step in account.steps if step[1] != "cash"]
    symbols = sorted({symbol for _day, symbol, _size in trades})
    return [
        replace(
            household.ACCOUNTS[0],
            name=f"Account {n + 1}",
            steps=[t for t in trades if t[1] in symbols[n::count]],
        )
        for n in range(count)
    ]


def main() -> int:
    parser = product.arguments(__doc__)
    parser.add_argument("--times", type=int, default=40, help="views of each page (default: 40)")
    options = parser.parse_args()
    market: Path = options.data or household.MARKET
    with product.running(market) as demo:
        one, five = crowd.gather(demo, 2)
        for investor, count in ((one, 1), (five, 5)):
            household.furnish_over_rest(investor, market, spread_over(count))
        return 0 if measure(one, five, options.times) else 1


def measure(one: Investor, five: Investor, times: int) -> bool:
    views = [
        partial(one.read, "profile"),
        partial(one.page, "/"),
        partial(five.page, "/"),
        partial(five.page, "/portfolio"),
    ]
    # In turn, so that a busy moment slows them all alike.
    first, *later = [[milliseconds(view) for view in views] for _ in range(times + 1)]
    plain, over_one, over_five, portfolio = map(statistics.median, zip(*later, strict=True))
    report("GET /api/v1/profile", plain, "ms")
    report_ratio("Home, first view after the start", first[1], plain)
    report_ratio("Portfolio, five accounts", portfolio, plain)
    return all(
        [
            report_ratio("Home, one account", over_one, plain, at_most=15),
            report_ratio("Home, five accounts", over_five, plain, at_most=15),
            report("Home, five accounts against one", over_five / over_one, "times", at_most=2),
        ]
    )
