"""A paper portfolio that lives in memory. Its prices, checks, fills and entries are the product's own."""

from collections.abc import Sequence
from datetime import datetime
from decimal import Decimal

from accounts.models import User
from foundation.errors import Refusal
from market import sessions
from market.models import CorporateAction
from market.store import MarketView
from portfolio import actions, costs, ledger, valuation
from portfolio.models import Entry, Mode, Portfolio, Position
from portfolio.restrictions.checks import OverCap
from portfolio.valuation import Snapshot
from trading import checks, commitments, drafts, orders, tickets
from trading.brokers import paper
from trading.brokers.base import Report
from trading.models import Order, Proposal
from trading.states import OrderStatus
from trading.tickets import Ticket


class MemoryPortfolio:
    """It follows `trading.execution` step for step, and a test holds the two to the same ledger."""

    def __init__(self, user: User, cash: Decimal, at: datetime) -> None:
        self.portfolio = Portfolio(user=user, mode=Mode.PAPER, opened_at=at)
        self.positions: dict[str, Position] = {}
        self.entries: list[Entry] = []
        self.live: list[Order] = []
        self._book(ledger.Posting(Entry.Kind.DEPOSIT, "opening", amount=cash), at)

    def snapshot(self, view: MarketView) -> Snapshot:
        return valuation.snapshot_of(self.portfolio, [p for p in self.positions.values() if p.symbol], view)

    def approve(self, wanted: Sequence[Ticket], view: MarketView) -> None:
        priced = sorted(
            (tickets.price(ticket, view) for ticket in wanted), key=lambda order: order.is_purchase
        )
        checks.check_restrictions(self.snapshot(view), priced, commitments.unfilled(self.live, view))
        if short := checks.shortfall(self.portfolio, priced):
            raise short
        plan = Proposal(kind=Proposal.Kind.REBALANCE)
        self.live = [Order(leg=drafts.leg_for(plan, order), portfolio=self.portfolio) for order in priced]
        for order in self.live:
            self._fund(order, view)
        self.settle(view)

    def take_action(self, action: CorporateAction, view: MarketView) -> None:
        if (position := self.positions.get(action.symbol)) and position.quantity:
            for posting in actions.postings(self.portfolio, action, position.quantity, view):
                self._book(posting, view.at)

    def settle(self, view: MarketView) -> None:
        while True:
            for order in [order for order in self.live if order.status == OrderStatus.OPEN]:
                self._apply(order, paper.while_resting(order, view), view)
            ready = [
                order
                for order in list(self.live)
                if order.status == OrderStatus.WAITING and self._release(order, view)
            ]
            if not ready:
                return
            for order in ready:
                self._send(order, view)

    def _fund(self, order: Order, view: MarketView) -> None:
        if order.leg.max_cost <= self.portfolio.free_cash:
            self.portfolio.reserved_cash += order.leg.max_cost
            order.session_day = sessions.upcoming(costs.exchange_of(order.instrument), view.at).day

    def _release(self, order: Order, view: MarketView) -> bool:
        if order.session_day is None:
            if orders.waits_for_sales(order, self.live):
                return False
            self._fund(order, view)
        if order.session_day is None:
            self._close(order)
            return False
        session = sessions.on(costs.exchange_of(order.instrument), order.session_day)
        if session is None or session.closes <= view.at:
            self._close(order)
            return False
        return paper.PaperBroker(self.portfolio).takes_now(order, view)

    def _send(self, order: Order, view: MarketView) -> None:
        try:
            checks.check_no_split(order.leg, view)
            priced = tickets.price(Ticket(order.symbol, order.side, order.quantity, order.limit_price), view)
            checks.check_limit(priced, view)
            sent = [other for other in self.live if other.status == OrderStatus.OPEN]
            checks.check_restrictions(self.snapshot(view), [priced], commitments.unfilled(sent, view))
        except Refusal as refusal:
            if isinstance(refusal, OverCap) and orders.plan_is_selling(order, self.live):
                self.portfolio.reserved_cash -= order.leg.max_cost
                order.session_day, order.held_by_cap = None, True
            else:
                self._close(order)
            return
        order.status, order.placed_at = OrderStatus.OPEN, view.at
        self._apply(order, paper.on_arrival(order, view), view)

    def _apply(self, order: Order, report: Report, view: MarketView) -> None:
        if report.status != OrderStatus.OPEN:
            self._close(order)
        if report.filled_quantity:
            self._book(orders.count_fill(order, report, view), view.at)

    def _close(self, order: Order) -> None:
        if order.session_day:
            self.portfolio.reserved_cash -= order.leg.max_cost
        self.live = [other for other in self.live if other is not order]

    def _book(self, posting: ledger.Posting, at: datetime) -> None:
        position = self.positions.setdefault(posting.symbol, Position(symbol=posting.symbol))
        self.entries.append(ledger.post(posting, self.portfolio, position, at))
