"""Prometheus metrics. They are read from Postgres, so any web process answers for the whole site."""

from collections.abc import Iterator, Mapping
from datetime import timedelta

from django.conf import settings
from django.db.models import Count, QuerySet
from prometheus_client.core import CounterMetricFamily, GaugeMetricFamily, Metric
from prometheus_client.registry import Collector

from agents.runs.models import UNFINISHED, Run
from hama.operations import queues
from market.models import SourceHealth
from trading.models import Order, SiteHalt
from trading.states import LIVE
from watches import rounds


class Site(Collector):
    def collect(self) -> Iterator[Metric]:
        yield from _jobs()
        yield _gauge("hama_runs", "Unfinished runs.", "status", _by_status(Run.objects.all(), UNFINISHED))
        yield _gauge("hama_orders", "Orders not yet over.", "status", _by_status(Order.objects.all(), LIVE))
        yield GaugeMetricFamily("hama_trading_halted", "1 while nobody may trade.", SiteHalt.objects.exists())
        yield from _watches()
        yield from _sources()


def watch_round_overdue() -> timedelta:
    """How long a price round has been waiting, running or failing without one finishing."""
    return max(rounds.unfinished_for(), queues.unfinished_for("watch.prices"))


def _watches() -> Iterator[Metric]:
    overdue, put_off = watch_round_overdue().total_seconds(), rounds.investors_put_off()
    yield GaugeMetricFamily(
        "hama_watch_round_overdue_seconds", "The age of an unfinished price round.", overdue
    )
    yield GaugeMetricFamily("hama_watches_put_off", "Investors whose watches last failed a round.", put_off)


def _jobs() -> Iterator[Metric]:
    backlog = dict.fromkeys(settings.WORKER_SLOTS, (0, 0.0)) | queues.backlog()
    depth = {queue: jobs for queue, (jobs, _) in backlog.items()}
    waits = {queue: seconds for queue, (_, seconds) in backlog.items()}
    yield _gauge("hama_queue_depth", "Jobs that are due and have not begun.", "queue", depth)
    yield _gauge("hama_queue_wait_seconds", "How long the oldest of them has waited.", "queue", waits)
    yield GaugeMetricFamily("hama_workers", "Workers with a recent heartbeat.", queues.live_workers())


def _sources() -> Iterator[Metric]:
    sources = list(SourceHealth.objects.all())
    failures = CounterMetricFamily("hama_source_failures", "Failed calls to a source.", labels=["source"])
    for health in sources:
        failures.add_metric([health.source], health.failures)
    yield failures
    streaks = {health.source: health.failures_in_a_row for health in sources}
    yield _gauge("hama_source_failures_in_a_row", "Failures since the last good call.", "source", streaks)


def _by_status(rows: QuerySet[Run] | QuerySet[Order], statuses: tuple[str, ...]) -> dict[str, int]:
    counted = rows.filter(status__in=statuses).order_by().values_list("status").annotate(Count("pk"))
    return dict.fromkeys(statuses, 0) | dict(counted)


def _gauge(name: str, meaning: str, label: str, values: Mapping[str, float]) -> Metric:
    gauge = GaugeMetricFamily(name, meaning, labels=[label])
    for key, value in values.items():
        gauge.add_metric([str(key)], value)
    return gauge
