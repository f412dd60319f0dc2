"""The one clock. Live it is the real time; on a recorded market it stands still until moved."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from datetime import datetime

from django.conf import settings
from django.utils import timezone

from foundation.database import rows
from market.models import Clock

_pinned: ContextVar[datetime | None] = ContextVar("pinned_time", default=None)


def now() -> datetime:
    if pinned := _pinned.get():
        return pinned
    if settings.MARKET_MODE == "live":
        return timezone.now()
    if not (found := rows("SELECT at FROM market_clock")):
        raise Clock.DoesNotExist
    return found[0][0]


def set_to(at: datetime) -> None:
    """Set a recorded market's clock, for every process."""
    Clock.objects.update_or_create(pk=1, defaults={"at": at})


@contextmanager
def pinned(at: datetime) -> Iterator[None]:
    """Hold the time at `at` for the code inside, and for nobody else."""
    token = _pinned.set(at)
    try:
        yield
    finally:
        _pinned.reset(token)
