"""Every name that a listed stock goes by, arranged for scanning and for finding near misses."""

import re
from collections import defaultdict
from collections.abc import Mapping
from difflib import get_close_matches
from itertools import islice
from unicodedata import normalize

from market import instruments

MOST_SUGGESTIONS = 6
_LEGAL_FORM = re.compile(r"(?:,? (?:inc\.?|corp\.?|corporation|company|co\.|plc|ltd\.?|\(the\)))+$", re.I)


def key(name: str) -> str:
    return re.sub(r"[^a-z0-9&가-힣]", "", name.lower())


class Directory:
    def __init__(self, aliases: Mapping[str, str]) -> None:
        self.aliases = aliases
        listed = instruments.everything()
        self._rank = {instrument.symbol: place for place, instrument in enumerate(listed)}
        self.by_listed_name = {instrument.name: instrument.symbol for instrument in listed}
        self.tickers = {key(each.symbol): each.symbol for each in listed if each.market == "US"}
        # A Korean company's name that is also a US ticker, such as GS.
        self.shared = {
            key(each.name): (each.symbol, self.tickers[key(each.name)])
            for each in listed
            if each.exchange == "KRX" and key(each.name) in self.tickers
        }
        self.symbols = {key(alias): symbol for alias, symbol in aliases.items()}
        self._preferred: defaultdict[str, list[str]] = defaultdict(list)
        for instrument in listed:
            for name in (instrument.symbol, instrument.code, _LEGAL_FORM.sub("", instrument.name)):
                self.symbols.setdefault(key(name), instrument.symbol)
            if instrument.exchange == "KRX" and instrument.type == "stock" and instrument.code[-1] != "0":
                self._preferred[instrument.code[:5]].append(instrument.symbol)
        self.symbols.pop("", None)
        self._index_names()

    def _index_names(self) -> None:
        self.beginnings = {name[:length] for name in self.symbols for length in range(1, len(name) + 1)}
        # For a name that begins others, how they go on: 뱅크 and 페이 for 카카오.
        self.endings: defaultdict[str, list[str]] = defaultdict(list)
        self._spelled_out: defaultdict[tuple[int, str], dict[str, str]] = defaultdict(dict)
        self._best_known_first = sorted(
            (name for name in self.symbols if not name[0].isdigit()),
            key=lambda name: self._rank[self.symbols[name]],
        )
        for name in self._best_known_first:
            for length in range(1, len(name)):
                if name[:length] in self.symbols:
                    self.endings[name[:length]].append(name[length:])
            # Letter by letter, since a Korean typo is one wrong letter within a syllable.
            for edge in (name[0], name[-1]):
                self._spelled_out[len(name), edge][normalize("NFD", name)] = self.symbols[name]

    def preferred(self, symbol: str) -> list[str]:
        """A KRX company's preferred shares, whose codes differ from the common share's in the last place."""
        return sorted(self._preferred.get(symbol[:5], []))

    def members(self, group: str) -> list[str]:
        """The best-known stocks whose listed names begin with a group's."""
        named = (symbol for name, symbol in self.by_listed_name.items() if group and name.startswith(group))
        return list(islice(named, MOST_SUGGESTIONS))

    def resembling(self, word: str) -> list[str]:
        """Stocks that an unknown word may have been meant for. They are offered, and never assumed."""
        typed = key(word)
        if not 2 <= len(typed) <= 30:
            return []
        near: dict[str, str] = {}
        for length in (len(typed) - 1, len(typed), len(typed) + 1):
            for edge in (typed[0], typed[-1]):
                near |= self._spelled_out.get((length, edge), {})
        close = [near[name] for name in get_close_matches(normalize("NFD", typed), near, n=3, cutoff=0.8)]
        containing = [self.symbols[name] for name in self._best_known_first if typed in name]
        return list(dict.fromkeys(close + containing))[:MOST_SUGGESTIONS]


_current: Directory | None = None


def directory() -> Directory:
    """Built again whenever the listing is."""
    global _current
    aliases = instruments.aliases()
    if _current is None or _current.aliases is not aliases:
        _current = Directory(aliases)
    return _current
