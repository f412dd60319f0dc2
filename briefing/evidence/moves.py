"""How a price moved on the show's day, and the facts that say so."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, replace
from datetime import date, timedelta
from functools import cached_property
from itertools import takewhile
from typing import Any

import numpy as np
from django.utils.translation import gettext as _

from briefing.days import ShowDay, stamp
from briefing.evidence.sources import Source
from briefing.prose import phrasebook, spoken
from foundation.words import number, say
from llm.facts import Fact, Unit
from market import sessions
from market.bars import Bars
from market.models import Instrument
from market.sectors import sector_label

INDICES = ("^GSPC", "^IXIC", "^DJI")
SMALL_CAPS, VOLATILITY, YIELD = "^RUT", "^VIX", "^TNX"
OIL, GOLD, SILVER = "CL=F", "GC=F", "SI=F"
KOSPI, KOSDAQ = "^KS11", "^KQ11"
MARKET_INDICES = {"US": INDICES, "KRX": (KOSPI, KOSDAQ)}
DOLLAR, WON = "DX-Y.NYB", "KRW=X"
# Each sector's ETF, and the large companies that the show follows in it.
SECTORS = {
    "Information Technology": ("XLK", "NVDA AAPL MSFT AVGO AMD MU INTC ORCL PLTR"),
    "Communication Services": ("XLC", "GOOGL META NFLX DIS"),
    "Consumer Discretionary": ("XLY", "AMZN TSLA HD MCD NKE"),
    "Consumer Staples": ("XLP", "WMT COST PG KO"),
    "Energy": ("XLE", "XOM CVX"),
    "Financials": ("XLF", "JPM BAC GS V MA"),
    "Health Care": ("XLV", "LLY UNH JNJ ABBV PFE"),
    "Industrials": ("XLI", "GE CAT BA"),
    "Materials": ("XLB", "LIN"),
    "Real Estate": ("XLRE", "PLD"),
    "Utilities": ("XLU", "NEE"),
}
BELLWETHERS = [symbol for _etf, members in SECTORS.values() for symbol in members.split()]
FOLLOWED = [
    *INDICES,
    *(SMALL_CAPS, VOLATILITY, YIELD, OIL, GOLD, SILVER, DOLLAR, WON),
    *(etf for etf, _members in SECTORS.values()),
    *BELLWETHERS,
]
# Seoul's large companies. The first three are much of the index, so their day is the market's.
_SEOUL_SYMBOLS = (
    "005930.KS 000660.KS 005380.KS 373220.KS 207940.KS 012450.KS 329180.KS 000270.KS 034020.KS 028260.KS "
    "105560.KS 068270.KS 035420.KS 012330.KS 042660.KS 055550.KS 015760.KS 032830.KS 010130.KS 006400.KS "
    "005490.KS 035720.KS 051910.KS 066570.KS 017670.KS 096770.KS 042700.KS 196170.KQ 247540.KQ 086520.KQ"
)
SEOUL_BELLWETHERS = _SEOUL_SYMBOLS.split()
HEAVYWEIGHTS = SEOUL_BELLWETHERS[:3]
LARGE_COMPANIES = {"US": BELLWETHERS, "KRX": SEOUL_BELLWETHERS}

FLAT_PERCENT = 0.05
WEEK, MONTH, QUARTER, YEAR = 5, 20, 60, 252
# The other market and the won's rate have their own holidays. Their prices are told with their date.
OLDEST_RATE = timedelta(days=7)


@dataclass(frozen=True)
class Move:
    instrument: Instrument
    name: str
    bars: Bars
    provider: str

    @property
    def symbol(self) -> str:
        return self.instrument.symbol

    @property
    def market(self) -> str:
        return market_of(self.instrument)

    @property
    def day(self) -> date:
        return self.bars.last_day

    @property
    def close(self) -> float:
        return float(self.bars.close[-1])

    @property
    def difference(self) -> float:
        return round(self.close - float(self.bars.close[-2]), 6)

    @property
    def percent(self) -> float:
        return self._percent_over(1)

    @property
    def week_percent(self) -> float | None:
        return self._percent_over(WEEK) if len(self.bars) > WEEK else None

    @property
    def sign(self) -> int:
        return 0 if abs(self.percent) < FLAT_PERCENT else int(np.sign(self.percent))

    @property
    def way(self) -> str:
        return "up" if self.percent > 0 else "down"

    @property
    def way_in_points(self) -> str:
        """For a yield, which is told to a hundredth of a point."""
        return self.way if abs(self.difference) >= 0.005 else "flat"

    @property
    def streak(self) -> int:
        signs = np.sign(np.diff(self.bars.close[-QUARTER:]))[::-1]
        return len(list(takewhile(lambda sign: sign == signs[0], signs)))

    @property
    def extreme(self) -> str:
        """Whether the close is the year's "high" or "low", or neither."""
        if len(self.bars) <= YEAR:
            return ""
        year = self.bars.close[-YEAR - 1 : -1]
        return "high" if self.close > year.max() else "low" if self.close < year.min() else ""

    @property
    def largest_since(self) -> date | None:
        """The last day of the past year on which it went as far the same way, if that is a month ago."""
        year = self.bars[-YEAR - 1 : -1]
        rates = np.diff(year.close) / year.close[:-1] * 100
        as_far = np.flatnonzero(rates * self.sign >= abs(self.percent))
        return year.day(int(as_far[-1]) + 1) if as_far.size and len(rates) - as_far[-1] > MONTH else None

    @property
    def deviations(self) -> float:
        """The size of the move, in standard deviations of the last quarter's daily moves."""
        earlier = self.bars.close[-QUARTER - 2 : -1]
        usual = float(np.std(np.diff(earlier) / earlier[:-1])) * 100 if len(earlier) > WEEK else 0
        return abs(self.percent) / usual if usual else 0.0

    def _percent_over(self, days: int) -> float:
        return round((self.close / float(self.bars.close[-1 - days]) - 1) * 100, 6)

    @cached_property
    def source(self) -> Source:
        pk = f"price#{self.symbol}@{stamp(self.day)}"
        about = (re.sub(r"^the | 지수$", "", self.name),)

        def fact(part: str, label: str, value: float, unit: Unit, **words: Any) -> Fact:
            whose: dict[str, Any] = {"as_of": self.day.isoformat(), "about": about, "subject": self.name}
            return Fact(f"{pk}/{part}", f"{self.name}: {label}", value, unit, **(whose | words))

        def move(part: str, label: str, value: float, unit: Unit, shown: str, period: str = "") -> Fact:
            # One too small to be heard is left to the draft, which calls it flat.
            kind = "move" if re.search("[1-9]", shown) else "figure"
            return fact(part, label, value, unit, change=True, shown=shown, period=period, kind=kind)

        if self.symbol == YIELD:
            points = say("{size} percentage points", size=number(abs(self.difference), 2))
            facts = [
                fact(
                    "close",
                    "level",
                    self.close,
                    "percent",
                    measure=_("level"),
                    shown=spoken.rate(self.close),
                ),
                move("change", "change", self.difference, "points", points),
            ]
        elif self.symbol == WON:
            facts = [
                fact(
                    "close",
                    "level",
                    self.close,
                    "KRW",
                    measure=_("level"),
                    shown=spoken.won(self.close),
                ),
                move("change", "change", self.difference, "KRW", spoken.won(self.difference)),
            ]
        else:
            is_index = self.instrument.type == Instrument.Type.INDEX
            unit: Unit = "number" if is_index else "KRW" if self.instrument.currency == "KRW" else "USD"
            close = {"number": spoken.level, "KRW": spoken.won, "USD": spoken.dollars}[unit](self.close)
            run = _("run of gains") if self.percent > 0 else _("run of losses")
            facts = [
                fact("close", "close", self.close, unit, measure=_("closing level"), shown=close),
                move("change", "change", self.percent, "percent", spoken.size(self.percent)),
                fact(
                    "streak",
                    f"{self.streak} sessions in a row",
                    self.streak,
                    "count",
                    measure=run if self.streak > 1 else "",
                    shown=say("{count} sessions", count=self.streak),
                ),
            ]
            if (week := self.week_percent) is not None:
                period = say("over {count} sessions", count=WEEK)
                facts.append(
                    move("week", f"change over {WEEK} sessions", week, "percent", spoken.size(week), period)
                )
            if is_index and (since := self.largest_since):
                facts.append(Fact(f"{pk}/since", f"{self.name}: the largest such move since {since}"))
            if self.extreme:
                facts.append(Fact(f"{pk}/extreme", f"{self.name}: a 52-week {self.extreme}"))
        return Source(pk, f"{self.instrument.label} ({stamp(self.day)})", tuple(facts), self.provider)


def market_of(instrument: Instrument) -> str:
    return instrument.exchange or ("KRX" if instrument.currency == "KRW" else "US")


def followed(day: ShowDay) -> list[str]:
    """The prices that the show reads, whoever it is for."""
    in_seoul = [KOSPI, KOSDAQ, WON, *SEOUL_BELLWETHERS]
    return {"new_york": FOLLOWED, "seoul": in_seoul, "week": [*FOLLOWED, *in_seoul]}[day.show]


def name_of(instrument: Instrument) -> str:
    if (key := f"names.{instrument.symbol}") in phrasebook.load(phrasebook.language()):
        return phrasebook.phrase(key)
    return re.sub(r",? (Inc\.?|Corporation|Corp\.|plc|\(The\)|\(Class .\))(?= |$)", "", instrument.label)


def sector_name(sector: str) -> str:
    return sector_label(sector) if phrasebook.language() == "ko" else sector.lower()


def moves(day: ShowDay, symbols: Iterable[str]) -> dict[str, Move]:
    """The moves of those that have the day's close and the one before it. An older close is no substitute."""
    found = {}
    for symbol, prices in day.view.prices(symbols).items():
        bars = prices.finished.through(day.date)
        if len(bars) > 1 and bars.close[-2] > 0 and _is_current(prices.instrument, bars, day):
            found[symbol] = Move(prices.instrument, name_of(prices.instrument), bars, prices.source)
    return found


def _is_current(instrument: Instrument, bars: Bars, day: ShowDay) -> bool:
    if market_of(instrument) != day.market or instrument.type == Instrument.Type.FX:
        return day.date - bars.last_day <= OLDEST_RATE
    return bars.last_day == day.date and bars.day(-2) >= sessions.shift(day.market, day.date, -1)


def sector_moves(day: ShowDay) -> dict[str, Move]:
    """Each sector's move, as its ETF made it, strongest first."""
    etfs = moves(day, (etf for etf, _members in SECTORS.values()))
    named = {
        sector: replace(move, name=phrasebook.phrase("names.sector", sector=sector_name(sector)))
        for sector, (etf, _members) in SECTORS.items()
        if (move := etfs.get(etf))
    }
    return dict(sorted(named.items(), key=lambda item: -item[1].percent))


def largest_first(found: Iterable[Move]) -> list[Move]:
    return sorted(found, key=lambda move: -abs(move.percent))
