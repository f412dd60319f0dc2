"""What the job tables say about workers, and how the jobs of a dead one are recovered."""

from datetime import timedelta
from typing import Any

from django.conf import settings
from django.db import connection

# One statement, so that two workers cannot both requeue a job. Just after Postgres starts, every heartbeat
# is old through no fault of the worker's. The queueing lock goes because a twin may be waiting by now.
REQUEUE = """
    UPDATE procrastinate_jobs SET status = 'todo', attempts = attempts + 1, queueing_lock = NULL
    WHERE status = 'doing' AND NOT abort_requested AND id <> ALL(%(spared)s::bigint[]) AND (
        id = ANY(%(lost)s::bigint[])
        OR worker_id IS NULL
        OR pg_postmaster_start_time() < now() - %(stalled)s::interval
           AND worker_id IN (
               SELECT id FROM procrastinate_workers WHERE last_heartbeat < now() - %(stalled)s::interval
           )
    )
    RETURNING task_name
"""
BACKLOG = """
    SELECT queue_name, count(*), now() - min(coalesce(job.scheduled_at, event.at))
    FROM procrastinate_jobs job JOIN procrastinate_events event ON job_id = job.id AND type = 'deferred'
    WHERE status = 'todo' AND coalesce(job.scheduled_at, now()) <= now()
    GROUP BY queue_name
"""
# A job behind another with the same lock is waiting its turn, and is no sign of a stall.
FREE_TO_START = """
    SELECT queue_name, now() - min(coalesce(job.scheduled_at, event.at))
    FROM procrastinate_jobs job JOIN procrastinate_events event ON job_id = job.id AND type = 'deferred'
    WHERE status = 'todo' AND NOT EXISTS (
        SELECT FROM procrastinate_jobs other
        WHERE other.lock = job.lock
            AND (other.status = 'doing' OR other.status = 'todo' AND other.id < job.id)
    )
    GROUP BY queue_name
"""
OLDEST = """
    SELECT now() - min(event.at)
    FROM procrastinate_jobs job JOIN procrastinate_events event ON job_id = job.id AND type = 'deferred'
    WHERE status IN ('todo', 'doing') AND task_name = %s
"""


def requeue_abandoned(lost: set[int], spared: set[int]) -> list[str]:
    """Queue again the jobs in `lost`, and those of silent workers unless `spared`. Returns their tasks."""
    values: dict[str, Any] = {"lost": list(lost), "spared": list(spared), "stalled": _stalled_after()}
    with connection.cursor() as cursor:
        cursor.execute(REQUEUE, values)
        return [task for (task,) in cursor.fetchall()]


def jobs_held_by(worker_ids: list[int]) -> set[int]:
    with connection.cursor() as cursor:
        cursor.execute(
            "SELECT id FROM procrastinate_jobs WHERE status = 'doing' AND worker_id = ANY(%s::bigint[])",
            [worker_ids],
        )
        return {job_id for (job_id,) in cursor.fetchall()}


def live_workers() -> int:
    """Whole workers, however they are split into processes. Each registers once for each queue."""
    with connection.cursor() as cursor:
        cursor.execute(
            "SELECT count(*) FROM procrastinate_workers WHERE last_heartbeat > now() - %s::interval",
            [_stalled_after()],
        )
        return cursor.fetchone()[0] // len(settings.WORKER_SLOTS)


def backlog() -> dict[str, tuple[int, float]]:
    """By queue, the jobs that are due and the seconds that the oldest has waited."""
    with connection.cursor() as cursor:
        cursor.execute(BACKLOG)
        return {queue: (jobs, waited.total_seconds()) for queue, jobs, waited in cursor.fetchall()}


def stalled() -> list[str]:
    with connection.cursor() as cursor:
        cursor.execute(FREE_TO_START)
        limits = settings.QUEUE_STALLED_AFTER
        return [queue for queue, waited in cursor.fetchall() if queue in limits and waited > limits[queue]]


def unfinished_for(task: str) -> timedelta:
    """The age of the task's oldest job that waits or runs."""
    with connection.cursor() as cursor:
        cursor.execute(OLDEST, [task])
        return cursor.fetchone()[0] or timedelta(0)


def _stalled_after() -> str:
    return f"{settings.WORKER_STALLED_AFTER.total_seconds()} seconds"
