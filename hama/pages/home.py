from django.contrib.auth.decorators import login_required
from django.db.models import Q
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from accounts.requests import investor
from hama.pages import event_words
from market import instruments, refresh, store
from market.store import USD_KRW, MarketView
from portfolio import portfolios, valuation
from trading.states import LIVE
from trading.views import MOST_CARDS, waiting_for

BENCHMARKS = ("^KS11", "^KQ11", "^GSPC", "^IXIC", USD_KRW)
LARGEST_HOLDINGS = 5
TREND_DAYS = 30
LATEST_NEWS = 3
NEWSWORTHY = Q(type__in=("alert", "portfolio.dividend", "portfolio.split")) | Q(
    type="order.updated", data__status__in=("filled", "denied", "rejected", "expired", "unknown")
)


@login_required
def home(request: HttpRequest) -> HttpResponse:
    user = investor(request)
    portfolio = portfolios.active(user)
    refreshing = "HX-Request" in request.headers
    if refreshing:
        # The page is first drawn from stored prices, so that a slow provider never holds it up.
        refresh.ensure(
            [*portfolio.positions.filter(quantity__gt=0).values_list("symbol", flat=True), *BENCHMARKS]
        )
    view = store.view()
    snapshot = valuation.snapshot(portfolio, view)
    invested = sum(holding.cost for holding in snapshot.holdings if holding.value is not None)
    news = user.events.filter(NEWSWORTHY).order_by("-id")[:LATEST_NEWS]
    context = {
        "snapshot": snapshot,
        "gain_rate": snapshot.unrealised / invested if invested else None,
        "largest": snapshot.holdings[:LARGEST_HOLDINGS],
        "live_orders": portfolio.orders.filter(status__in=LIVE).count(),
        "benchmarks": _benchmarks(view),
        "news": [(event, event_words.describe(event)) for event in news],
        "briefing": user.briefings.archive().order_by("-date").first(),
        "waiting": [] if refreshing else waiting_for(user)[:MOST_CARDS],
    }
    return render(request, "pages/home.html", context)


def _benchmarks(view: MarketView) -> list[dict[str, object]]:
    prices = view.prices(BENCHMARKS)
    return [
        {
            "instrument": instruments.get(symbol),
            "quote": quote,
            "trend": [*prices[symbol].finished.close[-TREND_DAYS:], quote.price],
        }
        for symbol, quote in view.quotes(BENCHMARKS).items()
    ]
