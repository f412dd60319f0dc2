"""What surrounds every page, and the small things that many pages share."""

import re
from datetime import datetime, timedelta
from itertools import pairwise
from typing import Any
from uuid import uuid4

from django import template
from django.template import RequestContext
from django.utils import timezone
from django.utils.timesince import timesince
from django.utils.translation import gettext as _

from accounts.requests import investor
from foundation.words import say
from hama.pages import asking, demo, menu
from market import refresh
from trading.models import SiteHalt
from trading.views import waiting_for

register = template.Library()


@register.inclusion_tag("parts/main_menu.html", takes_context=True)
def main_menu(context: RequestContext) -> dict[str, Any]:
    return {
        "in_bar": [section for section in menu.SECTIONS if section.in_bar],
        "others": [section for section in menu.SECTIONS if not section.in_bar],
        "current": menu.section_at(context.request.path),
        "waiting": waiting_for(investor(context.request)).count(),
    }


@register.inclusion_tag("parts/tabs.html", takes_context=True)
def section_tabs(context: RequestContext) -> dict[str, Any]:
    section = menu.section_at(context.request.path)
    if section is None:
        return {}
    return {
        "section": section,
        "tabs": section.tabs,
        "current": section.tab_at(context.request.path),
    }


@register.inclusion_tag("parts/demo_banner.html")
def demo_banner() -> dict[str, Any]:
    return demo.banner_context()


@register.inclusion_tag("parts/fetch_fresh.html", takes_context=True)
def fetch_fresh(context: RequestContext, target: str) -> dict[str, Any]:
    """On the live market, redraws the element with that id once the sources have been asked."""
    request = context.request
    if not refresh.is_live() or request.method != "GET":
        return {}
    is_fresh = asking.FRESH in request.headers
    return {"url": request.get_full_path(), "target": target, "header": asking.FRESH, "is_fresh": is_fresh}


@register.simple_tag
def site_halted() -> bool:
    return SiteHalt.objects.exists()


@register.simple_tag
def unique_id() -> str:
    return f"id-{uuid4().hex}"


@register.filter
def ago(then: datetime) -> str:
    """For times by the real clock, which a demo's would contradict."""
    if timezone.now() - then < timedelta(minutes=1):
        return _("Just now")
    return say("{span} ago", span=timesince(then, depth=1))


@register.filter
def with_tails(spans: list[dict[str, Any]]) -> list[dict[str, Any]]:
    """Gives a figure the particle or stop that follows it, since a line may break after any button."""
    joined = [dict(span) for span in spans or ()]
    for figure, after in pairwise(joined):
        if "fact" in figure and len(after) == 1 and (tail := re.match(r"\S{1,8}", after["text"])):
            figure["tail"], after["text"] = tail[0], after["text"][tail.end() :]
    return joined
