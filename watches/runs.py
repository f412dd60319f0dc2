"""Starting and cancelling a run by its job's name, since runs live a layer above.

Both jobs only write the run's row, so they are done here and now, and commit with what called for them.
"""

from typing import Any
from uuid import UUID

from procrastinate.contrib.django import app

from foundation.rest import jsonable
from portfolio.models import Portfolio


def start(portfolio: Portfolio, kind: str, **request: Any) -> UUID:
    job = app.tasks["agents.start"]
    return UUID(job(portfolio_id=portfolio.pk, request=jsonable({"kind": kind, **request})))


def cancel(run_id: UUID) -> None:
    """Withdraws its card, or keeps it from making one."""
    app.tasks["agents.cancel"](run_id=str(run_id))
