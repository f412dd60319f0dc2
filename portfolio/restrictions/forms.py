from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from foundation.errors import Refusal
from market import sectors
from market.errors import MarketError
from portfolio.restrictions import rules
from portfolio.restrictions.models import BANS, Kind, Restriction


class RestrictionForm(forms.Form):
    """Once it is valid, `restriction` is ready to be saved."""

    restriction: Restriction

    def draft(self, target: str, **values: Any) -> Restriction:
        raise NotImplementedError

    def clean(self) -> None:
        if not self.errors:
            try:
                self.restriction = self.draft(**self.cleaned_data)
            except (Refusal, MarketError) as error:
                self.add_error("target", error.detail)


class CapForm(RestrictionForm):
    prefix = "cap"
    target = forms.CharField(
        label=_("Stock, sector or industry"),
        help_text=_("Such as Samsung Electronics, Financials or chips. Leave it empty to cap every stock."),
        max_length=60,
        required=False,
    )
    limit = forms.FloatField(
        label=_("Most of the portfolio (%)"),
        help_text=_("0 rules out buying any."),
        min_value=0,
        max_value=100,
    )

    def draft(self, target: str, **values: Any) -> Restriction:
        kind = Kind.SECTOR_CAP if target and sectors.find_group(target) else Kind.STOCK_CAP
        return rules.draft(kind, target, round(values["limit"] / 100, 6))


class BanForm(RestrictionForm):
    prefix = "ban"
    target = forms.CharField(label=_("Stock name or code"), max_length=60)
    kind = forms.ChoiceField(
        label=_("What never to do"),
        choices=[(kind.value, kind.label) for kind in BANS],
        initial=Kind.NEVER_BUY,
        widget=forms.RadioSelect,
    )

    def draft(self, target: str, **values: Any) -> Restriction:
        return rules.draft(values["kind"], target)
