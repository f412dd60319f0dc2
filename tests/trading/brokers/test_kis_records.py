"""What the tax estimate and the exports make of a KIS account."""

from datetime import date, datetime
from decimal import Decimal

import pytest
from django.utils import translation

from market import clock, store
from portfolio.records import timeline
from portfolio.records.rates import Rates
from portfolio.tax import gains as tax
from tests.support.kis import link
from tests.support.trades import move_clock, trade
from trading.brokers.kis import reconciliation


def go_to(moment):
    clock.set_to(datetime.fromisoformat(f"{moment}+09:00"))


@pytest.fixture
def nvidia_held(user, at_kis):
    at_kis.holdings["NVDA"] = [10, Decimal(100)]
    return link(user, at_kis)


@pytest.mark.parametrize("sold_at", ["2025-12-30 23:45", "2025-12-31 02:00"])
def test_a_sale_in_the_app_keeps_its_own_day_rate_and_tax_year(kis, at_kis, nvidia_held, sold_at):
    go_to(sold_at)
    then, rate = clock.now(), store.view().usd_krw().price
    kis.book(at_kis, "NVDA", "SELL", 10, 1)
    go_to("2026-01-08 10:00")
    assert store.view().usd_krw().price != rate
    reconciliation.reconcile(nvidia_held.pk)

    sale = nvidia_held.entries.get(kind="sell")
    assert (sale.at, sale.fx_rate, timeline.load(nvidia_held)[-1].day) == (then, rate, date(2025, 12, 30))
    realised = [tax.estimate(nvidia_held, store.view(), year).realised for year in (2025, 2026)]
    base_rate = Rates(store.view()).on(date(2025, 12, 31))[1]
    assert realised == [sale.realised + int(sale.amount * base_rate) - int(sale.amount * rate), 0]


def test_a_fill_that_hama_learns_of_days_later_is_dated_in_its_session(kis, at_kis, nvidia_held):
    kis.quote = lambda code: None
    move_clock("2025-12-29 23:40")
    trade(nvidia_held, "SELL", symbol="NVDA")
    at_kis.fill(at_kis.orders[0], 10, 200)
    go_to("2026-01-08 10:00")
    reconciliation.reconcile(nvidia_held.pk)

    sale = nvidia_held.entries.get(kind="sell")
    assert timeline.load(nvidia_held)[-1].day == date(2025, 12, 29)
    assert sale.fx_rate == store.view(sale.at).usd_krw().price


def test_the_tax_estimate_says_what_linking_could_not_know(nvidia_held):
    def warnings(year):
        with translation.override("en"):
            return " ".join(tax.estimate(nvidia_held, store.view(), year, sell_everything=True).warnings)

    assert "your own stands in: NVDA" in warnings(2025)
    assert "before it was linked" in warnings(2025)
    go_to("2026-01-08 10:00")
    assert "your own stands in: NVDA" in warnings(2026)
    assert "before it was linked" not in warnings(2026)
