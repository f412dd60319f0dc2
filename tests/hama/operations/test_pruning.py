from datetime import timedelta

from django.db import connection
from django.utils import timezone

from agents.runs.models import Run
from hama.tasks import tidy


def threads():
    tables = ("checkpoints", "checkpoint_blobs", "checkpoint_writes")
    with connection.cursor() as cursor:
        cursor.execute(" UNION ".join(f"SELECT thread_id FROM {table}" for table in tables))
        return {thread for (thread,) in cursor.fetchall()}


def test_only_long_finished_runs_lose_their_checkpoints_and_nothing_else_goes(api, account):
    old, recent, paused = (api.run("trades", symbol="005930", side="BUY", quantity=1) for _ in range(3))
    for run in (old, recent):
        api.post(f"/api/v1/approvals/{run['approval_id']}/approve")
    long_ago = timezone.now() - timedelta(days=8)
    Run.objects.update(created_at=long_ago)
    Run.objects.filter(pk=old["id"]).update(finished_at=long_ago)
    history, entries = api.read(f"conversations/{old['conversation_id']}"), account.entries.count()

    tidy(timestamp=0)

    assert threads() == {recent["id"], paused["id"]}
    assert api.read(f"conversations/{old['conversation_id']}") == history
    assert account.entries.count() == entries
    api.post(f"/api/v1/approvals/{paused['approval_id']}/approve")
    assert api.read(f"runs/{paused['id']}")["status"] == "done"
