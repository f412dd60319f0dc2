"""Reading what the investor typed on a card."""

from datetime import date
from decimal import Decimal
from typing import Any

from django import forms
from django.http import QueryDict
from django.utils.translation import gettext as _

from accounts.forms import AmountField, without_commas
from foundation.errors import Refusal
from trading.decisions import Change
from trading.models import Leg, Proposal
from trading.tickets import MAX_PRICE, MAX_QUANTITY

MAX_NOTE_LENGTH = 1000


class QuantityField(forms.IntegerField):
    def to_python(self, value: Any) -> int | None:
        return super().to_python(without_commas(value))


def changes(proposal: Proposal, typed: QueryDict) -> list[Change]:
    """The ticked orders as they now read. A suggestion that was tapped overrules its order's fields."""
    typed = typed.copy()
    if typed.get("suggestion", "").count(" ") == 2:
        symbol, quantity, limit = typed["suggestion"].split(" ")  # type: ignore[union-attr]
        typed[f"quantity-{symbol}"], typed[f"limit-{symbol}"] = quantity, limit
    return [_change(leg, typed) for leg in proposal.legs.all() if leg.symbol in typed.getlist("symbols")]


def weights(typed: QueryDict) -> dict[str, float]:
    percentage = AmountField(min_value=0, max_value=100)
    symbols = [name.removeprefix("weight-") for name in typed if name.startswith("weight-")]
    return {symbol: float(_read(percentage, typed[f"weight-{symbol}"], symbol) / 100) for symbol in symbols}


def require_unedited(proposal: Proposal, typed: QueryDict) -> None:
    """Approval carries out the card as shown, so it must not seem to take in what was typed over it."""
    shown = {leg.symbol: Change(leg.symbol, leg.quantity) for leg in proposal.legs.all()}
    if any(change != shown[change.symbol] for change in changes(proposal, typed)):
        raise Refusal("edit_not_applied", _("You have changed this order. Apply the changes, then approve."))


def note(typed: QueryDict) -> str:
    field = forms.CharField(required=False, max_length=MAX_NOTE_LENGTH)
    return str(_read(field, typed.get("note"), _("Note")))


def fill(typed: QueryDict) -> tuple[int, Decimal, date | None, bool]:
    return (
        _quantity(typed.get("quantity"), _("Shares filled")),
        _price(typed.get("price"), _("Price filled at")),
        _read(forms.DateField(required=False), typed.get("day"), _("Day it traded")),
        "price_is_right" in typed,
    )


def _change(leg: Leg, typed: QueryDict) -> Change:
    name = leg.instrument.label
    quantity = _quantity(typed.get(f"quantity-{leg.symbol}", leg.quantity), f"{name} {_('Quantity')}")
    limit = _price(typed.get(f"limit-{leg.symbol}") or leg.limit_price, f"{name} {_('Limit price')}")
    return Change(leg.symbol, quantity, None if limit == leg.limit_price else limit)


def _quantity(value: Any, label: str) -> int:
    return int(_read(QuantityField(min_value=1, max_value=MAX_QUANTITY), str(value or ""), label))


def _price(value: Any, label: str) -> Decimal:
    return Decimal(_read(AmountField(min_value=0, max_value=MAX_PRICE, decimal_places=6), value, label))


def _read(field: forms.Field, value: Any, label: str) -> Any:
    try:
        return field.clean(value)
    except forms.ValidationError as error:
        raise Refusal("invalid", f"{label}: {error.messages[0]}") from error
