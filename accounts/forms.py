from decimal import Decimal
from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from accounts import profiles
from accounts.models import Level, Profile

LEVEL_NOTES = {
    Level.PILOT: _("Places small, low-risk orders by itself, within your caps. Asks about the rest."),
    Level.COPILOT: _("Prepares each order and asks first. A rebalance is one approval."),
    Level.ADVISOR: _("Only tells you what it notices. You ask for each order, and tick each one."),
}
RISK_NOTES = {
    Profile.RiskTolerance.CONSERVATIVE: _("Keeping what I have comes first."),
    Profile.RiskTolerance.MODERATE: _("I can sit through some losses for steady growth."),
    Profile.RiskTolerance.AGGRESSIVE: _("I accept large swings for a higher return."),
}


class AmountField(forms.DecimalField):
    """A number as people write it, with commas."""

    def __init__(self, **options: Any) -> None:
        super().__init__(
            **{**options, "widget": forms.TextInput({"inputmode": "decimal", "autocomplete": "off"})}
        )

    def to_python(self, value: Any) -> Any:
        return super().to_python(value.replace(",", "") if isinstance(value, str) else value)

    def prepare_value(self, value: Any) -> Any:
        return f"{value.normalize():,f}" if isinstance(value, Decimal) else value


class PercentField(forms.FloatField):
    """A fraction, written as a percentage."""

    def __init__(self, *, label: str, **options: Any) -> None:
        super().__init__(label=f"{label} (%)", min_value=1, max_value=100, **options)

    def clean(self, value: Any) -> float:
        return float(round(super().clean(value) / 100, 6))

    def prepare_value(self, value: Any) -> Any:
        return f"{value * 100:g}" if isinstance(value, float) else value


class ProfileForm(forms.ModelForm):
    """Saves through `profiles.update`, which leaves a trace in the audit trail."""

    def apply(self) -> None:
        profiles.update(self.instance, **self.cleaned_data)

    def levels(self) -> list[tuple[Any, Any]]:
        return [(option, LEVEL_NOTES[option.data["value"]]) for option in self["intervention_level"]]

    def risk_tolerances(self) -> list[tuple[Any, Any]]:
        return [(option, RISK_NOTES[option.data["value"]]) for option in self["risk_tolerance"]]


class OnboardingForm(ProfileForm):
    class Meta:
        model = Profile
        fields = (*profiles.PREFERENCES, "intervention_level")
        widgets = dict.fromkeys(fields, forms.RadioSelect)


class PreferencesForm(ProfileForm):
    class Meta:
        model = Profile
        fields = (*profiles.PREFERENCES, "language", "up_color")
        widgets = dict.fromkeys(fields, forms.RadioSelect)


class TradingForm(ProfileForm):
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        for name in ("pilot_max_drawdown", "max_sector_concentration"):
            self.fields[name] = PercentField(label=str(self.fields[name].label))

    class Meta:
        model = Profile
        fields = ("intervention_level", *profiles.LIMITS)
        widgets = {"intervention_level": forms.RadioSelect}
        field_classes = {"pilot_order_cap": AmountField, "pilot_daily_cap": AmountField}


class NameForm(forms.Form):
    name = forms.CharField(label=_("Name"), max_length=60)
