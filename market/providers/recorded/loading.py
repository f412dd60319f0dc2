"""Filling the store from a recorded folder."""

import hashlib
from collections import defaultdict
from collections.abc import Iterator
from datetime import date, datetime, timedelta
from pathlib import Path

from django.db import DataError, connection, transaction
from django.db.models import Max, Min
from psycopg.sql import SQL, Identifier

from market import bundled, listing, releases, sectors, series, sessions
from market.bars import Bars
from market.errors import BadRecording
from market.models import SIMULATED, UNLISTED, CorporateAction, Instrument, PriceSeries, Recording
from market.providers.recorded import tables
from market.providers.recorded.facts import FACT_FILES, FactFile, Listing
from market.providers.recorded.tables import Row

# A generated folder holds this file, so that it stays marked wherever it is copied.
SIMULATED_MARK = "SIMULATED.txt"
SESSIONS_AHEAD = 24
PRICE_COLUMNS = ("open", "high", "low", "close", "volume")


def load(folder: Path) -> None:
    """Make the store hold this folder, or raise BadRecording and leave it as it was."""
    instruments_file = tables.find(folder, "instruments")
    if instruments_file is None or not _bar_files(folder):
        raise BadRecording(f"{folder} is not a recorded market: it needs instruments.csv and files in bars/")
    digest = _digest(folder)
    if Recording.objects.filter(digest=digest).exists():
        return
    source = SIMULATED if is_simulated(folder) else "recorded"
    try:
        with transaction.atomic():
            listed = _load_listing(instruments_file, source)
            for fact_file in FACT_FILES:
                _load_facts(folder, fact_file, listed, source)
            _load_bars(folder, listed, source)
            Recording.objects.update_or_create(pk=1, defaults={"digest": digest})
    except DataError as error:
        raise BadRecording(f"{folder} holds a value that does not fit: {error}") from error


def is_simulated(folder: Path) -> bool:
    return (folder / SIMULATED_MARK).is_file()


def default_start() -> datetime:
    """Half an hour into a KRX session, with a month of the loaded market still ahead."""
    last_day = PriceSeries.objects.aggregate(last=Max("last_day"))["last"]
    session = sessions.between("KRX", sessions.shift("KRX", last_day, -SESSIONS_AHEAD), last_day)[0]
    return session.opens + timedelta(minutes=30)


def span() -> tuple[datetime, datetime]:
    """From the start of the loaded market's first day in Seoul to the end of its last in New York."""
    days = PriceSeries.objects.aggregate(first=Min("first_day"), last=Max("last_day"))
    return releases.end_of(days["first"] - timedelta(days=1), "KRX"), releases.end_of(days["last"], "US")


def _digest(folder: Path) -> str:
    # With the kinds of file that are read, so that a release that reads more loads the folder again.
    digest = hashlib.sha256(str([is_simulated(folder), *(file.name for file in FACT_FILES)]).encode())
    for path in [*sorted(folder.glob("*.csv*")), *_bar_files(folder).values(), *bundled.paths()]:
        digest.update(path.name.encode() + path.read_bytes())
    return digest.hexdigest()


def _bar_files(folder: Path) -> dict[str, Path]:
    return {
        path.name.removesuffix(ending): path
        for ending in (".csv.gz", ".csv")
        for path in sorted(folder.glob(f"bars/[!.]*{ending}"))
    }


def _load_listing(path: Path, source: str) -> Listing:
    rows = tables.read(path, ("symbol", "name", "type", "market", "currency"), _instrument)
    listed = {instrument.symbol: instrument for instrument in rows}
    for instrument in listed.values():
        instrument.source = source
    with connection.cursor() as cursor:
        # Unlisted stocks come from investors' records, and not from the folder.
        cursor.execute("DELETE FROM market_instrument WHERE source <> %s", [UNLISTED])
    listing.merge(list(listed.values()))
    listing.install_builtin()
    return Instrument.objects.in_bulk()


def _instrument(row: Row) -> Instrument:
    for column, allowed in (("type", Instrument.Type.values), ("market", Instrument.Market.values)):
        if row[column] not in allowed:
            raise ValueError(f"{column} is {row[column]!r}, not one of {', '.join(allowed)}")
    # A spreadsheet drops the leading zeros of a code, but not of a symbol with a suffix.
    symbol = row.text("symbol").zfill(6) if row["market"] == "KONEX" else row.text("symbol")
    return Instrument(
        symbol=symbol,
        code=symbol.removesuffix(".KS").removesuffix(".KQ"),
        name=row.text("name"),
        name_en=row["name_en"],
        type=row["type"],
        market=row["market"],
        currency=row.text("currency"),
        sector=row["sector"],
        industry=sectors.industry_of(row["industry"]),
        isin=row["isin"],
        dart_corp_code=row["dart_corp_code"] and row["dart_corp_code"].zfill(8),
        shares_outstanding=row.whole("shares_outstanding"),
    )


def _load_facts(folder: Path, file: FactFile, listed: Listing, source: str) -> None:
    file.model._default_manager.all().delete()
    path = tables.find(folder, file.name)
    parsed = tables.read(path, file.required, lambda row: file.parse(row, listed)) if path else ()
    rows = {tuple(fields[name] for name in file.identity): fields for fields in parsed if fields}
    if not rows:
        return
    table = Identifier(file.model._meta.db_table)
    columns = SQL(", ").join(map(Identifier, [*next(iter(rows.values())), "source"]))
    with connection.cursor() as cursor, connection.wrap_database_errors:
        with cursor.copy(SQL("COPY {} ({}) FROM STDIN").format(table, columns)) as copy:
            for fields in rows.values():
                copy.write_row([*fields.values(), source])
        cursor.execute(SQL("ANALYZE {}").format(table).as_string())


def _load_bars(folder: Path, listed: Listing, source: str) -> None:
    splits = defaultdict(list)
    for split in CorporateAction.objects.filter(kind=CorporateAction.Kind.SPLIT):
        splits[split.symbol].append((split.date, float(split.value)))
    PriceSeries.objects.all().delete()
    for symbol, path in _bar_files(folder).items():
        if symbol not in listed:
            raise BadRecording(f"bars/{path.name} has no row in instruments.csv")
        if bars := _read_bars(path):
            series.save(symbol, bars, source, splits[symbol])
    if not PriceSeries.objects.exists():
        raise BadRecording(f"{folder} is not a recorded market: its bars have no rows")


def _read_bars(path: Path) -> Bars | None:
    rows = list(tables.read(path, ("date", "close"), lambda row: tuple(_bar(row))))
    return Bars.of(*zip(*rows, strict=True)).cleaned() if rows else None


def _bar(row: Row) -> Iterator[int | float | None]:
    yield (row.day("date") - date(1970, 1, 1)).days
    yield from map(row.number, PRICE_COLUMNS)
