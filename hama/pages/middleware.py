from collections.abc import Callable

from django.http import HttpRequest, HttpResponse
from django.utils import translation
from django_htmx.http import HttpResponseClientRefresh

from accounts.requests import investor
from foundation.errors import Refusal
from hama import signup
from hama.pages import errors
from market.errors import MarketError


class PageMiddleware:
    """Speaks the investor's language, and shows a refusal as a page. A token's request passes untouched."""

    def __init__(self, get_response: Callable[[HttpRequest], HttpResponse]) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponse:
        if request.path.startswith("/api/") and "HTTP_AUTHORIZATION" in request.META:
            return self.get_response(request)
        if not request.user.is_authenticated:
            # Otherwise the sign-in page would be swapped into a corner of the open one.
            return (
                HttpResponseClientRefresh() if "HX-Request" in request.headers else self.get_response(request)
            )
        user = investor(request)
        if not hasattr(user, "profile"):
            signup.set_up(user)
            user.refresh_from_db()
        # The admin names tables and columns as the code does, so the rest of it is in English too.
        translation.activate("en" if request.path.startswith("/admin/") else user.profile.language)
        response = self.get_response(request)
        # Going back must not show an old balance, or any after signing out.
        response.headers.setdefault("Cache-Control", "no-store")
        return response

    def process_exception(self, request: HttpRequest, error: Exception) -> HttpResponse | None:
        return errors.refused(request, error) if isinstance(error, Refusal | MarketError) else None
