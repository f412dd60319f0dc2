"""What the approval card says about a proposal, beyond what its row holds."""

from dataclasses import dataclass
from datetime import datetime
from decimal import Decimal
from functools import cached_property
from typing import Any
from zlib import crc32

from django.utils.translation import gettext as _
from django.utils.translation import pgettext, pgettext_lazy

from accounts.models import Level, Profile
from foundation.words import say
from market import clock
from market.stored_text import in_readers_language
from portfolio.costs import BUY
from portfolio.models import Mode
from trading import decisions, policy, preview
from trading.models import Leg, Order, Proposal
from trading.states import OrderStatus, ProposalStatus
from trading.tickets import Ticket

RISK_LEVELS = {
    "low": (pgettext_lazy("risk badge", "Low risk"), "good"),
    "medium": (pgettext_lazy("risk badge", "Medium risk"), "warn"),
    "high": (pgettext_lazy("risk badge", "High risk"), "bad"),
    "critical": (pgettext_lazy("risk badge", "Very high risk"), "bad"),
}
UNKNOWN_RISK = (pgettext_lazy("risk badge", "Risk unknown"), "warn")


def wording(leg: Leg) -> str:
    return Ticket(leg.symbol, leg.side, leg.quantity).wording


@dataclass
class Card:
    proposal: Proposal
    profile: Profile
    # The cards of one page share a reading of the clock.
    now: datetime | None = None

    @cached_property
    def legs(self) -> list[Leg]:
        return list(self.proposal.legs.all())

    @cached_property
    def orders(self) -> list[Order]:
        return list(self.proposal.orders.all())

    @property
    def only_leg(self) -> Leg | None:
        return self.legs[0] if self.proposal.kind == Proposal.Kind.TRADE and len(self.legs) == 1 else None

    @property
    def title(self) -> str:
        if self.only_leg:
            return wording(self.only_leg)
        if self.proposal.kind == Proposal.Kind.STRATEGY:
            return _("A new strategy")
        if self.proposal.kind == Proposal.Kind.STANDING:
            return str(decisions.standing_cards().title(self.proposal))
        return (
            say("Rebalance in {count} orders", count=len(self.legs)) if len(self.legs) > 1 else _("Rebalance")
        )

    @property
    def action(self) -> str:
        """The approve button, which says what will happen."""
        if self.proposal.kind == Proposal.Kind.STRATEGY:
            return _("Adopt this strategy")
        if self.proposal.kind == Proposal.Kind.STANDING:
            return _("Start this standing order")
        if self.proposal.portfolio.mode == Mode.TRACKED:
            return _("Make a ticket for my broker")
        if len(self.legs) == 1:
            return wording(self.legs[0])
        return say("Place all {count} orders", count=len(self.legs))

    @property
    def routes(self) -> dict[str, str]:
        """A standing order's card has fields of its own, which its own views read."""
        if self.proposal.kind == Proposal.Kind.STANDING:
            return {"edit": "edit_standing_card", "approve": "approve_standing_card"}
        return {"edit": "edit_approval", "approve": "approve"}

    @property
    def ticks_each_order(self) -> bool:
        return (
            self.proposal.kind == Proposal.Kind.REBALANCE and self.profile.intervention_level == Level.ADVISOR
        )

    @property
    def cash_change(self) -> Decimal:
        figures = self.proposal.preview
        return Decimal(figures["cash_after"]) - Decimal(figures["cash_before"])

    @property
    def expected_cost(self) -> Decimal:
        return -self.cash_change

    @property
    def settled(self) -> Decimal | None:
        """What the fills so far took from the cash or added to it, with fee and tax."""
        filled = [order for order in self.orders if order.filled_quantity]
        changes = (o.filled_value * (-1 if o.side == BUY else 1) - o.fee - o.tax for o in filled)
        return sum(changes, Decimal(0)) if filled else None

    @property
    def settled_size(self) -> Decimal:
        return abs(self.settled or Decimal(0))

    @property
    def warnings(self) -> list[str]:
        stored = self.proposal.warnings
        if self.proposal.kind == Proposal.Kind.REBALANCE:
            stored = besides_violations(stored, self.proposal.preview)
        return [in_readers_language(warning) for warning in stored]

    @cached_property
    def openings(self) -> dict[str, datetime]:
        """The exchanges that are shut now, whatever they were when the card was made."""
        waiting = self.legs if self.proposal.pending else []
        return (
            preview.openings((leg.instrument for leg in waiting), self.now or clock.now()) if waiting else {}
        )

    @property
    def why_pilot_asks(self) -> str:
        reason = self.proposal.preview.get("pilot_asks")
        return policy.wording(reason) if reason else ""

    @property
    def risk(self) -> dict[str, Any]:
        return risk_badge(self.proposal.risk_level)

    @property
    def outcome(self) -> dict[str, Any]:
        """Approved is not yet done, so an approved card goes by its orders."""
        statuses = {order.status for order in self.orders}
        if not statuses:
            tones = {ProposalStatus.PENDING.value: "accent", ProposalStatus.APPROVED.value: "good"}
            return {"label": self.proposal.get_status_display(), "tone": tones.get(self.proposal.status, "")}
        if len(statuses) == 1:
            return order_outcome(self.orders[0])
        if self.under_way:
            return {"label": pgettext("plan", "Under way"), "tone": "accent"}
        filled = any(order.filled_quantity for order in self.orders)
        return {
            "label": pgettext("plan", "Partly done") if filled else pgettext("plan", "Not done"),
            "tone": "warn",
        }

    @property
    def rule(self) -> Any:
        return policy.RULES.get(self.proposal.rule, self.proposal.rule)

    @property
    def under_way(self) -> bool:
        return any(order.live for order in self.orders)

    @property
    def stamp(self) -> str:
        """Changes whenever the card would, so that an unchanged one is left as the investor has it."""
        orders = [(o.status, o.filled_quantity, o.cancel_requested, o.held_by_fault) for o in self.orders]
        state = (self.proposal.pk, str(self.proposal.status), orders, list(self.openings))
        return f"{crc32(repr(state).encode()):x}"


def risk_badge(level: str) -> dict[str, Any]:
    label, tone = RISK_LEVELS.get(level, UNKNOWN_RISK)
    return {"label": label, "tone": tone}


def besides_violations(warnings: list[str], figures: dict[str, Any]) -> list[str]:
    """A rebalance lists its violations beside its weights, so its warnings leave them out."""
    listed = {violation["message"] for violation in figures["violations"]}
    return [warning for warning in warnings if warning not in listed]


def order_outcome(order: Order) -> dict[str, Any]:
    if order.live and order.cancel_requested:
        return {"label": pgettext("order", "Being cancelled"), "tone": "warn"}
    if is_ticket(order):
        return {"label": pgettext("order", "To place at your broker"), "tone": "warn"}
    if order.filled_quantity and order.status in (OrderStatus.CANCELLED, OrderStatus.EXPIRED):
        return {"label": pgettext("order", "Filled in part"), "tone": "good"}
    if order.status == OrderStatus.FILLED:
        tone = "good"
    elif order.status in (OrderStatus.DENIED, OrderStatus.REJECTED, OrderStatus.UNKNOWN):
        tone = "bad"
    else:
        tone = "accent" if order.live else ""
    return {"label": order.get_status_display(), "tone": tone}


def is_ticket(order: Order) -> bool:
    return order.status == OrderStatus.OPEN and order.portfolio.mode == Mode.TRACKED
