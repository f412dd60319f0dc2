"""Small charts as SVG, which needs no script and no inline style."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import accumulate
from math import isfinite
from typing import Any

from django import template
from django.utils.translation import pgettext

from foundation.words import Number
from market.templatetags.figures import direction

register = template.Library()

SERIES_COLOURS = 8


@register.inclusion_tag("parts/sparkline.html")
def sparkline(
    values: Iterable[Number | None], label: str = "", large: bool = False, tone: str = ""
) -> dict[str, Any]:
    """A line through the known values, coloured by `tone` or where it ends. Fewer than two draw nothing."""
    known = [float(value) for value in values if value is not None and isfinite(float(value))]
    if len(known) < 2:
        return {}
    low, high = min(known), max(known)
    heights = [(high - value) / (high - low) if high > low else 0.5 for value in known]
    trend = tone or direction(known[-1] - known[0])
    return {
        "points": " ".join(f"{100 * x / (len(known) - 1):.1f},{100 * y:.1f}" for x, y in enumerate(heights)),
        "classes": f"{trend} large" if large else trend,
        "label": label,
    }


@register.inclusion_tag("parts/bar.html")
def bar(
    value: Number | None, of: Number = 1, mark: Number | None = None, tone: str = "", label: str = ""
) -> dict[str, Any]:
    """`value` out of `of`, with a line at `mark`: a target or a limit."""

    def place(number: Number | None) -> str | None:
        return None if number in (None, "") or not of else _share(float(str(number)) / float(of))

    return {"width": place(value), "mark": place(mark), "tone": tone, "label": label}


@register.inclusion_tag("parts/allocation.html")
def allocation(weights: Iterable[tuple[str, Number]]) -> dict[str, Any]:
    """One bar and its legend from (label, fraction) pairs. Those past the last colour are shown as one."""
    parts = [(label, float(weight), str(index)) for index, (label, weight) in enumerate(weights, 1)]
    if rest := parts[SERIES_COLOURS:]:
        parts[SERIES_COLOURS:] = [(pgettext("allocation", "Others"), sum(part[1] for part in rest), "rest")]
    starts = accumulate((part[1] for part in parts), initial=0.0)
    return {
        "parts": [
            {"label": label, "weight": weight, "series": series, "x": _share(start), "width": _share(weight)}
            for (label, weight, series), start in zip(parts, starts, strict=False)
        ]
    }


@register.inclusion_tag("parts/columns.html")
def columns(rows: Sequence[Mapping[str, Any]], *keys: str) -> dict[str, Any]:
    """A group of upright bars for each row, one for each key. An unknown figure leaves a gap."""
    values = [[None if row.get(key) is None else float(row[key]) for key in keys] for row in rows]
    known = [value for group in values for value in group if value is not None]
    if not any(known):
        return {}
    low, high = min(0, *known), max(0, *known)
    width = 1 / (len(rows) * (len(keys) + 1))
    bars = [
        {
            "series": series + 1,
            "x": _share((place * (len(keys) + 1) + series + 0.5) * width),
            "y": _share((high - max(value, 0)) / (high - low)),
            "height": _share(abs(value) / (high - low)),
        }
        for place, group in enumerate(values)
        for series, value in enumerate(group)
        if value is not None
    ]
    ends = {"first": rows[0]["name"], "last": rows[-1]["name"]}
    return {"bars": bars, "width": _share(width * 0.9), "zero": _share(high / (high - low)), **ends}


def _share(fraction: float) -> str:
    return f"{min(max(fraction, 0), 1):.2%}"
