"""The whole product from one command: database, migrations, web server and worker."""

import os
import signal
import subprocess
import sys
import time
import urllib.request
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from http.client import HTTPException

from django.core.management import CommandError

from hama.launcher import databases, supervisor
from hama.launcher.addresses import Address
from hama.launcher.home import Home
from hama.launcher.markets import LIVE, Market

STOP_SIGNALS = (signal.SIGINT, signal.SIGTERM, signal.SIGHUP)


def run(
    market: Market, host: str, port: int, *, preparation: Sequence[str] = (), reset: bool = False
) -> None:
    home = Home.locate()
    activity = f"{'serve' if market == LIVE else 'demo'} on port {port}"
    with _until_stopped(), home.occupy(market, activity):
        address = Address.free(host, port)
        public_url = os.environ.get("HAMA_PUBLIC_URL") if market == LIVE else None
        with databases.opened(home, market) as database:
            if reset:
                database.drop()
                database.create()
            environment = database.environment() | {"HAMA_PUBLIC_URL": public_url or address.url}
            greeting = _prepare([*preparation, *(["--public"] if address.public else [])], environment)
            with _children(address, environment) as children:
                _await_health(address, children)
                print(f"HAMA is running at {environment['HAMA_PUBLIC_URL']} on {market}.")
                print(f"{greeting}Its home is {home.path}. Ctrl-C stops it.", flush=True)
                _supervise(database, children)


@contextmanager
def _until_stopped() -> Iterator[None]:
    def interrupt(*_: object) -> None:
        # A second Ctrl-C must not cut the clean-up short.
        for number in STOP_SIGNALS:
            signal.signal(number, lambda *_: None)
        raise KeyboardInterrupt

    for number in STOP_SIGNALS:
        under_nohup = number == signal.SIGHUP and signal.getsignal(number) == signal.SIG_IGN
        if not under_nohup:
            signal.signal(number, interrupt)
    with suppress(KeyboardInterrupt):
        yield


def _prepare(arguments: list[str], environment: Mapping[str, str]) -> str:
    """In a process of its own, so that the launcher stays small. Returns what it has to tell the user."""
    process = supervisor.spawn(["prepare", *arguments], environment, stdout=subprocess.PIPE)
    assert process.stdout
    try:
        greeting = process.stdout.read()
        if process.wait():
            sys.exit(1)
    finally:
        supervisor.stop([process])
    return greeting


@contextmanager
def _children(address: Address, environment: Mapping[str, str]) -> Iterator[list[supervisor.Child]]:
    children = [
        supervisor.Child(["web", "--host", address.host, "--port", str(address.port)], environment),
        supervisor.Child(["worker", "--queues", "orders", "runs"], environment),
        # Apart, so that an order or an answer never waits for the interpreter lock behind research.
        supervisor.Child(["worker", "--queues", "long_runs", "background"], environment),
    ]
    try:
        yield children
    finally:
        supervisor.stop([child.process for child in children])


def _await_health(address: Address, children: list[supervisor.Child]) -> None:
    direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
    while True:
        for child in children:
            if child.process.poll() is not None:
                raise CommandError(f"The {child.name} process could not start; its error is above.")
        with suppress(OSError, HTTPException), direct.open(f"{address.url}/healthz", timeout=5):
            return
        time.sleep(0.1)


def _supervise(database: databases.Database, children: list[supervisor.Child]) -> None:
    while True:
        time.sleep(0.5)
        if database.cluster:
            try:
                database.cluster.keep_running()
            except CommandError as error:
                print(error, file=sys.stderr)
                time.sleep(1)
        for child in children:
            child.keep_running()
