from contextlib import suppress

from procrastinate.contrib.django import app
from procrastinate.exceptions import AlreadyEnqueued

from market import refresh
from market.store import USD_KRW
from trading import execution, jobs, proposals


@app.task(name="trading.settle", queue="orders")
def settle(portfolio_id: int, run_id: str | None = None) -> None:
    symbols = execution.unsettled().filter(portfolio_id=portfolio_id).values_list("leg__symbol", flat=True)
    refresh.ensure([*symbols, USD_KRW])
    execution.settle(portfolio_id)
    jobs.wake(run_id)


@app.periodic(cron="* * * * * */15")
@app.task(name="trading.tick", queue="orders", queueing_lock="trading.tick")
def tick(timestamp: int) -> None:
    proposals.expire_due()
    for portfolio_id in set(execution.unsettled().values_list("portfolio_id", flat=True)):
        lock = f"portfolio:{portfolio_id}"
        with suppress(AlreadyEnqueued):
            settle.configure(lock=lock, queueing_lock=lock).defer(portfolio_id=portfolio_id)
