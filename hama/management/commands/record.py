from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management import BaseCommand, CommandError
from django.db import connection
from django.utils import translation

from hama.operations import followed
from market import instruments, sources
from market.errors import MarketError
from market.models import Instrument
from market.providers.recorded import saving


class Command(BaseCommand):
    help = "Save the market data in the database as a folder that `demo --data` replays. HAMA may be running."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("folder", type=Path, metavar="DIR", help="a new or an empty folder")
        parser.add_argument("stocks", nargs="*", metavar="STOCK", help="more names or codes to fetch first")

    @translation.override("en")
    def handle(self, *, folder: Path, stocks: list[str], **_: Any) -> None:
        if Instrument._meta.db_table not in connection.introspection.table_names():
            raise CommandError("There is nothing to record: HAMA has never run on this database.")
        try:
            saving.require_free(folder)
            more = [instruments.resolve(stock).symbol for stock in stocks]
            followed.refresh_prices(*more)
            followed.refresh_facts(*more)
            count = saving.save(folder)
        except MarketError as error:
            raise CommandError(error.detail) from error
        except OSError as error:
            raise CommandError(f"Cannot write {folder}: {error.strerror}.") from error
        for state in sources.states():
            if state.is_failing:
                self.stderr.write(
                    f"Old or missing: {state.source.gives} ({state.source.name}). {state.summary}."
                )
        if missing := set(more) - {each.symbol for each in instruments.with_prices()}:
            self.stderr.write(f"No prices were found for {', '.join(sorted(missing))}.")
        self.stdout.write(f"Recorded {count} symbols. Replay them with: hama demo --data {folder}")
