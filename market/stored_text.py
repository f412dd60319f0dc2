"""An alert's or a card's stored sentences in the reader's present language, with the market's names."""

from foundation.retranslation import retranslate
from foundation.words import in_korean
from market import instruments, sectors


def in_readers_language(text: str) -> str:
    return retranslate(text, _rename)


def _rename(name: str) -> str | None:
    pairs = [
        *((row["name"], code) for code, row in sectors.SECTORS.items()),
        *((row["name"], row["name_en"]) for row in sectors.INDUSTRIES.values()),
        *((each.name, each.name_en or each.name) for each in instruments.everything()),
    ]
    return next((pair[0 if in_korean() else 1] for pair in pairs if name in pair), None)
