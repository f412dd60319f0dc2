"""The real `hama demo`, as a subprocess with a home and a port of its own."""

import argparse
import os
import re
import signal
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any, TypeVar

import psutil
import psycopg

from benchmarks.harness.investor import Investor
from hama.launcher import databases
from hama.launcher.addresses import LOOPBACK, Address
from hama.launcher.cluster import Cluster
from hama.launcher.home import Home
from hama.launcher.markets import SIMULATED, Market

T = TypeVar("T")

CHECKOUT = Path(__file__).resolve().parents[2]
MANAGE = (sys.executable, str(CHECKOUT / "manage.py"))
# A Wednesday, half an hour after Seoul's open.
START = "2025-12-24T09:30:00+09:00"


def eventually(check: Callable[[], T | None], seconds: float = 30, what: str = "the condition") -> T:
    """The first true value that `check` gives."""
    deadline = time.monotonic() + seconds
    while not (value := check()):
        if time.monotonic() > deadline:
            raise TimeoutError(f"Waited {seconds} s for {what}.")
        time.sleep(0.1)
    return value


class Product:
    def __init__(
        self,
        home: Path,
        data: Path | None = None,
        at: str = START,
        settings: Mapping[str, str] | None = None,
        program: Sequence[str] = MANAGE,
    ) -> None:
        self.home, self.at, self.program = home, at, program
        self.market = Market.recorded(data) if data else SIMULATED
        self.address = Address.free(LOOPBACK, 0)
        self.url = self.address.url
        # None of the developer's own model, keys or .env may reach it.
        kept = ("PATH", "HOME", "TMPDIR", "DATABASE_URL")
        self.environment = {name: os.environ[name] for name in kept if name in os.environ}
        self.environment |= {"HAMA_HOME": str(home), **(settings or {})}
        self.log = home / "output.log"
        self.process: subprocess.Popen[bytes] | None = None

    def start(self, *arguments: str) -> None:
        data = ["--data", self.market.folder] if self.market.folder else []
        earlier = len(self.output())
        self.process = process = self.spawn(
            "demo", *data, "--at", self.at, "--port", str(self.address.port), *arguments
        )
        eventually(
            lambda: "Ctrl-C" in self.output()[earlier:] or process.poll() is not None, 240, "the start"
        )
        if process.poll() is not None:
            raise RuntimeError(f"The demo did not start:\n{self.output()[earlier:]}")

    def stop(self) -> None:
        if self.process:
            self.process.terminate()
            self.process.wait(60)

    def kill(self) -> None:
        """`kill -9` the launcher, and wait for its children to notice."""
        assert self.process
        children = psutil.Process(self.process.pid).children()
        self.process.send_signal(signal.SIGKILL)
        self.process.wait()
        eventually(lambda: not any(map(alive, children)), what="the children to end")

    def spawn(self, *arguments: str) -> subprocess.Popen[bytes]:
        """Start any `hama` command in this home. A `web` or a `worker` joins the demo."""
        with self.log.open("ab") as log:
            return subprocess.Popen(
                [*self.program, *arguments], env=self.environment, cwd=self.home, stdout=log, stderr=log
            )

    def command(self, *arguments: str) -> subprocess.CompletedProcess[str]:
        """Run any `hama` command in this home, to its end."""
        return subprocess.run(
            [*self.program, *arguments],
            env=self.environment,
            cwd=self.home,
            capture_output=True,
            text=True,
        )

    def evaluate(self, function: str, *arguments: object) -> str:
        """Call a function, named by its dotted path, with Django set up on the demo's database."""
        module = function.rpartition(".")[0]
        done = self.command("shell", "-v0", "-c", f"import {module}; print({function}(*{arguments!r}))")
        if done.returncode:
            raise RuntimeError(done.stderr)
        return done.stdout

    def output(self) -> str:
        return self.log.read_text(errors="replace") if self.log.exists() else ""

    @property
    def sign_in_link(self) -> str:
        return re.findall(r"sample investor: (\S+)", self.output())[-1]

    @property
    def admin_password(self) -> str:
        return re.findall(r"and password (\S+)", self.output())[-1]

    def new_investor(self) -> Investor:
        return Investor.sign_up(self.url)

    def child(self, role: str) -> psutil.Process | None:
        """The launcher's "web", or its worker for "runs" or "orders", unless it is between two lives."""
        assert self.process
        for child in psutil.Process(self.process.pid).children():
            try:
                if role in child.cmdline():
                    return child
            except psutil.NoSuchProcess:
                continue
        return None

    @property
    def cluster(self) -> Cluster | None:
        return None if self.environment.get("DATABASE_URL") else Cluster(Home(self.home))

    @property
    def database(self) -> databases.Database:
        home = Home(self.home.resolve())
        if cluster := self.cluster:
            return databases.on_cluster(cluster, home, self.market)
        return databases.on_server(self.environment["DATABASE_URL"], home, self.market)

    def query(self, statement: str, *values: Any) -> list[tuple[Any, ...]]:
        with psycopg.connect(self.database.url, autocommit=True) as connection:
            cursor = connection.execute(statement, values or None)
            return cursor.fetchall() if cursor.description else []


def alive(process: psutil.Process) -> bool:
    try:
        return process.status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False


@contextmanager
def prepared(data: Path | None = None, **options: Any) -> Iterator[Product]:
    """A product not yet started, in a temporary home. Nothing of it outlasts the block."""
    with tempfile.TemporaryDirectory(prefix="hama 데모 ") as folder:
        home = Path(folder).resolve()
        home.chmod(0o711)
        product = Product(home, data, **options)
        try:
            yield product
        finally:
            product.stop()
            if not (cluster := product.cluster):
                product.database.drop()
            elif cluster.postmaster():
                with cluster.in_use():
                    pass


@contextmanager
def running(data: Path | None = None, **options: Any) -> Iterator[Product]:
    with prepared(data, **options) as product:
        product.start()
        yield product


def arguments(description: str | None) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("--data", type=Path, metavar="DIR", help="a recorded market (else simulated)")
    return parser
