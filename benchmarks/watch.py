"""A round over 10,000 watches and standing orders, and a three-year backtest beside its solver calls."""

import json
import random
from datetime import date, timedelta
from decimal import Decimal
from typing import Any
from unittest.mock import patch

from benchmarks.harness.product import arguments, running
from benchmarks.harness.timing import milliseconds, report

SYMBOLS = 200
SPLITS = 20
BOUGHT = "005930.KS"
WATCHES_A_PURCHASE = 100
ALLOWANCE_SECONDS = 5


def main() -> int:
    options = arguments(__doc__).parse_args()
    with running(options.data, at="2026-01-05T09:30:00+09:00") as product:
        # Nothing else may use the two cores, or make a round of its own meanwhile.
        product.stop()
        backtest = json.loads(product.evaluate("benchmarks.watch.backtest"))
        rounds = json.loads(product.evaluate("benchmarks.watch.rounds"))
    growth = []
    for name, figures in rounds.items():
        print(f"{name}, on {SYMBOLS} symbols:")
        for count, (queries, ms) in figures.items():
            report(f"  queries for {int(count):,} watches, {ms:,.0f} ms", queries)
        growth.append(figures["10000"][0] - figures["200"][0])
    flat = report("more queries at 10,000 than at 200", max(growth), at_most=0)
    report("bare solver calls", backtest["solver"], "s")
    limit = round(2 * backtest["solver"] + ALLOWANCE_SECONDS, 1)
    quick = report(f"backtest of 36 months over {backtest['stocks']} stocks", backtest["whole"], "s", limit)
    return 0 if flat and quick else 1


def rounds() -> str:
    """Half are standing orders of every kind. The rest are alerts, and stops of holdings and purchases.

    None is reached.
    """
    from django.db import connection
    from django.test.utils import CaptureQueriesContext

    from hama.signup import sign_up
    from market import clock, store
    from market.models import CorporateAction
    from portfolio import ledger, portfolios
    from trading import decisions, execution, proposals
    from trading.tickets import Ticket
    from watches import checks
    from watches.models import Watch

    Watch.objects.update(status=Watch.Status.ENDED)
    user, now, chance = sign_up("watcher", None), clock.now(), random.Random(1)
    portfolio, symbols = portfolios.active(user), _priced_symbols()
    quotes = store.view().quotes(symbols)
    ledger.book(portfolio, [ledger.Posting(ledger.Kind.TRANSFER_IN, s, s, Decimal(10)) for s in symbols])
    split = {"kind": "split", "value": 2, "date": now.date(), "known_at": now, "source": "benchmark"}
    splitting = [symbol for symbol in symbols if symbol != BOUGHT][:SPLITS]
    CorporateAction.objects.bulk_create(CorporateAction(symbol=symbol, **split) for symbol in splitting)

    first, quiet = {}, {}
    for before, total in ((0, 200), (200, 10_000)):
        purchases = (total - before) // WATCHES_A_PURCHASE
        for _ in range(purchases):
            decisions.approve(proposals.propose(portfolio, "trade", [Ticket(BOUGHT, "BUY", 1)]))
            execution.settle(portfolio.pk)
        Watch.objects.bulk_create(
            Watch(
                user=user,
                symbol=(symbol := symbols[n % SYMBOLS]),
                below=quotes[symbol].price / 10,
                above=quotes[symbol].price * 10,
                since=(since := now - timedelta(days=chance.uniform(1, 30))),
                adjusted_at=since,
                protects=portfolio if chance.random() < 0.5 else None,
            )
            for n in range((total - before) // 2 - purchases)
        )
        _add_standing_orders(portfolio, symbols, (total - before) // 2)
        for figures in (first, quiet):
            connection.queries_log.clear()
            with CaptureQueriesContext(connection) as queries:
                ms = milliseconds(checks.check_prices)
            figures[total] = (len(queries), ms)
        active = user.watches.filter(status=Watch.Status.ACTIVE)
        if active.count() != total or active.filter(symbol__in=splitting, split_ratio=1).exists():
            raise RuntimeError(f"The round left {active.count()} of {total} watches, or missed a split.")
    return json.dumps(
        {f"A round that meets new purchases and {SPLITS} splits": first, "The next round": quiet}
    )


def _add_standing_orders(portfolio: Any, symbols: list[str], count: int) -> None:
    from market import store
    from watches.models import StandingOrder, Watch
    from watches.standing import orders
    from watches.standing.terms import Terms

    view = store.view()
    since, first = view.at - timedelta(days=20), view.at.date() + timedelta(days=9)
    kinds: list[dict[str, Any]] = [
        {"action": "buy", "below": "0.01", "quantity": 1},
        {"action": "sell", "trail": "0.99", "quantity": 1},
        {"action": "sell", "steps": [{"above": 10**9, "quantity": 1}]},
        {"action": "sell", "measure": "vs_ma_50", "below": "-0.99", "at_close": True, "quantity": 1},
        {"action": "tell", "measure": "rsi", "below": -1},
        {"action": "tell", "measure": "per", "above": 10**9},
        {"action": "buy", "every": "day", "times": 1, "starts_on": first, "ends_on": date.max, "quantity": 1},
    ]
    over_holdings = Terms(action="tell", measure="day_change", below=Decimal("-0.99"), repeats=True)
    every = [
        Terms(symbol=symbols[n % SYMBOLS], **kinds[n % len(kinds)]) if n % 100 else over_holdings
        for n in range(count)
    ]
    shared = {"user": portfolio.user, "portfolio": portfolio, "priced_at": since, "created_at": since}
    made = StandingOrder.objects.bulk_create(StandingOrder(terms=terms.stored, **shared) for terms in every)
    watches = [
        watch
        for order, terms in zip(made, every, strict=True)
        for watch in orders.watches_for(order, terms, view)
    ]
    for watch in watches:
        watch.adjusted_at = since
    Watch.objects.bulk_create(watches)


def _priced_symbols() -> list[str]:
    from market import instruments, series, store

    quotes = store.view().quotes(each.symbol for each in instruments.with_prices() if each.tradable)
    symbols = [symbol for symbol, quote in quotes.items() if not quote.stale][:SYMBOLS]
    # The market has fewer priced symbols than the round needs, so in this throwaway copy others borrow bars.
    borrowed = series.load([BOUGHT])[BOUGHT].bars
    korean = {symbol for symbol in instruments.aliases().values() if symbol.endswith((".KS", ".KQ"))}
    for symbol in sorted(korean - set(quotes))[: SYMBOLS - len(symbols)]:
        series.save(symbol, borrowed, "benchmark")
        symbols.append(symbol)
    return symbols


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
