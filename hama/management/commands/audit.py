import sys
from typing import Any

from django.core.management import BaseCommand, CommandError
from django.db import connection

from portfolio import audit, ledger
from portfolio.models import Portfolio


class Command(BaseCommand):
    help = "Recompute every ledger. Exits with 1 on a difference. HAMA may be running."
    requires_system_checks = []

    def handle(self, **_: Any) -> None:
        if Portfolio._meta.db_table not in connection.introspection.table_names():
            raise CommandError("There is nothing to audit: HAMA has never run on this database.")
        portfolio_ids = list(Portfolio.objects.order_by("pk").values_list("pk", flat=True))
        found = 0
        for portfolio_id in portfolio_ids:
            with ledger.locked(portfolio_id) as portfolio:
                differences = list(audit.differences(portfolio))
            for difference in differences:
                self.stdout.write(f"Portfolio {portfolio_id}: {difference}")
            found += len(differences)
        self.stdout.write(f"Portfolios audited: {len(portfolio_ids)}. Differences: {found}.")
        if found:
            sys.exit(1)
