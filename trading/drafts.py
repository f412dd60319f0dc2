"""Writing a proposal down, and writing its one decision. Both need the portfolio's lock."""

from collections.abc import Sequence
from datetime import datetime
from typing import Any

from django.conf import settings
from django.utils.translation import gettext as _

from accounts import events
from foundation.errors import Refusal
from market.store import MarketView
from portfolio import valuation
from portfolio.limits import Cap
from portfolio.models import Portfolio
from trading import checks, policy, preview, targets, tickets
from trading.models import Leg, Proposal
from trading.states import IllegalMove, ProposalStatus
from trading.tickets import PricedTicket, Ticket


def store(
    portfolio: Portfolio,
    kind: str,
    wanted: Sequence[Ticket],
    view: MarketView,
    advice: dict[str, Any],
    **fields: Any,
) -> Proposal:
    proposal = Proposal(
        user_id=portfolio.user_id,
        portfolio=portfolio,
        kind=kind,
        advice=advice,
        created_at=view.at,
        expires_at=view.at + settings.PROPOSAL_LIFETIME,
        **fields,
    )
    if not proposal.has_orders:
        # Approving it places no order, so there is nothing to price and nothing at risk yet.
        proposal.risk_level, proposal.warnings = "low", advice.get("warnings", [])
        proposal.save(force_insert=True)
        return proposal

    if not wanted:
        raise Refusal("no_orders", _("A proposal needs at least one order. Reject it to drop them all."))
    if len({ticket.symbol for ticket in wanted}) < len(wanted):
        raise Refusal("repeated_symbol", _("A proposal has one order for each stock."))
    view.quotes([ticket.symbol for ticket in wanted])
    orders = sorted((tickets.price(ticket, view) for ticket in wanted), key=lambda order: order.is_purchase)
    before = valuation.snapshot(portfolio, view)
    checks.verify(before, orders, view)
    # A plan's own caps stay with it, so that an edit shows when it misses what was asked for.
    caps = [Cap(**cap) for cap in advice.get("caps", [])]
    figures, risk, warnings = preview.of(kind, before, orders, view, caps)
    proposal.preview, proposal.risk_level = figures, risk["risk_level"]
    proposal.warnings = [*warnings, *advice.get("warnings", [])]
    proposal.alternatives = risk["alternatives"]
    legs = [leg_for(proposal, order) for order in orders]
    if reason := policy.reason_to_ask(proposal, legs):
        proposal.preview["pilot_asks"] = reason
    proposal.save(force_insert=True)
    Leg.objects.bulk_create(legs)
    return proposal


def leg_for(proposal: Proposal, order: PricedTicket) -> Leg:
    leg = Leg(
        proposal=proposal,
        symbol=order.ticket.symbol,
        side=order.ticket.side,
        quantity=order.ticket.quantity,
        price=order.quote.price,
        priced_at=order.quote.at,
        price_source=order.quote.source,
        limit_price=order.limit_price,
        limit_was_named=order.ticket.limit_price is not None,
        fx_rate=order.trade.fx_rate,
        fee=order.trade.fee,
        tax=order.trade.tax,
        max_cost=order.max_cost,
    )
    # A standing order's card showed no stop, so its purchases bring none.
    if order.is_purchase and proposal.kind == Proposal.Kind.TRADE and "standing_order" not in proposal.advice:
        # From the expected fill: the quote, or a limit under it.
        leg.target_price, leg.stop_loss = targets.advised(
            order.instrument, order.trade.price, proposal.advice
        )
    return leg


def store_replacement(
    old: Proposal, portfolio: Portfolio, wanted: Sequence[Ticket], view: MarketView, advice: dict[str, Any]
) -> Proposal:
    """A new version for the same run to wait on. Whatever the level, the investor decides on it."""
    fields = {"replaces": old, "run_id": old.run_id, "run_step": old.run_step, "origin": old.origin}
    return store(portfolio, old.kind, wanted, view, advice, **fields)


def announce(proposal: Proposal) -> None:
    _record(proposal, "approval.requested", replaces=proposal.replaces_id, origin=proposal.origin)


def close(proposal: Proposal, status: ProposalStatus, at: datetime, **decision: Any) -> None:
    decision |= {"status": status, "decided_at": at}
    if not Proposal.objects.filter(pk=proposal.pk, status=ProposalStatus.PENDING).update(**decision):
        raise IllegalMove(f"{proposal} is already decided")
    for field, value in decision.items():
        setattr(proposal, field, value)
    _record(proposal, "approval.decided", decided_by=proposal.decided_by, rule=proposal.rule)


def _record(proposal: Proposal, event: str, **data: Any) -> None:
    events.record(
        proposal.user_id,
        event,
        approval_id=proposal.pk,
        run_id=proposal.run_id,
        approval_type=proposal.kind,
        status=proposal.status,
        portfolio=proposal.portfolio.name,
        orders=list(proposal.legs.values("symbol", "side", "quantity")),
        **data,
    )
