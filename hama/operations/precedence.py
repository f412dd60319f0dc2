"""In a rush, requests take turns, and an investor's decision on money goes first.

HAMA itself runs without it, since it made no kind of request faster under load. It stays for programs
of release 0.1.0 that wrap an application in it.
"""

import asyncio
import re
from collections.abc import Awaitable, Callable
from contextlib import suppress

from hama.operations.body_limit import Message, Receive, Send

AT_ONCE = 2
# A request that takes longer is waiting for a run or a source, and need hold up nobody.
TURN_SECONDS = 0.15
LONGEST_WAIT_SECONDS = 1.0
_DECISION = re.compile(r"/(?:approvals|orders)/[^/]+/(?:approve|cancel)$")


class Precedence:
    def __init__(self, application: Callable[..., Awaitable[None]]) -> None:
        self.application = application
        self._taken: dict[object, int] = {}
        self._queue, self._freed = asyncio.Lock(), asyncio.Event()

    async def __call__(self, scope: Message, receive: Receive, send: Send) -> None:
        decides = scope["method"] == "POST" and _DECISION.search(scope["path"])
        if not decides:
            await self._await_turn()
        turn = object()
        self._taken[turn] = AT_ONCE if decides else 1
        overdue = asyncio.get_running_loop().call_later(TURN_SECONDS, self._end, turn)
        try:
            await self.application(scope, receive, send)
        finally:
            overdue.cancel()
            self._end(turn)

    async def _await_turn(self) -> None:
        with suppress(TimeoutError):
            async with asyncio.timeout(LONGEST_WAIT_SECONDS), self._queue:
                while sum(self._taken.values()) >= AT_ONCE:
                    self._freed.clear()
                    await self._freed.wait()

    def _end(self, turn: object) -> None:
        self._taken.pop(turn, None)
        self._freed.set()
