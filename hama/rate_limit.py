"""A limit on requests a minute: for each user, and for each address that is not signed in."""

import ipaddress
import math
import time
from collections.abc import Callable

from django.conf import settings
from django.core.cache import cache
from django.core.cache.backends.locmem import LocMemCache
from django.http import HttpRequest, HttpResponse, JsonResponse

from accounts import tokens
from foundation.database import DATABASE_AWAY
from foundation.errors import Refusal
from foundation.words import say
from hama.api_errors import database_away
from hama.pages import errors

WINDOW_SECONDS = 60
MOST_CALLERS = 50_000
# So most requests cost no query, and each further process lets a caller pass the limit by about this many.
SHARED_EVERY = 20
# One subscriber is given a whole network of this size, and could use a new address for each request.
IPV6_PREFIX = 64


class TooManyRequests(Refusal):
    status = 429


class RateLimitMiddleware:
    """Counts in this process's memory, and now and then adds that to the count which all processes share."""

    def __init__(self, get_response: Callable[[HttpRequest], HttpResponse]) -> None:
        self.get_response = get_response
        self.counts = LocMemCache("requests", {"OPTIONS": {"MAX_ENTRIES": MOST_CALLERS}})

    def __call__(self, request: HttpRequest) -> HttpResponse:
        if not settings.REQUESTS_A_MINUTE or request.path == "/healthz":
            return self.get_response(request)
        try:
            refusal = self._count(request)
        except DATABASE_AWAY:
            if not request.path.startswith(("/api/", "/mcp")):
                raise
            return JsonResponse(database_away(), status=503)
        return refusal or self.get_response(request)

    def _count(self, request: HttpRequest) -> HttpResponse | None:
        user_id = tokens.caller_id(request)
        allowed = settings.REQUESTS_A_MINUTE if user_id else settings.STRANGER_REQUESTS_A_MINUTE
        window, elapsed = divmod(time.time(), WINDOW_SECONDS)
        key = f"requests:{window:.0f}:{user_id or _network(request.META.get('REMOTE_ADDR', ''))}"
        self.counts.add(key, 0, 2 * WINDOW_SECONDS)
        count = self.counts.incr(key)
        if count % SHARED_EVERY == 0 and count <= allowed:
            shared = cache.get(key, 0) + SHARED_EVERY
            cache.set(key, shared, 2 * WINDOW_SECONDS)
            count = self.counts.incr(key, max(shared - count, 0))
        return None if count <= allowed else _refuse(request, allowed, math.ceil(WINDOW_SECONDS - elapsed))


def _network(address: str) -> str:
    try:
        parsed = ipaddress.IPv6Address(address)
    except ValueError:
        return f"from-{address}"
    return f"from-{parsed.ipv4_mapped or ipaddress.IPv6Network((int(parsed), IPV6_PREFIX), strict=False)}"


def _refuse(request: HttpRequest, allowed: int, seconds: int) -> HttpResponse:
    detail = say(
        "You can send up to {count:,} requests a minute. Try again in {seconds} s.",
        count=allowed,
        seconds=seconds,
    )
    response = errors.refused(request, TooManyRequests("throttled", detail))
    response["Retry-After"] = seconds
    return response
