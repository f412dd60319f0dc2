from django.contrib.auth.decorators import login_required
from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.utils.http import content_disposition_header
from django.views.decorators.http import require_safe

from accounts.requests import investor
from briefing import days, export, presentation
from briefing.api import BriefingSerializer
from briefing.models import Briefing
from foundation.rest import to_json

ARCHIVE_PAGE = 20


@login_required
@require_safe
def archive(request: HttpRequest) -> HttpResponse:
    kept = Briefing.objects.filter(user=investor(request)).archive().order_by("-date")
    latest_day = days.resolve(None).date
    context = {
        "page": Paginator(kept, ARCHIVE_PAGE).get_page(request.GET.get("page")),
        "latest_day": latest_day,
        "latest": kept.filter(date=latest_day).first(),
    }
    return render(request, "briefing/archive.html", context)


@login_required
@require_safe
def show(request: HttpRequest, pk: int) -> HttpResponse:
    briefing = get_object_or_404(Briefing, user=investor(request), pk=pk)
    sources = presentation.sources(briefing)
    context = {
        "briefing": briefing,
        "title": presentation.title(briefing),
        "dialogue": list(presentation.dialogue(briefing, sources)),
        "sources": sources.values(),
        "week": presentation.week(briefing),
    }
    return render(request, "briefing/show.html", context)


@login_required
@require_safe
def download(request: HttpRequest, pk: int, extension: str) -> HttpResponse:
    briefing = get_object_or_404(Briefing, user=investor(request), pk=pk)
    if extension == "md":
        response = HttpResponse(export.markdown(briefing), "text/markdown; charset=utf-8")
    else:
        response = HttpResponse(to_json(BriefingSerializer(briefing).data), "application/json")
    name = f"briefing-{days.stamp(briefing.date)}.{extension}"
    response["Content-Disposition"] = str(content_disposition_header(True, name))
    return response
