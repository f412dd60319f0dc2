import os
import subprocess
import sys
import tempfile
from contextlib import ExitStack
from pathlib import Path

import psycopg
from django.core.management import BaseCommand, CommandError

from hama.launcher import supervisor
from hama.launcher.cluster import Cluster
from hama.launcher.home import Home

CHECKOUT = Path(__file__).resolve().parents[3]
TWO_PROCESSES = ("--numprocesses=2", "--dist=loadfile", "--no-loadscope-reorder")


class Command(BaseCommand):
    help = "Run the tests, on DATABASE_URL or else on a temporary Postgres. Arguments go to pytest."

    def run_from_argv(self, argv: list[str]) -> None:
        if not (CHECKOUT / "tests" / "conftest.py").is_file():
            raise CommandError("The tests come with a checkout of the repository, not with the wheel.")
        with ExitStack() as stack:
            url = os.environ.get("DATABASE_URL") or _temporary_cluster(stack).url
            # Or the tests would starve the demos' workers, which give way in the same manner.
            supervisor.lower_own_priority()
            tests = subprocess.run(
                [sys.executable, "-m", "pytest", *TWO_PROCESSES, *argv[2:]],
                cwd=CHECKOUT,
                env=os.environ | {"DATABASE_URL": url, "DJANGO_SETTINGS_MODULE": "tests.settings"},
            )
        sys.exit(tests.returncode)


def _temporary_cluster(stack: ExitStack) -> Cluster:
    folder = Path(stack.enter_context(tempfile.TemporaryDirectory(prefix="hama-tests-")))
    folder.chmod(0o711)
    cluster = Cluster(Home(folder))
    stack.enter_context(cluster.in_use())
    with psycopg.connect(cluster.url, autocommit=True) as server:
        # It is thrown away, and the tests that kill Postgres have clusters of their own.
        server.execute("ALTER SYSTEM SET fsync = off")
        server.execute("ALTER SYSTEM SET full_page_writes = off")
        server.execute("SELECT pg_reload_conf()")
    return cluster
