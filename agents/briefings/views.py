from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.views.decorators.http import require_POST

from accounts.requests import investor
from agents.briefings import setup
from agents.runs import lifecycle, requests
from briefing import days
from briefing.models import Briefing
from foundation.errors import Refusal


@login_required
@require_POST
def ask(request: HttpRequest) -> HttpResponse:
    user = investor(request)
    try:
        day = days.resolve(request.POST.get("date", "").replace("-", "") or None)
    except Refusal as refusal:
        messages.error(request, refusal.detail)
        return redirect("briefings")
    with transaction.atomic():
        briefing = user.briefings.filter(date=day.date, status=Briefing.Status.WRITING).first()
        if briefing is None:
            run = lifecycle.start(user, request=requests.Briefing(date=day.stamp), listed=False)
            briefing = setup.open_briefing(user, run.pk, day)
    return redirect(briefing)
