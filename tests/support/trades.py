"""Shorthand for tests that trade without a graph."""

from datetime import datetime
from decimal import Decimal

from hama import demo_clock
from market import store
from tests.support.jobs import run_jobs
from trading import decisions, proposals
from trading.tickets import Ticket
from watches import sales

SAMSUNG, HYNIX, HYUNDAI, KODEX_200 = "005930.KS", "000660.KS", "005380.KS", "069500.KS"


def price(symbol):
    return store.view().quote(symbol).price


def propose(portfolio, side="BUY", quantity=10, symbol=SAMSUNG, limit=None, **options):
    ticket = Ticket(symbol, side, quantity, None if limit is None else Decimal(limit))
    return proposals.propose(portfolio, "trade", [ticket], **options)


def trade(portfolio, *terms, **options):
    """Propose, approve and let the worker send. Returns the order."""
    proposal = decisions.approve(propose(portfolio, *terms, **options))
    run_jobs()
    portfolio.refresh_from_db()
    return proposal.orders.get()


def move_clock(to):
    """To a time in Seoul, such as "2025-12-24 15:30". No worker runs meanwhile, so none is waited for."""
    demo_clock.move_to(datetime.fromisoformat(f"{to}+09:00"), patience=0)
    run_jobs()
    sales.follow()
