"""The worker process: a Procrastinate worker for each queue, so that slow runs never hold up an order.

Any job may run twice, after a crash or an outage, so every task is safe to repeat.
"""

import asyncio
import gc
import importlib
import logging
import os
import signal
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from typing import Any, NoReturn

from asgiref.sync import sync_to_async
from django import db
from django.conf import settings
from django.utils.module_loading import import_string
from procrastinate import App, JobContext, PsycopgConnector
from procrastinate.contrib.django import app as django_app
from procrastinate.contrib.django.db_cleanup import close_db_connections
from procrastinate.middleware import SyncCallNext
from procrastinate.worker import Worker

from foundation.database import DATABASE_AWAY, connection_params
from foundation.retry import retrying
from hama.launcher import supervisor
from hama.operations import logs, queues

logger = logging.getLogger(__name__)

HEARTBEAT_SECONDS = 2
SWEEP_SECONDS = 3
GRACE_SECONDS = 5
# A new job wakes its worker at once; polling finds one that waited for a lock.
POLL_SECONDS = {"orders": 0.1, "runs": 0.1, "long_runs": 0.5, "background": 2}


def run(queue_names: list[str]) -> NoReturn:
    if "background" in queue_names:
        # So that workers which were split by the three queues of 0.1.0 still serve every job.
        queue_names = sorted({*queue_names, "long_runs"})
    for module in settings.WORKER_PRELOAD if {"runs", "long_runs"} & {*queue_names} else ():
        importlib.import_module(module)
    for function in settings.WORKER_PREPARES if "runs" in queue_names else ():
        import_string(function)()
    gc.freeze()
    asked_to_stop = asyncio.new_event_loop().run_until_complete(WorkerPool(queue_names).work())
    # A job's thread cannot be interrupted, so the process ends or is replaced under it.
    if asked_to_stop:
        os._exit(0)
    logger.warning("The worker is starting again, after the failure above.")
    time.sleep(1)
    os.execv(sys.executable, [*supervisor.own_command(), *sys.argv[1:]])


class WorkerPool:
    def __init__(self, queue_names: list[str]) -> None:
        self.connector = PsycopgConnector(kwargs=connection_params(), min_size=1, max_size=4)
        self.workers = [self._worker(queue, settings.WORKER_SLOTS[queue]) for queue in queue_names]
        self.running: set[int | None] = set()

    async def work(self) -> bool:
        """Work until asked to stop (true), or until some part fails (false)."""
        loop, stop = asyncio.get_running_loop(), asyncio.Event()
        loop.set_default_executor(ThreadPoolExecutor(sum(settings.WORKER_SLOTS.values()) + 4, "job"))
        for number in (signal.SIGINT, signal.SIGTERM):
            loop.add_signal_handler(number, stop.set)

        shifts = [asyncio.create_task(self._shift(worker)) for worker in self.workers]
        others = [asyncio.create_task(self._sweep()), asyncio.create_task(stop.wait())]
        ended, _ = await asyncio.wait([*shifts, *others], return_when=asyncio.FIRST_COMPLETED)
        for task in ended:
            if error := task.exception():
                logger.error("The worker failed.", exc_info=error)
        for worker in self.workers:
            worker.stop()
        await asyncio.wait(shifts, timeout=GRACE_SECONDS)
        return stop.is_set()

    def _worker(self, queue: str, slots: int) -> Worker:
        # An app of its own: tasks keep Django's connector, so what they defer commits with their transaction.
        app = App(connector=self.connector)
        app.tasks = django_app.tasks
        if queue == "background":
            app.periodic_registry = django_app.periodic_registry
        return Worker(
            app,
            queues=[queue],
            name=queue,
            concurrency=slots,
            fetch_job_polling_interval=POLL_SECONDS[queue],
            update_heartbeat_interval=HEARTBEAT_SECONDS,
            delete_jobs="always",
            install_signal_handlers=False,
            task_middleware=[self._track, _outlast_outage, close_db_connections],
        )

    async def _shift(self, worker: Worker) -> None:
        await self.connector.open_async()
        await worker.run()

    def _track(self, call_next: SyncCallNext, context: JobContext, worker: Worker) -> Any:
        job = context.job
        self.running.add(job.id)
        try:
            with logs.about(task=job.task_name, run_id=job.task_kwargs.get("run_id")):
                return call_next()
        finally:
            self.running.discard(job.id)

    async def _sweep(self) -> None:
        suspects: set[int] = set()
        while True:
            await asyncio.sleep(SWEEP_SECONDS)
            try:
                suspects = await sync_to_async(self._recover)(suspects)
            except DATABASE_AWAY as error:
                logger.warning("Cannot reach the database: %s", error)

    def _recover(self, suspects: set[int]) -> set[int]:
        """Requeue dead workers' jobs, and our own whose end an outage kept from being written down."""
        try:
            ours = queues.jobs_held_by([worker.worker_id for worker in self.workers if worker.worker_id])
            idle = ours - self.running
            for task in queues.requeue_abandoned(lost=idle & suspects, spared=ours - idle):
                logger.warning("Queued an interrupted job again: %s", task)
            return idle - suspects
        finally:
            db.connection.close()


def _outlast_outage(call_next: SyncCallNext, context: JobContext, worker: Worker) -> Any:
    # About ten minutes in all.
    return retrying(
        DATABASE_AWAY,
        attempts=100,
        first=0.25,
        before_waiting=lambda call: logger.warning(
            "A job will try again, after: %s", call.outcome.exception()
        ),
    )(call_next)
