"""API tokens: shown once, stored as digests, revocable."""

import hashlib
import secrets

from django.http import HttpRequest
from django.utils import translation
from django.utils.translation import gettext as _
from rest_framework.authentication import BaseAuthentication
from rest_framework.exceptions import AuthenticationFailed
from rest_framework.permissions import SAFE_METHODS
from rest_framework.request import Request

from accounts import events
from accounts.models import ApiToken, User
from foundation.errors import Refusal
from foundation.words import say

Scope = ApiToken.Scope


class OutOfScope(Refusal):
    status = 403


def issue(user: User, name: str, scope: str = Scope.FULL) -> str:
    secret = f"hama_{secrets.token_urlsafe(32)}"
    token = ApiToken.objects.create(user=user, name=name, scope=scope, digest=digest(secret))
    events.record(user.pk, "token.issued", token_id=token.pk, name=name, scope=scope)
    return secret


def allows(token: ApiToken, needed: str) -> bool:
    return Scope.values.index(token.scope) >= Scope.values.index(needed)


def require(token: ApiToken, needed: str) -> None:
    if not allows(token, needed):
        raise OutOfScope(
            "out_of_scope", say("This token may not do that. Its scope is {scope}.", scope=token.scope)
        )


def revoke(token: ApiToken) -> None:
    data = {"token_id": token.pk, "name": token.name}
    token.delete()
    events.record(token.user_id, "token.revoked", **data)


def find(secret: str) -> ApiToken | None:
    try:
        return ApiToken.objects.select_related("user__profile").get(
            digest=digest(secret), user__is_active=True
        )
    except ApiToken.DoesNotExist:
        return None


def digest(secret: str) -> str:
    # A fast hash is enough: the secret is 256 random bits, not a password.
    return hashlib.sha256(secret.encode(errors="replace")).hexdigest()


def bearer_secret(header: str) -> str | None:
    scheme, _space, secret = header.partition(" ")
    return secret.strip() if scheme.lower() == "bearer" else None


def caller_id(request: HttpRequest) -> int | None:
    """Who sent the request, by token or by session, for middleware that runs before the view knows."""
    if (secret := bearer_secret(request.META.get("HTTP_AUTHORIZATION", ""))) is None:
        return request.user.pk
    token = _find_once(request, secret)
    return token.user_id if token else None


def _find_once(request: HttpRequest, secret: str) -> ApiToken | None:
    if "hama.token" not in request.META:
        request.META["hama.token"] = find(secret)
    return request.META["hama.token"]


class BearerAuthentication(BaseAuthentication):
    def authenticate(self, request: Request) -> tuple[User, ApiToken] | None:
        secret = bearer_secret(request.META.get("HTTP_AUTHORIZATION", ""))
        if secret is None:
            return None
        token = _find_once(request, secret)
        if token is None:
            raise AuthenticationFailed(_("This token is unknown or has been revoked."))
        translation.activate(token.user.profile.language)
        # Here and not in a permission class, which a view could leave out.
        require(token, _scope_needed(request))
        return token.user, token

    def authenticate_header(self, request: Request) -> str:
        return "Bearer"


def _scope_needed(request: Request) -> str:
    """Whatever is not a read needs a full token, unless its view names a lesser `post_scope`."""
    if request.method in SAFE_METHODS:
        return Scope.READ
    view = (request.parser_context or {}).get("view")
    return getattr(view, "post_scope", Scope.FULL) if request.method == "POST" else Scope.FULL
