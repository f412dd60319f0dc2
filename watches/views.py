from django import forms
from django.contrib.auth.decorators import login_required
from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext_lazy as _
from django.views.decorators.http import require_POST

from accounts.requests import investor
from foundation.errors import Refusal
from foundation.rest import plain
from market import instruments, store
from market.errors import MarketError
from portfolio import portfolios
from portfolio.records.forms import FigureField
from watches import alerts, oversight, watches
from watches.models import StandingOrder, Watch
from watches.standing import summaries

WATCHES_A_PAGE = 50
ALERTS_SHOWN = 20


class PricesForm(forms.Form):
    below = FigureField(_("If it falls to"))
    above = FigureField(_("If it rises to"))


class NewWatchForm(PricesForm):
    stock = forms.CharField(label=_("Stock to watch"), max_length=100)
    protect = forms.BooleanField(
        label=_("Use them as the stop and target of my holding"),
        help_text=_(
            "HAMA then tells you, prepares a sale or sells, as your level allows. Otherwise it only tells."
        ),
        required=False,
    )
    field_order = ["stock"]


@login_required
def overview(request: HttpRequest) -> HttpResponse:
    user, form = (
        investor(request),
        NewWatchForm(request.POST or None, initial={"stock": request.GET.get("symbol")}),
    )
    if form.is_valid():
        wanted = form.cleaned_data
        try:
            protects = portfolios.active(user) if wanted["protect"] else None
            watches.add(
                user, instruments.resolve(wanted["stock"]), wanted["below"], wanted["above"], protects
            )
        except (Refusal, MarketError) as refusal:
            form.add_error(None, refusal.detail)
        else:
            return redirect("watches")
    live = watches.of(user).filter(status__in=Watch.LIVE).order_by("-pk")
    page = Paginator(live, WATCHES_A_PAGE).get_page(request.GET.get("page"))
    view, standing = store.view(), user.standing_orders.select_related("portfolio").order_by("-pk")
    quotes = view.quotes({watch.symbol for watch in page})
    kept = list(standing.filter(status__in=StandingOrder.LIVE))
    shown = summaries.of([*kept, *standing.exclude(status__in=StandingOrder.LIVE)[:ALERTS_SHOWN]], view)
    context = {
        "standing": shown[: len(kept)],
        "over": shown[len(kept) :],
        "form": form,
        "page": page,
        "rows": [(watch, quotes.get(watch.symbol)) for watch in page],
        "alerts": alerts.of(user)[:ALERTS_SHOWN],
        "paused": user.portfolios.filter(pilot_paused=oversight.PAUSED),
    }
    return render(request, "watches/overview.html", context)


@login_required
def change(request: HttpRequest, pk: int) -> HttpResponse:
    watch = get_object_or_404(investor(request).watches, pk=pk, order=None)
    prices = {side: plain(price) for side in ("below", "above") if (price := getattr(watch, side))}
    form = PricesForm(request.POST or None, initial=prices)
    if "end" in request.POST:
        watches.end(watch)
        return redirect("watches")
    if form.is_valid():
        try:
            watches.change(watch, **form.cleaned_data)
        except Refusal as refusal:
            form.add_error(None, refusal.detail)
        else:
            return redirect("watches")
    quote = store.view().quotes([watch.symbol]).get(watch.symbol)
    return render(
        request,
        "watches/change.html",
        {
            "watch": watch,
            "form": form,
            "quote": quote,
            "authority": watch.authorities.filter(status__in=StandingOrder.LIVE).first(),
        },
    )


@login_required
@require_POST
def resume_pilot(request: HttpRequest, pk: int) -> HttpResponse:
    oversight.resume_pilot(portfolios.owned(investor(request), pk))
    return redirect("watches")
