"""A limit on what one user has under way in a web process, so that nobody can use up what all share."""

import ctypes
import gc
import re
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager, nullcontext
from dataclasses import dataclass

from django.db import connection
from django.http import HttpRequest, HttpResponse

from accounts import tokens
from foundation.database import DATABASE_AWAY
from foundation.words import say
from hama.pages import errors
from hama.rate_limit import TooManyRequests

_HEAVY = re.compile(r"/api/analyze$|/api/v1/(imports|exports/|overseas-tax/workbook)|/import(/|$)")
_WAITS = re.compile(r"/api/v1/(runs/[^/]+|chat|trades|research|risk|rebalances|strategies|briefings.*)$")
HEAVY_AT_ONCE_ON_THE_SITE = 2
# Past this size, what a request leaves behind is worth the pause of a collection.
LARGE_BYTES = 500_000
_trim_heap = getattr(ctypes.CDLL(None), "malloc_trim", None)


@dataclass
class _UnderWay:
    turns: threading.Semaphore
    count: int = 0


class Allowance:
    """Each user runs `at_once` requests. More wait, up to `most` in all, and the rest are refused."""

    def __init__(self, at_once: int, most: int) -> None:
        self.at_once, self.most = at_once, most
        self._users: dict[int, _UnderWay] = {}
        self._lock = threading.Lock()

    @contextmanager
    def turn(self, user_id: int) -> Iterator[bool]:
        """Gives False, at once, past the limit."""
        with self._lock:
            own = self._users.setdefault(user_id, _UnderWay(threading.Semaphore(self.at_once)))
            own.count += 1
            admitted = own.count <= self.most
        try:
            with _taken(own.turns) if admitted else nullcontext():
                yield admitted
        finally:
            with self._lock:
                own.count -= 1
                if not own.count:
                    del self._users[user_id]


ORDINARY = Allowance(at_once=4, most=64)
HEAVY = Allowance(at_once=1, most=4)
MCP = Allowance(at_once=4, most=8)
# These spend their time asleep, with no connection.
WAITING = Allowance(at_once=128, most=128)
_site_heavy = threading.Semaphore(HEAVY_AT_ONCE_ON_THE_SITE)


class WorkLimitMiddleware:
    def __init__(self, get_response: Callable[[HttpRequest], HttpResponse]) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponse:
        if (user_id := _caller(request)) is None:
            return self.get_response(request)
        allowance = _allowance_for(request)
        with allowance.turn(user_id) as admitted:
            if not admitted:
                return _refuse(request, allowance)
            if allowance is not HEAVY:
                return self.get_response(request)
            with _taken(_site_heavy):
                response = self.get_response(request)
            if max(int(request.META.get("CONTENT_LENGTH") or 0), len(response.content)) > LARGE_BYTES:
                _give_memory_back()
            return response


def _caller(request: HttpRequest) -> int | None:
    try:
        return None if request.path == "/healthz" else tokens.caller_id(request)
    except DATABASE_AWAY:
        # The view meets the same fault, and words it.
        return None


def _allowance_for(request: HttpRequest) -> Allowance:
    if request.path == "/mcp":
        return MCP
    if _HEAVY.match(request.path):
        return HEAVY
    return WAITING if "wait" in request.GET and _WAITS.match(request.path) else ORDINARY


@contextmanager
def _taken(turns: threading.Semaphore) -> Iterator[None]:
    if not turns.acquire(blocking=False):
        # A waiting request must not keep one of the pool's connections from those that work.
        connection.close()
        turns.acquire()
    try:
        yield
    finally:
        turns.release()


def _give_memory_back() -> None:
    gc.collect()
    if _trim_heap:
        _trim_heap(0)


def _refuse(request: HttpRequest, allowance: Allowance) -> HttpResponse:
    detail = say("{count} of your requests are still being worked on.", count=allowance.most)
    response = errors.refused(request, TooManyRequests("too_much_at_once", detail))
    response["Retry-After"] = 1
    return response
