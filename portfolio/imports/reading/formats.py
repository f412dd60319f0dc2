"""Telling a file's format by its content, since a broker's .xls is often HTML or plain text."""

import re

from django.conf import settings
from django.utils.translation import gettext as _
from django.views.decorators.debug import sensitive_variables

from foundation.text import NotText, decode
from portfolio.imports.reading import delimited, markup, pdfs, workbooks
from portfolio.imports.reading.grid import Sheet, too_large, unreadable

_MARKUP = re.compile(r"\s*<.*?<(?:\w+:)?(?:table|frameset)\b", re.IGNORECASE | re.DOTALL)


@sensitive_variables("password")
def read_sheets(content: bytes, password: str = "") -> list[Sheet]:
    if len(content) > settings.IMPORT_MAX_BYTES:
        raise too_large()
    if content.lstrip().startswith(pdfs.SIGNATURE):
        sheets = [pdfs.read(content, password)]
    elif content.startswith((workbooks.ZIP, workbooks.COMPOUND_FILE)):
        sheets = workbooks.read(content)
    else:
        text = _text_of(content)
        sheets = markup.read(text) if _MARKUP.match(text) else [delimited.read(text)]
    sheets = [sheet for sheet in sheets if sheet.lines]
    if not sheets:
        raise unreadable(_("The file is empty."))
    return sheets


def _text_of(content: bytes) -> str:
    try:
        # Old exporters pad with zeros, and end with DOS's end-of-file mark.
        return decode(content).replace("\0", "").rstrip("\x1a")
    except NotText as error:
        raise unreadable(
            _("The file is neither a spreadsheet nor text in UTF-8, UTF-16 or CP949.")
        ) from error
