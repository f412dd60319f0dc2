"""The screener's form: conditions in the units that investors type, and the `screen` query's arguments."""

from decimal import Decimal
from typing import Any

from django import forms
from django.http import QueryDict
from django.utils.http import urlencode
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, pgettext_lazy

from foundation.rest import plain
from foundation.words import say
from market import sectors
from queries import groups
from queries.markets.presets import Preset
from queries.measures import CATALOGUE, Measure

MOST_CONDITIONS = 10
# These need a period or a particular stock to mean much, and have a fixed-length or relative twin.
NOT_OFFERED = ("return", "high_52w", "low_52w", "macd", "macd_signal", "eps")
OFFERED = {key: each for key, each in CATALOGUE.items() if key not in NOT_OFFERED and key[:3] != "ma_"}
USUAL_SORT = "market_cap"


class ScreenForm(forms.Form):
    market = forms.ChoiceField(
        label=pgettext_lazy("screener", "Market"),
        required=False,
        choices=[
            ("", gettext_lazy("Korean and US stocks")),
            ("KRX", gettext_lazy("Korean stocks")),
            ("KOSPI", "KOSPI"),
            ("KOSDAQ", "KOSDAQ"),
            ("US", gettext_lazy("US stocks")),
        ],
    )
    sector = forms.ChoiceField(label=pgettext_lazy("screener", "Sector or theme"), required=False)
    among = forms.ChoiceField(
        label=pgettext_lazy("screener", "Among"),
        required=False,
        choices=[
            ("", pgettext_lazy("screener", "All companies")),
            ("etf", "ETF"),
            ("holdings", gettext_lazy("My holdings")),
            ("watchlist", gettext_lazy("My watchlist")),
        ],
    )
    sort = forms.ChoiceField(label=pgettext_lazy("screener", "Rank by"), required=False)
    order = forms.ChoiceField(
        label=pgettext_lazy("screener", "Order"),
        required=False,
        choices=[
            ("down", pgettext_lazy("screener", "Highest first")),
            ("up", pgettext_lazy("screener", "Lowest first")),
        ],
    )

    def __init__(self, given: QueryDict) -> None:
        super().__init__({"sort": USUAL_SORT} | given.dict())
        self.in_dollars = given.get("market") == "US"
        self.fields["sector"].choices = _groups()  # type: ignore[attr-defined]
        self.fields["sort"].choices = [(key, each.label) for key, each in OFFERED.items()]  # type: ignore[attr-defined]
        measures = [("", _("Choose a measure")), *((key, self._label(each)) for key, each in OFFERED.items())]
        used = [n for n in range(MOST_CONDITIONS) if any(given.get(name) for name in _names(n))]
        spare = [n for n in range(MOST_CONDITIONS) if n not in used][:1]
        self.places, self.has_room = used + spare, len(used) < MOST_CONDITIONS - 1
        for measure, low, high in map(_names, self.places):
            select = forms.Select({"aria-label": _("Measure")})
            self.fields[measure] = forms.ChoiceField(required=False, choices=measures, widget=select)
            for name, label in ((low, _("At least")), (high, _("At most"))):
                self.fields[name] = forms.DecimalField(
                    label=label, required=False, max_digits=12, decimal_places=6, widget=_bound_input(label)
                )

    @property
    def conditions(self) -> list[list[forms.BoundField]]:
        return [[self[name] for name in _names(place)] for place in self.places]

    def clean(self) -> None:
        for place in self.places:
            measure, low, high = self._condition(place)
            if not measure and (low, high) != (None, None) and _names(place)[0] not in self.errors:
                self.add_error(_names(place)[0], _("Choose the measure that these limits are for."))
            elif measure and low is not None and high is not None and low > high:
                error = say("The least {measure} is above the most.", measure=OFFERED[measure].label)
                self.add_error(_names(place)[1], error)

    def arguments(self) -> dict[str, Any]:
        """A measure without limits is only shown, as a column."""
        chosen, filters, shown = self.cleaned_data, [], []
        for measure, low, high in self._chosen():
            scale = _scale(OFFERED[measure], self.in_dollars)
            limits = {"min": low, "max": high}
            if known := {name: float(each * scale) for name, each in limits.items() if each is not None}:
                filters.append({"measure": measure, **known})
            else:
                shown.append(measure)
        return {
            "market": chosen["market"] or None,
            "sectors": [chosen["sector"]] if chosen["sector"] else [],
            "among": chosen["among"] if chosen["among"] in ("holdings", "watchlist") else None,
            "type": "etf" if chosen["among"] == "etf" else None,
            "filters": filters,
            "measures": shown,
            "sort": chosen["sort"] or USUAL_SORT,
            "ascending": chosen["order"] == "up",
        }

    def parameters(self) -> str:
        """The same screen always gives the same query string."""
        chosen = self.cleaned_data
        scope = {name: chosen[name] for name in ("market", "sector", "among")}
        return _encoded(scope, self._chosen(), chosen["sort"] or USUAL_SORT, chosen["order"] == "up")

    def _chosen(self) -> list[tuple[str, Decimal | None, Decimal | None]]:
        return [each for each in map(self._condition, self.places) if each[0]]

    def _condition(self, place: int) -> tuple[str, Decimal | None, Decimal | None]:
        measure, low, high = map(self.cleaned_data.get, _names(place))
        return measure or "", low, high

    def _label(self, measure: Measure) -> str:
        units = {
            "percent": "%",
            "money": _("dollars") if self.in_dollars else _("won"),
            "amount": _("billions of dollars") if self.in_dollars else _("trillions of won"),
        }
        return f"{measure.label} ({units[measure.unit]})" if measure.unit in units else measure.label


def parameters_of(preset: Preset, market: str) -> str:
    """A preset spelled out, so that its conditions can be seen and changed."""

    def typed(key: str, bound: float | None) -> Decimal | None:
        return None if bound is None else Decimal(str(bound)) / _scale(CATALOGUE[key], market == "US")

    conditions = [(key, typed(key, low), typed(key, high)) for key, low, high in preset.filters]
    sort = preset.sort.removeprefix("-")
    return _encoded(
        {"market": market}, conditions, sort, sort == preset.sort and CATALOGUE[sort].lowest_first
    )


def _encoded(
    scope: dict[str, str], conditions: list[tuple[str, Decimal | None, Decimal | None]], sort: str, up: bool
) -> str:
    values = dict(scope)
    for place, (measure, *bounds) in enumerate(conditions):
        written = ["" if bound is None else plain(bound) for bound in bounds]
        values |= zip(_names(place), [measure, *written], strict=True)
    values |= {"sort": sort, "order": "up" if up else "down"}
    return urlencode({name: value for name, value in values.items() if value})


def _names(place: int) -> tuple[str, str, str]:
    return f"measure{place}", f"min{place}", f"max{place}"


def _scale(measure: Measure, in_dollars: bool) -> Decimal:
    if measure.unit == "amount":
        return Decimal(10**9 if in_dollars else 10**12)
    return Decimal("0.01") if measure.unit == "percent" else Decimal(1)


def _bound_input(label: str) -> forms.NumberInput:
    return forms.NumberInput({"step": "any", "placeholder": label, "aria-label": label})


def _groups() -> list[tuple[str, Any]]:
    themes = dict.fromkeys(row["code"] for row in groups.theme_words().values())
    industries = [(code, sectors.industry_label(code)) for code in sectors.INDUSTRIES]
    return [
        ("", _("Every sector")),
        (_("Themes"), [(code, groups.get(code).label) for code in themes]),
        (_("Broad sectors"), [(code, sectors.sector_label(code)) for code in sectors.SECTORS]),
        (_("Industries"), sorted(industries, key=lambda choice: choice[1])),
    ]
