"""Making a proposal, and ending one without a decision."""

from collections.abc import Callable, Sequence
from typing import Any
from uuid import UUID

from django.db.models import QuerySet
from django.utils.translation import gettext as _

from foundation.database import unless_locked
from foundation.errors import Refusal
from foundation.rest import jsonable
from market import clock, store
from portfolio import ledger, portfolios
from portfolio.models import Portfolio
from trading import drafts, jobs, orders, policy
from trading.models import Proposal
from trading.states import LIVE, ProposalStatus
from trading.tickets import Ticket


def propose(
    portfolio: Portfolio,
    kind: str,
    tickets: Sequence[Ticket] = (),
    *,
    run_id: UUID | None = None,
    run_step: int = 0,
    origin: str = Proposal.Origin.USER,
    advice: dict[str, Any] | None = None,
    decide: Callable[[Proposal], str | None] | None = None,
) -> Proposal:
    """Check, price and store it, then approve it if the investor's level allows, or else ask.

    `decide` takes the place of the level: it gives the rule that approves the proposal, or None to ask.
    """
    with ledger.locked(portfolio.pk) as portfolio:
        portfolios.require_in_use(portfolio)
        view = store.view()
        if kind == Proposal.Kind.REBALANCE:
            require_no_plan_under_way(portfolio)
        proposal = drafts.store(
            portfolio,
            kind,
            tickets,
            view,
            jsonable(advice or {}),
            run_id=run_id,
            run_step=run_step,
            origin=origin,
        )
        if rule := (decide or policy.rule_for)(proposal):
            drafts.close(
                proposal, ProposalStatus.APPROVED, view.at, decided_by=Proposal.Decider.POLICY, rule=rule
            )
            orders.create(proposal, portfolio, view)
        else:
            drafts.announce(proposal)
    return proposal


def plan_under_way(portfolio: Portfolio) -> Proposal | None:
    order = portfolio.orders.filter(status__in=LIVE, proposal__kind=Proposal.Kind.REBALANCE).first()
    return order.proposal if order else None


def require_no_plan_under_way(portfolio: Portfolio) -> None:
    if plan_under_way(portfolio):
        detail = _("The last rebalance still has orders under way. Let them finish, or cancel them first.")
        raise Refusal("plan_under_way", detail)


def latest_version(proposal: Proposal) -> Proposal:
    while replacement := Proposal.objects.filter(replaces=proposal).first():
        proposal = replacement
    return proposal


def with_details(proposals: QuerySet[Proposal]) -> QuerySet[Proposal]:
    """Everything that a card or a receipt shows, in a fixed number of queries."""
    return proposals.select_related("portfolio", "replacement").prefetch_related("legs", "orders__leg")


def withdraw(proposal: Proposal, reason: str) -> None:
    """Withdraw whichever version of it is still pending."""
    with ledger.locked(proposal.portfolio_id):
        _end(latest_version(proposal), ProposalStatus.WITHDRAWN, reason)


def expire_due() -> None:
    for proposal in Proposal.objects.filter(status=ProposalStatus.PENDING, expires_at__lte=clock.now()):
        with unless_locked(proposal.portfolio_id):
            _end(proposal, ProposalStatus.EXPIRED)


def _end(proposal: Proposal, status: ProposalStatus, reason: str = "") -> None:
    with ledger.locked(proposal.portfolio_id):
        proposal.refresh_from_db()
        if proposal.pending:
            drafts.close(proposal, status, clock.now(), reason=reason)
            jobs.wake(proposal.run_id)
