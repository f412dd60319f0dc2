"""What a run costs, and whose turn comes first."""

import pytest
from django.db import connection
from procrastinate.contrib.django.models import ProcrastinateJob

from accounts import profiles
from agents import runner
from agents.runs import lifecycle, requests
from agents.runs.models import Run
from agents.trade import graph as trade_graph
from tests.support.investors import give
from tests.support.jobs import run_jobs
from tests.support.trades import SAMSUNG
from trading.models import Order


def checkpoints():
    with connection.cursor() as cursor:
        cursor.execute("SELECT count(*) FROM checkpoints")
        return cursor.fetchone()[0]


def test_an_answer_is_never_checkpointed_and_an_order_only_at_its_pause(api):
    assert (api.chat("삼성전자 얼마야?")["status"], checkpoints()) == ("done", 0)
    # One for the master graph, and one for the trading graph inside it.
    assert (api.chat("삼성전자 2주 사줘")["status"], checkpoints()) == ("waiting", 2)


def test_a_sale_of_everything_that_is_replayed_after_it_filled_reports_that_sale(
    api, user, account, monkeypatch
):
    profiles.update(user.profile, intervention_level=1)
    give(account, SAMSUNG, 3)
    run = lifecycle.start(user, request=requests.Order(symbol=SAMSUNG, side="SELL", fraction=1))
    with monkeypatch.context() as killed, pytest.raises(SystemExit):
        killed.setattr(trade_graph.results, "from_rows", lambda _: exit())
        runner.advance(run.pk)
    with connection.cursor() as cursor:
        cursor.execute("DELETE FROM checkpoints")
    run_jobs("orders")
    run_jobs()
    assert api.read(f"runs/{run.pk}")["trading_result"]["trade_executed"]
    assert Order.objects.get().filled_quantity == 3


def test_research_leaves_the_quick_queue_and_a_user_holds_only_two_of_its_slots(user):
    for _ in range(12):
        lifecycle.start(user, request=requests.Research(symbol=SAMSUNG))
    typed = lifecycle.start(user, message="현대차 자세히 분석해줘")
    order = lifecycle.start(user, message="삼성전자 2주 사줘")
    run_jobs("runs")

    assert [Run.objects.get(pk=run.pk).status for run in (typed, order)] == ["running", "waiting"]
    waiting = ProcrastinateJob.objects.all()
    assert ({job.queue_name for job in waiting}, len(waiting)) == ({"long_runs"}, 13)
    assert len({job.lock for job in waiting}) <= 2


def test_a_flood_of_one_users_messages_does_not_stand_before_anothers(user, other_user):
    for _ in range(30):
        lifecycle.start(user, message="삼성전자 얼마야?")
    lifecycle.start(other_user, message="삼성전자 얼마야?")
    assert ProcrastinateJob.objects.filter(queue_name="runs").count() == lifecycle.QUICK_RUNS_AT_ONCE + 1
