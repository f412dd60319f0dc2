"""One round over 10,000 watches, and a three-year backtest beside the time of its solver calls."""

import json
import random
from datetime import date
from unittest.mock import patch

from benchmarks.harness.product import arguments, running
from benchmarks.harness.timing import milliseconds, report

SYMBOLS = 200
ALLOWANCE_SECONDS = 5


def main() -> int:
    options = arguments(__doc__).parse_args()
    with running(options.data, at="2026-01-05T09:30:00+09:00") as product:
        # Nothing else may use the two cores, or make a round of its own meanwhile.
        product.stop()
        backtest = json.loads(product.evaluate("benchmarks.watch.backtest"))
        rounds = json.loads(product.evaluate("benchmarks.watch.rounds"))
    for count, (queries, ms) in rounds.items():
        report(f"queries for {int(count):,} watches on {SYMBOLS} symbols, {ms:,.0f} ms", queries)
    flat = report("more queries at 10,000 than at 200", rounds["10000"][0] - rounds["200"][0], at_most=0)
    report("bare solver calls", backtest["solver"], "s")
    limit = round(2 * backtest["solver"] + ALLOWANCE_SECONDS, 1)
    quick = report(f"backtest of 36 months over {backtest['stocks']} stocks", backtest["whole"], "s", limit)
    return 0 if flat and quick else 1


def rounds() -> str:
    from django.db import connection
    from django.test.utils import CaptureQueriesContext

    from accounts.models import User
    from agents.watch import checks
    from agents.watch.models import Watch
    from market import clock, instruments, series, store

    user, now, chance = User.objects.earliest("pk"), clock.now(), random.Random(1)
    symbols = [instrument.symbol for instrument in instruments.with_prices()][:SYMBOLS]
    # The market has fewer priced symbols than the round needs, so in this throwaway copy others borrow bars.
    borrowed = series.load(["005930.KS"])["005930.KS"].bars
    for symbol in sorted(set(instruments.aliases().values()) - set(symbols))[: SYMBOLS - len(symbols)]:
        series.save(symbol, borrowed, "benchmark")
        symbols.append(symbol)
    quotes, figures = store.view().quotes(symbols), {}
    for total in (200, 10_000):
        watches = []
        for n in range(Watch.objects.count(), total):
            since, quote = (
                now - chance.random() * (now - now.replace(year=2025, month=12)),
                quotes[symbols[n % SYMBOLS]],
            )
            watches.append(
                Watch(user=user, symbol=quote.symbol, below=quote.price / 10, since=since, adjusted_at=now)
            )
        Watch.objects.bulk_create(watches)
        checks.check_prices()
        with CaptureQueriesContext(connection) as queries:
            ms = milliseconds(checks.check_prices)
        figures[total] = (len(queries), ms)
    return json.dumps(figures)


def backtest() -> str:
    from accounts.models import User
    from agents.score import replay
    from market import instruments
    from portfolio.rebalance import optimiser

    user, solve, solver_ms = User.objects.earliest("pk"), optimiser.solve, []

    def timed(*problem: object) -> object:
        answer = []
        solver_ms.append(milliseconds(lambda: answer.append(solve(*problem))))
        return answer[0]

    # The worker loads the optimiser's libraries once in its life, so that is not timed.
    replay.run(user, "balanced", date(2022, 12, 1), date(2022, 12, 9))
    with patch.object(optimiser, "solve", timed):
        whole = milliseconds(lambda: replay.run(user, "balanced", date(2023, 1, 1), date(2025, 12, 31)))
    stocks = sum(instrument.type == "stock" for instrument in instruments.with_prices())
    return json.dumps({"whole": whole / 1000, "solver": sum(solver_ms) / 1000, "stocks": stocks})
