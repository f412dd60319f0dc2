from django.core.management import call_command
from procrastinate.contrib.django import app


@app.periodic(cron="17 * * * *")
@app.task(name="hama.tidy", queue="background", queueing_lock="hama.tidy")
def tidy(timestamp: int) -> None:
    from hama.operations import pruning

    pruning.prune_checkpoints()
    call_command("clearsessions")
