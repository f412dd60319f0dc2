"""What surrounds every page."""

from typing import Any

from django import template
from django.conf import settings
from django.template import RequestContext

from hama.pages import menu
from market import clock

register = template.Library()


@register.inclusion_tag("parts/main_menu.html", takes_context=True)
def main_menu(context: RequestContext) -> dict[str, Any]:
    return {"sections": menu.SECTIONS, "current": menu.section_at(context.request.path)}


@register.inclusion_tag("parts/tabs.html", takes_context=True)
def section_tabs(context: RequestContext) -> dict[str, Any]:
    section = menu.section_at(context.request.path)
    if section is None:
        return {}
    return {
        "section": section,
        "tabs": [tab for tab in section.tabs if tab.url],
        "current": section.tab_at(context.request.path),
    }


@register.inclusion_tag("parts/demo_banner.html")
def demo_banner() -> dict[str, Any]:
    if settings.MARKET_MODE == "live":
        return {}
    return {"now": clock.now(), "simulated": settings.MARKET_MODE == "simulated"}
