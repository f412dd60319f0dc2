"""The import pages: upload, preview, correct and confirm."""

from typing import Any
from uuid import UUID

from django.conf import settings
from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.core.paginator import Paginator
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.debug import sensitive_post_parameters
from django.views.decorators.http import require_POST
from django_htmx.http import HttpResponseClientRedirect

from accounts.requests import investor
from foundation.errors import Refusal
from foundation.words import number, say
from portfolio.imports import forms, labels, previews, uploads
from portfolio.imports.previews import Preview
from portfolio.imports.reading.pdfs import PASSWORD_REFUSALS
from portfolio.imports.rows import Row, Status
from portfolio.records.forms import offer_tracked_portfolios

ROWS_A_PAGE = 50
PROBLEMS_SHOWN = 20


@sensitive_post_parameters("password")
@login_required
def upload(request: HttpRequest) -> HttpResponse:
    user = investor(request)
    form = forms.UploadForm(*((request.POST, request.FILES) if request.method == "POST" else ()))
    offer_tracked_portfolios(form, user)
    if form.is_valid():
        try:
            address = reverse("import_preview", args=[uploads.start(user, **form.cleaned_data).upload.pk])
        except Refusal as refusal:
            form.add_error("password" if refusal.code in PASSWORD_REFUSALS else None, refusal.detail)
        else:
            return (
                HttpResponseClientRedirect(address) if "HX-Request" in request.headers else redirect(address)
            )
    if not form.has_error("password"):
        del form.fields["password"]
    context = {
        "form": form,
        "recent": user.imports.defer("packed_sheets")
        .select_related("portfolio")
        .order_by("-uploaded_at")[:8],
        "megabytes": settings.IMPORT_MAX_BYTES // 2**20,
        "max_rows": settings.IMPORT_MAX_ROWS,
    }
    return render(request, "imports/upload.html", context)


@login_required
def preview(request: HttpRequest, import_id: UUID) -> HttpResponse:
    if (shown := _shown(request, import_id)) is None:
        return redirect("import")
    if request.method != "POST":
        return _render(request, shown)
    name = "columns_form" if "columns" in request.POST else "reading_form"
    form = (forms.ColumnsForm if name == "columns_form" else forms.ReadingForm)(shown, request.POST)
    if not form.is_valid():
        return _render(request, shown, None, **{name: form})
    return _corrected(request, import_id, form.changes())


@login_required
@require_POST
def fix_row(request: HttpRequest, import_id: UUID, ref: str) -> HttpResponse:
    if (shown := _shown(request, import_id)) is None:
        return redirect("import")
    row = next((row for row in shown.rows if row.ref == ref), None)
    if row is None:
        raise Http404
    if "force" in request.POST:
        return _corrected(request, import_id, {"rows": {ref: {"force": True}}})
    if "include" in request.POST:
        include = {"yes": True, "no": False}.get(request.POST["include"])
        return _corrected(request, import_id, {"rows": {ref: {"include": include}}})
    form = forms.RowForm(row, request.POST)
    if not form.is_valid():
        return _render(request, shown, editing=(row, form))
    return _corrected(request, import_id, {"rows": {ref: form.fix()}})


@login_required
@require_POST
def confirm(request: HttpRequest, import_id: UUID) -> HttpResponse:
    try:
        booked = uploads.confirm(investor(request), import_id, skip_problems="skip_problems" in request.POST)
    except Refusal as refusal:
        messages.error(request, refusal.detail)
        return redirect("import_preview", import_id)
    assert booked.portfolio
    count = number(booked.counts[Status.NEW] + booked.counts[Status.COVERED])
    messages.success(request, say("Rows booked in {name}: {count}.", name=booked.portfolio.name, count=count))
    return redirect("portfolio" if booked.portfolio.active else "portfolios")


@login_required
@require_POST
def discard(request: HttpRequest, import_id: UUID) -> HttpResponse:
    try:
        uploads.discard(investor(request), import_id)
    except Refusal as refusal:
        messages.error(request, refusal.detail)
    return redirect("import")


def _shown(request: HttpRequest, import_id: UUID) -> Preview | None:
    upload = uploads.owned(investor(request), import_id)
    if upload.confirmed_at:
        messages.info(request, _("This import is already booked."))
        return None
    return previews.preview(upload)


def _corrected(request: HttpRequest, import_id: UUID, changes: dict[str, Any]) -> HttpResponse:
    try:
        uploads.correct(investor(request), import_id, changes)
    except Refusal as refusal:
        messages.error(request, refusal.detail)
    return redirect("import_preview", import_id)


def _render(
    request: HttpRequest, shown: Preview, editing: tuple[Row, forms.RowForm] | None = None, **bound: Any
) -> HttpResponse:
    chosen = [row for row in shown.rows if row.ref == request.GET.get("edit")]
    doubtful = shown.questions[:PROBLEMS_SHOWN] if shown.layout.is_usable else []
    to_fix = {row.ref: (row, forms.RowForm(row)) for row in chosen + doubtful}
    if editing:
        to_fix[editing[0].ref] = editing
    page = Paginator(shown.rows, ROWS_A_PAGE).get_page(request.GET.get("page"))
    context = {
        "shown": shown,
        "counts": shown.counts,
        "bookable": shown.counts[Status.NEW] + shown.counts[Status.COVERED],
        "to_fix": to_fix.values(),
        "page": page,
        "rows": [(row, labels.ROW_KINDS[row.action] if row.action else "") for row in page],
        "reading_form": forms.ReadingForm(shown),
        "columns_form": forms.ColumnsForm(shown),
    }
    return render(request, "imports/preview.html", context | bound)
