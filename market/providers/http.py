"""HTTP for outside sources: bounded in time and size, retried once, and silent about addresses."""

import time
from collections.abc import Mapping
from functools import cache
from typing import Any

import httpx
import orjson
from django.conf import settings
from django.db import connection

from foundation.retry import retrying
from market.errors import SourceFailure
from market.health import Status

LARGEST_REPLY = 32 * 2**20
# A whole reply may take this many timeouts, so that one that only drips also ends.
TIMEOUTS_A_REPLY = 3
STATUSES = {401: Status.BAD_KEY, 403: Status.BAD_KEY, 404: Status.NO_DATA, 429: Status.QUOTA}


class _Hiccup(SourceFailure):
    """A failure that may be gone a moment later."""


def get(
    url: str,
    params: Mapping[str, Any] | None = None,
    headers: Mapping[str, str] | None = None,
    extra_cipher: str = "",
) -> bytes:
    """The body of a successful reply, or SourceFailure. Call it inside `health.calling`."""
    return retrying(_Hiccup, attempts=2, first=0.2)(_get_once, _client(extra_cipher), url, params, headers)


def _get_once(
    client: httpx.Client, url: str, params: Mapping[str, Any] | None, headers: Mapping[str, str] | None
) -> bytes:
    assert not connection.in_atomic_block, "a source is never called inside a transaction"
    timeout = settings.SOURCE_TIMEOUT_SECONDS
    try:
        with client.stream("GET", url, params=params, headers=headers, timeout=timeout) as reply:
            if not reply.is_success:
                raise _refusal(reply)
            return _body(reply, deadline=time.monotonic() + TIMEOUTS_A_REPLY * timeout)
    except httpx.HTTPError as error:
        failure = SourceFailure if isinstance(error, httpx.TimeoutException) else _Hiccup
        # `from None`, since httpx's own message may quote the address.
        raise failure(Status.OUTAGE, type(error).__name__) from None


def get_json(
    url: str,
    params: Mapping[str, Any] | None = None,
    headers: Mapping[str, str] | None = None,
    extra_cipher: str = "",
) -> Any:
    try:
        return orjson.loads(get(url, params, headers, extra_cipher))
    except orjson.JSONDecodeError:
        raise SourceFailure(Status.OUTAGE, "the reply is not JSON") from None


@cache
def _client(extra_cipher: str) -> httpx.Client:
    tls = httpx.create_ssl_context()
    if extra_cipher:
        tls.set_ciphers(":".join([*(cipher["name"] for cipher in tls.get_ciphers()), extra_cipher]))
    # Redirects are not followed, since they would carry a key's header to another host.
    return httpx.Client(headers={"User-Agent": "HAMA"}, verify=tls)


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
