"""What the investor may change in a preview."""

from datetime import date
from decimal import Decimal
from typing import Any, Literal

from pydantic import BaseModel

from portfolio.imports.reading.actions import Action
from portfolio.imports.reading.columns import Field


class Fix(BaseModel):
    """Values that take the place of one row's."""

    symbol: str | None = None
    action: Action | None = None
    day: date | None = None
    quantity: Decimal | None = None
    price: Decimal | None = None
    rate: Decimal | None = None
    earlier_price: Decimal | None = None
    # Of a row that moves only cash.
    amount: Decimal | None = None
    # Of a split: new shares for each old one.
    ratio: Decimal | None = None
    # False leaves the row out; true keeps it despite a doubt.
    include: bool | None = None
    # Counts it even though the portfolio seems to have it, or a balance seems to cover it.
    force: bool | None = None


class Corrections(BaseModel):
    sheet: int | None = None
    columns: dict[Field, int | list[int]] = {}
    date_order: Literal["", "ymd", "mdy", "dmy"] = ""
    # The date of a balance, and of trades that have none.
    day: date | None = None
    # Won to the dollar, for rows that give no rate.
    rate: Decimal | None = None
    # The balance is the whole account, so whatever it leaves out has been sold.
    whole_account: bool = False
    rows: dict[str, Fix] = {}

    def for_another_upload(self) -> "Corrections":
        """The same file must read the same again, but nothing is forced or removed a second time."""
        rows = {ref: fix.model_copy(update={"force": None}) for ref, fix in self.rows.items()}
        return self.model_copy(update={"rows": rows, "whole_account": False})

    def updated(self, changes: dict[str, Any]) -> "Corrections":
        """Each row's changes join its earlier ones. Another sheet starts afresh, since its lines differ."""
        kept = self.model_dump() if changes.get("sheet", self.sheet) == self.sheet else {"rows": {}}
        rows = {ref: kept["rows"].get(ref, {}) | fix for ref, fix in changes.get("rows", {}).items()}
        return Corrections.model_validate(kept | changes | {"rows": kept["rows"] | rows})
