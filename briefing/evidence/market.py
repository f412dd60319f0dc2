"""What the market's queries tell a show: breadth, industries, a week's changes and who bought."""

from collections.abc import Iterable
from dataclasses import dataclass
from decimal import Decimal
from functools import cached_property

from django.utils.translation import gettext as _

from briefing.days import WEEKLY, ShowDay
from briefing.evidence.moves import FLAT_PERCENT, market_of, name_of
from briefing.evidence.sources import Source, figure
from briefing.prose.phrasebook import language, phrase
from llm.facts import Fact
from market import instruments, sessions
from market.models import Instrument
from queries import changes, registry
from queries.markets import breadth
from queries.markets.investors import FIELDS

COMPUTED = "HAMA"


@dataclass(frozen=True)
class Change:
    """A return that is not one instrument's day: an industry's average, or a week."""

    name: str
    percent: float
    source: Source

    @classmethod
    def of(cls, day: ShowDay, key: str, name: str, rate: float, provider: str = COMPUTED) -> "Change":
        days = "-".join(dict.fromkeys(f"{each:%Y%m%d}" for each in (day.period.start, day.period.end)))
        pk = f"change#{key}@{days}"
        fact = figure(pk, name, rate * 100, "percent", change=True)
        return cls(name, rate * 100, Source(pk, f"{name.removeprefix('the ')} ({days})", (fact,), provider))

    @property
    def sign(self) -> int:
        return (self.percent >= FLAT_PERCENT) - (self.percent <= -FLAT_PERCENT)


class Stocks:
    """A market's stocks over the show's day or week. Empty unless their prices reach its last session."""

    def __init__(self, day: ShowDay, market: str) -> None:
        self._day, self._market = day, market
        found = breadth.of_market(day.view, market, day.period if day.kind == WEEKLY else None)
        is_current = found.day == sessions.last_closed(market, day.as_of).day and found.day in day.period
        self._found = found if is_current else breadth.Breadth([], None)
        self.returns, self.counts = self._found.returns, self._found.counts

    @cached_property
    def industries(self) -> dict[str, Change]:
        """By code, the strongest first."""
        return {
            row["sector"]: Change.of(self._day, row["sector"], _industry_name(row["name"]), row["return"])
            for row in self._found.industries()
        }

    def furthest(self, sign: int, count: int, industry: str = "") -> list[Instrument]:
        ranked = self.returns if sign > 0 else self.returns[::-1]
        return [each for each, rate in ranked if rate * sign > 0 and industry in ("", each.industry)][:count]

    @property
    def source(self) -> Source:
        pk = f"breadth#{self._market}@{self._day.stamp}"
        counts = {**self.counts, "all": len(self.returns)}
        facts = tuple(Fact(f"{pk}/{key}", key, count, "count") for key, count in counts.items())
        return Source(pk, f"{_('Stocks that rose and fell')} ({self._day.stamp})", facts, COMPUTED)


def _industry_name(label: str) -> str:
    words = label if language() == "ko" or label[:2].isupper() else label.lower()
    return phrase("names.industry", industry=words)


def over_the_week(day: ShowDay, symbols: Iterable[str]) -> dict[str, Change]:
    """Those whose prices reach their market's last session of the week."""
    found = {}
    for symbol, prices in day.view.prices(symbols).items():
        change = changes.over(prices.finished, day.period)
        last = sessions.last_closed(market_of(prices.instrument), day.as_of).day
        if change and change.bars.last_day >= last:
            found[symbol] = Change.of(day, symbol, name_of(prices.instrument), change.rate, prices.source)
    return found


@dataclass(frozen=True)
class Flows:
    """Net buying in won, by kind of investor, of a market or a stock."""

    name: str
    nets: dict[str, Decimal]
    source: Source


def flows(day: ShowDay, side: str = "buy") -> tuple[dict[str, Flows], list[Flows]]:
    """Each Korean market's, by its index, and the stocks that foreigners bought or sold most."""
    days = {"start": day.period.start, "end": day.period.end}
    result = registry.run("flows", None, {**days, "side": side, "limit": 2}, day.view)
    # The query falls back on the latest day that it has, which a show must not pass off as its own.
    if result["arguments"].get("end") != sessions.last_closed("KRX", day.as_of).day.isoformat():
        return {}, []
    markets, stocks = {}, []
    for row in result["rows"]:
        name, pk = name_of(instruments.get(row["symbol"])), f"flows#{row['symbol']}@{day.stamp}"
        nets = {who: Decimal(row[field]) for who, field in FIELDS.items() if row[field] is not None}
        facts = [Fact(f"{pk}/{who}", who, net, "KRW", change=True) for who, net in nets.items()]
        title = f"{_('Investor flows')}: {row['name']} ({day.stamp})"
        each = Flows(name, nets, Source(pk, title, (*facts, Fact(pk, name, about=(name,))), COMPUTED))
        if row["group"] == "ranked":
            stocks.append(each)
        else:
            markets[row["symbol"]] = each
    return markets, stocks
