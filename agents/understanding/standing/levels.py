"""A condition as it is being read."""

from dataclasses import dataclass, field
from typing import Any


@dataclass
class Level:
    """Where in the message it stands, and the terms that it gives."""

    at: int
    terms: dict[str, Any]
    currency: str | None = None


@dataclass
class Condition:
    levels: list[Level]
    shared: dict[str, Any] = field(default_factory=dict)
    assumed: list[str] = field(default_factory=list)
    # Said with "if", and not only with "at", as a limit order is.
    is_conditional: bool = True
    is_a_stop: bool = False
    is_a_ladder: bool = False
    # As in "is 10% off its high", where no verb gives the direction.
    is_downward: bool = False
    # "100달러 빠지면" is by so much or to so much, and only the price now can tell which.
    may_be_a_change: bool = False
