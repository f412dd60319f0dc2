from typing import Any

from django.apps import AppConfig
from django.db.models.signals import post_migrate


class RecordsConfig(AppConfig):
    name = "portfolio.records"

    def ready(self) -> None:
        # The replay is today's code, which needs today's tables, so it cannot run inside a migration.
        post_migrate.connect(_finish_upgrade, sender=self)


def _finish_upgrade(**kwargs: Any) -> None:
    from django.db import connection
    from django.db.migrations.executor import MigrationExecutor

    from portfolio.records import upgrade

    executor = MigrationExecutor(connection)
    if not executor.migration_plan(executor.loader.graph.leaf_nodes()):
        upgrade.finish()
