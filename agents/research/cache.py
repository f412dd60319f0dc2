"""Keeps findings and a model's checked writing, so that the same data gets the same answer at no cost."""

import hashlib
from collections.abc import Iterable, Mapping
from datetime import timedelta
from typing import Any

from django.conf import settings
from django.utils import timezone
from django.utils.translation import get_language

from agents.research.findings import Subject
from agents.research.models import StoredFinding

# The live clock never stands still, so there a finding serves while the price holds, for up to this long.
LIVE_REUSE_SECONDS = 600
KEPT_FOR = timedelta(days=2)


def key_of(*parts: Any) -> str:
    return hashlib.blake2b(repr(parts).encode(), digest_size=16).hexdigest()


def finding_key(subject: Subject, worker: str) -> str:
    moment = subject.view.at.timestamp()
    if settings.MARKET_MODE == "live":
        moment //= LIVE_REUSE_SECONDS
    return key_of(subject.symbol, worker, get_language(), moment, subject.quote.price)


def take(keys: Iterable[str]) -> dict[str, Any]:
    return dict(StoredFinding.objects.filter(key__in=list(keys)).values_list("key", "content"))


def put(key: str, worker: str, content: Mapping[str, Any]) -> None:
    StoredFinding.objects.bulk_create([StoredFinding(key, worker, content)], ignore_conflicts=True)


def clear_old() -> None:
    StoredFinding.objects.filter(created_at__lt=timezone.now() - KEPT_FOR).delete()
