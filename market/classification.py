"""Our sector and industry for the groups that KRX and Yahoo put a stock in."""

from typing import NamedTuple

from market import sectors
from market.bundled import bundled_table


class Classification(NamedTuple):
    sector: str = ""
    industry: str = ""


def _key(name: str) -> str:
    """Sources write "전기·전자" and "전기.전자", "Banks—Regional" and "Banks - Regional"."""
    return "".join(filter(str.isalnum, name)).casefold()


# Groups as wide as 제조 and 일반서비스 are left out, since they span several sectors.
KRX_GROUPS = {
    _key(name): Classification(row["sector"], row["industry"])
    for row in bundled_table("krx_industries.csv")
    for name in row["names"].split("|")
}
# Only the names that differ from those in `market.sectors`.
YAHOO_INDUSTRIES = {
    _key(name): row["industry"]
    for row in bundled_table("yahoo_industries.csv")
    for name in row["names"].split("|")
}
YAHOO_SECTORS = {
    "Basic Materials": "Materials",
    "Consumer Cyclical": "Consumer Discretionary",
    "Consumer Defensive": "Consumer Staples",
    "Financial Services": "Financials",
    "Healthcare": "Health Care",
    "Technology": "Information Technology",
}


def of_krx(*names: str) -> Classification:
    """By the first of the names that tells a sector."""
    return next((KRX_GROUPS[key] for key in map(_key, names) if key in KRX_GROUPS), Classification())


def of_yahoo(sector_name: str, industry_name: str) -> Classification:
    sector = YAHOO_SECTORS.get(sector_name, sector_name)
    if sector not in sectors.SECTORS:
        return Classification()
    return Classification(
        sector, YAHOO_INDUSTRIES.get(_key(industry_name)) or sectors.industry_of(industry_name)
    )
