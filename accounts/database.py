"""For code that needs a Postgres connection of its own, outside Django's pool."""

from typing import Any

from django.db import connection

_DJANGO_ONLY = ("cursor_factory", "context", "prepare_threshold")


def connection_params() -> dict[str, Any]:
    params = connection.get_connection_params()
    return {name: value for name, value in params.items() if name not in _DJANGO_ONLY}
