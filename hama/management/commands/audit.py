import sys
from typing import Any

from django.core.management import BaseCommand, CommandError
from django.db import connection

from portfolio.models import Portfolio
from trading import audit


class Command(BaseCommand):
    help = "Recompute every ledger. Exits with 1 on a difference. HAMA may be running."
    requires_system_checks = []

    def handle(self, **_: Any) -> None:
        if Portfolio._meta.db_table not in connection.introspection.table_names():
            raise CommandError("There is nothing to audit: HAMA has never run on this database.")
        differences = audit.differences()
        summary = f"Portfolios audited: {Portfolio.objects.count()}. Differences: {len(differences)}."
        self.stdout.write("\n".join([*differences, summary]))
        if differences:
            sys.exit(1)
