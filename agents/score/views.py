from typing import Any

from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from accounts.requests import investor
from agents.research.models import Recommendation
from agents.score import backtests, marking, record, wording
from agents.score.models import HORIZONS
from foundation.paging import Page
from foundation.words import say
from market import instruments, store
from portfolio import portfolios
from portfolio.strategy.models import StrategyVersion
from portfolio.strategy.plans import TYPE_LABELS
from trading.models import Proposal

ORDERS_A_PAGE = 20
PERIODS = ("week", "month", "year", "all")


@login_required
def track_record(request: HttpRequest) -> HttpResponse:
    user = investor(request)
    horizon = next((each for each in HORIZONS if str(each) == request.GET.get("days")), HORIZONS[0])
    period = next((each for each in PERIODS if each == request.GET.get("period")), "all")
    marking.catch_up(user)
    performance = record.performance(portfolios.active(user), store.view(), period)
    summary = record.summary(user)[horizon]
    page = Page(request, record.legs(user), ORDERS_A_PAGE)
    context = {
        "horizon": horizon,
        "horizons": HORIZONS,
        "period": period,
        "periods": zip(
            PERIODS, (_("This week"), _("This month"), _("This year"), _("All time")), strict=True
        ),
        "performance": performance,
        "performance_text": wording.performance(performance),
        "by_score": [
            (say("Score {band}", band=calls.group), calls) for calls in summary.by_score if calls.stock.count
        ],
        "by_verdict": [
            (Recommendation(calls.group).label, calls) for calls in summary.by_verdict if calls.stock.count
        ],
        "decisions": [wording.decision(kind, sample, horizon) for kind, sample in summary.decisions.items()],
        "page": page,
        "orders": [(leg, next((m for m in leg.marks.all() if m.horizon == horizon), None)) for leg in page],
    }
    return render(request, "agents/score/track_record.html", context)


@login_required
@require_POST
def backtest_proposal(request: HttpRequest, id: str) -> HttpResponse:
    user = investor(request)
    plan = get_object_or_404(user.proposals, pk=id, kind=Proposal.Kind.STRATEGY).advice
    return redirect("backtest", backtests.request_for(user, plan).pk)


@login_required
@require_POST
def backtest_version(request: HttpRequest, id: int) -> HttpResponse:
    user = investor(request)
    plan = get_object_or_404(StrategyVersion, pk=id, portfolio__user=user).plan
    return redirect("backtest", backtests.request_for(user, plan).pk)


@login_required
def backtest(request: HttpRequest, pk: int) -> HttpResponse:
    asked = get_object_or_404(investor(request).backtests, pk=pk)
    context = {"backtest": asked, "name": TYPE_LABELS[asked.strategy_type], "result": asked.result}
    context["weights"] = [
        (instruments.get(symbol), weight) for symbol, weight in (asked.weights or {}).items()
    ]
    return render(
        request, "agents/score/backtest.html", context | {"figure": asked.result and _figure(asked.result)}
    )


def _figure(result: dict[str, Any]) -> dict[str, Any]:
    def line(name: str, levels: list[float], colour: str) -> dict[str, Any]:
        change = [round(level / levels[0] - 1, 4) for level in levels]
        return {
            "type": "scatter",
            "mode": "lines",
            "name": name,
            "x": result["dates"],
            "y": change,
            "line": {"color": colour},
        }

    lines = [
        line(_("This strategy"), result["values"], "var(--series-1)"),
        line("KOSPI", result["index"], "var(--muted)"),
    ]
    return {"data": lines, "layout": {"yaxis": {"tickformat": "+.0%", "hoverformat": "+.1%"}}}
