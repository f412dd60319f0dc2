"""The pages that keep an investor's portfolios: the list, records by hand, and the tax estimate."""

from decimal import Decimal

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from accounts.requests import investor
from foundation.errors import Refusal
from foundation.words import SEOUL, say
from market import store
from market.errors import MarketError
from portfolio import portfolios, tax
from portfolio.imports import forms, labels
from portfolio.models import Mode, Portfolio
from portfolio.records import manual, tracked
from portfolio.valuation import snapshot


@login_required
def portfolio_list(request: HttpRequest) -> HttpResponse:
    form = forms.NewPortfolioForm(request.POST or None, prefix="new")
    if form.is_valid():
        fields = form.cleaned_data
        try:
            opened = portfolios.open_portfolio(
                investor(request), fields["name"], fields["mode"], fields["cash"] or Decimal(0)
            )
        except Refusal as refusal:
            form.add_error(None, refusal.detail)
        else:
            messages.success(request, say("{name} is open.", name=opened.name))
            return redirect("portfolios")
    return _render_list(request, form)


@login_required
@require_POST
def edit(request: HttpRequest, portfolio_id: int) -> HttpResponse:
    portfolio = portfolios.owned(investor(request), portfolio_id)
    form = _edit_form(portfolio, request)
    if not form.is_valid():
        return _render_list(request, forms.NewPortfolioForm(prefix="new"), {portfolio.pk: form})
    portfolios.rename(portfolio, form.cleaned_data["name"])
    if form.cleaned_data.get("cash") is not None:
        portfolios.state_cash(portfolio, form.cleaned_data["cash"])
    messages.success(request, _("Saved."))
    return redirect("portfolios")


@login_required
@require_POST
def activate(request: HttpRequest, portfolio_id: int) -> HttpResponse:
    portfolio = portfolios.owned(investor(request), portfolio_id)
    portfolios.activate(portfolio)
    messages.success(request, say("You are now using {name}.", name=portfolio.name))
    return redirect("portfolios")


@login_required
def record(request: HttpRequest) -> HttpResponse:
    user = investor(request)
    kind = next((kind for kind in manual.KINDS if kind == request.GET.get("kind")), manual.KINDS[0])
    form = forms.RecordForm(
        kind, request.POST or None, initial={"day": store.view().at.astimezone(SEOUL).date()}
    )
    forms.offer_tracked_portfolios(form, user)
    if form.is_valid():
        fields = dict(form.cleaned_data)
        portfolio_id, key = fields.pop("portfolio_id", None), fields.pop("key")
        try:
            draft = manual.draft(kind, **fields)
            entry = manual.book(user, draft, portfolio_id, str(key))
        except (Refusal, MarketError) as refusal:
            form.add_error(None, refusal.detail)
        else:
            done = say("Recorded in {name}.", name=entry.portfolio.name)
            messages.success(request, " ".join([done, *manual.split_notices(entry.portfolio, draft)]))
            return redirect("portfolios")
    context = {"form": form, "kind": kind, "kinds": manual.KINDS, "target": tracked.find(user)}
    return render(request, "imports/record.html", context)


@login_required
def overseas_tax(request: HttpRequest) -> HttpResponse:
    view = store.view()
    this_year, case = view.at.astimezone(SEOUL).year, request.GET.get("case", "")
    year = this_year - 1 if case == "last-year" else this_year
    estimate = tax.estimate(
        portfolios.active(investor(request)), view, year, sell_everything=case == "everything"
    )
    return render(request, "imports/tax.html", {"estimate": estimate, "case": case})


def _edit_form(portfolio: Portfolio, request: HttpRequest | None = None) -> forms.PortfolioForm:
    initial = {"name": portfolio.name, "cash": f"{portfolio.cash:,}"}
    form = forms.PortfolioForm(request.POST if request else None, prefix=str(portfolio.pk), initial=initial)
    if portfolio.mode != Mode.TRACKED:
        del form.fields["cash"]
    return form


def _render_list(
    request: HttpRequest,
    new_form: forms.NewPortfolioForm,
    bound: dict[int, forms.PortfolioForm] | None = None,
) -> HttpResponse:
    view = store.view()
    accounts = [
        (snapshot(portfolio, view), (bound or {}).get(portfolio.pk) or _edit_form(portfolio))
        for portfolio in investor(request).portfolios.order_by("id")
    ]
    context = {"accounts": accounts, "new_form": new_form, "exports": labels.EXPORTS}
    return render(request, "imports/portfolios.html", context)
