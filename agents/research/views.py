from uuid import UUID

from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render

from accounts.requests import investor
from agents.research import changes, page
from foundation.paging import Page
from market import instruments, store

REPORTS_A_PAGE = 20


@login_required
def report(request: HttpRequest, id: UUID) -> HttpResponse:
    filed = get_object_or_404(investor(request).reports, pk=id)
    content = page.content(filed, as_written="original" in request.GET)
    return render(request, "agents/research/report.html", content)


@login_required
def report_list(request: HttpRequest) -> HttpResponse:
    view, symbol = store.view(), request.GET.get("symbol", "")
    filed = investor(request).reports.filter(at__lte=view.at).defer("consensus", "findings")
    stock = instruments.get_many([symbol]).get(symbol) if symbol.isprintable() else None
    if symbol:
        filed = filed.filter(symbol=stock.symbol) if stock else filed.none()
    shown = Page(request, filed.order_by("-at", "-created_at"), REPORTS_A_PAGE)
    view.prices({each.symbol for each in shown})
    rows = [(each, instruments.get(each.symbol), changes.return_since(each, view)) for each in shown]
    context = {"page": shown, "rows": rows, "stock": stock, "is_filtered": bool(symbol)}
    return render(request, "agents/research/list.html", context)
