"""The tables that ship in `market/data/`."""

import csv
from pathlib import Path

FOLDER = Path(__file__).parent / "data"


def bundled_table(name: str) -> list[dict[str, str]]:
    with (FOLDER / name).open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file))


def paths() -> list[Path]:
    return sorted(FOLDER.glob("*.csv"))
