from procrastinate.contrib.django import app

from accounts.models import User
from agents.score import backtests, marking


@app.task(name="score.backtest", queue="background")
def backtest(backtest_id: int) -> None:
    backtests.carry_out(backtest_id)


# Reading the track record catches up too. This keeps that quick, and finds calls that committed late.
@app.periodic(cron="23 * * * *")
@app.task(name="score.mark", queue="background", queueing_lock="score.mark")
def mark(timestamp: int) -> None:
    for user in User.objects.filter(is_active=True):
        marking.catch_up(user, thorough=True)
