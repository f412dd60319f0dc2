"""Fixtures: investors, their portfolios and a REST client."""

from decimal import Decimal

import pytest
from rest_framework.test import APIClient

from accounts import tokens
from hama.signup import sign_up
from market import instruments, store
from portfolio import costs, ledger, portfolios
from tests.support.jobs import run_jobs


class Api(APIClient):
    """A program holding the user's token. It sends JSON, and the worker catches up after each POST."""

    default_format = "json"

    def __init__(self, user):
        super().__init__(HTTP_AUTHORIZATION=f"Bearer {tokens.issue(user, 'tests')}")

    def post(self, path, data=None, **options):
        response = super().post(path, {} if data is None else data, **options)
        run_jobs()
        return response

    def run(self, path, **body):
        """Start a run, and return it once it has ended or waits."""
        started = self.post(f"/api/v1/{path}", body)
        assert started.status_code == 202, started.content
        return self.read(f"runs/{started.json()['id']}")

    def chat(self, message, after=None):
        """Send a message, in the conversation of the run `after` if there is one."""
        return self.run(
            "chat", message=message, **({"conversation_id": after["conversation_id"]} if after else {})
        )

    def read(self, path):
        response = self.get(f"/api/v1/{path}")
        assert response.status_code == 200, response.content
        return response.json()


def give(portfolio, symbol, quantity, price=None):
    """Put shares in the portfolio for no cash, as if bought at `price` or today's."""
    instrument, view = instruments.get(symbol), store.view()
    posting = ledger.Posting(
        ledger.Kind.TRANSFER_IN,
        f"gift:{portfolio.entries.count()}",
        symbol,
        Decimal(quantity),
        Decimal(price or view.quote(symbol).price) * Decimal(quantity),
        instrument.currency,
        costs.fx_rate(instrument, view),
    )
    ledger.book(portfolio, [posting])


@pytest.fixture
def user(db):
    return sign_up("investor", "correct horse battery")


@pytest.fixture
def other_user(db):
    return sign_up("neighbour", "correct horse battery")


@pytest.fixture
def account(user):
    return portfolios.active(user)


@pytest.fixture
def api(user):
    return Api(user)
