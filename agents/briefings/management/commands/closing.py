from pathlib import Path
from typing import Any

from django.core.management import CommandParser
from django.utils import translation

from agents.briefings.terminal import ShowCommand
from briefing import days, script_file
from briefing.closing.graph import close
from market.providers.calendars import update as calendars


class Command(ShowCommand):
    help = "Append a closing to a script, and print the result as JSON."

    def add_arguments(self, parser: CommandParser) -> None:
        super().add_arguments(parser)
        parser.add_argument("--date", required=True, help="YYYYMMDD in that market.")
        parser.add_argument("--market", choices=["US", "KRX"], default="US")
        parser.add_argument(
            "script", type=Path, help='A JSON list of turns, or an object with them under "scripts".'
        )

    def handle(self, **options: Any) -> str:
        with translation.override(options["language"] or "ko"):
            scripts, day = (
                script_file.read(options["script"]),
                days.resolve(options["date"], options["market"]),
            )
            calendars.ensure()
            return self.as_json(close(day, scripts, self.context()))
