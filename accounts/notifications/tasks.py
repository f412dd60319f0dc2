import logging

from django.utils import timezone
from procrastinate.contrib.django import app

from accounts.notifications import channels, linking, outbox

logger = logging.getLogger(__name__)


@app.periodic(cron="* * * * * */10")
@app.task(
    name="notifications.deliver", queue="background", lock="notifications", queueing_lock="notifications"
)
def deliver(timestamp: int) -> None:
    outbox.collect(timezone.now())
    outbox.send_due(timezone.now())
    try:
        linking.read_telegram()
    except channels.NotDelivered as failure:
        logger.warning("Telegram could not be read: %s", failure)
