import os
import subprocess
import sys
from contextlib import ExitStack
from pathlib import Path

import psutil
import psycopg
from django.core.management import BaseCommand, CommandError
from psycopg.sql import SQL, Identifier

from hama.launcher import supervisor
from hama.launcher.cluster import Cluster
from hama.launcher.home import Home

CHECKOUT = Path(__file__).resolve().parents[3]
TWO_PROCESSES = ("--numprocesses=2", "--dist=loadfile", "--no-loadscope-reorder")
TEMPLATES_KEPT = 6


class Command(BaseCommand):
    help = (
        "Run the tests, on DATABASE_URL or else on a Postgres of their own. "
        "--quick leaves out those that need a browser or the whole product. Other arguments go to pytest."
    )

    def run_from_argv(self, argv: list[str]) -> None:
        if not (CHECKOUT / "tests" / "conftest.py").is_file():
            raise CommandError("The tests come with a checkout of the repository, not with the wheel.")
        with ExitStack() as stack:
            url = os.environ.get("DATABASE_URL") or _test_cluster(stack).url
            # Tests run at low priority, so that they do not starve the workers of the demos that they start.
            supervisor.lower_own_priority()
            tests = subprocess.run(
                [sys.executable, "-m", "pytest", *TWO_PROCESSES, *argv[2:]],
                cwd=CHECKOUT,
                env=os.environ | {"DATABASE_URL": url, "DJANGO_SETTINGS_MODULE": "tests.settings"},
            )
        sys.exit(tests.returncode)


def _test_cluster(stack: ExitStack) -> Cluster:
    """Kept between runs, since building its template databases takes longer than most tests."""
    cluster = Cluster(Home(Home.locate().create() / "tests"))
    stack.enter_context(cluster.in_use())
    with psycopg.connect(cluster.url, autocommit=True) as server:
        # It holds nothing of value, and the tests that kill Postgres have clusters of their own.
        for setting in ("fsync", "full_page_writes", "synchronous_commit"):
            server.execute(SQL("ALTER SYSTEM SET {} = off").format(Identifier(setting)))
        server.execute("SELECT pg_reload_conf()")
        for name in _leftovers(server):
            server.execute(SQL("DROP DATABASE {} WITH (FORCE)").format(Identifier(name)))
    return cluster


def _leftovers(server: psycopg.Connection) -> list[str]:
    """Templates of older code, and the databases of test processes that were killed."""
    names = [name for (name,) in server.execute("SELECT datname FROM pg_database ORDER BY oid DESC")]
    templates = [name for name in names if name.startswith("hama_template_")]
    copies = [name for name in names if name.startswith("hama_test_")]
    orphans = [name for name in copies if not psutil.pid_exists(int(name.rpartition("_")[2]))]
    return templates[TEMPLATES_KEPT:] + orphans
