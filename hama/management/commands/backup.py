from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management import BaseCommand, CommandError

from hama.launcher import backups, databases
from hama.launcher.home import Home


class Command(BaseCommand):
    help = "Save the whole database to FILE. HAMA may be running. The secret key is not in it."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path, metavar="FILE")

    def handle(self, *, file: Path, **_: Any) -> None:
        with databases.current(Home.locate()) as database:
            if not backups.has_tables(database):
                raise CommandError(f"There is nothing to save: HAMA has never run on {database.market} here.")
            backups.save(database, file)
        self.stdout.write(f"Saved {file}. It holds everybody's data, so keep it private.")
