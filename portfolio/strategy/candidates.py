"""Fetching the best-known stocks on the live market, so that a plan has something to choose from."""

from collections.abc import Iterator
from datetime import timedelta
from typing import NamedTuple

from django.conf import settings

from market import clock, listing, refresh
from market.models import PriceSeries
from portfolio.risk.returns import BENCHMARKS

BATCH = 20
FACTS = ("valuation", "financials")
# Screening goes by a year of closes, which a day or two do not change.
GOOD_FOR = timedelta(days=3)
# A few names are always missing, having been delisted or renamed.
ENOUGH = 0.95


class Progress(NamedTuple):
    done: int
    total: int


def progress() -> Progress | None:
    """How far the first fetch has come, or None where there is nothing to wait for."""
    if settings.MARKET_MODE != "live":
        return None
    wanted = _wanted()
    stored = PriceSeries.objects.filter(symbol__in=wanted).count()
    return Progress(stored, len(wanted)) if stored < ENOUGH * len(wanted) else None


def fetch() -> Iterator[Progress]:
    """Fetch what is missing or old, a batch at a time. It stops early if a whole batch brings nothing."""
    if settings.MARKET_MODE != "live":
        return
    refresh.ensure(BENCHMARKS)
    wanted = _wanted()
    due = _due(wanted)
    for start in range(0, len(due), BATCH):
        batch = due[start : start + BATCH]
        refresh.ensure(batch, ("bars", *FACTS))
        if _due(batch) == batch:
            return
        yield Progress(len(wanted) - len(_due(wanted)), len(wanted))


def fetch_facts() -> None:
    """For those whose prices something else keeps fresh, and which `fetch` therefore passes over."""
    if settings.MARKET_MODE == "live":
        refresh.ensure(_wanted(), FACTS)


def _wanted() -> list[str]:
    return [instrument.symbol for instrument in listing.well_known() if instrument.tradable]


def _due(symbols: list[str]) -> list[str]:
    recent = PriceSeries.objects.filter(symbol__in=symbols, stored_at__gte=clock.now() - GOOD_FOR)
    fresh = set(recent.values_list("symbol", flat=True))
    return [symbol for symbol in symbols if symbol not in fresh]
