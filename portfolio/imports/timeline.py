"""A portfolio's trades and balances in the order in which they happened.

Files arrive in any order and overlap, while the ledger only appends. So what a file says is kept as facts,
and the holdings are what those facts and the ledger's other entries come to when replayed by date.
"""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import date
from decimal import ROUND_UP, Decimal
from operator import attrgetter

from market import sessions
from portfolio.imports.models import Fact
from portfolio.imports.reading.actions import Action
from portfolio.models import Mode, Portfolio
from portfolio.rounding import to_stored, to_won

ZERO, ONE = Decimal(0), Decimal(1)
# The source of the ledger entries that an import writes. The facts stand for them here.
IMPORTED = "import"
OUTGOING = (Action.SELL, Action.TRANSFER_OUT)

# The day that it counts from, the last ledger entry before it, and a tie-break.
Place = tuple[date, int, int]


@dataclass(slots=True)
class Event:
    """`quantity` is positive, except that a split gives the change. `fee` and `tax` are in won."""

    action: Action
    symbol: str
    day: date
    quantity: Decimal
    amount: Decimal
    currency: str = "KRW"
    rate: Decimal = ONE
    fee: Decimal = ZERO
    tax: Decimal = ZERO
    # The rate is the market's, because the file or the broker gave none.
    rate_assumed: bool = False
    # For a sale, the average cost of any shares that were bought before the records begin.
    earlier_price: Decimal | None = None
    # Tells one kind of file from another; empty for the ledger's own entries.
    layout: str = ""
    place: Place = (date.min, 0, 0)

    @property
    def price(self) -> Decimal:
        return (self.amount / self.quantity).quantize(Decimal("0.0001")) if self.quantity else ZERO

    @property
    def value(self) -> Decimal:
        return to_won(self.amount * self.rate)


EVENT_FIELDS = tuple(name for name in Event.__slots__ if name != "place")


@dataclass(slots=True)
class Lot:
    """One holding at its moving average, rounded as the ledger rounds."""

    quantity: Decimal = ZERO
    cost: Decimal = ZERO
    native_cost: Decimal = ZERO

    @property
    def average_cost(self) -> Decimal | None:
        return self.native_cost / self.quantity if self.quantity > 0 else None

    def apply(self, event: Event) -> None:
        if event.action == Action.BALANCE:
            self.quantity, self.cost, self.native_cost = event.quantity, event.value, event.amount
        elif event.action == Action.SPLIT:
            self.quantity += event.quantity
        elif event.action in OUTGOING:
            self.take(event)
        else:
            self._add(event.quantity, event.value, event.amount)

    def take(self, event: Event) -> Decimal | None:
        """Remove the shares and give their cost in won, or None if the records lack some of them."""
        if opening := self.opening_for(event):
            self.apply(opening)
        held, cost_before = self.quantity, self.cost
        if held > 0:
            leaving = min(event.quantity, held)
            self.cost -= to_won(self.cost * leaving / held)
            self.native_cost -= to_stored(self.native_cost * leaving / held)
        self.quantity -= event.quantity
        return cost_before - self.cost if event.quantity <= held else None

    def opening_for(self, sale: Event) -> Event | None:
        """The shares that a sale needs from before the records, where their cost is known."""
        missing = sale.quantity - max(self.quantity, ZERO)
        if missing <= 0 or sale.earlier_price is None:
            return None
        amount = to_stored(missing * sale.earlier_price)
        return Event(Action.TRANSFER_IN, sale.symbol, sale.day, missing, amount, sale.currency, sale.rate)

    def _add(self, quantity: Decimal, cost: Decimal, native_cost: Decimal) -> None:
        # After a sale dated before its purchase, only the shares that remain carry cost.
        kept = ONE if self.quantity >= 0 else max(self.quantity + quantity, ZERO) / quantity
        self.quantity += quantity
        self.cost += to_won(cost * kept)
        self.native_cost += to_stored(native_cost * kept)


def rate_between(won: Decimal, native: Decimal) -> Decimal:
    """Rounded up, so that the ledger, which rounds down, arrives at `won` again."""
    return (won / native).quantize(Decimal("0.000001"), ROUND_UP) if native else ONE


def in_order(events: Iterable[Event]) -> list[Event]:
    return sorted(events, key=attrgetter("place"))


def load(portfolio: Portfolio) -> list[Event]:
    events, balances = [], dict[str, list[Event]]()
    facts = Fact.objects.filter(portfolio=portfolio).values_list(
        *EVENT_FIELDS, "counts_from", "after_entry", "id"
    )
    for action, *values, counts_from, after_entry, fact_id in facts:
        event = Event(Action(action), *values)
        event.place = (counts_from, after_entry, fact_id)
        events.append(event)
        if action == Action.BALANCE:
            balances.setdefault(event.symbol, []).append(event)

    for entry in portfolio.entries.filter(kind__in=list(Action)).exclude(source=IMPORTED):
        abroad = entry.currency == "USD"
        # A broker's fills have true times, and their day is the exchange's. Records by hand have only a day.
        day = sessions.local_day("US" if abroad and portfolio.mode != Mode.TRACKED else "KRX", entry.at)
        quantity = entry.quantity if entry.kind == Action.SPLIT else abs(entry.quantity)
        # What was booked on top of a balance stays on top of it, even if dated earlier.
        beneath = [b.place[0] for b in balances.get(entry.symbol, []) if b.place[1] < entry.pk]
        events.append(
            Event(
                Action(entry.kind),
                entry.symbol,
                day,
                quantity,
                entry.amount,
                entry.currency,
                entry.fx_rate,
                entry.fee,
                entry.tax,
                rate_assumed=abroad and portfolio.at_kis and entry.kind == Action.TRANSFER_IN,
                place=(max([day, *beneath]), entry.pk, 0),
            )
        )
    return in_order(events)
