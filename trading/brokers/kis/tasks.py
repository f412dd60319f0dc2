from contextlib import suppress

from procrastinate.contrib.django import app
from procrastinate.exceptions import AlreadyEnqueued

from trading.brokers.kis import reconciliation
from trading.brokers.kis.models import KisAccount


@app.task(name="kis.reconcile", queue="background")
def reconcile(portfolio_id: int) -> None:
    reconciliation.reconcile(portfolio_id)


# A worker that starts also runs the turn that it has just missed, so accounts are read at every start.
@app.periodic(cron="*/5 * * * *")
@app.task(name="kis.reconcile_all", queue="background")
def reconcile_all(timestamp: int) -> None:
    for portfolio_id in KisAccount.objects.exclude(sealed_keys="").values_list("pk", flat=True):
        with suppress(AlreadyEnqueued):
            reconcile.configure(queueing_lock=f"kis:{portfolio_id}").defer(portfolio_id=portfolio_id)
