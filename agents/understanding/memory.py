from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple

from agents.runs.requests import Side


class Proposed(NamedTuple):
    symbol: str
    side: Side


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
