"""Saving the store as a folder that `load` reads back."""

import tempfile
from collections.abc import Iterator
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

from market import instruments, series, sessions
from market.errors import BadRecording
from market.models import SIMULATED, PriceSeries
from market.providers.recorded import writing
from market.providers.recorded.facts import FACT_FILES, FactFile
from market.providers.recorded.loading import SIMULATED_MARK

# The columns that a file names otherwise than the store does.
COLUMNS = {
    "fundamentals": {"date": "as_of"},
    "headlines": {"published_at": "published_utc", "symbols": "tickers"},
    "calendar": {"event_id": "id", "date": "date_et", "at": "datetime_utc"},
}
LEFT_OUT = ("id", "key", "stored_at")


def require_free(folder: Path) -> None:
    if folder.exists() and (not folder.is_dir() or any(folder.iterdir())):
        raise BadRecording(f"{folder} is in use. Name a new or an empty folder.")


def save(folder: Path) -> int:
    """Returns how many symbols have bars. The folder appears whole, or not at all."""
    require_free(folder)
    if not (priced := instruments.with_prices()):
        raise BadRecording("There are no prices to record yet. Name a stock, or run `hama doctor`.")
    folder.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=folder.parent) as scratch:
        draft = Path(scratch) / "market"
        writing.write_instruments(draft, instruments.everything())
        for each in priced:
            writing.write_bars(draft, each.symbol, series.load([each.symbol])[each.symbol].bars)
        for file in FACT_FILES:
            writing.write_table(draft / f"{file.name}.csv.gz", _rows(file))
        if PriceSeries.objects.filter(source=SIMULATED).exists():
            (draft / SIMULATED_MARK).write_text("This market is simulated. Nothing in it is real.\n")
        draft.replace(folder)
    return len(priced)


def _rows(file: FactFile) -> Iterator[dict[str, Any]]:
    names = {"known_at": "released_utc"} | COLUMNS.get(file.name, {})
    for stored in file.model._default_manager.order_by(*file.identity).values().iterator():
        row = {names.get(name, name): _cell(value) for name, value in stored.items() if name not in LEFT_OUT}
        if file.name == "companies":
            row["as_of"] = sessions.local_day("KRX", stored["known_at"])
        yield row


def _cell(value: object) -> object:
    if isinstance(value, datetime):
        return value.astimezone(UTC).isoformat()
    return " ".join(value) if isinstance(value, list) else value
