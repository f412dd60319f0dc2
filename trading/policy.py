"""When HAMA may approve for the investor. Only Pilot ever does, and each approval names its rule."""

from datetime import timedelta
from decimal import Decimal

from django.utils.translation import gettext_lazy as _

from accounts.models import Level, Profile
from foundation.database import Lock, lock_until_commit
from foundation.words import SEOUL
from portfolio.costs import BUY, SELL
from portfolio.models import Mode
from trading.models import Leg, Proposal

RULES = {
    "pilot.low_risk_order": _("Pilot: a low-risk order within your caps"),
    "pilot.watch": _("Pilot: a stop or target reached, within your caps"),
    "pilot.rebalance": _("Pilot: a rebalance within your caps that leaves no violation"),
}
REBUY_PAUSE = timedelta(days=7)


def rule_for(proposal: Proposal) -> str | None:
    """The rule that approves this new proposal, or None when the investor must. Call it in a transaction."""
    profile = Profile.objects.get(pk=proposal.user_id)
    if (
        profile.intervention_level != Level.PILOT
        or proposal.portfolio.pilot_paused
        # Only the investor can place a tracked portfolio's order.
        or proposal.portfolio.mode == Mode.TRACKED
        or proposal.origin == Proposal.Origin.MODEL
        or proposal.kind == Proposal.Kind.STRATEGY
        or proposal.risk_level not in ("low", "medium")
        or proposal.preview["risk"]["requires_approval"]
        or proposal.preview["surprising_limit"]
        or _waited_for_the_investor(proposal)
    ):
        return None
    if proposal.kind == Proposal.Kind.REBALANCE:
        rule = None if proposal.preview["violations"] else "pilot.rebalance"
    elif proposal.origin == Proposal.Origin.WATCH:
        rule = "pilot.watch"
    else:
        rule = "pilot.low_risk_order" if proposal.risk_level == "low" else None
    return rule if rule and _within_caps(proposal, profile) and not _rebuys(proposal) else None


def _waited_for_the_investor(proposal: Proposal) -> bool:
    """An order behind one that had to ask may be a day old by now, or part of what was turned down."""
    earlier = Proposal.objects.filter(run_id=proposal.run_id, run_step__lt=proposal.run_step)
    return earlier.exclude(decided_by=Proposal.Decider.POLICY).exists()


def _within_caps(proposal: Proposal, profile: Profile) -> bool:
    # The caps span the investor's portfolios, which the portfolio's lock does not.
    lock_until_commit(Lock.PILOT, profile.pk)
    midnight = proposal.created_at.astimezone(SEOUL).replace(hour=0, minute=0, second=0, microsecond=0)
    earlier = Leg.objects.filter(
        proposal__user_id=profile.pk,
        proposal__decided_by=Proposal.Decider.POLICY,
        proposal__decided_at__gte=midnight,
    )
    new = [_size(leg) for leg in proposal.legs.all()]
    today = [*new, *map(_size, earlier)]
    return (
        max(new) <= profile.pilot_order_cap
        and sum(today) <= profile.pilot_daily_cap
        and len(today) <= profile.pilot_daily_orders
    )


def _size(leg: Leg) -> Decimal:
    if leg.side == BUY:
        return leg.max_cost
    return max(leg.price, leg.limit_price) * leg.quantity * leg.fx_rate


def _rebuys(proposal: Proposal) -> bool:
    return Leg.objects.filter(
        symbol__in=proposal.legs.filter(side=BUY).values("symbol"),
        side=SELL,
        proposal__portfolio_id=proposal.portfolio_id,
        proposal__decided_by=Proposal.Decider.POLICY,
        proposal__decided_at__gte=proposal.created_at - REBUY_PAUSE,
    ).exists()
