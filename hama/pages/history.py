"""Orders, ledger entries and the audit trail, newest first."""

from typing import Any

from django.conf import settings
from django.contrib.auth.decorators import login_required
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import get_object_or_404, render

from accounts.requests import investor
from foundation.paging import Page
from hama.pages import event_words
from market import instruments
from portfolio import portfolios
from portfolio.records import listing, stored
from trading.models import Order
from trading.states import LIVE

ROWS_A_PAGE = 30


@login_required
def orders(request: HttpRequest) -> HttpResponse:
    portfolio = portfolios.active(investor(request))
    placed = Order.objects.filter(portfolio__user=portfolio.user_id).select_related("leg", "portfolio")
    context = {
        "portfolio": portfolio,
        # From every portfolio: an order that can still fill must not be out of sight.
        "live": placed.filter(status__in=LIVE).order_by("-id"),
        "page": _page(request, placed.filter(portfolio=portfolio).exclude(status__in=LIVE)),
    }
    return render(request, "pages/orders.html", context)


@login_required
def ledger(request: HttpRequest) -> HttpResponse:
    portfolio = portfolios.active(investor(request))
    page = _page(request, portfolio.entries.all(), "-at")
    listed = instruments.get_many({entry.symbol for entry in page if entry.symbol})
    # A correction changes the gains of earlier sales, whose entries stay as they were.
    sales = [entry.key for entry in page if entry.kind == entry.Kind.SELL]
    gains = listing.gains_of(stored.replayed(portfolio), sales) if sales else {}
    voided = set(
        portfolio.records.filter(key__in=[entry.key for entry in page])
        .exclude(voided_at=None)
        .values_list("key", flat=True)
    )
    rows = [(entry, listed.get(entry.symbol), gains.get(entry.key), entry.key in voided) for entry in page]
    return render(request, "pages/ledger.html", {"portfolio": portfolio, "page": page, "rows": rows})


@login_required
def activity(request: HttpRequest) -> HttpResponse:
    page = _page(request, investor(request).events.exclude(type__in=event_words.NOT_HISTORY))
    rows = [(event, event_words.describe(event)) for event in page]
    context = {"page": page, "rows": rows, "demo": settings.MARKET_MODE != "live"}
    return render(request, "pages/activity.html", context)


@login_required
def event(request: HttpRequest, id: int) -> HttpResponse:
    """One event in words, for a toast."""
    return JsonResponse(event_words.describe(get_object_or_404(investor(request).events, pk=id))._asdict())


def _page(request: HttpRequest, rows: QuerySet[Any], *order: str) -> Page:
    return Page(request, rows.order_by(*order, "-id"), ROWS_A_PAGE)
