"""The demo's banner, which steps the clock from one open or close to the next."""

from datetime import datetime
from typing import Any

from django import forms
from django.conf import settings
from django.contrib.auth.decorators import login_required
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.http import url_has_allowed_host_and_scheme
from django.utils.translation import gettext_lazy as _
from django.views.decorators.http import require_POST

from hama import demo_clock
from market import clock, sessions

STEPS = {
    "KRX": (_("Skip to Seoul's open"), _("Skip to Seoul's close")),
    "US": (_("Skip to New York's open"), _("Skip to New York's close")),
}


class StepForm(forms.Form):
    at = forms.DateTimeField()


def banner_context() -> dict[str, Any]:
    if settings.MARKET_MODE == "live":
        return {}
    now = clock.now()
    at, label = min((_next_step(exchange, now) for exchange in STEPS), key=lambda step: step[0])
    return {"now": now, "simulated": settings.MARKET_MODE == "simulated", "step_to": at, "step_label": label}


@login_required
def banner(request: HttpRequest) -> HttpResponse:
    return render(request, "parts/demo_banner.html", banner_context())


@login_required
@require_POST
def step(request: HttpRequest) -> HttpResponse:
    if settings.MARKET_MODE == "live":
        raise Http404
    # The button names its time, so a second tap, or one in a tab left behind, moves nothing.
    form = StepForm(request.POST)
    if form.is_valid() and form.cleaned_data["at"] > clock.now():
        demo_clock.move_to(form.cleaned_data["at"])
    came_from = request.headers.get("Referer", "")
    return redirect(came_from if url_has_allowed_host_and_scheme(came_from, request.get_host()) else "home")


def _next_step(exchange: str, now: datetime) -> tuple[datetime, Any]:
    session, (to_open, to_close) = sessions.upcoming(exchange, now), STEPS[exchange]
    return (session.opens, to_open) if now < session.opens else (session.closes, to_close)
