"""One thing that happened in an account, on a day."""

from dataclasses import dataclass
from datetime import date, datetime, time
from decimal import ROUND_UP, Decimal
from enum import StrEnum
from uuid import UUID
from zoneinfo import ZoneInfo

from portfolio.rounding import to_won

ZERO, ONE = Decimal(0), Decimal(1)
EARLIEST = date(1970, 1, 1)
LARGEST = Decimal(10) ** 14

# The source of a split or dividend that the market published, and of what a broker's balance showed.
PUBLISHED, FROM_BALANCE = "action", "broker"
_ZONES = {"KRW": ZoneInfo("Asia/Seoul"), "USD": ZoneInfo("America/New_York")}


class Kind(StrEnum):
    BUY = "buy"
    SELL = "sell"
    BALANCE = "balance"
    TRANSFER_IN = "transfer_in"
    TRANSFER_OUT = "transfer_out"
    LEND = "lend"
    RETURN = "return"
    SPLIT = "split"
    RENAME = "rename"
    DIVIDEND = "dividend"
    WITHHOLDING = "withholding"
    DEPOSIT = "deposit"
    WITHDRAWAL = "withdrawal"
    INTEREST = "interest"
    FEE = "fee"
    EXCHANGE = "exchange"
    CASH_BALANCE = "cash_balance"


TRADES = (Kind.BUY, Kind.SELL)
TRANSFERS = (Kind.TRANSFER_IN, Kind.TRANSFER_OUT)
DEPARTURES = (Kind.SELL, Kind.TRANSFER_OUT)
BALANCES = (Kind.BALANCE, Kind.CASH_BALANCE)


class Cash(StrEnum):
    """Which balance a record's money came from or went to."""

    WON = "won"
    DOLLARS = "dollars"
    # The source says nothing of cash, so the money is taken to come from, or go to, outside the account.
    OUTSIDE = "outside"


@dataclass(slots=True)
class Record:
    """`amount` is in `currency`, before `fee` and `tax`, which are in won. `day` is the trade's own."""

    kind: Kind
    day: date
    symbol: str = ""
    # Positive, except that a split gives the change in shares.
    quantity: Decimal = ZERO
    amount: Decimal = ZERO
    currency: str = "KRW"
    rate: Decimal = ONE
    fee: Decimal = ZERO
    tax: Decimal = ZERO
    cash: Cash = Cash.WON
    # The rate is the market's, because the file or the broker gave none.
    rate_assumed: bool = False
    # For a sale, what any shares cost that were bought before the records begin.
    earlier_price: Decimal | None = None
    earlier_rate: Decimal | None = None
    acquired_on: date | None = None
    ratio: Decimal | None = None
    new_symbol: str = ""
    # Its place within the day: the true time if known, else its place in a file, else neither.
    at: datetime | None = None
    sequence: int = 0
    # Tells one kind of file from another.
    layout: str = ""
    note: str = ""
    key: str = ""
    source: str = "manual"
    batch: UUID | None = None
    portfolio_id: int = 0
    id: int = 0

    @property
    def action(self) -> Kind:
        """The name that 0.1.0 gave to `kind`."""
        return self.kind

    @property
    def price(self) -> Decimal:
        return unit_price(self.amount, self.quantity)

    @property
    def value(self) -> Decimal:
        return to_won(self.amount * self.rate)

    @property
    def moment(self) -> datetime:
        """A record with no time of day is put at noon at its exchange."""
        return self.at or datetime.combine(
            self.day, time(12), _ZONES[self.currency if self.symbol else "KRW"]
        )


def unit_price(amount: Decimal, quantity: Decimal) -> Decimal:
    return (amount / quantity).quantize(Decimal("0.0001")) if quantity and amount else ZERO


def rate_between(won: Decimal, native: Decimal) -> Decimal:
    """Rounded up, so that a value, which is rounded down, arrives at `won` again."""
    return (won / native).quantize(Decimal("0.000001"), ROUND_UP) if native else ONE
