"""The companies that a report names beside a stock."""

from typing import NamedTuple

from market import instruments, sectors, series
from market.models import Instrument
from market.updates.issuers import common_share

MOST, FEWEST_OF_AN_INDUSTRY = 4, 2


class Peers(NamedTuple):
    symbols: list[str]
    # The industry or the sector that they share.
    group: str = ""
    is_whole_sector: bool = False


def of(stock: Instrument) -> Peers:
    """The best-known others with prices on its exchange: of its industry, or if those are few, its sector."""
    if stock.type != Instrument.Type.STOCK or not stock.sector:
        return Peers([])
    priced, company = series.symbols(), common_share(stock)
    others = [
        each
        for each in instruments.screenable()
        if (each.exchange, each.type, each.sector) == (stock.exchange, stock.type, stock.sector)
        and each.symbol in priced
        and common_share(each) == each != company
    ]
    alike = [each for each in others if stock.industry and each.industry == stock.industry]
    if len(alike) >= FEWEST_OF_AN_INDUSTRY:
        return Peers([each.symbol for each in alike[:MOST]], sectors.industry_label(stock.industry))
    nearest = dict.fromkeys(each.symbol for each in (*alike, *others))
    return Peers(list(nearest)[:MOST], sectors.sector_label(stock.sector), is_whole_sector=True)
