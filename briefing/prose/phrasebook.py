"""The show's phrases. Each language has its own book, since good speech is not a translation."""

from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import Any

import yaml

from foundation.words import fill, in_korean


def language() -> str:
    return "ko" if in_korean() else "en"


def ways_to_say(key: str, show: str = "") -> list[str]:
    """A show's own phrase, such as `seoul.opening.greeting`, takes the place of the common one."""
    book = load(language())
    return book.get(f"{show}.{key}") or book[key]


def phrase(key: str, /, **values: Any) -> str:
    return fill(ways_to_say(key)[0], **values)


@cache
def load(language: str) -> dict[str, list[str]]:
    files = sorted(Path(__file__).with_name(language).glob("*.yaml"))
    return dict(pair for file in files for pair in _flattened(yaml.safe_load(file.read_text("utf-8"))))


def _flattened(tree: dict[str, Any], prefix: str = "") -> Iterator[tuple[str, list[str]]]:
    for key, value in tree.items():
        if isinstance(value, dict):
            yield from _flattened(value, f"{prefix}{key}.")
        else:
            yield prefix + key, value if isinstance(value, list) else [value]
