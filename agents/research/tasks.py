from procrastinate.contrib.django import app


@app.periodic(cron="17 4 * * *")
@app.task(name="research.clear_old_findings", queue="background")
def clear_old_findings(timestamp: int) -> None:
    from agents.research import cache

    cache.clear_old()
