"""LangGraph's checkpoints, in the same database as everything else."""

import atexit
import threading
from typing import Any

import psycopg
from django.conf import settings
from langgraph.checkpoint.postgres import PostgresSaver
from langgraph.checkpoint.serde.jsonplus import JsonPlusSerializer
from psycopg.rows import DictRow, dict_row
from psycopg_pool import ConnectionPool

from foundation.database import connection_params

POOL_SIZE = 6

_pools: dict[str, ConnectionPool[psycopg.Connection[DictRow]]] = {}
_opening = threading.Lock()


def saver() -> PostgresSaver:
    """One for each run: a saver has a single lock, so a shared one lets one slow write hold up every run."""
    database = settings.DATABASES["default"]["NAME"]
    with _opening:
        if database not in _pools:
            _pools[database] = ConnectionPool(
                kwargs=_params(),
                min_size=1,
                max_size=POOL_SIZE,
                check=ConnectionPool.check_connection,
                open=True,
            )
            atexit.register(_pools[database].close)
    # No modules are allowed, or reading a checkpoint could import any callable that its bytes name.
    return PostgresSaver(_pools[database], serde=JsonPlusSerializer(allowed_msgpack_modules=None))


def create_tables() -> None:
    with psycopg.Connection[DictRow].connect(**_params()) as own:
        PostgresSaver(own).setup()


def _params() -> dict[str, Any]:
    return {**connection_params(), "autocommit": True, "prepare_threshold": 0, "row_factory": dict_row}
