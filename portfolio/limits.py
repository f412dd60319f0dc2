"""Ceilings on what a portfolio may hold, and the arithmetic of checking them."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Literal, Protocol

Scope = Literal["stock", "sector", "industry"]
Weights = Mapping[str, float]

# Plans aim this far under a ceiling, so that the next tick of a price does not break it again.
HEADROOM = 0.01
_FLOAT_NOISE = 1e-9


class Classified(Protocol):
    symbol: Any
    sector: Any
    industry: Any


@dataclass(frozen=True)
class Cap:
    """The most that may be in one stock, sector or industry. With no `target`, in each of them."""

    scope: Scope
    target: str
    limit: float


@dataclass(frozen=True)
class Rule:
    """One ceiling on a group of symbols: on how many of them are held, or on their joint weight."""

    type: str
    scope: Scope | None
    target: str
    members: tuple[str, ...]
    limit: float
    counts: bool = False

    @property
    def aim(self) -> float:
        return self.limit if self.counts else max(self.limit - HEADROOM, 0.9 * self.limit)

    def held(self, weights: Weights) -> list[str]:
        return [symbol for symbol in self.members if weights.get(symbol, 0) > 0]

    def value(self, weights: Weights) -> float:
        if self.counts:
            return len(self.held(weights))
        return sum(weights.get(symbol, 0.0) for symbol in self.members)

    def broken_by(self, weights: Weights) -> bool:
        return self.value(weights) > self.limit + _FLOAT_NOISE


@dataclass(frozen=True)
class Limits:
    """The profile's three constraints and the investor's own restrictions."""

    max_slots: int | None
    max_sector_concentration: float
    max_same_industry_count: int
    caps: tuple[Cap, ...] = ()
    never_buy: frozenset[str] = frozenset()
    never_sell: frozenset[str] = frozenset()

    def rules(self, instruments: Iterable[Classified]) -> list[Rule]:
        """Every ceiling that bears on these instruments."""
        instruments = list(instruments)
        everything = tuple(instrument.symbol for instrument in instruments)
        return [
            *([Rule("max_slots", None, "", everything, self.max_slots, True)] if self.max_slots else []),
            *cap_rules(self.caps, instruments),
            *(
                Rule("sector_concentration", "sector", sector, members, self.max_sector_concentration)
                for sector, members in groups(instruments, "sector").items()
            ),
            *(
                Rule("industry_count", "industry", industry, members, self.max_same_industry_count, True)
                for industry, members in groups(instruments, "industry").items()
            ),
        ]


def cap_rules(caps: Iterable[Cap], instruments: Sequence[Classified]) -> list[Rule]:
    """One rule for each group that a cap covers; where two caps cover it, the tighter."""
    tightest = {
        (cap.scope, target): Rule(f"{cap.scope}_cap", cap.scope, target, members, cap.limit)
        for cap in sorted(caps, key=lambda cap: -cap.limit)
        for target, members in groups(instruments, cap.scope).items()
        if cap.target in ("", target)
    }
    return list(tightest.values())


def groups(instruments: Iterable[Classified], scope: Scope) -> dict[str, tuple[str, ...]]:
    """Symbols by stock, sector or industry. A broad fund, or a stock of unknown sector, is in no group."""
    members = defaultdict(list)
    for instrument in instruments:
        if name := getattr(instrument, "symbol" if scope == "stock" else scope):
            members[name].append(instrument.symbol)
    return {name: tuple(symbols) for name, symbols in members.items()}


def broken(rules: Iterable[Rule], weights: Weights) -> list[Rule]:
    return [rule for rule in rules if rule.broken_by(weights)]


def room_for(symbol: str, rules: Iterable[Rule], weights: Weights) -> float:
    """The most weight that a new name can take without crowding a ceiling."""
    room = 1.0
    for rule in rules:
        if symbol in rule.members:
            spare = rule.aim - rule.value(weights)
            room = min(room, float(spare >= 1) if rule.counts else spare)
    return max(room, 0.0)
