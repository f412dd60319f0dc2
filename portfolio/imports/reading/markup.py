"""Tables in HTML and in Excel 2003 XML, both of which brokers name .xls."""

import io
from collections.abc import Iterator
from typing import Any

from django.conf import settings
from django.utils.translation import gettext as _
from lxml import etree

from portfolio.imports.reading.grid import Sheet, collect, too_many_columns, unreadable

_EXCEL_XML = "urn:schemas-microsoft-com:office:spreadsheet"
_SS = f"{{{_EXCEL_XML}}}"


def read(text: str) -> list[Sheet]:
    is_excel_xml = _EXCEL_XML in text[:3000] and "<html" not in text[:3000].lower()
    source = io.BytesIO(text.strip().encode())
    try:
        lines = collect(enumerate(_xml_rows(source) if is_excel_xml else _html_rows(source), 1))
    except etree.XMLSyntaxError as error:
        raise unreadable(_("The file is damaged. Download it again.")) from error
    if not lines and "<frameset" in text.lower():
        raise unreadable(_("This file only points to sheets kept beside it. Save it as .xlsx in Excel."))
    return [Sheet("", lines)]


def _html_rows(source: io.BytesIO) -> Iterator[list[str]]:
    """A merged cell gives its text to its first place and leaves the others empty, as in a workbook."""
    covered_until: dict[int, int] = {}
    for index, (_event, row) in enumerate(etree.iterparse(source, tag="tr", html=True, encoding="utf-8")):
        if row.getprevious() is None:
            covered_until.clear()
        cells: list[str] = []
        for cell in row.iterchildren("td", "th"):
            while covered_until.get(len(cells), 0) > index:
                cells.append("")
            text = "".join(cell.itertext()) if len(cell) else cell.text or ""
            width, height = _count(cell.get("colspan")) or 1, _count(cell.get("rowspan"))
            if height > 1:
                covered_until.update(dict.fromkeys(range(len(cells), len(cells) + width), index + height))
            _place(cells, text, width)
        row.clear()
        yield cells


def _xml_rows(source: io.BytesIO) -> Iterator[list[str]]:
    for _event, row in etree.iterparse(source, tag=f"{_SS}Row", encoding="utf-8", resolve_entities=False):
        cells: list[str] = []
        for cell in row.iterchildren(f"{_SS}Cell"):
            cells += [""] * (_count(cell.get(f"{_SS}Index")) - 1 - len(cells))
            data = cell.find(f"{_SS}Data")
            text = "" if data is None else "".join(data.itertext())
            _place(cells, text, 1 + _count(cell.get(f"{_SS}MergeAcross")))
        row.clear()
        yield cells


def _place(cells: list[str], text: str, width: int) -> None:
    if len(cells) > settings.IMPORT_MAX_COLUMNS:
        raise too_many_columns()
    cells += [text, *[""] * (width - 1)]


def _count(attribute: Any) -> int:
    digits = (attribute or "").strip()[:6]
    return min(int(digits), settings.IMPORT_MAX_COLUMNS) if digits.isdecimal() else 0
