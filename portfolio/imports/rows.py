"""A record as the preview shows it: what it was read as, and why that may be wrong."""

from collections.abc import Callable
from dataclasses import dataclass, field
from datetime import date
from decimal import Decimal
from enum import StrEnum
from typing import Any, TypeVar

from market.models import Instrument
from portfolio.imports.corrections import Fix
from portfolio.imports.naming import Match
from portfolio.imports.reading.actions import Action
from portfolio.imports.reading.numbers import Unreadable
from portfolio.records.record import Record

T = TypeVar("T")


class Status(StrEnum):
    NEW = "new"
    PROBLEM = "problem"
    DUPLICATE = "duplicate"
    # Older than a balance that already counts it: kept for tax and exports, and changes no holding.
    COVERED = "covered"
    LEFT_OUT = "left_out"
    # Books nothing: a cancelled trade, an unfilled order, the cash half of a trade, a footnote.
    IGNORED = "ignored"


@dataclass(slots=True)
class Row:
    ref: str
    line: int
    cells: list[str]
    fix: Fix
    status: Status = Status.NEW
    name: str = ""
    # The code and name as the file spells them, where the listing alone does not know them.
    unknown_as: str = ""
    instrument: Instrument | None = None
    # The listing lacks its stock, which may be delisted.
    unlisted: Match | None = None
    action: Action | None = None
    day: date | None = None
    counts_from: date | None = None
    quantity: Decimal | None = None
    price: Decimal | None = None
    rate: Decimal | None = None
    # Of a row that moves only cash.
    amount: Decimal | None = None
    record: Record | None = None
    # What the file says was left after this row: shares of its stock, and cash in won.
    stated_shares: Decimal | None = None
    stated_cash: Decimal | None = None
    is_cancelled: bool = False
    # From HAMA's own history: its order, its cash and its prices stand as they are.
    is_exact: bool = False
    # It comes from a table of holdings, not from a history.
    is_position: bool = False
    # Shares arrive, and the file does not say what they first cost.
    lacks_cost: bool = False
    # Each reason, under the field of `Fix` that would settle it.
    faults: dict[str, str] = field(default_factory=dict)
    note: str = ""
    # The earlier row of the same stock in a balance, whose fate this one shares.
    added_to: "Row | None" = None
    # The row whose question settles this one's too.
    waits_for: "Row | None" = None

    @property
    def symbol(self) -> str | None:
        return self.instrument.symbol if self.instrument else None

    @property
    def currency(self) -> str | None:
        if self.record:
            return self.record.currency
        return self.instrument.currency if self.instrument else None

    @property
    def problem(self) -> str | None:
        return " ".join(filter(None, self.faults.values())) if self.status == Status.PROBLEM else None

    @property
    def text(self) -> str:
        return " · ".join(filter(None, self.cells))

    def fault(self, name: str, reason: str) -> None:
        self.status = Status.PROBLEM
        self.faults.setdefault(name, reason)

    def doubt(self, reason: str) -> None:
        """A fault that the investor may overrule."""
        if not self.fix.include:
            self.fault("include", reason)

    def ask(self, name: str, reason: str) -> None:
        """A doubt that a value of that field would settle too."""
        if not self.fix.include:
            self.fault(name, reason)
            self.fault("include", "")

    def mark(self, status: Status, note: str) -> None:
        self.status, self.note = status, note

    def attempt(self, name: str, read: Callable[..., T | None], *arguments: Any, **options: Any) -> T | None:
        try:
            return read(*arguments, **options)
        except Unreadable as error:
            self.fault(name, str(error))
            return None
