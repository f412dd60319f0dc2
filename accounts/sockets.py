"""The WebSocket that pushes an investor's events to their open pages and programs."""

from importlib import import_module
from typing import Any
from urllib.parse import urlsplit

from channels.db import database_sync_to_async
from channels.generic.websocket import AsyncWebsocketConsumer
from django.conf import settings
from django.contrib import auth
from django.http import HttpRequest, parse_cookie

from accounts import relay, tokens

SIGNED_OUT = 4401


class EventConsumer(AsyncWebsocketConsumer):
    user_id: int | None = None

    async def connect(self) -> None:
        self.user_id = await self._authenticate() if self._same_origin() else None
        if self.user_id is None:
            await self.close()
            return
        # The base class leaves these groups again on disconnect.
        self.groups = [relay.group_of(self.user_id), relay.EVERYONE]
        for group in self.groups:
            await self.channel_layer.group_add(group, self.channel_name)
        await self.accept()

    async def dispatch(self, message: dict[str, Any]) -> None:
        # The base class hops to the one database thread before every message, and pushes need no database.
        await getattr(self, message["type"].replace(".", "_"))(message)

    async def push(self, message: dict[str, Any]) -> None:
        await self.send(message["frame"])

    async def resync(self, message: dict[str, Any]) -> None:
        await self.send('{"id": null, "type": "resync", "data": {}}')
        await self.recheck({"ended": ""})

    async def recheck(self, message: dict[str, Any]) -> None:
        ended = message["ended"] == tokens.digest(self._session_key() or "")
        if ended or await self._authenticate() != self.user_id:
            await self.close(SIGNED_OUT)

    @database_sync_to_async
    def _authenticate(self) -> int | None:
        if (secret := tokens.bearer_secret(self._header("authorization"))) is not None:
            token = tokens.find(secret)
            return token.user_id if token else None
        request = HttpRequest()
        request.session = import_module(settings.SESSION_ENGINE).SessionStore(self._session_key())
        return auth.get_user(request).pk

    def _same_origin(self) -> bool:
        """A browser names the page that opens a socket, and only HAMA's own pages may."""
        origin = self._header("origin")
        if not origin:
            return True
        try:
            host = urlsplit(origin).netloc
        except ValueError:
            return False
        return bool(host) and host in (self._header("host"), urlsplit(settings.PUBLIC_URL).netloc)

    def _session_key(self) -> str | None:
        return parse_cookie(self._header("cookie")).get(settings.SESSION_COOKIE_NAME)

    def _header(self, name: str) -> str:
        return dict(self.scope["headers"]).get(name.encode(), b"").decode("latin-1")
