"""`{% chart_assets %}` in a page's head, then `{% chart figure "What it shows" %}` for each Plotly figure."""

import re
from functools import cache
from pathlib import Path
from typing import Any

import orjson
from django import template
from django.contrib.staticfiles import finders
from django.utils.html import format_html
from django.utils.safestring import SafeString

register = template.Library()

PLOTLY = "plotly/plotly.min.js"


@register.inclusion_tag("market/chart_assets.html")
def chart_assets() -> dict[str, Any]:
    return {"plotly": PLOTLY, "style_ids": _injected_style_ids()}


@register.simple_tag
def chart(figure: dict[str, Any], label: str) -> SafeString:
    """`figure` is `{"data": [...], "layout": {...}}`. A colour may be "var(--up)" or "var(--up) 20%"."""
    encoded = orjson.dumps(figure, default=str, option=orjson.OPT_SERIALIZE_NUMPY).decode()
    return format_html(
        '<div class="chart" role="img" aria-label="{}" data-figure="{}"></div>', label, encoded
    )


@cache
def _injected_style_ids() -> list[str]:
    """Plotly adds <style> elements, which our policy forbids, unless elements with their ids exist."""
    script = Path(str(finders.find(PLOTLY))).read_text(encoding="utf-8")
    return ["plotly.js-style-global", *re.findall(r'getElementById\("([0-9a-f]{64})"\)', script)]
