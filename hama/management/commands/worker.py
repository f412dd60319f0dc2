from argparse import ArgumentParser
from typing import Any

from django.conf import settings
from django.core.management import BaseCommand
from django.db import connection

from hama.launcher import supervisor
from hama.operations import schema, worker


class Command(BaseCommand):
    help = "Run orders, graphs and scheduled jobs. Several may share one DATABASE_URL and secret key."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        every = list(settings.WORKER_SLOTS)
        parser.add_argument("--queues", nargs="+", choices=every, default=every, help="by default, all")

    def handle(self, *, queues: list[str], **_: Any) -> None:
        if not supervisor.is_child():
            schema.migrate_if_due()
            connection.close()
        worker.run(sorted(set(queues)))
