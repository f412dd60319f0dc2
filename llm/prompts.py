"""Prompts live in YAML files with a `system` and a `user` part, and `$name` for what is filled in."""

import json
from functools import cache
from pathlib import Path
from string import Template
from typing import Any

import yaml
from django.utils.translation import get_language

# A chat-completions message: plain JSON, so a graph's state can hold it.
Message = dict[str, Any]

HOUSE_PHRASES = Path(__file__).with_name("phrases.yaml")


def render(path: Path, /, **values: Any) -> list[Message]:
    """Values that are not text go in as JSON. `$language` and `$grounding` are always there."""
    filled = {
        "language": phrase("korean" if (get_language() or "ko").startswith("ko") else "english"),
        "grounding": phrase("grounding"),
        **{name: _as_text(value) for name, value in values.items()},
    }
    prompt = _load(path)
    return [
        {"role": role, "content": Template(prompt[role]).substitute(filled)} for role in ("system", "user")
    ]


def phrase(name: str, /, **values: str) -> str:
    return Template(_load(HOUSE_PHRASES)[name]).substitute(values).strip()


@cache
def _load(path: Path) -> dict[str, str]:
    return dict(yaml.safe_load(path.read_text(encoding="utf-8")))


def _as_text(value: Any) -> str:
    return value if isinstance(value, str) else json.dumps(value, ensure_ascii=False, default=str)
