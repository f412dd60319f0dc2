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
        if not (folder / "instruments.csv").is_file():
            raise CommandError(f"{folder} is not a recorded market: it has no instruments.csv.")
        return cls("recorded", str(folder))

    def __str__(self) -> str:
        return f"the market recorded in {self.folder}" if self.folder else f"the {self.mode} market"


LIVE = Market("live")
SIMULATED = Market("simulated")
