import uuid
from datetime import date
from decimal import Decimal

import pytest

from hama.signup import sign_up
from market import instruments, sessions
from market.models import UNLISTED, CorporateAction, Instrument
from portfolio import costs, portfolios
from tests.portfolio.imports.conftest import importer  # noqa: F401
from trading import audit


class Books:
    """One tracked account, kept over REST."""

    def __init__(self, api, user, name="키움"):
        self.api, self.portfolio = api, portfolios.open_portfolio(user, name, "tracked")

    def send(self, kind, day, symbol=None, quantity=None, price=None, **fields):
        named = {"kind": kind, "day": day, "symbol": symbol, "quantity": quantity, "price": price}
        return self.api.post("/api/v1/records", {**named, **fields, "portfolio_id": self.portfolio.pk})

    def record(self, *terms, **fields):
        response = self.send(*terms, **fields)
        assert response.status_code == 201, response.json()
        return response.json()

    def read(self, path="portfolio"):
        return self.api.read(f"{path}{'&' if '?' in path else '?'}portfolio_id={self.portfolio.pk}")

    def held(self, symbol):
        """Quantity, cost in won and realised gain."""
        return self.portfolio.positions.values_list("quantity", "cost", "realised").get(symbol=symbol)


@pytest.fixture
def open_books(api, user):
    yield lambda name="키움": Books(api, user, name)
    assert audit.differences() == []
    if Instrument.objects.filter(source=UNLISTED).delete()[0]:
        instruments.forget()


@pytest.fixture
def books(open_books):
    return open_books()


@pytest.fixture
def publish_split(db):
    def publish(symbol, day, ratio):
        day = date.fromisoformat(day)
        opens = sessions.on(costs.exchange_of(instruments.get(symbol)), day).opens
        CorporateAction.objects.create(
            symbol=symbol, date=day, kind="split", value=Decimal(ratio), known_at=opens, source="test"
        )

    yield publish
    CorporateAction.objects.filter(source="test").delete()


@pytest.fixture
def new_user(db):
    return lambda: sign_up(f"investor-{uuid.uuid4().hex[:8]}", None)
