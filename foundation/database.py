"""Postgres beyond the ORM: locks that belong to no row, and connections outside Django's pool.

Locks are taken in one order: the clock, settling, a profile, a portfolio, Pilot's caps, then the rows of
that portfolio (runs, proposals, orders, watches). No wait for one is endless: see `LOCK_TIMEOUT`.
"""

import logging
from collections.abc import Iterator
from contextlib import contextmanager
from enum import IntEnum
from typing import Any

import psycopg
from django.conf import settings
from django.db import InterfaceError, OperationalError, connection

logger = logging.getLogger(__name__)

DATABASE_AWAY = (OperationalError, InterfaceError, psycopg.OperationalError)
_DJANGO_ONLY = ("cursor_factory", "context", "prepare_threshold")


def connection_params() -> dict[str, Any]:
    params = connection.get_connection_params()
    return {name: value for name, value in params.items() if name not in _DJANGO_ONLY}


def rows(statement: str, *values: Any) -> list[tuple[Any, ...]]:
    """For the few queries that a run makes many times. Building one in the ORM costs more than running it."""
    with connection.cursor() as cursor:
        cursor.execute(statement, values)
        return cursor.fetchall()


class Lock(IntEnum):
    """The kinds of advisory lock, numbered in one place so that no two share a number."""

    PILOT = 1
    SETTLING = 2
    CLOCK = 3
    SIGN_UP = 4


@contextmanager
def exclusively(kind: Lock, key: int = 0) -> Iterator[None]:
    """Held across transactions. It goes with the connection, so a killed process frees it."""
    with connection.cursor() as cursor:
        # Its holder may be waiting on a broker, so the wait is longer than for a row.
        cursor.execute(
            "SELECT set_config('lock_timeout', %s, true), pg_advisory_lock(%s, %s)",
            [settings.LONG_LOCK_TIMEOUT, int(kind), key],
        )
    try:
        yield
    finally:
        _call("pg_advisory_unlock", kind, key)


def lock_until_commit(kind: Lock, key: int = 0) -> None:
    _call("pg_advisory_xact_lock", kind, key)


def lost_a_lock(error: BaseException) -> bool:
    """Whether the database answered, and only would not wait any longer for a lock."""
    return isinstance(
        error.__cause__ or error, psycopg.errors.LockNotAvailable | psycopg.errors.DeadlockDetected
    )


@contextmanager
def unless_locked(portfolio_id: int) -> Iterator[None]:
    """For a sweep over all portfolios: one that is locked is left to the next sweep."""
    try:
        yield
    except OperationalError as error:
        if not lost_a_lock(error):
            raise
        logger.warning("Portfolio %s is locked, and is put off.", portfolio_id)


@contextmanager
def brief_lock_waits() -> Iterator[None]:
    """For a sweep, in which everybody else waits behind whoever is locked."""
    with connection.cursor() as cursor:
        cursor.execute("SELECT set_config('lock_timeout', %s, false)", [settings.BRIEF_LOCK_TIMEOUT])
    try:
        yield
    finally:
        with connection.cursor() as cursor:
            cursor.execute("RESET lock_timeout")


def _call(function: str, kind: Lock, key: int) -> None:
    with connection.cursor() as cursor:
        cursor.execute(f"SELECT {function}(%s, %s)", [int(kind), key])
