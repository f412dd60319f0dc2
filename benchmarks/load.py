"""200 signed-in investors with open sockets, each acting about every 10 s, then also under slow research."""

import itertools
import random
import statistics
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack

import httpx
from websockets.exceptions import WebSocketException
from websockets.sync.client import ClientConnection

from benchmarks.harness import crowd, footprint
from benchmarks.harness.investor import Investor, await_event
from benchmarks.harness.product import Product, arguments, eventually, running
from benchmarks.harness.timing import baseline, p95, report, report_ratio
from tests.support.model_server import ModelServer

NAMES = ("삼성전자", "현대차", "카카오", "KB금융")
LONE_TRADES = 40
PAUSE_SECONDS = (5, 15)


def main() -> int:
    parser = arguments(__doc__)
    parser.add_argument("--users", type=int, default=200)
    parser.add_argument("--research", type=int, default=50, help="runs that wait on the slow model")
    parser.add_argument("--seconds", type=int, default=45, help="the length of each of the two phases")
    options = parser.parse_args()

    with ExitStack() as stack:
        model = stack.enter_context(ModelServer())
        settings = {"OPENAI_BASE_URL": model.url, "HAMA_MODEL": "stand-in", "HAMA_MODEL_TIMEOUT": "600"}
        product = stack.enter_context(running(options.data, settings=settings))
        visitors = [
            Visitor(investor, stack.enter_context(investor.events()), seed)
            for seed, investor in enumerate(crowd.gather(product, options.users + 1))
        ]
        lone_ms = _alone(visitors.pop())
        # Those who start at the approval get their card now, so that the first seconds hold the usual mix.
        for visitor in visitors[3::5]:
            visitor.ask_order()
        met = _together(f"{options.users} users", product, visitors, options.seconds, lone_ms)

        model.delay = 600
        _start_research(product, visitors, options.research)
        eventually(lambda: len(model.requests) >= options.research, 120, "the research to reach the model")
        met += _together("with slow research", product, visitors, options.seconds, lone_ms)
        waiting = _researching(product)
        report("research runs that waited on the model throughout", waiting)
    return 0 if all(met) and waiting >= options.research else 1


class Visitor:
    """Looks at the home page, asks a price, asks for an order, approves it, and reads the portfolio."""

    def __init__(self, investor: Investor, socket: ClientConnection, seed: int) -> None:
        self.investor, self.socket, self.random = investor, socket, random.Random(seed)
        self.fills_ms: list[float] = []
        self.errors: list[str] = []
        self.actions = 0
        self._approval_id = ""
        routine = [self.open_home, self.ask_price, self.ask_order, self.approve, self.read_portfolio]
        self._routine: Iterator[Callable[[], None]] = itertools.islice(
            itertools.cycle(routine), seed % 5, None
        )

    def visit(self, until: float) -> None:
        # As if the visit had begun long ago. A common start would send the crowd in waves.
        due = (now := time.monotonic()) - 100
        while due < now:
            due += self.random.uniform(*PAUSE_SECONDS)
        # The next action's time does not depend on the last one's speed, so a slow server gets no rest.
        while due < until and time.monotonic() < until:
            time.sleep(max(due - time.monotonic(), 0))
            try:
                next(self._routine)()
            except (httpx.HTTPError, RuntimeError, TimeoutError, WebSocketException) as error:
                self.errors.append(repr(error))
            self.actions += 1
            due += self.random.uniform(*PAUSE_SECONDS)

    def open_home(self) -> None:
        self.investor.page("/")

    def ask_price(self) -> None:
        run = self.investor.submit("chat", message=f"{self.random.choice(NAMES)} 얼마야?")
        self._finish(run["id"])

    def ask_order(self) -> None:
        run = self.investor.submit("chat", message=f"{self.random.choice(NAMES)} 1주 사줘")
        self._approval_id = await_event(self.socket, "approval.requested", run_id=run["id"])["approval_id"]
        self.investor.page(f"/approvals/{self._approval_id}/card")

    def approve(self) -> None:
        if not self._approval_id:
            return self.ask_order()
        approval_id, self._approval_id = self._approval_id, ""
        pressed = time.perf_counter()
        approval = self.investor.submit(f"approvals/{approval_id}/approve")
        await_event(self.socket, "order.updated", approval_id=approval_id, status="filled")
        self.fills_ms.append((time.perf_counter() - pressed) * 1000)
        self._finish(approval["run_id"])

    def read_portfolio(self) -> None:
        self.investor.read("portfolio")

    def _finish(self, run_id: str) -> None:
        if (status := await_event(self.socket, "run.finished", run_id=run_id)["status"]) != "done":
            raise RuntimeError(f"Run {run_id} ended as {status}.")


def _alone(visitor: Visitor) -> float:
    visitor.open_home()
    visitor.ask_price()
    for _ in range(LONE_TRADES + 5):
        visitor.ask_order()
        time.sleep(0.2)
        visitor.approve()
    lone_ms = p95(visitor.fills_ms[-LONE_TRADES:])
    baseline(visitor.investor)
    report("a lone user: approval to fill, p95", lone_ms, "ms")
    return lone_ms


def _together(
    label: str, product: Product, visitors: list[Visitor], seconds: int, lone_ms: float
) -> list[bool]:
    for visitor in visitors:
        visitor.fills_ms, visitor.errors, visitor.actions = [], [], 0
    until = time.monotonic() + seconds
    with ThreadPoolExecutor(len(visitors)) as pool:
        list(pool.map(lambda visitor: visitor.visit(until), visitors))
    fills = [ms for visitor in visitors for ms in visitor.fills_ms]
    errors = [error for visitor in visitors for error in visitor.errors]

    print(f"\n{label}:", *errors[:5], sep="\n")
    report("actions a second", sum(visitor.actions for visitor in visitors) / seconds)
    report(f"approval to fill, median of {len(fills)}", statistics.median(fills), "ms")
    report(footprint.memory_label(product), footprint.memory_mb(product), "MB")
    report("Postgres connections", footprint.connections(product))
    return [
        report("errors", len(errors), at_most=0),
        report_ratio("approval to fill against the lone user's, p95", p95(fills), lone_ms, at_most=5),
    ]


def _start_research(product: Product, visitors: list[Visitor], count: int) -> None:
    """Each on a stock of its own, since a report is shared."""
    stocks = product.query(
        "SELECT symbol FROM market_instrument JOIN market_priceseries USING (symbol)"
        " WHERE type = 'stock' ORDER BY rank DESC NULLS FIRST LIMIT %s",
        count,
    )
    for visitor, (symbol,) in zip(itertools.cycle(visitors), stocks):
        visitor.investor.submit("research", symbol=symbol)
    eventually(lambda: _researching(product) >= count, 60, "the research runs to begin")


def _researching(product: Product) -> int:
    running_research = "status = 'running' AND request->>'kind' = 'research'"
    return product.query(f"SELECT count(*) FROM agents_run WHERE {running_research}")[0][0]
