"""Reads a caller's script from a JSON file, as editors and shells really save one."""

import unicodedata
from pathlib import Path
from typing import Any

import orjson

from briefing import script
from foundation import text
from foundation.errors import Refusal
from foundation.words import say

MAX_BYTES = 1_000_000


def read(path: Path) -> list[Any]:
    try:
        with path.open("rb") as file:
            content = file.read(MAX_BYTES + 1)
    except OSError as error:
        raise _unreadable(path, error.strerror or str(error)) from error
    if len(content) > MAX_BYTES:
        raise _unreadable(path, say("it is larger than 1 MB"))
    try:
        data = orjson.loads(unicodedata.normalize("NFC", text.decode(content)))
    except text.NotText as error:
        raise _unreadable(path, say("it is not text in UTF-8, UTF-16 or CP949")) from error
    except orjson.JSONDecodeError as error:
        raise _unreadable(
            path,
            say(
                "it is not valid JSON at line {line}, column {column}", line=error.lineno, column=error.colno
            ),
        ) from error
    scripts: Any = data.get("scripts") if isinstance(data, dict) else data
    script.validate(scripts)
    return list(scripts)


def _unreadable(path: Path, reason: str) -> Refusal:
    return Refusal("malformed_script", say("{path} cannot be read: {reason}.", path=path, reason=reason))
