"""Stores each checked section and pushes it to the investor. A step that is replayed does neither twice."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from django.db import transaction

from accounts import events
from briefing.days import stamp
from briefing.models import Briefing
from foundation.database import DATABASE_AWAY


@transaction.atomic
def air(briefing_id: int, section: str, written_by: str, **so_far: Any) -> None:
    briefing = Briefing.objects.select_for_update().get(pk=briefing_id)
    if section in briefing.written_by:
        return
    Briefing.objects.filter(pk=briefing_id).update(
        written_by=briefing.written_by | {section: written_by}, **so_far
    )
    turns = [turn for turn in so_far["scripts"] if turn["section"] == section]
    event = "briefing.closing" if section == "closing" else "briefing.section"
    events.record(briefing.user_id, event, **_ids(briefing), section=section, turns=turns)


@transaction.atomic
def finish(briefing_id: int) -> None:
    briefing = Briefing.objects.select_for_update().get(pk=briefing_id)
    if briefing.status != Briefing.Status.READY:
        briefing.status = Briefing.Status.READY
        briefing.save(update_fields=["status"])
        events.record(briefing.user_id, "briefing.ready", **_ids(briefing), nutshell=briefing.nutshell)


@contextmanager
def stopped_on_failure(briefing_id: int | None) -> Iterator[None]:
    try:
        yield
    except DATABASE_AWAY:
        raise  # The job is retried, and carries on from its checkpoint.
    except (Exception, KeyboardInterrupt):
        if briefing_id is not None:
            unfinished = Briefing.objects.filter(pk=briefing_id, status=Briefing.Status.WRITING)
            unfinished.update(status=Briefing.Status.STOPPED)
        raise


def _ids(briefing: Briefing) -> dict[str, Any]:
    return {"briefing_id": briefing.pk, "run_id": briefing.run_id, "date": stamp(briefing.date)}
