"""KIS as a broker. It has no idempotency key, so after a lost reply an order is looked for, never resent."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from functools import cached_property
from typing import Any

from django.utils.translation import gettext as _

from foundation.errors import Refusal
from foundation.words import money, say
from market import clock
from market.providers.kis.errors import KisError, Refused, Uncertain, Unreachable
from market.providers.kis.transport import Reply
from portfolio import costs
from trading.brokers.base import Broker, BrokerUnavailable, OutcomeUnknown, Report
from trading.brokers.kis import access, matching
from trading.brokers.kis.service import Listed, Service, order_key, read
from trading.models import Order
from trading.states import OrderStatus

# After this many reads of the broker's list without one sure match, the investor is asked.
READS_BEFORE_ASKING = 3


@contextmanager
def asking_kis() -> Iterator[None]:
    """Around calls that only read, whose failure leaves nothing in doubt."""
    try:
        yield
    except KisError as error:
        raise BrokerUnavailable(say("KIS could not be asked: {why}", why=error)) from error


class KisBroker(Broker):
    @cached_property
    def services(self) -> dict[str, Service]:
        try:
            return access.services(self.portfolio)
        except Refusal as refusal:
            raise BrokerUnavailable(refusal.detail) from refusal

    def service_for(self, order: Order) -> Service:
        return self.services[costs.exchange_of(order.instrument)]

    def days_orders(self, order: Order) -> list[Listed]:
        assert order.session_day, "an order is funded before it meets the broker"
        with asking_kis():
            return self.service_for(order).orders(order.session_day, order.session_day)

    def require_allowed(self, exchanges: Iterable[str]) -> None:
        access.require_allowed(self.portfolio, exchanges)

    def prepare(self, order: Order) -> dict[str, Any]:
        self.require_allowed([costs.exchange_of(order.instrument)])
        unresolved = self.portfolio.orders.filter(
            status=OrderStatus.UNKNOWN, leg__symbol=order.symbol, leg__side=order.side
        )
        if unresolved.exists():
            raise Refusal(
                "order_unresolved",
                _("An earlier order for this stock has an unknown outcome. Settle that first."),
            )
        service = self.service_for(order)
        with asking_kis():
            order.reference = service.route(order)
            if order.side == costs.BUY:
                self._require_cash(order, service)
        return order.reference | {"known": [row.key for row in self.days_orders(order)]}

    def _require_cash(self, order: Order, service: Service) -> None:
        power = service.buying_power(order)
        if power < (order.reserved_dollars or order.reserved_cash):
            detail = say(
                "KIS allows {amount} without borrowing, which is too little.",
                amount=money(power, service.currency),
            )
            raise Refusal("not_enough_cash", detail)

    def place(self, order: Order) -> Report:
        service = self.service_for(order)
        try:
            number, branch = read(_receipt, service.place(order))
        except (Refused, Unreachable) as refusal:
            return Report(OrderStatus.REJECTED, reason=str(refusal))
        except Uncertain as doubt:
            raise OutcomeUnknown(
                say("KIS's reply was lost ({why}). HAMA will not send it again.", why=doubt)
            ) from doubt
        # Accepted is not filled: only the order list says that.
        key = order_key(service.exchange, order.session_day, number)
        return Report(OrderStatus.OPEN, reference={"key": key, "number": number, "branch": branch})

    def poll(self, orders: list[Order]) -> Iterator[tuple[Order, Report]]:
        lists: dict[tuple[Any, ...], list[Listed]] = {}
        for order in orders:
            day = (costs.exchange_of(order.instrument), order.session_day)
            if day not in lists:
                lists[day] = self.days_orders(order)
            if report := self._news(order, lists[day]):
                yield order, report

    def cancel(self, order: Order) -> Report | None:
        if "key" not in order.reference:
            return None
        # A refusal usually means that it has just filled, and a lost reply that it may have been cancelled.
        with suppress(KisError):
            self.service_for(order).cancel(order)
        return self._news(order, self.days_orders(order))

    def _news(self, order: Order, listed: list[Listed]) -> Report | None:
        now, service = clock.now(), self.service_for(order)
        if "key" in order.reference:
            if row := next((row for row in listed if row.key == order.reference["key"]), None):
                return matching.report(order, row, now)
            # KIS lists an accepted order after a delay of its own.
            return (
                Report(OrderStatus.EXPIRED)
                if matching.has_lapsed(service.exchange, order.session_day, now)
                else None
            )
        if order.status != OrderStatus.UNKNOWN:
            return None
        found = matching.candidates(order, service, listed)
        if len(found) == 1:
            return matching.report(order, found[0], now)
        reads = min(order.reference.get("reads", 0) + 1, READS_BEFORE_ASKING)
        return Report(
            OrderStatus.UNKNOWN, reference={"reads": reads}, needs_investor=reads == READS_BEFORE_ASKING
        )


def _receipt(reply: Reply) -> tuple[int, str]:
    # KIS's documents spell these in both cases.
    output = {name.upper(): value for name, value in reply["output"].items()}
    return int(output["ODNO"]), output.get("KRX_FWDG_ORD_ORGNO", "")
