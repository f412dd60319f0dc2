from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.http import require_POST

from accounts.requests import investor
from foundation.errors import Refusal
from foundation.words import say
from portfolio.restrictions import rules
from portfolio.restrictions.forms import BanForm, CapForm
from portfolio.restrictions.models import Restriction


@login_required
def restrictions(request: HttpRequest) -> HttpResponse:
    user = investor(request)
    forms = {
        str(form.prefix): form(request.POST if request.POST.get("form") == form.prefix else None)
        for form in (CapForm, BanForm)
    }
    for form in forms.values():
        if form.is_valid():
            try:
                rules.impose(user, [form.restriction])
            except Refusal as refusal:
                form.add_error(None, refusal.detail)
            else:
                messages.success(request, say("Saved: {changes}.", changes=rules.wording(form.restriction)))
                return redirect("restrictions")
    in_force = [(each.pk, rules.wording(each)) for each in Restriction.objects.filter(user=user)]
    return render(request, "portfolio/restrictions.html", {"in_force": in_force, **forms})


@login_required
@require_POST
def lift(request: HttpRequest, id: int) -> HttpResponse:
    restriction = get_object_or_404(Restriction, pk=id, user=investor(request))
    rules.lift(restriction)
    messages.success(request, say("Lifted: {changes}.", changes=rules.wording(restriction)))
    return redirect("restrictions")
