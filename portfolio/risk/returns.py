"""Past prices as a Korean investor lived them: in won, at each of Seoul's closes."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np
from django.conf import settings

from market.bars import NO_BARS, Bars
from market.store import USD_KRW, MarketView
from portfolio.condition import KOSPI
from portfolio.limits import Weights
from portfolio.risk import measures

SP500 = "^GSPC"
# Everything that a view must hold, besides the holdings, for their risk to be measured.
BENCHMARKS = (KOSPI, SP500, USD_KRW)
LEAST_DAYS = 60
# A close stands through a holiday, but not through a suspension or a gap in the data.
_LONGEST_HOLIDAY = np.timedelta64(10, "D")


def seoul_days(view: MarketView) -> np.ndarray:
    """Every completed trading day that KOSPI's bars show."""
    kospi = view.prices([KOSPI]).get(KOSPI)
    return (kospi.finished if kospi else NO_BARS).dates


def won_closes(view: MarketView, symbols: Sequence[str], days: np.ndarray) -> np.ndarray:
    """A row for each day and a column for each symbol, NaN where unknown.

    New York's close comes after Seoul's, so a US stock counts at that of the night before.
    """
    prices = view.prices([*symbols, USD_KRW])
    rates = closes_on(prices[USD_KRW].finished if USD_KRW in prices else NO_BARS, days)
    closes = np.full((len(days), len(symbols)), np.nan)
    for column, symbol in enumerate(symbols):
        if found := prices.get(symbol):
            in_won = found.instrument.currency == "KRW"
            closes[:, column] = (
                closes_on(found.finished, days) if in_won else closes_on(found.finished, days - 1) * rates
            )
    return closes


def closes_on(bars: Bars, days: np.ndarray) -> np.ndarray:
    if not bars:
        return np.full(len(days), np.nan)
    latest = bars.dates.searchsorted(days, side="right") - 1
    known = (latest >= 0) & (days - bars.dates[latest] <= _LONGEST_HOLIDAY)
    return np.where(known, bars.close[latest], np.nan)


@dataclass(frozen=True)
class History:
    """Daily returns over the days, a year at most, that all of `symbols` share."""

    symbols: list[str]
    returns: np.ndarray
    # KOSPI and the S&P 500 over the same days, where the store has them.
    markets: dict[str, np.ndarray]

    @classmethod
    def of(cls, view: MarketView, symbols: Sequence[str], least_days: int = LEAST_DAYS) -> "History":
        """Leaves out a symbol with fewer than `least_days` returns up to today, or with no move in them."""
        days = seoul_days(view)[-measures.TRADING_DAYS - 1 :]
        if len(days) <= least_days:
            return cls([], np.empty((0, 0)), {})
        closes = won_closes(view, [*symbols, KOSPI, SP500], days)
        returns = closes[1:] / closes[:-1] - 1
        lengths = np.isfinite(returns[::-1]).cumprod(axis=0).sum(axis=0)
        usable = (lengths >= least_days) & (returns[-least_days:] != 0).any(axis=0)
        columns = np.flatnonzero(usable[:-2])
        shared = returns[-lengths[columns].min(initial=len(returns)) :]
        markets = {KOSPI: shared[:, -2], SP500: shared[:, -1]}
        return cls(
            [symbols[column] for column in columns.tolist()],
            shared[:, columns],
            {symbol: each for symbol, each in markets.items() if each.std() > 0},
        )

    def vector(self, weights: Weights) -> np.ndarray:
        return np.array([weights.get(symbol, 0.0) for symbol in self.symbols])

    def daily(self, weights: Weights) -> np.ndarray:
        """What these weights would have returned each day, with cash earning nothing."""
        return self.returns @ self.vector(weights)

    @cached_property
    def excess_returns(self) -> np.ndarray:
        """Expected, a year, beyond cash: the equity premium times beta to the market that it follows more.

        A stock's own past mean is mostly noise, and an optimiser would chase it.
        """
        swings = self.returns - self.returns.mean(axis=0)
        markets = np.array([each - each.mean() for each in self.markets.values()])
        if not len(markets):
            return np.zeros(len(self.symbols))
        spreads = np.linalg.norm(markets, axis=1, keepdims=True)
        together = markets @ swings / spreads
        betas = np.take_along_axis(together / spreads, together.argmax(axis=0)[None], axis=0)[0]
        return betas * settings.EQUITY_PREMIUM
