"""Which market a process runs on. Each has a database of its own."""

from dataclasses import dataclass
from pathlib import Path

from django.core.management import CommandError


@dataclass(frozen=True)
class Market:
    mode: str
    folder: str = ""

    @classmethod
    def recorded(cls, folder: Path) -> "Market":
        folder = folder.expanduser().resolve()
        if not any(folder.glob("instruments.csv*")):
            raise CommandError(f"{folder} is not a recorded market: it has no instruments.csv.")
        # A generated folder is marked, and stays simulated wherever it is copied.
        return cls("simulated" if (folder / "SIMULATED.txt").is_file() else "recorded", str(folder))

    def __str__(self) -> str:
        return f"the {self.mode} market" + (f" in {self.folder}" if self.folder else "")


LIVE = Market("live")
SIMULATED = Market("simulated")
