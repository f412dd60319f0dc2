import re
from datetime import timedelta

from django.contrib.auth.decorators import login_required
from django.db.models import Q
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils import timezone

from accounts.models import Event
from accounts.requests import investor
from hama.pages import event_words
from hama.pages.today import Today
from market import instruments, refresh, store
from market.store import USD_KRW, MarketView
from portfolio import mine
from queries.context import Context
from queries.money.scope import Scope
from trading.models import Order
from trading.states import LIVE
from trading.views import MOST_CARDS, waiting_for

BENCHMARKS = ("^KS11", "^KQ11", "^GSPC", "^IXIC", USD_KRW)
TREND_DAYS = 30
LATEST_NEWS = 3
# For this long after a notice, the notices stand right under the total.
FRESH = timedelta(days=1)
NEWSWORTHY = Q(type__in=("alert", "portfolio.dividend", "portfolio.split")) | Q(
    type="order.updated", data__status__in=("filled", "denied", "rejected", "expired", "unknown")
)


@login_required
def home(request: HttpRequest) -> HttpResponse:
    user = investor(request)
    owned = mine.open_accounts(user)
    refreshing = "HX-Request" in request.headers
    if refreshing:
        # The page is first drawn from stored prices, so that a slow provider never holds it up.
        refresh.ensure([*mine.held_symbols(owned), *BENCHMARKS])
    view = store.view()
    scope = Scope(mine.among(owned), Context(user, view), {})
    scope.read_prices(BENCHMARKS)
    apart = [each for each in owned if each not in scope.accounts]
    news = user.events.filter(NEWSWORTHY).order_by("-id")[:LATEST_NEWS]
    context = {
        "snapshot": scope.whole,
        "today": Today(scope),
        "practice": mine.snapshots(apart, view),
        "live_orders": Order.objects.filter(portfolio__in=owned, status__in=LIVE).count(),
        "benchmarks": _benchmarks(view),
        "news": [_news_item(event) for event in news],
        "news_is_fresh": any(timezone.now() - event.created_at < FRESH for event in news),
        "briefing": user.briefings.regular().first(),
        "waiting": [] if refreshing else waiting_for(user)[:MOST_CARDS],
    }
    return render(request, "pages/home.html", context)


def _news_item(event: Event) -> dict[str, object]:
    """Its first sentence leads, and the rest is set small."""
    line = event_words.describe(event)
    lead, *rest = re.split(r"(?<=\.) ", line.text, maxsplit=1)
    return {"lead": lead, "rest": "".join(rest), "url": line.url, "at": event.created_at}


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
