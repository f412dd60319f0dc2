"""HTTP for outside sources: bounded in time and size, retried once, and silent about addresses."""

import time
from collections.abc import Mapping
from functools import cache
from typing import Any

import httpx
import orjson
from django.conf import settings
from django.db import connection
from tenacity import retry, retry_if_exception, stop_after_attempt, wait_random

from market.errors import SourceFailure
from market.health import Status

LARGEST_REPLY = 32 * 2**20
# A whole reply may take this many timeouts, so that one that only drips also ends.
TIMEOUTS_A_REPLY = 3
STATUSES = {401: Status.BAD_KEY, 403: Status.BAD_KEY, 404: Status.NO_DATA, 429: Status.QUOTA}


class _Hiccup(SourceFailure):
    """A failure that may be gone a moment later."""


@retry(
    retry=retry_if_exception(lambda error: isinstance(error, _Hiccup)),
    stop=stop_after_attempt(2),
    wait=wait_random(0.1, 0.4),
    reraise=True,
)
def get(url: str, params: Mapping[str, Any] | None = None, headers: Mapping[str, str] | None = None) -> bytes:
    """The body of a successful reply, or SourceFailure. Call it inside `health.calling`."""
    assert not connection.in_atomic_block, "a source is never called inside a transaction"
    timeout = settings.SOURCE_TIMEOUT_SECONDS
    try:
        with _client().stream("GET", url, params=params, headers=headers, timeout=timeout) as reply:
            if not reply.is_success:
                raise _refusal(reply)
            return _body(reply, deadline=time.monotonic() + TIMEOUTS_A_REPLY * timeout)
    except httpx.HTTPError as error:
        failure = SourceFailure if isinstance(error, httpx.TimeoutException) else _Hiccup
        # `from None`, since httpx's own message may quote the address.
        raise failure(Status.OUTAGE, type(error).__name__) from None


def get_json(
    url: str, params: Mapping[str, Any] | None = None, headers: Mapping[str, str] | None = None
) -> Any:
    try:
        return orjson.loads(get(url, params, headers))
    except orjson.JSONDecodeError:
        raise SourceFailure(Status.OUTAGE, "the reply is not JSON") from None


@cache
def _client() -> httpx.Client:
    # Redirects are not followed, since they would carry a key's header to another host.
    return httpx.Client(headers={"User-Agent": "HAMA"})


def _refusal(reply: httpx.Response) -> SourceFailure:
    detail, wait = f"HTTP {reply.status_code}", reply.headers.get("Retry-After", "")
    if reply.is_server_error:
        return _Hiccup(Status.OUTAGE, detail)
    status = STATUSES.get(reply.status_code, Status.OUTAGE)
    return SourceFailure(status, detail, retry_after=float(wait) if wait.isdecimal() else None)


def _body(reply: httpx.Response, deadline: float) -> bytes:
    body = bytearray()
    for chunk in reply.iter_bytes():
        body += chunk
        if len(body) > LARGEST_REPLY:
            raise SourceFailure(Status.OUTAGE, f"the reply is larger than {LARGEST_REPLY // 2**20} MB")
        if time.monotonic() > deadline:
            raise SourceFailure(Status.OUTAGE, "the reply is too slow")
    return bytes(body)
