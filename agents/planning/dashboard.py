"""What the portfolio page shows."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from django.utils.translation import gettext as _

from market.store import MarketView
from portfolio import assumed_rates, constraints, mine
from portfolio.condition import market_condition
from portfolio.history import ValueHistory, combined, value_histories
from portfolio.limits import Limits
from portfolio.models import Portfolio
from portfolio.risk import report, stress
from portfolio.strategy import plans, versions
from portfolio.strategy.allocation import ASSET_CLASSES
from portfolio.valuation import Snapshot
from trading import proposals


def of(portfolio: Portfolio, view: MarketView) -> dict[str, Any]:
    return of_accounts([portfolio], view)


def of_accounts(accounts: Sequence[Portfolio], view: MarketView) -> dict[str, Any]:
    """A strategy and a rebalance belong to one account, so several together have neither."""
    parts, alone = mine.snapshots(accounts, view), accounts[0] if len(accounts) == 1 else None
    snapshot, strategy = mine.together(parts), versions.current(alone) if alone else None
    risk = report.assess_accounts(parts, view)
    risk["stress_tests"] = list(stress.stress_tests(snapshot, view))
    limits = constraints.limits_for(constraints.profile_of(snapshot), view)
    return {
        "snapshot": snapshot,
        "parts": parts,
        "alone": alone,
        "holdings": [(held, "" if alone else _holders(parts, held.symbol)) for held in snapshot.holdings],
        "assumed_rates": " ".join(filter(None, map(assumed_rates.caveat, parts))),
        "performance": _performance(combined(value_histories(accounts, view))),
        "condition": market_condition(view),
        "strategy": strategy,
        "classes": _classes(snapshot, strategy.plan["target_allocation"] if strategy else {}),
        "sectors": [_against_limit(sector, limits) for sector in risk["sector_risk"]["sectors"]],
        "risk": risk,
        "plan_under_way": proposals.plan_under_way(alone) if alone else None,
    }


def _holders(parts: Sequence[Snapshot], symbol: str) -> str:
    return ", ".join(part.portfolio.name for part in parts if part.holding(symbol))


def _classes(snapshot: Snapshot, target: dict[str, float]) -> list[dict[str, Any]]:
    if snapshot.total_value <= 0:
        return []
    held = plans.allocation_of({each.symbol: each.weight for each in snapshot.holdings if each.weight})
    return [
        {"label": plans.CLASS_LABELS[name], "weight": held[name], "target": target.get(name)}
        for name in ASSET_CLASSES
    ]


def _against_limit(sector: dict[str, Any], limits: Limits) -> dict[str, Any]:
    own = (cap.limit for cap in limits.caps if cap.scope == "sector" and cap.target in ("", sector["code"]))
    return sector | {"limit": min([limits.max_sector_concentration, *own])}


def _performance(history: ValueHistory) -> dict[str, Any] | None:
    """None until there are two days to draw a line between."""
    if len(set(history.dates)) < 2:
        return None
    kospi = history.kospi[-1] / history.kospi[0] - 1
    lines = (
        (_("This portfolio"), history.values, {"color": "var(--series-1)", "width": 2.5}),
        (
            _("The same money in KOSPI"),
            history.in_kospi,
            {"color": "var(--muted)", "width": 1.5, "dash": "dot"},
        ),
    )
    # After the close, the last point is the same day again, and more recent.
    shown = np.append(np.diff(np.array(history.dates, "datetime64[D]")).astype(bool), True)
    days = [day for day, is_shown in zip(history.dates, shown, strict=True) if is_shown]
    data = [
        {
            "x": days,
            "y": values[shown].round(),
            "name": name,
            "mode": "lines",
            "line": line,
            "hovertemplate": "%{y:,.0f}",
        }
        for name, values, line in lines
    ]
    return {
        "since": history.dates[0],
        "change": history.growth[-1] - 1 if np.isfinite(history.growth[-1]) else None,
        "money_weighted": history.money_weighted,
        "kospi_change": kospi if np.isfinite(kospi) else None,
        "figure": {
            "data": data,
            "layout": {"xaxis": {"nticks": 4}, "yaxis": {"tickformat": ",.0f", "nticks": 5}},
        },
    }
