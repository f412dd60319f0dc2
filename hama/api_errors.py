"""Every REST error as `{code, detail}`, with `fields` where some are at fault."""

from collections.abc import Iterator
from typing import Any

from django.utils.translation import gettext as _
from rest_framework.exceptions import ValidationError
from rest_framework.response import Response
from rest_framework.views import exception_handler

from foundation.database import DATABASE_AWAY, lost_a_lock
from foundation.errors import Refusal
from market.errors import MarketError


def describe(error: Exception, context: dict[str, Any]) -> Response | None:
    if isinstance(error, Refusal):
        return Response({"code": error.code, "detail": error.detail, **error.extra}, error.status)
    if isinstance(error, MarketError):
        return Response({"code": error.code, "detail": error.detail}, error.status)
    if lost_a_lock(error):
        return Response(
            {"code": "busy", "detail": _("That account is busy with another change. Try again.")}, 503
        )
    if isinstance(error, DATABASE_AWAY):
        return Response(database_away(), 503)
    response = exception_handler(error, context)
    if response is None:
        return None
    if isinstance(error, ValidationError):
        fields: dict[str, list[str]] = {}
        for field, message in _faults(error.detail):
            fields.setdefault(field, []).append(message)
        detail = " ".join(f"{field}: {messages[0]}" for field, messages in list(fields.items())[:10])
        response.data = {"code": "invalid", "detail": detail, "fields": fields}
    else:
        detail = response.data["detail"]
        code = "not_found" if response.status_code == 404 else getattr(detail, "code", "error")
        response.data = {"code": code, "detail": str(detail)}
    return response


def database_away() -> dict[str, str]:
    detail = _("The database is not answering. Check what was done before you try again.")
    return {"code": "database_away", "detail": detail}


def _faults(detail: Any, path: tuple[str, ...] = ()) -> Iterator[tuple[str, str]]:
    if isinstance(detail, dict):
        for key, value in detail.items():
            yield from _faults(value, (*path, str(key)))
    elif isinstance(detail, list):
        for index, item in enumerate(detail):
            yield from _faults(item, path if isinstance(item, str) else (*path, str(index)))
    else:
        yield ".".join(path) or "non_field_errors", str(detail)
