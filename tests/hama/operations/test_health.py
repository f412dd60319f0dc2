from django.db import connection
from procrastinate.contrib.django import app

from hama.operations import health


def execute(statement):
    with connection.cursor() as cursor:
        cursor.execute(statement)


def test_a_database_that_cannot_be_written_fails_and_the_log_says_why(db, caplog):
    assert health.parts()["database"]
    health._try_a_write.cache_clear()
    execute("SET default_transaction_read_only = on")
    try:
        assert not health.parts()["database"]
    finally:
        execute("RESET default_transaction_read_only")
    assert "read-only" in caplog.text


def test_a_queue_has_stalled_when_a_job_that_could_start_has_not(db, caplog):
    for _ in range(2):
        app.configure_task("trading.settle", queue="orders", lock="portfolio:1").defer(portfolio_id=1)
    assert "queues" not in health.parts()
    execute("UPDATE procrastinate_events SET at = at - interval '2 minutes'")
    assert (health.parts()["queues"], "orders" in caplog.text) == (False, True)
    execute(
        "UPDATE procrastinate_jobs SET status = 'doing' WHERE id = (SELECT min(id) FROM procrastinate_jobs)"
    )
    assert "queues" not in health.parts()
