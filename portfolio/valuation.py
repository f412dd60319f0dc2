"""What a portfolio is worth at one moment, and what it would be after some trades."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from datetime import datetime
from decimal import Decimal
from functools import cached_property

from market import instruments
from market.models import Instrument
from market.store import USD_KRW, MarketView, Quote
from portfolio.costs import BUY, Trade
from portfolio.models import Portfolio, Position
from portfolio.rounding import to_won

ZERO = Decimal(0)


@dataclass(frozen=True)
class Holding:
    """Where the price or the exchange rate is missing, so are the figures that rest on it."""

    instrument: Instrument
    quantity: Decimal
    cost: Decimal
    native_cost: Decimal
    price: Decimal | None
    fx_rate: Decimal | None
    reserved: Decimal = ZERO
    quote: Quote | None = None
    weight: float | None = None

    @property
    def symbol(self) -> str:
        return self.instrument.symbol

    @property
    def average_cost(self) -> Decimal:
        """In the stock's own currency."""
        return (self.native_cost / self.quantity).quantize(Decimal("0.0001"))

    @cached_property
    def value(self) -> Decimal | None:
        if self.price is None or self.fx_rate is None:
            return None
        return to_won(self.quantity * self.price * self.fx_rate)

    @property
    def gain(self) -> Decimal | None:
        return None if self.value is None else self.value - self.cost

    @property
    def gain_rate(self) -> float | None:
        return float(self.gain / self.cost) if self.gain is not None and self.cost else None

    @property
    def fx_gain(self) -> Decimal | None:
        """The part of the gain that the exchange rate made: the same dollars, at today's rate."""
        return None if self.fx_rate is None else to_won(self.native_cost * self.fx_rate) - self.cost

    @property
    def price_gain(self) -> Decimal | None:
        return None if self.gain is None or self.fx_gain is None else self.gain - self.fx_gain


@dataclass(frozen=True)
class Snapshot:
    """`cash` is in won and includes any dollars. A holding with no price is left out of the total."""

    portfolio: Portfolio
    at: datetime
    cash: Decimal
    holdings: list[Holding]
    total_value: Decimal
    realised: Decimal = ZERO

    @classmethod
    def of(
        cls,
        portfolio: Portfolio,
        at: datetime,
        cash: Decimal,
        holdings: Iterable[Holding],
        realised: Decimal = ZERO,
    ) -> "Snapshot":
        """Weighs the holdings against the total, cash included, and puts the largest first."""
        ranked = sorted(holdings, key=lambda holding: (-(holding.value or 0), holding.symbol))
        total = cash + sum(holding.value or ZERO for holding in ranked)
        weighed = [
            replace(held, weight=float(held.value / total) if held.value is not None and total > 0 else None)
            for held in ranked
        ]
        return cls(portfolio, at, cash, weighed, total, realised)

    @property
    def unpriced(self) -> list[Holding]:
        return [holding for holding in self.holdings if holding.value is None]

    @property
    def unrealised(self) -> Decimal:
        return sum((holding.gain or ZERO for holding in self.holdings), ZERO)

    def holding(self, symbol: str) -> Holding | None:
        return next((holding for holding in self.holdings if holding.symbol == symbol), None)

    def weight(self, symbol: str) -> float | None:
        holding = self.holding(symbol)
        return holding.weight if holding else 0.0

    def after(self, trades: Iterable[Trade]) -> "Snapshot":
        cash, realised = self.cash, self.realised
        held = {holding.symbol: holding for holding in self.holdings}
        for trade in trades:
            symbol = trade.instrument.symbol
            before = held.get(symbol) or Holding(
                trade.instrument, ZERO, ZERO, ZERO, trade.price, trade.fx_rate
            )
            held[symbol] = _traded(before, trade)
            cash += trade.cash_change
            realised += trade.cash_change + held[symbol].cost - before.cost
        return Snapshot.of(
            self.portfolio, self.at, cash, (h for h in held.values() if h.quantity > 0), realised
        )

    def counting(self, open_purchases: Sequence[Trade]) -> "Snapshot":
        """As if they had filled. Their shares are reserved, since nobody can sell them yet."""
        if not open_purchases:
            return self
        filled = self.after(open_purchases)
        free = {holding.symbol: holding.quantity - holding.reserved for holding in self.holdings}
        holdings = [replace(h, reserved=h.quantity - free.get(h.symbol, ZERO)) for h in filled.holdings]
        return replace(filled, holdings=holdings)


def _traded(holding: Holding, trade: Trade) -> Holding:
    if trade.side == BUY:
        shares, cost, native_cost = Decimal(trade.quantity), trade.value, trade.amount
    else:
        shares = -min(Decimal(trade.quantity), holding.quantity)
        held = holding.quantity or 1
        cost, native_cost = to_won(holding.cost * shares / held), holding.native_cost * shares / held
    return replace(
        holding,
        quantity=holding.quantity + shares,
        cost=holding.cost + cost,
        native_cost=holding.native_cost + native_cost,
    )


def snapshot(portfolio: Portfolio, view: MarketView) -> Snapshot:
    return snapshot_of(portfolio, list(portfolio.positions.all()), view)


def snapshot_of(portfolio: Portfolio, positions: list[Position], view: MarketView) -> Snapshot:
    held = [position for position in positions if position.quantity]
    symbols = [position.symbol for position in held]
    listed = instruments.get_many(symbols)
    quotes = view.quotes([*symbols, USD_KRW])
    rates = {"KRW": Decimal(1), "USD": quotes[USD_KRW].price if USD_KRW in quotes else None}
    holdings = []
    for position in held:
        instrument, quote = listed[position.symbol], quotes.get(position.symbol)
        holdings.append(
            Holding(
                instrument,
                position.quantity,
                position.cost,
                position.native_cost,
                quote.price if quote else None,
                rates[instrument.currency],
                position.reserved,
                quote,
            )
        )
    cash = portfolio.cash + (to_won(portfolio.dollars * view.usd_krw().price) if portfolio.dollars else 0)
    return Snapshot.of(portfolio, view.at, cash, holdings, sum((p.realised for p in positions), ZERO))
