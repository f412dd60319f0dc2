"""Migrating at start, once, however many processes start together."""

import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from importlib.metadata import version
from typing import Any

from django.core.management import CommandError, call_command
from django.db import connection
from django.db.migrations.executor import MigrationExecutor

from portfolio.records import upgrade


def migrate_if_due() -> None:
    # The checkpointer sets its tables up after every `migrate`; its version stands for its migrations.
    stamp = f"checkpointer {version('langgraph-checkpoint-postgres')}"
    with _one_at_a_time():
        if _migrations_due() or _value("SELECT obj_description('django_migrations'::regclass)") != stamp:
            print("Bringing the database up to date...", file=sys.stderr)
            call_command("migrate", verbosity=0, interactive=False, skip_checks=True)
            with connection.cursor() as cursor:
                cursor.execute("COMMENT ON TABLE django_migrations IS %s", [stamp])
        # `migrate` does this too, but may have been stopped half-way through it.
        upgrade.finish()


def _migrations_due() -> bool:
    executor = MigrationExecutor(connection)
    loader = executor.loader
    unknown = set(loader.applied_migrations) - set(loader.graph.nodes)
    if newer := sorted(f"{app}.{name}" for app, name in unknown if app in loader.migrated_apps):
        raise CommandError(f"A later HAMA has used this database (it applied {newer[0]}). Upgrade this one.")
    return bool(executor.migration_plan(loader.graph.leaf_nodes()))


@contextmanager
def _one_at_a_time() -> Iterator[None]:
    # Polled: a statement that waited for the lock would deadlock with CREATE INDEX CONCURRENTLY.
    while not _value("SELECT pg_try_advisory_lock(hashtext('hama migrations'))"):
        time.sleep(0.2)
    try:
        yield
    finally:
        _value("SELECT pg_advisory_unlock(hashtext('hama migrations'))")


def _value(query: str) -> Any:
    with connection.cursor() as cursor:
        cursor.execute(query)
        return cursor.fetchone()[0]
