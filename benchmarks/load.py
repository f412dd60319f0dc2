"""200 signed-in investors with open sockets, each acting about every 10 s, then also under slow research."""

import itertools
import math
import random
import time
from collections import defaultdict
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager
from typing import Any

import httpx
from websockets.exceptions import WebSocketException
from websockets.sync.client import ClientConnection

from benchmarks.harness import crowd, footprint
from benchmarks.harness.investor import Investor, await_event
from benchmarks.harness.product import Product, arguments, eventually, running
from benchmarks.harness.timing import baseline, p95, report, report_ratio
from tests.support.model_server import ModelServer, call_tools

NAMES = ("삼성전자", "현대차", "카카오", "KB금융")
QUESTIONS = (
    "내 계좌 이번 달 수익 얼마야?",
    "{} 요즘 왜 이렇게 움직여?",
    "{} PER이랑 PBR 알려줘",
    "오늘 시장 어때?",
)
ANSWER = {"paragraphs": [[{"text": "{q1}", "facts": []}]]}
KINDS = ("home", "price", "question", "sentence to card", "approval to fill", "approval to end", "portfolio")
LONE_ROUNDS = 25
PAUSE_SECONDS = (5, 15)


def main() -> int:
    parser = arguments(__doc__)
    parser.add_argument("--users", type=int, default=200)
    parser.add_argument("--research", type=int, default=50, help="runs that wait on the slow model")
    parser.add_argument("--seconds", type=int, default=45, help="the length of each of the two phases")
    options = parser.parse_args()

    with ExitStack() as stack:
        model = stack.enter_context(SlowForResearch())
        settings = {"OPENAI_BASE_URL": model.url, "HAMA_MODEL": "stand-in", "HAMA_MODEL_TIMEOUT": "600"}
        product = stack.enter_context(running(options.data, settings=settings))
        visitors = [
            Visitor(investor, stack.enter_context(investor.events()), seed)
            for seed, investor in enumerate(crowd.gather(product, options.users + 1))
        ]
        lone_ms = alone(visitors.pop())
        # Those who start at the approval get their card now, so that the first seconds hold the usual mix.
        for visitor in visitors[4::6]:
            visitor.ask_order()
        met = _together(f"{options.users} users", product, visitors, options.seconds, lone_ms)

        _start_research(product, visitors, options.research)
        eventually(
            lambda: len(model.kept_waiting) >= options.research, 120, "the research to reach the model"
        )
        met += _together("with slow research", product, visitors, options.seconds, lone_ms)
        waiting = _researching(product)
        report("research runs that waited on the model throughout", waiting)
    return 0 if all(met) and waiting >= options.research else 1


class SlowForResearch(ModelServer):
    """Answers the analyst at once, after one tool, and research never."""

    def __init__(self) -> None:
        super().__init__()
        self.kept_waiting: list[object] = []

    def reply_to(self, request: dict[str, Any]) -> object:
        if any(tool["function"]["name"] == "performance" for tool in request.get("tools", ())):
            return (
                ANSWER
                if request["messages"][-1]["role"] == "tool"
                else call_tools(performance={"period": "this_month"})
            )
        self.kept_waiting.append(request)
        self.stopping.wait()
        return 503


class Visitor:
    """Looks at Home, asks a price and a question, asks for an order, approves it, and reads the portfolio."""

    def __init__(self, investor: Investor, socket: ClientConnection, seed: int) -> None:
        self.investor, self.socket, self.random = investor, socket, random.Random(seed)
        self.times_ms: dict[str, list[float]] = defaultdict(list)
        self.errors: list[str] = []
        self.actions = 0
        self._approval_id = ""
        self.steps = [
            self.open_home,
            self.ask_price,
            self.ask_question,
            self.ask_order,
            self.approve,
            self.read_portfolio,
        ]
        self._routine: Iterator[Callable[[], None]] = itertools.islice(
            itertools.cycle(self.steps), seed % len(self.steps), None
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

    @contextmanager
    def timing(self, kind: str) -> Iterator[None]:
        started = time.perf_counter()
        yield
        self.times_ms[kind].append((time.perf_counter() - started) * 1000)

    def open_home(self) -> None:
        with self.timing("home"):
            self.investor.page("/")

    def ask_price(self) -> None:
        with self.timing("price"):
            self._ask("{} 얼마야?")

    def ask_question(self) -> None:
        with self.timing("question"):
            self._ask(self.random.choice(QUESTIONS))

    def ask_order(self) -> None:
        with self.timing("sentence to card"):
            run = self.investor.submit("chat", message=f"{self.random.choice(NAMES)} 1주 사줘")
            self._approval_id = await_event(self.socket, "approval.requested", run_id=run["id"])[
                "approval_id"
            ]
            self.investor.page(f"/approvals/{self._approval_id}/card")

    def approve(self) -> None:
        if not self._approval_id:
            return self.ask_order()
        approval_id, self._approval_id = self._approval_id, ""
        with self.timing("approval to end"):
            with self.timing("approval to fill"):
                approval = self.investor.submit(f"approvals/{approval_id}/approve")
                await_event(self.socket, "order.updated", approval_id=approval_id, status="filled")
            self._finish(approval["run_id"])

    def read_portfolio(self) -> None:
        with self.timing("portfolio"):
            self.investor.read("portfolio")

    def _ask(self, wording: str) -> None:
        self._finish(self.investor.submit("chat", message=wording.format(self.random.choice(NAMES)))["id"])

    def _finish(self, run_id: str) -> None:
        if (status := await_event(self.socket, "run.finished", run_id=run_id)["status"]) != "done":
            raise RuntimeError(f"Run {run_id} ended as {status}.")


def alone(visitor: Visitor, rounds: int = LONE_ROUNDS) -> dict[str, float]:
    """The p95 of each kind of action, after a few rounds to warm up."""
    for _ in range(rounds + 5):
        for step in visitor.steps:
            step()
            time.sleep(0.05)
    baseline(visitor.investor)
    return {kind: p95(visitor.times_ms[kind][-rounds:]) for kind in KINDS}


def _together(
    label: str, product: Product, visitors: list[Visitor], seconds: int, lone_ms: dict[str, float]
) -> list[bool]:
    for visitor in visitors:
        visitor.times_ms, visitor.errors, visitor.actions = defaultdict(list), [], 0
    until = time.monotonic() + seconds
    with ThreadPoolExecutor(len(visitors)) as pool:
        list(pool.map(lambda visitor: visitor.visit(until), visitors))
    errors = [error for visitor in visitors for error in visitor.errors]

    print(f"\n{label}:", *errors[:5], sep="\n")
    report("actions a second", sum(visitor.actions for visitor in visitors) / seconds)
    report(footprint.memory_label(product), footprint.memory_mb(product), "MB")
    report("Postgres connections", footprint.connections(product))
    met = [report("errors", len(errors), at_most=0)]
    for kind in KINDS:
        times = [ms for visitor in visitors for ms in visitor.times_ms[kind]] or [math.inf]
        met.append(report_ratio(f"{kind} (alone {lone_ms[kind]:.0f} ms), p95", p95(times), lone_ms[kind], 5))
    return met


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
