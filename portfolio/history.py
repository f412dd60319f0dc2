"""A portfolio's value at each of Seoul's closes, from the replay of its records, beside KOSPI."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date
from itertools import compress

import numpy as np

from foundation.words import SEOUL
from market.models import CorporateAction
from market.store import USD_KRW, MarketView
from portfolio import columns, valuation
from portfolio.condition import KOSPI
from portfolio.models import Portfolio
from portfolio.money_weighted import money_weighted
from portfolio.records import stored
from portfolio.records.ordering import SAME_SPLIT
from portfolio.records.replay import Replay
from portfolio.risk.returns import seoul_days, won_closes

_SEOUL_CLOSES_IN_UTC = np.timedelta64(6 * 60 + 30, "m")


@dataclass(frozen=True)
class ValueHistory:
    """One point for each close, then one for now. A value that cannot be known is NaN."""

    dates: list[date]
    values: np.ndarray
    # Money and shares that came in since the point before, less what went out.
    flows: np.ndarray
    kospi: np.ndarray
    # The money that came in, which was at stake until the point. The rest of a flow counts at the point.
    staked: np.ndarray | None = None

    @property
    def growth(self) -> np.ndarray:
        """What one won has become, after costs. Time-weighted, so a deposit is no gain."""
        known = np.isfinite(self.values) & np.isfinite(self.flows)
        values = self.values[known]
        flows, staked = (np.diff(np.nancumsum(each)[known], prepend=0) for each in (self.flows, self._staked))
        start, end = np.append(0, values[:-1]) + staked, np.maximum(values - flows + staked, 0)
        growth = np.full(len(self.values), np.nan)
        growth[known] = np.divide(end, start, out=np.ones(len(values)), where=start >= 1).cumprod()
        return growth

    @property
    def money_weighted(self) -> float | None:
        """The return over the whole span, counting how much money was in when."""
        return money_weighted(self.dates, self.flows, self.values[-1]) if self.dates else None

    @property
    def _staked(self) -> np.ndarray:
        return np.maximum(self.flows, 0) if self.staked is None else self.staked

    @property
    def in_kospi(self) -> np.ndarray:
        """What the same money would be worth had it gone into KOSPI on the same days."""
        return np.nancumsum(self.flows / self.kospi) * self.kospi


def combined(histories: Sequence[ValueHistory]) -> ValueHistory:
    """Several accounts as one. Each is worth nothing before its first record."""
    longest = max(histories, key=lambda history: len(history.dates))

    def total(series: list[np.ndarray]) -> np.ndarray:
        return np.asarray(
            np.sum([np.pad(each, (len(longest.dates) - len(each), 0)) for each in series], axis=0)
        )

    return ValueHistory(
        longest.dates,
        total([history.values for history in histories]),
        total([history.flows for history in histories]),
        longest.kospi,
        total([history._staked for history in histories]),
    )


def value_histories(portfolios: Sequence[Portfolio], view: MarketView) -> list[ValueHistory]:
    results = stored.replayed_many(portfolios)
    return [value_history(portfolio, view, results[portfolio.pk]) for portfolio in portfolios]


def value_history(portfolio: Portfolio, view: MarketView, result: Replay | None = None) -> ValueHistory:
    """Holdings that have no price today are left out, as they are from the total."""
    table, today = columns.of(portfolio, result), view.at.astimezone(SEOUL).date()
    steps = table.rows
    steps = steps[
        np.where(steps["timed"], steps["at"] <= view.at.timestamp(), steps["day"] <= today.toordinal())
    ]
    if not len(steps):
        return ValueHistory([], np.empty(0), np.empty(0), np.empty(0))
    days = seoul_days(view)
    days = days[_closes(days) >= steps["at"].min()]
    # Each step counts from the first close that it is in time for.
    points = _closes(days).searchsorted(steps["at"])

    def daily(amounts: np.ndarray) -> np.ndarray:
        return np.bincount(points, amounts, len(days) + 1)

    def daily_by_symbol(amounts: np.ndarray) -> np.ndarray:
        width = len(table.symbols)
        return np.bincount(cells, amounts, (len(days) + 1) * width).reshape(-1, width)[:, priced]

    quotes = view.quotes(set(table.symbols) - {""})
    priced = np.array([symbol in quotes for symbol in table.symbols])
    cells = points * len(table.symbols) + steps["symbol"]
    prices = _prices(view, [*compress(table.symbols, priced), USD_KRW, KOSPI], days)
    stocks, dollar, kospi = prices[:, :-2], prices[:, -2:-1], prices[:, -1]
    shares, cash, dollars = _in_todays_shares(steps, table.symbols, view), steps["cash"], steps["dollars"]

    values = daily(cash).cumsum() + _worth(daily(dollars).cumsum()[:, None], dollar)
    values += _worth(daily_by_symbol(shares).cumsum(axis=0), stocks)
    values[-1] = float(valuation.snapshot(portfolio, view).total_value)
    # Money that buys an unpriced stock leaves the chart, and comes back when it is sold.
    unpriced_trade = steps["trade"] & ~priced[steps["symbol"]]
    paid_in = np.where(unpriced_trade, cash + dollars * steps["rate"], steps["paid_in"])
    flows = daily(paid_in) + _worth(daily_by_symbol(shares * ~steps["trade"]), stocks)
    return ValueHistory([*days.tolist(), today], values, flows, kospi, daily(np.maximum(paid_in, 0)))


def _closes(days: np.ndarray) -> np.ndarray:
    return (days + _SEOUL_CLOSES_IN_UTC).astype("datetime64[s]").astype(float)


def _prices(view: MarketView, symbols: list[str], days: np.ndarray) -> np.ndarray:
    quotes = view.quotes(symbols)
    rates = {"KRW": 1.0, "USD": float(quotes[USD_KRW].price) if USD_KRW in quotes else np.nan}
    now = [float(quotes[s].price) * rates[quotes[s].currency] if s in quotes else np.nan for s in symbols]
    return np.vstack([won_closes(view, symbols, days), now])


def _worth(shares: np.ndarray, prices: np.ndarray) -> np.ndarray:
    return np.where(np.abs(shares) > 1e-9, shares * prices, 0).sum(axis=1)


def _in_todays_shares(steps: np.ndarray, symbols: Sequence[str], view: MarketView) -> np.ndarray:
    """Each step's quantity with later splits applied, as they are to the stored prices."""
    is_split = steps["ratio"] != 1
    shares = np.where(is_split, 0, steps["quantity"])
    for row in np.flatnonzero(is_split):
        shares[:row][steps["symbol"][:row] == steps["symbol"][row]] *= steps["ratio"][row]
    # The prices also allow for a split that came while the account held nothing.
    for action in view.actions(symbols, since=date.fromordinal(steps["day"].min())):
        if action.kind == CorporateAction.Kind.SPLIT:
            same_stock = steps["symbol"] == symbols.index(action.symbol)
            days_after = steps["day"] - action.date.toordinal()
            if not (is_split & same_stock & (np.abs(days_after) < SAME_SPLIT.days)).any():
                shares[same_stock & (days_after < 0)] *= float(action.value)
    return shares
