"""A holding's stop and target, from the fill to the sale."""

from decimal import Decimal

import pytest

from accounts import profiles
from market import clock, instruments
from portfolio import ledger, portfolios
from tests.support.investors import give
from tests.support.jobs import run_jobs
from tests.support.trades import SAMSUNG, move_clock, propose, trade
from tests.watches.scenes import (
    DAYS,
    buy_then_fall,
    last_alert,
    record,
    report_split,
    sales,
    steady,
    told,
    watched,
)
from trading import decisions
from watches import checks, watches

pytestmark = pytest.mark.market("empty")


def held(account):
    return account.positions.get(symbol=SAMSUNG).quantity


def as_pilot(user):
    profiles.update(user.profile, intervention_level=1)


def rationale(api):
    return api.run("trades", symbol=SAMSUNG, side="SELL", quantity=1)["trading_result"]["sell_rationale"]


@pytest.mark.parametrize(
    ("limit", "exits"), [(None, (110_000, 95_000)), (103_000, (110_000, 95_000)), (90_000, (99_000, 85_500))]
)
def test_the_cards_exits_are_from_the_quote_or_a_limit_under_it(account, limit, exits):
    record(SAMSUNG)
    leg = propose(account, limit=limit).legs.get()
    assert ((leg.target_price, leg.stop_loss), leg.risk_reward_ratio) == (exits, 2)


def test_a_fill_past_the_cards_stop_is_watched_from_the_fill_and_says_so(user, account):
    record(SAMSUNG, *steady(90_000, 2), *steady(85_000, 5))
    move_clock("2025-12-24 16:00")
    trade(account, quantity=5)
    as_pilot(user)
    move_clock("2025-12-26 10:00")
    move_clock("2025-12-29 10:00")
    assert (told(user), watched(), held(account)) == (["exits_moved"], [(85_500, 99_000, 5)], 5)
    assert "85,500원" in last_alert(user)
    move_clock("2025-12-30 10:00")
    assert (told(user), held(account)) == (["exits_moved", "stop"], 0)


def test_each_side_of_an_alert_fires_once(user):
    record(SAMSUNG, *steady(106_000, 2), *steady(94_000, 5))
    watches.add(user, instruments.get(SAMSUNG), Decimal(95_000), Decimal(105_000))
    move_clock("2025-12-26 10:00")
    move_clock("2025-12-29 10:00")
    assert (told(user), "105,000원까지 올랐어요" in last_alert(user)) == (["price"], True)
    move_clock("2025-12-30 10:00")
    assert (told(user), "95,000원까지 내렸어요" in last_alert(user), watched()) == (["price"] * 2, True, [])


def test_a_day_that_reaches_both_sides_fires_only_the_stop(user, account):
    record(SAMSUNG, (100_000, 94_000, 111_000), *steady(100_000, 6))
    trade(account)
    move_clock("2025-12-29 10:00")
    move_clock("2025-12-29 11:00")
    assert (told(user), watched()) == (["stop"], [(None, 110_000, 10)])


@pytest.mark.parametrize("level", [2, 3])
def test_the_stop_outlives_a_target_that_is_left_to_run(user, account, level):
    record(SAMSUNG, *steady(111_000), *steady(94_000, 6))
    trade(account)
    profiles.update(user.profile, intervention_level=level)
    move_clock("2025-12-26 10:00")
    for sale in sales():
        decisions.reject(sale)
    assert (told(user), watched()) == (["target"], [(95_000, None, 10)])
    move_clock("2025-12-29 10:00")
    assert (told(user), sales().filter(status="pending").count()) == (["target", "stop"], 3 - level)


def test_a_targets_sale_that_expires_says_that_the_stop_stands(user, account):
    record(SAMSUNG, *steady(111_000, 7))
    trade(account)
    move_clock("2025-12-26 10:00")
    move_clock("2025-12-29 10:00")
    assert (told(user), "95,000원" in last_alert(user)) == (["target", "unsold"], True)


def test_a_stop_replaces_the_waiting_card_of_its_target(user, account):
    record(SAMSUNG, *steady(100_000), *steady(111_000), *steady(94_000, 5))
    trade(account)
    move_clock("2025-12-29 10:00")
    move_clock("2025-12-30 09:30")
    assert told(user) == ["target", "stop"]
    assert [sale.status for sale in sales().order_by("created_at")] == ["withdrawn", "pending"]


def test_a_target_that_sells_leaves_no_stop_over_other_shares(user, account):
    record(SAMSUNG, *steady(111_000), *steady(94_000, 6))
    give(account, SAMSUNG, 20)
    trade(account, quantity=5)
    as_pilot(user)
    move_clock("2025-12-26 10:00")
    move_clock("2025-12-29 10:00")
    assert (told(user), held(account), watched()) == (["target"], 20, [])


@pytest.mark.parametrize(("resting", "left"), [(10, 10), (4, 4)])
def test_shares_in_a_resting_sale_are_named_and_followed(user, account, resting, left):
    record(SAMSUNG, *steady(94_000, 7))
    trade(account)
    move_clock("2025-12-24 16:00")
    trade(account, "SELL", resting, limit=120_000)
    as_pilot(user)
    move_clock("2025-12-26 10:00")
    assert (told(user), held(account), f"{resting}주는 이미" in last_alert(user)) == (["stop"], left, True)
    move_clock("2025-12-26 16:00")
    move_clock("2025-12-29 10:00")
    assert (told(user), held(account)) == (["stop", "unsold", "stop"], 0)


def test_a_resting_sale_that_fills_needs_no_notice(user, account):
    record(SAMSUNG, (94_000, 94_000, 99_000), *steady(94_000, 6))
    trade(account)
    move_clock("2025-12-24 16:00")
    trade(account, "SELL", limit=98_000)
    move_clock("2025-12-26 10:00")
    move_clock("2025-12-29 10:00")
    assert (told(user), held(account)) == (["stop"], 0)


def test_shares_already_on_their_way_out_are_not_sold_twice(user, account):
    record(SAMSUNG, *steady(94_000, 7))
    give(account, SAMSUNG, 20)
    trade(account, quantity=5)
    clock.set_to(clock.now().replace(day=26, hour=23))
    trade(account, "SELL", 5)
    as_pilot(user)
    checks.check_prices()
    run_jobs()
    move_clock("2025-12-29 10:00")
    assert (told(user), sales().count(), held(account)) == (["stop"], 0, 20)


@pytest.mark.parametrize(("sold", "left", "alerts"), [(10, 100, []), (4, 100, ["stop"]), (30, 80, [])])
def test_a_purchases_stop_sells_only_what_is_left_of_it(user, account, sold, left, alerts):
    record(SAMSUNG, *steady(94_000, 7))
    give(account, SAMSUNG, 100)
    trade(account)
    trade(account, "SELL", sold)
    as_pilot(user)
    move_clock("2025-12-26 10:00")
    assert (told(user), held(account)) == (alerts, left)


@pytest.mark.parametrize("by_hand", [False, True])
def test_selling_at_one_purchases_stop_leaves_the_others_watch(user, account, by_hand):
    record(SAMSUNG, *steady(96_000, 7))
    trade(account, quantity=3, advice={"investment_period": "short"})
    trade(account, quantity=5)
    profiles.update(user.profile, intervention_level=3 if by_hand else 1)
    move_clock("2025-12-26 10:00")
    if by_hand:
        trade(account, "SELL", 3)
    checks.check_prices()
    assert (held(account), watched()) == (5, [(95_000, 110_000, 5)])


def test_sales_count_across_a_split_and_not_from_before_the_purchase(account):
    record(SAMSUNG, *steady(20_000, 7), level=20_000, splits=[(DAYS[301], 5)])
    report_split(SAMSUNG, DAYS[301], 5)
    give(account, SAMSUNG, 100)
    trade(account)
    trade(account, "SELL", 2)
    move_clock("2025-12-26 10:00")
    trade(account, "SELL", 7)
    old = ledger.Posting("sell", "old", SAMSUNG, Decimal(9), Decimal(1), at=clock.now().replace(day=1))
    ledger.book(account, [old])
    checks.check_prices()
    assert watched() == [(19_000, 22_000, 33)]


def test_a_sales_card_quotes_the_stop_as_it_was_changed(account, api):
    record(SAMSUNG)
    trade(account)
    api.chat("응", after=api.chat("삼성전자 손절가 9만원으로 바꿔줘"))
    assert "손절가 90,000원과 목표가 110,000원 사이" in rationale(api)


def test_a_holding_with_no_watch_is_given_references_and_no_stop(account, api):
    record(SAMSUNG)
    give(account, SAMSUNG, 10)
    said = rationale(api)
    assert "정해 둔 손절가는 없어요" in said and "고정 규칙을 적용한 손절가는 93,000원" in said
    assert "정해 둔 목표가는 없어요" in said and "보유분의" not in said


def test_the_card_of_a_stops_own_sale_names_that_stop_and_its_shares(account):
    record(SAMSUNG)
    give(account, SAMSUNG, 20)
    buy_then_fall(account)
    said = sales().get().advice["sell_rationale"]
    assert "보유분의 손절가 95,000원을 지났으니" in said and "5주에만" in said


def test_a_corrected_or_voided_sale_gives_its_shares_back_to_the_stop(user, api):
    record(SAMSUNG)
    ticket = trade(portfolios.open_portfolio(user, "키움", "tracked", Decimal(10**7)))
    api.post(f"/api/v1/orders/{ticket.pk}/confirm", {"quantity": 10, "price": 100_000})
    sale = api.post("/api/v1/records", {"kind": "sell", "symbol": SAMSUNG, "quantity": 6, "price": 100_000})
    path = f"/api/v1/records/{sale.json()['id']}"

    def protected():
        checks.check_prices()
        return [quantity for _stop, _target, quantity in watched()]

    assert protected() == [4]
    api.patch(path, {"quantity": 2})
    assert protected() == [8]
    api.delete(path)
    assert protected() == [10]
