"""Telling a file's format by its content, since a broker's .xls is often HTML or plain text."""

import re

from django.conf import settings
from django.utils.translation import gettext as _

from portfolio.imports.reading import delimited, markup, workbooks
from portfolio.imports.reading.grid import Sheet, too_large, unreadable

_MARKUP = re.compile(r"\s*<.*?<(?:\w+:)?(?:table|frameset)\b", re.IGNORECASE | re.DOTALL)
_BYTE_ORDER_MARKS = (
    (b"\xff\xfe\0\0", "utf-32"),
    (b"\0\0\xfe\xff", "utf-32"),
    (b"\xff\xfe", "utf-16"),
    (b"\xfe\xff", "utf-16"),
    (b"\xef\xbb\xbf", "utf-8-sig"),
)
_CONTROL_CHARACTERS = re.compile(r"[\x01-\x08\x0e-\x19\x1c-\x1f]")


def read_sheets(content: bytes) -> list[Sheet]:
    if len(content) > settings.IMPORT_MAX_BYTES:
        raise too_large()
    if content.startswith(b"%PDF"):
        raise unreadable(
            _("A PDF cannot be read. Save it as Excel or CSV, or copy its table and paste that.")
        )
    if content.startswith((workbooks.ZIP, workbooks.COMPOUND_FILE)):
        sheets = workbooks.read(content)
    else:
        text = decode(content)
        sheets = markup.read(text) if _MARKUP.match(text) else [delimited.read(text)]
    sheets = [sheet for sheet in sheets if sheet.lines]
    if not sheets:
        raise unreadable(_("The file is empty."))
    return sheets


def decode(content: bytes) -> str:
    for encoding in _likely_encodings(content):
        try:
            text = content.decode(encoding)
        except UnicodeDecodeError:
            continue
        if not _CONTROL_CHARACTERS.search(text, 0, 2000):
            return text.replace("\0", "").rstrip("\x1a")
    raise unreadable(_("The file is neither a spreadsheet nor text in UTF-8, UTF-16 or CP949."))


def _likely_encodings(content: bytes) -> tuple[str, ...]:
    for mark, encoding in _BYTE_ORDER_MARKS:
        if content.startswith(mark):
            return (encoding,)
    # Digits and separators leave a zero in every other byte of UTF-16.
    opening = content[:4000]
    even, odd = opening[::2].count(0), opening[1::2].count(0)
    if max(even, odd) > len(opening) / 10:
        return ("utf-16-be" if even > odd else "utf-16-le",)
    return ("utf-8", "cp949", "cp1252")
