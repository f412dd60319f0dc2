"""HAMA_HOME: the folder with the private Postgres cluster and the generated secret key."""

import json
import os
import secrets
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import asdict, dataclass
from pathlib import Path

import platformdirs
from django.core.management import CommandError
from filelock import FileLock, Timeout

from hama.launcher.markets import LIVE, Market

# Postgres refuses to run as root, and no other user can enter /root.
ROOT_HOME = Path("/var/lib/hama")


@dataclass(frozen=True)
class Home:
    path: Path

    @classmethod
    def locate(cls) -> "Home":
        default = ROOT_HOME if os.geteuid() == 0 else platformdirs.user_data_path("hama")
        return cls(Path(os.environ.get("HAMA_HOME") or default).expanduser().resolve())

    def create(self) -> Path:
        try:
            # Under root, Postgres runs as another user, who must be able to pass through.
            self.path.mkdir(0o711 if os.geteuid() == 0 else 0o700, parents=True, exist_ok=True)
        except OSError as error:
            raise CommandError(f"Cannot use {self.path} as HAMA_HOME: {error.strerror}.") from error
        if not os.access(self.path, os.W_OK | os.X_OK):
            raise CommandError(f"Cannot use {self.path} as HAMA_HOME: this user may not write to it.")
        return self.path

    def secret_key(self) -> str:
        if given := os.environ.get("HAMA_SECRET_KEY"):
            return given
        file = self.create() / "secret-key"
        with FileLock(self.path / "secret-key.lock"):
            if not file.exists():
                _write_privately(file, secrets.token_urlsafe(48))
        return file.read_text().strip()

    @contextmanager
    def occupy(self, market: Market, activity: str) -> Iterator[None]:
        """Keep every other launcher out, and let other commands know which market is in use."""
        self.create()
        try:
            lock = self._launcher_lock().acquire(timeout=1)
        except Timeout:
            occupant = self._read("last-start.json")
            raise CommandError(
                f"HAMA is already running from {self.path}: {occupant.get('activity')}, "
                f"process {occupant.get('pid')}. Stop it first, or set HAMA_HOME to another folder."
            ) from None
        with lock:
            record = {"market": asdict(market), "activity": activity, "pid": os.getpid()}
            record["has_served"] = market == LIVE or self._read("last-start.json").get("has_served", False)
            _write_privately(self.path / "last-start.json", json.dumps(record))
            yield

    def market(self) -> Market:
        """The market now running here; else the live one, unless this home has only ever run demos."""
        record = self._read("last-start.json")
        if not record or (record["has_served"] and not self._occupied()):
            return LIVE
        return Market(**record["market"])

    def _occupied(self) -> bool:
        try:
            with self._launcher_lock().acquire(blocking=False):
                return False
        except Timeout:
            return True

    def _launcher_lock(self) -> FileLock:
        return FileLock(self.path / "launcher.lock")

    def _read(self, name: str) -> dict:
        file = self.path / name
        return json.loads(file.read_text()) if file.is_file() else {}


def _write_privately(file: Path, text: str) -> None:
    draft = file.with_suffix(".draft")
    draft.touch(0o600)
    with draft.open("w") as stream:
        stream.write(text)
        stream.flush()
        os.fsync(stream.fileno())
    draft.replace(file)
