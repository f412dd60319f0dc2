"""The listing of KRX and US stocks, from the master files that KIS publishes without a key."""

import re
from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from datetime import timedelta
from functools import partial

from django.conf import settings

from market import classification, fetches, health, listing
from market.errors import SourceFailure
from market.health import Status
from market.models import Instrument
from market.providers import archives, http

SOURCE, PART = "kis_listing", "listing"
FRESH_FOR = timedelta(days=1)
SECTORS, SECTOR_FILE = "kis_sectors", "idxcode.mst"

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
    due, sector_names = fetches.older_than(FRESH_FOR, PART, FILES), {}
    if due:
        with suppress(SourceFailure), health.calling(SECTORS):
            sector_names = {line[1:5]: line[5:].strip() for line in lines_of(SECTOR_FILE)}
    for name in due:
        with suppress(SourceFailure), health.calling(SOURCE):
            listed = {
                each.symbol: each for line in lines_of(name) if (each := FILES[name](line, sector_names))
            }
            if not listed:
                raise SourceFailure(Status.OUTAGE, f"{name} lists nothing that can be read")
            _keep_known_sectors(listed.values())
            listing.merge(list(listed.values()))
            fetches.note(PART, [name])


def lines_of(name: str) -> list[str]:
    content = archives.only_file(http.get(f"{settings.LISTING_URL.rstrip('/')}/{name}.zip"))
    return content.decode("cp949", errors="replace").replace("\0", " ").splitlines()


def _keep_known_sectors(listed: Iterable[Instrument]) -> None:
    """KRX's groups are coarse, so they only serve where nothing better is known."""
    rows = (
        Instrument.objects.exclude(sector="").order_by("updated_at").values_list("code", "sector", "industry")
    )
    known = {code: (sector, industry) for code, sector, industry in rows}
    for each in listed:
        each.sector, each.industry = known.get(each.code, (each.sector, each.industry))


def _krx_line(
    market: str, suffix: str, tail_length: int, line: str, sector_names: Mapping[str, str]
) -> Instrument | None:
    """A code, an ISIN and a name of any length, followed by a tail of fixed length."""
    code, isin, name = line[:9].strip(), line[9:21].strip(), line[21:-tail_length].strip()
    tail = line[-tail_length:]
    group, broad, narrow = tail[:2], tail[3:7], tail[7:11]
    if not (KRX_CODE.fullmatch(code) and name and group in (*KRX_SHARES, "EF")):
        return None
    groups = ["리츠"] if group == "RT" else [sector_names.get(each, "") for each in (narrow, broad)]
    sector, industry = ("", "") if group == "EF" else classification.of_krx(*groups)
    return Instrument(
        symbol=code + suffix,
        code=code,
        isin=isin,
        name=name[:200],
        type=_fund_type(name) if group == "EF" else Instrument.Type.STOCK,
        market=market,
        currency="KRW",
        sector=sector,
        industry=industry,
        source=SOURCE,
    )


def _us_line(line: str, _sector_names: Mapping[str, str]) -> Instrument | None:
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


FILES: dict[str, Callable[[str, Mapping[str, str]], Instrument | None]] = {
    "kospi_code.mst": partial(_krx_line, "KOSPI", ".KS", 227),
    "kosdaq_code.mst": partial(_krx_line, "KOSDAQ", ".KQ", 221),
    "nasmst.cod": _us_line,
    "nysmst.cod": _us_line,
    "amsmst.cod": _us_line,
}
