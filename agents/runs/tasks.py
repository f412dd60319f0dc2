from typing import Any

from django.utils.module_loading import import_string
from procrastinate.contrib.django import app
from procrastinate.contrib.django.models import ProcrastinateJob

from agents.runs import lifecycle
from agents.runs.models import Run, RunStatus
from agents.runs.requests import parse_request
from portfolio.models import Portfolio
from trading import jobs


@app.task(name="agents.start", queue="runs")
def start(portfolio_id: int, request: dict[str, Any]) -> str:
    """A run that HAMA starts unasked, for the layers that cannot import this one."""
    portfolio = Portfolio.objects.select_related("user__profile").get(pk=portfolio_id)
    return str(
        lifecycle.start(portfolio.user, request=parse_request(request), portfolio=portfolio, listed=False).pk
    )


@app.task(name="agents.cancel", queue="runs")
def cancel(run_id: str) -> None:
    lifecycle.move(Run.objects.get(pk=run_id), RunStatus.CANCELLED)


@app.task(name="agents.advance", queue="runs")
def advance(run_id: str) -> None:
    # By path: the web process imports this module too, and must load no graph.
    import_string("agents.runner.advance")(run_id)


@app.task(name="agents.advance_long", queue="long_runs")
def advance_long(run_id: str) -> None:
    import_string("agents.runner.advance")(run_id, on_long_queue=True)


@app.periodic(cron="* * * * * */20")
@app.task(name="agents.wake_forgotten", queue="orders", queueing_lock="agents.wake_forgotten")
def wake_forgotten(timestamp: int) -> None:
    """A net under the jobs: wake each unfinished run that waits neither for a job nor for the investor."""
    idle = lifecycle.needing_the_worker().values_list("pk", flat=True)
    scheduled = ProcrastinateJob.objects.filter(
        task_name__startswith="agents.advance", status__in=("todo", "doing")
    )
    for run_id in {str(pk) for pk in idle} - {
        args["run_id"] for args in scheduled.values_list("args", flat=True)
    }:
        jobs.wake(run_id)
