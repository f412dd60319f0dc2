"""A stock's page, and what its buttons do."""

from typing import Any

from django import forms
from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import path, reverse
from django.utils.translation import pgettext_lazy
from django.views.decorators.http import require_POST
from django.views.decorators.vary import vary_on_headers

from accounts.requests import investor
from agents.runs import lifecycle
from agents.runs.requests import Order, Research
from foundation.errors import Refusal
from hama.pages import stock_tabs
from hama.pages.asking import Asker
from hama.pages.stock_tabs import Subject
from market import instruments, refresh, sectors
from market.errors import NoData, UnknownSymbol
from market.models import Instrument
from portfolio import mine, portfolios, valuation
from portfolio.models import Portfolio, Position
from portfolio.watchlist import lists, notes
from trading.models import Side


class TicketForm(forms.Form):
    side = forms.ChoiceField(choices=Side.choices)
    quantity = forms.IntegerField(label=pgettext_lazy("ticket", "Shares"), min_value=1, max_value=10**9)
    limit_price = forms.DecimalField(
        label=pgettext_lazy("ticket", "Limit price"), required=False, max_digits=14, decimal_places=4
    )


@login_required
@vary_on_headers("HX-Target")
def stock(request: HttpRequest, symbol: str) -> HttpResponse:
    return _page(request, _listed(symbol), request.GET.get("tab"))


@login_required
def summary(request: HttpRequest, symbol: str) -> HttpResponse:
    active = portfolios.active(investor(request))
    subject = _subject(request, _listed(symbol), active)
    return render(request, "stocks/summary.html", _summary(subject, active))


@login_required
@require_POST
def watch(request: HttpRequest, symbol: str) -> HttpResponse:
    """With htmx only the star is redrawn, so the chart stays as the investor left it."""
    instrument, wanted = _listed(symbol), request.POST.get("watch") == "on"
    change = lists.add if wanted else lists.remove
    if "HX-Request" in request.headers:
        change(investor(request), instrument)
        return render(request, "stocks/star.html", {"instrument": instrument, "is_watched": wanted})
    try:
        change(investor(request), instrument)
    except Refusal as refusal:
        messages.error(request, refusal.detail)
    return redirect("stock", instrument.symbol)


@login_required
@require_POST
def add_note(request: HttpRequest, symbol: str) -> HttpResponse:
    instrument, text = _listed(symbol), request.POST.get("text", "")
    try:
        notes.add(investor(request), instrument, text)
    except Refusal as refusal:
        return _page(request, instrument, "mine", refused=refusal.detail, draft=text)
    return _to_notes(instrument.symbol)


@login_required
@require_POST
def change_note(request: HttpRequest, id: int) -> HttpResponse:
    note, text = get_object_or_404(investor(request).notes, pk=id), request.POST.get("text", "")
    if "delete" in request.POST:
        note.delete()
        return _to_notes(note.symbol)
    try:
        notes.reword(note, text)
    except Refusal as refusal:
        return _page(request, _listed(note.symbol), "mine", refused=refusal.detail, draft=text, edited=id)
    return _to_notes(note.symbol)


@login_required
@require_POST
def research(request: HttpRequest, symbol: str) -> HttpResponse:
    return _ask(request, Research(symbol=_listed(symbol).symbol))


@login_required
@require_POST
def order(request: HttpRequest, symbol: str) -> HttpResponse:
    instrument, form = _listed(symbol), TicketForm(request.POST)
    if form.is_valid():
        return _ask(request, Order(symbol=instrument.symbol, **form.cleaned_data))
    for name, errors in form.errors.items():
        messages.error(request, f"{form[name].label}: {errors[0]}")
    return redirect("stock", instrument.symbol)


def _ask(request: HttpRequest, asked: Order | Research) -> HttpResponse:
    try:
        run = lifecycle.start_once(investor(request), request.POST.get("form_id", ""), asked)
        return redirect("conversation", run.conversation_id)
    except Refusal as refusal:
        messages.error(request, refusal.detail)
        return redirect("stock", asked.symbol)


def _listed(text: str) -> Instrument:
    try:
        return instruments.resolve(text)
    except UnknownSymbol as unknown:
        raise Http404(unknown.detail) from unknown


def _to_notes(symbol: str) -> HttpResponse:
    return redirect(f"{reverse('stock', args=[symbol])}?tab=mine#analysis")


def _subject(request: HttpRequest, instrument: Instrument, active: Portfolio) -> Subject:
    refresh.ensure([instrument.symbol])
    return Subject(instrument, mine.for_stock(active, instrument.symbol), Asker(request), request.GET)


def _page(request: HttpRequest, instrument: Instrument, tab: str | None, **more: Any) -> HttpResponse:
    user = investor(request)
    active = portfolios.active(user)
    subject = _subject(request, instrument, active)
    context = stock_tabs.opened(subject, tab) | more
    if request.headers.get("HX-Target") == "analysis":
        return render(request, "stocks/analysis.html", context)
    context |= _summary(subject, active) | {
        "is_watched": user.watchlist.filter(symbol=instrument.symbol).exists(),
        "industry": instrument.industry and sectors.industry_label(instrument.industry),
        "latest_note": user.notes.filter(symbol=instrument.symbol).first(),
    }
    return render(request, "stocks/stock.html", context)


def _summary(subject: Subject, active: Portfolio) -> dict[str, Any]:
    """The holding is that of all the subject's accounts. An order goes to the active one."""
    symbol, view = subject.stock.symbol, subject.ask.view
    positions = Position.objects.filter(
        portfolio__in=[*subject.accounts, active], symbol=symbol, quantity__gt=0
    )
    held = {position.portfolio_id: position for position in positions}
    holders = [account for account in subject.accounts if account.pk in held]
    parts = [valuation.snapshot_of(account, [held[account.pk]], view) for account in holders]
    context = {
        "instrument": subject.stock,
        "portfolio": active,
        "in_active": held.get(active.pk),
        "holders": holders,
        "holding": mine.together(parts).holding(symbol) if parts else None,
    }
    try:
        quote = view.quote(symbol)
    except NoData as missing:
        return context | {"no_prices": missing.detail}
    change = quote.price - quote.previous_close if quote.previous_close else None
    return context | {"quote": quote, "change": change}


urlpatterns = [
    path("stocks/<symbol>", stock, name="stock"),
    path("stocks/<symbol>/summary", summary, name="stock_summary"),
    path("stocks/<symbol>/watch", watch, name="stock_watch"),
    path("stocks/<symbol>/notes", add_note, name="add_note"),
    path("stocks/<symbol>/research", research, name="stock_research"),
    path("stocks/<symbol>/order", order, name="stock_order"),
    path("notes/<int:id>", change_note, name="change_note"),
]
