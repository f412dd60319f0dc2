"""What must be true after the drill. Each check yields the ways in which it is not."""

import re
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from decimal import Decimal

from playwright.sync_api import Page

from benchmarks.drill.trader import Trader
from benchmarks.harness.product import Product, eventually

OPENING_CASH = 100_000_000
LEGS = """
    SELECT p.id::text, p.status, l.symbol, l.side, l.quantity, o.status, o.filled_quantity,
           o.filled_value, o.fee + o.tax
    FROM trading_proposal p JOIN trading_leg l ON l.proposal_id = p.id
    LEFT JOIN trading_order o ON o.leg_id = l.id WHERE p.portfolio_id = %s
"""
FIRINGS = """
    SELECT card.id::text,
           (SELECT count(*) FROM watch_standingorder WHERE approval_id = card.id),
           (SELECT count(*) FROM trading_proposal made
            WHERE made.advice ->> 'authority' = card.id::text AND made.replaces_id IS NULL)
    FROM trading_proposal card WHERE card.kind = 'standing' AND card.status = 'approved'
"""


def doubled_orders(product: Product, trader: Trader) -> Iterator[str]:
    """What the investor owns, and what the broker was sent, is exactly what the approved legs come to."""
    filled = [row for row in product.query(LEGS, trader.portfolio_id) if row[1] == "approved" and row[6]]
    shares, cash = Counter[str](), Decimal(OPENING_CASH)
    for _, _, symbol, side, quantity, _, _, value, charges in filled:
        sign = 1 if side == "BUY" else -1
        shares[symbol] += sign * quantity
        cash -= sign * value + charges

    portfolio = trader.read("portfolio")
    held = Counter({holding["symbol"]: Decimal(holding["quantity"]) for holding in portfolio["holdings"]})
    if held != shares:
        yield f"{trader.investor.username} holds {dict(held)}, but approved {dict(shares)}"
    if trader.account:
        sent = Counter((order.code, order.side, order.quantity) for order in trader.account.placed)
        approved = Counter((symbol[:6], side, quantity) for _, _, symbol, side, quantity, *_ in filled)
        if sent != approved:
            yield f"the broker has {dict(sent - approved)} more and {dict(approved - sent)} less than HAMA"
    elif Decimal(portfolio["cash"]) != cash:
        yield f"{trader.investor.username} has {portfolio['cash']} won, but the fills leave {cash}"


def lost_approvals(product: Product, trader: Trader) -> Iterator[str]:
    # An order that never reached KIS is reported as such and never sent again.
    endings = ("filled", "rejected", "denied") if trader.account else ("filled",)
    for approval_id, status, symbol, _, _, order_status, *_ in product.query(LEGS, trader.portfolio_id):
        if (promised := trader.promised.get(approval_id, set())) - {status}:
            yield f"approval {approval_id} was acknowledged as {sorted(promised)}, but is {status}"
        if order_status not in (endings if status == "approved" else (None,)):
            yield f"approval {approval_id} is {status}, but its order for {symbol} is {order_status}"


def standing_orders_not_fired_once(product: Product) -> Iterator[str]:
    """Each approved card is one standing order, and each of those has made exactly one proposal."""
    for card_id, orders, proposals in product.query(FIRINGS):
        if (orders, proposals) != (1, 1):
            yield f"standing card {card_id} became {orders} orders, which made {proposals} proposals"


def stuck_runs(product: Product) -> Iterator[str]:
    for run_id, status in product.query("SELECT id, status FROM agents_run WHERE status <> 'done'"):
        yield f"run {run_id} is {status}"


def audit_differences(product: Product) -> Iterator[str]:
    if (audit := product.command("audit")).returncode:
        yield audit.stdout + audit.stderr


class OpenPages:
    """A trader's inbox and order list, opened before the first fault and never reloaded."""

    def __init__(self, page: Page, trader: Trader) -> None:
        self.trader, self.inbox = trader, page
        trader.investor.sign_in(page, "/approvals")
        self.orders = page.context.new_page()
        self.orders.goto(f"{trader.investor.url}/orders")

    def untruths(self) -> Iterator[str]:
        pending = {approval["id"] for approval in self.trader.read("approvals?status=pending")["results"]}
        fresh = self.orders.context.new_page()
        fresh.goto(self.orders.url)
        orders = fresh.inner_text("main")
        with suppress(TimeoutError):
            eventually(lambda: (self._cards(), self.orders.inner_text("main")) == (pending, orders), 10)
        if self._cards() != pending:
            yield f"an open inbox offers {self._cards()}, but {pending} are pending"
        if self.orders.inner_text("main") != orders:
            yield "an open order list differs from a fresh one"

    def _cards(self) -> set[str]:
        return set(re.findall(r"/approvals/([\w-]+)/approve", self.inbox.content()))
