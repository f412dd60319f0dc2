"""Measures of who bought and sold a Korean stock."""

from collections.abc import Sequence
from functools import partial

import numpy as np
from django.utils.translation import gettext_lazy as _

from market.bars import Bars
from market.models import Flow
from queries.measures.definition import Measure, Reading
from queries.measures.stocks import Stock

AT_THE_CLOSE = _("Net buying in won is each day's net shares times that day's close.")


def net_in_won(flows: Sequence[Flow], field: str, bars: Bars) -> float | None:
    """None if any day lacks the figure, or the price to value it at."""
    places = bars.dates.searchsorted(np.array([flow.date for flow in flows], "datetime64[D]"), side="right")
    total = 0.0
    for flow, count in zip(flows, places.tolist(), strict=True):
        net = getattr(flow, field)
        if net is None or (flow.unit != "KRW" and not count):
            return None
        total += net if flow.unit == "KRW" else net * float(bars.close[count - 1])
    return total if flows else None


def _net(field: str, stock: Stock) -> Reading | None:
    period = stock.period_or("1m")
    flows = [flow for flow in stock.flows if flow.date in period]
    net = net_in_won(flows, field, stock.bars) if flows else None
    return None if net is None else Reading(net, flows[-1].date, flows[-1].source)


def _foreign_holding(stock: Stock) -> Reading | None:
    known = [(flow.foreign_holding_pct, flow) for flow in stock.flows if flow.foreign_holding_pct is not None]
    return Reading(known[-1][0] / 100, known[-1][1].date, known[-1][1].source) if known else None


_INVESTORS = {
    "foreign_net": (
        _("Foreigners' net buying"),
        "외국인 순매수|외인 순매수|foreign buying|foreign net buying",
    ),
    "institution_net": (_("Institutions' net buying"), "기관 순매수|institutional buying"),
    "individual_net": (_("Individuals' net buying"), "개인 순매수|개미 순매수|retail buying"),
}

MEASURES = [
    *(
        Measure(
            key,
            name,
            "amount",
            words,
            partial(_net, key),
            ("flows", "bars"),
            signed=True,
            usual_period="1m",
            method=AT_THE_CLOSE,
        )
        for key, (name, words) in _INVESTORS.items()
    ),
    Measure(
        "foreign_holding",
        _("Held by foreigners"),
        "percent",
        "외국인 지분율|외국인 보유율|외국인 비중|외인 지분율|foreign ownership",
        _foreign_holding,
        ("flows",),
        places=2,
    ),
]
