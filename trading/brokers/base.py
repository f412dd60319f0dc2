"""What HAMA needs of a broker."""

from abc import ABC, abstractmethod
from collections.abc import Iterable
from dataclasses import dataclass, field
from datetime import date, datetime
from decimal import Decimal
from typing import Any

from market import sessions
from market.store import MarketView
from portfolio import costs
from portfolio.models import Portfolio
from trading.models import Order
from trading.states import OrderStatus


class BrokerUnavailable(Exception):
    """The call certainly did nothing."""


class OutcomeUnknown(Exception):
    """The broker may or may not have acted. A timeout is not a refusal."""


@dataclass(frozen=True)
class Report:
    """A broker's word on one order. Totals are cumulative, the amount in the stock's currency."""

    status: OrderStatus
    filled_quantity: int = 0
    filled_amount: Decimal = Decimal(0)
    fx_rate: Decimal | None = None
    at: datetime | None = None
    reason: str = ""
    reference: dict[str, Any] = field(default_factory=dict)
    # The outcome is unknown, and the broker's records will not settle it.
    needs_investor: bool = False
    # The trading day, where the investor states it.
    day: date | None = None


class Broker(ABC):
    """`require_allowed` and `takes_now` run inside transactions, so they call nobody."""

    def __init__(self, portfolio: Portfolio) -> None:
        self.portfolio = portfolio

    def require_allowed(self, exchanges: Iterable[str]) -> None:  # noqa: B027
        """Raise a Refusal if this portfolio may not trade on these exchanges."""

    def takes_now(self, order: Order, view: MarketView) -> bool:
        session = sessions.current(costs.exchange_of(order.instrument), view.at)
        return session is not None and session.day == order.session_day

    def prepare(self, order: Order) -> dict[str, Any]:
        """The last look before sending. What it returns is committed as the order's reference."""
        return {}

    @abstractmethod
    def place(self, order: Order) -> Report:
        """Called at most once for an order."""

    @abstractmethod
    def poll(self, orders: list[Order]) -> Iterable[tuple[Order, Report]]:
        """News of orders that were sent, those whose outcome is unknown included."""

    @abstractmethod
    def cancel(self, order: Order) -> Report | None:
        """None while the broker has yet to confirm."""
