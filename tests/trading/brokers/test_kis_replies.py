"""What KIS's replies do and do not prove."""

from datetime import timedelta
from decimal import Decimal

import pytest
from django.utils import timezone

from market.providers.kis.errors import BadKey
from market.providers.kis.models import KeyState
from market.providers.kis.transport import Kis
from tests.support.kis import link
from tests.support.trades import SAMSUNG, move_clock, trade
from trading import execution
from trading.brokers.kis import access, reconciliation
from trading.brokers.kis.models import KisAccount


def read_again(portfolio):
    reconciliation.reconcile(portfolio.pk)
    portfolio.refresh_from_db()
    return portfolio


@pytest.mark.parametrize("code", ["OPSQ0004", "OPSQ0011", "OPSQ3001", "90020000", "XYZW1234"])
def test_a_fault_after_the_order_was_taken_is_no_refusal(kis, at_kis, linked, code):
    kis.faults.append(code)
    assert (trade(linked).status, len(at_kis.placed)) == ("filled", 1)


def test_a_read_is_asked_again_after_a_passing_fault(kis, linked):
    kis.read_faults.extend(["OPSQ0008", "90020000"])
    read_again(linked)
    assert KisAccount.objects.get().problem == ""


def test_a_stocks_rows_for_each_loan_date_add_up(user, at_kis):
    at_kis.holdings["005930"] = [10, Decimal(700_000)]
    at_kis.loans += [("005930", 5, Decimal(400_000)), ("005930", 0, Decimal(0))]
    position = link(user, at_kis).positions.get(symbol=SAMSUNG)
    assert (position.quantity, position.native_cost) == (15, 1_100_000)


@pytest.mark.parametrize(("mode", "pays_in_won"), [("kis_live", True), ("kis_mock", False)])
def test_dollars_are_the_cash_and_not_the_buying_power(user, kis, at_kis, mode, pays_in_won):
    kis.mock, at_kis.pays_in_won = mode == "kis_mock", pays_in_won
    move_clock("2025-12-29 23:40")
    kis.book(at_kis, "NVDA", "BUY", 10, 1)
    assert link(user, at_kis, mode).dollars == 50_000


def test_dollars_are_not_compared_while_a_trade_settles(user, kis, at_kis):
    kis.mock = False
    portfolio = link(user, at_kis, "kis_live")
    at_kis.unsettled = Decimal(900)
    assert (read_again(portfolio).dollars, portfolio.pilot_paused) == (50_000, "")


def test_a_us_order_lives_through_the_after_market(kis, at_kis, linked):
    kis.quote = lambda code: None
    move_clock("2025-12-29 23:40")
    order = trade(linked, symbol="NVDA")
    for at, status in [("06:50", "open"), ("07:30", "expired")]:
        move_clock(f"2025-12-30 {at}")
        execution.settle(linked.pk)
        order.refresh_from_db()
        assert order.status == status


def test_a_new_key_is_called_more_slowly_for_three_days(user, kis, at_kis, settings):
    kis.mock = False
    link(user, at_kis, "kis_live")
    key = Kis("kis_live", at_kis.app_key, at_kis.app_secret)
    settings.KIS_SPACING = {"kis_live": 0.125}
    assert key.spacing() > timedelta(seconds=1 / 3)
    KeyState.objects.update(first_used_at=timezone.now() - timedelta(days=3, minutes=1))
    assert key.spacing() == timedelta(seconds=0.125)


def test_a_secret_that_kis_no_longer_takes_is_a_bad_key(at_kis, linked):
    at_kis.app_secret = "renewed"
    with pytest.raises(BadKey):
        access.services(linked)["KRX"].balance()
