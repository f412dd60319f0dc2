"""What KIS's Korean and US services have in common, and the rows that they give in one shape."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from datetime import date, datetime, time, timedelta
from decimal import Decimal
from typing import Any, TypeVar

from foundation.words import SEOUL
from market import sessions
from market.providers.kis.errors import Uncertain
from market.providers.kis.transport import Kis, Reply
from portfolio.costs import BUY, SELL
from trading.models import Order

T = TypeVar("T")

SIDES = {"01": SELL, "02": BUY}


@dataclass(frozen=True)
class Listed:
    """One order in the broker's own list. Its fill is cumulative, and its time is Seoul's."""

    exchange: str
    day: date
    number: int
    branch: str
    time: time
    code: str
    side: str
    quantity: int
    price: Decimal
    filled_quantity: int
    filled_amount: Decimal
    remaining: int
    # The broker's reason, where it turned the order down after accepting it.
    refusal: str = ""

    @property
    def key(self) -> str:
        return order_key(self.exchange, self.day, self.number)

    @property
    def placed_at(self) -> datetime:
        """`day` is the exchange's own, so a US order's small hours are on Seoul's next day."""
        at = datetime.combine(self.day, self.time, SEOUL)
        return at if sessions.local_day(self.exchange, at) == self.day else at + timedelta(days=1)


@dataclass(frozen=True)
class Held:
    code: str
    quantity: Decimal
    cost: Decimal


@dataclass(frozen=True)
class Balance:
    holdings: list[Held]
    cash: Decimal
    # Trades that the ledger has booked may not be in `cash` yet.
    is_settling: bool = False


def order_key(exchange: str, day: date | None, number: int) -> str:
    """Order numbers start again each day, and may lose their leading zeros."""
    return f"{exchange}:{day:%Y%m%d}:{number}"


class Service(ABC):
    exchange: str
    currency: str

    def __init__(self, kis: Kis, account_number: str) -> None:
        self.kis = kis
        self.account = {"CANO": account_number[:8], "ACNT_PRDT_CD": account_number[8:]}

    def route(self, order: Order) -> dict[str, str]:
        """Whatever must be looked up before the order can be sent."""
        return {}

    def code_of(self, order: Order) -> str:
        return order.instrument.code

    @abstractmethod
    def buying_power(self, order: Order) -> Decimal:
        """In the service's currency, with nothing borrowed."""

    @abstractmethod
    def place(self, order: Order) -> Reply: ...

    @abstractmethod
    def cancel(self, order: Order) -> None: ...

    @abstractmethod
    def orders(self, start: date, end: date) -> list[Listed]: ...

    @abstractmethod
    def balance(self) -> Balance: ...

    def tr_id(self, real: str, mock: str) -> str:
        return mock if self.kis.is_mock else real


def read(parse: Callable[[Reply], T], reply: Reply) -> T:
    """A reply that cannot be read says nothing about what happened."""
    try:
        return parse(reply)
    except (LookupError, ValueError, ArithmeticError, TypeError, AttributeError) as error:
        raise Uncertain(f"unreadable reply: {type(error).__name__}") from error


def rows(pages: Iterable[Reply], name: str) -> list[Reply]:
    return [row for page in pages for row in page.get(name) or []]


def by_stock(held: Iterable[Held]) -> list[Held]:
    """A stock has a row for each date on which some of it was bought on credit."""
    totals: dict[str, Held] = {}
    for row in held:
        earlier = totals.get(row.code, Held(row.code, Decimal(0), Decimal(0)))
        totals[row.code] = Held(row.code, earlier.quantity + row.quantity, earlier.cost + row.cost)
    return list(totals.values())


def orders_among(listed_rows: list[Reply], parse: Callable[[Reply], Listed]) -> list[Listed]:
    """Leaves out cancels, which are rows of their own. An amendment can fill, so it stays."""
    # An original has no parent: the field is empty on the real host, and zeros on the mock one.
    parsed = [(read(parse, row), str(row.get("orgn_odno") or "").strip("0 ")) for row in listed_rows]
    return [order for order, parent in parsed if not parent or order.filled_quantity or order.remaining]


def time_of(text: str) -> time:
    return time.fromisoformat(text.zfill(6))


def whole(text: Any) -> int:
    return int(Decimal(text))
