"""Trades, rebalances and standing orders under races, kill -9, Postgres restarts and lost replies."""

import itertools
import random
import shutil
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from datetime import datetime
from decimal import Decimal
from pathlib import Path

from benchmarks.drill import faults, verdict
from benchmarks.drill.trader import CHIPS, Trader
from benchmarks.harness import chromium
from benchmarks.harness.product import START, Product, arguments, eventually, running
from benchmarks.harness.timing import report
from tests.support import kis_server

FULL_RUNS = 1000
TRADERS = 12
BROKER_FAULTS = ("lost", "garbled", "timeout_code", "dropped")
BROKER_FAULT_RATE = 0.2


def main() -> int:
    parser = arguments(__doc__)
    parser.add_argument("--runs", type=int, default=FULL_RUNS)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--faults", nargs="+", choices=faults.FAULTS, default=list(faults.FAULTS))
    parser.add_argument("--log", type=Path, metavar="FILE", help="keep the product's log there")
    options = parser.parse_args()

    quotes: dict[str, Decimal] = {}
    with (
        kis_server.serving(now=lambda: datetime.fromisoformat(START), quote=quotes.get, page_size=100) as kis,
        running(
            options.data,
            # A cluster of its own, since the drill kills it.
            settings={"DATABASE_URL": "", "HAMA_KIS_MOCK_URL": kis.url, "HAMA_KIS_MOCK_SPACING": "0"},
        ) as product,
    ):
        try:
            return 0 if Drill(product, kis, quotes, options.seed).run(options.runs, options.faults) else 1
        finally:
            if options.log:
                shutil.copy(product.log, options.log)


class Drill:
    def __init__(
        self, product: Product, kis: kis_server.StandIn, quotes: dict[str, Decimal], seed: int
    ) -> None:
        self.product, self.random = product, random.Random(seed)
        self.traders = [Trader(product.new_investor(), seed * 100 + n, quotes) for n in range(TRADERS)]
        for trader in self.traders[::3]:
            trader.move_to_kis(kis.open_account())
        self.spoilt_replies = 0
        self._broker_luck = random.Random(seed)
        kis.fault_source = self._broker_fault

    def run(self, runs: int, fault_names: list[str]) -> bool:
        with chromium.launched() as browser:
            if browser is None:
                raise SystemExit("The drill keeps pages open, so it needs Chromium.")
            watchers = self.traders[:2]
            pages = [verdict.OpenPages(browser.new_context().new_page(), trader) for trader in watchers]
            for trader in self.traders:
                trader.see_through(trader.start("trades", symbol=CHIPS, side="BUY", quantity=1))
            # These wait through every fault.
            self._leave_cards(watchers)

            schedule = [faults.FAULTS[name] for name in fault_names] * (1 + runs // FULL_RUNS)
            self.random.shuffle(schedule)
            turns = max(round(runs / len(schedule)), TRADERS)
            recoveries = [self._round(fault, turns) for fault in schedule]

            self._leave_cards(watchers)
            untruths = [untruth for page in pages for untruth in page.untruths()]
        # A start that was sent twice leaves a standing order's card, which then makes a trade's.
        for _ in range(2):
            for trader in self.traders:
                self._finish(trader)
            self.traders[0].insist("POST", "demo/clock", json={"at": START})
        for trader in self.traders:
            self._finish(trader)
        went_on, ended = map(max, zip(*recoveries, strict=True))
        # A short drill shares its machine with other checks, so only a full one is held to the time to end.
        in_time = report(
            "the longest until interrupted work had ended", ended, "s", 30 if runs >= FULL_RUNS else None
        )
        return self._report(went_on, untruths) and in_time

    def _round(self, fault: faults.Fault, turns: int) -> tuple[float, float]:
        """Deal the fault in mid-trade. Gives the seconds until the jobs that it caught went on, and ended."""
        tickets, taken = itertools.count(), []

        def trade(trader: Trader) -> None:
            while next(tickets) < turns:
                taken.append(trader)
                trader.take_turn()

        strike_at = self.random.randint(1, turns // 2)
        with ThreadPoolExecutor(TRADERS) as pool:
            working = [pool.submit(trade, trader) for trader in self.traders]
            eventually(lambda: len(taken) >= strike_at, 120, "the round's first runs")
            eventually(lambda: faults.jobs_under_way(self.product), what="a job to interrupt")
            struck = time.monotonic()
            fault(self.product)
            went_on, ended = (moment - struck for moment in self._await_recovery(fault))
            for future in working:
                future.result()
        name = fault.__name__.replace("_", " ")
        report(f"{name}: work ended after {ended:.1f} s, and went on after", went_on, "s")
        return went_on, ended

    def _await_recovery(self, fault: faults.Fault) -> tuple[float, float]:
        """When each interrupted job had been taken up again or had ended, and when all had ended."""
        caught, went_on = None, None
        for jobs in self._watch_jobs():
            caught = jobs if caught is None else {job: caught[job] for job in caught.keys() & jobs}
            # Jobs run on through the web's death, so there only the pages have to come back.
            resumed = fault is faults.kill_web or all(jobs[job] > taken for job, taken in caught.items())
            if resumed and faults.healthy(self.product):
                went_on = went_on or time.monotonic()
                if not caught:
                    return went_on, time.monotonic()
        raise TimeoutError(f"The product did not recover; jobs {caught} are still under way.")

    def _watch_jobs(self) -> Iterator[dict[int, int]]:
        deadline = time.monotonic() + 90
        while time.monotonic() < deadline:
            time.sleep(0.25)
            if (jobs := faults.jobs_under_way(self.product)) is not None:
                yield jobs

    def _broker_fault(self) -> str | None:
        if self._broker_luck.random() >= BROKER_FAULT_RATE:
            return None
        self.spoilt_replies += 1
        return self._broker_luck.choice(BROKER_FAULTS)

    def _leave_cards(self, traders: list[Trader]) -> None:
        for trader in traders:
            trader.at_rest(trader.start("trades", symbol=CHIPS, side="BUY", quantity=1))

    def _finish(self, trader: Trader) -> None:
        """Decide the cards that were left, and those of runs whose start was sent twice."""
        unfinished = "SELECT id FROM agents_run WHERE portfolio_id = %s AND finished_at IS NULL"
        for (run_id,) in self.product.query(unfinished, trader.portfolio_id):
            trader.see_through(run_id)

    def _report(self, slowest_recovery: float, untruths: list[str]) -> bool:
        product, traders = self.product, self.traders
        met = []
        for label, rows in (
            ("runs", "agents_run"),
            ("approved rebalances", "trading_proposal WHERE kind = 'rebalance' AND status = 'approved'"),
            ("standing orders fired", "watch_firing WHERE outcome = 'prepared'"),
            ("orders filled on paper", "trading_order WHERE status = 'filled' AND reference = '{}'"),
            (
                "orders filled at the KIS stand-in",
                "trading_order WHERE status = 'filled' AND reference ? 'key'",
            ),
        ):
            [(count,)] = product.query(f"SELECT count(*) FROM {rows}")
            # A drill that never got as far as one of these has proved nothing about it.
            met.append(report(label, count) and count > 0)
        report("broker replies lost or spoilt", self.spoilt_replies)

        findings = {
            "orders made twice": [fault for t in traders for fault in verdict.doubled_orders(product, t)],
            "approvals lost": [fault for t in traders for fault in verdict.lost_approvals(product, t)],
            "standing orders fired twice or lost": list(verdict.standing_orders_not_fired_once(product)),
            "runs stuck or failed": list(verdict.stuck_runs(product)),
            "audit differences": list(verdict.audit_differences(product)),
            "open pages that were wrong": untruths,
        }
        met.append(report("slowest recovery", slowest_recovery, "s", at_most=30))
        for label, found in findings.items():
            met.append(report(label, len(found), at_most=0))
            for finding in found[:10]:
                print(f"  {finding}")
        return all(met)
