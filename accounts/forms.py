import json
import re
from decimal import Decimal
from typing import Any

from django import forms
from django.core.serializers.json import DjangoJSONEncoder
from django.db.models import QuerySet
from django.utils.translation import gettext_lazy as _

from accounts import profiles
from accounts.models import ApiToken, Level, Profile
from foundation.words import say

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


_THOUSANDS = re.compile(r"[-+]?[1-9]\d{0,2}(?:,\d{3})+(?:\.\d*)?")


def without_commas(typed: str) -> str:
    """Refuses "1,5", which may mean one and a half, and is certainly not fifteen."""
    if "," in typed and not _THOUSANDS.fullmatch(typed.strip()):
        raise forms.ValidationError(_("A comma only separates thousands, as in 1,500."), code="invalid")
    return typed.replace(",", "")


class AmountField(forms.DecimalField):
    """A number as people write it, with commas."""

    def __init__(self, **options: Any) -> None:
        super().__init__(
            **{**options, "widget": forms.TextInput({"inputmode": "decimal", "autocomplete": "off"})}
        )

    def to_python(self, value: Any) -> Any:
        return super().to_python(without_commas(value) if isinstance(value, str) else value)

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
    """Saves only what its user changed, so that an older tab cannot undo what was saved since."""

    # The values that the page was drawn with. Without them, the page is taken to be current.
    shown = forms.JSONField(widget=forms.HiddenInput, required=False, encoder=DjangoJSONEncoder)

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self._stored = dict(self.initial)
        self.initial["shown"] = self._stored
        self._changes: dict[str, Any] = {}

    def clean(self) -> dict[str, Any]:
        sent = self.cleaned_data.get("shown")
        shown = self._stored | (sent if isinstance(sent, dict) else {})
        for name, stored in self._stored.items():
            # Compared as text, which is how a decimal comes back from the page.
            if name not in self.cleaned_data or str(self.cleaned_data[name]) == str(shown[name]):
                continue
            if str(stored) != str(shown[name]) and stored != self.cleaned_data[name]:
                self._report_conflict(name, stored)
                shown[name] = stored
            else:
                self._changes[name] = self.cleaned_data[name]
        # Once a conflict has been shown, saving again overrules it.
        self.data = self.data.copy()  # type: ignore[attr-defined]
        self.data["shown"] = json.dumps(shown, cls=DjangoJSONEncoder)
        return self.cleaned_data

    def _report_conflict(self, name: str, stored: Any) -> None:
        field = self.fields[name]
        now = dict(getattr(field, "choices", ())).get(stored, field.prepare_value(stored))
        text = say(
            "This was changed elsewhere, and is now {value}. Save again to replace it.",
            value=_("automatic") if now is None else now,
        )
        self.add_error(name, text)

    def apply(self) -> None:
        profiles.update(self.instance, **self._changes)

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


class UnusualMoveForm(ProfileForm):
    class Meta:
        model = Profile
        fields = ("unusual_move",)
        widgets = {"unusual_move": forms.RadioSelect}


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
    """Refuses a name that is in use, so that reloading the page makes no second token or link."""

    name = forms.CharField(label=_("Name"), max_length=60)

    def __init__(self, *args: Any, existing: QuerySet[Any] | None = None, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.existing = existing

    def clean_name(self) -> str:
        name: str = self.cleaned_data["name"]
        if self.existing is not None and self.existing.filter(name=name).exists():
            raise forms.ValidationError(_("One with this name exists. Revoke it, or choose another name."))
        return name


class TokenForm(NameForm):
    scope = forms.ChoiceField(
        label=_("What it may do"), choices=ApiToken.Scope.choices, initial=ApiToken.Scope.FULL, required=False
    )

    def clean_scope(self) -> str:
        return self.cleaned_data["scope"] or ApiToken.Scope.FULL


class AssistantTokenForm(NameForm):
    scope = forms.ChoiceField(
        label=_("What it may do"),
        choices=[(scope.value, scope.label) for scope in (ApiToken.Scope.PROPOSE, ApiToken.Scope.READ)],
    )
