"""Recording what happened. The push leaves with the commit, so nothing uncommitted is ever announced."""

from typing import Any

from django.db import connection

from accounts.models import Event

CHANNEL = "hama_events"


def record(user_id: int, type: str, **data: Any) -> Event:
    event = Event.objects.create(user_id=user_id, type=type, data=data)
    notify(f"event:{user_id}:{event.pk}")
    return event


def notify(message: str) -> None:
    with connection.cursor() as cursor:
        cursor.execute("SELECT pg_notify(%s, %s)", [CHANNEL, message])


def resync_everyone() -> None:
    """Have every open page read its rows again, after a change that belongs to no one user."""
    notify("resync")
