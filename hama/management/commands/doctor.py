import logging
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from django.core.management import BaseCommand
from django.utils import translation


class Command(BaseCommand):
    help = "Check the database, worker, model, email, Telegram and data sources. Exits with 1 on a failure."
    requires_system_checks = []

    def handle(self, **_: Any) -> None:
        from hama.operations import doctor

        failed = False
        # The report names each failure itself.
        with _quiet(logging.getLogger("market.health")), translation.override("en"):
            for check in doctor.examine():
                self.stdout.write(f"{check.mark:<5} {check.subject}: {check.finding}")
                if check.advice:
                    self.stdout.write(f"        {check.advice}")
                failed |= check.mark == "FAIL"
        if failed:
            sys.exit(1)


@contextmanager
def _quiet(logger: logging.Logger) -> Iterator[None]:
    level = logger.level
    logger.setLevel(logging.ERROR)
    try:
        yield
    finally:
        logger.setLevel(level)
