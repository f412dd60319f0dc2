"""Bytes as text, in the encodings that Korean and Western spreadsheets and editors save."""

import charset_normalizer

ENCODINGS = ["utf_8", "cp949", "utf_16", "utf_16_le", "utf_16_be", "utf_32", "cp1252"]


class NotText(ValueError):
    pass


def decode(content: bytes) -> str:
    # A charset that the text declares is ignored, since a spreadsheet keeps it when it saves in another.
    match = charset_normalizer.from_bytes(content, cp_isolation=ENCODINGS, preemptive_behaviour=False).best()
    if match is None:
        raise NotText("not text in UTF-8, UTF-16 or CP949")
    return str(match)
