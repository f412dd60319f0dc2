"""A portfolio's value at each of Seoul's closes, rebuilt from its ledger, beside KOSPI."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date, datetime
from itertools import compress

import numpy as np

from foundation.words import SEOUL
from market.models import CorporateAction
from market.store import USD_KRW, MarketView
from portfolio import columns, valuation
from portfolio.condition import KOSPI
from portfolio.models import Portfolio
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

    @property
    def growth(self) -> np.ndarray:
        """What one won has become, after costs. Time-weighted, so a deposit is no gain."""
        known = np.isfinite(self.values) & np.isfinite(self.flows)
        values = self.values[known]
        at_stake = np.append(0, values[:-1]) + np.diff(np.nancumsum(self.flows)[known], prepend=0)
        growth = np.full(len(self.values), np.nan)
        growth[known] = np.divide(values, at_stake, out=np.ones(len(values)), where=at_stake > 0).cumprod()
        return growth

    @property
    def in_kospi(self) -> np.ndarray:
        """What the same money would be worth had it gone into KOSPI on the same days."""
        return np.nancumsum(self.flows / self.kospi) * self.kospi


def value_history(portfolio: Portfolio, view: MarketView) -> ValueHistory:
    """Holdings that have no price today are left out, as they are from the total."""
    ledger = columns.of(portfolio)
    entries = ledger.rows[: ledger.rows["at"].searchsorted(view.at.timestamp(), "right")]
    if not len(entries):
        return ValueHistory([], np.empty(0), np.empty(0), np.empty(0))
    days = seoul_days(view)
    days = days[_closes(days) >= entries["at"][0]]
    # Each entry counts from the first close that it is in time for.
    booked_by = entries["at"].searchsorted(_closes(days), "right")
    points = np.repeat(np.arange(len(days) + 1), np.diff([0, *booked_by, len(entries)]))

    def daily(amounts: np.ndarray) -> np.ndarray:
        return np.bincount(points, amounts, len(days) + 1)

    def daily_by_symbol(amounts: np.ndarray) -> np.ndarray:
        width = len(ledger.symbols)
        return np.bincount(cells, amounts, (len(days) + 1) * width).reshape(-1, width)[:, priced]

    quotes = view.quotes(set(ledger.symbols) - {""})
    priced = np.array([symbol in quotes for symbol in ledger.symbols])
    cells = points * len(ledger.symbols) + entries["symbol"]
    prices = _prices(view, [*compress(ledger.symbols, priced), USD_KRW, KOSPI], days)
    stocks, dollar, kospi = prices[:, :-2], prices[:, -2:-1], prices[:, -1]
    shares, cash, dollars = (
        _in_todays_shares(entries, ledger.symbols, view),
        entries["cash"],
        entries["dollars"],
    )

    values = daily(cash).cumsum() + _worth(daily(dollars).cumsum()[:, None], dollar)
    values += _worth(daily_by_symbol(shares).cumsum(axis=0), stocks)
    values[-1] = float(valuation.snapshot(portfolio, view).total_value)
    spent_on_unpriced = cash * (~priced[entries["symbol"]] & (entries["quantity"] != 0))
    brought_in = daily_by_symbol(shares * ((cash == 0) & (dollars == 0)))
    flows = daily(entries["paid_in"] + spent_on_unpriced) + _worth(brought_in, stocks)
    return ValueHistory([*days.tolist(), view.at.astimezone(SEOUL).date()], values, flows, kospi)


def _closes(days: np.ndarray) -> np.ndarray:
    return (days + _SEOUL_CLOSES_IN_UTC).astype("datetime64[s]").astype(float)


def _prices(view: MarketView, symbols: list[str], days: np.ndarray) -> np.ndarray:
    quotes = view.quotes(symbols)
    rates = {"KRW": 1.0, "USD": float(quotes[USD_KRW].price) if USD_KRW in quotes else np.nan}
    now = [float(quotes[s].price) * rates[quotes[s].currency] if s in quotes else np.nan for s in symbols]
    return np.vstack([won_closes(view, symbols, days), now])


def _worth(shares: np.ndarray, prices: np.ndarray) -> np.ndarray:
    return np.where(np.abs(shares) > 1e-9, shares * prices, 0).sum(axis=1)


def _in_todays_shares(entries: np.ndarray, symbols: Sequence[str], view: MarketView) -> np.ndarray:
    """Each entry's quantity with later splits applied, as they are to the stored prices."""
    splits = [
        (symbols.index(action.symbol), action.known_at.timestamp(), float(action.value))
        for action in view.actions(symbols, since=datetime.fromtimestamp(entries["at"][0], SEOUL))
        if action.kind == CorporateAction.Kind.SPLIT
    ]
    published = {symbol for symbol, _at, _ratio in splits}
    for row in np.flatnonzero(entries["split"]):
        split, before = entries[row], entries[:row]
        if split["symbol"] not in published and (
            held := before["quantity"][before["symbol"] == split["symbol"]].sum()
        ):
            splits.append((split["symbol"], split["at"], 1 + split["quantity"] / held))
    shares = np.where(entries["split"], 0, entries["quantity"])
    for symbol, at, ratio in splits:
        shares[(entries["symbol"] == symbol) & (entries["at"] < at)] *= ratio
    return shares
