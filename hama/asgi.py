"""Pages, REST and the event socket as one ASGI application."""

import asyncio
import gc
import os
import sys
from importlib import import_module

import django
from asgiref.sync import sync_to_async
from channels.routing import ProtocolTypeRouter
from django.conf import settings
from django.core.handlers.asgi import ASGIHandler
from django.http import HttpRequest, HttpResponseBase

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "hama.settings")
django.setup(set_prefix=False)

from accounts import relay  # noqa: E402
from accounts.sockets import EventConsumer  # noqa: E402
from hama.operations.body_limit import BodyLimit, Message, Receive, Send  # noqa: E402


class OneThreadHandler(ASGIHandler):
    """Runs a request's middleware and view in one thread.

    Every view is synchronous, and Django would otherwise change threads twice for each middleware.
    """

    def load_middleware(self, is_async: bool = False) -> None:
        super().load_middleware(is_async=False)

    async def get_response_async(self, request: HttpRequest) -> HttpResponseBase:
        return await sync_to_async(self.get_response)(request)


events_socket = EventConsumer.as_asgi()


async def sockets(scope: Message, receive: Receive, send: Send) -> None:
    if scope["path"] == "/ws/events":
        await events_socket(scope, receive, send)
    else:
        await send({"type": "websocket.close"})


async def lifespan(scope: Message, receive: Receive, send: Send) -> None:
    await receive()
    # What is loaded by now lives for good, and collecting over it would stall every request in turn.
    import_module(settings.ROOT_URLCONF)
    gc.freeze()
    # After each query a request waits this long for a thread that is busy, such as with another's upload.
    sys.setswitchinterval(0.0005)
    relaying = asyncio.create_task(relay.run())
    await send({"type": "lifespan.startup.complete"})
    await receive()
    relaying.cancel()
    await send({"type": "lifespan.shutdown.complete"})


application = ProtocolTypeRouter(
    {"http": BodyLimit(OneThreadHandler()), "websocket": sockets, "lifespan": lifespan}
)
