"""Opening the ZIP archives in which some sources send a file."""

import io
import zipfile
import zlib

from market.errors import SourceFailure
from market.health import Status

LARGEST_FILE = 64 * 2**20


def only_file(archive: bytes) -> bytes:
    try:
        with zipfile.ZipFile(io.BytesIO(archive)) as files:
            member = files.infolist()[0]
            if member.file_size > LARGEST_FILE:
                raise SourceFailure(Status.OUTAGE, f"the file is larger than {LARGEST_FILE // 2**20} MB")
            return files.read(member)
    except (zipfile.BadZipFile, zlib.error, IndexError):
        raise SourceFailure(Status.OUTAGE, "the reply is not a ZIP archive") from None
