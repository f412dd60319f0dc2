import pytest
from django.db import connection

from hama.operations import queues

pytestmark = pytest.mark.market("empty")


def sql(statement, *values):
    with connection.cursor() as cursor:
        cursor.execute(statement, values)
        return cursor.fetchone()[0]


def worker(silent_seconds):
    return sql(
        "INSERT INTO procrastinate_workers (last_heartbeat)"
        " VALUES (now() - make_interval(secs => %s)) RETURNING id",
        silent_seconds,
    )


def job(task, worker_id, status="doing", queueing_lock=None):
    return sql(
        "INSERT INTO procrastinate_jobs (queue_name, task_name, status, worker_id, queueing_lock)"
        " VALUES ('runs', %s, %s, %s, %s) RETURNING id",
        *(task, status, worker_id, queueing_lock),
    )


def test_only_abandoned_jobs_are_queued_again(db, settings):
    # The server itself may be only seconds old, which excuses a silence as long.
    settings.WORKER_STALLED_AFTER = sql("SELECT now() - pg_postmaster_start_time()") / 2
    stalled = settings.WORKER_STALLED_AFTER.total_seconds()
    alive, dead = worker(-60), worker(stalled + 1)
    job("under way", alive)
    lost = job("lost", alive)
    job("dead worker's", dead, queueing_lock="once")
    job("its twin", None, "todo", queueing_lock="once")
    job("pruned worker's", None)
    ours = job("ours, with a late heartbeat", dead)

    assert sorted(queues.requeue_abandoned({lost}, {ours})) == ["dead worker's", "lost", "pruned worker's"]
    assert queues.requeue_abandoned({lost}, {ours}) == []
    assert len(queues.jobs_held_by([alive, dead])) == 2


def test_health_needs_a_live_worker_for_each_queue(db, client):
    for silent_seconds in (-600, -600, -600, 60):
        worker(silent_seconds)
    waiting = client.get("/healthz")
    assert (waiting.status_code, waiting.json()) == (503, {"database": True, "worker": False})

    worker(silent_seconds=-600)
    assert client.get("/healthz").status_code == 200
