"""The show's phrases. Each language has its own book, since good speech is not a translation."""

from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import Any

import yaml

from foundation.words import fill, in_korean


def language() -> str:
    return "ko" if in_korean() else "en"


def ways_to_say(key: str) -> list[str]:
    return load(language())[key]


def phrase(key: str, /, **values: Any) -> str:
    return fill(ways_to_say(key)[0], **values)


@cache
def load(language: str) -> dict[str, list[str]]:
    text = Path(__file__).with_name(f"{language}.yaml").read_text(encoding="utf-8")
    return dict(_flattened(yaml.safe_load(text)))


def _flattened(tree: dict[str, Any], prefix: str = "") -> Iterator[tuple[str, list[str]]]:
    for key, value in tree.items():
        if isinstance(value, dict):
            yield from _flattened(value, f"{prefix}{key}.")
        else:
            yield prefix + key, value if isinstance(value, list) else [value]
