from typing import Any

from django.apps import AppConfig
from django.contrib.auth.signals import user_logged_out
from django.db.models.signals import post_delete, post_save
from django.http import HttpRequest


class AccountsConfig(AppConfig):
    name = "accounts"

    def ready(self) -> None:
        # Signals, because Django, allauth and the admin each have their own way to end a sign-in.
        user_logged_out.connect(_signed_out)
        post_save.connect(_user_changed, sender="accounts.User")
        post_delete.connect(_token_revoked, sender="accounts.ApiToken")


def _signed_out(request: HttpRequest, user: Any, **kwargs: Any) -> None:
    if user and request.session.session_key:
        _recheck_sockets(user.pk, request.session.session_key)


def _user_changed(instance: Any, created: bool, update_fields: Any, **kwargs: Any) -> None:
    if not created and update_fields != {"last_login"}:
        _recheck_sockets(instance.pk)


def _token_revoked(instance: Any, **kwargs: Any) -> None:
    _recheck_sockets(instance.user_id)


def _recheck_sockets(user_id: int, ended_session: str = "") -> None:
    from accounts import events, tokens

    events.notify(f"recheck:{user_id}:{tokens.digest(ended_session) if ended_session else ''}")
