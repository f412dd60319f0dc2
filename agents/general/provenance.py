"""Says where a figure came from, so that simulated data never passes for real."""

from typing import Any

from django.utils.translation import gettext as _

from market.models import SIMULATED


def source_name(source: str) -> str:
    if source == SIMULATED:
        return _("simulated data, not real")
    if source == "recorded":
        return _("recorded market data")
    return {"yahoo": "Yahoo Finance", "kis": _("Korea Investment & Securities"), "naver": "Naver"}.get(
        source, source
    )


def cite(kind: str, symbol: str, title: str, source: str) -> dict[str, Any]:
    return {"pk": f"{kind}#{symbol}", "title": f"{title} ({source_name(source)})"}
