"""Text PDFs. Like a workbook, one is parsed in a process of its own, with limits of time and memory."""

import subprocess
import sys
from pathlib import Path

import orjson
from django.conf import settings
from django.utils.translation import gettext as _
from django.views.decorators.debug import sensitive_variables

from foundation.errors import Refusal
from foundation.words import say
from portfolio.imports.reading import grid, pdf_tables

SIGNATURE = b"%PDF"
PASSWORD_REFUSALS = (NEEDS_PASSWORD, WRONG_PASSWORD) = ("password_needed", "wrong_password")
_PARSER = Path(__file__).with_name("pdf_process.py")
_SECONDS_ALLOWED = 60


@sensitive_variables()
def read(content: bytes, password: str = "") -> grid.Sheet:
    try:
        parsed = subprocess.run(
            [sys.executable, "-P", _PARSER, str(settings.IMPORT_MAX_PDF_PAGES)],
            input=orjson.dumps(password) + b"\n" + content,
            capture_output=True,
            timeout=_SECONDS_ALLOWED,
            check=False,
        )
    except subprocess.TimeoutExpired:
        raise _too_long() from None
    if parsed.returncode:
        raise (
            _too_long()
            if b"MemoryError" in parsed.stderr
            else grid.unreadable(_("The file is damaged. Download it again."))
        )
    reply = orjson.loads(parsed.stdout)
    if reply.get("refused") == "pages":
        raise _too_long()
    if reply.get("refused") and password:
        raise Refusal(WRONG_PASSWORD, _("That password does not open the PDF."))
    if reply.get("refused"):
        raise Refusal(
            NEEDS_PASSWORD, _("The PDF has a password. Enter it: it opens the file and is not kept.")
        )
    pages = [pdf_tables.Page.of(**page) for page in reply["pages"]]
    if not any(page.words for page in pages):
        raise grid.unreadable(
            _("The PDF is a picture, with no text to read. Download the statement itself from your broker.")
        )
    return grid.Sheet("", grid.collect(enumerate(pdf_tables.rows_of(pages), 1)))


def _too_long() -> Refusal:
    detail = say(
        "The PDF has more than {count} pages, or takes too long to read. Save a shorter period.",
        count=settings.IMPORT_MAX_PDF_PAGES,
    )
    return Refusal("too_many_pages", detail)
