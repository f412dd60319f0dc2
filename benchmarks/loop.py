"""From a sentence to its card and from an approval to its fill; a warm start; idle memory."""

import statistics
import time

from websockets.sync.client import ClientConnection

from benchmarks.harness import footprint
from benchmarks.harness.investor import Investor, await_event
from benchmarks.harness.product import arguments, running
from benchmarks.harness.timing import baseline, milliseconds, report, report_ratio

WARM_UP = 3


def main() -> int:
    parser = arguments(__doc__)
    parser.add_argument("--trades", type=int, default=40)
    options = parser.parse_args()

    with running(options.data) as product:
        product.stop()
        warm_start = milliseconds(product.start) / 1000
        investor = product.new_investor()
        investor.run("research", symbol="005930.KS")
        with investor.events() as socket:
            times = [timed_trade(investor, socket) for _ in range(WARM_UP + options.trades)][WARM_UP:]
        to_card, to_fill = map(statistics.median, zip(*times, strict=True))
        plain = baseline(investor)
        met = [
            report_ratio("sentence to pushed card", to_card, plain, at_most=10),
            report_ratio("approval to pushed fill", to_fill, plain, at_most=20),
            report("warm start", warm_start, "s", at_most=10),
            report(
                f"idle {footprint.memory_label(product)}", footprint.memory_mb(product), "MB", at_most=700
            ),
        ]
    return 0 if all(met) else 1


def timed_trade(investor: Investor, socket: ClientConnection) -> tuple[float, float]:
    """Milliseconds to the card, and from its approval to the fill."""
    asked = time.perf_counter()
    run = investor.submit("chat", message="삼성전자 1주 사줘")
    approval_id = await_event(socket, "approval.requested")["approval_id"]
    shown = time.perf_counter()
    # Nobody reads a card faster than the run can pause.
    investor.read(f"runs/{run['id']}?wait=60")

    approved = time.perf_counter()
    investor.submit(f"approvals/{approval_id}/approve")
    await_event(socket, "order.updated", status="filled")
    filled = time.perf_counter()
    await_event(socket, "run.finished")
    return (shown - asked) * 1000, (filled - approved) * 1000
