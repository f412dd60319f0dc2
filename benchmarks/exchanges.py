"""Plays exchanges at Pilot, and prints the orders, cards and alerts that each leaves behind.

FILE has one JSON object a line: {"id", "messages": [...], "meant"}, or with one "message". Whether an outcome
is what was meant is for the reader to judge. It needs DATABASE_URL, and uses no model.
"""

import argparse
import json
import os
import re
from pathlib import Path
from typing import Any

import django

from benchmarks.harness import household


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", type=Path, nargs="+", metavar="FILE")
    parser.add_argument(
        "--data", type=Path, default=household.MARKET, metavar="DIR", help="a recorded market"
    )
    parser.add_argument("--only", default="", metavar="REGEX", help="of the ids to play")
    options = parser.parse_args()
    if "DATABASE_URL" not in os.environ:
        parser.error("Set DATABASE_URL to a Postgres server on which databases may be created.")
    lines = (line for path in options.files for line in path.read_text("utf-8").splitlines() if line.strip())
    _play([each for each in map(json.loads, lines) if re.search(options.only, str(each["id"]))], options.data)
    return 0


def _play(exchanges: list[dict[str, Any]], market: Path) -> None:
    os.environ["DJANGO_SETTINGS_MODULE"] = "tests.settings"
    django.setup()
    from benchmarks.harness import at_pilot
    from market.providers import recorded
    from tests.support import databases

    database = databases.clone("recorded", lambda: recorded.load(market))
    databases.use(database)
    try:
        at_pilot.open_the_market()
        openings = {each["id"]: at_pilot.play(each) for each in exchanges}
    finally:
        databases.drop(database)
    for outcome, words in (("asked", "got only a question back"), ("nothing", "led to nothing")):
        ids = [name for name, led_to in openings.items() if led_to == outcome]
        print(f"In {len(ids)} of {len(exchanges)}, the opening message {words}:", *ids)
