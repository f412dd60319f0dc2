"""A round goes on past whatever fails in it, and says when it has not."""

import threading
import time
from contextlib import contextmanager
from datetime import datetime, timedelta

import psycopg
import pytest
from django.db import connection
from django.test import Client

from agents.runs import lifecycle
from agents.runs.models import Run
from foundation.database import connection_params
from hama.operations import metrics, queues
from market import clock
from portfolio import ledger
from tests.support.jobs import run_jobs
from tests.support.trades import SAMSUNG, move_clock, trade
from tests.watches.scenes import buy_then_fall, record, sales, steady, told
from watches import checks, crossings, tasks
from watches import sales as selling

pytestmark = pytest.mark.market("empty")


@pytest.fixture
def two_stops(account, other_user):
    record(SAMSUNG, *steady(94_000, 7))
    trade(account)
    trade(other_user.portfolios.get())
    checks.check_prices()


@contextmanager
def locked_elsewhere(portfolio):
    with psycopg.connect(**connection_params()) as other:
        # So that a round which waits for the lock fails the test, and does not hang it.
        other.execute("SET idle_in_transaction_session_timeout = '20s'")
        other.execute("SELECT 1 FROM portfolio_portfolio WHERE id = %s FOR NO KEY UPDATE", [portfolio.pk])
        yield


def gauge(name):
    return next(each for each in metrics.Site().collect() if each.name == name).samples[0].value


def test_a_watch_that_raises_is_reported_once_and_retried(user, other_user, two_stops, monkeypatch):
    start = selling.start
    with monkeypatch.context() as broken:
        broken.setattr(
            selling, "start", lambda fired, *rest: 1 / (fired[0].user != user) and start(fired, *rest)
        )
        move_clock("2025-12-26 10:00")
        move_clock("2025-12-26 10:01")
    assert (told(user), told(other_user), gauge("hama_watches_put_off")) == (["put_off"], ["stop"], 1)
    move_clock("2025-12-26 10:02")
    assert (told(user), sales().count(), gauge("hama_watches_put_off")) == (["put_off", "stop"], 2, 0)


def test_a_locked_portfolio_holds_up_nobody_else(user, account, other_user, two_stops):
    clock.set_to(datetime.fromisoformat("2025-12-26T10:00+09:00"))
    with locked_elsewhere(account):
        checks.check_prices()
        assert (told(user), told(other_user)) == (["put_off"], ["stop"])
    checks.check_prices()
    assert told(user) == ["put_off", "stop"]


def test_every_connection_gives_up_on_a_lock_in_time():
    with connection.cursor() as cursor:
        cursor.execute("SHOW lock_timeout")
        assert cursor.fetchone() != ("0",)


def test_cancelling_a_run_takes_its_portfolios_lock_first(account):
    buy_then_fall(account)
    run = Run.objects.get()

    def cancel():
        lifecycle.cancel(run)
        connection.close()

    with ledger.locked(account.pk), connection.cursor() as cursor:
        (cancelling := threading.Thread(target=cancel)).start()
        waiting = "SELECT 1 FROM pg_locks WHERE NOT granted AND pg_backend_pid() = ANY(pg_blocking_pids(pid))"
        while cancelling.is_alive() and not cursor.execute(waiting).fetchone():
            time.sleep(0.01)
        # As a watch does, when it takes back the card of a sale that another has overtaken.
        Run.objects.select_for_update(no_key=True, nowait=True).get()
    cancelling.join()
    assert sales().get().status == "withdrawn"


@pytest.mark.parametrize("fault", ["fails", "never starts"])
def test_health_and_metrics_show_a_round_that_has_stalled(settings, monkeypatch, fault):
    monkeypatch.setattr(queues, "live_workers", lambda: 1)
    settings.WATCH_ROUND_STALLED_AFTER = timedelta(0)
    assert Client().get("/healthz").status_code == 200
    if fault == "fails":
        with monkeypatch.context() as broken, pytest.raises(ZeroDivisionError):
            broken.setattr(crossings, "find", lambda *_: 1 / 0)
            checks.check_prices()
    else:
        tasks.prices.defer(timestamp=0)
    health = Client().get("/healthz")
    assert (health.status_code, health.json()["watches"]) == (503, False)
    assert gauge("hama_watch_round_overdue_seconds") > 0
    run_jobs()
    checks.check_prices()
    assert (Client().get("/healthz").status_code, gauge("hama_watch_round_overdue_seconds")) == (200, 0)
