"""Replaying a strategy, rebalanced at each month's first open: fixed weights, or a type drawn up afresh."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from datetime import date, datetime
from decimal import Decimal
from typing import Any

import numpy as np
from django.conf import settings
from django.utils.translation import gettext as _

from accounts.models import User
from agents.score.memory_portfolio import MemoryPortfolio
from agents.score.returns import KOSPI
from foundation.errors import Refusal
from foundation.words import SEOUL
from market import instruments, sessions, store
from market.errors import MarketError
from market.store import MarketView
from portfolio.limits import Cap
from portfolio.models import Entry
from portfolio.rebalance import planner
from portfolio.strategy import builder
from trading.tickets import Ticket

DAYS_A_YEAR = 365.25


@dataclass
class Replay:
    account: MemoryPortfolio
    # The first open, then each of Seoul's closes.
    dates: list[date] = field(default_factory=list)
    values: list[float] = field(default_factory=list)
    kospi: list[float] = field(default_factory=list)
    rebalances: int = 0
    # Months in which no plan could be made, and why.
    skipped: list[dict[str, str]] = field(default_factory=list)

    def note_value(self, view: MarketView) -> None:
        self.dates.append(view.at.astimezone(SEOUL).date())
        self.values.append(float(self.account.snapshot(view).total_value))
        self.kospi.append(float(view.quote(KOSPI).price))

    def summary(self) -> dict[str, Any]:
        years = max((self.dates[-1] - self.dates[0]).days, 1) / DAYS_A_YEAR
        trades = [entry for entry in self.account.entries if entry.kind in (Entry.Kind.BUY, Entry.Kind.SELL)]
        sold = sum(float(entry.amount * entry.fx_rate) for entry in trades if entry.kind == Entry.Kind.SELL)
        return {
            "portfolio": _figures(self.values, years),
            "kospi": _figures(self.kospi, years),
            # Sales a year, as a share of the average value.
            "turnover": sold / float(np.mean(self.values)) / years,
            "costs": sum(entry.fee + entry.tax for entry in trades),
            "trades": len(trades),
            "rebalances": self.rebalances,
            "dividends": sum(entry.kind == Entry.Kind.DIVIDEND for entry in self.account.entries),
            "skipped": self.skipped,
            "dates": self.dates,
            "values": self.values,
            "index": self.kospi,
        }


def _figures(levels: list[float], years: float) -> dict[str, float | None]:
    path = np.array(levels) / levels[0]
    return {
        "return": float(path[-1] - 1),
        # A few months are not stretched into a yearly rate.
        "annual_return": float(path[-1] ** (1 / years) - 1) if years > 0.95 else None,
        "max_drawdown": float((path / np.maximum.accumulate(path)).min() - 1),
    }


def planning_times(start: date, end: date) -> list[datetime]:
    first_opens: dict[tuple[int, int], datetime] = {}
    for session in sessions.between("KRX", start, end):
        first_opens.setdefault((session.day.year, session.day.month), session.opens)
    return list(first_opens.values())


def run(
    user: User,
    strategy_type: str,
    start: date,
    end: date,
    excluded: Sequence[Cap] = (),
    cash: Decimal | None = None,
    progress: Callable[[float], object] = lambda done: None,
    weights: dict[str, float] | None = None,
) -> Replay:
    """Under the investor's own limits and restrictions. It writes nothing."""
    present = store.view()
    days = [session for session in sessions.between("KRX", start, end) if session.closes <= present.at]
    if len(days) < 2:
        raise Refusal("too_short", _("A backtest needs at least two finished trading days."))
    plan_at, closes = planning_times(days[0].day, days[-1].day), {session.closes for session in days}
    listed = [instrument.symbol for instrument in instruments.with_prices()]
    present.prices(listed)
    coming = sorted(present.actions(listed, days[0].opens), key=lambda action: action.known_at)

    replay = Replay(MemoryPortfolio(user, cash or settings.PAPER_CASH, days[0].opens))
    replay.note_value(present.as_of(days[0].opens))
    for at in (days[0].opens, *sessions.boundaries(days[0].opens, days[-1].closes)):
        view = present.as_of(at)
        while coming and coming[0].known_at <= at:
            replay.account.take_action(coming.pop(0), view)
        replay.account.settle(view)
        if at in plan_at:
            _rebalance(replay, view, strategy_type, excluded, weights)
            progress(plan_at.index(at) / len(plan_at))
        if at in closes:
            replay.note_value(view)
    if not replay.rebalances and replay.skipped:
        raise Refusal("nothing_to_replay", replay.skipped[-1]["why"])
    return replay


def _rebalance(
    replay: Replay,
    view: MarketView,
    strategy_type: str,
    excluded: Sequence[Cap],
    target: dict[str, float] | None,
) -> None:
    snapshot = replay.account.snapshot(view)
    try:
        if replay.account.live:
            raise Refusal("plan_under_way", _("The month before's orders were still under way."))
        if target is None:
            strategy = builder.build(snapshot, view, strategy_type, excluded)
            target = {pick["symbol"]: pick["weight"] for pick in strategy["recommended_stocks"]}
        trades = planner.plan(snapshot, view, target).trades
        replay.account.approve([Ticket(t.instrument.symbol, t.side, t.quantity) for t in trades], view)
    except (Refusal, MarketError) as refusal:
        replay.skipped.append({"day": view.at.astimezone(SEOUL).date().isoformat(), "why": refusal.detail})
    else:
        replay.rebalances += bool(trades)
