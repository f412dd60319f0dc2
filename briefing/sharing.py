"""Writes a shared section once, however many investors' runs want it at the same moment."""

import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager, nullcontext
from typing import TypeVar, cast
from weakref import WeakValueDictionary

import psycopg
from django.db import connection

from briefing.days import ShowDay
from briefing.evidence.moves import followed, moves
from briefing.models import SharedSection
from briefing.prose.phrasebook import language
from foundation.database import connection_params
from foundation.rest import jsonable

Content = TypeVar("Content")

_turns: "WeakValueDictionary[str, threading.Lock]" = WeakValueDictionary()


def once(day: ShowDay, part: str, write: Callable[[], Content], *, costly: bool) -> Content:
    """Where writing is `costly`, the others wait for the first. Otherwise the first to finish wins."""
    part = f"{day.show}: {part}, on {_coverage(day)}"
    key = {"as_of": day.as_of, "language": language(), "part": part}
    shared = SharedSection.objects.filter(**key).first()
    if shared is None:
        with _lock(f"briefing {day.as_of.timestamp()} {language()} {part}") if costly else nullcontext():
            shared = SharedSection.objects.filter(**key).first()
            if shared is None:
                shared, _ = SharedSection.objects.get_or_create(
                    **key, defaults={"content": jsonable(write())}
                )
    return cast(Content, shared.content)


def _coverage(day: ShowDay) -> str:
    """Part of the key, so that a section written during an outage is not what everyone hears after it."""
    has_news = bool(day.view.headlines(since=day.previous_close, limit=1))
    results = sum(bool(event.actual) for event in day.view.calendar(day.date, day.date))
    flows = 0 if day.show == "new_york" else len(day.view.flows_since(None, day.date))
    prices = len(moves(day, followed(day)))
    return f"{prices} prices, {flows} flows, {results} releases and {'some' if has_news else 'no'} news"


@contextmanager
def _lock(name: str) -> Iterator[None]:
    """Held on a connection of its own: it needs no transaction, and goes with a writer that is killed."""
    connection.close()
    # A process's runs queue here first, or each would take one of Postgres's connections just to wait.
    turn = _turns.setdefault(name, threading.Lock())
    with turn, psycopg.connect(**connection_params(), autocommit=True) as own:
        own.execute("SELECT pg_advisory_lock(hashtextextended(%s, 0))", [name])
        yield
