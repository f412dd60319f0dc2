"""The three questions: how HAMA's calls did, how the investor did, and whether their decisions helped."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import date, timedelta
from typing import Any

import numpy as np
from django.core.cache import cache
from django.db.models import Avg, F, QuerySet

from accounts.models import User
from agents.score.models import HORIZONS, Mark
from agents.score.returns import KOSPI
from agents.score.samples import Sample
from foundation.words import SEOUL
from market.store import MarketView
from portfolio.history import value_history
from portfolio.models import Portfolio
from portfolio.records import stored
from trading.models import Leg

SCORE_BANDS = {"8–10": range(8, 11), "7": range(7, 8), "4–6": range(4, 7), "1–3": range(1, 4)}
VERDICTS = ("BUY", "HOLD", "SELL")
DECISIONS = ("rejected", "edited")
SUMMARY_KEPT_SECONDS = 24 * 60 * 60


@dataclass(frozen=True)
class Performance:
    """Time-weighted and after costs. A figure that cannot be known is None."""

    since: date
    days: int
    portfolio: float | None
    kospi: float | None


@dataclass(frozen=True)
class Calls:
    group: str
    stock: Sample
    over_index: Sample
    after_costs: Sample


@dataclass(frozen=True)
class Summary:
    by_score: list[Calls]
    by_verdict: list[Calls]
    decisions: dict[str, Sample]


def period_start(period: str, today: date) -> date:
    starts = {
        "week": today - timedelta(days=today.weekday()),
        "month": today.replace(day=1),
        "year": date(today.year, 1, 1),
    }
    return starts.get(period, date.min)


def performance(portfolio: Portfolio, view: MarketView, period: str = "all") -> Performance | None:
    history = value_history(portfolio, view)
    if not history.dates:
        return None
    start, growth = period_start(period, view.at.astimezone(SEOUL).date()), history.growth
    before = sum(day < start for day in history.dates)
    if before:
        base, kospi_then, since = growth[before - 1], history.kospi[before - 1], start
    else:
        opened = min(stored.replayed(portfolio).records[0].moment, view.at)
        quote = view.as_of(opened).quotes([KOSPI]).get(KOSPI)
        base, kospi_then, since = (
            1.0,
            float(quote.price) if quote else np.nan,
            opened.astimezone(SEOUL).date(),
        )
    changes = (growth[-1] / base - 1, history.kospi[-1] / kospi_then - 1)
    mine, kospi = (float(change) if np.isfinite(change) else None for change in changes)
    return Performance(since, len(history.dates) - before - 1, mine, kospi)


def summary(user: User) -> dict[int, Summary]:
    """By horizon. A mark is filled in once and never changes, so their number dates the kept copy."""
    key = f"track-record:{user.pk}:{user.marks.filter(stock_return__isnull=False).count()}"
    if (kept := cache.get(key)) is None:
        kept = {horizon: Summary(*calls(user, horizon), decisions(user, horizon)) for horizon in HORIZONS}
        cache.set(key, kept, SUMMARY_KEPT_SECONDS)
    return kept


def calls(user: User, horizon: int) -> tuple[list[Calls], list[Calls]]:
    """Verdicts by buy score, and by recommendation. The same call asked for twice in a day counts once."""
    rows = list(
        _marked(user, horizon)
        .filter(report__isnull=False)
        .values("symbol", "day", "side", "buy_score")
        .annotate(
            stock=Avg("stock_return"),
            over_index=Avg(F("stock_return") - F("index_return")),
            net=Avg("after_costs"),
        )
    )

    def group(name: str, members: Iterable[dict[str, Any]]) -> Calls:
        chosen = list(members)
        return Calls(
            name, *(Sample.of(row[figure] for row in chosen) for figure in ("stock", "over_index", "net"))
        )

    by_score = [
        group(name, (row for row in rows if row["buy_score"] in band)) for name, band in SCORE_BANDS.items()
    ]
    return by_score, [group(side, (row for row in rows if row["side"] == side)) for side in VERDICTS]


def decisions(user: User, horizon: int) -> dict[str, Sample]:
    """What each kind of decision gained, as a share of the order's size."""
    decided = _marked(user, horizon).exclude(decision="")
    rows = list(decided.values("decision", "symbol", "day", "side").annotate(gain=Avg("decision_gain")))
    return {kind: Sample.of(row["gain"] for row in rows if row["decision"] == kind) for kind in DECISIONS}


def _marked(user: User, horizon: int) -> QuerySet[Mark]:
    return user.marks.filter(horizon=horizon, stock_return__isnull=False)


def legs(user: User) -> QuerySet[Leg]:
    proposed = Leg.objects.filter(proposal__user=user).select_related("proposal")
    return proposed.defer("proposal__preview", "proposal__advice").prefetch_related("marks").order_by("-pk")


def by_horizon(marks: Iterable[Mark], figure: str = "stock_return") -> dict[str, float | None]:
    return dict.fromkeys(map(str, HORIZONS)) | {str(mark.horizon): getattr(mark, figure) for mark in marks}
