"""Writing the files of a recorded market."""

import csv
import gzip
import io
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any

import numpy as np

from market.bars import Bars
from market.models import Instrument

INSTRUMENT_COLUMNS = (
    *("symbol", "code", "name", "name_en", "type", "market", "currency", "sector", "industry"),
    *("shares_outstanding", "isin", "dart_corp_code"),
)


def write_table(path: Path, rows: Iterable[Mapping[str, Any]]) -> None:
    """Write rows that all have the same keys. No rows, no file."""
    listed = list(rows)
    if listed:
        text = io.StringIO()
        writer = csv.DictWriter(text, list(listed[0]), lineterminator="\n")
        writer.writeheader()
        writer.writerows(listed)
        _write(path, text.getvalue())


def write_instruments(folder: Path, instruments: Iterable[Instrument]) -> None:
    rows = ({column: getattr(each, column) for column in INSTRUMENT_COLUMNS} for each in instruments)
    write_table(folder / "instruments.csv", rows)


def write_bars(folder: Path, symbol: str, bars: Bars) -> None:
    days = np.datetime_as_string(bars.dates).tolist()
    rows = zip(days, *(column.tolist() for column in bars.columns[1:]), strict=True)
    lines = "".join(map("%s,%.12g,%.12g,%.12g,%.12g,%.15g\n".__mod__, rows)).replace("nan", "")
    _write(folder / "bars" / f"{symbol}.csv.gz", "date,open,high,low,close,volume\n" + lines)


def _write(path: Path, text: str) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    content = text.encode()
    # Without a time stamp, the same market gives the same bytes.
    path.write_bytes(gzip.compress(content, compresslevel=1, mtime=0) if path.suffix == ".gz" else content)
