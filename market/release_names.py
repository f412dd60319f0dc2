"""What a calendar title means: its name aloud, its topic, and why it matters."""

import re
from dataclasses import dataclass
from functools import cache, lru_cache
from pathlib import Path
from typing import Any

import yaml

from foundation.words import in_korean

_BASES = {"month": r"\b(m/m|mom)\b", "year": r"\b(y/y|yoy)\b", "quarter": r"\b(q/q|qoq)\b"}


@dataclass(frozen=True)
class Release:
    name: str
    why: str
    topic: str
    # Those of one family that come out together are one story, led by the lowest `order`.
    family: str
    order: int
    unit: str
    # What a percentage is measured against: month, year, quarter, annualised or nothing.
    basis: str

    @property
    def topic_rank(self) -> int:
        return list(_catalog()["topics"]).index(self.topic)


def describe(title: str) -> Release:
    """A title that the catalog does not know is called as it is written."""
    return _describe(title, "ko" if in_korean() else "en")


@lru_cache(maxsize=2048)
def _describe(title: str, spoken: str) -> Release:
    catalog = _catalog()
    basis = next((name for name, pattern in _BASES.items() if re.search(pattern, title, re.I)), "")
    for order, entry in enumerate(catalog["releases"]):
        if match := re.search(entry["match"], title, re.I):
            return Release(
                name=entry[spoken].format(*match.groups()),
                why=entry.get("why", catalog["topics"][entry["topic"]])[spoken],
                topic=entry["topic"],
                family=entry.get("family", entry["en"]),
                order=order,
                unit=entry.get("unit", ""),
                basis="annualised" if entry.get("annualised") else basis,
            )
    name = re.sub("|".join(_BASES.values()), "", title, flags=re.I).strip()
    return Release(
        name, catalog["topics"]["other"][spoken], "other", name, len(catalog["releases"]), "", basis
    )


@cache
def _catalog() -> dict[str, Any]:
    return dict(yaml.safe_load(Path(__file__).with_suffix(".yaml").read_text(encoding="utf-8")))
