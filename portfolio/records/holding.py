"""The shares of one stock, costed both ways at once: at their moving average, and lot by lot."""

from collections import deque
from dataclasses import dataclass, field, replace
from datetime import date
from decimal import Decimal
from fractions import Fraction
from operator import attrgetter
from typing import NamedTuple, Self

from portfolio.records.record import ZERO
from portfolio.rounding import to_shares, to_stored, to_won


class Lot(NamedTuple):
    """Shares that were bought together. `cost` and `fee` are in won, and `cost` leaves the fee out."""

    day: date
    quantity: Decimal
    cost: Decimal
    native_cost: Decimal
    fee: Decimal = ZERO
    rate_assumed: bool = False
    # Known only from a stated balance, so `day` is the latest that they can have been bought.
    stated: bool = False

    def divided(self, quantity: Decimal) -> tuple["Lot", "Lot"]:
        """That many shares, and the rest. Between them they keep every won."""
        day, held, cost, native_cost, fee, assumed, stated = self
        won, native = to_won(cost * quantity / held), to_stored(native_cost * quantity / held)
        fees = to_won(fee * quantity / held)
        return (
            Lot(day, quantity, won, native, fees, assumed, stated),
            Lot(day, held - quantity, cost - won, native_cost - native, fee - fees, assumed, stated),
        )


class Shares(NamedTuple):
    """Shares on their way in or out: their cost at the average, and the oldest lots that make them up."""

    quantity: Decimal
    cost: Decimal
    native_cost: Decimal
    fees: Decimal
    lots: tuple[Lot, ...]

    @classmethod
    def of(cls, lot: Lot) -> Self:
        return cls(lot.quantity, lot.cost, lot.native_cost, lot.fee, (lot,))


@dataclass(slots=True)
class Holding:
    """Costs leave out commission, as brokers' average prices do. `fees` is the commission of what is held."""

    quantity: Decimal = ZERO
    cost: Decimal = ZERO
    native_cost: Decimal = ZERO
    # Gains on sales, and dividends, less every fee and tax.
    realised: Decimal = ZERO
    fees: Decimal = ZERO
    lots: deque[Lot] = field(default_factory=deque)
    # Shares that left before the records show them arriving. The next to arrive make them up.
    owed: Decimal = ZERO

    @property
    def average_cost(self) -> Decimal | None:
        return self.native_cost / self.quantity if self.quantity else None

    @property
    def balances(self) -> tuple[Decimal, Decimal, Decimal, Decimal]:
        return self.quantity, self.cost, self.native_cost, self.realised

    def copy(self) -> "Holding":
        return replace(self, lots=self.lots.copy())

    def add(self, shares: Shares) -> None:
        self.quantity += shares.quantity
        self.cost += shares.cost
        self.native_cost += shares.native_cost
        self.fees += shares.fees
        are_older = self.lots and shares.lots and shares.lots[0].day < self.lots[-1].day
        self.lots.extend(shares.lots)
        if are_older:
            self.lots = deque(sorted(self.lots, key=attrgetter("day")))
        if self.owed:
            self.owed -= self.take(self.owed).quantity

    def take(self, wanted: Decimal) -> Shares:
        """Remove that many shares, or as many as there are."""
        held = self.quantity
        if wanted >= held:
            taken = Shares(held, self.cost, self.native_cost, self.fees, tuple(self.lots))
            self.lots.clear()
        else:
            taken = Shares(
                wanted,
                to_won(self.cost * wanted / held),
                to_stored(self.native_cost * wanted / held),
                to_won(self.fees * wanted / held),
                _take_oldest(self.lots, wanted),
            )
        self.quantity -= taken.quantity
        self.cost -= taken.cost
        self.native_cost -= taken.native_cost
        self.fees -= taken.fees
        return taken

    def recount(self, quantity: Decimal) -> None:
        """The same holding as another number of shares. Every lot keeps its cost and its day."""
        lots, counted, given = deque[Lot](), ZERO, ZERO
        for lot in self.lots:
            counted += lot.quantity
            share = (
                quantity if counted == self.quantity else to_shares(counted * quantity / self.quantity)
            ) - given
            given += share
            lots.append(lot._replace(quantity=share))
        self.quantity, self.lots = quantity, lots

    def restate(self, stated: Lot) -> None:
        """Take a balance's word. Recorded purchases stay as lots, and one older lot stands for the rest."""
        bought = deque(lot for lot in self.lots if not lot.stated)
        rest = stated.quantity - sum(lot.quantity for lot in bought)
        if rest < 0:
            _take_oldest(bought, -rest)
        elif rest > 0:
            cost = stated.cost - sum(lot.cost for lot in bought)
            native_cost = stated.native_cost - sum(lot.native_cost for lot in bought)
            older = stated._replace(quantity=rest, cost=cost, native_cost=native_cost)
            if cost <= 0 or native_cost <= 0:
                older = stated.divided(rest)[0]
            bought.appendleft(older._replace(day=min([stated.day, *(lot.day for lot in self.lots)])))
        if stated.quantity < self.quantity:
            self.fees = to_won(self.fees * stated.quantity / self.quantity)
        self.quantity, self.cost, self.native_cost = stated.quantity, stated.cost, stated.native_cost
        self.lots, self.owed = bought, ZERO


def after_split(shares: Decimal, ratio: Decimal) -> Decimal:
    # One for three is stored as 0.33333333, and three shares must still become one.
    exact = Fraction(ratio).limit_denominator(100_000)
    return to_shares(shares * exact.numerator / exact.denominator)


def _take_oldest(lots: deque[Lot], wanted: Decimal) -> tuple[Lot, ...]:
    taken = []
    while wanted and lots:
        lot = lots.popleft()
        if lot.quantity > wanted:
            lot, rest = lot.divided(wanted)
            lots.appendleft(rest)
        taken.append(lot)
        wanted -= lot.quantity
    return tuple(taken)
