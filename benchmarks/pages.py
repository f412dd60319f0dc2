"""Pages for an investor with 10,000 ledger entries and 1,000 runs, and for one with ten times as many."""

import copy
import uuid
from datetime import timedelta
from decimal import Decimal
from functools import partial
from typing import Any

from benchmarks.harness import crowd
from benchmarks.harness.investor import Investor
from benchmarks.harness.product import Product, arguments, running
from benchmarks.harness.timing import baseline, median_ms, report_ratio

PAGES = ("/", "/chat", "/approvals", "/portfolio", "/orders", "/orders/ledger", "/orders/activity")
SYMBOLS = ("005930.KS", "000660.KS", "005380.KS", "105560.KS", "035720.KS", "069500.KS")
HISTORY = timedelta(days=1000)


def main() -> int:
    with running(arguments(__doc__).parse_args().data) as product:
        usual, large = crowd.gather(product, 2)
        plain = baseline(usual)
        before = _times(product, usual, entries=10_000, runs=1000)
        after = _times(product, large, entries=100_000, runs=10_000)
    met = []
    for path in PAGES:
        report_ratio(f"{path} against the plain request", before[path], plain)
        met.append(report_ratio(f"{path} with ten times the data", after[path], before[path], at_most=2))
    return 0 if all(met) else 1


def _times(product: Product, investor: Investor, entries: int, runs: int) -> dict[str, float]:
    run = investor.run("trades", symbol=SYMBOLS[0], side="BUY", quantity=1)
    investor.submit(f"approvals/{run['approval_id']}/approve")
    investor.read(f"runs/{run['id']}?wait=60")
    product.evaluate(f"{__name__}._book_entries", investor.username, entries)
    product.evaluate(f"{__name__}._repeat_run", run["id"], runs)
    product.query("VACUUM ANALYZE")
    return {path: median_ms(partial(investor.page, path), times=15) for path in PAGES}


def _book_entries(username: str, count: int) -> None:
    """Runs inside the product: purchases and sales in turn, over some three years."""
    from accounts.models import User
    from market import clock, store
    from portfolio import books, ledger

    now, quotes = clock.now(), store.view().quotes(SYMBOLS)
    postings = []
    for n in range(count):
        symbol = SYMBOLS[n // 2 % len(SYMBOLS)]
        kind = ledger.Kind.SELL if n % 2 and n > 2 * len(SYMBOLS) else ledger.Kind.BUY
        at = now - HISTORY * (1 - n / count)
        postings.append(ledger.Posting(kind, f"past:{n}", symbol, Decimal(1), quotes[symbol].price, at=at))
    ledger.book(books.active(User.objects.get(username=username)), postings)


def _repeat_run(run_id: str, count: int) -> None:
    """Runs inside the product: copies a finished trade with its conversation, card, order and events."""
    from agents.models import Run
    from trading.models import Order

    run = Run.objects.get(pk=run_id)
    order = Order.objects.get(proposal__run_id=run_id)
    conversations = _copies(run.conversation, [{"pk": uuid.uuid4()} for _ in range(count)])
    runs = _copies(run, [{"pk": uuid.uuid4(), "conversation": each} for each in conversations])
    proposals = _copies(order.proposal, [{"pk": uuid.uuid4(), "run_id": each.pk} for each in runs])
    legs = _copies(order.leg, [{"proposal": each} for each in proposals])
    _copies(order, [{"proposal": each.proposal, "leg": each} for each in legs])
    for event in run.user.events.filter(type__in=("approval.requested", "approval.decided", "order.updated")):
        _copies(event, [{}] * count)


def _copies(row: Any, changes: list[dict[str, Any]]) -> list[Any]:
    rows = [copy.copy(row) for _ in changes]
    for duplicate, change in zip(rows, changes, strict=True):
        for name, value in ({"pk": None} | change).items():
            setattr(duplicate, name, value)
    return type(row).objects.bulk_create(rows, batch_size=1000)
