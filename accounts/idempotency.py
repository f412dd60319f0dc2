"""`Idempotency-Key`: a POST that is sent again gets its first answer, and does nothing more."""

import base64
import hashlib
import time
from collections.abc import Callable
from datetime import timedelta

from cryptography.fernet import Fernet
from django.db import connection
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.utils import timezone
from django.utils.crypto import salted_hmac
from django.utils.translation import gettext as _

from accounts import tokens
from accounts.models import IdempotentReply

MAX_KEY_LENGTH = 255
KEPT_FOR = timedelta(days=7)
# Longer than the longest `?wait=`, for which the first request may be holding its answer.
LONGEST_REQUEST = timedelta(seconds=70)
# The request never got as far as doing anything, so the same key may try again.
NOT_ATTEMPTED = (401, 403, 429)


class IdempotencyMiddleware:
    def __init__(self, get_response: Callable[[HttpRequest], HttpResponse]) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponse:
        key = request.META.get("HTTP_IDEMPOTENCY_KEY")
        if not key or request.method != "POST" or not request.path.startswith("/api/"):
            return self.get_response(request)
        if len(key) > MAX_KEY_LENGTH:
            return _error(400, "invalid", _("An Idempotency-Key can have up to 255 characters."))

        content = _fingerprint(request)
        # Strangers share no keys: theirs count only together with the same request.
        scope = _keyed("scope", f"{tokens.caller_id(request) or content}:{key}").hex()
        request_digest = _keyed("request", content).hex()
        # An answer may hold a new token, so only the same request can open it again.
        cipher = Fernet(base64.urlsafe_b64encode(_keyed("answer", f"{key}:{content}")))
        reply, first = IdempotentReply.objects.get_or_create(
            scope=scope, defaults={"request_digest": request_digest}
        )
        if reply.request_digest != request_digest:
            return _error(
                422, "idempotency_key_reused", _("This Idempotency-Key was used for another request.")
            )
        if not first:
            return _replay(reply, cipher)

        response = self.get_response(request)
        if response.status_code in NOT_ATTEMPTED:
            reply.delete()
        else:
            reply.status, reply.body = response.status_code, cipher.encrypt(response.content)
            reply.save()
        return response


def forget_old_replies() -> None:
    IdempotentReply.objects.filter(created_at__lt=timezone.now() - KEPT_FOR).delete()


def _replay(reply: IdempotentReply, cipher: Fernet) -> HttpResponse:
    latest: IdempotentReply | None = reply
    while latest and latest.status is None and timezone.now() < reply.created_at + LONGEST_REQUEST:
        connection.close()
        time.sleep(0.1)
        latest = IdempotentReply.objects.filter(pk=reply.pk).first()
    if latest is None or latest.status is None:
        detail = _("The first request with this key never finished. Check its result before using a new key.")
        return _error(409, "outcome_unknown", detail)
    body = cipher.decrypt(bytes(latest.body))
    return HttpResponse(body, "application/json", latest.status, headers={"Idempotent-Replay": "true"})


def _fingerprint(request: HttpRequest) -> str:
    digest = hashlib.sha256(f"{request.path}?{request.GET.get('portfolio_id', '')}\n".encode())
    if request.content_type == "multipart/form-data":
        # The boundary differs from one attempt to the next, so the parts stand for the body.
        digest.update(request.POST.urlencode().encode())
        for _name, uploads in request.FILES.lists():
            for upload in uploads:
                digest.update(upload.read())
                upload.seek(0)
    else:
        digest.update(request.body)
    return digest.hexdigest()


def _keyed(purpose: str, value: str) -> bytes:
    return salted_hmac(f"idempotency.{purpose}", value, algorithm="sha256").digest()


def _error(status: int, code: str, detail: str) -> JsonResponse:
    return JsonResponse({"code": code, "detail": detail}, status=status)
