from datetime import datetime

import pytest

from benchmarks.harness import household
from market import clock
from queries import registry


@pytest.fixture
def ask(user):
    """Ask a query, at the clock's time or at `at`, a time in Seoul."""

    def ask(name, at=None, **arguments):
        with clock.pinned(datetime.fromisoformat(f"{at}+09:00") if at else clock.now()):
            return registry.run(name, user, arguments)

    return ask


@pytest.fixture
def accounts(user):
    """The trial household, on a Saturday when both markets are closed."""
    clock.set_to(datetime.fromisoformat("2026-01-10T12:00+09:00"))
    return household.furnish(user)
