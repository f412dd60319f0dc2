from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.views.decorators.http import require_POST

from accounts.requests import investor
from agents.briefings import setup
from agents.runs import lifecycle
from briefing import days
from briefing.models import Briefing
from foundation.errors import Refusal
from market.errors import MarketError

SHOWS = {"new_york": ("US", days.DAILY), "seoul": ("KRX", days.DAILY), "week": ("US", days.WEEKLY)}


@login_required
@require_POST
def ask(request: HttpRequest) -> HttpResponse:
    user = investor(request)
    market, kind = SHOWS.get(request.POST.get("show", ""), SHOWS["new_york"])
    try:
        day = days.resolve(request.POST.get("date", "").replace("-", "") or None, market, kind)
        named = setup.symbols_of(request.POST.getlist("symbol"))
    except (Refusal, MarketError) as refusal:
        messages.error(request, refusal.detail)
        return redirect("briefings")
    with transaction.atomic():
        briefing = (
            user.briefings.of_show(day).filter(status=Briefing.Status.WRITING, named=bool(named)).first()
        )
        if briefing is None:
            run = lifecycle.start(user, request=setup.request_for(day, named), listed=False)
            briefing = setup.open_briefing(user, run.pk, day, named)
    return redirect(briefing)
