from procrastinate.contrib.django import app

from agents.watch import checks


@app.periodic(cron="* * * * * */30")
@app.task(name="watch.prices", queue="background", queueing_lock="watch.prices")
def prices(timestamp: int) -> None:
    checks.check_prices()


@app.periodic(cron="*/15 * * * *")
@app.task(name="watch.portfolios", queue="background", queueing_lock="watch.portfolios")
def portfolios(timestamp: int) -> None:
    checks.check_portfolios()
