"""Which listed stock a row means. Nothing is guessed: a near miss is offered, never taken."""

import re
from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property

from django.utils.translation import gettext as _

from foundation.words import say
from market import instruments
from market.models import Instrument
from market.names import normalise
from portfolio.records import unlisted

_NAME_WITH_CODE = re.compile(r"(.+?) ?[(\[] ?'?([AQ]?\d[0-9A-Z]{5}|[A-Z]{2}[0-9A-Z]{10}|[A-Z.]{1,6}) ?[)\]]")
# In a fund's name, (H), (UH) and (TR) tell its kind, though each is also a US ticker.
_FUND = re.compile(r"\d|ETF|ETN|선물|액티브|레버리지|인버스|채권|국채|미국|글로벌|^[A-Z]+ .*[가-힣]")
_FOREIGN_NUMBER = re.compile(r"(?!KR)[A-Z]{2}[0-9A-Z]{9}\d|\d{3}[0-9A-Z]{5}\d")
_COMMON_SHARE_ISIN = re.compile(r"KR7(\d[0-9A-Z]{4}0)00\d")
_LEGAL_FORM = re.compile(r"^[*#$@ ]+|\(주\)|주식회사| ?보통주$")
_US_LEGAL_FORM = re.compile(
    r"(?:[ ,]+(?:inc|corp|corporation|co|company|ltd|plc|com|common stock)\.?)+$", re.I
)
_TICKER = re.compile(r"[A-Z]{1,5}(?:-[A-Z])?")
_KRX_CODE = re.compile(r"\d[0-9A-Z]{5}(?:\.K[SQ])?")
# Brokers cut a long name off at a fixed width. A shorter beginning may be another company's whole name.
SHORTEST_CUT_NAME = 15
# A search is slow beside a look-up, and a file of unknown names needs a different remedy anyway.
MAX_SUGGESTIONS = 30
MAX_CUT_NAMES = 300


@dataclass(frozen=True)
class Match:
    """With both a problem and an instrument, it is a well-formed code that may be delisted."""

    instrument: Instrument | None = None
    problem: str = ""
    # The file's words, where the listing alone does not know them.
    unknown_as: str = ""
    # The row's name is a listed stock's, though its code is not.
    has_near_miss: bool = False


class Namer:
    """Remembers its answers, since a history names the same few stocks again and again."""

    def __init__(self, answers: Mapping[str, str]) -> None:
        """`answers` are the symbols that the investor's earlier imports settled on."""
        self._answers = dict(answers)
        self._matches: dict[tuple[str, str, bool], Match] = {}
        self._suggestions_left, self._cut_names_left = MAX_SUGGESTIONS, MAX_CUT_NAMES
        listing = instruments.everything()
        self._codes = {code for each in listing for code in (each.symbol, each.code, each.isin) if code}

    def match(self, code: str, name: str, *, name_may_be_ticker: bool = False) -> Match:
        key = (code, name, name_may_be_ticker)
        if key not in self._matches:
            self._matches[key] = self._match(*key)
        return self._matches[key]

    def _match(self, code: str, name: str, name_may_be_ticker: bool) -> Match:
        if not code and not name:
            return Match(problem=_("The row names no stock."))
        if not (code and name):
            code, name = self._parted(code or name) or (code, name)
        by_code = self._by_code(code)
        by_name = self._by_name(name) or (None if code else self._by_code(name))
        if by_code and by_name and by_code.symbol != by_name.symbol:
            text = say(
                "The code {code} is {listed}, but the row says {name}.",
                code=code,
                listed=by_code.label,
                name=name,
            )
            return Match(problem=text)
        # The listing has no foreign ISIN or CUSIP, so one of those does not speak against the name.
        is_foreign = bool(_FOREIGN_NUMBER.fullmatch(code))
        found = by_code or (by_name if not code or is_foreign else None)
        if found and not found.tradable:
            return Match(problem=say("{name} is not a stock or ETF that HAMA can hold.", name=found.label))
        if found:
            return Match(found, unknown_as=code if is_foreign and not by_code else "")
        words = code or name
        if (symbol := self._answers.get(words)) and (answered := instruments.get_many([symbol])):
            return Match(answered[symbol], unknown_as=words)
        nearest = by_name or self._nearest(name)
        problem = say("“{text}” is not in the listing.", text=words)
        if nearest:
            problem += " " + say("Is it {name} ({code})?", name=nearest.label, code=nearest.code)
        stand_in = _unlisted(bare_code(code) if code else name if name_may_be_ticker else "")
        return Match(stand_in, problem, words, has_near_miss=bool(code and by_name))

    def _parted(self, text: str) -> tuple[str, str] | None:
        """The code and name of 애플(AAPL). Brackets that are part of a name stay in it."""
        both = None if self._listed(text) else _NAME_WITH_CODE.fullmatch(text)
        if not both:
            return None
        name, code = both.groups()
        may_be_suffix = code.isalpha() and (len(code) == 1 or (len(code) == 2 and _FUND.search(name)))
        if may_be_suffix and ((named := self._by_name(name)) is None or named.code != code):
            return None
        return code, name

    def _by_code(self, code: str) -> Instrument | None:
        if found := self._listed(bare_code(code)) or self._listed(code):
            return found
        # A preferred share's code cannot be cut out of its ISIN, as a common share's or a fund's can.
        common = _COMMON_SHARE_ISIN.fullmatch(code)
        return self._listed(common[1]) if common else None

    def _by_name(self, name: str) -> Instrument | None:
        found = self._listed(name) or self._listed(_LEGAL_FORM.sub("", name))
        if found or not (name and name.isascii()):
            return found
        symbol = self._us_names.get(normalise(_US_LEGAL_FORM.sub("", name)))
        if symbol is None and len(name) >= SHORTEST_CUT_NAME and self._cut_names_left:
            self._cut_names_left -= 1
            start = normalise(name)
            symbols = {symbol for whole, symbol in self._us_names.items() if whole.startswith(start)}
            symbol = symbols.pop() if len(symbols) == 1 else None
        return instruments.get(symbol) if symbol else None

    @cached_property
    def _us_names(self) -> dict[str, str]:
        """With and without Inc. or Corp. A name that two stocks share is left out."""
        symbols = defaultdict(set)
        for each in instruments.everything():
            for name in (each.name, each.name_en) if each.exchange == "US" else ():
                for form in {normalise(name), normalise(_US_LEGAL_FORM.sub("", name))} - {""}:
                    symbols[form].add(each.symbol)
        return {name: found.pop() for name, found in symbols.items() if len(found) == 1}

    def _listed(self, text: str) -> Instrument | None:
        # Checked first because `resolve` goes back to the database for every name that it misses.
        is_known = text.upper() in self._codes or normalise(text) in instruments.aliases()
        return instruments.resolve(text) if is_known else None

    def _nearest(self, name: str) -> Instrument | None:
        if not (name and self._suggestions_left):
            return None
        self._suggestions_left -= 1
        return next(iter(instruments.search(name, 1)), None)


def _unlisted(code: str) -> Instrument | None:
    currency = "USD" if _TICKER.fullmatch(code) else "KRW" if _KRX_CODE.fullmatch(code) else ""
    return unlisted.instrument(code, currency) if currency else None


def bare_code(text: str) -> str:
    """Undo what brokers and Excel do to a code: '005930, ="005930", A005930, 5930, 5930.0, BRK.B."""
    code = text.strip("'‘’`=\" ").upper()
    if figure := re.fullmatch(r"(\d{1,6}|\d{1,3}[,. ]\d{3})(?:[.,]00?)?", code):
        return re.sub(r"\D", "", figure[1]).zfill(6)
    if prefixed := re.fullmatch(r"(?:[AQ]|(?:KRX|KOSPI|KOSDAQ):)(\d[0-9A-Z]{5})", code):
        return prefixed[1]
    return re.sub(r"^([A-Z]{1,5})[./ ]([AB])$", r"\1-\2", re.sub(r"^(?:NASDAQ|NYSE|NYSEARCA):", "", code))
