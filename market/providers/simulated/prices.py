"""Simulated bars. Each price follows its market, its sector and luck of its own."""

import zlib
from dataclasses import dataclass
from datetime import date
from decimal import Decimal
from functools import cache

import numpy as np

from market import listing, rules, sessions
from market.bars import Bars, Days, Floats
from market.bundled import bundled_table
from market.models import Instrument

FIRST_DAY, LAST_DAY = date(2019, 1, 2), date(2026, 1, 30)
# Prices stand at their usual levels on this day, the eve of the demo's start.
ANCHOR_DAY = np.datetime64("2025-12-23")
WEEKDAYS = np.busday_offset([FIRST_DAY], np.arange(np.busday_count(FIRST_DAY, LAST_DAY) + 1))
DAYS_A_YEAR = 260
LARGEST_MOVE = 0.15

# The share of each factor in a symbol's moves, where its type and sector do not tell.
EXPOSURES = {
    "^KQ11": {"KRX": 0.75, "small caps": 0.66},
    "229200.KS": {"KRX": 0.75, "small caps": 0.65},
    "^RUT": {"US": 0.85, "small caps": 0.52},
    "IWM": {"US": 0.85, "small caps": 0.52},
    "^IXIC": {"US": 0.93, "Information Technology": 0.35},
    "^NDX": {"US": 0.92, "Information Technology": 0.39},
    "QQQ": {"US": 0.92, "Information Technology": 0.39},
    "133690.KS": {"US overnight": 0.92},
    "360750.KS": {"US overnight": 0.97},
    "^DJI": {"US": 0.94, "Industrials": 0.25},
    "SCHD": {"US": 0.8, "Consumer Staples": 0.45},
    "161510.KS": {"KRX": 0.7, "Financials": 0.55},
    "005930.KS": {"KRX": 0.72, "Information Technology": 0.3, "semiconductors": 0.3, "Samsung": 0.53},
    "005935.KS": {"KRX": 0.70, "Information Technology": 0.3, "semiconductors": 0.3, "Samsung": 0.53},
    "^VIX": {"US": -0.78},
    "^TNX": {"bonds": -0.95},
    "DX-Y.NYB": {"dollar": 0.99},
    "KRW=X": {"dollar": 0.6, "KRX": -0.35},
    "GC=F": {"gold": 0.99},
    "GLD": {"gold": 0.99},
    "411060.KS": {"gold": 0.9},
    "SI=F": {"gold": 0.78},
    "CL=F": {"Energy": 0.7, "US": 0.2},
    "BTC-USD": {"US": 0.35},
}


@dataclass(frozen=True)
class Asset:
    """An instrument with the rough size and temper that its simulation takes."""

    instrument: Instrument
    level: float
    volatility: float
    growth: float
    shares: float
    per: float
    pbr: float
    dividend_yield: float

    @property
    def symbol(self) -> str:
        return self.instrument.symbol


def assets() -> list[Asset]:
    known = {instrument.symbol: instrument for instrument in listing.well_known()}
    found = []
    for row in bundled_table("simulated.csv"):
        instrument = known[row.pop("symbol")]
        figures = {name: float(cell or 0) for name, cell in row.items()}
        found.append(Asset(instrument, shares=figures.pop("shares_millions") * 1e6, **figures))
    return found


def dice(seed: int, purpose: str) -> np.random.Generator:
    """Each purpose has its own stream, so adding a symbol changes no other."""
    return np.random.default_rng([seed, zlib.crc32(purpose.encode())])


def simulate(asset: Asset, seed: int) -> Bars:
    luck = dice(seed, f"bars {asset.symbol}")
    traded = np.isin(WEEKDAYS, trading_days(asset.instrument.exchange))
    close = _path(asset, seed)[traded]
    previous = np.concatenate([close[:1], close[:-1]])
    daily = asset.volatility / np.sqrt(DAYS_A_YEAR)
    open_ = previous * (close / previous) ** 0.35 * np.exp(luck.normal(0, 0.25 * daily, len(close)))
    reach = np.exp(np.abs(luck.normal(0, 0.45 * daily, (2, len(close)))))
    high, low = np.maximum(open_, close) * reach[0], np.minimum(open_, close) / reach[1]
    excitement = 0.7 + 0.4 * np.abs(np.log(close / previous)) / daily
    usual_volume = asset.shares * 0.003 or 2e6 * asset.instrument.tradable
    volume = np.round(usual_volume * excitement * luck.lognormal(0, 0.25, len(close)))
    prices = [_on_ticks(asset.instrument, each) for each in (open_, high, low, close)]
    if asset.instrument.type == Instrument.Type.FX:  # a morning fixing, like the Bank of Korea's
        prices[:3] = [np.full(len(close), np.nan)] * 3
    return Bars.of(WEEKDAYS[traded], *prices, np.where(volume > 0, volume, np.nan))


@cache
def trading_days(exchange: str | None) -> Days:
    if exchange is None:
        return WEEKDAYS
    return np.array([each.day for each in sessions.between(exchange, FIRST_DAY, LAST_DAY)], "datetime64[D]")


def _path(asset: Asset, seed: int) -> Floats:
    exposures = _exposures(asset.instrument)
    own = np.sqrt(max(0.0, 1 - sum(share**2 for share in exposures.values())))
    shocks = own * _factor(seed, asset.symbol)
    shocks += sum(share * _factor(seed, name) for name, share in exposures.items())
    moves = np.clip(shocks * asset.volatility / np.sqrt(DAYS_A_YEAR), -LARGEST_MOVE, LARGEST_MOVE)
    # Prices drift back towards their trend: the VIX within weeks, the others over years.
    memory = 0.95 if asset.symbol == "^VIX" else 0.998
    weights = memory ** np.arange(len(moves))
    walk = np.cumsum(moves / weights) * weights + asset.growth * np.arange(len(moves)) / DAYS_A_YEAR
    return asset.level * np.exp(walk - walk[WEEKDAYS.searchsorted(ANCHOR_DAY)])


def _exposures(instrument: Instrument) -> dict[str, float]:
    market = instrument.exchange or "US"
    if instrument.symbol in EXPOSURES:
        return EXPOSURES[instrument.symbol]
    if instrument.type == Instrument.Type.BOND_ETF:
        return {"bonds": 0.9}
    if instrument.type == Instrument.Type.STOCK:
        return {market: 0.55, instrument.sector: 0.3, instrument.industry: 0.35}
    return {market: 0.78, instrument.sector: 0.58} if instrument.sector else {market: 0.997}


@cache
def _factor(seed: int, name: str) -> Floats:
    """Daily shocks of unit variance, with fat tails and spells of calm and storm."""
    if name == "US overnight":
        return np.roll(_factor(seed, "US"), 1)
    spells = np.convolve(dice(seed, "spells").normal(size=len(WEEKDAYS)), np.hanning(61), "same")
    shocks = dice(seed, name).standard_t(6, len(WEEKDAYS)) * np.exp(0.25 * spells / spells.std())
    shocks = (shocks - shocks.mean()) / shocks.std()
    return 0.9 * shocks + 0.43 * _factor(seed, "US overnight") if name == "KRX" else shocks


def _on_ticks(instrument: Instrument, prices: Floats) -> Floats:
    if not instrument.tradable or instrument.market == "US":
        return np.round(prices, 2)
    bounds = [0, *(bound for bound, _ in rules.STOCK_TICKS)]
    ticks = np.array([float(rules.tick(instrument, Decimal(bound))) for bound in bounds])
    tick = ticks[np.searchsorted(bounds, prices, side="right") - 1]
    return np.round(prices / tick) * tick
