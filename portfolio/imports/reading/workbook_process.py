"""Run as a script: a workbook on standard input becomes JSON on standard output, in bounded memory."""

import contextlib
import io
import re
import sys
from typing import Any

import orjson
from python_calamine import CalamineWorkbook, PasswordError, SheetTypeEnum, SheetVisibleEnum

MEMORY_BYTES = 2**30


def parse(content: bytes, max_rows: int, max_columns: int, max_length: int) -> dict[str, Any]:
    try:
        workbook = CalamineWorkbook.from_filelike(io.BytesIO(content))
    except PasswordError:
        return {"refused": "password"}
    sheets = []
    for about in workbook.sheets_metadata:
        if about.typ != SheetTypeEnum.WorkSheet or about.visible != SheetVisibleEnum.Visible:
            continue
        sheet = workbook.get_sheet_by_name(about.name)
        if sheet.width > max_columns:
            return {"refused": "columns"}
        rows = enumerate(sheet.to_python(skip_empty_area=False), 1)
        filled = [(line, row) for line, row in rows if row.count("") < len(row)]
        max_rows -= len(filled)
        if max_rows < 0:
            return {"refused": "rows"}
        sheets.append(
            (about.name, [(line, [_text(cell)[:max_length] for cell in row]) for line, row in filled])
        )
    return {"sheets": sheets}


def _text(cell: Any) -> str:
    if not isinstance(cell, float):
        return str(cell)
    figure = f"{cell:.15g}"
    # A numeric 1.234 is no thousand, and a fourth decimal says so.
    return figure + "0" if re.fullmatch(r"-?\d{1,3}\.\d{3}", figure) else figure


if __name__ == "__main__":
    # Windows has no such limit, and macOS may decline it.
    with contextlib.suppress(ImportError, ValueError):
        import resource

        resource.setrlimit(resource.RLIMIT_AS, (MEMORY_BYTES, MEMORY_BYTES))
        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    sys.stdout.buffer.write(orjson.dumps(parse(sys.stdin.buffer.read(), *map(int, sys.argv[1:]))))
