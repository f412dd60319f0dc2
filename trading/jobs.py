"""Deferring work by name. Inside a transaction, the job exists only if the transaction commits."""

from uuid import UUID

from procrastinate.contrib.django import app


def settle(portfolio_id: int, then_wake: UUID | None = None) -> None:
    job = app.configure_task("trading.settle", queue="orders", lock=f"portfolio:{portfolio_id}")
    job.defer(portfolio_id=portfolio_id, run_id=str(then_wake) if then_wake else None)


def wake(run_id: UUID | str | None) -> None:
    """Have the run look at its rows again. Waking a run that has nothing new to see is harmless."""
    if run_id:
        app.configure_task("agents.advance", queue="runs", lock=f"run:{run_id}").defer(run_id=str(run_id))
