"""The one retry policy: each wait is twice the last, up to a ceiling."""

import random
from collections.abc import Callable
from typing import Any

import tenacity


def wait_after(failures: int, first: float, longest: float) -> float:
    """Seconds to wait after this many failures in a row, for work whose next try is stored in a row."""
    return min(first * 2 ** min(failures - 1, 30), longest)


def retrying(
    errors: type[Exception] | tuple[type[Exception], ...],
    *,
    attempts: int,
    first: float,
    longest: float = 5,
    before_waiting: Callable[[Any], Any] | None = None,
) -> tenacity.Retrying:
    """Calls a function until it raises none of `errors`. Only for calls that are safe to repeat."""
    return tenacity.Retrying(
        retry=tenacity.retry_if_exception_type(errors),
        stop=tenacity.stop_after_attempt(attempts),
        # Spread out, so that callers who failed together do not come back together.
        wait=lambda call: wait_after(call.attempt_number, first, longest) * random.uniform(1, 1.5),
        before_sleep=before_waiting,
        reraise=True,
    )
