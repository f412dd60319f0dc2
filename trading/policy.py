"""When HAMA may approve for the investor. Each such approval names its rule."""

from collections.abc import Callable, Sequence
from datetime import datetime, timedelta
from decimal import Decimal
from typing import Any

from django.db.models import Q, QuerySet
from django.utils.translation import gettext_lazy as _

from accounts.models import Level, Profile
from foundation.database import Lock, lock_until_commit
from foundation.words import SEOUL, won
from portfolio.costs import BUY, SELL
from portfolio.models import Mode
from trading import commitments
from trading.models import Leg, Proposal
from trading.states import LIVE

STANDING = "standing_order"
RULES = {
    STANDING: _("Placed on your approval of the standing order"),
    "pilot.low_risk_order": _("Pilot: a low-risk order within your caps"),
    "pilot.watch": _("Pilot: a stop or target reached, within your caps"),
    "pilot.rebalance": _("Pilot: a rebalance within your caps that leaves no violation"),
}
# Why Pilot asks. Each is filled from the investor's profile as it was when the card was made.
REASONS = {
    "paused": _("Pilot is paused in this portfolio, after a drawdown."),
    "tracked": _("Pilot cannot place an order at your own broker."),
    "model": _("Pilot never places an order that a model read from your words."),
    "token": _("Pilot never places an order that an outside program prepared."),
    "replacement": _("Pilot leaves a changed or repriced card to you."),
    "in_flight": _("Pilot asks because another card or order for this stock is still open."),
    "risk": _("Pilot asks because the risk after this is above what it may take by itself."),
    "surprising_limit": _("Pilot asks because the limit is far from the current price."),
    "behind_a_card": _("Pilot asks because an earlier order in the same message needed you."),
    "violations": _("Pilot asks because the plan leaves a limit broken."),
    "order_cap": _("Pilot asks because this is over your cap of {order_cap} for one order."),
    "daily_cap": _("Pilot asks because this would pass your cap of {daily_cap} for one day."),
    "daily_orders": _("Pilot asks because this would pass your number of orders a day, {daily_orders}."),
    "rebuy": _("Pilot asks because it sold this stock in the last 7 days."),
}
REBUY_PAUSE = timedelta(days=7)


def rule_for(proposal: Proposal) -> str | None:
    """The rule that approves this new proposal, or None when the investor must. Call it in a transaction."""
    profile = Profile.objects.get(pk=proposal.user_id)
    if profile.intervention_level != Level.PILOT or not proposal.has_orders:
        return None
    if _obstacle(proposal, legs := list(proposal.legs.all()), profile):
        return None
    if proposal.kind == Proposal.Kind.REBALANCE:
        return "pilot.rebalance"
    return "pilot.watch" if _protects(proposal, legs) else "pilot.low_risk_order"


def reason_to_ask(proposal: Proposal, legs: Sequence[Leg]) -> dict[str, Any] | None:
    """For the card of a proposal that is about to be saved. None at the levels that always ask."""
    profile = Profile.objects.get(pk=proposal.user_id)
    if profile.intervention_level != Level.PILOT or not (code := _obstacle(proposal, legs, profile)):
        return None
    return {
        "code": code,
        "order_cap": str(profile.pilot_order_cap),
        "daily_cap": str(profile.pilot_daily_cap),
        "daily_orders": profile.pilot_daily_orders,
    }


def wording(reason: dict[str, Any]) -> str:
    caps = {cap: won(Decimal(reason[cap])) for cap in ("order_cap", "daily_cap")}
    return str(REASONS[reason["code"]]).format(**reason | caps)


def _obstacle(proposal: Proposal, legs: Sequence[Leg], profile: Profile) -> str | None:
    """The first of REASONS that holds."""
    is_plan = proposal.kind == Proposal.Kind.REBALANCE
    bearable = ("low", "medium") if is_plan or _protects(proposal, legs) else ("low",)
    tests: dict[str, Callable[[], object]] = {
        "paused": lambda: proposal.portfolio.pilot_paused,
        "tracked": lambda: proposal.portfolio.mode == Mode.TRACKED,
        "model": lambda: proposal.origin == Proposal.Origin.MODEL,
        "token": lambda: proposal.origin == Proposal.Origin.TOKEN,
        "replacement": lambda: proposal.replaces_id,
        "in_flight": lambda: proposal.advice.get("from_chat") and _doubles_another(proposal, legs),
        "risk": lambda: proposal.risk_level not in bearable or proposal.preview["risk"]["requires_approval"],
        "surprising_limit": lambda: proposal.preview["surprising_limit"],
        "behind_a_card": lambda: _waited_for_the_investor(proposal),
        "violations": lambda: is_plan and proposal.preview["violations"],
        "rebuy": lambda: _rebuys(proposal, legs),
    }
    return next((code for code, holds in tests.items() if holds()), None) or _cap_passed(
        proposal, legs, profile
    )


def _protects(proposal: Proposal, legs: Sequence[Leg]) -> bool:
    return proposal.origin == Proposal.Origin.WATCH and all(leg.side == SELL for leg in legs)


def _doubles_another(proposal: Proposal, legs: Sequence[Leg]) -> bool:
    others = commitments.in_flight(proposal.user_id).filter(proposal__portfolio_id=proposal.portfolio_id)
    return any(others.filter(symbol=leg.symbol, side=leg.side).exclude(pk=leg.pk).exists() for leg in legs)


def _waited_for_the_investor(proposal: Proposal) -> bool:
    """An order behind one that had to ask may be a day old by now, or part of what was turned down."""
    earlier = Proposal.objects.filter(run_id=proposal.run_id, run_step__lt=proposal.run_step)
    return earlier.exclude(decided_by=Proposal.Decider.POLICY).exists()


def _cap_passed(proposal: Proposal, legs: Sequence[Leg], profile: Profile) -> str | None:
    # The caps span the investor's portfolios, which the portfolio's lock does not.
    lock_until_commit(Lock.PILOT, profile.pk)
    midnight = proposal.created_at.astimezone(SEOUL).replace(hour=0, minute=0, second=0, microsecond=0)
    earlier = _placed_by_pilot(midnight).filter(proposal__user_id=profile.pk).select_related("order")
    today = [*map(_size, legs), *map(_size_used, earlier)]
    if max(map(_size, legs)) > profile.pilot_order_cap:
        return "order_cap"
    if sum(today) > profile.pilot_daily_cap:
        return "daily_cap"
    return "daily_orders" if len(today) > profile.pilot_daily_orders else None


def _placed_by_pilot(since: datetime) -> QuerySet[Leg]:
    """Less those that ended with nothing filled."""
    return Leg.objects.filter(
        Q(order__status__in=LIVE) | Q(order__filled_quantity__gt=0),
        proposal__rule__startswith="pilot.",
        proposal__decided_at__gte=since,
    )


def _size_used(leg: Leg) -> Decimal:
    return _size(leg) if leg.order.live else _size(leg) * leg.order.filled_quantity / leg.quantity


def _size(leg: Leg) -> Decimal:
    if leg.side == BUY:
        return leg.max_cost
    return max(leg.price, leg.limit_price) * leg.quantity * leg.fx_rate


def _rebuys(proposal: Proposal, legs: Sequence[Leg]) -> bool:
    sales = _placed_by_pilot(proposal.created_at - REBUY_PAUSE).filter(
        side=SELL, proposal__portfolio_id=proposal.portfolio_id
    )
    return sales.filter(symbol__in=[leg.symbol for leg in legs if leg.side == BUY]).exists()
