"""Run as a script: a password and a PDF on standard input become its words and rules, in bounded memory."""

import contextlib
import io
import logging
import sys
from typing import Any

import orjson
import pdfplumber
from pdfminer.pdfdocument import PDFPasswordIncorrect
from pdfplumber.utils.exceptions import PdfminerException

MEMORY_BYTES = 2**30


def parse(content: bytes, password: str, max_pages: int) -> dict[str, Any]:
    try:
        document = pdfplumber.open(io.BytesIO(content), password=password)
    except PdfminerException as error:
        # The older ciphers take only Latin-1, so any other password is a wrong one.
        if isinstance(error.args[0], PDFPasswordIncorrect | UnicodeEncodeError):
            return {"refused": "password"}
        raise
    if len(document.pages) > max_pages:
        return {"refused": "pages"}
    pages = []
    for page in document.pages:
        # A watermark is set at a slant.
        level = page.filter(lambda each: each["object_type"] != "char" or _is_level(each["matrix"]))
        words = level.extract_words(x_tolerance_ratio=0.2, y_tolerance=1.5)
        pages.append(
            {
                "words": [(w["x0"], w["x1"], w["top"], w["bottom"], w["text"]) for w in words],
                "uprights": [(edge["x0"], edge["top"], edge["bottom"]) for edge in page.vertical_edges],
                "levels": sorted(
                    {round(edge["top"]) for edge in page.horizontal_edges if edge["width"] > 10}
                ),
            }
        )
        page.close()
    return {"pages": pages}


def _is_level(matrix: tuple[float, ...]) -> bool:
    return abs(matrix[1]) < abs(matrix[0]) / 20


if __name__ == "__main__":
    # Windows has no such limit, and macOS may decline it.
    with contextlib.suppress(ImportError, ValueError):
        import resource

        resource.setrlimit(resource.RLIMIT_AS, (MEMORY_BYTES, MEMORY_BYTES))
        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    logging.disable()
    # Not an argument, which every user of the machine could see.
    password = orjson.loads(sys.stdin.buffer.readline())
    sys.stdout.buffer.write(orjson.dumps(parse(sys.stdin.buffer.read(), password, int(sys.argv[1]))))
