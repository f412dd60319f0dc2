"""A standing order's terms as a form: for a new one of each kind, and for editing one on its card or page."""

from collections.abc import Mapping
from decimal import Decimal
from typing import Any

from django import forms
from django.utils.dates import WEEKDAYS
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from accounts.models import Level
from foundation.rest import plain
from portfolio.imports.forms import FigureField, day_field
from portfolio.models import Mode, Portfolio
from queries import measures
from watches.standing import wording
from watches.standing.terms import MOST_TIMES, OWN, Terms

KINDS = {
    "price": pgettext_lazy("standing order", "At a price"),
    "trailing": pgettext_lazy("standing order", "Trailing"),
    "staged": pgettext_lazy("standing order", "Staged"),
    "measure": pgettext_lazy("standing order", "On a measure"),
    "schedule": pgettext_lazy("standing order", "Recurring"),
    "holdings": pgettext_lazy("standing order", "Over my holdings"),
}
NEW_STEPS = 3
_ACTIONS = {
    "buy": pgettext_lazy("side", "Buy"),
    "sell": pgettext_lazy("side", "Sell"),
    "tell": pgettext_lazy("standing order", "Tell me"),
    "rebalance": pgettext_lazy("proposal", "Rebalance"),
}
_CONDITIONS = {
    "price": ["below", "above"],
    "trailing": ["trail", "trail_amount"],
    "staged": [],
    "measure": ["measure", "below", "above", "at_close"],
    "schedule": ["every", "weekday", "day", "times"],
    "holdings": ["measure", "below", "above"],
}
_SIZES = ["quantity", "amount", "amount_currency", "fraction"]
_AUTHORITY = ["without_asking", "worst_price", "ends_on", "code"]


def _count(label: Any, most: int) -> forms.IntegerField:
    return forms.IntegerField(label=label, min_value=1, max_value=most, required=False)


class TermsForm(forms.Form):
    """With `terms` it offers only the fields that those use, and gives only what was changed."""

    symbol = forms.CharField(label=_("Stock name or code"), max_length=100, required=False)
    action = forms.ChoiceField(label=_("What to do"), widget=forms.RadioSelect)
    measure = forms.ChoiceField(label=_("Measure"))
    below = FigureField(_("If it falls to"), min_value=None, max_digits=22)
    above = FigureField(_("If it rises to"), min_value=None, max_digits=22)
    at_close = forms.BooleanField(label=_("Only at a day's close"), required=False)
    trail = FigureField(_("Fall from the highest price (%)"))
    trail_amount = FigureField(_("Fall from the highest price, in money"))
    every = forms.ChoiceField(label=_("How often"), choices=wording.INTERVALS, initial="month")
    weekday = forms.TypedChoiceField(
        label=_("Day of the week"),
        choices=[("", "—"), *((str(n), WEEKDAYS[n]) for n in range(5))],
        coerce=int,
        empty_value=None,
        required=False,
    )
    day = forms.IntegerField(
        label=_("Day of the month"),
        help_text=_("-1 is the last trading day."),
        min_value=-1,
        max_value=31,
        required=False,
    )
    times = _count(_("Number of times"), MOST_TIMES)
    quantity = _count(_("Quantity"), 10**9)
    amount = FigureField(_("Amount of money"))
    amount_currency = forms.ChoiceField(
        label=_("Currency of the amount"), choices={"KRW": "KRW", "USD": "USD"}
    )
    fraction = FigureField(_("Part of the holding (%)"))
    without_asking = forms.BooleanField(
        label=_("Place it without asking again"),
        help_text=_(
            "Your approval of the card then stands for each order, up to the worst price and the last day."
        ),
        required=False,
    )
    worst_price = FigureField(
        _("Worst price"), help_text=_("Left blank, HAMA suggests one on the card if it is needed.")
    )
    ends_on = day_field(_("Last day"))
    code = forms.CharField(
        label=_("Authenticator code, to place live orders without asking"),
        max_length=20,
        required=False,
        widget=forms.TextInput(attrs={"autocomplete": "one-time-code", "inputmode": "numeric"}),
    )

    def __init__(
        self,
        data: Mapping[str, Any] | None,
        portfolio: Portfolio,
        kind: str = "",
        terms: Terms | None = None,
        **options: Any,
    ) -> None:
        super().__init__(data, **options)
        self.terms, self.kind = terms, _kind_of(terms) if terms else kind
        self._offer_choices()
        names = _used_by(terms, self.kind) if terms else _for_new(kind)
        if portfolio.mode != Mode.KIS_LIVE:
            names = [name for name in names if name != "code"]
        if portfolio.user.profile.intervention_level == Level.ADVISOR and not (
            terms and terms.without_asking
        ):
            names = [name for name in names if name not in ("without_asking", "code")]
        offered = self.fields | self._step_fields()
        first = [name for name in names if name not in _AUTHORITY]
        steps = [name for name in offered if name.startswith("step")]
        self.fields = {
            name: offered[name] for name in (*first, *steps, *(n for n in names if n in _AUTHORITY))
        }
        if terms:
            self.initial = self._shown(terms)

    def given(self) -> dict[str, Any]:
        """As `cards.read` takes it, or for an edit `cards.revised`."""
        typed = self.cleaned_data
        names = (
            self.changed_data
            if self.terms
            else [name for name, value in typed.items() if value not in (None, "")]
        )
        given = {name: typed[name] for name in names if name != "code" and not name.startswith("step")}
        for name in (
            self._percentages(typed.get("measure") or (self.terms and self.terms.measure)) & given.keys()
        ):
            given[name] = given[name] and given[name] / 100
        if any(name.startswith("step") for name in names):
            given["steps"] = self._steps()
        if not self.terms:
            given.setdefault("action", "tell")
            weekly = given.get("every") in ("week", "two_weeks")
            given.pop("day" if weekly or given.get("every") == "day" else "", None)
            given.pop("" if weekly else "weekday", None)
        return given

    def _offer_choices(self) -> None:
        actions = ["buy", "sell", "rebalance" if self.kind == "schedule" else "tell"]
        if self.kind == "staged":
            actions = actions[:2]
        keys = ["day_change", *(OWN if self.kind == "holdings" else ()), *measures.CATALOGUE]
        named = {key: wording.measure_name(key) + " (%)" * _in_percent(key) for key in keys}
        for name, choices in (
            ("action", {action: _ACTIONS[action] for action in actions}),
            ("measure", named),
        ):
            field = self.fields[name]
            assert isinstance(field, forms.ChoiceField)
            field.choices = choices

    def _step_fields(self) -> dict[str, forms.Field]:
        fields: dict[str, forms.Field] = {}
        steps = self.terms.steps if self.terms else [None] * NEW_STEPS * (self.kind == "staged")
        for place, step in enumerate(steps):
            size = self.fields["amount" if step and step.amount else "quantity"]
            fields[f"step{place}_price"] = FigureField(f"{place + 1}. {_('Price')}")
            fields[f"step{place}_size"] = FigureField(f"{place + 1}. {size.label}")
        return fields

    def _steps(self) -> list[dict[str, Any]]:
        """A step keeps its side and its kind of size. One that is left blank is dropped."""
        steps, typed = [], self.cleaned_data
        for place in range(sum(name.startswith("step") for name in typed) // 2):
            old = self.terms.steps[place] if self.terms else None
            price, size = typed[f"step{place}_price"], typed[f"step{place}_size"]
            side = "price" if old is None else "below" if old.below else "above"
            if price is not None or size is not None:
                steps.append({side: price, "amount" if old and old.amount else "quantity": size})
        return steps

    def _shown(self, terms: Terms) -> dict[str, Any]:
        shown: dict[str, Any] = {name: getattr(terms, name, None) for name in self.fields}
        for name in self._percentages(terms.measure) & shown.keys():
            shown[name] = shown[name] and shown[name] * 100
        for place, step in enumerate(terms.steps):
            shown |= {
                f"step{place}_price": step.below or step.above,
                f"step{place}_size": Decimal(step.amount or step.quantity or 0),
            }
        return {
            name: Decimal(plain(round(value, 4))) if isinstance(value, Decimal) else value
            for name, value in shown.items()
        }

    @staticmethod
    def _percentages(measure: object) -> set[str]:
        return {"trail", "fraction", *(("below", "above") if measure and _in_percent(str(measure)) else ())}


def _in_percent(key: str) -> bool:
    return key in OWN or measures.CATALOGUE[key].unit == "percent"


def _kind_of(terms: Terms) -> str:
    return "staged" if terms.steps else terms.kind


def _for_new(kind: str) -> list[str]:
    if kind == "holdings":
        return [*_CONDITIONS[kind], "ends_on"]
    if kind == "stop":
        return _AUTHORITY[1:]
    return ["symbol", "action", *_CONDITIONS[kind], *([] if kind == "staged" else _SIZES), *_AUTHORITY]


def _used_by(terms: Terms, kind: str) -> list[str]:
    if terms.stop_id:
        return _AUTHORITY[1:]
    figures = [
        name for name in (*_CONDITIONS[kind], "quantity", "amount") if getattr(terms, name) is not None
    ]
    return [*(name for name in figures if name != "measure"), *(_AUTHORITY if terms.trades else ["ends_on"])]
