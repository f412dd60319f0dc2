"""The prices that every planning graph starts from."""

from collections.abc import Iterable

from agents.runs import context
from market import refresh, store
from market.store import MarketView
from portfolio import valuation
from portfolio.risk.returns import BENCHMARKS
from portfolio.valuation import Snapshot


def fetch(more: Iterable[str] = ()) -> None:
    refresh.ensure([*context.current().portfolio.held_symbols(), *more, *BENCHMARKS])


def as_of_now() -> tuple[Snapshot, MarketView]:
    """The run's portfolio as the ledger has it now."""
    portfolio, view = context.current().portfolio, store.view()
    portfolio.refresh_from_db()
    return valuation.snapshot(portfolio, view), view
