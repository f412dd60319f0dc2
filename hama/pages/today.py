"""What Home says of the investor's day: the gain, the holdings that made it and why, and what is coming."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import date, datetime, timedelta
from decimal import Decimal
from functools import cached_property
from typing import Any, NamedTuple

from django.urls import reverse
from django.utils.translation import gettext as _

from foundation.words import SEOUL, say
from market import instruments, news, release_names, sessions
from market.models import Instrument
from portfolio import due_dividends
from portfolio.costs import exchange_of
from portfolio.valuation import Holding
from queries import dividend_schedule
from queries.markets.calendar import companies, releases
from queries.money import gains, headlines
from queries.money.performance import day_label
from queries.money.scope import Scope, ratio, total
from queries.periods import Period

MOST_MOVERS, MOST_COMING = 5, 5
DAY, WEEK, AHEAD = timedelta(days=1), timedelta(days=7), timedelta(days=14)


class Mover(NamedTuple):
    stock: Instrument
    # None for a stock that was sold today.
    holding: Holding | None
    gain: Decimal | None
    change: float | None
    story: news.Story | None
    # The exchange rate, and not the price, decided whether it gained or lost.
    by_exchange_rate: bool


class Coming(NamedTuple):
    day: date
    title: str
    note: str
    url: str


@dataclass
class Today:
    scope: Scope

    @cached_property
    def window(self) -> gains.Window:
        return gains.Window.latest(self.scope.view)

    @cached_property
    def made(self) -> gains.Gains:
        return gains.over(self.scope.replays, self.window, self.scope.view)

    @property
    def label(self) -> str:
        return _("Today") if self.window.krx == self.scope.context.today else _("Latest sessions")

    @property
    def days(self) -> str:
        return day_label(self.window, self.scope.whole.holdings, self.scope.context.today)

    @property
    def just_recorded(self) -> bool:
        """Shares that arrived by a balance count from their first close, so their day's gain is none yet."""
        return any(line.arrived for line in self.made.lines)

    @property
    def gain_rate(self) -> float | None:
        whole = self.scope.whole
        return ratio(whole.unrealised, total(held.cost for held in whole.holdings if held.value is not None))

    @property
    def accounts(self) -> list[dict[str, Any]]:
        return [{"part": part, "gain": self.made.of(part.portfolio).gain} for part in self.scope.parts]

    @cached_property
    def movers(self) -> list[Mover]:
        """Those that changed the total most, either way; then the largest holdings."""
        whole, view = self.scope.whole, self.scope.view
        parts = self.made.by_stock()
        made = {stock: each.gain for stock, each in parts.items()}
        by_rate = {
            stock
            for stock, each in parts.items()
            if gains.owes_to_the_rate(each.gain, each.sum("price_gain"), each.fx_gain)
        }
        stocks = dict.fromkeys([*(held.instrument for held in whole.holdings), *made])
        chosen = sorted(stocks, key=lambda stock: -abs(made.get(stock, Decimal(0))))[:MOST_MOVERS]
        changes = {stock: self._change(stock) for stock in chosen}
        days = {stock: self.window.start_for(stock) for stock, change in changes.items() if change}
        moves = {stock.symbol: news.Move.of(day, day, changes[stock] or 0) for stock, day in days.items()}
        stories = headlines.beside(moves, view)
        return [
            Mover(
                stock,
                whole.holding(stock.symbol),
                made.get(stock),
                change,
                stories.get(stock.symbol),
                stock in by_rate,
            )
            for stock, change in changes.items()
        ]

    @cached_property
    def due(self) -> list[due_dividends.Due]:
        return due_dividends.find(self.scope.replays, self.scope.view)

    @property
    def due_total(self) -> Decimal:
        return total(each.net for each in self.due)

    @cached_property
    def coming(self) -> list[Coming]:
        """Those of my stocks first, and releases in the places that are left."""
        stocks, today = [held.instrument for held in self.scope.whole.holdings], self.scope.context.today
        own = sorted([*self._earnings(stocks, today), *self._ex_dates(stocks, today)])[:MOST_COMING]
        return sorted([*own, *self._releases(today)[: max(MOST_COMING - len(own), 1)]])

    def _change(self, stock: Instrument) -> float | None:
        bars = gains.bars_of(self.scope.view, stock.symbol)
        traded = len(bars) > 1 and bars.last_day == self.window.start_for(stock)
        return float(bars.close[-1] / bars.close[-2] - 1) if traded else None

    def _ex_dates(self, stocks: Sequence[Instrument], today: date) -> list[Coming]:
        return [
            Coming(
                each.ex_date,
                say("{name} goes ex-dividend", name=each.instrument.label),
                _("Estimated from last year"),
                reverse("dividends"),
            )
            for each in dividend_schedule.upcoming(stocks, self.scope.view)
            if not each.overdue and each.ex_date <= today + AHEAD
        ]

    def _earnings(self, stocks: Sequence[Instrument], today: date) -> Iterator[Coming]:
        view = self.scope.view
        # New York's day runs into Seoul's next morning.
        for row in companies.earnings_in(view, stocks, Period(today - DAY, today + AHEAD), today).rows:
            exchange = exchange_of(instruments.get(row["symbol"]))
            if row["date"] >= sessions.local_day(exchange, view.at):
                notes = [_("Estimated date")] * row["estimated"] + [_("New York date")] * (exchange == "US")
                title = say("{name} reports earnings", name=row["name"])
                yield Coming(row["date"], title, " · ".join(notes), reverse("stock", args=[row["symbol"]]))

    def _releases(self, today: date) -> list[Coming]:
        """High-impact ones. Of those that come out together, the leading one."""
        rows = releases.in_period(self.scope.view, Period(today, today + WEEK), today).rows
        lines: dict[datetime, Coming] = {}
        for row in sorted(rows, key=lambda row: release_names.describe(row["title"]).order):
            if row["at"] and row["impact"] == releases.HIGH and not row["released"]:
                at = row["at"].astimezone(SEOUL)
                note = say("US release, {time} Seoul time", time=f"{at:%H:%M}")
                lines.setdefault(at, Coming(at.date(), row["name"], note, ""))
        return [lines[at] for at in sorted(lines)]
