"""Returns by calendar month."""

import numpy as np
from django.utils.dates import MONTHS
from django.utils.translation import gettext as _

from foundation.words import percent, say
from market.indicators import timeframes
from queries import changes
from queries.markets.history.past import Past, no_promise
from queries.results import BarChart, Column

FEWEST_YEARS = 3


def describe(past: Past, month: int) -> list[str]:
    result, stock = past.result, past.listed[0]
    result.title, bars = _("Returns by month"), past.bars(stock)
    if not bars:
        return []
    ends = bars[timeframes.last_days(bars.dates, "monthly")]
    # The month that is still running is no whole month.
    ends = ends[ends.dates.astype("datetime64[M]") < np.datetime64(past.today, "M")]
    rates, months = (
        changes.daily_returns(ends.close),
        ends.dates[1:].astype("datetime64[M]").astype(int) % 12 + 1,
    )
    by_month = {number: rates[months == number] for number in MONTHS}
    if min(map(len, by_month.values())) < FEWEST_YEARS:
        return []
    result.rows = [
        {
            "name": str(MONTHS[number]),
            "subject": f"{stock.label} {MONTHS[number]}",
            "month": number,
            "years": len(own),
        }
        | {"mean": float(own.mean()), "share_up": float((own > 0).mean())}
        for number, own in by_month.items()
    ]
    result.columns = {
        "mean": Column(_("Average return"), "percent", signed=True),
        "share_up": Column(_("Share that rose"), "percent", places=0),
    }
    result.blocks = [BarChart(["mean", "share_up"], _("Average return, and the share of years that rose"))]
    result.notes.append(no_promise())
    asked, ranked = result.rows[month - 1], sorted(result.rows, key=lambda row: row["mean"])
    values = {
        "up": int((by_month[month] > 0).sum()),
        "years": asked["years"],
        "mean": percent(asked["mean"], signed=True),
    }
    return [
        say(
            "In {month}, {name} rose in {up} of {years} years, and averaged {mean}.",
            month=asked["name"],
            name=stock.label,
            **values,
        ),
        say(
            "Its best month has been {best}, and its worst {worst}.",
            best=ranked[-1]["name"],
            worst=ranked[0]["name"],
        ),
    ]
