"""Which listed stock a row means. Nothing is guessed: a near miss is offered, never taken."""

import re
from dataclasses import dataclass

from django.utils.translation import gettext as _

from foundation.words import say
from market import instruments
from market.models import Instrument
from market.names import normalise

_NAME_WITH_CODE = re.compile(r"(.+?) ?[(\[] ?'?([AQ]?\d[0-9A-Z]{5}|[A-Z]{2}[0-9A-Z]{10}|[A-Z.]{1,6}) ?[)\]]")
_FOREIGN_ISIN = re.compile(r"(?!KR)[A-Z]{2}[0-9A-Z]{9}\d")
_LEGAL_FORM = re.compile(r"^[*#$@ ]+|\(주\)|주식회사| ?보통주$")
# A search is slow beside a look-up, and a file of unknown names needs a different remedy anyway.
MAX_SUGGESTIONS = 30


@dataclass(frozen=True)
class Match:
    instrument: Instrument | None = None
    problem: str = ""


class Namer:
    """Remembers its answers, since a history names the same few stocks again and again."""

    def __init__(self) -> None:
        self._matches: dict[tuple[str, str], Match] = {}
        self._suggestions_left = MAX_SUGGESTIONS
        listing = instruments.everything()
        self._codes = {code for each in listing for code in (each.symbol, each.code, each.isin) if code}

    def match(self, code: str, name: str) -> Match:
        if (code, name) not in self._matches:
            self._matches[code, name] = self._match(code, name)
        return self._matches[code, name]

    def _match(self, code: str, name: str) -> Match:
        if not code and not name:
            return Match(problem=_("The row names no stock."))
        if (
            not (code and name)
            and not self._listed(code or name)
            and (both := _NAME_WITH_CODE.fullmatch(code or name))
        ):
            name, code = both.groups()
        by_code = self._listed(bare_code(code)) or self._listed(code)
        by_name = (
            self._listed(name)
            or self._listed(_LEGAL_FORM.sub("", name))
            or (None if code else self._listed(bare_code(name)))
        )
        if by_code and by_name and by_code.symbol != by_name.symbol:
            text = say(
                "The code {code} is {listed}, but the row says {name}.",
                code=code,
                listed=by_code.label,
                name=name,
            )
            return Match(problem=text)
        # The listing has no foreign ISINs, so one of those does not speak against the name.
        found = by_code or (by_name if not code or _FOREIGN_ISIN.fullmatch(code) else None)
        if found is None:
            return Match(problem=self._unknown(code or name, by_name, name))
        if not found.tradable:
            return Match(problem=say("{name} is not a stock or ETF that HAMA can hold.", name=found.label))
        return Match(found)

    def _listed(self, text: str) -> Instrument | None:
        # Checked first because `resolve` goes back to the database for every name that it misses.
        is_known = text.upper() in self._codes or normalise(text) in instruments.aliases()
        return instruments.resolve(text) if is_known else None

    def _unknown(self, text: str, nearest: Instrument | None, name: str) -> str:
        if nearest is None and name and self._suggestions_left:
            self._suggestions_left -= 1
            nearest = next(iter(instruments.search(name, 1)), None)
        problem = say("“{text}” is not in the listing.", text=text)
        if nearest is None:
            return problem
        return f"{problem} {say('Is it {name} ({code})?', name=nearest.label, code=nearest.code)}"


def bare_code(text: str) -> str:
    """Undo what brokers and Excel do to a code: '005930, ="005930", A005930, 5930, 5930.0, BRK.B."""
    code = text.strip("'‘’`=\" ").upper()
    if figure := re.fullmatch(r"(\d{1,6}|\d{1,3}[,. ]\d{3})(?:[.,]00?)?", code):
        return re.sub(r"\D", "", figure[1]).zfill(6)
    if prefixed := re.fullmatch(r"(?:[AQ]|(?:KRX|KOSPI|KOSDAQ):)(\d[0-9A-Z]{5})", code):
        return prefixed[1]
    return re.sub(r"^([A-Z]{1,5})[./ ]([AB])$", r"\1-\2", re.sub(r"^(?:NASDAQ|NYSE|NYSEARCA):", "", code))
