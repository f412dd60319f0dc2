"""Dropping the checkpoints of long-finished runs. Their history lives in the runs' own rows."""

from django.conf import settings
from django.db.models import UUIDField
from django.db.models.expressions import RawSQL
from django.utils import timezone

from agents.runs import checkpoints
from agents.runs.models import Run

THREADS = RawSQL("SELECT thread_id::uuid FROM checkpoints WHERE checkpoint_ns = ''", (), UUIDField())


def prune_checkpoints() -> None:
    old = Run.objects.filter(pk__in=THREADS, finished_at__lt=timezone.now() - settings.CHECKPOINTS_KEPT_FOR)
    saver = checkpoints.saver()
    for run_id in old.values_list("pk", flat=True):
        saver.delete_thread(str(run_id))
