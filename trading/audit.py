"""Checking each portfolio's balances, reservations and fills against the rows that they sum."""

from collections.abc import Iterator

from django.db.models import F, Q, Sum

from portfolio import audit as ledger_audit
from portfolio import ledger
from portfolio.models import Portfolio
from trading.states import LIVE, ProposalStatus


def differences() -> list[str]:
    found = []
    for portfolio_id in Portfolio.objects.order_by("pk").values_list("pk", flat=True):
        with ledger.locked(portfolio_id) as portfolio:
            faults = [*ledger_audit.differences(portfolio), *_reservations(portfolio), *_orders(portfolio)]
        found += [f"Portfolio {portfolio_id}: {fault}" for fault in faults]
    return found


def _reservations(portfolio: Portfolio) -> Iterator[str]:
    live = list(portfolio.orders.filter(status__in=LIVE).select_related("leg"))
    for balance in ("reserved_cash", "reserved_dollars"):
        stored, summed = getattr(portfolio, balance), sum(getattr(order, balance) for order in live)
        if stored != summed:
            yield f"{balance} is {stored}, but live orders hold {summed}"
    for position in portfolio.positions.all():
        summed = sum(order.reserved_shares for order in live if order.symbol == position.symbol)
        if position.reserved != summed:
            yield f"{position.symbol} has {position.reserved} reserved, but live orders hold {summed}"


def _orders(portfolio: Portfolio) -> Iterator[str]:
    for order in portfolio.orders.filter(
        ~Q(proposal__status=ProposalStatus.APPROVED) | ~Q(leg__proposal=F("proposal"))
    ):
        yield f"order {order.pk} has no approved proposal"
    booked = portfolio.orders.annotate(booked=Sum("fills__entry__quantity", default=0))
    for pk, filled, entered in booked.values_list("pk", "filled_quantity", "booked"):
        if filled != abs(entered):
            yield f"order {pk} filled {filled}, but its entries hold {abs(entered)}"
    for proposal in portfolio.proposals.filter(
        status=ProposalStatus.APPROVED, legs__isnull=False, legs__order__isnull=True
    ):
        yield f"approved proposal {proposal.pk} lacks an order"
