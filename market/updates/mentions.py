"""Whether a headline is about a company. A search also finds articles that only mention it in passing."""

import re

from market.models import Instrument

PARTICLES = "은|는|이|가|을|를|의|도|만|와|과|에|에서|로|으로|마저|까지|보다"
LEGAL_FORM = re.compile(
    r"([\s,]+(inc|corp|corporation|co|company|ltd|plc|holdings|adr|class [a-c])\.?)+$", re.I
)
SHORTEST_TICKER = 3


def pattern_for(instrument: Instrument) -> re.Pattern[str]:
    """Its names as whole words, so that 카카오뱅크 is not 카카오 while 카카오는 is."""
    names = (instrument.name, instrument.name_en, *instrument.nicknames)
    spellings = [rf"(?i:{_with_any_spacing(LEGAL_FORM.sub('', name))})" for name in names if name]
    if instrument.exchange == "US" and len(instrument.code) >= SHORTEST_TICKER:
        spellings.append(re.escape(instrument.code))
    return re.compile(rf"(?<!\w)(?:{'|'.join(spellings)})(?:{PARTICLES})?(?!\w)")


def _with_any_spacing(name: str) -> str:
    return r"\s?".join(map(re.escape, name.split()))
