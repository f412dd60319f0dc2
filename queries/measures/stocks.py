"""What measures are worked out from. Each part is read once for all the stocks, when first needed."""

from bisect import bisect_right
from dataclasses import dataclass
from datetime import date, timedelta
from functools import cached_property

from foundation.words import SEOUL
from market.bars import NO_BARS, Bars
from market.models import Financial, Flow, Instrument, Quarter, Valuation
from market.prices import Prices
from market.store import MarketView, PastValuation
from market.updates.issuers import common_share
from queries import changes, dividend_schedule, periods
from queries.periods import Period

INDEX_OF = {"KOSPI": "^KS11", "KOSDAQ": "^KQ11", "KONEX": "^KQ11", "US": "^GSPC"}
# A multiple moves with the price, so one that is older than this is pointed out as old.
VALUATION_GOES_OLD = timedelta(days=45)


class Loaded:
    def __init__(self, view: MarketView, listed: list[Instrument], period: Period | None) -> None:
        self.view, self.listed, self.period = view, listed, period
        self.today = view.at.astimezone(SEOUL).date()
        self.symbols = [each.symbol for each in listed]
        self._histories: dict[str, list[PastValuation]] = {}

    @cached_property
    def prices(self) -> dict[str, Prices]:
        return self.view.prices([*self.symbols, *INDEX_OF.values()])

    @cached_property
    def valuations(self) -> dict[str, Valuation]:
        return self.view.valuations(self.symbols)

    @cached_property
    def issuers(self) -> dict[str, str]:
        """A preferred share's statements are its company's."""
        return {each.symbol: common_share(each).symbol for each in self.listed}

    @cached_property
    def years(self) -> dict[str, list[Financial]]:
        return self.view.statements(set(self.issuers.values()))

    @cached_property
    def quarters(self) -> dict[str, list[Quarter]]:
        return self.view.quarters(set(self.issuers.values()))

    @cached_property
    def flows(self) -> dict[str, list[Flow]]:
        usual = periods.named("1m", self.today).start
        return self.view.flows_since(self.symbols, min(self.period.start, usual) if self.period else usual)

    @cached_property
    def dividends(self) -> dict[str, list[dividend_schedule.Payment]]:
        return dividend_schedule.past(self.listed, self.view)

    def valuations_of(self, symbol: str) -> list[PastValuation]:
        if symbol not in self._histories:
            self._histories[symbol] = self.view.valuation_history(symbol, periods.EARLIEST)
        return self._histories[symbol]


@dataclass
class Stock:
    """One instrument now, or with `cutoff` as it stood at the end of that past day."""

    instrument: Instrument
    loaded: Loaded
    cutoff: date | None = None

    @property
    def today(self) -> date:
        return self.cutoff or self.loaded.today

    def period_or(self, default: str) -> Period:
        return self.loaded.period or periods.named(default, self.today)

    @property
    def prices(self) -> Prices:
        return self.loaded.prices[self.instrument.symbol]

    @cached_property
    def bars(self) -> Bars:
        """With the day so far."""
        return self.prices.finished.through(self.cutoff) if self.cutoff else changes.so_far(self.prices)

    @property
    def index_bars(self) -> Bars:
        index = self.loaded.prices.get(INDEX_OF.get(self.instrument.market, "^GSPC"))
        return index.finished if index else NO_BARS

    @property
    def valuation(self) -> Valuation | PastValuation | None:
        if not self.cutoff:
            return self.loaded.valuations.get(self.instrument.symbol)
        rows = self.loaded.valuations_of(self.instrument.symbol)
        count = bisect_right(rows, self.cutoff, key=lambda row: row.date)
        return rows[count - 1] if count and self.cutoff - rows[count - 1].date <= VALUATION_GOES_OLD else None

    @property
    def years(self) -> list[Financial]:
        rows = self.loaded.years.get(self.loaded.issuers[self.instrument.symbol], [])
        return [row for row in rows if not self.cutoff or row.known_at.date() <= self.cutoff]

    @property
    def quarters(self) -> list[Quarter]:
        rows = self.loaded.quarters.get(self.loaded.issuers[self.instrument.symbol], [])
        return [row for row in rows if not self.cutoff or row.known_at.date() <= self.cutoff]

    @property
    def flows(self) -> list[Flow]:
        return [row for row in self.loaded.flows.get(self.instrument.symbol, []) if row.date <= self.today]

    @property
    def dividends(self) -> list[dividend_schedule.Payment]:
        return [each for each in self.loaded.dividends[self.instrument.symbol] if each.ex_date <= self.today]
