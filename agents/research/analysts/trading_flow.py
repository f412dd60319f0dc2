"""Who has been buying: foreigners, institutions or individuals, against all that was traded."""

from datetime import timedelta
from typing import Any

import numpy as np
from django.utils.translation import gettext as _
from django.utils.translation import pgettext_lazy

from agents.research import verdict
from agents.research.findings import Finding, Notes, Subject, clamp, nothing, size
from foundation.words import say
from llm.facts import Unit
from market.models import Flow

GROUPS = {
    "foreign": ("foreign_net", pgettext_lazy("investors", "Foreign investors")),
    "institutional": ("institution_net", pgettext_lazy("investors", "Institutions")),
    "individual": ("individual_net", pgettext_lazy("investors", "Individuals")),
}
# For foreigners and for institutions. Individuals mostly take the other side, and would cancel them out.
WINDOW_WEIGHTS = {20: 0.35, 5: 0.15}
SHORTEST, LONGEST = min(WINDOW_WEIGHTS), max(WINDOW_WEIGHTS)
# Net buying as a share of the volume: this much counts in full, and less than that is flat.
FULL_SHARE, FLAT_SHARE = 0.1, 0.01
MAX_AGE = timedelta(days=14)


def study(subject: Subject) -> Finding:
    flows = subject.view.flows(subject.symbol, LONGEST)
    if len(flows) < SHORTEST or subject.view.at.date() - flows[-1].date > MAX_AGE:
        return nothing(_("There are no recent figures on who is buying and selling."))
    notes = Notes()
    notes.reading(flows[-1].source, flows[-1].date)
    groups = {group: _follow(subject, notes, flows, group) for group in GROUPS}
    known = {group: figures for group, figures in groups.items() if figures}
    leader = max(known, key=lambda group: abs(known[group]["share_of_volume"]), default=None)
    if leader:
        notes.state(say("{who} moved the most.", who=GROUPS[leader][1]))
    if absent := [str(GROUPS[group][1]) for group in GROUPS if group not in known]:
        notes.state(say("No figures for: {who}.", who=", ".join(absent)))
    return notes.finding(
        gap="" if notes.score is not None else _("There are no recent figures on who is buying and selling."),
        **{f"{group}_investor": figures for group, figures in groups.items()},
        supply_demand_analysis=verdict.tone(notes.score),
        leading_investor=leader,
    )


def _follow(subject: Subject, notes: Notes, flows: list[Flow], group: str) -> dict[str, Any] | None:
    column, who = GROUPS[group]
    unit: Unit = "KRW" if flows[-1].unit == "KRW" else "shares"
    figures: dict[str, Any] = {}
    for days, weight in WINDOW_WEIGHTS.items():
        daily = [getattr(flow, column) for flow in flows[-days:]]
        if len(daily) < days or None in daily or not (traded := _traded(subject, flows[-days:], unit)):
            continue
        net, is_first = sum(daily), not figures
        label = say("{who}, net over {days} days", who=who, days=days)
        fact = notes.change(f"{group}_{days}", label, net, unit)
        if net >= 0:
            text = say("{who} bought a net {amount} in {days} days.", who=who, amount=size(fact), days=days)
        else:
            text = say("{who} sold a net {amount} in {days} days.", who=who, amount=size(fact), days=days)
        share = net / traded
        if group != "individual":
            notes.point(weight * clamp(share / FULL_SHARE), text, fact, headline=is_first)
        elif is_first:
            notes.state(text, fact)
        if is_first:
            trend = "flat" if abs(share) < FLAT_SHARE else "net_buying" if net > 0 else "net_selling"
            figures = {"trend": trend, "unit": unit, "share_of_volume": round(share, 4)}
        figures[f"net_{days}_days"] = net
    return figures or None


def _traded(subject: Subject, flows: list[Flow], unit: Unit) -> float:
    bars = subject.view.bars(subject.symbol).through(flows[-1].date).after(flows[0].date - timedelta(days=1))
    return float(np.nansum(bars.volume * bars.close if unit == "KRW" else bars.volume))
