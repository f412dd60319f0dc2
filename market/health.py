"""How each outside source is doing. One that fails is left to rest, by every process."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import timedelta

from django.db import connection, transaction

from foundation.retry import wait_after
from foundation.words import say
from market import clock
from market.errors import SourceFailure
from market.models import SourceHealth

logger = logging.getLogger(__name__)

Status = SourceHealth.Status
# Seconds of rest after the first failure, and the most that doubling it may reach.
RESTS: dict[str, tuple[int, int]] = {
    Status.OUTAGE: (5, 300),
    Status.QUOTA: (60, 1800),
    Status.BAD_KEY: (300, 3600),
}


@contextmanager
def calling(source: str) -> Iterator[None]:
    """Record how the calls inside went. While the source rests, raise its last failure without them."""
    assert not connection.in_atomic_block, "a source is never called inside a transaction"
    if resting := SourceHealth.objects.filter(source=source, retry_at__gt=clock.now()).first():
        raise SourceFailure(resting.status, resting.detail)
    try:
        yield
    except SourceFailure as failure:
        record(source, failure)
        raise
    record(source, None)


@transaction.atomic
def record(source: str, failure: SourceFailure | None) -> None:
    now = clock.now()
    rows = SourceHealth.objects.select_for_update()
    health, _ = rows.get_or_create(source=source, defaults={"checked_at": now})
    health.checked_at = now
    health.status, health.detail = (failure.status, failure.detail) if failure else (Status.OK, "")
    if failure and failure.status in RESTS:
        logger.warning("%s failed: %s", source, failure)
        first, longest = RESTS[failure.status]
        rest = max(wait_after(health.failures_in_a_row + 1, first, longest), failure.retry_after or 0)
        health.retry_at, health.last_failure_at = now + timedelta(seconds=min(rest, longest)), now
        health.failures += 1
        health.failures_in_a_row += 1
    else:
        health.retry_at, health.last_ok_at, health.failures_in_a_row = None, now, 0
    health.save()


def trouble(source: str) -> str:
    """Why the source gives nothing just now, for the investor. Empty when it works."""
    status = SourceHealth.objects.filter(source=source).values_list("status", flat=True).first()
    name = source.capitalize()
    if status == Status.QUOTA:
        return say("{source} is limiting requests. Try again in a few minutes.", source=name)
    if status == Status.BAD_KEY:
        return say("{source} refuses this site's key.", source=name)
    return (
        say("{source} is not answering. Try again shortly.", source=name) if status == Status.OUTAGE else ""
    )
