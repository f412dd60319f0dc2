from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from portfolio.models import AccountType, CostMethod, Mode, Portfolio
from portfolio.records.forms import FigureField


class _AccountFields(forms.Form):
    name = forms.CharField(label=_("Name"), max_length=60)
    cash = FigureField(_("Cash in won"), decimal_places=0, max_digits=14)
    account_type = forms.ChoiceField(label=_("Account type"), choices=AccountType.choices, required=False)
    cost_method = forms.ChoiceField(
        label=_("Cost method for tax"),
        choices=CostMethod.choices,
        required=False,
        help_text=_("Choose the one that your broker uses for overseas gains."),
    )


class NewPortfolioForm(_AccountFields):
    mode = forms.ChoiceField(
        label=pgettext_lazy("portfolio", "Kind"),
        choices=[(mode.value, mode.label) for mode in (Mode.TRACKED, Mode.PAPER)],
        initial=Mode.TRACKED,
        widget=forms.RadioSelect,
        help_text=_(
            "A tracked portfolio mirrors a real account; a paper one is for practice. This never changes."
        ),
    )
    field_order = ("name", "mode")


class PortfolioForm(_AccountFields):
    def __init__(self, portfolio: Portfolio, data: Any = None) -> None:
        initial = {name: getattr(portfolio, name) for name in self.base_fields}
        super().__init__(data, prefix=str(portfolio.pk), initial=initial)
        if portfolio.mode != Mode.TRACKED:
            del self.fields["cash"]
        for field in self.fields.values():
            field.show_hidden_initial = True

    @property
    def changes(self) -> dict[str, Any]:
        """Only what the investor typed over, so that an older tab sets nothing back."""
        return {name: self.cleaned_data[name] for name in self.changed_data}
