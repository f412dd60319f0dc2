from procrastinate.contrib.django import app

from agents.briefings import schedule
from market.providers.calendars import update as calendars


@app.periodic(cron="* * * * *")
@app.task(name="briefings.start_due", queue="background", queueing_lock="briefings.start_due")
def start_due(timestamp: int) -> None:
    calendars.ensure()
    schedule.start_due()
