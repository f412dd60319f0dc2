"""The listing of KRX and US stocks, from the master files that KIS publishes without a key."""

import io
import re
import zipfile
import zlib
from collections.abc import Callable
from contextlib import suppress
from datetime import timedelta
from functools import partial

from django.conf import settings

from market import fetches, health, listing
from market.errors import SourceFailure
from market.health import Status
from market.models import Instrument
from market.providers import http

SOURCE, PART = "kis_listing", "listing"
FRESH_FOR = timedelta(days=1)
LARGEST_FILE = 64 * 2**20

KRX_CODE = re.compile(r"\d[0-9A-Z]{5}")
US_SYMBOL = re.compile(r"[A-Z]{1,6}(-[A-Z]{1,2})?")
# Stocks, foreign stocks, receipts, REITs, and infrastructure and investment companies. ETNs are left out.
KRX_SHARES = ("ST", "FS", "DR", "RT", "IF", "MF")
US_TYPES = {"2": Instrument.Type.STOCK, "3": Instrument.Type.ETF}
BOND_FUND = re.compile(
    r"채권|국고채|국채|국공채|회사채|금융채|은행채|통안채|CD금리|KOFR|머니마켓|\bBOND\b|TREASURY"
)
MIXED_FUND = re.compile(r"혼합|커버드콜|레버리지|인버스|\b[23]X\b")


def update() -> None:
    """Fetch each file that is a day old. One that fails leaves its part of the listing as it was."""
    for name in fetches.older_than(FRESH_FOR, PART, FILES):
        with suppress(SourceFailure), health.calling(SOURCE):
            lines = _unzip(http.get(f"{settings.LISTING_URL.rstrip('/')}/{name}.zip")).splitlines()
            listed = {each.symbol: each for line in lines if (each := FILES[name](line))}
            if not listed:
                raise SourceFailure(Status.OUTAGE, f"{name} lists nothing that can be read")
            listing.merge(list(listed.values()))
            fetches.note(PART, [name])


def _unzip(archive: bytes) -> str:
    try:
        with zipfile.ZipFile(io.BytesIO(archive)) as files:
            member = files.infolist()[0]
            if member.file_size > LARGEST_FILE:
                raise SourceFailure(Status.OUTAGE, "a master file is too large")
            return files.read(member).decode("cp949", errors="replace").replace("\0", " ")
    except (zipfile.BadZipFile, zlib.error, IndexError):
        raise SourceFailure(Status.OUTAGE, "a master file is not a ZIP archive") from None


def _krx_line(market: str, suffix: str, tail_length: int, line: str) -> Instrument | None:
    """A code, an ISIN and a name of any length, followed by a tail of fixed length."""
    code, isin, name = line[:9].strip(), line[9:21].strip(), line[21:-tail_length].strip()
    group = line[-tail_length:][:2]
    if not (KRX_CODE.fullmatch(code) and name and group in (*KRX_SHARES, "EF")):
        return None
    return Instrument(
        symbol=code + suffix,
        code=code,
        isin=isin,
        name=name[:200],
        type=_fund_type(name) if group == "EF" else Instrument.Type.STOCK,
        market=market,
        currency="KRW",
        sector="Real Estate" if group == "RT" else "",
        industry="reits" if group == "RT" else "",
        source=SOURCE,
    )


def _us_line(line: str) -> Instrument | None:
    cells = [cell.strip() for cell in line.split("\t")]
    if len(cells) < 9 or cells[8] not in US_TYPES:
        return None
    symbol, korean, english = re.sub(r"[/.]", "-", cells[4]), cells[6][:200], cells[7][:200]
    if not (US_SYMBOL.fullmatch(symbol) and (korean or english)):
        return None
    is_fund = US_TYPES[cells[8]] == Instrument.Type.ETF
    return Instrument(
        symbol=symbol,
        code=symbol,
        name=korean or english,
        name_en=english,
        type=_fund_type(f"{korean} {english}") if is_fund else Instrument.Type.STOCK,
        market="US",
        currency="USD",
        source=SOURCE,
    )


def _fund_type(name: str) -> str:
    holds_bonds = BOND_FUND.search(name.upper()) and not MIXED_FUND.search(name.upper())
    return Instrument.Type.BOND_ETF if holds_bonds else Instrument.Type.ETF


FILES: dict[str, Callable[[str], Instrument | None]] = {
    "kospi_code.mst": partial(_krx_line, "KOSPI", ".KS", 227),
    "kosdaq_code.mst": partial(_krx_line, "KOSDAQ", ".KQ", 221),
    "nasmst.cod": _us_line,
    "nysmst.cod": _us_line,
    "amsmst.cod": _us_line,
}
