from typing import Any

from django.core.management.base import BaseCommand

from market import bundled, special_days


class Command(BaseCommand):
    help = "Rewrite the table of exchange holidays from the installed exchange-calendars."

    def handle(self, *args: Any, **options: Any) -> None:
        path = bundled.FOLDER / "special_days.csv"
        path.write_text(special_days.table(), encoding="utf-8")
        self.stdout.write(f"Wrote {path}")
