from django.core.management import call_command
from procrastinate.contrib.django import app

from hama.operations import followed


@app.periodic(cron="17 * * * *")
@app.task(name="hama.tidy", queue="background", queueing_lock="hama.tidy")
def tidy(timestamp: int) -> None:
    from hama.operations import pruning

    pruning.prune_checkpoints()
    call_command("clearsessions")


# With `lock`, a slow round is not joined by the next, which would take another of the queue's few slots.
@app.periodic(cron="* * * * *")
@app.task(
    name="hama.refresh_prices", queue="background", queueing_lock="refresh_prices", lock="refresh_prices"
)
def refresh_prices(timestamp: int) -> None:
    followed.refresh_prices()


@app.periodic(cron="*/5 * * * *")
@app.task(name="hama.refresh_facts", queue="background", queueing_lock="refresh_facts", lock="refresh_facts")
def refresh_facts(timestamp: int) -> None:
    followed.refresh_facts()
