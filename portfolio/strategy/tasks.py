import logging

from procrastinate.contrib.django import app

from portfolio.strategy import candidates

logger = logging.getLogger(__name__)


@app.periodic(cron="*/10 * * * *")
@app.task(
    name="strategy.fetch_candidates",
    queue="background",
    queueing_lock="strategy.fetch_candidates",
    lock="strategy.fetch_candidates",
)
def fetch_candidates(timestamp: int) -> None:
    for progress in candidates.fetch():
        logger.info("Prices are stored for %d of %d candidates", *progress)


@app.periodic(cron="23 7 * * *")
@app.task(name="strategy.fetch_facts", queue="background", queueing_lock="strategy.fetch_facts")
def fetch_facts(timestamp: int) -> None:
    candidates.fetch_facts()
