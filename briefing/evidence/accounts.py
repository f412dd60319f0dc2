"""What the investor's accounts made over a show's day or week, from the `performance` query."""

from dataclasses import dataclass
from datetime import date
from decimal import Decimal
from functools import cached_property
from typing import NamedTuple

from django.utils.translation import gettext as _

from accounts.models import User
from briefing.days import WEEKLY, ShowDay
from briefing.evidence.market import COMPUTED
from briefing.evidence.moves import INDICES, KOSPI, market_of, name_of
from briefing.evidence.sources import Source, figure
from briefing.prose.phrasebook import phrase
from llm.facts import Fact
from market import instruments, sessions
from market.models import Instrument
from portfolio import mine
from portfolio.models import Portfolio
from queries import registry
from queries.money.gains import Window
from queries.results import Stored

BENCHMARKS = {KOSPI: "benchmark_return", INDICES[0]: "benchmark_2_return"}


class Part(NamedTuple):
    """What one holding gained, in won."""

    instrument: Instrument
    gain: Decimal
    price_gain: Decimal
    fx_gain: Decimal

    @property
    def name(self) -> str:
        return name_of(self.instrument)


@dataclass(frozen=True)
class Outcome:
    day: ShowDay
    accounts: list[Portfolio]
    result: Stored

    @property
    def gain(self) -> Decimal | None:
        gain = self.result["totals"]["gain"]
        return None if gain is None else Decimal(gain)

    @property
    def percent(self) -> float | None:
        rate = self.result["totals"]["return"]
        return None if rate is None else rate * 100

    @property
    def fx_gain(self) -> Decimal:
        return Decimal(self.result["totals"].get("fx_gain", 0))

    @property
    def gaps(self) -> list[str]:
        return self.result["gaps"]

    @cached_property
    def parts(self) -> list[Part]:
        """The best first."""
        rows = (row for row in self.result["rows"] if "symbol" in row)
        found = (
            Part(
                instruments.get(row["symbol"]),
                *(Decimal(row[key]) for key in ("gain", "price_gain", "fx_gain")),
            )
            for row in rows
        )
        return sorted(found, key=lambda part: -part.gain)

    def parts_in(self, market: str) -> list[Part]:
        return [part for part in self.parts if market_of(part.instrument) == market]

    def gain_in(self, market: str) -> Decimal:
        return sum((part.gain for part in self.parts_in(market)), Decimal(0))

    @property
    def session_days(self) -> dict[str, date]:
        """The session that counts in each market where something is held."""
        last = {market: sessions.last_closed(market, self.day.as_of).day for market in ("KRX", "US")}
        if self.day.market == "KRX":
            latest = Window.latest(self.day.view)
            counted = [market for market in last if not latest.is_shut(market)]
        else:
            counted = [market for market, day in last.items() if day in self.day.period]
        return {market: last[market] for market in counted if self.parts_in(market)}

    @property
    def benchmarks(self) -> dict[str, float]:
        """Each index's return over the same days, in won, as a percentage."""
        rates = {symbol: self.result["totals"].get(key) for symbol, key in BENCHMARKS.items()}
        return {symbol: rate * 100 for symbol, rate in rates.items() if rate is not None}

    @cached_property
    def source(self) -> Source:
        pk = f"account#result@{self.day.stamp}"
        amounts = {"gain": self.gain, "fx": self.fx_gain} | {
            each: self.gain_in(each) for each in ("KRX", "US")
        }
        facts = [Fact(f"{pk}/{key}", key, amount, "KRW", change=True) for key, amount in amounts.items()]
        facts += [
            Fact(f"{pk}/return", "return", self.percent, "percent", change=True),
            Fact(f"{pk}/accounts", "accounts", len(self.accounts), "count"),
            Fact(f"{pk}/about", " | ".join([*map(str, self.session_days.values()), *self.gaps])),
        ]
        facts += [
            figure(f"{pk}/{part.instrument.symbol}", part.name, part.gain, "KRW", change=True)
            for part in self.parts
        ]
        facts += [
            figure(f"{pk}/{symbol}", phrase(f"names.{symbol}"), percent, "percent", change=True)
            for symbol, percent in self.benchmarks.items()
        ]
        return Source(pk, f"{_('Your result')} ({self.day.stamp})", tuple(facts), COMPUTED)


def outcome(day: ShowDay, user: User) -> Outcome | None:
    """None for someone who held no stock then.

    Seoul's show asks on the day itself, which the query reads as Home does: each market's latest session.
    """
    if not (owned := mine.open_accounts(user)):
        return None
    against = list(BENCHMARKS) if day.kind == WEEKLY else []
    asked = {"start": day.period.start, "end": day.period.end, "against": against}
    found = Outcome(day, mine.among(owned), registry.run("performance", user, asked, day.view))
    is_unpriced = found.gain is None and bool(mine.held_symbols(found.accounts))
    return found if found.parts or is_unpriced else None
