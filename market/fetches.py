"""When each thing was last fetched, shared by all processes so that a source is asked once."""

from collections.abc import Collection, Iterator
from contextlib import contextmanager
from datetime import datetime, timedelta

from django.db import connection

from market import clock
from market.models import Fetch


def last(part: str, subjects: Collection[str]) -> dict[str, datetime]:
    return dict(Fetch.objects.filter(part=part, subject__in=subjects).values_list("subject", "at"))


def older_than(age: timedelta, part: str, subjects: Collection[str]) -> list[str]:
    fetched, limit = last(part, subjects), clock.now() - age
    return [subject for subject in subjects if fetched.get(subject, limit) <= limit]


def note(part: str, subjects: Collection[str]) -> None:
    now = clock.now()
    rows = [Fetch(part=part, subject=subject, at=now) for subject in subjects]
    Fetch.objects.bulk_create(
        rows, update_conflicts=True, unique_fields=["part", "subject"], update_fields=["at"]
    )


def forget(part: str, subject: str) -> None:
    Fetch.objects.filter(part=part, subject=subject).delete()


@contextmanager
def in_turn(part: str, subjects: Collection[str]) -> Iterator[None]:
    """Wait for whoever is fetching the same things, whose result may then serve us too."""
    keys = sorted(f"{part} {subject}" for subject in subjects)
    _for_each("pg_advisory_lock", keys)
    try:
        yield
    finally:
        _for_each("pg_advisory_unlock", keys)


def _for_each(function: str, keys: list[str]) -> None:
    with connection.cursor() as cursor:
        cursor.execute(f"SELECT {function}(hashtextextended(key, 0)) FROM unnest(%s::text[]) AS key", [keys])
