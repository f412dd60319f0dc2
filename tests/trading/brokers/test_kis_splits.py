from datetime import date, datetime
from decimal import Decimal

import pytest

from market import clock
from market.models import CorporateAction
from portfolio import actions
from tests.support.kis import link
from tests.support.trades import SAMSUNG
from trading import audit
from trading.brokers.kis import reconciliation
from trading.brokers.kis.models import KisAccount

COST = Decimal(1_000_000)


def at(moment):
    return datetime.fromisoformat(f"{moment}+09:00")


@pytest.fixture
def publish(db):
    def publish(ratio):
        CorporateAction.objects.create(
            symbol=SAMSUNG,
            date=date(2026, 1, 5),
            kind="split",
            value=Decimal(ratio),
            known_at=at("2026-01-05 09:00"),
            source="test",
        )

    yield publish
    CorporateAction.objects.filter(source="test").delete()
    assert audit.differences() == []


@pytest.fixture
def ten_held(user, at_kis):
    at_kis.holdings["005930"] = [10, COST]
    return link(user, at_kis)


def after_both_jobs(portfolio):
    """Shares and cost, which a second turn of each job must leave as they are."""
    seen = set()
    for _turn in range(2):
        actions.apply_due()
        reconciliation.reconcile(portfolio.pk)
        actions.apply_due()
        seen.add(portfolio.positions.values_list("quantity", "cost").get())
    portfolio.refresh_from_db()
    [holding] = seen
    return holding


@pytest.mark.parametrize(("ratio", "shares"), [("5", 50), ("0.2", 2)])
@pytest.mark.parametrize("first", ["reconciliation", "apply_due"])
def test_a_split_is_booked_once_whichever_job_sees_it_first(publish, at_kis, ten_held, ratio, shares, first):
    publish(ratio)
    clock.set_to(at("2026-01-05 09:01"))
    at_kis.holdings["005930"][0] = shares
    if first == "reconciliation":
        reconciliation.reconcile(ten_held.pk)
    assert (after_both_jobs(ten_held), ten_held.pilot_paused) == ((shares, COST), "")
    assert ten_held.entries.filter(symbol=SAMSUNG).count() == 2


@pytest.mark.parametrize(("ratio", "shares"), [("5", 50), ("0.2", 2)])
@pytest.mark.parametrize("credited", ["2026-01-05 07:00", "2026-01-05 11:00"])
def test_a_split_that_kis_shows_before_it_is_published(publish, at_kis, ten_held, ratio, shares, credited):
    clock.set_to(at(credited))
    at_kis.holdings["005930"][0] = shares
    reconciliation.reconcile(ten_held.pk)
    publish(ratio)
    clock.set_to(at("2026-01-05 12:00"))
    assert after_both_jobs(ten_held) == (shares, COST)


@pytest.mark.parametrize(("ratio", "shares"), [("5", 50), ("0.2", 2)])
def test_a_split_that_kis_credits_days_late(publish, at_kis, ten_held, ratio, shares):
    publish(ratio)
    clock.set_to(at("2026-01-05 09:01"))
    assert after_both_jobs(ten_held) == (shares, COST)
    assert "삼성전자" in KisAccount.objects.get().problem

    clock.set_to(at("2026-01-09 10:00"))
    at_kis.holdings["005930"][0] = shares
    assert (after_both_jobs(ten_held), ten_held.pilot_paused) == ((shares, COST), "")
    assert KisAccount.objects.get().problem == ""


def test_a_split_that_kis_never_credits_is_taken_back_with_the_cost_intact(publish, ten_held):
    publish(5)
    clock.set_to(at("2026-02-10 10:00"))
    assert (after_both_jobs(ten_held), ten_held.pilot_paused) == ((10, COST), "unexplained_difference")


@pytest.mark.parametrize("found", [10, 50])
def test_an_account_linked_on_the_morning_of_a_split(publish, user, at_kis, found):
    publish(5)
    clock.set_to(at("2026-01-05 08:00"))
    at_kis.holdings["005930"] = [found, COST]
    portfolio = link(user, at_kis)
    clock.set_to(at("2026-01-05 09:01"))
    at_kis.holdings["005930"][0] = 50
    assert (after_both_jobs(portfolio), portfolio.pilot_paused) == ((50, COST), "")


def test_app_trades_on_both_sides_of_a_split_that_are_read_together(publish, kis, at_kis, ten_held):
    publish(5)
    kis.quote = lambda code: None
    at_kis.fill(kis.book(at_kis, "005930", "SELL", 4, 100_000), 4, 100_000)
    clock.set_to(at("2026-01-05 08:40"))
    at_kis.holdings["005930"][0] = 30
    at_kis.fill(kis.book(at_kis, "005930", "SELL", 15, 20_000), 15, 20_000)
    clock.set_to(at("2026-01-05 10:00"))
    reconciliation.reconcile(ten_held.pk)
    assert (after_both_jobs(ten_held), ten_held.pilot_paused) == ((15, 300_000), "")


def test_shares_that_leave_with_their_cost_are_no_split(at_kis, ten_held):
    at_kis.holdings["005930"] = [2, COST / 5]
    assert after_both_jobs(ten_held) == (2, COST / 5)
    assert not ten_held.entries.filter(kind="split").exists()
