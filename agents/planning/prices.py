"""The prices that every planning graph starts from."""

from collections.abc import Iterable

from agents import context
from market import refresh, store
from market.store import MarketView
from portfolio import valuation
from portfolio.risk.returns import BENCHMARKS
from portfolio.valuation import Snapshot


def fetch(more: Iterable[str] = ()) -> None:
    held = context.current().portfolio.positions.filter(quantity__gt=0).values_list("symbol", flat=True)
    refresh.ensure([*held, *more, *BENCHMARKS])


def as_of_now() -> tuple[Snapshot, MarketView]:
    """The run's portfolio as the ledger has it now."""
    portfolio, view = context.current().portfolio, store.view()
    portfolio.refresh_from_db()
    return valuation.snapshot(portfolio, view), view
