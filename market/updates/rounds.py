"""What all updates share: asking only for what is old, falling back on another source, and storing."""

import random
from collections.abc import Callable, Iterable, Mapping, Sequence
from datetime import timedelta
from functools import partial
from typing import TypeVar

from market import clock, fetches, health
from market.errors import SourceFailure
from market.health import Status
from market.models import Fact, Instrument

Answer = TypeVar("Answer")
AnyFact = TypeVar("AnyFact", bound=Fact)


def each_due(
    part: str, fresh_for: timedelta, wanted: Iterable[Instrument], fetch: Callable[[Instrument], None]
) -> None:
    run_due(part, fresh_for, {instrument.symbol: partial(fetch, instrument) for instrument in wanted})


def run_due(part: str, fresh_for: timedelta, jobs: Mapping[str, Callable[[], None]]) -> None:
    """Run the job of each subject that is old. One that fails stays due, unless there is nothing to have."""
    due = fetches.older_than(fresh_for, part, jobs)
    # A subject that always fails, and so makes its source rest, must not always come first.
    for subject in random.sample(due, len(due)):
        with fetches.in_turn(part, [subject]):
            if fetches.older_than(fresh_for, part, [subject]) and _settles(jobs[subject]):
                fetches.note(part, [subject])


def _settles(job: Callable[[], None]) -> bool:
    try:
        job()
    except SourceFailure as failure:
        return failure.status == Status.NO_DATA
    return True


def first_answer(*asks: Callable[[], Answer]) -> Answer:
    """Where all fail, a failure that may pass is raised before one that says there is nothing."""
    failures = []
    for ask in asks:
        try:
            return ask()
        except SourceFailure as failure:
            failures.append(failure)
    raise min(failures, key=lambda failure: failure.status == Status.NO_DATA)


def asking(source: str, call: Callable[..., Answer], *arguments: object) -> Callable[[], Answer]:
    """The call, yet to be made, which heeds the source's rest and records how it went."""
    return partial(health.calling(source)(call), *arguments)


def store(rows: Sequence[AnyFact], identity: Sequence[str], keeping: Sequence[str] = ()) -> None:
    """Add or correct the rows. What has arrived is known by now, and stays known from its first time."""
    if not rows:
        return
    model, now = type(rows[0]), clock.now()
    for row in rows:
        row.known_at = min(row.known_at, now)
    distinct = {tuple(getattr(row, name) for name in identity): row for row in rows}
    kept = {"id", "known_at", *identity, *keeping}
    model._default_manager.bulk_create(
        distinct.values(),
        update_conflicts=True,
        unique_fields=identity,
        update_fields=[field.name for field in model._meta.concrete_fields if field.name not in kept],
    )
