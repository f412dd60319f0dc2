"""Postgres beyond the ORM: locks that belong to no row, and connections outside Django's pool."""

from collections.abc import Iterator
from contextlib import contextmanager
from enum import IntEnum
from typing import Any

import psycopg
from django.db import InterfaceError, OperationalError, connection

DATABASE_AWAY = (OperationalError, InterfaceError, psycopg.OperationalError)
_DJANGO_ONLY = ("cursor_factory", "context", "prepare_threshold")


def connection_params() -> dict[str, Any]:
    params = connection.get_connection_params()
    return {name: value for name, value in params.items() if name not in _DJANGO_ONLY}


class Lock(IntEnum):
    """The kinds of advisory lock, numbered in one place so that no two share a number."""

    PILOT = 1
    SETTLING = 2
    CLOCK = 3
    SIGN_UP = 4


@contextmanager
def exclusively(kind: Lock, key: int = 0) -> Iterator[None]:
    """Held across transactions. It goes with the connection, so a killed process frees it."""
    _call("pg_advisory_lock", kind, key)
    try:
        yield
    finally:
        _call("pg_advisory_unlock", kind, key)


def lock_until_commit(kind: Lock, key: int = 0) -> None:
    _call("pg_advisory_xact_lock", kind, key)


def _call(function: str, kind: Lock, key: int) -> None:
    with connection.cursor() as cursor:
        cursor.execute(f"SELECT {function}(%s, %s)", [int(kind), key])
