"""Telling the investor. An alert is an event, so it is pushed, delivered and kept like any other."""

from contextlib import AbstractContextManager
from typing import Any

from django.db.models import QuerySet
from django.utils import translation

from accounts import events
from accounts.models import Event, User
from market import clock


def tell(user: User, kind: str, text: str, page: str = "watches", **data: Any) -> None:
    events.record(user.pk, "alert", kind=kind, text=text, page=page, at=clock.now(), **data)


def in_language_of(user: User) -> AbstractContextManager[None]:
    return translation.override(user.profile.language)


def of(user: User) -> QuerySet[Event]:
    return user.events.filter(type="alert").order_by("-pk")
