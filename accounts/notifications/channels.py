"""Sending plain text by email and by Telegram. Neither takes markup, so text stays text."""

from typing import Any

import httpx
from django.conf import settings
from django.core.mail import send_mail
from django.db import connection

MAX_SUBJECT_LENGTH = 120
MAX_TELEGRAM_LENGTH = 4096


class NotDelivered(Exception):
    """Its text is safe to store and to show."""


def send_email(address: str, subject: str, body: str) -> None:
    if not settings.EMAIL_CONFIGURED:
        raise NotDelivered("email is not set up")
    try:
        send_mail(" ".join(subject.split())[:MAX_SUBJECT_LENGTH], body, None, [address])
    except OSError as error:
        raise NotDelivered(type(error).__name__) from error


def send_telegram(chat: str, text: str) -> None:
    telegram(
        "sendMessage",
        chat_id=chat,
        text=text[:MAX_TELEGRAM_LENGTH],
        link_preview_options={"is_disabled": True},
    )


def telegram(method: str, **body: Any) -> Any:
    assert not connection.in_atomic_block, "a call to Telegram must not hold a transaction open"
    if not settings.TELEGRAM_TOKEN:
        raise NotDelivered("Telegram is not set up")
    try:
        reply = httpx.post(
            f"{settings.TELEGRAM_URL}/bot{settings.TELEGRAM_TOKEN}/{method}", json=body, timeout=15
        ).json()
    except (httpx.HTTPError, ValueError) as error:
        raise NotDelivered(type(error).__name__) from None
    if not reply.get("ok"):
        raise NotDelivered(str(reply.get("description"))[:200])
    return reply["result"]
