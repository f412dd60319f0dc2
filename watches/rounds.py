"""Keeping a round going past what fails in it, and knowing when one has not finished."""

import logging
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, nullcontext
from datetime import datetime, timedelta
from typing import TypeVar

from django.db import transaction
from django.db.models.functions import Coalesce, Now
from django.utils import timezone
from django.utils.translation import gettext as _

from accounts.models import User
from foundation.database import DATABASE_AWAY, brief_lock_waits, lost_a_lock
from portfolio import ledger
from watches import alerts
from watches.models import Round, Setback

logger = logging.getLogger(__name__)

T = TypeVar("T")
PRICES, PORTFOLIOS = "prices", "portfolios"


@contextmanager
def making(name: str) -> Iterator[None]:
    began = timezone.now()
    if not Round.objects.filter(name=name).update(unfinished_since=Coalesce("unfinished_since", Now())):
        Round.objects.bulk_create([Round(name=name, unfinished_since=began)], ignore_conflicts=True)
    with brief_lock_waits():
        yield
    Setback.objects.filter(round=name, at__lt=began).delete()
    Round.objects.filter(name=name).update(unfinished_since=None)


@contextmanager
def isolated(user_id: int, name: str = PRICES) -> Iterator[None]:
    """One investor's part of a round. If it fails, it is reported, and the next round tries it again."""
    try:
        yield
    except Exception as error:
        if isinstance(error, DATABASE_AWAY) and not lost_a_lock(error):
            raise
        logger.exception("Investor %s's part of the %s round is put off.", user_id, name)
        _report(user_id, name)


def for_each(
    items: Iterable[T], owner: Callable[[T], tuple[int, int | None]], deed: Callable[[T], object]
) -> None:
    """Do each, all or nothing, under its portfolio's lock and in its investor's language."""
    by_owner = defaultdict(list)
    for item in items:
        by_owner[owner(item)].append(item)
    for (user_id, portfolio_id), owned in by_owner.items():
        user = User.objects.select_related("profile").get(pk=user_id)
        lock = ledger.locked(portfolio_id) if portfolio_id else nullcontext()
        with isolated(user_id), lock, alerts.in_language_of(user):
            for item in owned:
                with isolated(user_id), transaction.atomic():
                    deed(item)


def last_saw() -> datetime | None:
    return Round.objects.filter(name=PRICES).values_list("saw", flat=True).first()


def note_seen(at: datetime) -> None:
    Round.objects.filter(name=PRICES).update(saw=at)


def unfinished_for() -> timedelta:
    """How long ago the first price round began that has not finished, with none finishing since."""
    since = Round.objects.filter(name=PRICES).values_list("unfinished_since", flat=True).first()
    return timezone.now() - since if since else timedelta(0)


def investors_put_off() -> int:
    return Setback.objects.values("user").distinct().count()


@transaction.atomic
def _report(user_id: int, name: str) -> None:
    setback, first = Setback.objects.update_or_create(
        user_id=user_id, round=name, defaults={"at": timezone.now()}
    )
    # One missed look at a portfolio costs nothing, and a long import is enough to cause it.
    if (first and name == PORTFOLIOS) or Setback.objects.filter(user=user_id, told=True).exists():
        return
    Setback.objects.filter(pk=setback.pk).update(told=True)
    user = User.objects.select_related("profile").get(pk=user_id)
    with alerts.in_language_of(user):
        text = _(
            "HAMA could not finish checking your watches, so a stop or standing order may act late. "
            "It keeps trying."
        )
        alerts.tell(user, "put_off", text)
