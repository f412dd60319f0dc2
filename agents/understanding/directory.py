"""Every name that a listed stock goes by, arranged for scanning and for finding near misses."""

import re
from collections import defaultdict
from collections.abc import Mapping
from difflib import get_close_matches
from unicodedata import normalize

from market import instruments

_LEGAL_FORM = re.compile(r"(?:,? (?:inc\.?|corp\.?|corporation|company|co\.|plc|ltd\.?|\(the\)))+$", re.I)
MOST_SUGGESTIONS = 5


def key(name: str) -> str:
    return re.sub(r"[^a-z0-9&가-힣]", "", name.lower())


class Directory:
    def __init__(self, aliases: Mapping[str, str]) -> None:
        self.aliases = aliases
        self.symbols = {key(alias): symbol for alias, symbol in aliases.items()}
        # Names that stand for a US stock as its ticker, and names that two stocks have an equal claim to.
        self.tickers: set[str] = set()
        self.shared: dict[str, tuple[str, ...]] = {}
        self._preferred: defaultdict[str, list[str]] = defaultdict(list)
        listed = instruments.get_many(set(aliases.values())).values()
        self.exact = {instrument.name: instrument.symbol for instrument in listed}
        for instrument in listed:
            for name in (instrument.symbol, instrument.code, _LEGAL_FORM.sub("", instrument.name)):
                self.symbols.setdefault(key(name), instrument.symbol)
            if instrument.market == "US":
                self.tickers.add(key(instrument.symbol))
            elif instrument.type == "stock" and not instrument.code.endswith("0"):
                self._preferred[instrument.code[:5]].append(instrument.symbol)
        for instrument in listed:
            if instrument.exchange == "KRX" and key(instrument.name) in self.tickers:
                self.shared[key(instrument.name)] = (instrument.symbol, key(instrument.name).upper())
        self.symbols.pop("", None)
        # For each beginning of a name, the rest of every name that begins so.
        self.endings: defaultdict[str, list[str]] = defaultdict(list)
        for name in self.symbols:
            for length in range(1, len(name) + 1):
                self.endings[name[:length]].append(name[length:] if name[:length] in self.symbols else "")

    def preferred(self, symbol: str) -> list[str]:
        """A KRX company's preferred shares, whose codes differ from the common share's in the last place."""
        return sorted(self._preferred.get(symbol[:5], []))

    def members(self, group: str) -> list[str]:
        """The best-known stocks whose names begin with a group's."""
        found = instruments.search(group, 40) if group else []
        return [each.symbol for each in found if key(each.name).startswith(key(group))][
            : MOST_SUGGESTIONS + 1
        ]

    def resembling(self, word: str) -> list[str]:
        """Stocks that an unknown word may have been meant for. They are offered, and never assumed."""
        typed = key(word)
        if not 2 <= len(typed) <= 30:
            return []
        found = [instrument.symbol for instrument in instruments.search(word, MOST_SUGGESTIONS)]
        # Compared letter by letter, since a Korean typo is one wrong letter within a syllable.
        near = {
            normalize("NFD", name): symbol
            for name, symbol in self.symbols.items()
            if abs(len(name) - len(typed)) <= 1 and (name[0] == typed[0] or name[-1] == typed[-1])
        }
        close = get_close_matches(normalize("NFD", typed), near, n=3, cutoff=0.8)
        return list(dict.fromkeys(found + [near[name] for name in close]))[:MOST_SUGGESTIONS]


_current: Directory | None = None


def directory() -> Directory:
    """Built again whenever the listing is."""
    global _current
    aliases = instruments.aliases()
    if _current is None or _current.aliases is not aliases:
        _current = Directory(aliases)
    return _current
