from procrastinate.contrib.django import app

from accounts import idempotency


@app.periodic(cron="17 4 * * *")
@app.task(name="accounts.forget_old_replies", queue="background")
def forget_old_replies(timestamp: int) -> None:
    idempotency.forget_old_replies()
