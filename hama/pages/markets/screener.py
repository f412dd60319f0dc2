"""The screener's page, with its presets and the investor's saved screens."""

from django import forms
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.utils.translation import gettext_lazy as _
from django.views.decorators.http import require_POST

from accounts.requests import investor
from foundation.errors import Refusal
from hama.pages.asking import Asker
from hama.pages.markets.screen_form import ScreenForm, parameters_of
from portfolio.watchlist import screens
from queries.markets.presets import PRESETS

FIRST_ROWS, MOST_ROWS = 20, 200


class NameForm(forms.Form):
    name = forms.CharField(label=_("Name this screen"), max_length=40)


@login_required
def screener(request: HttpRequest) -> HttpResponse:
    """A POST saves the screen that the address describes."""
    ask, form = Asker(request), ScreenForm(request.GET or QueryDict("market=KRX"))
    naming = NameForm(request.POST if request.method == "POST" else None)
    parameters, result = "", None
    if form.is_valid():
        parameters = form.parameters()
        if naming.is_valid() and _saved(request, naming, parameters):
            return redirect(f"{reverse('screener')}?{parameters}")
        result = ask("screen", **form.arguments(), limit=MOST_ROWS if "all" in request.GET else FIRST_ROWS)
    saved, market = list(ask.user.screens.all()), form.cleaned_data.get("market", "")
    presets = {parameters_of(preset, market): preset.label for preset in PRESETS.values()}
    context = {
        "form": form,
        "naming": naming,
        "parameters": parameters,
        "presets": presets,
        "preset": presets.get(parameters),
        "saved": saved,
        "current": next((each for each in saved if each.parameters == parameters), None),
        "result": result,
        "most_rows": MOST_ROWS,
    }
    return render(request, "market/screener.html", context)


@login_required
@require_POST
def delete(request: HttpRequest, id: int) -> HttpResponse:
    """Its conditions stay on the page, so that a slip can be saved again."""
    screen = get_object_or_404(investor(request).screens, pk=id)
    screen.delete()
    return redirect(f"{reverse('screener')}?{screen.parameters}")


def _saved(request: HttpRequest, naming: NameForm, parameters: str) -> bool:
    try:
        screens.save(investor(request), naming.cleaned_data["name"], parameters)
    except Refusal as refusal:
        naming.add_error("name", refusal.detail)
    return not naming.errors
