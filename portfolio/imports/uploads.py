"""An import's life: uploaded, corrected, and then confirmed once or discarded."""

import hashlib
import uuid
from typing import Any

from django.conf import settings
from django.core.cache import cache
from django.core.files.uploadedfile import UploadedFile
from django.db import connection, transaction
from django.http import HttpRequest
from django.shortcuts import get_object_or_404
from django.utils import timezone
from django.utils.translation import gettext as _
from django.views.decorators.debug import sensitive_variables

from accounts import events
from accounts.models import User
from foundation.errors import Conflict, Refusal
from foundation.words import say
from market import refresh
from market.store import USD_KRW
from portfolio.imports import remembered
from portfolio.imports.models import Import
from portfolio.imports.previews import Preview, pack, preview
from portfolio.imports.reading.formats import read_sheets
from portfolio.imports.reading.grid import clean, too_large
from portfolio.imports.rows import Row
from portfolio.records import booking, tracked

_FORM_OVERHEAD = 2**16
_LINES_NAMED = 10


class TooFast(Refusal):
    status = 429


def refuse_if_oversized(request: HttpRequest) -> None:
    """By the declared length, before the body is parsed."""
    length = request.META.get("CONTENT_LENGTH") or ""
    if str(length).isdecimal() and int(length) > settings.IMPORT_MAX_BYTES + _FORM_OVERHEAD:
        raise too_large()


@sensitive_variables("password")
def start(
    user: User,
    file: UploadedFile | None = None,
    text: str = "",
    portfolio_id: int | None = None,
    password: str = "",
) -> Preview:
    if file is None and not text.strip():
        raise Refusal("nothing_to_import", _("Choose a file, or paste a table."))
    content = text.encode() if file is None else file.read(settings.IMPORT_MAX_BYTES + 1)
    _count_against_rate(user, len(content))
    digest = hashlib.sha256(content).hexdigest()
    earlier = (
        user.imports.filter(digest=digest, undone_at=None)
        .exclude(confirmed_at=None)
        .order_by("confirmed_at")
        .last()
    )
    portfolio = tracked.find(user, portfolio_id)
    # Reading a large file takes seconds, in which others can use the connection.
    connection.close()
    upload = Import(
        digest=digest,
        corrections=earlier.corrections if earlier else {},
        user=user,
        portfolio=portfolio,
        filename=_("Pasted text") if file is None else clean(file.name or ""),
        packed_sheets=pack(read_sheets(content, password)),
    )
    refresh.ensure([USD_KRW])
    shown = preview(upload)
    upload.save()
    drafts = user.imports.filter(confirmed_at=None).order_by("-uploaded_at")
    drafts.filter(pk__in=drafts.values("pk")[settings.IMPORT_PREVIEWS_KEPT :]).delete()
    return shown


def owned(user: User, import_id: uuid.UUID, *, lock: bool = False) -> Import:
    upload = get_object_or_404(user.imports.select_for_update() if lock else user.imports, pk=import_id)
    upload.portfolio = upload.portfolio or tracked.find(user)
    return upload


@transaction.atomic
def correct(user: User, import_id: uuid.UUID, changes: dict[str, Any]) -> Preview:
    upload = unconfirmed(user, import_id)
    before = preview(upload)
    if unknown := changes.get("rows", {}).keys() - {row.ref for row in before.rows}:
        raise Refusal("unknown_row", say("The file has no row “{ref}”.", ref=min(unknown)))
    chosen = (each if isinstance(each, list) else [each] for each in changes.get("columns", {}).values())
    if any(index >= len(before.table.headings) for indexes in chosen for index in indexes):
        raise Refusal(
            "unknown_column", say("The table has only {count} columns.", count=len(before.table.headings))
        )
    if (changes.get("sheet") or 0) >= len(before.sheet_names):
        raise Refusal("unknown_sheet", _("The file has no such sheet."))
    if "portfolio_id" in changes:
        upload.portfolio = tracked.find(user, changes["portfolio_id"])
    if "columns" in changes and changes.get("sheet", before.sheet) == before.sheet:
        remembered.keep_columns(user, before.table.headings, changes["columns"])
    changes = changes | {"rows": _for_every_row_so_named(changes.get("rows", {}), before.rows)}
    upload.corrections = before.corrections.updated(changes).model_dump(mode="json")
    upload.save(update_fields=["portfolio", "corrections"])
    return preview(upload)


def _for_every_row_so_named(fixes: dict[str, Any], rows: list[Row]) -> dict[str, Any]:
    """Saying which stock an unknown name is answers for all its rows."""
    answers = {
        row.unknown_as: {"symbol": fixes[row.ref]["symbol"]}
        for row in rows
        if row.unknown_as and fixes.get(row.ref, {}).get("symbol")
    }
    return fixes | {
        row.ref: answers[row.unknown_as] | fixes.get(row.ref, {}) for row in rows if row.unknown_as in answers
    }


@transaction.atomic
def confirm(
    user: User, import_id: uuid.UUID, *, skip_problems: bool = False, portfolio_id: int | None = None
) -> Import:
    """Book every row or none. Confirming again does nothing more."""
    upload = owned(user, import_id, lock=True)
    if upload.confirmed_at:
        return upload
    target = tracked.find_or_open(user, portfolio_id or upload.portfolio_id)
    with booking.locked(user.pk):
        upload.portfolio = portfolio = target
        shown = preview(upload)
        _require_bookable(shown, skip_problems)
        for record in shown.plan.records:
            record.batch = upload.pk
        booking.book(portfolio, shown.plan.records)
        remembered.keep_names(user, shown.rows)
        upload.confirmed_at, upload.counts = timezone.now(), shown.counts
        upload.corrections = shown.corrections.for_another_upload().model_dump(mode="json")
        upload.packed_sheets = b""
        upload.save()
        events.record(
            user.pk,
            "import.confirmed",
            import_id=upload.pk,
            portfolio_id=portfolio.pk,
            filename=upload.filename,
            **shown.counts,
        )
    return upload


@transaction.atomic
def discard(user: User, import_id: uuid.UUID) -> None:
    unconfirmed(user, import_id).delete()


def unconfirmed(user: User, import_id: uuid.UUID, *, lock: bool = True) -> Import:
    upload = owned(user, import_id, lock=lock)
    if upload.confirmed_at:
        raise Conflict("already_confirmed", _("This import is already booked."))
    return upload


def _require_bookable(shown: Preview, skip_problems: bool) -> None:
    if shown.problems and not skip_problems:
        lines = ", ".join(str(row.line) for row in shown.questions[:_LINES_NAMED])
        detail = say(
            "Nothing was booked. Fix or leave out the rows in doubt (line {lines}). {first}",
            lines=lines + ("…" if len(shown.questions) > _LINES_NAMED else ""),
            first=shown.questions[0].problem,
        )
        raise Conflict("rows_have_problems", detail)
    # A file whose trades were all cancelled is read rightly, and comes to nothing.
    if not (shown.plan.records or shown.counts["duplicate"] or any(row.is_cancelled for row in shown.rows)):
        raise Conflict("nothing_to_book", _("No row of this file can be booked."))


def _count_against_rate(user: User, size: int) -> None:
    key = f"imported-bytes:{user.pk}:{timezone.now():%H%M}"
    cache.add(key, 0, timeout=120)
    if cache.incr(key, size) > settings.IMPORT_BYTES_A_MINUTE:
        raise TooFast("throttled", _("That is a lot of files at once. Try again in a minute."))
