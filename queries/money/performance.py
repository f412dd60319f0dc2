"""The investor's gain in a period: by holding, account, month or cause, and against an index or a stock."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import date
from decimal import Decimal
from functools import cached_property, partial
from itertools import pairwise
from typing import Literal

import numpy as np
from django.utils.translation import gettext as _
from pydantic import Field

from foundation.words import in_korean, percent, say, short_won
from market import instruments
from market.bars import Floats
from market.models import Instrument
from portfolio import history
from portfolio.condition import KOSPI
from portfolio.models import Portfolio
from portfolio.money_weighted import money_weighted
from portfolio.risk.returns import SP500
from portfolio.valuation import Holding
from queries import cells, changes
from queries.arguments import Market, PeriodArguments, Symbols
from queries.context import Context
from queries.money import alternatives, gains, performance_words
from queries.money.gains import Gains, Window
from queries.money.scope import (
    AccountArguments,
    Scope,
    is_among,
    names_of,
    price_gaps,
    selection_label,
    total,
    total_against_paid_in,
    without_label,
)
from queries.periods import DAY, Period, dated, short_day
from queries.registry import register
from queries.results import BarChart, Block, Column, Figures, LineChart, Next, Result, Row, Table

CAUSES = ("price_gain", "fx_gain", "dividends", "costs")
LEAST_DAYS_FOR_A_CHART = 20
# For a single year it would only repeat the return.
LEAST_DAYS_FOR_A_YEARLY_RATE = 400


class PerformanceArguments(AccountArguments, PeriodArguments):
    all_time: bool = Field(False, description="From the first record, or the first of `symbols`")
    by: Literal["holding", "account", "market", "month", "cause"] = "holding"
    symbols: Symbols = Field([], description="Only these holdings")
    exclude: Symbols = Field([], description="All holdings but these, and no cash")
    market: Market | None = None
    against: Symbols = Field([], max_length=4, description="Indices or stocks to compare with, in won")
    deposit_rate: float | None = Field(None, ge=0, le=1, description="Compare with a deposit: 0.035 a year")
    focus: Literal["gain", "best", "worst", "fx", "drawdown", "realised", "annual"] = "gain"

    @property
    def narrowed(self) -> bool:
        return bool(self.symbols or self.exclude or self.market)

    def from_the_start(self, today: date) -> bool:
        """With no period, a comparison runs from the first record, since a few weeks would settle nothing."""
        compares = self.against or self.deposit_rate is not None or self.by in ("account", "market")
        is_long_run = compares or self.symbols or self.exclude or self.focus in ("annual", "drawdown")
        return self.all_time or (self.asked_period(today) is None and bool(is_long_run))


@register("performance")
def performance(arguments: PerformanceArguments, context: Context) -> Result:
    """My gain in won and my return over a period, and what made it: holdings, accounts, months, or price,
    exchange rate, dividends and costs. Also a year's rate, my deepest fall, and against an index, a stock
    or a deposit. With no period it is this year, but a comparison or a named holding runs from the start.

    Today alone means each market's latest session. Deposits and withdrawals are no gain.
    """
    usual = {"US": [SP500], "KRX": [KOSPI], None: [KOSPI, SP500]}[arguments.market]
    against = arguments.against or usual
    scope = Scope.of(arguments, context, against)
    today, what = context.today, selection_label(arguments.symbols, arguments.market)
    what = what or (_("the other holdings") if arguments.exclude else "")
    arguments = arguments.model_copy(update={"all_time": arguments.from_the_start(today)})
    first = min((replay.steps[0].record.day for _a, replay in scope.replays if replay.steps), default=today)
    bought = next((step.record.day for step in scope.steps if step.symbol in arguments.symbols), first)
    usual_period = "1y" if arguments.by == "month" else "ytd"
    asked = (
        Period(min(bought, today), today) if arguments.all_time else arguments.period_or(usual_period, today)
    )
    asked = asked.until(today)
    is_today = asked == Period(today, today) and not arguments.all_time
    when = (
        day_label(Window.latest(scope.view), scope.whole.holdings, today) if is_today else asked.label(today)
    )
    understood = scope.understood(what, without_label(arguments.exclude), when)
    result = Result(_("Your result"), understood, "", subject=what or scope.subject, period=when)
    result.arguments, result.totals = asked.arguments, {"gain": None, "return": None}
    if asked.start > today or asked.end < first:
        result.sentence = performance_words.nothing(asked, first, today)
        return result

    window = Window.latest(scope.view) if is_today else Window.of(Period(max(asked.start, first), asked.end))
    among = partial(_is_wanted, arguments) if arguments.narrowed else None
    made = gains.over(scope.replays, window, scope.view, among)
    study = Study(arguments, scope, window, made, list(instruments.get_many(against).values()))
    result.gaps = list(study.gaps(asked, first))
    if made.known_gain is None or (what and not made.lines):
        none_held = say("Your records hold no {what} in that period.", what=what)
        result.sentence = result.gaps.pop(0) if made.unpriced else none_held
        return result
    result.rows, result.totals, result.columns = study.rows(), study.totals, study.columns()
    opening = performance_words.opening(asked, today, is_today, window, arguments.all_time)
    if arguments.all_time and arguments.symbols:
        opening = _("Since you first bought")
    result.sentence = " ".join(_sentences(study, opening, what, result.rows, asked.end == today))
    result.blocks, result.next = study.blocks(), _next(arguments, scope, asked)
    result.notes = list(performance_words.notes(made.flows, bool(arguments.against), arguments.focus))
    if arguments.deposit_rate is not None:
        result.notes.append(
            _("The deposit takes the same sums on the same days, and compounds yearly before tax.")
        )
    result.sources = scope.sources([*(stock.symbol for stock in made.by_stock()), *against])
    return result


def _is_wanted(arguments: PerformanceArguments, stock: Instrument) -> bool:
    return is_among(stock, arguments.symbols, arguments.market) and stock.symbol not in arguments.exclude


def _sentences(study: "Study", opening: str, what: str, rows: list[Row], to_today: bool) -> Iterator[str]:
    arguments, totals = study.arguments, study.totals
    compares = bool(arguments.against) or arguments.deposit_rate is not None
    if arguments.focus == "annual":
        yield performance_words.yearly(totals)
    # Who made the gain would stand between it and what it is compared with.
    makers = [] if (compares and arguments.focus == "gain") or arguments.focus == "annual" else study.holdings
    yield performance_words.answer(arguments.focus, arguments.by, opening, what, totals, makers, rows)
    if arguments.against and len(arguments.symbols) > 1 and arguments.by == "holding":
        yield from performance_words.each_against(study.holdings, study.rivals[0][0])
    elif arguments.against:
        yield from performance_words.comparison(totals["return"], study.rivals)
        if totals["same_money_gain"] is not None and np.abs(study.made.flows).max(initial=0) > 1000:
            yield performance_words.same_money(study.rivals[0][0], totals["same_money_gain"], totals["gain"])
    if arguments.deposit_rate is not None:
        deposit = say("a deposit at {rate}", rate=percent(arguments.deposit_rate, 2))
        yield performance_words.same_money(deposit, totals["deposit_gain"], totals["gain"])
    if to_today and not (what or compares) and arguments.focus == "gain" and arguments.by == "holding":
        yield say("You now have {total} in all.", total=short_won(study.scope.whole.total_value))
        if not arguments.all_time and arguments.asked_period(study.scope.context.today) is None:
            yield from total_against_paid_in(study.scope)


def day_label(window: Window, held: Sequence[Holding], today: date) -> str:
    """Which sessions "today" covers, for someone who holds these."""
    days = {window.start_for(each.instrument) for each in held} or {window.krx}
    currencies = {each.instrument.currency for each in held}
    if window.is_shut("US") and "USD" in currencies:
        return say("Korea {krx}, US closed", krx=short_day(window.krx))
    if window.is_shut("KRX") and "KRW" in currencies:
        return say("Korea closed, US {us}", us=short_day(window.us))
    if len(days) == 1:
        return dated(days.pop(), today)
    return say("Korea {krx}, US {us}", krx=short_day(window.krx), us=short_day(window.us))


def figures(made: Gains) -> Row:
    return {"gain": made.gain, "return": made.rate, **{cause: made.sum(cause) for cause in CAUSES}}


@dataclass
class Study:
    arguments: PerformanceArguments
    scope: Scope
    window: Window
    made: Gains
    against: list[Instrument]

    @cached_property
    def holdings(self) -> list[Row]:
        """Best first."""
        rows = [
            cells.about(stock)
            | figures(each)
            | {"realised": self._realised.get(stock.symbol, Decimal(0))}
            | {"benchmark_return": alternatives.while_held(each, next(iter(self._rivals.values())))}
            for stock, each in self.made.by_stock().items()
        ]
        return sorted(rows, key=lambda row: -row["gain"])

    @cached_property
    def totals(self) -> Row:
        made = self.made
        totals: Row = figures(made) | {
            "start_value": Decimal(round(made.values[0])),
            "end_value": Decimal(round(made.values[-1])),
            "paid_in": Decimal(round(made.values[-1])) - Decimal(round(made.values[0])) - made.gain,
            "money_weighted_return": self._money_weighted(),
            "realised": total(row["realised"] for row in self.holdings),
            **_drawdown(made),
            **self._whole_life(self.scope.accounts),
        }
        for place, (_name, rate) in enumerate(self.rivals):
            totals[_rival_key(place)] = rate
        years = (len(made.days) - 1) / alternatives.DAYS_A_YEAR
        for key in ("return", "money_weighted_return"):
            known = totals[key] is not None and len(made.days) > alternatives.DAYS_A_YEAR
            totals[f"annual_{key}"] = (1 + totals[key]) ** (1 / years) - 1 if known else None
        if self.arguments.against:
            totals["same_money_gain"] = alternatives.gain_in(made, 1 + next(iter(self._rivals.values())))
        if (rate := self.arguments.deposit_rate) is not None:
            totals["deposit_gain"] = alternatives.gain_in(made, alternatives.deposit(made, rate))
        if self.arguments.focus == "drawdown":
            totals["recovered_day"] = self._recovered(totals["peak_day"], totals["trough_day"])
        return totals

    @cached_property
    def rivals(self) -> list[tuple[str, float | None]]:
        return [
            (name, float(line[-1]) if np.isfinite(line[-1]) else None) for name, line in self._rivals.items()
        ]

    def rows(self) -> list[Row]:
        focus, made = self.arguments.focus, self.made
        if self.arguments.by == "account":
            return [
                {"name": account.name, "portfolio_id": account.pk}
                | figures(made.of(account))
                | self._whole_life([account])
                for account in self.scope.accounts
            ]
        if self.arguments.by == "market":
            return list(_markets(made))
        if self.arguments.by == "month":
            return list(_months(made))
        if self.arguments.by == "cause":
            labels, signs = self.columns(), dict.fromkeys(CAUSES, 1) | {"costs": -1}
            return [{"name": labels[key].label, "gain": signs[key] * self.totals[key]} for key in CAUSES]
        if focus == "realised":
            return sorted((row for row in self.holdings if row["realised"]), key=lambda row: -row["realised"])
        rows = [row for row in self.holdings if focus != "fx" or row["currency"] == "USD"]
        cash = made.only(lambda line: line.instrument is None)
        rows += [{"name": _("Cash"), **figures(cash), "return": None}] * bool(cash.gain)
        worst_first = focus == "worst" or (focus == "gain" and made.gain < 0)
        return sorted(rows, key=lambda row: row["gain"], reverse=not worst_first)

    def blocks(self) -> list[Block]:
        by, focus, made = self.arguments.by, self.arguments.focus, self.made
        keys = ["gain", "return", *map(_rival_key, range(len(self.rivals)))]
        keys += ["annual_return"] * (len(made.days) > LEAST_DAYS_FOR_A_YEARLY_RATE)
        keys += ["realised"] * bool(self.totals["realised"])
        if self.arguments.against and len(self.arguments.symbols) > 1 and by == "holding":
            return [Table(["gain", "return", "benchmark_return"])]
        blocks: list[Block] = [Figures(["max_drawdown", "from_peak"] if focus == "drawdown" else keys)]
        if len(made.days) > LEAST_DAYS_FOR_A_CHART and (self.arguments.against or focus == "drawdown"):
            places = changes.thinned(len(made.days))
            lines = {_("Mine"): made.growth - 1} | {
                name: line for name, line in self._rivals.items() if np.isfinite(line).all()
            }
            points = {name: line[places].tolist() for name, line in lines.items()}
            return [*blocks, LineChart("return", made.days[places].tolist(), points, mark=0)]
        if by == "holding" and focus in ("fx", "realised"):
            return [Table(["price_gain", "fx_gain"] if focus == "fx" else ["realised"])]
        return [*blocks, BarChart(["gain"] if by == "cause" else ["gain", "return"])]

    def columns(self) -> dict[str, Column]:
        return {
            "gain": Column(_("Gain or loss"), "short_won", signed=True),
            "return": Column(_("Return"), "percent", signed=True, places=2),
            "money_weighted_return": Column(_("Money-weighted return"), "percent", signed=True, places=2),
            "annual_return": Column(_("Return, a year"), "percent", signed=True),
            "annual_money_weighted_return": Column(_("Money-weighted, a year"), "percent", signed=True),
            "same_money_gain": Column(_("The same money in the comparison"), "short_won", signed=True),
            "deposit_gain": Column(_("The same money in a deposit"), "short_won", signed=True),
            "price_gain": Column(_("From prices"), "short_won", signed=True),
            "fx_gain": Column(_("From the exchange rate"), "short_won", signed=True),
            "dividends": Column(_("Dividends and interest"), "short_won", signed=True),
            "costs": Column(_("Fees and trading tax"), "short_won"),
            "realised": Column(_("Realised by selling"), "short_won", signed=True),
            "start_value": Column(_("Worth at the start"), "short_won"),
            "end_value": Column(_("Worth at the end"), "short_won"),
            "paid_in": Column(_("Paid in, less taken out"), "short_won"),
            "max_drawdown": Column(_("Deepest fall from a peak"), "percent"),
            "from_peak": Column(_("Below the peak at the end"), "percent"),
            **{
                _rival_key(place): Column(name, "percent", signed=True, places=2)
                for place, (name, _rate) in enumerate(self.rivals)
            },
        }

    def gaps(self, asked: Period, first: date) -> Iterator[str]:
        if self.made.unpriced:
            yield say(
                "{names} is left out, for want of prices in that period.", names=names_of(self.made.unpriced)
            )
        today = self.scope.context.today
        is_latest = asked.start == today
        if asked.start < first and self.window.start == first:
            yield say("Your records begin on {day}, so this counts from then.", day=dated(first, today))
        elif is_latest and any(line.arrived for line in self.made.lines):
            yield _("Shares that you have just brought in count from this session's close.")
        if asked.end == today:
            counted = self.made.by_stock()
            yield from price_gaps([held for held in self.scope.whole.holdings if held.instrument in counted])
        for name, rate in self.rivals:
            if rate is None and self.arguments.against:
                yield say(
                    "I have no price of {name} from before {day}.",
                    name=name,
                    day=dated(self.window.start, today),
                )

    @cached_property
    def _rivals(self) -> dict[str, Floats]:
        view, days = self.scope.view, self.made.days
        prices = {each.label: gains.won_prices(view, each, days, self.window) for each in self.against}
        return {name: line / line[0] - 1 for name, line in prices.items()}

    @cached_property
    def _realised(self) -> dict[str, Decimal]:
        realised: dict[str, Decimal] = {}
        for _account, replay in self.scope.replays:
            for sale in reversed(replay.sales):
                record = sale.record
                if record.day < self.window.start:
                    break
                start = self.window.krx if record.currency == "KRW" else self.window.us
                if start <= record.day <= self.window.end:
                    realised[record.symbol] = total([realised.get(record.symbol), sale.gain])
        return realised

    def _recovered(self, peak: date, trough: date) -> date | None:
        """The first day back at the peak, which may be after the period."""
        made, today = self.made, self.scope.context.today
        if self.window.end < today:
            among = partial(_is_wanted, self.arguments) if self.arguments.narrowed else None
            made = gains.over(self.scope.replays, replace(self.window, end=today), self.scope.view, among)
        height = made.growth[made.days.searchsorted(np.datetime64(peak))]
        back = made.days[(made.days > np.datetime64(trough)) & (made.growth >= height)]
        return back[0].item() if len(back) else None

    def _whole_life(self, accounts: list[Portfolio]) -> Row:
        """The returns since the first record are the value chart's, which Portfolio shows too."""
        if not self.arguments.all_time or self.arguments.narrowed:
            return {}
        life = history.combined(history.value_histories(accounts, self.scope.view))
        if not life.dates or not np.isfinite(life.growth[-1]):
            return {}
        return {"return": float(life.growth[-1] - 1), "money_weighted_return": life.money_weighted}

    def _money_weighted(self) -> float | None:
        made = self.made
        return money_weighted(made.days.tolist(), np.append(made.values[0], made.flows), made.values[-1])


def _rival_key(place: int) -> str:
    return f"benchmark_{place + 1}_return" if place else "benchmark_return"


def _drawdown(made: Gains) -> Row:
    falls = 1 - made.growth / np.maximum.accumulate(made.growth)
    trough = int(falls.argmax())
    peak = int(made.growth[: trough + 1].argmax())
    return {
        "max_drawdown": float(falls[trough]),
        "from_peak": float(falls[-1]),
        "peak_day": made.days[peak].item(),
        "trough_day": made.days[trough].item(),
    }


def _markets(made: Gains) -> Iterator[Row]:
    """By where each holding is listed."""
    for name, currency in ((_("Listed in Korea"), "KRW"), (_("Listed in the US"), "USD")):
        lines = [line for line in made.lines if line.instrument and line.instrument.currency == currency]
        if lines:
            yield {"name": name} | figures(Gains(made.days, lines))


def _months(made: Gains) -> Iterator[Row]:
    months = made.days[1:].astype("datetime64[M]")
    ends = [0, *(np.flatnonzero(months[1:] != months[:-1]) + 1), len(months)]
    for before, last in pairwise(ends):
        day = made.days[last].item()
        yield {
            "name": f"{day.year}년 {day.month}월" if in_korean() else f"{day:%b %Y}",
            "month": f"{day:%Y-%m}",
            "gain": Decimal(round(made.so_far[last]) - round(made.so_far[before])),
            "return": float(made.growth[last] / made.growth[before] - 1) if made.growth[before] else None,
        }


def _next(arguments: PerformanceArguments, scope: Scope, asked: Period) -> list[Next]:
    same = {"start": asked.start, "end": asked.end}
    same |= arguments.model_dump(include={"symbols", "exclude", "market"}, exclude_defaults=True)
    offers = []
    if asked.end - asked.start < 7 * DAY:
        offers.append(Next(_("Any news on my stocks?"), "news", {"mine": True}))
    if arguments.by != "account" and len(scope.accounts) > 1:
        offers.append(scope.ask(_("And by account?"), "performance", by="account", **same))
    if not arguments.against:
        offers.append(scope.ask(_("Did I beat the index?"), "performance", against=[KOSPI, SP500], **same))
    if arguments.by != "cause":
        offers.append(scope.ask(_("How much was the exchange rate?"), "performance", by="cause", **same))
    return [*offers, scope.ask(_("How are my trading habits?"), "trades", focus="habits")][:3]
