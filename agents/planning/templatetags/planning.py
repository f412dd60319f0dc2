from collections.abc import Mapping
from typing import Any

from django import template

from portfolio.constraints import round_percent, target_label
from portfolio.strategy import plans
from portfolio.strategy.allocation import ASSET_CLASSES
from trading.card import RISK_LEVELS, UNKNOWN_RISK

# Fees alone shift every weight, by less than this.
VISIBLE_CHANGE = 0.001

register = template.Library()
register.filter(round_percent)


@register.filter
def strategy_name(plan: plans.Plan) -> str:
    return str(plans.TYPE_LABELS[plan["strategy_type"]])


@register.filter
def by_asset_class(allocation: Mapping[str, float]) -> list[tuple[Any, float]]:
    return [(plans.CLASS_LABELS[name], allocation[name]) for name in ASSET_CLASSES]


@register.filter
def as_typed(weight: float) -> str:
    """A weight as a field shows it: 0.125 is 12.5."""
    return f"{round(weight * 100, 4):g}"


@register.filter
def moved(weights: list[dict[str, Any]]) -> list[dict[str, Any]]:
    """The weights that change, the heaviest afterwards first, with the scale that their bars share."""
    rows = [row for row in weights if abs((row["after"] or 0) - (row["before"] or 0)) >= VISIBLE_CHANGE]
    scale = max((max(row["before"] or 0, row["after"] or 0) for row in rows), default=0)
    return [row | {"scale": scale} for row in sorted(rows, key=lambda row: -(row["after"] or 0))]


@register.filter
def named(groups: list[dict[str, Any]]) -> list[str]:
    return [target_label(group["scope"], group["target"]) for group in groups]


@register.filter
def risk_badge(level: str) -> dict[str, Any]:
    label, tone = RISK_LEVELS.get(level, UNKNOWN_RISK)
    return {"label": label, "tone": tone}
