"""What the stop switch does to the orders and cards that already exist."""

from django.db.models import QuerySet
from django.utils import translation
from django.utils.translation import gettext as _

from market import clock
from portfolio import ledger
from portfolio.models import Mode
from trading import jobs, orders, proposals
from trading.models import Order, Proposal
from trading.states import LIVE, ProposalStatus


def open_orders(user_id: int | None = None) -> QuerySet[Order]:
    """One investor's, or the site's. A ticket may be at the investor's broker, out of the switch's reach."""
    live = Order.objects.filter(status__in=LIVE).exclude(portfolio__mode=Mode.TRACKED)
    return live if user_id is None else live.filter(portfolio__user_id=user_id)


def cancel_open_orders(user_id: int | None = None) -> None:
    """Written on each order, so that resuming before the broker is reached brings none back."""
    unstopped = open_orders(user_id).filter(cancel_requested=False).select_related("leg", "proposal")
    for portfolio_id in sorted(set(unstopped.values_list("portfolio_id", flat=True))):
        with ledger.locked(portfolio_id) as portfolio:
            for order in unstopped.filter(portfolio=portfolio):
                order.portfolio = portfolio
                with translation.override(portfolio.user.profile.language):
                    orders.stop(order, clock.now(), cancelled_by_switch())
                jobs.wake(order.proposal.run_id)
            jobs.settle(portfolio_id)


def withdraw_cards(user_id: int) -> list[Proposal]:
    """The cards that would trade. A stop's or target's card stays, since it protects a holding."""
    waiting = Proposal.objects.filter(user_id=user_id, status=ProposalStatus.PENDING)
    cards = list(waiting.exclude(kind=Proposal.Kind.STRATEGY).exclude(origin=Proposal.Origin.WATCH))
    for card in cards:
        proposals.withdraw(card, _("You stopped all trading."))
    return cards


def cancelled_by_switch() -> str:
    return _("Trading was stopped, which cancels open orders.")
