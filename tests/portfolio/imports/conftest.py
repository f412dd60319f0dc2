from datetime import datetime

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from market.models import CorporateAction
from portfolio.records import stored
from trading import audit


class Importer:
    """Uploads over REST, as the user."""

    def __init__(self, api, user):
        self.api, self.user = api, user

    def send(self, content, **fields):
        file = SimpleUploadedFile("내역.csv", content.encode() if isinstance(content, str) else content)
        return self.api.post("/api/v1/imports", {"file": file, **fields}, format="multipart")

    def preview(self, content, **fields):
        response = self.send(content, **fields)
        assert response.status_code == 201, response.json()
        return response.json()

    def correct(self, preview, **changes):
        response = self.api.patch(f"/api/v1/imports/{preview['id']}", changes)
        assert response.status_code == 200, response.json()
        return response.json()

    def confirm(self, preview, **options):
        response = self.api.post(f"/api/v1/imports/{preview['id']}/confirm", options)
        assert response.status_code == 200, response.json()
        assert not audit.differences()
        self.portfolio = self.user.portfolios.get(pk=response.json()["portfolio_id"])
        return self.holdings()

    def book(self, content, **fields):
        return self.confirm(self.preview(content, **fields))

    def records(self, kind):
        return [record for record in stored.replayed(self.portfolio).records if record.kind == kind]

    def averages(self):
        """Each symbol's quantity, and its average cost in its own currency."""
        held = self.portfolio.positions.exclude(quantity=0)
        return {
            each.symbol: (float(each.quantity), float(round(each.native_cost / each.quantity, 2)))
            for each in held
        }

    def holdings(self):
        """Each symbol's quantity and cost in won."""
        return {
            held.symbol: (held.quantity, held.cost) for held in self.portfolio.positions.exclude(quantity=0)
        }


@pytest.fixture
def importer(api, user):
    return Importer(api, user)


@pytest.fixture
def publish_split(db):
    """Adds a split to the market, whose tables outlive a test."""
    added = []

    def publish(symbol, day, ratio):
        known_at = datetime.fromisoformat(f"{day}T00:00Z")
        added.append(
            CorporateAction.objects.create(
                symbol=symbol, date=day, kind="split", value=ratio, known_at=known_at
            )
        )

    yield publish
    for action in added:
        action.delete()
