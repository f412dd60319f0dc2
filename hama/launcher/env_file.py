"""Fills the environment's gaps from a `.env` file."""

import io
import re
from pathlib import Path

import environ
from django.core.management import CommandError

from foundation import text

# django-environ takes no spaces around "=" and no comment after a value, and logs any such line whole.
_SETTING = re.compile(r"""\s*(?:export\s+)?(\w+)\s*=\s*(".*?"|'.*?'|.*?)(?:\s+#.*|\s*)""", re.ASCII)


def load(path: Path) -> None:
    if not path.is_file():
        return
    try:
        found = map(_SETTING.fullmatch, text.decode(path.read_bytes()).splitlines())
    except text.NotText as error:
        raise CommandError(f"{path} is {error}.") from None
    environ.Env.read_env(io.StringIO("\n".join(f"{line[1]}={line[2]}" for line in found if line)))
