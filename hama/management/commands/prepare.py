from argparse import ArgumentParser
from datetime import datetime
from pathlib import Path
from typing import Any

from django.conf import settings
from django.core.management import BaseCommand

from hama.operations import demo, exposure, live, schema


class Command(BaseCommand):
    help = "Make the database ready and say how to sign in. `demo` and `serve` run this first."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--data", type=Path, help="a demo's recorded market")
        parser.add_argument("--at", type=datetime.fromisoformat, help="a demo's clock")
        parser.add_argument("--public", action="store_true", help="require a set-up fit for a network")

    def handle(self, *, data: Path | None, at: datetime | None, public: bool, **_: Any) -> None:
        if public:
            exposure.require_safe()
        schema.migrate_if_due()
        for line in live.prepare() if settings.MARKET_MODE == "live" else demo.prepare(data, at):
            self.stdout.write(line)
