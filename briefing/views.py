from datetime import date

from django.contrib.auth.decorators import login_required
from django.core.paginator import Paginator
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.utils.http import content_disposition_header
from django.views.decorators.http import require_safe

from accounts.requests import investor
from briefing import days, export, presentation
from briefing.api import BriefingSerializer
from briefing.evidence.moves import market_of
from briefing.models import Briefing
from foundation.errors import Refusal
from foundation.rest import to_json
from foundation.words import SEOUL
from market import clock, instruments, releases, store
from market.errors import MarketError
from queries import registry
from queries.periods import dated

ARCHIVE_PAGE = 20


@login_required
@require_safe
def archive(request: HttpRequest) -> HttpResponse:
    own = Briefing.objects.filter(user=investor(request))
    page = Paginator(own.archive().order_by("-as_of", "-pk"), ARCHIVE_PAGE).get_page(request.GET.get("page"))
    latest = [days.resolve(None, kind=days.WEEKLY), days.resolve(None), days.resolve(None, "KRX")]
    context = {
        "page": page,
        "rows": [(presentation.title(each), each) for each in page],
        "latest": [
            (presentation.title_of(day.show, day.date), day, own.regular().of_show(day).first())
            for day in sorted(latest, key=lambda day: day.as_of, reverse=True)
        ],
        "latest_day": max(day.date for day in latest),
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
        "calendar_reaches_ahead": presentation.calendar_reaches_ahead(briefing),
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
    which = "" if briefing.show == "new_york" else f"{briefing.show}-"
    name = f"briefing-{which}{days.stamp(briefing.date)}.{extension}"
    response["Content-Disposition"] = str(content_disposition_header(True, name))
    return response


@login_required
@require_safe
def past_close(request: HttpRequest, symbol: str, stamp: str) -> HttpResponse:
    """A price that a show cited, as it stood on the evening of that day."""
    try:
        instrument, day = instruments.get(symbol), days.parse(stamp)
    except (Refusal, MarketError) as error:
        raise Http404 from error
    if not days.EARLIEST <= day <= clock.now().astimezone(SEOUL).date():
        raise Http404
    view = store.view(min(clock.now(), releases.evening_of(day, market_of(instrument))))
    asked = {"symbol": instrument.symbol, "start": day, "end": day}
    context = {
        "instrument": instrument,
        "day": dated(day, today=date.min),
        "result": registry.run("move", None, asked, view),
    }
    return render(request, "briefing/past_close.html", context)
