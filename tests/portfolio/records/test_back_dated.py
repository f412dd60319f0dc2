"""A trade that is recorded by hand after a split that followed it."""

from datetime import date
from decimal import Decimal

import pytest
from django.urls import reverse

from foundation.errors import Refusal
from market import instruments, sessions
from market.models import CorporateAction
from portfolio import actions, costs, exports, portfolios
from portfolio.records import manual
from tests.support.trades import SAMSUNG
from trading import audit

BEFORE, EX_DATE, AFTER = date(2025, 11, 3), date(2025, 11, 17), date(2025, 12, 1)


@pytest.fixture
def publish(db):
    def publish(ratio, day=EX_DATE, symbol=SAMSUNG):
        opens = sessions.on(costs.exchange_of(instruments.get(symbol)), day).opens
        CorporateAction.objects.create(
            symbol=symbol, date=day, kind="split", value=Decimal(ratio), known_at=opens, source="test"
        )

    yield publish
    CorporateAction.objects.filter(source="test").delete()
    assert audit.differences() == []


@pytest.fixture
def record(user):
    """Gives the holding's shares and cost, once the job that books splits has had its turn."""

    def record(kind, quantity, day=BEFORE, symbol=SAMSUNG):
        draft = manual.draft(kind, symbol=symbol, quantity=Decimal(quantity), price=Decimal(1000), day=day)
        entry = manual.book(user, draft)
        actions.apply_due()
        return entry.portfolio.positions.values_list("quantity", "native_cost").get()

    return record


@pytest.mark.parametrize("ratio", [Decimal(10), Decimal("0.2")])
def test_purchases_and_sales_are_carried_through_the_split(publish, record, ratio):
    publish(ratio)
    assert record("buy", 10) == (10 * ratio, 10_000)
    assert record("buy", 5) == (15 * ratio, 15_000)
    assert record("sell", 10) == (5 * ratio, 5_000)
    with pytest.raises(Refusal, match="5주"):
        record("sell", 6)
    assert record("buy", 1, AFTER) == (5 * ratio + 1, 6_000)


def test_two_splits_multiply_and_the_export_comes_to_the_same(publish, record, importer, user):
    publish(10)
    publish(2, AFTER)
    record("buy", 10)
    assert record("buy", 5) == (300, 15_000)
    assert record("sell", 3) == (240, 12_000)

    content = exports.export(user.portfolios.get(mode="tracked"), "trades", "csv").content
    fresh = portfolios.open_portfolio(user, "fresh", "tracked")
    assert importer.book(content, portfolio_id=fresh.pk) == {SAMSUNG: (240, 12_000)}


def test_a_split_that_only_the_brokers_file_told_of_counts_too(record, importer):
    importer.book("일자,구분,종목명,수량,단가\n20251001,매수,삼성전자,10,1000\n20251117,분할,삼성전자,90,0")
    assert record("buy", 5) == (150, 15_000)
    assert record("buy", 1) == (160, 16_000)


def test_a_us_trade_on_the_ex_date_is_in_the_new_shares(publish, record):
    publish(10, symbol="NVDA")
    assert record("buy", 5, EX_DATE, "NVDA")[0] == 5


def test_the_page_says_what_the_shares_have_become(publish, client, user):
    publish(10)
    client.force_login(user)
    form = client.get(reverse("record_entry")).context["form"]
    typed = {"key": form["key"].value(), "symbol": "005930", "quantity": 5, "price": 1000, "day": BEFORE}
    assert "5주는 지금 50주" in client.post(reverse("record_entry"), typed, follow=True).text
