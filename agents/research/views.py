from uuid import UUID

from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render

from accounts.requests import investor
from agents.research import page


@login_required
def report(request: HttpRequest, id: UUID) -> HttpResponse:
    filed = get_object_or_404(investor(request).reports, pk=id)
    return render(request, "agents/research/report.html", page.content(filed))
