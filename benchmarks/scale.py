"""Two web processes with one worker and then two, on one database: throughput, pushes and scheduled jobs."""

import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager

from benchmarks.harness import crowd, footprint
from benchmarks.harness.investor import Investor, await_event
from benchmarks.harness.product import Product, arguments, eventually, running
from benchmarks.harness.timing import report
from hama.launcher.addresses import LOOPBACK, Address

CLIENTS = 16
# Finished jobs are deleted, so each start is noted as it happens.
NOTE_STARTS = """
    CREATE TABLE started_jobs (task text, args jsonb, worker_id bigint);
    CREATE FUNCTION note_start() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN
        INSERT INTO started_jobs VALUES (NEW.task_name, NEW.args, NEW.worker_id); RETURN NEW;
    END $$;
    CREATE TRIGGER note_start AFTER UPDATE ON procrastinate_jobs
    FOR EACH ROW WHEN (NEW.status = 'doing') EXECUTE FUNCTION note_start()
"""


def main() -> int:
    parser = arguments(__doc__)
    parser.add_argument("--seconds", type=int, default=25, help="with each number of workers")
    options = parser.parse_args()

    second = Address.free(LOOPBACK, 0)
    with running(options.data) as product, _also(product, "web", "--port", str(second.port)):
        eventually(lambda: "Listening at" in product.output(), 60, "the second web process")
        # Every request goes to one web process, and its pushes are awaited on the other.
        pairs = [
            (one, Investor(second.url, one.username, one.token)) for one in crowd.gather(product, CLIENTS)
        ]
        pairs = [pair[::-1] if n % 2 else pair for n, pair in enumerate(pairs)]
        product.query(NOTE_STARTS)
        report("trades a second, one worker", _trade(pairs, options.seconds))

        registered = _value(product, "count(*) FROM procrastinate_workers")
        with _also(product, "worker"):
            eventually(lambda: _value(product, "count(*) FROM procrastinate_workers") == 2 * registered, 60)
            report("trades a second, two workers", _trade(pairs, options.seconds))
            report("Postgres connections", footprint.connections(product))
        return 0 if _worked_as_one(product) else 1


@contextmanager
def _also(product: Product, *command: str) -> Iterator[None]:
    process = product.spawn(*command)
    try:
        yield
    finally:
        process.terminate()
        process.wait(30)


def _trade(pairs: list[tuple[Investor, Investor]], seconds: int) -> float:
    """From request to finished run, flat out, after a round in which the processes load their code."""

    def trade(asker: Investor, listener: Investor, until: float) -> int:
        done = 0
        with listener.events() as socket:
            while not done or time.monotonic() < until:
                side = "SELL" if done % 2 else "BUY"
                run = asker.submit("trades", symbol="005930.KS", side=side, quantity=1)
                approval_id = await_event(socket, "approval.requested", run_id=run["id"])["approval_id"]
                asker.submit(f"approvals/{approval_id}/approve")
                await_event(socket, "order.updated", approval_id=approval_id, status="filled")
                await_event(socket, "run.finished", run_id=run["id"], status="done")
                done += 1
        return done

    with ThreadPoolExecutor(len(pairs)) as pool:
        list(pool.map(lambda pair: trade(*pair, until=0), pairs))
        started = time.monotonic()
        done = sum(pool.map(lambda pair: trade(*pair, until=started + seconds), pairs))
    return done / (time.monotonic() - started)


def _worked_as_one(product: Product) -> bool:
    workers = _value(product, "count(DISTINCT worker_id) FROM started_jobs WHERE task = 'agents.advance'")
    scheduled = _value(product, "count(*) FROM started_jobs WHERE args ? 'timestamp'")
    turns = _value(product, "count(DISTINCT (task, args)) FROM started_jobs WHERE args ? 'timestamp'")
    report("workers that advanced runs", workers)
    report("scheduled jobs that ran", turns)
    met = [
        report("scheduled jobs that ran twice", scheduled - turns, at_most=0),
        report("failed audits", product.command("audit").returncode, at_most=0),
    ]
    return all(met) and workers == 2 and turns > 0


def _value(product: Product, selection: str) -> int:
    return product.query(f"SELECT {selection}")[0][0]
