from procrastinate.contrib.django import app

from watches import checks, unusual_moves


# With the orders, so that a stop waits for no backtest or download. `lock` keeps it to one of their slots.
@app.periodic(cron="* * * * * */30")
@app.task(name="watch.prices", queue="orders", queueing_lock="watch.prices", lock="watch.prices")
def prices(timestamp: int) -> None:
    checks.check_prices()


@app.periodic(cron="*/15 * * * *")
@app.task(name="watch.portfolios", queue="background", queueing_lock="watch.portfolios")
def portfolios(timestamp: int) -> None:
    checks.check_portfolios()


@app.periodic(cron="*/15 * * * *")
@app.task(name="watch.unusual_moves", queue="background", queueing_lock="watch.unusual_moves")
def moves(timestamp: int) -> None:
    unusual_moves.check()
