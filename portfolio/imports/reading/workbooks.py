"""xlsx, xls and ods.

A few bytes of workbook can ask for gigabytes of cells, and the parser aborts when it cannot have them,
so it runs in a process of its own.
"""

import io
import re
import subprocess
import sys
import zipfile
from pathlib import Path

import orjson
from django.conf import settings
from django.utils.translation import gettext as _

from foundation.errors import Refusal
from portfolio.imports.reading import grid

ZIP = b"PK\x03\x04"
COMPOUND_FILE = b"\xd0\xcf\x11\xe0"
_PARSER = Path(__file__).with_name("workbook_process.py")
_SECONDS_ALLOWED = 30
_OUT_OF_ROOM = re.compile(rb"MemoryError|memory allocation|limit exceeded")


def read(content: bytes) -> list[grid.Sheet]:
    if content.startswith(ZIP) and _unpacked_size(content) > settings.IMPORT_MAX_UNPACKED_BYTES:
        raise _unpacks_too_far()
    if "EncryptedPackage".encode("utf-16-le") in content:
        raise _locked()
    limits = (settings.IMPORT_MAX_ROWS + grid.SPARE_LINES, settings.IMPORT_MAX_COLUMNS, grid.MAX_CELL_LENGTH)
    try:
        parsed = subprocess.run(
            [sys.executable, "-P", _PARSER, *map(str, limits)],
            input=content,
            capture_output=True,
            timeout=_SECONDS_ALLOWED,
            check=False,
        )
    except subprocess.TimeoutExpired as error:
        raise _unpacks_too_far() from error
    if parsed.returncode:
        raise _unpacks_too_far() if _OUT_OF_ROOM.search(parsed.stderr) else _damaged()
    reply = orjson.loads(parsed.stdout)
    if "refused" in reply:
        refusals = {"rows": grid.too_many_rows, "columns": grid.too_many_columns, "password": _locked}
        raise refusals[reply["refused"]]()
    return [grid.Sheet(grid.clean(name), grid.collect(lines)) for name, lines in reply["sheets"]]


def _unpacked_size(content: bytes) -> int:
    try:
        with zipfile.ZipFile(io.BytesIO(content)) as archive:
            return sum(member.file_size for member in archive.infolist())
    except (zipfile.BadZipFile, NotImplementedError, ValueError) as error:
        raise _damaged() from error


def _unpacks_too_far() -> Refusal:
    return Refusal("file_unpacks_too_far", _("The workbook unpacks to far more than an import can hold."))


def _locked() -> Refusal:
    return grid.unreadable(_("The workbook has a password. Open it in Excel and save a copy without one."))


def _damaged() -> Refusal:
    return grid.unreadable(_("The file is damaged, or is not a workbook. Download it again."))
