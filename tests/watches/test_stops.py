"""A holding said to be protected is protected, whole, until the investor is told otherwise."""

from decimal import Decimal

import pytest

from accounts import profiles
from market import instruments
from portfolio import portfolios
from portfolio.restrictions.models import Restriction
from tests.support import pages
from tests.support.investors import give
from tests.support.trades import SAMSUNG, move_clock, trade
from tests.watches.scenes import buy_then_fall, last_alert, record, sales, steady, told, watched
from trading import decisions
from watches import checks, watches
from watches.models import Watch

pytestmark = pytest.mark.market("empty")


def held(account):
    return account.positions.get(symbol=SAMSUNG).quantity


def protect(account, below=None, above=None):
    prices = [price and Decimal(price) for price in (below, above)]
    return watches.add(account.user, instruments.get(SAMSUNG), *prices, account)


def test_a_stop_at_the_price_of_a_purchases_covers_the_whole_holding(account, api):
    record(SAMSUNG, *steady(94_000, 7))
    give(account, SAMSUNG, 100)
    trade(account)
    for message in ("삼성전자 목표가 13만원으로 설정해줘", "삼성전자 손절가 95,000원으로 설정해줘"):
        api.chat("응", after=api.chat(message))
    move_clock("2025-12-26 10:00")
    assert sales().get().legs.get().quantity == 110


@pytest.mark.parametrize("door", ["rest", "page", "change"])
def test_a_holdings_stop_replaces_its_purchases_however_it_is_set(user, account, api, door):
    record(SAMSUNG, *steady(94_000, 7))
    trade(account)
    if door == "rest":
        api.post("/api/v1/watches", {"symbol": SAMSUNG, "below": "80000", "protect": True})
    elif door == "page":
        pages.signed_in(user).post("/watches", {"stock": SAMSUNG, "below": "80000", "protect": "on"})
    else:
        api.patch(f"/api/v1/watches/{protect(account, above=130_000).pk}", {"below": "80000"})
    profiles.update(user.profile, intervention_level=1)
    move_clock("2025-12-26 10:00")
    assert (held(account), [below for below, *_ in watched() if below]) == (10, [80_000])


def test_a_new_stop_withdraws_the_card_of_the_one_that_it_replaces(account):
    buy_then_fall(account)
    protect(account, 90_000)
    move_clock("2025-12-29 10:00")
    assert ([sale.status for sale in sales()], watched()[-1]) == (["withdrawn"], (90_000, None, None))


def test_a_stops_card_whose_limit_is_out_of_reach_gives_a_fresh_one_that_sells(account, api):
    record(SAMSUNG, *steady(100_000), *steady(94_000), *steady(92_200, 5))
    trade(account)
    move_clock("2025-12-29 10:00")
    move_clock("2025-12-30 09:30")
    refused = api.post(f"/api/v1/approvals/{sales().get().pk}/approve")
    assert refused.status_code == 409
    api.post(f"/api/v1/approvals/{refused.json()['replacement_id']}/approve")
    assert held(account) == 0


def test_a_stops_sale_that_the_open_leaves_out_of_reach_is_prepared_again(user, account, api):
    record(SAMSUNG, *steady(94_000), *steady(88_000, 6))
    trade(account)
    move_clock("2025-12-26 16:00")
    decisions.approve(sales().get())
    move_clock("2025-12-29 09:30")
    move_clock("2025-12-29 09:31")
    api.post(f"/api/v1/approvals/{sales().get(status='pending').pk}/approve")
    assert (held(account), "unprotected" in told(user)) == (0, False)


def test_a_stop_stands_after_its_card_expires(user, account):
    buy_then_fall(account)
    move_clock("2025-12-28 12:00")
    assert (told(user), "95,000원" in last_alert(user)) == (["stop", "unsold"], True)
    move_clock("2025-12-29 09:30")
    assert [sale.status for sale in sales().order_by("created_at")] == ["expired", "pending"]


def test_a_stop_waits_for_the_stop_switch_and_says_so_once(user, account):
    record(SAMSUNG, *steady(94_000, 7))
    trade(account)
    profiles.update(user.profile, intervention_level=1, trading_halted=True)
    move_clock("2025-12-26 10:00")
    move_clock("2025-12-26 11:00")
    assert (told(user), held(account)) == (["halted"], 10)
    profiles.update(user.profile, trading_halted=False)
    move_clock("2025-12-26 12:00")
    assert (told(user), held(account)) == (["halted", "stop"], 0)


def test_pilot_does_not_sell_under_a_target_that_the_price_only_touched(user, account):
    record(SAMSUNG, (97_000, 97_000, 111_000), *steady(97_000), *steady(112_000, 5))
    trade(account, quantity=5)
    profiles.update(user.profile, intervention_level=1)
    move_clock("2025-12-29 10:00")
    move_clock("2025-12-29 11:00")
    assert (told(user), held(account), watched()) == (["missed"], 5, [(95_000, 110_000, 5)])
    move_clock("2025-12-30 10:00")
    assert held(account) == 0


def test_a_targets_sale_does_not_follow_a_gap_down(user, account):
    record(SAMSUNG, *steady(110_000), *steady(109_500, 6))
    trade(account, quantity=5)
    profiles.update(user.profile, intervention_level=1)
    move_clock("2025-12-26 16:00")
    move_clock("2025-12-29 10:00")
    assert (sales().get().legs.get().limit_price, held(account)) == (110_000, 5)


def test_pilot_does_not_sell_for_a_stop_that_was_passed_days_ago_and_recovered(user, account):
    record(SAMSUNG, *steady(90_000), *steady(101_000, 6))
    trade(account)
    profiles.update(user.profile, intervention_level=1)
    move_clock("2026-01-02 10:00")
    assert (told(user), held(account), watched()) == (["missed"], 10, [(95_000, 110_000, 10)])


@pytest.mark.parametrize(("quantity", "sold", "rest"), [("0.8", [], "0.8주"), ("2.5", [2], "0.5주")])
def test_a_part_of_a_share_is_named_when_a_stop_fires(user, quantity, sold, rest):
    record(SAMSUNG, *steady(94_000, 7))
    give(tracked := portfolios.open_portfolio(user, "증권사", "tracked"), SAMSUNG, quantity)
    protect(tracked, 95_000)
    move_clock("2025-12-26 10:00")
    assert ([sale.legs.get().quantity for sale in sales()], rest in last_alert(user)) == (sold, True)


def test_a_stop_on_a_stock_that_is_never_to_be_sold_is_refused(user, account, api):
    record(SAMSUNG)
    give(account, SAMSUNG, 5)
    Restriction.objects.create(user=user, kind="never_sell", target=SAMSUNG)
    refused = api.post("/api/v1/watches", {"symbol": SAMSUNG, "below": "90000", "protect": True})
    assert (refused.status_code, refused.json()["code"], watched()) == (400, "restricted", [])


def test_a_restriction_that_comes_later_is_told_once_before_the_stop_is_needed(user, account):
    record(SAMSUNG)
    trade(account)
    Restriction.objects.create(user=user, kind="never_sell", target=SAMSUNG)
    checks.check_prices()
    checks.check_prices()
    assert told(user) == ["unprotected"]


@pytest.mark.parametrize(
    "message",
    [
        "alert me when Samsung Electronics short interest goes under 30",
        "삼성전자 거래량 5만 밑으로 떨어지면 알려줘",
        "삼성전자 20만원까지 떨어지면 알려줘",
        "tell me when Samsung Electronics rises above 50,000 won",
    ],
)
def test_an_alert_that_is_not_wholly_understood_or_already_true_is_not_saved(api, message):
    record(SAMSUNG)
    assert (api.chat(message)["status"], Watch.objects.count()) == ("done", 0)


def test_an_alert_that_is_already_true_is_refused_with_the_price(api):
    record(SAMSUNG)
    refused = api.post("/api/v1/watches", {"symbol": SAMSUNG, "below": "200000"})
    assert (refused.status_code, "100,000원" in refused.json()["detail"]) == (400, True)
