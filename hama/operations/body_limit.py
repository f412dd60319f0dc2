"""Django stores a request's whole body before any view sees it, so its size is limited out here."""

import json
from collections.abc import Awaitable, Callable
from typing import Any

from django.conf import settings
from django.utils import translation

from foundation.words import say

Message = dict[str, Any]
Receive = Callable[[], Awaitable[Message]]
Send = Callable[[Message], Awaitable[None]]


class BodyLimit:
    def __init__(self, application: Callable[..., Awaitable[None]]) -> None:
        self.application = application

    async def __call__(self, scope: Message, receive: Receive, send: Send) -> None:
        headers = dict(scope["headers"])
        if int(headers.get(b"content-length", 0)) > settings.REQUEST_BYTES:
            await _refuse(headers, send)
            return
        received = 0

        async def counting() -> Message:
            nonlocal received
            message = await receive()
            received += len(message.get("body", b""))
            if received <= settings.REQUEST_BYTES:
                return message
            await _refuse(headers, send)
            return {"type": "http.disconnect"}

        await self.application(scope, counting, send)


async def _refuse(headers: dict[bytes, bytes], send: Send) -> None:
    english = headers.get(b"accept-language", b"").startswith(b"en")
    with translation.override("en" if english else settings.LANGUAGE_CODE):
        detail = say("A request can have up to {size} MB.", size=settings.REQUEST_BYTES // 2**20)
    content_type = (b"content-type", b"application/json; charset=utf-8")
    await send({"type": "http.response.start", "status": 413, "headers": [content_type]})
    body = json.dumps({"code": "too_large", "detail": detail}, ensure_ascii=False)
    await send({"type": "http.response.body", "body": body.encode()})
