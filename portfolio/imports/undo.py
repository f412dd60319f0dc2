"""Undoing a confirmed import: its records are voided, and the ledger follows."""

from uuid import UUID

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils import timezone
from django.utils.translation import gettext as _
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from accounts import events
from accounts.models import User
from accounts.requests import investor
from foundation.errors import Conflict, Refusal
from foundation.words import number, say
from portfolio.imports.models import Import
from portfolio.records import corrections, wording
from portfolio.records.api import is_preview
from portfolio.records.booking import Effect
from portfolio.records.serializers import EffectSerializer, PreviewChoiceSerializer
from portfolio.records.views import to_records


@transaction.atomic
def undo(user: User, import_id: UUID, *, preview: bool = False) -> tuple[Import, int, Effect]:
    """Also gives how many records are voided. Undoing again does nothing more."""
    upload = get_object_or_404(user.imports.select_for_update(), pk=import_id)
    if upload.confirmed_at is None or upload.portfolio is None:
        raise Conflict("not_confirmed", _("This import was never booked, so there is nothing to undo."))
    count, effect = corrections.undo_batch(upload.portfolio, upload.pk, preview=preview)
    if not (preview or upload.undone_at):
        upload.undone_at = timezone.now()
        upload.save(update_fields=["undone_at"])
        about = {"import_id": upload.pk, "portfolio_id": upload.portfolio_id, "filename": upload.filename}
        events.record(user.pk, "import.undone", voided=count, **about)
    return upload, count, effect


@login_required
def page(request: HttpRequest, import_id: UUID) -> HttpResponse:
    try:
        upload, count, effect = undo(investor(request), import_id, preview=request.method != "POST")
    except Refusal as refusal:
        messages.error(request, refusal.detail)
        return redirect("records")
    portfolio = effect.accounts[effect.portfolio_id]
    if request.method == "POST":
        messages.success(request, _("The import is undone."))
        return to_records(portfolio)
    context = {
        "portfolio": portfolio,
        "question": _("Undo this import?"),
        "subject": say(
            "{filename} · records to void: {count}", filename=upload.filename, count=number(count)
        ),
        "effect": wording.effect(effect),
        "button": _("Undo it"),
    }
    return render(request, "records/confirm.html", context)


class UndoneImportSerializer(serializers.Serializer):
    id = serializers.UUIDField()
    undone_at = serializers.DateTimeField(allow_null=True)
    voided = serializers.IntegerField()
    effect = EffectSerializer()


class UndoImport(APIView):
    @extend_schema(parameters=[PreviewChoiceSerializer], request=None, responses=UndoneImportSerializer)
    def post(self, request: Request, id: UUID) -> Response:
        """Void what that file booked, unless a later record needs its shares."""
        upload, count, effect = undo(investor(request), id, preview=is_preview(request))
        undone = {"id": upload.pk, "undone_at": upload.undone_at, "voided": count, "effect": effect}
        return Response(UndoneImportSerializer(undone).data)
