from datetime import date, datetime, timedelta
from decimal import Decimal

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from accounts import profiles
from market import clock, instruments, series, sessions
from market.bars import Bars
from market.models import Filing
from portfolio.strategy import versions
from tests.support import pages
from tests.support.investors import give
from tests.support.jobs import run_jobs
from tests.support.trades import HYNIX, SAMSUNG, move_clock, propose, trade
from tests.watches.scenes import (
    DAYS,
    buy_then_fall,
    record,
    report_split,
    sales,
    steady,
    told,
    watched,
)
from trading import decisions
from trading.models import Proposal
from watches import checks, oversight, tasks, watches
from watches.models import Watch

pytestmark = pytest.mark.market("empty")


def test_a_copilot_user_gets_one_alert_and_one_prepared_sale(user, account, api):
    order = buy_then_fall(account)
    checks.check_prices()
    [target, watch], [alert] = api.read("watches")["results"], api.read("alerts")["results"]
    assert (watch["below"], watch["order_id"], watch["status"]) == ("95000", order.pk, "selling")
    assert (target["below"], target["above"], target["status"]) == (None, "110000", "active")
    assert (alert["kind"], alert["symbol"]) == ("stop", SAMSUNG)
    assert [(p.status, str(p.legs.get())) for p in sales()] == [("pending", f"SELL 5 {SAMSUNG}")]


def test_an_advisor_user_gets_the_alert_alone(user, account):
    profiles.update(user.profile, intervention_level=3)
    buy_then_fall(account)
    assert (told(user), sales().count()) == (["stop"], 0)


@pytest.mark.parametrize(("quantity", "left"), [(5, 0), (20, 20)])
def test_a_pilot_users_sale_executes_only_within_the_caps(user, account, quantity, left):
    record(SAMSUNG, *steady(94_000, 7))
    trade(account, quantity=quantity)
    profiles.update(user.profile, intervention_level=1)
    move_clock("2025-12-26 09:30")
    move_clock("2025-12-26 09:31")
    assert (told(user), account.positions.get().quantity, sales().get().pending) == (
        ["stop"],
        left,
        bool(left),
    )


def test_two_purchases_that_stop_together_make_one_sale_of_those_shares_only(user, account):
    record(SAMSUNG, *steady(94_000, 7))
    give(account, SAMSUNG, 50)
    trade(account, quantity=2)
    buy_then_fall(account, 3)
    assert (told(user), sales().get().legs.get().quantity) == (["stop"], 5)


def test_a_sale_that_the_investor_rejects_needs_no_notice(user, account):
    buy_then_fall(account)
    decisions.reject(sales().get())
    run_jobs()
    move_clock("2025-12-29 09:30")
    assert (told(user), Watch.objects.get(above=None).status) == (["stop"], "fired")
    assert "거절하면 손절가 감시도 끝나요" in sales().get().advice["reason"]


def test_a_watch_ends_with_its_holding(user, account):
    record(SAMSUNG, *steady(94_000, 7))
    trade(account)
    trade(account, "SELL")
    move_clock("2025-12-26 09:30")
    assert (told(user), Watch.objects.get().status) == ([], "ended")


def test_a_plain_alert_fires_on_a_finished_days_low_and_never_sells(user, account, api):
    record(SAMSUNG, (100_000, 90_000, 100_000), *steady(100_000, 6))
    give(account, SAMSUNG, 1)
    profiles.update(user.profile, intervention_level=1)
    assert api.chat("삼성전자 9만3천원 깨지면 알려줘")["approval_id"] is None
    move_clock("2025-12-26 15:00")
    assert told(user) == []
    move_clock("2025-12-30 10:00")
    assert (told(user), Proposal.objects.count()) == (["price"], 0)


def test_a_stale_price_fires_nothing(user):
    record(SAMSUNG, *steady(90_000))
    watches.add(user, instruments.get(SAMSUNG), below=Decimal(95_000))
    move_clock("2026-01-07 10:00")
    assert told(user) == []


def test_a_split_moves_the_stop_and_fires_nothing(user, account):
    day = DAYS[301]
    record(SAMSUNG, *steady(20_000, 2), *steady(18_000, 5), level=20_000, splits=[(day, 5)])
    report_split(SAMSUNG, day, 5)
    assert trade(account, quantity=4).average_price == 100_000
    move_clock("2025-12-29 10:00")
    assert (told(user), Watch.objects.get().below) == ([], 19_000)
    move_clock("2025-12-30 10:00")
    assert (told(user), sales().get().legs.get().quantity) == (["stop"], 20)


def test_an_order_priced_before_a_split_is_not_sent_after_it(account):
    record(SAMSUNG, *steady(80_000, 7), level=80_000, splits=[(DAYS[301], 1.25)])
    move_clock("2025-12-24 16:00")
    order = trade(account)
    move_clock("2025-12-26 10:00")
    order.refresh_from_db()
    assert (order.status, "분할" in order.reason) == ("denied", True)


@pytest.mark.parametrize("after", [66_700, 50_000, 135_000])
def test_a_move_beyond_the_band_sells_nothing_on_any_day_and_is_told_once(user, account, after):
    record(SAMSUNG, *steady(after, 7))
    trade(account)
    profiles.update(user.profile, intervention_level=1)
    for day in ("26", "29", "30"):
        move_clock(f"2025-12-{day} 10:00")
    assert (told(user), sales().count(), watched()) == (["held_back"], 0, [(95_000, 110_000, 10)])


def test_a_fall_to_the_edge_of_the_band_is_a_real_one(user, account):
    record(SAMSUNG, *steady(70_000, 7))
    trade(account)
    move_clock("2025-12-26 10:00")
    assert told(user) == ["stop"]


@pytest.mark.parametrize(("reported", "quantity"), [(True, 15), (False, 10)])
def test_a_held_back_stop_works_again_after_the_report_or_a_new_price(user, account, reported, quantity):
    coming = *steady(66_700), *steady(60_000, 6)
    record(SAMSUNG, *coming)
    trade(account)
    move_clock("2025-12-26 10:00")
    if reported:
        record(SAMSUNG, *coming, level=100_000 / 1.5, splits=[(DAYS[301], 1.5)])
        report_split(SAMSUNG, DAYS[301], 1.5)
    else:
        watches.change(Watch.objects.get(), Decimal(63_000), None)
    move_clock("2025-12-29 10:00")
    assert (told(user), sales().get().legs.get().quantity) == (["held_back", "stop"], quantity)


def test_with_no_band_a_fall_like_a_split_waits_one_session(user):
    days = [sessions.shift("US", date(2025, 12, 23), n) for n in range(-1, 4)]
    closes = [150, 150, 100, 100, 100]
    series.save("NVDA", Bars.of(days, closes, closes, closes, closes, [1e6] * 5), "test")
    watches.add(user, instruments.get("NVDA"), below=Decimal(140))
    move_clock("2025-12-25 01:00")
    assert told(user) == ["held_back"]
    move_clock("2025-12-27 01:00")
    assert told(user) == ["held_back", "price"]


def test_the_queries_do_not_grow_with_the_watches(user, account):
    record(SAMSUNG)
    give(account, HYNIX, 10)
    report_split(HYNIX, DAYS[300], 2)
    earlier = clock.now() - timedelta(days=1)

    def queries_for(count, purchases):
        for side in ["BUY"] * purchases + ["SELL"]:
            trade(account, side, 2 if side == "BUY" else 1)
        Watch.objects.bulk_create(
            Watch(user=user, symbol=HYNIX, below=1000, since=earlier, adjusted_at=earlier, protects=protects)
            for protects in [None, account] * count
        )
        with CaptureQueriesContext(connection) as queries:
            checks.check_prices()
        return len(queries)

    queries_for(1, 1)  # Fills the caches.
    assert queries_for(1, 1) == queries_for(150, 6)
    assert set(Watch.objects.filter(symbol=HYNIX).values_list("below", "status")) == {(500, "active")}
    assert sum(watch.quantity for watch in Watch.objects.filter(symbol=SAMSUNG)) == 13


def test_the_price_round_needs_no_background_slot(user, account):
    record(SAMSUNG, *steady(94_000, 7))
    trade(account)
    clock.set_to(datetime.fromisoformat("2025-12-26T09:30+09:00"))
    tasks.prices.defer(timestamp=0)
    run_jobs("orders")
    assert told(user) == ["stop"]


def test_the_page_changes_a_stop_but_not_to_above_the_price(user, account):
    record(SAMSUNG)
    trade(account)
    client = pages.signed_in(user)
    assert "95,000원" in pages.text(client.get("/watches"))
    form = client.get(f"/watches/{Watch.objects.get().pk}")
    assert "현재가" in pages.text(pages.press(client, form, "저장하기", below="101,000"))
    assert "97,000원" in pages.text(pages.press(client, form, "저장하기", below="9만7천"))


def test_a_new_market_condition_a_broken_limit_and_a_filing_are_each_told_once(user, account):
    record("^KS11", *steady(4400, 7), level=4000)
    record(SAMSUNG, *steady(125_000, 7))
    give(account, SAMSUNG, 400)
    filed = datetime.fromisoformat("2025-12-26T18:00+09:00")
    Filing.objects.create(
        symbol=SAMSUNG, receipt="1", title="유상증자결정", date=filed.date(), known_at=filed, source="test"
    )
    move_clock("2025-12-29 10:00")
    move_clock("2025-12-30 10:00")
    assert sorted(told(user)) == ["constraint", "filing", "market_condition"]


@pytest.mark.parametrize(("level", "prepared"), [(2, 1), (3, 0)])
def test_drift_is_told_and_by_level_prepares_a_rebalance(user, account, api, level, prepared):
    record(SAMSUNG, *steady(125_000), *steady(160_000, 6))
    give(account, SAMSUNG, 177)
    profiles.update(user.profile, intervention_level=level)
    plan = {
        "strategy_type": "growth",
        "recommended_stocks": [{"symbol": SAMSUNG, "weight": 0.15}],
        "excluded": [],
    }
    versions.adopt(account, plan)
    move_clock("2025-12-26 10:00")
    assert told(user) == []
    move_clock("2025-12-29 10:00")
    move_clock("2025-12-29 11:00")
    assert (told(user), sales().filter(kind="rebalance").count()) == (["drift"], prepared)


def test_pilot_asks_after_a_drawdown_until_it_is_resumed(user, account):
    record(SAMSUNG, *steady(75_000, 7))
    give(account, SAMSUNG, 200)
    profiles.update(user.profile, intervention_level=1, pilot_max_drawdown=0.04)
    move_clock("2025-12-26 10:00")
    assert (told(user), propose(account, "SELL", 1).pending) == (["drawdown"], True)
    oversight.resume_pilot(account)
    move_clock("2025-12-26 11:00")
    assert (told(user), propose(account, "SELL", 1).pending) == (["drawdown"], False)


def test_a_holding_with_no_price_does_not_silence_the_news_of_the_others(user, account):
    record(SAMSUNG, *steady(100_000, 7))
    give(account, SAMSUNG, 1)
    give(account, "035720.KS", 1, price=50_000)
    filed = datetime.fromisoformat("2025-12-26T18:00+09:00")
    Filing.objects.create(
        symbol=SAMSUNG, receipt="1", title="유상증자결정", date=filed.date(), known_at=filed, source="test"
    )
    move_clock("2025-12-29 10:00")
    assert told(user) == ["filing", "no_price"]


def test_a_lasting_lack_of_a_price_is_told_once_and_a_brief_one_is_not(user, account):
    give(account, "035720.KS", 1, price=50_000)
    for moment, alerts in (("10:00", []), ("10:20", []), ("11:15", ["no_price"]), ("14:00", ["no_price"])):
        move_clock(f"2025-12-24 {moment}")
        assert told(user) == alerts


def test_a_fault_in_one_portfolio_holds_up_nobodys_stop(user, account, other_user, monkeypatch):
    give(broken := other_user.portfolios.get(), HYNIX, 1)
    look_over = oversight.look_over
    monkeypatch.setattr(
        oversight, "look_over", lambda pk, view: 1 / (pk != broken.pk) and look_over(pk, view)
    )
    buy_then_fall(account)
    assert told(user) == ["stop"]


def test_a_holding_sold_by_hand_is_not_called_unprotected(user, account):
    buy_then_fall(account)
    trade(account, "SELL", 5)
    move_clock("2025-12-29 09:30")
    assert (told(user), sales().get().status) == (["stop"], "expired")


def test_alerts_are_listed_and_ended_in_chat_and_the_stop_stays(account, api):
    record(SAMSUNG)
    trade(account)
    run = api.chat("삼성전자 9만원 깨지면 알려줘")
    listed = api.chat("내 알림 뭐 있어?", after=run)["final_response"]["text"]
    assert "90,000원" in listed and "95,000원" in listed
    api.chat("그 알림 꺼줘", after=run)
    assert Watch.objects.get(status="active").protects == account


def test_a_stop_set_in_chat_replaces_the_purchases_and_covers_the_whole_holding(user, account, api):
    record(SAMSUNG, *steady(94_000), *steady(89_000, 6))
    give(account, SAMSUNG, 20)
    trade(account, quantity=5)
    asked = api.chat("삼성전자 손절가 9만원으로 바꿔줘")
    assert not Watch.objects.filter(below=90_000).exists()
    api.chat("응", after=asked)
    move_clock("2025-12-26 10:00")
    assert told(user) == []
    move_clock("2025-12-29 10:00")
    assert (told(user), sales().get().legs.get().quantity) == (["stop"], 25)
