"""Carries Postgres notifications into this web process's channel layer."""

import asyncio
import logging
import time
from typing import Any

import psycopg
from channels.layers import InMemoryChannelLayer, get_channel_layer
from django.db import connections
from psycopg.rows import dict_row

from accounts.events import CHANNEL
from foundation.database import connection_params

logger = logging.getLogger(__name__)

EVERYONE = "everyone"
RECONNECT_SECONDS = 0.5


class ChannelLayer(InMemoryChannelLayer):
    """Looks for expired messages once a second. Its parent goes through every socket for each message."""

    _cleaned_at = 0.0

    def _clean_expired(self) -> None:
        if time.monotonic() - self._cleaned_at > 1:
            self._cleaned_at = time.monotonic()
            super()._clean_expired()


def group_of(user_id: int | str) -> str:
    return f"user.{user_id}"


async def run() -> None:
    while True:
        try:
            await _listen()
        except psycopg.OperationalError:
            logger.warning("The event relay lost the database and will reconnect.")
            await asyncio.sleep(RECONNECT_SECONDS)


async def _listen() -> None:
    layer = get_channel_layer()
    async with await _connect() as listener, await _connect() as reader:
        await listener.execute(f"LISTEN {CHANNEL}")
        # After a restart of Postgres the pool's connections are dead, and it would pause over each in turn.
        await asyncio.to_thread(connections["default"].pool.drain)  # type: ignore[attr-defined]
        # Whatever was announced while nobody listened is lost, so open pages read the rows again.
        await layer.group_send(EVERYONE, {"type": "resync"})
        async for notification in listener.notifies():
            match notification.payload.split(":"):
                case ["event", user_id, event_id] if group_of(user_id) in layer.groups:
                    found = await reader.execute(
                        "SELECT json_build_object('id', id, 'type', type, 'data', data)::text AS frame"
                        " FROM accounts_event WHERE id = %s",
                        [int(event_id)],
                    )
                    if row := await found.fetchone():
                        await layer.group_send(group_of(user_id), {"type": "push", **row})
                case ["recheck", user_id, ended_session]:
                    await layer.group_send(group_of(user_id), {"type": "recheck", "ended": ended_session})
                case ["resync"]:
                    await layer.group_send(EVERYONE, {"type": "resync"})


async def _connect() -> psycopg.AsyncConnection[dict[str, Any]]:
    return await psycopg.AsyncConnection.connect(**connection_params(), autocommit=True, row_factory=dict_row)
