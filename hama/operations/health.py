"""Whether the site can do its work. Each failure is logged with its cause."""

import logging
import time
from functools import lru_cache

from django.conf import settings
from django.db import DatabaseError, connection, transaction

from foundation.database import DATABASE_AWAY
from hama.operations import queues
from hama.operations.metrics import watch_round_overdue

logger = logging.getLogger(__name__)


def parts() -> dict[str, bool]:
    """`database` and `worker` always, and any other part while it is failing."""
    try:
        ready = {"database": True, "worker": queues.live_workers() > 0}
        if watch_round_overdue() > settings.WATCH_ROUND_STALLED_AFTER:
            logger.warning("The watches' price round has stalled.")
            ready["watches"] = False
        if stalled := queues.stalled():
            logger.warning("Jobs are not being taken from the queue: %s", ", ".join(stalled))
            ready["queues"] = False
        _try_a_write(int(time.monotonic()))
    except (DatabaseError, *DATABASE_AWAY) as error:
        logger.warning("The database cannot be written: %s", error)
        return {"database": False, "worker": False}
    return ready


@lru_cache(1)
def _try_a_write(second: int) -> None:
    """At most once a second. It makes a new file, since a row can still be updated on a full disk."""
    with transaction.atomic(), connection.cursor() as cursor:
        cursor.execute("CREATE TEMPORARY TABLE health_probe ON COMMIT DROP AS SELECT 1")
