"""The market as of one moment. A view reads only Postgres, and shows nothing later than its time."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable
from datetime import date, datetime, timedelta
from decimal import Decimal
from typing import TYPE_CHECKING, NamedTuple, TypeVar

from django.conf import settings
from django.db.models import F, Max, Min, QuerySet

from foundation.words import SEOUL, say
from market import clock, health, instruments, refresh, series
from market.bars import Bars
from market.errors import NoData
from market.models import (
    USD_KRW,
    CalendarEvent,
    Company,
    Consensus,
    CorporateAction,
    EarningsDate,
    Fact,
    Filing,
    Financial,
    Flow,
    Headline,
    LivePrice,
    MacroPoint,
    Quarter,
    Valuation,
)
from market.prices import Prices, Quote, exact

if TYPE_CHECKING:
    import pandas as pd

__all__ = ["USD_KRW", "Bars", "MarketView", "Quote", "view"]

AnyFact = TypeVar("AnyFact", bound=Fact)
OfASymbol = TypeVar("OfASymbol", Flow, Financial, Quarter)
# Between two releases of a figure: a quarter, and some delay.
LONGEST_GAP = timedelta(days=120)


def view(at: datetime | None = None) -> "MarketView":
    return MarketView(at or clock.now())


def _figure_of(release: str) -> str:
    """Successive estimates, such as "Prelim GDP" and "Final GDP", are of one figure."""
    return re.sub(r"\b(Advance|Flash|Prelim|Revised|Final) ", "", release)


def _by_symbol(rows: Iterable[OfASymbol]) -> dict[str, list[OfASymbol]]:
    found = defaultdict(list)
    for row in rows:
        found[row.symbol].append(row)
    return dict(found)


class PastValuation(NamedTuple):
    """A `Valuation`'s figures. Years of them are read at once, which is slow as model instances."""

    date: date
    per: float | None
    pbr: float | None
    roe_pct: float | None
    dividend_yield_pct: float | None
    market_cap: int | None
    source: str


class MarketView:
    """Prices are read once for each view, so they hold still. Series of facts come oldest first."""

    def __init__(self, at: datetime) -> None:
        self.at = at
        self._series: dict[str, series.Series | None] = {}
        self._prices: dict[str, Prices] = {}

    def as_of(self, at: datetime) -> "MarketView":
        """A view of another moment that shares the bars read so far: a backtest needs no more queries."""
        other = MarketView(at)
        other._series = self._series
        return other

    def prices(self, symbols: Iterable[str]) -> dict[str, Prices]:
        """The listed symbols' prices, in a constant number of queries."""
        wanted = list(symbols)
        if new := instruments.get_many(symbol for symbol in wanted if symbol not in self._prices):
            if unread := [symbol for symbol in new if symbol not in self._series]:
                self._series.update(dict.fromkeys(unread) | series.load(unread))
            latest = self._latest_live_prices(list(new))
            for symbol, instrument in new.items():
                self._prices[symbol] = Prices(instrument, self._series[symbol], latest.get(symbol), self.at)
        return {symbol: self._prices[symbol] for symbol in wanted if symbol in self._prices}

    def quote(self, symbol: str) -> Quote:
        if quote := self._prices_of(symbol).quote:
            return quote
        raise self._no_prices(symbol)

    def quotes(self, symbols: Iterable[str]) -> dict[str, Quote]:
        return {symbol: each.quote for symbol, each in self.prices(symbols).items() if each.quote}

    def usd_krw(self) -> Quote:
        return self.quote(USD_KRW)

    def base_price(self, symbol: str) -> Decimal | None:
        """The close that the band of the open session, or else the next, is measured from."""
        return self._prices_of(symbol).base_price

    def range_since(self, symbol: str, since: datetime) -> tuple[Decimal, Decimal] | None:
        """The lowest and highest price known to have traded from `since` until now."""
        traded = self._prices_of(symbol).traded_since(since) if since <= self.at else []
        if settings.MARKET_MODE == "live":
            seen = LivePrice.objects.filter(symbol=symbol, at__range=(since, self.at))
            traded += filter(None, seen.aggregate(Min("price"), Max("price")).values())
        return (exact(min(traded)), exact(max(traded))) if traded else None

    def bars(self, symbol: str, running: bool = False) -> Bars:
        """Finished days, and with `running` the day so far. Raises NoData when there are none."""
        prices = self._prices_of(symbol)
        if bars := prices.finished + prices.running if running and prices.running else prices.finished:
            return bars
        raise self._no_prices(symbol)

    def closes(self, symbols: Iterable[str], days: int) -> "pd.DataFrame":
        """The last `days` days on which any of them closed. A gap is NaN; no bars, no column."""
        import pandas as pd

        recent = {symbol: prices.finished[-days:] for symbol, prices in self.prices(symbols).items()}
        columns = {symbol: pd.Series(bars.close, bars.dates) for symbol, bars in recent.items() if bars}
        frame = pd.DataFrame(columns) if columns else pd.DataFrame(index=pd.DatetimeIndex([]))
        return frame.sort_index().tail(days)

    def flows(self, symbol: str, days: int = 20) -> list[Flow]:
        return list(self._known(Flow).filter(symbol=symbol).order_by("-date")[:days])[::-1]

    def valuation(self, symbol: str) -> Valuation | None:
        return self._known(Valuation).filter(symbol=symbol).order_by("-date").first()

    def valuations(self, symbols: Iterable[str]) -> dict[str, Valuation]:
        # One index look-up a symbol, where DISTINCT ON would read every day of each.
        latest = """
            SELECT found.* FROM unnest(%s::text[]) AS wanted(symbol), LATERAL (
                SELECT * FROM market_valuation WHERE symbol = wanted.symbol AND known_at <= %s
                ORDER BY date DESC LIMIT 1) AS found"""
        return {row.symbol: row for row in Valuation.objects.raw(latest, [list(symbols), self.at])}

    def valuation_history(self, symbol: str, since: date) -> list[PastValuation]:
        rows = self._known(Valuation).filter(symbol=symbol, date__gte=since).order_by("date")
        return list(map(PastValuation._make, rows.values_list(*PastValuation._fields)))

    def flows_since(self, symbols: Iterable[str] | None, since: date) -> dict[str, list[Flow]]:
        """Without `symbols`, those of every stock and market that has any."""
        rows = self._known(Flow).filter(date__gte=since).order_by("date")
        return _by_symbol(rows if symbols is None else rows.filter(symbol__in=list(symbols)))

    def statements(self, symbols: Iterable[str]) -> dict[str, list[Financial]]:
        """`financials` for many symbols."""
        rows = self._known(Financial).filter(symbol__in=list(symbols))
        return _by_symbol(rows.order_by("symbol", "fiscal_year", "basis").distinct("symbol", "fiscal_year"))

    def quarters(self, symbols: Iterable[str]) -> dict[str, list[Quarter]]:
        return _by_symbol(self._known(Quarter).filter(symbol__in=list(symbols)).order_by("period_end"))

    def earnings_dates(self, symbols: Iterable[str] | None, start: date, end: date) -> list[EarningsDate]:
        """Those that have been announced, of every company without `symbols`."""
        rows = self._known(EarningsDate).filter(date__range=(start, end)).order_by("date", "symbol")
        return list(rows if symbols is None else rows.filter(symbol__in=list(symbols)))

    def consensus(self, symbol: str) -> Consensus | None:
        return self._known(Consensus).filter(symbol=symbol).order_by("-date").first()

    def financials(self, symbol: str) -> list[Financial]:
        """One statement a year, consolidated where there is one."""
        return self.statements([symbol]).get(symbol, [])

    def macro(self, series: str, count: int = 1) -> list[MacroPoint]:
        return list(self._known(MacroPoint).filter(series=series).order_by("-date")[:count])[::-1]

    def macro_points(self, series: Iterable[str], through: date, count: int) -> dict[str, list[MacroPoint]]:
        """The last `count` points of each series up to a day, in one query."""
        latest = """
            SELECT found.* FROM unnest(%s::text[]) AS wanted(series), LATERAL (
                SELECT * FROM market_macropoint WHERE series = wanted.series AND known_at <= %s AND date <= %s
                ORDER BY date DESC LIMIT %s) AS found ORDER BY found.date"""
        found = defaultdict(list)
        for point in MacroPoint.objects.raw(latest, [list(series), self.at, through, count]):
            found[point.series].append(point)
        return dict(found)

    def headlines(
        self, symbol: str | None = None, since: datetime | None = None, limit: int | None = 50
    ) -> list[Headline]:
        """Newest first."""
        rows = self._known(Headline).order_by("-known_at", "pk")
        if symbol:
            rows = rows.filter(symbols__contains=[symbol])
        if since:
            rows = rows.filter(known_at__gte=since)
        return list(rows[:limit])

    def headlines_matching(
        self, pattern: str, since: datetime, until: datetime, limit: int
    ) -> list[Headline]:
        """Newest first. `market.news` tells which of them are about a company."""
        rows = self._known(Headline).filter(known_at__range=(since, until), title__iregex=pattern)
        return list(rows.order_by("-known_at", "pk")[:limit])

    def filings(self, symbol: str, since: date | None = None) -> list[Filing]:
        """Newest first."""
        first_day = since.astimezone(SEOUL).date() if isinstance(since, datetime) else since or date.min
        rows = self._known(Filing).filter(symbol=symbol, date__gte=first_day)
        return list(rows.order_by("-date", "-receipt"))

    def filings_of(self, symbols: Iterable[str], start: date, end: date) -> list[Filing]:
        """Newest first."""
        rows = self._known(Filing).filter(symbol__in=list(symbols), date__range=(start, end))
        return list(rows.order_by("-date", "-receipt"))

    def company(self, symbol: str) -> Company | None:
        return self._known(Company).filter(symbol=symbol).first()

    def calendar(self, start: date, end: date) -> list[CalendarEvent]:
        """Events from `start` to `end`, both included, without the figures that are not out yet."""
        awaited = CalendarEvent.objects.filter(known_at__gt=self.at, date__lte=end)
        latest_first = awaited.order_by("-known_at").values_list("title", "known_at")
        next_release = {_figure_of(title): known_at for title, known_at in latest_first}
        events = list(CalendarEvent.objects.filter(date__range=(start, end)).order_by("date", "at", "pk"))
        due = Counter((event.date, event.title) for event in events if event.known_at > self.at)
        last_results = self._last_results() if any(e.actual and e.known_at > self.at for e in events) else {}
        for event in events:
            if event.known_at > self.at:
                # A row that was stored with its result may hold a `previous` that was revised along with it.
                if event.actual and event.previous:
                    event.previous = last_results.get(_figure_of(event.title), event.previous)
                event.actual = ""
                # These would give away, or build on, an earlier release that is still to come.
                if event.known_at > next_release.get(_figure_of(event.title), event.known_at):
                    event.previous = event.forecast = ""
                # When two months come out on one day, the later one's `previous` is the other's result.
                elif due[event.date, event.title] > 1:
                    event.previous = ""
        return events

    def _last_results(self) -> dict[str, str]:
        """The latest result of each figure, as it was first published."""
        released = (
            self._known(CalendarEvent).exclude(actual="").filter(date__gte=self.at.date() - LONGEST_GAP)
        )
        in_order = released.order_by("date", F("at").asc(nulls_first=True), "pk")
        return {_figure_of(title): actual for title, actual in in_order.values_list("title", "actual")}

    def actions(self, symbols: Iterable[str], since: date | None = None) -> list[CorporateAction]:
        """Splits and dividends that have taken effect, on the day `since` or later."""
        rows = self._known(CorporateAction).filter(symbol__in=list(symbols))
        if isinstance(since, datetime):
            rows = rows.filter(known_at__gte=since)
        elif since:
            rows = rows.filter(date__gte=since)
        return list(rows.order_by("date", "-kind", "symbol"))

    def _known(self, model: type[AnyFact]) -> QuerySet[AnyFact]:
        return model._default_manager.filter(known_at__lte=self.at)

    def _prices_of(self, symbol: str) -> Prices:
        return self._prices.get(symbol) or self.prices([instruments.get(symbol).symbol])[symbol]

    def _latest_live_prices(self, symbols: list[str]) -> dict[str, LivePrice]:
        if settings.MARKET_MODE != "live":
            return {}
        seen = LivePrice.objects.filter(symbol__in=symbols, at__lte=self.at)
        return {row.symbol: row for row in seen.order_by("-symbol", "-at").distinct("symbol")}

    def _no_prices(self, symbol: str) -> NoData:
        missing = say("There are no prices for {name}.", name=instruments.get(symbol).label)
        return NoData(f"{missing} {health.trouble(refresh.PRICE_SOURCE)}".strip())
