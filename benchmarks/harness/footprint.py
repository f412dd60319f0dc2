"""What the running product holds of the machine."""

from contextlib import suppress

import psutil

from benchmarks.harness.product import Product


def memory_mb(product: Product) -> float:
    """Launcher, web server, worker and the private Postgres, with shared pages counted once on Linux."""
    assert product.process
    postmaster = product.cluster.postmaster() if product.cluster else None
    total = 0
    for parent in filter(None, (psutil.Process(product.process.pid), postmaster)):
        for process in (parent, *parent.children(recursive=True)):
            with suppress(psutil.NoSuchProcess):
                total += process.memory_full_info().pss if psutil.LINUX else process.memory_info().rss
    return total / 1e6


def memory_label(product: Product) -> str:
    return "memory, with Postgres" if product.cluster else "memory, without the Postgres in DATABASE_URL"


def connections(product: Product) -> int:
    others = "datname = current_database() AND backend_type = 'client backend' AND pid <> pg_backend_pid()"
    return product.query(f"SELECT count(*) FROM pg_stat_activity WHERE {others}")[0][0]
