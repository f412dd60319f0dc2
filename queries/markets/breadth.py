"""What a market's stocks did together: its industries, its biggest movers, and how many rose."""

from collections import Counter, defaultdict
from dataclasses import dataclass
from datetime import date
from statistics import fmean

from market import instruments, sectors, series
from market.models import Instrument
from market.store import MarketView
from queries.measures import kept
from queries.periods import Period
from queries.results import Row

FEWEST_IN_AN_INDUSTRY = 2


@dataclass(frozen=True)
class Breadth:
    """Each stock's return, the best first. All end on `day`."""

    returns: list[tuple[Instrument, float]]
    day: date | None

    @property
    def counts(self) -> Row:
        signs = Counter((rate > 0) - (rate < 0) for _, rate in self.returns)
        return {"advancing": signs[1], "declining": signs[-1], "unchanged": signs[0]}

    def industries(self) -> list[Row]:
        """The plain average of each industry's stocks, the best first."""
        members = defaultdict(list)
        for stock, rate in self.returns:
            members[stock.industry].append(rate)
        rows = [
            {
                "name": sectors.industry_label(code),
                "sector": code,
                "return": fmean(rates),
                "stocks": len(rates),
            }
            for code, rates in members.items()
            if code and len(rates) >= FEWEST_IN_AN_INDUSTRY
        ]
        return sorted(rows, key=lambda row: -row["return"])


def of_market(view: MarketView, exchange: str, period: Period | None) -> Breadth:
    """Without a period, the latest day that most stocks have a price for."""
    priced, key = series.symbols(), "return" if period else "day_change"
    stocks = {
        each.symbol: each
        for each in instruments.screenable()
        if each.symbol in priced and each.exchange == exchange and each.type == Instrument.Type.STOCK
    }
    known = {
        symbol: each
        for symbol, found in kept.read(view, list(stocks), [key], period).items()
        if (each := found[key])
    }
    days = Counter(each.day for each in known.values())
    day = max(days, key=lambda each: (days[each], each), default=None)
    returns = [(stocks[symbol], each.value) for symbol, each in known.items() if each.day == day]
    return Breadth(sorted(returns, key=lambda pair: (-pair[1], pair[0].symbol)), day)
