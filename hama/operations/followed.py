"""Keeping fresh what investors follow, so that pages and runs seldom wait for a source."""

from market import refresh
from market.tasks import BENCHMARKS
from portfolio.models import Position
from portfolio.watchlist.models import Watched
from watches.models import Watch

# Filings first, since a watch tells of them. One part at a time leaves the sources room for investors.
FACTS = (
    "filings",
    "macro",
    "company",
    "financials",
    "valuation",
    "flows",
    "headlines",
    "quarters",
    "estimates",
)


def symbols() -> list[str]:
    held = Position.objects.filter(quantity__gt=0, portfolio__user__is_active=True)
    listed = Watched.objects.filter(user__is_active=True)
    watched = Watch.objects.filter(status=Watch.Status.ACTIVE, user__is_active=True)
    return sorted(
        {each for rows in (held, listed, watched) for each in rows.values_list("symbol", flat=True)}
    )


def refresh_prices(*more: str) -> None:
    refresh.ensure([*symbols(), *more, *BENCHMARKS])


def refresh_facts(*more: str) -> None:
    """The indices among the benchmarks bring their markets' headlines."""
    wanted = [*symbols(), *more, *BENCHMARKS]
    for part in FACTS:
        refresh.ensure(wanted, [part])
