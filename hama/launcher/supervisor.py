"""Child processes that are restarted when they end, and that end when their parent does."""

import os
import subprocess
import sys
import threading
import time
from collections.abc import Iterable, Mapping
from contextlib import suppress

CHILD_MARK = "HAMA_SUPERVISED"
GRACE_SECONDS = 10
STEADY_SECONDS = 10
LONGEST_PAUSE_SECONDS = 5
LOW_PRIORITY = 10


def own_command() -> list[str]:
    """How this process was started, without its arguments: `python manage.py` or the installed script."""
    return [sys.executable, *sys.orig_argv[1 : len(sys.orig_argv) - len(sys.argv) + 1]]


def spawn(
    arguments: Iterable[str], environment: Mapping[str, str], stdout: int | None = None
) -> subprocess.Popen[str]:
    return subprocess.Popen(
        [*own_command(), *arguments],
        env={**os.environ, **environment, CHILD_MARK: "1"},
        stdin=subprocess.PIPE,
        stdout=stdout,
        text=True,
        # Ctrl-C reaches the parent alone, which then stops everything in order.
        # In the same session, since Linux may weigh priorities only within one.
        process_group=0,
    )


def lower_own_priority() -> None:
    os.setpriority(os.PRIO_PROCESS, 0, max(os.getpriority(os.PRIO_PROCESS, 0), LOW_PRIORITY))


def is_child() -> bool:
    return CHILD_MARK in os.environ


def exit_with_parent() -> None:
    """Standard input is a pipe from the parent, which the kernel closes even after `kill -9`."""

    def watch() -> None:
        os.read(0, 1)
        os._exit(1)

    threading.Thread(target=watch, name="parent-watch", daemon=True).start()


class Child:
    def __init__(self, arguments: list[str], environment: Mapping[str, str]) -> None:
        self.name = arguments[0]
        self._arguments = arguments
        self._environment = environment
        self._quick_exits = 0
        self._start()

    def keep_running(self) -> None:
        if self.process.poll() is None:
            return
        lifetime = time.monotonic() - self._started
        if lifetime < min(self._quick_exits, LONGEST_PAUSE_SECONDS):
            return
        self._quick_exits = self._quick_exits + 1 if lifetime < STEADY_SECONDS else 0
        print(f"The {self.name} process ended ({self.process.returncode}); restarting it.", file=sys.stderr)
        self._start()

    def _start(self) -> None:
        self.process = spawn(self._arguments, self._environment)
        self._started = time.monotonic()


def stop(processes: list[subprocess.Popen[str]]) -> None:
    for process in processes:
        process.terminate()
    deadline = time.monotonic() + GRACE_SECONDS
    for process in processes:
        with suppress(subprocess.TimeoutExpired):
            process.wait(max(deadline - time.monotonic(), 0))
        process.kill()
        process.wait()
