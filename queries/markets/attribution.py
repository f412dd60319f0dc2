"""How much of a stock's move was its market, its sector and its own."""

from dataclasses import dataclass
from statistics import fmean

from market import instruments, sectors, series
from market.bars import Bars
from market.models import Instrument
from market.store import MarketView
from market.updates.issuers import common_share
from portfolio.risk.measures import TRADING_DAYS, beta
from queries import changes
from queries.changes import Change
from queries.measures.stocks import INDEX_OF

SECTOR_FUNDS = {
    "Information Technology": "XLK",
    "Communication Services": "XLC",
    "Consumer Discretionary": "XLY",
    "Consumer Staples": "XLP",
    "Energy": "XLE",
    "Financials": "XLF",
    "Health Care": "XLV",
    "Industrials": "XLI",
    "Materials": "XLB",
    "Real Estate": "XLRE",
    "Utilities": "XLU",
}
FEWEST_PEERS, MOST_PEERS, FEWEST_DAYS = 2, 8, 60


@dataclass(frozen=True)
class Peers:
    label: str
    symbols: list[str]


@dataclass(frozen=True)
class Attribution:
    index_return: float
    beta: float
    market: float
    # Both None without peers that traded on the same days.
    peers_return: float | None
    sector: float | None
    own: float


def peers_of(stock: Instrument) -> Peers | None:
    """The best-known other companies with prices in its industry; else its sector's fund, or companies."""
    if stock.type != Instrument.Type.STOCK or not stock.sector:
        return None
    priced, company = series.symbols(), common_share(stock)
    others = [
        each
        for each in instruments.screenable()
        if (each.symbol in priced and (each.exchange, each.type) == (stock.exchange, stock.type))
        and common_share(each) == each != company
    ]
    alike = [each.symbol for each in others if stock.industry and each.industry == stock.industry]
    if len(alike) >= (FEWEST_PEERS if stock.exchange == "US" else 1):
        return Peers(sectors.industry_label(stock.industry), alike[:MOST_PEERS])
    if stock.exchange == "US" and stock.sector in SECTOR_FUNDS:
        return Peers(sectors.sector_label(stock.sector), [SECTOR_FUNDS[stock.sector]])
    alike = [each.symbol for each in others if each.sector == stock.sector]
    return (
        Peers(sectors.sector_label(stock.sector), alike[:MOST_PEERS]) if len(alike) >= FEWEST_PEERS else None
    )


def split(view: MarketView, stock: Instrument, change: Change, peers: Peers | None) -> Attribution | None:
    """The market's part is beta times the index. The sector's is what the peers did beyond theirs."""
    index_symbol = INDEX_OF[stock.market]
    prices = view.prices([stock.symbol, index_symbol, *(peers.symbols if peers else ())])
    bars = {symbol: changes.so_far(each) for symbol, each in prices.items()}
    moved = {symbol: changes.over(each, change.period) for symbol, each in bars.items()}
    rates = {
        symbol: each.rate for symbol, each in moved.items() if each and each.period.end == change.period.end
    }
    if index_symbol not in rates:
        return None
    betas = {symbol: _beta(bars[symbol].through(change.base_day), bars[index_symbol]) for symbol in rates}
    index, others = (
        rates[index_symbol],
        [symbol for symbol in rates if symbol not in (stock.symbol, index_symbol)],
    )
    market = betas[stock.symbol] * index
    sector = fmean(rates[symbol] - betas[symbol] * index for symbol in others) if others else None
    peers_return = fmean(rates[symbol] for symbol in others) if others else None
    own = change.rate - market - (sector or 0)
    return Attribution(index, betas[stock.symbol], market, peers_return, sector, own)


def _beta(before: Bars, index: Bars) -> float:
    """Over the year before the move. With too short a past, a stock is taken to move as the index does."""
    own, market = changes.shared_returns(before[-TRADING_DAYS - 1 :], index)
    return beta(own, market) if len(own) >= FEWEST_DAYS and market.std() else 1.0
