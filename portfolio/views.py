"""The pages that keep an investor's portfolios: opening, changing, switching and archiving them."""

from collections.abc import Callable
from decimal import Decimal

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from accounts.requests import investor
from foundation.errors import Refusal
from foundation.words import say
from market import store
from portfolio import archiving, forms, portfolios
from portfolio.models import Portfolio
from portfolio.records import exports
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
            portfolios.set_tax_terms(opened, fields["account_type"], fields["cost_method"])
            messages.success(request, say("{name} is open.", name=opened.name))
            return redirect("portfolios")
    return _render_list(request, form)


@login_required
@require_POST
def edit(request: HttpRequest, portfolio_id: int) -> HttpResponse:
    portfolio = portfolios.owned(investor(request), portfolio_id)
    form = forms.PortfolioForm(portfolio, request.POST)
    if not form.is_valid():
        return _render_list(request, forms.NewPortfolioForm(prefix="new"), {portfolio.pk: form})
    changes = form.changes
    with transaction.atomic():
        if changes.get("cash") is not None:
            portfolios.state_cash(portfolio, changes["cash"])
        if "name" in changes:
            portfolios.rename(portfolio, changes["name"])
        portfolios.set_tax_terms(portfolio, changes.get("account_type"), changes.get("cost_method"))
    messages.success(request, _("Saved."))
    return redirect("portfolios")


@login_required
@require_POST
def activate(request: HttpRequest, portfolio_id: int) -> HttpResponse:
    portfolio = portfolios.owned(investor(request), portfolio_id)
    return _do(request, portfolios.activate, portfolio, say("You are now using {name}.", name=portfolio.name))


@login_required
def archive(request: HttpRequest, portfolio_id: int) -> HttpResponse:
    portfolio = portfolios.owned(investor(request), portfolio_id)
    if request.method == "POST":
        return _do(request, archiving.archive, portfolio, say("{name} is archived.", name=portfolio.name))
    context = {
        "question": _("Archive this account?"),
        "subject": portfolio.name,
        "consequences": archiving.consequences(portfolio),
        "obstacle": archiving.obstacle(portfolio),
        "button": _("Archive it"),
    }
    return render(request, "records/confirm.html", context)


@login_required
@require_POST
def restore(request: HttpRequest, portfolio_id: int) -> HttpResponse:
    portfolio = portfolios.owned(investor(request), portfolio_id)
    return _do(request, archiving.restore, portfolio, say("{name} is open.", name=portfolio.name))


def _do(
    request: HttpRequest, act: Callable[[Portfolio], None], portfolio: Portfolio, done: str
) -> HttpResponse:
    try:
        act(portfolio)
    except Refusal as refusal:
        messages.error(request, refusal.detail)
    else:
        messages.success(request, done)
    return redirect("portfolios")


def _render_list(
    request: HttpRequest,
    new_form: forms.NewPortfolioForm,
    bound: dict[int, forms.PortfolioForm] | None = None,
) -> HttpResponse:
    view, owned = store.view(), list(investor(request).portfolios.order_by("id"))
    accounts = [
        (snapshot(portfolio, view), (bound or {}).get(portfolio.pk) or forms.PortfolioForm(portfolio))
        for portfolio in owned
        if not portfolio.archived_at
    ]
    archived = [portfolio for portfolio in owned if portfolio.archived_at]
    context = {"accounts": accounts, "archived": archived, "new_form": new_form, "exports": exports.LABELS}
    return render(request, "portfolio/accounts.html", context)
