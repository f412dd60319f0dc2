"""What the drill does to the product's own processes. Each returns once the fault has been dealt."""

import signal
from collections.abc import Callable
from functools import partial

import httpx
import psutil
import psycopg

from benchmarks.harness.investor import TLS
from benchmarks.harness.product import Product, eventually


def kill_workers(product: Product) -> None:
    for queue in ("long_runs", "orders"):
        eventually(partial(product.child, queue)).kill()


def kill_web(product: Product) -> None:
    eventually(lambda: product.child("web")).kill()


def restart_postgres(product: Product) -> None:
    """A fast shutdown. The launcher starts it again."""
    _postmaster(product).send_signal(signal.SIGINT)


def crash_postgres(product: Product) -> None:
    _postmaster(product).kill()


def kill_launcher(product: Product) -> None:
    product.kill()
    product.start()


Fault = Callable[[Product], None]
FAULTS: dict[str, Fault] = {
    fault.__name__: fault
    for fault in (kill_workers, kill_web, restart_postgres, crash_postgres, kill_launcher)
}


def healthy(product: Product) -> bool:
    try:
        return httpx.get(f"{product.url}/healthz", timeout=60, trust_env=False, verify=TLS).is_success
    except httpx.TransportError:
        return False


def jobs_under_way(product: Product) -> dict[int, int] | None:
    """The runs and orders that are begun and not ended, each with the number of times that a worker took it.

    None while Postgres is away.
    """
    begun = "(status = 'doing' OR attempts > 0) AND task_name IN ('agents.advance', 'trading.settle')"
    taken = "attempts + (status = 'doing')::int"
    try:
        return dict(product.query(f"SELECT id, {taken} FROM procrastinate_jobs WHERE {begun}"))
    except psycopg.OperationalError:
        return None


def _postmaster(product: Product) -> psutil.Process:
    assert product.cluster, "the drill runs on a cluster of its own"
    return eventually(product.cluster.postmaster)
