from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from accounts.requests import investor
from market import store
from portfolio import portfolios, valuation
from portfolio.rebalance.drift import drifts
from portfolio.strategy import candidates, plans, versions
from portfolio.strategy.allocation import TYPE_FOR_TOLERANCE
from portfolio.strategy.models import StrategyVersion

VERSIONS_A_PAGE = 10
MOST_DRIFTS = 12


@login_required
def strategy(request: HttpRequest) -> HttpResponse:
    user = investor(request)
    portfolio = portfolios.active(user)
    current = versions.current(portfolio)
    earlier = StrategyVersion.objects.filter(portfolio=portfolio)[1:]
    off_target = drifts(valuation.snapshot(portfolio, store.view()), current.weights) if current else []
    context = {
        "portfolio": portfolio,
        "current": current,
        "drifts": off_target[:MOST_DRIFTS],
        "scale": max((max(drift.weight, drift.target) for drift in off_target), default=1),
        "page": Paginator(earlier, VERSIONS_A_PAGE).get_page(request.GET.get("page")),
        "types": [(code, label, plans.PROMISES[code]) for code, label in plans.TYPE_LABELS.items()],
        "suited": TYPE_FOR_TOLERANCE[user.profile.risk_tolerance],
        "progress": candidates.progress(),
    }
    return render(request, "portfolio/strategy.html", context)


@login_required
@require_POST
def restore(request: HttpRequest, id: int) -> HttpResponse:
    versions.restore(get_object_or_404(StrategyVersion, pk=id, portfolio__user=investor(request)))
    messages.success(request, _("The strategy is adopted. No order was placed."))
    return redirect("strategy")
