"""What each kind of record does to one account. All of the books' arithmetic is here."""

from collections import defaultdict
from dataclasses import dataclass, field, replace
from datetime import date
from decimal import Decimal
from typing import NamedTuple

from portfolio.records.holding import Holding, Lot, Shares, after_split
from portfolio.records.record import ONE, ZERO, Cash, Kind, Record
from portfolio.rounding import to_cents, to_stored, to_won

_CENT = Decimal("0.01")
_PAYMENTS = frozenset({Kind.BUY, Kind.WITHDRAWAL, Kind.FEE, Kind.WITHHOLDING})
_RECEIPTS = frozenset({Kind.SELL, Kind.DEPOSIT, Kind.DIVIDEND, Kind.INTEREST})


class Step(NamedTuple):
    """What one record changed. A change of code makes two: one for the old stock, one for the new."""

    record: Record
    symbol: str
    quantity: Decimal
    cost: Decimal
    native_cost: Decimal
    realised: Decimal
    cash: Decimal
    dollars: Decimal
    # Money that came from outside the account, in won; negative if it left.
    paid_in: Decimal
    # The shares held afterwards, and what a split multiplied them by.
    held: Decimal
    ratio: Decimal


class Sale(NamedTuple):
    """`cost` is at the moving average and `lots` are first in, first out. With shares missing, no cost."""

    record: Record
    cost: Decimal | None
    native_cost: Decimal | None
    purchase_fees: Decimal
    lots: tuple[Lot, ...]

    @property
    def gain(self) -> Decimal | None:
        record = self.record
        return None if self.cost is None else record.value - record.fee - record.tax - self.cost


class Problem(NamedTuple):
    """A record that needs more shares than the account then `held`."""

    record: Record
    held: Decimal


@dataclass
class Replay:
    """An account as its records leave it. Read it, and never change it: it may be shared."""

    # A tracked account's cash is only what the investor has said, so money that is lacking was brought in.
    tracked: bool = False
    cash: Decimal = ZERO
    dollars: Decimal = ZERO
    holdings: dict[str, Holding] = field(default_factory=lambda: defaultdict(Holding))
    records: list[Record] = field(default_factory=list)
    steps: list[Step] = field(default_factory=list)
    sales: list[Sale] = field(default_factory=list)
    dividends: list[Record] = field(default_factory=list)
    problems: list[Problem] = field(default_factory=list)
    # For the `id()` of each arrival that is paired with a departure, the shares that it brought.
    carried: dict[int, Shares] = field(default_factory=dict)
    _covering: dict[int, Record] = field(default_factory=dict)
    _uncovered: dict[str, list[Record]] = field(default_factory=lambda: defaultdict(list))
    _brought_in: dict[tuple[date, Cash], Decimal] = field(default_factory=dict)

    def copy(self) -> "Replay":
        return replace(
            self,
            holdings=defaultdict(Holding, {symbol: held.copy() for symbol, held in self.holdings.items()}),
            records=self.records.copy(),
            steps=self.steps.copy(),
            sales=self.sales.copy(),
            dividends=self.dividends.copy(),
            problems=self.problems.copy(),
            _covering=self._covering.copy(),
            _uncovered=defaultdict(list, {symbol: each.copy() for symbol, each in self._uncovered.items()}),
            _brought_in=self._brought_in.copy(),
        )

    def covered_by(self, record: Record) -> Record | None:
        """The later balance that already counts this record's shares."""
        return self._covering.get(id(record))

    def held_on(self, day: date) -> dict[str, Decimal]:
        """The shares held at the end of that day, as they were counted then."""
        held = {step.symbol: step.held for step in self.steps if step.symbol and step.record.day <= day}
        return {symbol: quantity for symbol, quantity in held.items() if quantity}

    def held(self, symbol: str) -> Decimal:
        return self.holdings[symbol].quantity if symbol in self.holdings else ZERO

    def apply(self, record: Record, carried: Shares | None = None) -> Shares | None:
        """Count the next record. A transfer in takes `carried`, and a transfer out gives it."""
        kind = record.kind
        holding = self.holdings[record.symbol] if record.symbol else Holding()
        before, cash, dollars = holding.balances, self.cash, self.dollars
        paid_in, left = self._settle(record), None
        self.records.append(record)
        if kind == Kind.BUY or kind == Kind.TRANSFER_IN:
            paid_in -= self._arrive(record, holding, carried)
        elif kind == Kind.SELL:
            paid_in += self._sell(record, holding)
        elif kind == Kind.TRANSFER_OUT or kind == Kind.RENAME:
            left = self._leave(record, holding)
        elif kind == Kind.SPLIT:
            self._split(record, holding)
        elif kind == Kind.BALANCE:
            self._restate(record, holding)
        elif kind == Kind.DIVIDEND:
            holding.realised += record.value - record.fee - record.tax
            self.dividends.append(record)
        elif kind == Kind.WITHHOLDING or kind == Kind.FEE:
            holding.realised -= record.value
            self.dividends += [record] if kind == Kind.WITHHOLDING else []
        self._note(record, record.symbol, holding, before, self.cash - cash, self.dollars - dollars, paid_in)
        if kind == Kind.RENAME and left:
            self._take_new_code(record, left)
        return left

    def _note(
        self,
        record: Record,
        symbol: str,
        holding: Holding,
        before: tuple[Decimal, Decimal, Decimal, Decimal],
        cash: Decimal = ZERO,
        dollars: Decimal = ZERO,
        paid_in: Decimal = ZERO,
    ) -> None:
        held, cost, native_cost, realised = before
        ratio = holding.quantity / held if record.kind == Kind.SPLIT and held else ONE
        self.steps.append(
            Step(
                record,
                symbol,
                holding.quantity - held,
                holding.cost - cost,
                holding.native_cost - native_cost,
                holding.realised - realised if symbol else ZERO,
                cash,
                dollars,
                paid_in,
                holding.quantity,
                ratio,
            )
        )

    def _arrive(self, record: Record, holding: Holding, carried: Shares | None) -> Decimal:
        """Gives the money that went on shares which had already left."""
        charges, owed = record.fee + record.tax, holding.owed
        if carried:
            self.carried[id(record)] = carried
        holding.add(carried or Shares.of(_lot_of(record, record.value, charges)))
        holding.realised -= charges
        self._uncovered[record.symbol].append(record)
        if owed and record.kind == Kind.BUY:
            return to_won(record.value * (owed - holding.owed) / record.quantity)
        return ZERO

    def _sell(self, record: Record, holding: Holding) -> Decimal:
        """Gives the proceeds of shares that the records never held, which are no gain of the account's."""
        missing = max(record.quantity - holding.quantity, ZERO)
        if missing and record.earlier_price is not None:
            paid, rate = to_stored(missing * record.earlier_price), record.earlier_rate or record.rate
            assumed = record.currency != "KRW" and record.earlier_rate is None
            holding.owed = ZERO
            holding.add(Shares.of(Lot(record.day, missing, to_won(paid * rate), paid, ZERO, assumed, True)))
        if sold := self._leave(record, holding):
            holding.realised += record.value - record.fee - record.tax - sold.cost
            self.sales.append(Sale(record, sold.cost, sold.native_cost, sold.fees, sold.lots))
        else:
            self.sales.append(Sale(record, None, None, ZERO, ()))
        return to_won(record.value * missing / record.quantity) if missing else ZERO

    def _leave(self, record: Record, holding: Holding) -> Shares | None:
        """The shares that leave, or None if the records lack some of them."""
        self._uncovered[record.symbol].append(record)
        wanted = holding.quantity if record.kind == Kind.RENAME else record.quantity
        left = holding.take(wanted)
        if left.quantity == wanted > 0:
            return left
        holding.owed += wanted - left.quantity
        self.problems.append(Problem(record, left.quantity))
        return None

    def _take_new_code(self, record: Record, shares: Shares) -> None:
        renamed, holding = Holding(), self.holdings[record.new_symbol]
        before = holding.balances
        renamed.add(shares)
        renamed.recount(record.quantity or shares.quantity)
        holding.add(renamed.take(renamed.quantity))
        self._note(record, record.new_symbol, holding, before)

    def _split(self, record: Record, holding: Holding) -> None:
        held = holding.quantity
        shares = held + record.quantity
        if record.ratio:
            holding.owed = after_split(holding.owed, record.ratio)
            by_ratio = after_split(held, record.ratio)
            # Within a share of the ratio, the broker's own count is right: it paid the fraction out.
            if not (held and record.quantity and abs(by_ratio - shares) < 1):
                shares = by_ratio
        elif not held or shares < 0:
            self.problems.append(Problem(record, held))
            return
        if held and shares:
            holding.recount(shares)
        else:
            holding.realised -= holding.take(held).cost

    def _restate(self, record: Record, holding: Holding) -> None:
        cost = record.value
        if record.rate_assumed and holding.native_cost:
            # A balance with no rate must not revalue, at the market's, dollars whose cost in won is known.
            known = min(holding.native_cost, record.amount)
            cost = to_won(holding.cost * known / holding.native_cost + (record.amount - known) * record.rate)
        holding.restate(_lot_of(record, cost, ZERO)._replace(stated=True))
        self._covering |= dict.fromkeys(map(id, self._uncovered.pop(record.symbol, ())), record)
        if self.problems:
            self.problems = [each for each in self.problems if each.record.symbol != record.symbol]

    def _settle(self, record: Record) -> Decimal:
        """Move the record's money, and give how much of it came from outside the account."""
        kind = record.kind
        if kind == Kind.CASH_BALANCE:
            if record.cash == Cash.DOLLARS:
                change, self.dollars = record.amount - self.dollars, record.amount
                return to_won(change * record.rate)
            change, self.cash = record.value - self.cash, record.value
            return change
        if kind == Kind.EXCHANGE:
            return self._move(record, Cash.WON, -record.value - record.fee) + self._move(
                record, Cash.DOLLARS, record.amount
            )
        if kind not in _PAYMENTS and kind not in _RECEIPTS:
            return ZERO
        sign, charges = -1 if kind in _PAYMENTS else 1, record.fee + record.tax
        in_won = sign * record.value - charges
        external = in_won if kind == Kind.DEPOSIT or kind == Kind.WITHDRAWAL else ZERO
        if record.cash == Cash.OUTSIDE:
            return external - in_won
        if record.cash == Cash.WON:
            return external + self._move(record, Cash.WON, in_won)
        # A file's dollar fee was cut down to the won, so the nearest cent is the one that it gave.
        in_dollars = (
            (charges / record.rate).quantize(_CENT) if self.tracked else to_cents(charges / record.rate)
        )
        return external + self._move(record, Cash.DOLLARS, sign * record.amount - in_dollars)

    def _move(self, record: Record, purse: Cash, change: Decimal) -> Decimal:
        brought_in = ZERO
        if self.tracked:
            brought_in = max(-change - (self.cash if purse == Cash.WON else self.dollars), ZERO)
            if record.at is None:
                # Within a day the order is unknown, so what the day takes in pays for what it spends.
                lacked = self._brought_in.get((record.day, purse), ZERO)
                if change > 0:
                    brought_in = -min(lacked, change)
                if brought_in:
                    self._brought_in = {
                        key: each for key, each in self._brought_in.items() if key[0] == record.day
                    }
                    self._brought_in[record.day, purse] = lacked + brought_in
        if purse == Cash.WON:
            self.cash += change + brought_in
            return brought_in
        self.dollars += change + brought_in
        return to_won(brought_in * record.rate)


def _lot_of(record: Record, cost: Decimal, fee: Decimal) -> Lot:
    return Lot(
        record.acquired_on or record.day, record.quantity, cost, record.amount, fee, record.rate_assumed
    )
