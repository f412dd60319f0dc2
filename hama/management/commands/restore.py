from argparse import ArgumentParser
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

from django.core.management import BaseCommand, CommandError

from hama.launcher import backups, databases
from hama.launcher.home import Home


class Command(BaseCommand):
    help = "Put the backup in FILE in place of its market's database, which is saved first."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path, metavar="FILE")

    def handle(self, *, file: Path, **_: Any) -> None:
        home = Home.locate()
        with (
            backups.unpacked(file) as backup,
            home.occupy(backup.market, "restore"),
            databases.opened(home, backup.market) as database,
        ):
            if backups.has_clients(database):
                raise CommandError("The database is in use. Stop every `hama web` and `hama worker` first.")
            if backups.has_tables(database):
                earlier = home.path / f"before-restore-{datetime.now(UTC):%Y%m%dT%H%M%SZ}.zip"
                backups.save(database, earlier)
                self.stdout.write(f"What the database held until now is in {earlier}.")
            backups.restore(backup, database)
            self.stdout.write(f"Restored the database for {backup.market}.")
            if backups.is_halted(database):
                self.stdout.write(
                    "All trading is stopped, so that no order is sent twice. Compare each KIS portfolio with "
                    "the broker, then resume trading in the admin."
                )
            if backup.key_digest != backups.key_digest(database):
                self.stdout.write(
                    "The backup was made under another secret key. Without that key everybody must sign in "
                    "again and enter their broker keys anew."
                )
