"""A portfolio's value at each of Seoul's closes, rebuilt from its ledger, beside KOSPI."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date, datetime, time

import numpy as np

from market.models import CorporateAction
from market.store import USD_KRW, MarketView
from market.words import SEOUL
from portfolio import valuation
from portfolio.condition import KOSPI
from portfolio.models import Entry, Portfolio
from portfolio.risk.returns import seoul_days, won_closes

_SEOUL_CLOSES = time(15, 30)
_PAID_IN_OR_OUT = (Entry.Kind.DEPOSIT, Entry.Kind.WITHDRAWAL)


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
    entries = list(portfolio.entries.filter(at__lte=view.at).order_by("at", "pk"))
    if not entries:
        return ValueHistory([], np.empty(0), np.empty(0), np.empty(0))
    days = seoul_days(view)
    days = days[days >= np.datetime64(_counts_from(entries[0].at))]
    points = days.searchsorted(np.array([_counts_from(entry.at) for entry in entries], "datetime64[D]"))

    symbols = list(view.quotes({entry.symbol for entry in entries if entry.quantity}))
    prices = _prices(view, [*symbols, USD_KRW, KOSPI], days)
    shares, brought_in = np.zeros((2, len(days) + 1, len(symbols) + 1))
    cash, paid_in = np.zeros((2, len(days) + 1))
    columns = {symbol: column for column, symbol in enumerate(symbols)}
    for entry, point, quantity in zip(entries, points, _in_todays_shares(entries, view), strict=True):
        cash[point] += float(entry.cash)
        # Dollars are held like one more stock, in the last column.
        shares[point, -1] += float(entry.dollars)
        if entry.kind in _PAID_IN_OR_OUT:
            paid_in[point] += float(entry.cash + entry.dollars * entry.fx_rate)
        elif entry.symbol not in columns:
            paid_in[point] += float(entry.cash) if entry.quantity else 0
        else:
            shares[point, columns[entry.symbol]] += quantity
            if not entry.cash and not entry.dollars:
                brought_in[point, columns[entry.symbol]] += quantity

    values = cash.cumsum() + _worth(shares.cumsum(axis=0), prices[:, :-1])
    values[-1] = float(valuation.snapshot(portfolio, view).total_value)
    flows = paid_in + _worth(brought_in, prices[:, :-1])
    return ValueHistory([*days.tolist(), view.at.astimezone(SEOUL).date()], values, flows, prices[:, -1])


def _counts_from(at: datetime) -> date:
    """The first day by whose close it had happened."""
    local = at.astimezone(SEOUL)
    return date.fromordinal(local.toordinal() + (local.time() > _SEOUL_CLOSES))


def _prices(view: MarketView, symbols: list[str], days: np.ndarray) -> np.ndarray:
    quotes = view.quotes(symbols)
    rates = {"KRW": 1.0, "USD": float(quotes[USD_KRW].price) if USD_KRW in quotes else np.nan}
    now = [float(quotes[s].price) * rates[quotes[s].currency] if s in quotes else np.nan for s in symbols]
    return np.vstack([won_closes(view, symbols, days), now])


def _worth(shares: np.ndarray, prices: np.ndarray) -> np.ndarray:
    return np.where(np.abs(shares) > 1e-9, shares * prices, 0).sum(axis=1)


def _in_todays_shares(entries: Sequence[Entry], view: MarketView) -> list[float]:
    """Each entry's quantity with later splits applied, as they are to the stored prices."""
    splits: dict[str, list[tuple[datetime, float]]] = defaultdict(list)
    for action in view.actions({entry.symbol for entry in entries}, since=entries[0].at):
        if action.kind == CorporateAction.Kind.SPLIT:
            splits[action.symbol].append((action.known_at, float(action.value)))
    published = set(splits)
    held: dict[str, float] = defaultdict(float)
    for entry in entries:
        if entry.kind == Entry.Kind.SPLIT and entry.symbol not in published and held[entry.symbol]:
            splits[entry.symbol].append((entry.at, 1 + float(entry.quantity) / held[entry.symbol]))
        held[entry.symbol] += float(entry.quantity)
    return [
        0.0
        if entry.kind == Entry.Kind.SPLIT
        else float(entry.quantity)
        * float(np.prod([ratio for at, ratio in splits[entry.symbol] if at > entry.at]))
        for entry in entries
    ]
