from procrastinate.contrib.django import app


@app.periodic(cron="2 * * * *")
@app.task(name="portfolio.apply_actions", queue="background", queueing_lock="portfolio.apply_actions")
def apply_actions(timestamp: int) -> None:
    from portfolio import actions

    actions.apply_due()
