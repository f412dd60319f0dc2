"""Finding an instrument by symbol, code or name, in a copy of the listing that each process keeps."""

import time
import unicodedata
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from django.core.signals import setting_changed
from django.db.models import Count, Max
from django.db.models.signals import post_delete, post_save
from django.dispatch import receiver

from foundation.words import say
from market.bundled import bundled_table
from market.errors import UnknownSymbol
from market.models import UNLISTED, Fetch, Instrument, PriceSeries
from market.names import as_typed, normalise

RECHECK_SECONDS = 30
LONGEST_QUERY = 60


@dataclass
class Directory:
    """The listing, best-known names first."""

    version: dict[str, Any]
    by_symbol: dict[str, Instrument]
    # Known only from an investor's records: found by symbol, and never by a search.
    unlisted: dict[str, Instrument] = field(default_factory=dict)
    checked: float = field(default_factory=time.monotonic)

    @cached_property
    def by_code(self) -> dict[str, Instrument]:
        # Where a code has moved between markets, the listing's latest word wins.
        oldest_first = sorted(self.by_symbol.values(), key=lambda instrument: instrument.updated_at)
        return {code: each for each in oldest_first for code in (each.code, each.isin) if code}

    @cached_property
    def names(self) -> list[tuple[str, Instrument]]:
        current = [each for each in self.by_symbol.values() if self.by_code.get(each.code, each) is each]
        official = [(each.name, each) for each in current if each.exchange == "KRX"]
        others = [(name, each) for each in current for name in (each.name, each.name_en, *each.nicknames)]
        return [(normalise(name), each) for name, each in dict.fromkeys(official + others) if name]

    @cached_property
    def aliases(self) -> dict[str, str]:
        return {name: instrument.symbol for name, instrument in reversed(self.names)}

    @cached_property
    def screenable(self) -> list[Instrument]:
        current = (each for each in self.by_symbol.values() if self.by_code.get(each.code, each) is each)
        large = {row["symbol"] for row in bundled_table("large_us.csv")}
        return [
            each
            for each in current
            if each.tradable
            and (
                each.market in ("KOSPI", "KOSDAQ")
                or (each.market == "US" and (each.symbol in large or each.sector or each.rank))
            )
        ]

    @cached_property
    def searchable(self) -> list[tuple[str, Instrument]]:
        return self.names + [(normalise(each.code), each) for each in self.by_code.values()]


_directory: Directory | None = None


def get(symbol: str) -> Instrument:
    if found := get_many([symbol]):
        return found[symbol]
    raise _unknown(symbol)


def get_many(symbols: Iterable[str]) -> dict[str, Instrument]:
    """The instruments among `symbols` that are listed, or in an investor's records."""
    wanted, directory = list(symbols), _current()
    if any(symbol not in directory.by_symbol and symbol not in directory.unlisted for symbol in wanted):
        directory = _current(recheck=True)
    listed, unlisted = directory.by_symbol, directory.unlisted
    return {symbol: found for symbol in wanted if (found := listed.get(symbol) or unlisted.get(symbol))}


def resolve(text: str) -> Instrument:
    """The one instrument that a symbol, a bare code, an ISIN, a name or a nickname stands for."""
    if found := _find(_current(), text) or _find(_current(recheck=True), text):
        return found
    raise _unknown(text)


def search(text: str, limit: int = 10) -> list[Instrument]:
    """Best matches first: whole names, then beginnings, then the rest; the best-known within each."""
    query = normalise(text)
    if not 0 < len(query) <= LONGEST_QUERY:
        return []
    directory, pattern = _current(), as_typed(query)
    matches = sorted(
        (
            (name != query, match.start() > 0, each.rank is None, each.rank, len(name), each.symbol),
            each.symbol,
        )
        for name, each in directory.searchable
        if (match := pattern.search(name))
    )
    exact = [found.symbol] if (found := _find(directory, text)) else []
    symbols = list(dict.fromkeys(exact + [symbol for _, symbol in matches]))
    return [directory.by_symbol[symbol] for symbol in symbols[:limit]]


def aliases() -> Mapping[str, str]:
    """Every name and nickname, as `market.names.normalise` spells it, with its symbol."""
    return _current().aliases


def by_symbol() -> Mapping[str, Instrument]:
    return _current().by_symbol


def everything() -> list[Instrument]:
    return list(_current().by_symbol.values())


def screenable() -> list[Instrument]:
    """What a screen covers: KOSPI and KOSDAQ whole, the large US names, and other US ones with a sector."""
    return _current().screenable


def with_prices() -> list[Instrument]:
    """The instruments that have their whole history stored, best-known first."""
    short = Fetch.objects.filter(part=Fetch.SHORT_BARS).values("subject")
    priced = get_many(PriceSeries.objects.exclude(symbol__in=short).values_list("symbol", flat=True))
    return [instrument for instrument in everything() if instrument.symbol in priced]


@receiver(setting_changed)
@receiver([post_save, post_delete], sender=Instrument)
def forget(**_: Any) -> None:
    """Drop this process's copy. Other processes notice a change within `RECHECK_SECONDS`."""
    global _directory
    _directory = None


def _current(*, recheck: bool = False) -> Directory:
    global _directory
    directory = _directory
    if directory and not recheck and time.monotonic() - directory.checked < RECHECK_SECONDS:
        return directory
    version = Instrument.objects.aggregate(count=Count("*"), latest=Max("updated_at"))
    if directory is None or directory.version != version:
        known = Instrument.objects.order_by("rank", "symbol")
        listed = {each.symbol: each for each in known if each.source != UNLISTED}
        unlisted = {each.symbol: each for each in known if each.source == UNLISTED}
        directory = _directory = Directory(version, listed, unlisted)
    directory.checked = time.monotonic()
    return directory


def _find(directory: Directory, text: str) -> Instrument | None:
    key = unicodedata.normalize("NFKC", text).strip().upper()
    return (
        directory.by_symbol.get(key)
        or directory.by_code.get(key)
        or directory.by_symbol.get(key.replace(".", "-"))  # BRK.B
        or (directory.by_code.get(key[1:]) if len(key) == 7 and key[0] == "A" else None)  # A005930
        or directory.by_symbol.get(directory.aliases.get(normalise(text), ""))
    )


def _unknown(text: str) -> UnknownSymbol:
    asked = text.strip()[:LONGEST_QUERY]
    code, _, suffix = asked.upper().rpartition(".")
    if suffix in ("KS", "KQ") and (listed := _current().by_code.get(code)):
        terms = {"asked": asked, "name": listed.label, "symbol": listed.symbol}
        return UnknownSymbol(say("{asked} is not listed. {name} trades as {symbol}.", **terms))
    return UnknownSymbol(say("No stock is listed as “{asked}”. Check the name or code.", asked=asked))
