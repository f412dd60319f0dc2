"""Policy rates and government bond yields, as rows."""

from datetime import date

from django.utils.translation import gettext_lazy as _

from market.prices import exact
from market.store import MarketView
from queries.periods import DAY, Period, dated
from queries.results import Row

SERIES = {
    "kr_base_rate": _("Bank of Korea's base rate"),
    "kr_treasury_3y": _("Korea's 3-year yield"),
    "kr_treasury_10y": _("Korea's 10-year yield"),
    "us_treasury_2y": _("US 2-year yield"),
    "us_treasury_10y": _("US 10-year yield"),
    "us_fed_funds": _("US federal funds rate (monthly average)"),
}


def rows(view: MarketView, period: Period | None, today: date) -> list[Row]:
    """Each rate's last figure, and its change from the one before, or from the last before the period."""
    latest = view.macro_points(SERIES, period.end if period else today, 2)
    before = view.macro_points(SERIES, period.start - DAY, 1) if period else {}
    found = []
    for series, label in SERIES.items():
        if points := latest.get(series):
            last, base = points[-1], before.get(series) if period else points[:-1]
            when = dated(last.date, today) if last.frequency == "daily" else f"{last.date:%Y-%m}"
            change = exact(last.value) - exact(base[0].value) if base else None
            found.append(
                {"group": "rate", "series": series, "name": str(label), "quoted_in": "percent"}
                | {"price": exact(last.value), "change": change}
                | ({"change_as_of": period.label(today)} if period else {})
                | {"period": when, "note": when, "source": last.source}
            )
    return found
