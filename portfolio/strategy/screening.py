"""Ranking the store's stocks for a style, each against the others of its own market."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date, timedelta

import numpy as np

from foundation.words import number, percent, say
from market.models import Instrument, Valuation
from market.store import MarketView
from portfolio.risk import measures
from portfolio.risk.returns import History
from portfolio.strategy.allocation import Style

# Momentum leaves out the latest month, in which prices tend to snap back.
_LATEST_MONTH = 21
OLDEST_VALUATION = timedelta(days=400)
_GROWTH_YEARS = 3


@dataclass(frozen=True)
class Candidate:
    """`figures` holds only the factors that are known for it. More of each is better."""

    instrument: Instrument
    figures: dict[str, float]
    valued_on: date | None

    def reason(self, style: Style) -> str:
        known = [factor for factor in style.factors if factor in self.figures]
        reason = ", ".join(_worded(factor, self.figures[factor]) for factor in known)
        if self.valued_on and {"dividend_yield", "earnings_yield"} & set(known):
            reason = say("{figures} (valuation of {date})", figures=reason, date=self.valued_on.isoformat())
        if self.instrument.type == Instrument.Type.BOND_ETF:
            return say("A bond fund to steady the mix, {figures}", figures=reason)
        return reason[0].upper() + reason[1:]


def _worded(factor: str, value: float) -> str:
    if factor == "momentum":
        return say("{change} over the year to a month ago", change=percent(value, 0, signed=True))
    if factor == "sales_growth":
        return say("sales {change} a year", change=percent(value, 0, signed=True))
    if factor == "calm":
        return say("volatility {value}", value=percent(-value, 0))
    if factor == "shallow_falls":
        return say("deepest fall in a year {value}", value=percent(-value, 0))
    if factor == "dividend_yield":
        return say("dividend yield {value}", value=percent(value))
    return f"PER {number(1 / value, 1)}"


def candidates(stocks: Sequence[Instrument], style: Style, view: MarketView) -> list[Candidate]:
    """Those with a full year of prices."""
    listed = {stock.symbol: stock for stock in stocks}
    history = History.of(view, list(listed), least_days=measures.TRADING_DAYS)
    valuations = {
        symbol: valuation
        for symbol, valuation in view.valuations(history.symbols).items()
        if view.at.date() - valuation.date <= OLDEST_VALUATION
    }
    found = []
    for symbol, returns in zip(history.symbols, history.returns.T, strict=True):
        valuation = valuations.get(symbol)
        figures = _from_prices(returns) | _from_valuation(valuation)
        if "sales_growth" in style.factors:
            figures |= _from_statements(symbol, view)
        found.append(Candidate(listed[symbol], figures, valuation.date if valuation else None))
    return found


def _from_prices(returns: np.ndarray) -> dict[str, float]:
    return {
        "momentum": float(np.prod(1 + returns[:-_LATEST_MONTH]) - 1),
        "calm": -measures.volatility(returns),
        "shallow_falls": -measures.max_drawdown(returns),
    }


def _from_valuation(valuation: Valuation | None) -> dict[str, float]:
    figures = {}
    if valuation and valuation.dividend_yield_pct is not None:
        figures["dividend_yield"] = valuation.dividend_yield_pct / 100
    if valuation and valuation.per and valuation.per > 0:
        figures["earnings_yield"] = 1 / valuation.per
    return figures


def _from_statements(symbol: str, view: MarketView) -> dict[str, float]:
    statements = view.financials(symbol)[-_GROWTH_YEARS - 1 :]
    # Consolidated and separate statements do not measure the same company.
    sales = {
        each.fiscal_year: each.revenue
        for each in statements
        if each.revenue and each.revenue > 0 and each.basis == statements[-1].basis
    }
    if len(sales) < 2:
        return {}
    first, last = min(sales), max(sales)
    return {"sales_growth": (sales[last] / sales[first]) ** (1 / (last - first)) - 1}


def ranked(rivals: Sequence[Candidate], style: Style) -> list[Candidate]:
    """Best first, by the weighted mean of a stock's percentiles on the factors that are known for it."""
    lead = next(iter(style.factors))
    fit = [
        each
        for each in rivals
        if lead in each.figures and each.figures.get("dividend_yield", 0) >= style.least_dividend_yield
    ]
    field = {
        factor: np.sort([each.figures[factor] for each in fit if factor in each.figures])
        for factor in style.factors
    }

    def merit(candidate: Candidate) -> float:
        known = [factor for factor in style.factors if factor in candidate.figures]
        places = [field[f].searchsorted(candidate.figures[f], side="right") / len(field[f]) for f in known]
        return float(np.average(places, weights=[style.factors[factor] for factor in known]))

    return sorted(fit, key=lambda each: (-merit(each), each.instrument.symbol))
