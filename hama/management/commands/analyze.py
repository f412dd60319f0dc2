import json
import sys
from argparse import ArgumentParser
from typing import Any

from django.conf import settings
from django.core.management import BaseCommand, CommandError
from django.utils import translation

from hama.operations import live, schema
from market import instruments
from market.indicators import Windows
from market.indicators.batch import MOST_TICKERS, analyze_all
from market.indicators.table import as_table


class Command(BaseCommand):
    help = "Print technical indicators, as POST /api/analyze gives them. Exits with 1 if a ticker fails."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("tickers", nargs="+", metavar="TICKER", help="a symbol, a code or a name")
        parser.add_argument("--json", action="store_true", dest="as_json", help="print JSON, not tables")

    @translation.override("en")
    def handle(self, *, tickers: list[str], as_json: bool, **_: Any) -> None:
        if len(tickers) > MOST_TICKERS:
            raise CommandError(f"Give at most {MOST_TICKERS} tickers, not {len(tickers)}.")
        schema.migrate_if_due()
        if settings.MARKET_MODE == "live":
            live.prepare()
        answer = analyze_all(tickers, Windows.configured())
        tables = "\n\n".join(map(_as_text, answer["results"]))
        self.stdout.write(json.dumps(answer, ensure_ascii=False, indent=2) if as_json else tables)
        if any(result["status"] == "error" for result in answer["results"]):
            sys.exit(1)


def _as_text(result: dict[str, Any]) -> str:
    if payload := result.get("payload"):
        return as_table(payload, instruments.get(payload["symbol"]).label)
    return f"{result['ticker']}: {result['detail']}"
