"""Runs queued jobs in this process, one at a time, so that a test decides what happens when."""

import json

from django.db import connection
from procrastinate.contrib.django import app

NEXT_JOB = """
DELETE FROM procrastinate_jobs WHERE id = (
    SELECT id FROM procrastinate_jobs
    WHERE status = 'todo' AND (scheduled_at IS NULL OR scheduled_at <= now())
      AND (%(queue)s::text IS NULL OR queue_name = %(queue)s)
    ORDER BY id LIMIT 1 FOR UPDATE SKIP LOCKED
) RETURNING task_name, args::text
"""


def run_jobs(queue=None):
    """Run jobs until none is due, and return their names."""
    names = []
    while True:
        with connection.cursor() as cursor:
            cursor.execute(NEXT_JOB, {"queue": queue})
            job = cursor.fetchone()
        if job is None:
            return names
        names.append(job[0])
        app.tasks[job[0]].func(**json.loads(job[1]))
