"""What accounts gained in a period, by holding and by cause: the replay's steps at the market's closes.

A holding's gain is its value at the end, less its value at the start and the money put into it between.
Each market is read by its own dates, so a year ends with December 31 in New York too.
"""

import math
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from datetime import date
from decimal import Decimal
from functools import cached_property

import numpy as np

from foundation.words import SEOUL
from market import instruments, sessions
from market.bars import NO_BARS, Bars, Floats
from market.models import Instrument
from market.prices import exact
from market.store import USD_KRW, MarketView
from portfolio.models import Portfolio
from portfolio.records.ordering import SAME_SPLIT
from portfolio.records.record import Kind
from portfolio.records.replay import Replay, Step
from portfolio.rounding import to_won
from queries import changes
from queries.money.scope import total
from queries.periods import DAY, Period

ZERO, ONE = Decimal(0), Decimal(1)

# Each one's day, and its new shares for an old one.
Splits = Sequence[tuple[date, Decimal]]


@dataclass(frozen=True)
class Window:
    """A period whose first day may differ for Seoul, New York and the exchange rate."""

    krx: date
    us: date
    fx: date
    end: date

    @classmethod
    def of(cls, period: Period) -> "Window":
        return cls(period.start, period.start, period.start, period.end)

    @classmethod
    def latest(cls, view: MarketView) -> "Window":
        """What an investor calls today: each market's open session, or else its last.

        A session counts in one day only. A market that has been shut since the other's session before
        starts on that day off, and adds nothing.
        """
        krx, us = (
            (sessions.current(exchange, view.at) or sessions.last_closed(exchange, view.at)).day
            for exchange in ("KRX", "US")
        )
        if us < (krx_before := sessions.shift("KRX", krx, -1)):
            us = krx_before
        elif krx <= sessions.shift("US", us, -1):
            krx = us
        rates = bars_of(view, USD_KRW)
        fx = max(rates.last_day, min(krx, us)) if rates else krx
        return cls(krx, us, fx, view.at.astimezone(SEOUL).date())

    @property
    def start(self) -> date:
        return min(self.krx, self.us, self.fx)

    def is_shut(self, exchange: str) -> bool:
        return sessions.on(exchange, self.krx if exchange == "KRX" else self.us) is None

    def start_for(self, instrument: Instrument) -> date:
        return self.krx if instrument.currency == "KRW" else self.us


@dataclass
class Line:
    """One holding in one account, or without an `instrument` its cash. Amounts are in won."""

    account: Portfolio
    instrument: Instrument | None
    # At each of the period's days: its value, and its gain so far.
    values: Floats
    gains: Floats
    price_gain: Decimal = ZERO
    fx_gain: Decimal = ZERO
    # After the tax kept back. For cash, interest.
    dividends: Decimal = ZERO
    costs: Decimal = ZERO
    # Shares came in by a balance or a transfer, and count from that day's close.
    arrived: bool = False

    @property
    def gain(self) -> Decimal:
        return self.price_gain + self.fx_gain + self.dividends - self.costs


@dataclass(frozen=True)
class Gains:
    """`days` starts on the eve of the period. `unpriced` holdings are in no figure."""

    days: np.ndarray
    lines: list[Line]
    unpriced: Sequence[Instrument] = ()

    def only(self, keep: Callable[[Line], bool]) -> "Gains":
        return Gains(self.days, [line for line in self.lines if keep(line)])

    def of(self, account: Portfolio) -> "Gains":
        return self.only(lambda line: line.account == account)

    def by_stock(self) -> dict[Instrument, "Gains"]:
        lines = defaultdict(list)
        for line in self.lines:
            if line.instrument:
                lines[line.instrument].append(line)
        return {stock: Gains(self.days, each) for stock, each in lines.items()}

    def sum(self, part: str) -> Decimal:
        return total(getattr(line, part) for line in self.lines)

    @property
    def gain(self) -> Decimal:
        return self.sum("gain")

    @property
    def known_gain(self) -> Decimal | None:
        """None if no holding at all has a price."""
        return None if self.unpriced and not self.by_stock() else self.gain

    @property
    def fx_gain(self) -> Decimal:
        return self.sum("fx_gain")

    @cached_property
    def values(self) -> Floats:
        return sum((line.values for line in self.lines), np.zeros(len(self.days)))

    @cached_property
    def so_far(self) -> Floats:
        return sum((line.gains for line in self.lines), np.zeros(len(self.days)))

    @cached_property
    def flows(self) -> Floats:
        """Money and shares brought in on each day after the first, less those taken out."""
        return np.diff(self.values) - np.diff(self.so_far)

    @cached_property
    def growth(self) -> Floats:
        """What one won became. Money comes in at a day's start and leaves at its end, and is no gain."""
        at_stake = self.values[:-1] + self.flows.clip(min=0)
        daily = np.divide(np.diff(self.so_far), at_stake, out=np.zeros(len(at_stake)), where=at_stake > 1)
        return np.append(1.0, (1 + daily.clip(min=-1)).cumprod())

    @property
    def rate(self) -> float | None:
        """Time-weighted. Unknown if nothing was ever at stake."""
        return float(self.growth[-1] - 1) if self.values.any() or self.flows.any() else None


def over(
    replays: Sequence[tuple[Portfolio, Replay]],
    window: Window,
    view: MarketView,
    among: Callable[[Instrument], bool] | None = None,
) -> Gains:
    """With `among`, only those holdings, and no cash."""
    days = np.arange(np.datetime64(window.start - DAY), np.datetime64(window.end + DAY))
    later = {account.pk: _steps_from(replay, window.start) for account, replay in replays}
    view.prices({USD_KRW, *(symbol for a, replay in replays for symbol in _symbols(replay, later[a.pk]))})
    rates = _closes(bars_of(view, USD_KRW), days, window.fx)
    lines: list[Line] = []
    unpriced = []
    for account, replay in replays:
        by_symbol = defaultdict(list)
        for step in later[account.pk]:
            by_symbol[step.symbol].append(step)
        for stock in instruments.get_many(_symbols(replay, later[account.pk])).values():
            if among and not among(stock):
                continue
            tally = _Tally(account, stock, days, window, rates, view)
            try:
                lines += tally.line(replay.held(stock.symbol), by_symbol[stock.symbol])
            except _Unpriced:
                unpriced.append(stock)
        if among is None:
            lines.append(_cash(account, replay, later[account.pk], days, window, rates))
    return Gains(days, lines, unpriced)


def owes_to_the_rate(gain: Decimal, price_gain: Decimal, fx_gain: Decimal) -> bool:
    """The exchange rate made the gain or loss, while the price stood still or went the other way."""
    return gain * fx_gain > 0 >= gain * price_gain


def bars_of(view: MarketView, symbol: str) -> Bars:
    prices = view.prices([symbol]).get(symbol)
    return changes.so_far(prices) if prices else NO_BARS


def won_prices(view: MarketView, instrument: Instrument, days: np.ndarray, window: Window) -> Floats:
    """What a stock or an index stood at on each of a `Gains`' days, in won. NaN where unknown."""
    closes = _closes(bars_of(view, instrument.symbol), days, window.start_for(instrument))
    return (
        closes if instrument.currency == "KRW" else closes * _closes(bars_of(view, USD_KRW), days, window.fx)
    )


def splits_of(symbol: str, steps: Sequence[Step], view: MarketView) -> Splits:
    """The splits that the view's prices allow for: the market's, and any that only the records know."""
    prices, today = view.prices([symbol]).get(symbol), view.at.astimezone(SEOUL).date()
    published = [(day, exact(size)) for day, size in prices.series.splits] if prices and prices.series else []
    recorded = [(step.record.day, step.ratio) for step in steps if step.symbol == symbol and step.ratio != 1]
    unrecorded = [
        split for split in published if all(abs(split[0] - day) > SAME_SPLIT for day, _ in recorded)
    ]
    return [split for split in [*recorded, *unrecorded] if split[0] <= today]


def in_todays_shares(quantity: Decimal, day: date, splits: Splits) -> Decimal:
    return quantity * math.prod(size for split_day, size in splits if split_day > day)


class _Unpriced(Exception):
    """A holding's gain needs a price or an exchange rate that the store lacks."""


class _Tally:
    """Follows one holding through a period, with its cost reset to its value at the start."""

    def __init__(
        self,
        account: Portfolio,
        stock: Instrument,
        days: np.ndarray,
        window: Window,
        rates: Floats,
        view: MarketView,
    ) -> None:
        self.stock, self.window, self.view = stock, window, view
        self.closes = _closes(bars_of(view, stock.symbol), days, window.start_for(stock))
        self.rates = np.ones(len(days)) if stock.currency == "KRW" else rates
        self.result = Line(account, stock, np.zeros(len(days)), np.zeros(len(days)))
        self.shares_moved, self.put_in = np.zeros(len(days)), np.zeros(len(days))
        self.shares = self.cost = self.native_cost = ZERO

    def line(self, held_now: Decimal, steps: list[Step]) -> Iterator[Line]:
        start, end = self.window.start_for(self.stock), self.window.end
        steps = [step for step in steps if step.record.day >= start]
        splits = splits_of(self.stock.symbol, steps, self.view)
        opening = held_now - total(step.quantity for step in steps)
        within = [step for step in steps if step.record.day <= end and step.ratio == 1]
        if not (opening or within):
            return
        self._at_market(0, in_todays_shares(opening, start - DAY, splits))
        for step in within:
            place = (step.record.day - self.window.start).days + 1
            self._step(place, step, in_todays_shares(step.quantity, step.record.day, splits))
        self._draw()
        self._at_market(-1, -self.shares)
        self.result.gains[-1] = self.result.gain
        yield self.result

    def _step(self, place: int, step: Step, shares: Decimal) -> None:
        record, charges = step.record, step.record.fee + step.record.tax
        if record.kind in (Kind.BUY, Kind.SELL):
            # A sale of shares from before the records began counts only for those that were on record.
            part = abs(step.quantity) / record.quantity
            self._move(place, shares, record.amount * part, record.rate)
            self.result.costs += to_won(charges * part)
            self.put_in[place] += float(charges * part)
        elif record.kind in (Kind.DIVIDEND, Kind.WITHHOLDING):
            self.result.dividends += step.realised
            self.put_in[place] -= float(step.realised)
        elif record.kind == Kind.FEE:
            self.result.costs += record.value
            self.put_in[place] += float(record.value)
        else:
            self.result.arrived |= shares > 0
            self._at_market(place, shares)

    def _at_market(self, place: int, shares: Decimal) -> None:
        if not round(shares, 8):
            return
        if math.isnan(self.closes[place] * self.rates[place]):
            raise _Unpriced
        self._move(place, shares, abs(shares) * exact(self.closes[place]), exact(self.rates[place]))

    def _move(self, place: int, shares: Decimal, amount: Decimal, rate: Decimal) -> None:
        value = to_won(amount * rate)
        if shares > 0:
            self.cost, self.native_cost = self.cost + value, self.native_cost + amount
        elif shares < 0:
            part = min(-shares / self.shares, ONE) if self.shares > 0 else ONE
            cost, native_cost = to_won(self.cost * part), self.native_cost * part
            fx_gain = ZERO if self.stock.currency == "KRW" else to_won(native_cost * rate) - cost
            self.result.fx_gain += fx_gain
            self.result.price_gain += value - cost - fx_gain
            self.cost, self.native_cost = self.cost - cost, self.native_cost - native_cost
        self.shares += shares
        self.shares_moved[place] += float(shares)
        self.put_in[place] += math.copysign(value, shares)

    def _draw(self) -> None:
        shares, put_in = self.shares_moved.cumsum(), self.put_in.cumsum()
        gains = np.where(np.abs(shares) > 1e-8, shares * self.closes * self.rates, 0) - put_in
        # On a day without a price, the gain stands where it last was known.
        known = np.maximum.accumulate(np.where(np.isfinite(gains), np.arange(len(gains)), 0))
        self.result.gains = np.nan_to_num(gains[known])
        self.result.gains[0] = 0
        self.result.values = self.result.gains + put_in


def _cash(
    account: Portfolio, replay: Replay, steps: Sequence[Step], days: np.ndarray, window: Window, rates: Floats
) -> Line:
    """Interest and account fees, and what the exchange rate did to dollars."""
    won, dollars, dollars_cost, earned = (np.zeros(len(days)) for _ in range(4))
    won[0] = replay.cash - total(step.cash for step in steps)
    dollars[0] = replay.dollars - total(step.dollars for step in steps)
    rates = np.nan_to_num(rates)
    dollars_cost[0] = dollars[0] * rates[0]
    line = Line(account, None, won, earned)
    for step in steps:
        record, place = step.record, (step.record.day - window.start).days + 1
        if record.day > window.end:
            break
        if record.day < (window.krx if record.currency == "KRW" else window.us):
            place = 0
        won[place] += float(step.cash)
        dollars[place] += float(step.dollars)
        rate = float(record.rate) if place and record.currency == "USD" else rates[place]
        dollars_cost[place] += float(step.dollars) * rate
        if place and record.kind == Kind.INTEREST:
            line.dividends += record.value - record.tax
            earned[place] += float(record.value - record.tax)
        elif place and record.kind in (Kind.FEE, Kind.WITHHOLDING) and not step.symbol:
            line.costs += record.value
            earned[place] -= float(record.value)
    fx_gains = dollars.cumsum() * rates - dollars_cost.cumsum()
    line.values, line.gains = won.cumsum() + dollars.cumsum() * rates, earned.cumsum() + fx_gains
    line.fx_gain = Decimal(round(fx_gains[-1]))
    return line


def _steps_from(replay: Replay, day: date) -> Sequence[Step]:
    return replay.steps[bisect_left(replay.steps, day, key=lambda step: step.record.day) :]


def _symbols(replay: Replay, steps: Sequence[Step]) -> list[str]:
    held = {symbol for symbol, holding in replay.holdings.items() if holding.quantity}
    return sorted((held | {step.symbol for step in steps}) - {""})


def _closes(bars: Bars, days: np.ndarray, start: date) -> Floats:
    """The last close on or before each day. It stands still until `start`."""
    if not bars:
        return np.full(len(days), np.nan)
    latest = bars.dates.searchsorted(np.maximum(days, np.datetime64(start - DAY)), side="right") - 1
    return np.where(latest >= 0, bars.close[latest], np.nan)
