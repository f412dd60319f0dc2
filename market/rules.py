"""The exchanges' rules for an order: ticks, the daily price band and the tax on a sale."""

import re
from datetime import date
from decimal import ROUND_CEILING, ROUND_FLOOR, Decimal
from typing import Protocol

from market import sessions

# Each tick applies to prices below its bound.
STOCK_TICKS = ((2_000, "1"), (5_000, "5"), (20_000, "10"), (50_000, "50"), (200_000, "100"), (500_000, "500"))
TOP_STOCK_TICK = "1000"
FUND_TICKS, TOP_FUND_TICK = ((2_000, "1"),), "5"
US_TICKS, TOP_US_TICK = ((1, "0.0001"),), "0.01"

BAND = {"KOSPI": Decimal("0.30"), "KOSDAQ": Decimal("0.30"), "KONEX": Decimal("0.15")}
DOUBLED_FUND = re.compile(r"레버리지|2X", re.IGNORECASE)

KRX_SETTLEMENT_DAYS = 2
# Transaction tax and rural levy together, from each settlement date on; latest first.
SALE_TAX = (
    (date(2026, 1, 1), "0.0020"),
    (date(2025, 1, 1), "0.0015"),
    (date(2024, 1, 1), "0.0018"),
    (date(2023, 1, 1), "0.0020"),
    (date(2021, 1, 1), "0.0023"),
    (date(2019, 6, 3), "0.0025"),
    (date.min, "0.0030"),
)
KONEX_SALE_TAX = Decimal("0.0010")


class Listed(Protocol):
    @property
    def name(self) -> str: ...
    @property
    def type(self) -> str: ...
    @property
    def market(self) -> str: ...


def tick(instrument: Listed, price: Decimal) -> Decimal:
    steps: tuple[tuple[int, str], ...]
    if instrument.market == "US":
        steps, top = US_TICKS, TOP_US_TICK
    elif instrument.type == "stock":
        steps, top = STOCK_TICKS, TOP_STOCK_TICK
    else:
        steps, top = FUND_TICKS, TOP_FUND_TICK
    return Decimal(next((size for bound, size in steps if price < bound), top))


def floor_to_tick(instrument: Listed, price: Decimal) -> Decimal:
    return _multiple(price, tick(instrument, price), ROUND_FLOOR)


def ceil_to_tick(instrument: Listed, price: Decimal) -> Decimal:
    return _multiple(price, tick(instrument, price), ROUND_CEILING)


def price_band(instrument: Listed, base: Decimal) -> tuple[Decimal, Decimal] | None:
    """The lowest and highest price of a day that starts from `base`. New York has no band."""
    if instrument.market not in BAND:
        return None
    leverage = 2 if instrument.type != "stock" and DOUBLED_FUND.search(instrument.name) else 1
    width = _multiple(base * BAND[instrument.market] * leverage, tick(instrument, base), ROUND_FLOOR)
    return ceil_to_tick(instrument, base - width), floor_to_tick(instrument, base + width)


def sale_tax_rate(instrument: Listed, trade_day: date) -> Decimal:
    """The share of a sale's amount that is taxed, which follows the day it settles."""
    if instrument.type != "stock" or instrument.market not in BAND:
        return Decimal(0)
    if instrument.market == "KONEX":
        return KONEX_SALE_TAX
    settles = sessions.shift("KRX", trade_day, KRX_SETTLEMENT_DAYS)
    return Decimal(next(rate for since, rate in SALE_TAX if settles >= since))


def _multiple(price: Decimal, step: Decimal, rounding: str) -> Decimal:
    return Decimal(int((price / step).to_integral_value(rounding))) * step
