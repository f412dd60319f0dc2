"""An investor who keeps trading through outages, and remembers what the product told them."""

import random
import time
from collections import defaultdict
from concurrent.futures import ThreadPoolExecutor
from decimal import Decimal
from typing import Any

import httpx

from benchmarks.harness.investor import Investor, body
from benchmarks.harness.product import START
from tests.support.kis_server import Account

PATIENCE_SECONDS = 100
CHIPS = "005930.KS"
OTHERS = ("005380.KS", "105560.KS", "035720.KS", "069500.KS")
# Each is sent all at once, as from several tabs.
RACES = (
    ("approve", "approve"),
    ("approve", "approve", "approve"),
    ("approve", "approve", "reject"),
    ("approve", "approve", "edit"),
)
OUTCOMES = {"approve": "approved", "reject": "rejected", "edit": "superseded"}


class Trader:
    def __init__(self, investor: Investor, seed: int, quotes: dict[str, Decimal]) -> None:
        self.investor, self.random, self.quotes = investor, random.Random(seed), quotes
        self.account: Account | None = None
        self.portfolio_id = investor.read("portfolios")["results"][0]["id"]
        # For each approval, the outcomes that were acknowledged.
        self.promised: dict[str, set[str]] = defaultdict(set)
        self.turns = self.random.randrange(5)

    def move_to_kis(self, account: Account) -> None:
        self.account = account
        self.portfolio_id = self.investor.submit("portfolios", name="KIS", mode="kis_mock")["id"]
        keys = {"app_key": account.app_key, "app_secret": account.app_secret}
        self.investor.submit(f"portfolios/{self.portfolio_id}/kis", account_number=account.number, **keys)
        body(self.investor.patch(f"portfolios/{self.portfolio_id}", json={"active": True}))

    def take_turn(self) -> None:
        """One run in five overloads a sector, and the next one rebalances."""
        self.turns += 1
        if self.turns % 3 == 0:
            self.set_a_standing_order()
        if self.turns % 5 == 0:
            self.see_through(self.start("rebalances"))
        else:
            self.see_through(self.start("trades", **self._next_trade()))

    def set_a_standing_order(self) -> None:
        """A plan whose one purchase is due now, since the demo's clock stands still.

        Half are placed without asking. The others' cards are raced like any other.
        """
        symbol = self.random.choice(OTHERS)
        terms = {"symbol": symbol, "action": "buy", "quantity": 1, "every": "day", "times": 1}
        if not self.quotes.get(symbol[:6]):
            quote = body(self.insist("POST", "queries/quote", json={"symbols": [symbol]}))
            self.quotes[symbol[:6]] = Decimal(quote["rows"][0]["price"])
        self.see_through(self.start("standing-orders", **terms, without_asking=self.random.random() < 0.5))
        # Moving the clock by nothing makes a round in the web process, beside the worker's own.
        # It is rare, since its answer waits for everybody's runs to rest.
        if self.random.random() < 0.1:
            self.insist("POST", "demo/clock", json={"at": START})

    def start(self, path: str, **fields: Any) -> str:
        return body(self.insist("POST", path, json=fields))["id"]

    def see_through(self, run_id: str) -> None:
        while (run := self.at_rest(run_id))["status"] == "waiting":
            self._race(self.read(f"approvals/{run['approval_id']}"))
        if self.account:
            self.settle_unknown_orders()

    def at_rest(self, run_id: str) -> dict[str, Any]:
        deadline = time.monotonic() + PATIENCE_SECONDS
        while time.monotonic() < deadline:
            run = self.read(f"runs/{run_id}?wait=10")
            if run["status"] in ("done", "failed", "cancelled") or self._asks(run):
                return run
        raise TimeoutError(f"Run {run_id} is stuck.")

    def settle_unknown_orders(self) -> None:
        """Have HAMA look at the broker's list; an order that it still cannot find never arrived."""
        if self._unknown_orders():
            self.insist("POST", f"portfolios/{self.portfolio_id}/reconcile")
        for order in self._unknown_orders():
            self.insist("POST", f"orders/{order['id']}/resolve", json={"number": None})

    def read(self, path: str) -> Any:
        return body(self.insist("GET", path))

    def insist(self, method: str, path: str, **options: Any) -> httpx.Response:
        """Repeat the request until it gets an answer, as a person presses the button again."""
        deadline = time.monotonic() + PATIENCE_SECONDS
        while time.monotonic() < deadline:
            try:
                reply = self.investor.request(method, path, **options)
            except httpx.TransportError:
                reply = None
            if reply and not reply.is_server_error:
                return reply
            time.sleep(0.3)
        raise TimeoutError(f"{method} {path} got no answer.")

    def _asks(self, run: dict[str, Any]) -> bool:
        waiting = run["status"] == "waiting"
        return waiting and self.read(f"approvals/{run['approval_id']}")["status"] == "pending"

    def _unknown_orders(self) -> list[dict[str, Any]]:
        return [order for order in self.read("orders")["results"] if order["status"] == "unknown"]

    def _next_trade(self) -> dict[str, Any]:
        portfolio = self.read("portfolio")
        held = {holding["symbol"]: holding for holding in portfolio["holdings"]}
        if self.turns % 5 == 4:
            wanted = Decimal(portfolio["total_value"]) * Decimal("0.4")
            missing = wanted - Decimal(held[CHIPS]["value"] if CHIPS in held else 0)
            return {"symbol": CHIPS, "side": "BUY", "quantity": max(int(missing / self.quotes[CHIPS[:6]]), 1)}
        symbol = self.random.choice(OTHERS)
        if symbol in held and self.random.random() < 0.5:
            return {"symbol": symbol, "side": "SELL", "quantity": 1}
        return {"symbol": symbol, "side": "BUY", "quantity": self.random.randint(1, 5)}

    def _race(self, approval: dict[str, Any]) -> None:
        # The stand-in fills at the price on the card, since the demo's clock stands still.
        self.quotes.update({order["symbol"][:6]: Decimal(order["price"]) for order in approval["orders"]})
        orders = [{"symbol": order["symbol"], "quantity": order["quantity"]} for order in approval["orders"]]

        def decide(verb: str) -> httpx.Response:
            changes = {"orders": orders} if orders else {"terms": {"quantity": 2}}
            fields = changes if verb == "edit" else {}
            return self.insist("POST", f"approvals/{approval['id']}/{verb}", json=fields)

        verbs = list(self.random.choice(RACES))
        self.random.shuffle(verbs)
        with ThreadPoolExecutor(len(verbs)) as tabs:
            for verb, reply in zip(verbs, tabs.map(decide, verbs), strict=True):
                if reply.is_success:
                    self.promised[approval["id"]].add(OUTCOMES[verb])
                # A standing order's card can wait until its cash is spent, and an edit is then refused.
                elif reply.status_code != 409 and '"not_enough_cash"' not in reply.text:
                    body(reply)
