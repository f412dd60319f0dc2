import re
import uuid
from decimal import Decimal
from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from accounts.forms import AmountField
from accounts.models import User
from foundation import numerals
from portfolio.models import Entry, Mode
from portfolio.records import checks, corrections, manual
from portfolio.records.record import TRADES, Kind, Record

_UNITS = re.compile(r"[원₩$주\s]|달러")
_SCALED = re.compile(r"[\d,.십백천만억]*[십백천만억][\d,]*")


class FigureField(AmountField):
    """Takes a figure as people type it: 71,000원, or 7만."""

    def __init__(self, label: Any, **options: Any) -> None:
        limits: dict[str, Any] = {
            "min_value": Decimal(0),
            "max_digits": 18,
            "decimal_places": 6,
            "required": False,
        }
        super().__init__(label=label, **limits | options)

    def to_python(self, value: Any) -> Any:
        if isinstance(value, str):
            value = _UNITS.sub("", value)
            if len(value) < 30 and _SCALED.fullmatch(value) and (scaled := numerals.parse(value)):
                return scaled.quantize(1) if not scaled % 1 else scaled
        return super().to_python(value)


def day_field(label: Any, **options: Any) -> forms.DateField:
    widget = forms.DateInput(attrs={"type": "date"}, format="%Y-%m-%d")
    return forms.DateField(label=label, required=False, widget=widget, **options)


def offer_tracked_portfolios(form: forms.Form, user: User) -> None:
    """Asks where to book only if there is a choice."""
    in_use = user.portfolios.filter(mode=Mode.TRACKED, archived_at=None)
    tracked = list(in_use.order_by("-active", "id").values_list("id", "name"))
    if len(tracked) > 1:
        form.fields["portfolio_id"] = forms.TypedChoiceField(
            label=_("Book it in"), choices=tracked, coerce=int
        )


class _RecordFields(forms.Form):
    symbol = forms.CharField(label=_("Stock name or code"), max_length=60)
    new_symbol = forms.CharField(label=_("New name or code"), max_length=60)
    day = day_field(pgettext_lazy("import", "Date"))
    quantity = FigureField(
        pgettext_lazy("export", "Quantity"), required=True, max_digits=24, decimal_places=12
    )
    price = FigureField(
        pgettext_lazy("export", "Price"), required=True, help_text=_("In dollars for a US stock.")
    )
    amount = FigureField(pgettext_lazy("export", "Amount"), required=True)
    currency = forms.ChoiceField(
        label=pgettext_lazy("export", "Currency"), choices=[("KRW", "KRW"), ("USD", "USD")]
    )
    ratio = FigureField(_("New shares for each old one"), required=True, decimal_places=12)
    fee = FigureField(pgettext_lazy("export", "Fee (KRW)"))
    tax = FigureField(pgettext_lazy("export", "Tax (KRW)"))
    rate = FigureField(
        _("Won to the dollar"), help_text=_("For dollars. Left empty, the market's rate that day.")
    )
    acquired_on = day_field(_("First bought on"))
    earlier_price = FigureField(_("Cost of each share bought before these records"))
    note = forms.CharField(label=_("Note"), max_length=200, required=False)
    unlisted = forms.BooleanField(label=_("It is delisted or unlisted"), required=False)

    def _keep(self, kind: str, names: set[str]) -> None:
        self.fields = {name: field for name, field in self.fields.items() if name in names}
        if kind == Kind.TRANSFER_IN:
            self.fields["price"].required = False
            self.fields["price"].help_text = _(
                "What each share first cost. Not needed if they left another account here."
            )
        if kind == Kind.RENAME:
            self.fields["quantity"].required = False
            self.fields["quantity"].help_text = _("Only if the number of shares changed too.")


class RecordForm(_RecordFields):
    # Sent twice, the form still books once.
    key = forms.UUIDField(widget=forms.HiddenInput, initial=uuid.uuid4)

    def __init__(self, kind: str, data: Any = None, **options: Any) -> None:
        super().__init__(data, **options)
        blank = Record(Kind(kind), manual.today())
        names = {*corrections.editable(blank), "key", "unlisted" if kind in checks.OF_A_STOCK else ""}
        self._keep(kind, names - {"earlier_price", "amount" if kind in checks.PRICED else ""})
        if kind == Kind.DIVIDEND:
            choices = [("", _("The stock's own")), ("KRW", "KRW"), ("USD", "USD")]
            self.fields["currency"] = forms.ChoiceField(
                label=self.fields["currency"].label, choices=choices, required=False
            )
            self.fields["amount"].help_text = _("Before tax.")


class CorrectionForm(_RecordFields):
    kind = forms.ChoiceField(label=pgettext_lazy("portfolio", "Kind"))
    field_order = ("kind",)

    def __init__(self, record: Record, data: Any = None) -> None:
        names = set(corrections.editable(record)) - {"amount" if record.kind in checks.PRICED else ""}
        initial = {name: getattr(record, name) for name in names}
        if record.currency == "KRW":
            initial["rate"] = None
        super().__init__(data, initial=initial)
        kinds = [(kind.value, Entry.Kind(kind.value).label) for kind in corrections.opposites(record.kind)]
        self.fields["kind"].choices = kinds  # type: ignore[attr-defined]
        if record.currency == "KRW" and record.kind in (*TRADES, Kind.BALANCE, Kind.TRANSFER_IN):
            names.discard("rate")
        self._keep(record.kind, names)
        for name, field in self.fields.items():
            field.required &= bool(initial.get(name))

    @property
    def changes(self) -> dict[str, Any]:
        emptied = {"fee": Decimal(0), "tax": Decimal(0)}
        values = {name: self.cleaned_data[name] for name in self.changed_data}
        return {name: emptied.get(name) if value is None else value for name, value in values.items()}
