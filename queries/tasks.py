from procrastinate.contrib.django import app

from market import refresh, series, store
from market.updates import listing_fill
from queries.measures import kept


@app.periodic(cron="* * * * *")
@app.task(name="queries.prepare_screens", queue="background", queueing_lock="screens", lock="screens")
def prepare_screens(timestamp: int) -> None:
    if refresh.is_live():
        listing_fill.one_round()
    # A recorded market that fits in memory is screened from its bars.
    if refresh.is_live() or len(series.symbols()) > series.KEPT_IN_MEMORY:
        view = store.view()
        kept.keep(view, kept.outdated(view))
