"""A Korean preferred share's discount to the common one."""

import numpy as np
from django.utils.translation import gettext as _

from foundation.words import percent, say
from market import instruments, series
from market.models import Instrument
from market.prices import exact
from market.updates.issuers import common_share
from queries import cells, changes
from queries.markets.history.past import Past, chart, share_of_days, spread, spread_columns
from queries.results import Column, Figures


def pair_of(named: list[Instrument]) -> list[Instrument]:
    """The common share and its preferred one: that named, or else the first that has prices."""
    common = common_share(named[0])
    others = [each for each in named if each != common == common_share(each)]
    if not others and common.exchange == "KRX":
        alike = (each for each in instruments.everything() if each.code[:5] == common.code[:5])
        priced = series.symbols()
        others = sorted(
            (each for each in alike if each != common == common_share(each)),
            key=lambda each: each.symbol not in priced,
        )
    return [common, *others[:1]]


def describe(past: Past) -> list[str]:
    result = past.result
    result.title = _("Preferred share's discount")
    if len(past.listed) < 2:
        result.gaps.append(say("I know of no listed preferred share of {name}.", name=past.listed[0].label))
        return []
    common, preferred = past.listed
    prices = past.view.prices([common.symbol, preferred.symbol])
    one, other = (changes.so_far(prices[each.symbol]).through(past.period.end) for each in past.listed)
    days, first, second = np.intersect1d(one.after(past.period.start).dates, other.dates, return_indices=True)
    if len(days) < 2:
        result.gaps += [
            say("I have no price for {name}.", name=each.label)
            for each in past.listed
            if not prices[each.symbol].finished
        ]
        return []
    full, cheap = one.after(past.period.start).close[first], other.close[second]
    discounts = (1 - cheap / full).tolist()
    past.first_days.append(days[0].item())
    column = Column(_("Discount"), "percent")
    result.totals = spread(discounts, discounts[-1]) | {
        "discount": discounts[-1],
        "now_as_of": days[-1].item(),
    }
    result.subject = preferred.label
    result.rows = [
        cells.about(each) | {"price": exact(price), "price_as_of": days[-1].item()}
        for each, price in ((common, full[-1]), (preferred, cheap[-1]))
    ]
    result.columns = spread_columns(column) | {"price": Column(_("Price"), "money")}
    result.blocks = [
        chart("now", column.label, days.tolist(), discounts, result.totals["median"]),
        Figures(["now", "median", "low", "high"]),
    ]
    values = {
        "preferred": cells.aside(preferred.label, cells.price(cheap[-1], result.rows[1])),
        "common": cells.aside(common.label, cells.price(full[-1], result.rows[0])),
        "gap": percent(abs(discounts[-1])),
    }
    now = (
        say("{preferred} is {gap} cheaper than {common}.", **values)
        if discounts[-1] >= 0
        else say("{preferred} is {gap} dearer than {common}.", **values)
    )
    shares = {"median": percent(result.totals["median"]), "share": share_of_days(result.totals["percentile"])}
    return [
        now,
        say("The median discount was {median}, and it was narrower than now on {share} of days.", **shares),
    ]
