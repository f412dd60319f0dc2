from dataclasses import dataclass, field
from decimal import Decimal
from typing import Any, Literal, NamedTuple

from agents.runs.requests import Query, Request, Side


def is_second_guess(request: Request) -> bool:
    return isinstance(request, Query) and request.second_guess


class Proposed(NamedTuple):
    symbol: str
    side: Side


@dataclass(frozen=True)
class Earlier:
    """An order that a message may correct or take back."""

    symbol: str
    side: Side
    quantity: int | None
    limit_price: Decimal | None
    # It waits on a card, is live, or is still being prepared.
    in_flight: bool
    approval_id: str | None = None


@dataclass(frozen=True)
class Memory:
    """What a message may lean on from earlier in its conversation."""

    # The stock under discussion.
    symbol: str | None = None
    # What the last answer asked for, or asked to have confirmed.
    pending: dict[str, Any] | None = None
    # Whether any proposal awaits a decision, and its order where it has just one.
    has_proposal: bool = False
    proposed: Proposed | None = None
    proposed_quantity: int | None = None
    # The order that "5 more" adds to, pending or approved.
    last_order: Proposed | None = None
    history: list[tuple[Literal["user", "assistant"], str]] = field(default_factory=list)
    # What was asked for, newest first, and the stocks that the last answer listed.
    asked: list[Request] = field(default_factory=list)
    listed: list[str] = field(default_factory=list)
    # The stocks that the investor owns.
    held: list[str] = field(default_factory=list)

    @property
    def last_message(self) -> str:
        return next((text for role, text in reversed(self.history) if role == "user"), "")

    @property
    def last_question(self) -> Request | None:
        """What a follow-up changes. Small talk and our own remarks are passed over."""
        in_earnest = (each for each in self.asked if each.kind != "help" and not is_second_guess(each))
        return next((each for each in in_earnest if each.kind != "reply" or each.pending), None)
