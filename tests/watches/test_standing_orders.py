"""A standing order from its card to its last firing."""

from datetime import date, datetime
from decimal import Decimal

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from accounts import profiles
from market import clock, instruments, store
from portfolio import portfolios
from portfolio.restrictions.models import Restriction
from tests.support.investors import give
from tests.support.trades import HYNIX, SAMSUNG, move_clock, trade
from tests.watches.scenes import DAYS, last_alert, record, report_split, sales, steady, told
from trading import decisions
from trading.models import Order
from watches import checks, rounds, watches
from watches.models import Setback, StandingOrder, Watch
from watches.standing import acting, following, triggers

pytestmark = pytest.mark.market("empty")


@pytest.fixture(autouse=True)
def nothing_is_put_off(db):
    yield
    assert not Setback.objects.exists()


@pytest.fixture
def stand(api):
    """Set a standing order on Samsung and approve its card. Gives the order as REST lists it."""

    def stand(action, **terms):
        run = api.run("standing-orders", **{"symbol": SAMSUNG, "action": action} | terms)
        if action != "tell":
            assert run["approval_id"], run["final_response"]["text"]
            assert api.post(f"/api/v1/approvals/{run['approval_id']}/approve").status_code == 200
        return api.read("standing-orders")["results"][0]

    return stand


def placed():
    return [
        (order.side, order.quantity, order.status) for order in Order.objects.filter(proposal__origin="watch")
    ]


def days(*moments):
    for moment in moments:
        move_clock(f"{'2025-12' if moment > '20' else '2026-01'}-{moment}")


def status():
    return StandingOrder.objects.latest("pk").status


@pytest.mark.parametrize("level", [1, 2, 3])
def test_it_waits_for_approval_at_every_level_and_shows_its_most(user, api, level):
    record(SAMSUNG)
    profiles.update(user.profile, intervention_level=level)
    run = api.run("standing-orders", symbol="삼성전자", action="buy", below="90000", quantity=10)
    card = api.read(f"approvals/{run['approval_id']}")
    assert (run["status"], card["approval_type"], card["orders"]) == ("waiting", "standing", [])
    assert (card["advice"]["most"]["amount"], card["advice"]["terms"]["ends_on"]) == ("900135", "2026-03-24")
    assert not Watch.objects.exists()


def test_a_price_order_makes_one_ordinary_card_within_its_price(user, api, stand):
    record(SAMSUNG, *steady(89_500, 7))
    order = stand("buy", below="90000", quantity=10)
    days("26 10:00", "26 11:00")
    [card] = api.read("approvals?status=pending")["results"]
    assert (card["approval_type"], card["orders"][0]["limit_price"]) == ("trade", "90000")
    api.post(f"/api/v1/approvals/{card['id']}/approve")
    days("29 10:00")
    done = api.read(f"standing-orders/{order['id']}")
    assert (done["status"], done["cost"], placed()) == ("done", "895134", [("BUY", 10, "filled")])
    assert api.read(f"runs/{card['run_id']}")["trading_result"]["trade_executed"]
    assert (told(user), watches.of(user).count()) == (["standing_prepared"], 0)


@pytest.mark.parametrize(("level", "orders"), [(2, 1), (3, 0)])
def test_without_asking_the_approval_is_the_authority_unless_the_level_is_advisor(user, stand, level, orders):
    record(SAMSUNG, *steady(89_000, 7))
    order = stand("buy", below="90000", quantity=100, without_asking=True)
    profiles.update(user.profile, intervention_level=level)
    days("26 10:00")
    made = sales().get()
    assert (len(placed()), made.pending, made.advice["authority"]) == (
        orders,
        not orders,
        order["approval_id"],
    )
    assert made.rule == "standing_order" * orders


def test_two_workers_that_see_one_trigger_fire_it_once(stand):
    record(SAMSUNG, *steady(89_000, 7))
    stand("buy", every="day", quantity=1, without_asking=True)
    stand("buy", below="90000", quantity=2, without_asking=True)
    clock.set_to(datetime.fromisoformat("2025-12-26T10:00+09:00"))
    seen = triggers.find(list(Watch.objects.all()), store.view(), None)
    rounds.for_each(seen * 2, lambda each: following.owner(each.watch.order), acting.meet)
    assert sorted(quantity for _side, quantity, _status in placed()) == [1, 2]


def test_after_downtime_a_trigger_that_no_longer_holds_is_told_and_stays(user, stand):
    record(SAMSUNG, *steady(85_000), *steady(100_000, 2), *steady(88_000, 4))
    stand("buy", below="90000", quantity=1, without_asking=True)
    days("30 10:00", "30 11:00")
    assert (told(user), placed()) == (["standing_missed"], [])
    days("02 11:00")
    assert placed() == [("BUY", 1, "filled")]


def test_a_trailing_stop_follows_the_high_and_stands_until_it_has_sold(user, account, stand):
    record(SAMSUNG, *steady(120_000), *steady(109_000), *steady(107_000, 5))
    give(account, SAMSUNG, 11)
    stand("sell", trail="0.1", fraction="0.5")
    days("26 10:00", "29 10:00")
    assert not sales().exists()
    days("30 10:00", "02 11:00")
    assert [sale.status for sale in sales().order_by("created_at")] == ["expired", "pending"]
    decisions.approve(sales().get(status="pending"))
    days("05 10:00", "06 10:00")
    assert (placed(), status()) == ([("SELL", 5, "filled")], "done")


def test_a_sale_past_its_worst_price_asks_even_at_pilot(user, account, stand):
    record(SAMSUNG, *steady(80_000, 7))
    give(account, SAMSUNG, 5)
    stand("sell", below="95000", quantity=5, without_asking=True, worst_price="90000")
    profiles.update(user.profile, intervention_level=1)
    days("26 10:00")
    assert (sales().get().pending, "90,000원" in last_alert(user)) == (True, True)


def test_a_purchase_past_its_worst_price_is_told_and_not_made(user, stand):
    record(SAMSUNG, *steady(125_000, 7))
    stand("buy", above="110000", quantity=5)
    days("26 10:00", "26 11:00")
    assert (told(user), sales().count(), "115,500원" in last_alert(user)) == (["standing_refused"], 0, True)


def test_each_step_fires_once(account, stand):
    record(SAMSUNG, *steady(111_000, 2), *steady(121_000, 5))
    give(account, SAMSUNG, 5)
    steps = [{"price": "110000", "fraction": "0.5"}, {"price": "120000", "fraction": "0.5"}]
    stand("sell", steps=steps, without_asking=True)
    days("26 10:00", "29 10:00", "30 10:00", "02 11:00")
    assert (placed(), status()) == ([("SELL", 2, "filled"), ("SELL", 3, "filled")], "done")


def test_a_target_and_a_stop_in_one_order_sell_the_shares_once(account, stand):
    record(SAMSUNG, *steady(89_000), *steady(111_000, 6))
    give(account, SAMSUNG, 5)
    stand("sell", steps=[{"price": price, "fraction": 1} for price in (90_000, 110_000)], without_asking=True)
    give(account, SAMSUNG, 20)
    days("26 10:00", "29 10:00")
    assert (placed(), status()) == ([("SELL", 5, "filled")], "done")


def test_two_orders_never_sell_the_same_shares(user, account, stand):
    record(SAMSUNG, *steady(89_000, 7))
    give(account, SAMSUNG, 10)
    for price in (95_000, 93_000, 91_000):
        stand("sell", below=price, quantity=6)
    days("26 10:00", "26 11:00")
    assert sorted(sale.legs.get().quantity for sale in sales()) == [4, 6]
    assert sorted(told(user)) == ["standing_prepared"] * 2 + ["standing_waiting"]


def test_a_close_under_the_average_sells_at_the_next_open_and_not_before(account, stand):
    record(SAMSUNG, *steady(104_000), *steady(97_000, 6))
    give(account, SAMSUNG, 5)
    days("26 16:00")
    stand("sell", measure="vs_ma_50", below=0, at_close=True, fraction=1, without_asking=True)
    days("29 10:00")
    assert placed() == []
    days("29 16:00", "30 10:00")
    assert placed() == [("SELL", 5, "filled")]


def test_a_condition_on_an_index_trades_the_stock(stand):
    record("^KS11", *steady(3800, 7), level=4000)
    record(SAMSUNG, *steady(100_000, 7))
    stand("buy", watched="^KS11", below=3900, amount=350_000, without_asking=True)
    days("26 10:00")
    assert placed() == [("BUY", 3, "filled")]


def test_an_alert_on_a_measure_tells_of_a_close_that_no_round_saw(user, stand):
    record(SAMSUNG, *steady(90_000), *steady(110_000, 6))
    stand("tell", measure="rsi", below=30)
    days("02 11:00", "05 10:00")
    assert (told(user), "12월 26일" in last_alert(user), status()) == (["standing_told"], True, "done")


def test_an_alert_over_all_holdings_tells_each_stock_once_for_each_day(user, account, stand):
    record(SAMSUNG, *steady(94_000), *steady(88_000, 6))
    record(HYNIX, *steady(100_000), *steady(90_000, 6))
    give(account, SAMSUNG, 1)
    stand("tell", symbol=None, measure="day_change", below="-0.05")
    give(account, HYNIX, 1)
    days("26 10:00", "26 14:00", "28 10:00", "29 10:00", "30 10:00")
    alerts = user.events.filter(data__kind="standing_told").values_list("data__symbol", flat=True)
    assert sorted(alerts) == [HYNIX, SAMSUNG, SAMSUNG]


@pytest.mark.parametrize("symbol", [SAMSUNG, None])
def test_an_alert_on_a_holdings_weight_counts_the_cash(user, account, stand, symbol):
    record(SAMSUNG, *steady(110_000), *steady(125_000, 6))
    give(account, SAMSUNG, 200)
    stand("tell", symbol=symbol, measure="weight", above="0.195")
    days("26 10:00", "29 10:00", "30 10:00")
    assert (told(user).count("standing_told"), "20.0%" in last_alert(user)) == (1, True)


def test_a_trail_in_money_and_a_months_last_session(account, api, stand):
    record(SAMSUNG, *steady(110_000), *steady(104_000, 6))
    give(account, SAMSUNG, 5)
    stand("sell", trail_amount=6000, quantity=2, without_asking=True)
    assert stand("buy", every="month", day=-1, quantity=1)["next_at"].startswith("2025-12-30")
    days("26 10:00", "29 10:00")
    assert placed() == [("SELL", 2, "filled")]


def test_a_holiday_moves_a_purchase_to_the_next_open_and_its_return_is_shown(api, stand):
    record(SAMSUNG, *steady(100_000), *steady(110_000, 6))
    order = stand("buy", every="month", day=25, amount=500_000, without_asking=True)
    days("25 10:00")
    assert placed() == []
    days("26 09:01", "26 12:00", "29 10:00")
    plan = api.read(f"standing-orders/{order['id']}")
    assert (placed(), plan["cost"], plan["value"]) == ([("BUY", 4, "filled")], "400060", "440000")
    assert plan["next_at"].startswith("2026-01-26T09:00")


def test_missed_purchases_are_told_and_only_the_last_is_offered(user, stand):
    record(SAMSUNG, *steady(100_000, 7))
    stand("buy", every="day", quantity=1, starts_on="2025-12-26", without_asking=True)
    days("02 17:00")
    assert (told(user), placed(), sales().get().pending) == (
        ["standing_missed", "standing_prepared"],
        [],
        True,
    )


def test_a_total_is_spread_over_its_times(stand):
    record(SAMSUNG, *steady(100_000, 7))
    stand("buy", every="day", quantity=7, times=3, in_total=True, without_asking=True)
    days("24 09:31", "26 10:00", "29 10:00", "30 10:00")
    assert ([quantity for _side, quantity, _status in placed()], status()) == ([3, 2, 2], "done")


def test_an_amount_under_one_share_is_put_by_until_it_buys_one(user, stand):
    record(SAMSUNG, *steady(100_000, 7))
    stand("buy", every="day", amount=40_000, without_asking=True)
    days("24 09:31", "26 10:00", "29 10:00")
    assert told(user) == ["standing_saved", "standing_saved", "standing_prepared"]
    assert (placed(), StandingOrder.objects.get().saved) == ([("BUY", 1, "filled")], 120_000 - 101_015)


def test_a_quarters_rebalance_is_started_on_its_first_session(user, account, stand):
    record(SAMSUNG, *steady(100_000, 7))
    give(account, SAMSUNG, 900)
    stand("rebalance", symbol=None, every="quarter")
    days("30 10:00", "02 11:00", "02 12:00")
    assert [run.request["kind"] for run in user.runs.all()] == ["standing", "rebalance"]


def test_a_split_moves_its_prices_and_shares(account, api, stand):
    record(SAMSUNG, *steady(20_000), *steady(17_000, 6), level=20_000, splits=[(DAYS[301], 5)])
    report_split(SAMSUNG, DAYS[301], 5)
    give(account, SAMSUNG, 10)
    stand("buy", below="90000", quantity=2, without_asking=True)
    stand("sell", trail="0.1", quantity=4, without_asking=True, worst_price="50000")
    days("26 10:00")
    assert (placed(), "18,000원" in api.read("standing-orders")["results"][1]["sentence"]) == ([], True)
    days("29 10:00")
    assert sorted(placed()) == [("BUY", 10, "filled"), ("SELL", 20, "filled")]


@pytest.mark.parametrize("cause", ["cash", "restriction"])
def test_what_keeps_it_from_buying_is_told_once_a_session(user, stand, cause):
    record(SAMSUNG, *steady(89_000, 7))
    stand("buy", below="90000", quantity=5000 if cause == "cash" else 5)
    if cause == "restriction":
        Restriction.objects.create(user=user, kind="never_buy", target=SAMSUNG)
    days("26 10:00", "26 11:00")
    assert (told(user), sales().count(), user.runs.count()) == (["standing_refused"], 0, 1)
    assert ("부족" if cause == "cash" else "사지 않") in last_alert(user)


def test_a_sold_holding_and_a_last_day_each_end_an_order_and_say_so(user, account, stand):
    record(SAMSUNG, *steady(100_000), *steady(80_000, 6))
    give(account, SAMSUNG, 5)
    stand("sell", above="120000", quantity=5)
    stand("buy", below="90000", quantity=5, ends_on="2025-12-26")
    trade(account, "SELL", 5)
    days("29 10:00")
    assert (told(user), placed()) == (["standing_ended"] * 2, [])
    assert [order.status for order in StandingOrder.objects.order_by("pk")] == ["ended", "expired"]


def test_the_stop_switch_and_a_pause_each_hold_it(user, api, stand):
    record(SAMSUNG, *steady(89_000, 7))
    order = stand("buy", below="90000", quantity=1, without_asking=True)
    profiles.update(user.profile, trading_halted=True)
    days("26 10:00", "26 11:00")
    api.post(f"/api/v1/standing-orders/{order['id']}/pause")
    profiles.update(user.profile, trading_halted=False)
    days("26 12:00")
    assert (told(user), placed()) == (["standing_waiting"], [])
    api.post(f"/api/v1/standing-orders/{order['id']}/resume")
    days("26 13:00")
    assert placed() == [("BUY", 1, "filled")]


def test_ending_it_withdraws_its_card(api, stand):
    record(SAMSUNG, *steady(89_000, 7))
    order = stand("buy", below="90000", quantity=1)
    days("26 10:00")
    assert api.delete(f"/api/v1/standing-orders/{order['id']}").status_code == 204
    assert (sales().get().status, status()) == ("withdrawn", "ended")


def test_an_edit_counts_only_once_its_card_is_approved(api, stand):
    record(SAMSUNG, *steady(100_000), *steady(89_000, 6))
    order = stand("buy", below="90000", quantity=1, without_asking=True)
    first = api.run(f"standing-orders/{order['id']}/edit", quantity=2)["approval_id"]
    card = api.post(f"/api/v1/approvals/{first}/edit", {"terms": {"amount": 300_000}}).json()
    assert StandingOrder.objects.get().terms["quantity"] == 1
    api.post(f"/api/v1/approvals/{card['id']}/approve")
    days("29 10:00")
    assert (placed(), StandingOrder.objects.count()) == ([("BUY", 3, "filled")], 1)


def test_an_edit_of_an_order_that_has_since_fired_is_withdrawn(api, stand):
    record(SAMSUNG, *steady(89_000, 7))
    order = stand("buy", below="90000", quantity=1, without_asking=True)
    days("25 20:00")
    card = api.run(f"standing-orders/{order['id']}/edit", quantity=2)["approval_id"]
    days("26 10:00")
    assert api.post(f"/api/v1/approvals/{card}/approve").json()["code"] == "order_changed"


def test_a_tracked_account_gets_a_ticket_and_a_notice(user, stand):
    record(SAMSUNG, *steady(89_000, 7))
    tracked = portfolios.open_portfolio(user, "증권사", "tracked")
    stand("buy", below="90000", quantity=3, without_asking=True, portfolio_id=tracked.pk)
    days("26 10:00")
    assert (placed(), "증권사에" in last_alert(user)) == ([("BUY", 3, "open")], True)


@pytest.mark.parametrize(("changed", "sold"), [(False, [("SELL", 50, "filled")]), (True, [])])
def test_a_holdings_stop_sells_without_asking_until_its_price_is_changed(user, account, stand, changed, sold):
    record(SAMSUNG, *steady(93_000, 7))
    give(account, SAMSUNG, 50)
    stop = watches.protect(account, instruments.get(SAMSUNG), Decimal(95_000), None)
    stand("sell", stop_id=stop.pk)
    if changed:
        watches.change(stop, Decimal(94_000), None)
    days("26 10:00")
    assert (placed(), told(user)) == (sold, ["standing_ended"] * changed + ["stop"])
    assert status() == ("ended" if changed else "done")


@pytest.mark.parametrize(
    ("terms", "says"),
    [
        ({"action": "buy", "below": 120_000, "quantity": 1}, "이미"),
        ({"action": "buy", "below": 90_000}, "크기"),
        ({"action": "buy", "below": 90_000, "every": "day", "quantity": 1}, "조건은 하나"),
        ({"action": "buy", "below": 90_000, "amount": 1000}, "1,000원"),
        ({"action": "sell", "trail": 0.1, "quantity": 1}, "없어요"),
        ({"action": "tell", "measure": "per", "below": 5}, "수치가 없어"),
        ({"action": "buy", "every": "day", "quantity": 1, "ends_on": str(date(2020, 1, 1))}, "5년"),
    ],
)
def test_terms_that_cannot_stand_are_refused_with_the_reason(api, terms, says):
    record(SAMSUNG)
    run = api.run("standing-orders", symbol=SAMSUNG, **terms)
    assert (run["approval_id"], says in run["final_response"]["text"]) == (None, True)


@pytest.mark.parametrize(
    "terms", [{"quantity": 0}, {"trail": 2}, {"below": "NaN"}, {"colour": 1}, {"action": "short"}]
)
def test_a_malformed_body_is_a_400(api, terms):
    assert (
        api.post("/api/v1/standing-orders", {"symbol": SAMSUNG, "action": "buy"} | terms).status_code == 400
    )


def test_the_queries_of_a_round_do_not_grow_with_the_standing_orders(account, stand):
    record(SAMSUNG, *steady(101_000, 7))
    give(account, SAMSUNG, 100)

    def queries_after(count):
        for more in range(1, count + 1):
            stand("buy", below=50_000, quantity=more)
            stand("sell", trail=0.3, quantity=more)
            stand("buy", every="month", day=20, quantity=more)
            stand("tell", measure="rsi", below=clock.now().minute / 10 + more)
            stand("tell", symbol=None, measure="gain", below=-0.2 - more / 100)
        with CaptureQueriesContext(connection) as queries:
            checks.check_prices()
        return len(queries)

    queries_after(1)
    assert queries_after(1) == queries_after(4)
