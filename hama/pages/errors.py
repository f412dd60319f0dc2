"""Error pages. They need no database, since it may be what failed."""

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.template.loader import render_to_string
from django.utils.translation import gettext as _

from foundation.errors import Refusal
from market.errors import MarketError


def bad_request(request: HttpRequest, exception: Exception) -> HttpResponse:
    detail = _("It is too large or malformed, or names an address that this server does not answer to.")
    return _error(request, 400, "bad_request", _("This request cannot be read"), detail)


def forbidden(request: HttpRequest, exception: Exception) -> HttpResponse:
    detail = _("Your account is not allowed to open this page.")
    return _error(request, 403, "permission_denied", _("No access"), detail)


def csrf_failure(request: HttpRequest, reason: str = "") -> HttpResponse:
    detail = _("Nothing was changed. Go back, reload the page and try again.")
    return _error(request, 403, "csrf_failed", _("This page has expired"), detail)


def not_found(request: HttpRequest, exception: Exception) -> HttpResponse:
    detail = _("The address may be mistyped, or belong to another account.")
    return _error(request, 404, "not_found", _("There is no such page"), detail)


def server_error(request: HttpRequest) -> HttpResponse:
    detail = _("If you were placing an order, check your orders before you try again.")
    return _error(request, 500, "server_error", _("Something went wrong on the server"), detail)


def refused(request: HttpRequest, refusal: Refusal | MarketError) -> HttpResponse:
    return _error(request, refusal.status, refusal.code, _("That cannot be done"), refusal.detail)


def _error(request: HttpRequest, status: int, code: str, title: str, detail: str) -> HttpResponse:
    if request.path.startswith(("/api/", "/mcp")) or "HX-Request" in request.headers:
        return JsonResponse({"code": code, "detail": f"{title}. {detail}"}, status=status)
    return HttpResponse(
        render_to_string("pages/error.html", {"title": title, "detail": detail}), status=status
    )
