from uuid import UUID

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.core.exceptions import BadRequest
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.http import require_POST

from accounts.requests import investor
from agents.planning import dashboard, effect, period_result
from agents.runs import lifecycle, requests
from foundation.errors import Refusal
from market import store
from market.errors import MarketError
from portfolio import mine, portfolios
from portfolio.models import Portfolio
from portfolio.strategy.allocation import STYLES
from queries.context import Context
from queries.money.scope import Scope
from trading import card, forms
from trading.models import Proposal


@login_required
def portfolio(request: HttpRequest) -> HttpResponse:
    """All real accounts together, or the one that `account` names."""
    owned, scope = _chosen(request)
    real = [each for each in owned if each.is_real]
    context = dashboard.of_accounts(scope.accounts, scope.view) | {
        "result": period_result.of(scope, request.GET),
        "real_accounts": real,
        "accounts": [*real, *(each for each in owned if not each.is_real)],
    }
    return render(request, "portfolio/portfolio.html", context)


@login_required
def portfolio_result(request: HttpRequest) -> HttpResponse:
    result = period_result.of(_chosen(request)[1], request.GET)
    return render(request, "portfolio/result.html", {"result": result})


def _chosen(request: HttpRequest) -> tuple[list[Portfolio], Scope]:
    user = investor(request)
    owned, context = mine.open_accounts(user), Context(user, store.view())
    if not (named := request.GET.get("account")):
        return owned, Scope(mine.among(owned), context, {})
    if account := next((each for each in owned if str(each.pk) == named), None):
        return owned, Scope([account], context, {"portfolio_id": account.pk})
    raise Http404


@login_required
@require_POST
def rebalance(request: HttpRequest, id: int) -> HttpResponse:
    return _start(request, id, requests.Rebalance())


@login_required
@require_POST
def draw_up_strategy(request: HttpRequest, id: int) -> HttpResponse:
    if request.POST.get("strategy_type") not in STYLES:
        raise BadRequest
    return _start(
        request, id, requests.Strategy.model_validate({"strategy_type": request.POST["strategy_type"]})
    )


@login_required
@require_POST
def edit_strategy(request: HttpRequest, id: int) -> HttpResponse:
    return _start(request, id, requests.Strategy(revise=True))


def _start(request: HttpRequest, portfolio_id: int, wanted: requests.Request) -> HttpResponse:
    user = investor(request)
    try:
        run = lifecycle.start(user, request=wanted, portfolio=portfolios.owned(user, portfolio_id))
    except Refusal as refusal:
        messages.error(request, refusal.detail)
        return redirect("portfolio")
    return redirect("conversation", run.conversation_id)


@login_required
@require_POST
def rebalance_effect(request: HttpRequest, id: UUID) -> HttpResponse:
    proposal = get_object_or_404(investor(request).proposals, pk=id, kind=Proposal.Kind.REBALANCE)
    context: dict[str, object]
    try:
        figures = effect.of(proposal, forms.changes(proposal, request.POST))
        context = {
            "proposal": proposal,
            "preview": figures,
            "badge": card.risk_badge(figures["risk"]["risk_level"]),
            "warnings": card.besides_violations(figures["warnings"], figures),
        }
    except (Refusal, MarketError) as error:
        context = {"fault": error}
    return render(request, "agents/planning/effect.html", context)
