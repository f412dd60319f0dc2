from allauth.account.decorators import reauthentication_required
from django import forms
from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext_lazy as _
from django.views.decorators.debug import sensitive_post_parameters
from django.views.decorators.http import require_POST

from accounts.requests import investor
from foundation.errors import Refusal
from portfolio import portfolios
from portfolio.models import Mode, Portfolio
from trading.brokers.kis import access, reconciliation, unknowns
from trading.models import Order
from trading.states import OrderStatus

KIS_MODES = (Mode.KIS_MOCK, Mode.KIS_LIVE)


class KeysForm(forms.Form):
    account_number = forms.CharField(
        label=_("Account number"), max_length=20, widget=forms.TextInput({"placeholder": "12345678-01"})
    )
    app_key = forms.CharField(
        label="APP Key", max_length=400, widget=forms.PasswordInput({"autocomplete": "off"})
    )
    app_secret = forms.CharField(
        label="APP Secret", max_length=400, widget=forms.PasswordInput({"autocomplete": "off"})
    )


class LiveForm(forms.Form):
    understood = forms.BooleanField(
        label=_("I understand that these orders spend real money, and that Pilot may place them unasked.")
    )


class ResolutionForm(forms.Form):
    number = forms.IntegerField(required=False)


def _kis_portfolio(request: HttpRequest, pk: int) -> Portfolio:
    return get_object_or_404(investor(request).portfolios, pk=pk, mode__in=KIS_MODES)


@login_required
def overview(request: HttpRequest) -> HttpResponse:
    user = investor(request)
    context = {
        "portfolios": user.portfolios.filter(mode__in=KIS_MODES).select_related("kis").order_by("pk"),
        "unknown_orders": Order.objects.filter(
            portfolio__user=user, portfolio__mode__in=KIS_MODES, status=OrderStatus.UNKNOWN
        ).select_related("leg"),
        "paused": reconciliation.PAUSED,
    }
    return render(request, "trading/kis/overview.html", context)


@login_required
@require_POST
def add(request: HttpRequest) -> HttpResponse:
    mode = Mode.KIS_LIVE if request.POST.get("mode") == Mode.KIS_LIVE else Mode.KIS_MOCK
    user = investor(request)
    unlinked = user.portfolios.filter(mode=mode, kis=None).first()
    return redirect("kis_keys", (unlinked or portfolios.open_portfolio(user, str(mode.label), mode)).pk)


@login_required
@sensitive_post_parameters()
def keys(request: HttpRequest, pk: int) -> HttpResponse:
    portfolio, form = _kis_portfolio(request, pk), KeysForm(request.POST or None)
    if form.is_valid():
        try:
            access.store_keys(portfolio, **form.cleaned_data)
        except Refusal as refusal:
            form.add_error(next(iter(refusal.extra.get("fields", ())), None), refusal.detail)
        else:
            reconciliation.reconcile(pk)
            messages.success(request, _("The keys work, and are stored encrypted."))
            return redirect("broker_keys")
    return render(request, "trading/kis/keys.html", {"portfolio": portfolio, "form": form})


@login_required
@require_POST
def act(request: HttpRequest, pk: int) -> HttpResponse:
    portfolio = _kis_portfolio(request, pk)
    match request.POST.get("action"):
        case "reconcile" if hasattr(portfolio, "kis"):
            reconciliation.reconcile(pk)
        case "resume":
            reconciliation.resume_pilot(portfolio)
        case "stop_live":
            access.set_live_trading(portfolio, on=False)
        case "remove":
            access.remove_keys(portfolio)
    return redirect("broker_keys")


@login_required
def go_live(request: HttpRequest, pk: int) -> HttpResponse:
    return _go_live(request, get_object_or_404(investor(request).portfolios, pk=pk, mode=Mode.KIS_LIVE))


@reauthentication_required
def _go_live(request: HttpRequest, portfolio: Portfolio) -> HttpResponse:
    form = LiveForm(request.POST or None)
    if form.is_valid():
        access.set_live_trading(portfolio, on=True)
        return redirect("broker_keys")
    context = {"portfolio": portfolio, "form": form, "obstacle": access.live_obstacle(portfolio)}
    return render(request, "trading/kis/live.html", context)


@login_required
def resolve(request: HttpRequest, pk: int) -> HttpResponse:
    order = get_object_or_404(Order, pk=pk, portfolio__user=investor(request))
    form = ResolutionForm(request.POST)
    if "number" in request.POST and form.is_valid():
        unknowns.resolve(order, form.cleaned_data["number"])
        return redirect("approval", order.proposal_id)
    return render(request, "trading/kis/resolve.html", {"order": order, "rows": unknowns.candidates(order)})
